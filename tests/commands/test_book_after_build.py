"""A book, or a set of pictures, takes the pages that a build has laid out."""

import pytest

from cardgen.build import sheet_printer
from tests.reading import build, run
from tests.support import CRUISER, write_library

GUESSED = "ship: guessed\nlike: test-ca\nprovisional: [points]\n"


def book_of(library, file, monkeypatch, cache):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(cache))
    assert run("book", library, "--sheets", "cards,forms", "-o", file, "--jobs", "1").exit_code == 0
    return file.read_bytes()


# The longer notice takes one line on a card of its own, and two beside a page number.
@pytest.mark.parametrize(("words", "is_reused"), [(3, True), (41, False)])
def test_a_book_after_a_build_equals_a_clean_one(tmp_path, monkeypatch, words, is_reused):
    library = write_library(
        tmp_path / "library", CRUISER, GUESSED, files={"cardgen.yaml": f"notice: {'word ' * words}"}
    )
    clean = book_of(library, tmp_path / "clean.pdf", monkeypatch, tmp_path / "cold")
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "warm"))
    build(library, tmp_path / "out", "--sheets", "cards,forms")

    laid_out, pages_of = [], sheet_printer.pages_of
    monkeypatch.setattr(sheet_printer, "pages_of", lambda *a, **k: laid_out.append(a) or pages_of(*a, **k))
    assert book_of(library, tmp_path / "after.pdf", monkeypatch, tmp_path / "warm") == clean
    assert (not laid_out) == is_reused


@pytest.mark.parametrize(("options", "is_reused"), [((), True), (("--crop-marks",), False)])
def test_pictures_after_a_build_equal_clean_ones(tmp_path, monkeypatch, options, is_reused):
    library = write_library(tmp_path / "library", CRUISER, GUESSED)

    def pictures(name):
        build(library, tmp_path / name, "--sheets", "cards", "--format", "png", "--dpi", "40", *options)
        return {path.name: path.read_bytes() for path in (tmp_path / name).rglob("*.*")}

    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cold"))
    clean = pictures("clean")
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "warm"))
    build(library, tmp_path / "pdfs", "--sheets", "cards")

    laid_out, pages_of = [], sheet_printer.pages_of
    monkeypatch.setattr(sheet_printer, "pages_of", lambda *a, **k: laid_out.append(a) or pages_of(*a, **k))
    assert pictures("after") == clean
    assert (not laid_out) == is_reused
