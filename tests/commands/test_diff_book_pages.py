"""The old book, with the pages that `diff` gives swapped in, is the new book."""

import json
import shutil

import pypdfium2
import pytest

from tests.commands.test_diff_documents import highlights
from tests.commands.test_diff_words import ERRATA, PIKE, RULES, SCENARIO
from tests.reading import build, run, text_of
from tests.support import CRUISER, write_library

FILLER = " ".join(f"The crew drill for watch {n} is written out at length." for n in range(14))
LONG_RULES = RULES + "".join(f"\n**(E9.{n}) Drill:** {FILLER}\n" for n in range(51, 70))
FILES = {
    "cardgen.yaml": "title: Pikes\n",
    "ship.yaml": CRUISER,
    "pike.yaml": PIKE,
    "pike.md": LONG_RULES,
    "duel.yaml": SCENARIO,
    "first.yaml": "{erratum: E-0, date: 2026-01-01, why: Old., changes: [{ship: test-ca, set: crew, to: 4}]}",
}


def erratum(*changes):
    return {"errata.yaml": f"{{erratum: E-1, date: 2027-01-01, changes: [{', '.join(changes)}]}}"}


ERRATA_ISSUED = {
    "words and a value": {"errata.yaml": ERRATA},
    "gains pages": erratum(*(f"{{clause: E9.{n}, add: text, value: {FILLER}}}" for n in range(41, 50))),
    "loses a page": erratum(*(f"{{clause: E9.{n}, remove: text}}" for n in range(52, 70))),
}
EDITS = {
    "one word": {"pike.md": LONG_RULES.replace("Y150", "Y151")},
    "loses pages": {"pike.md": RULES},
    "title and scenario": {"cardgen.yaml": "title: Spears\n", "duel.yaml": SCENARIO.replace("0101", "0404")},
    "a reason": {"first.yaml": FILES["first.yaml"].replace("Old", "New")},
    "a new ship": {"new.yaml": "{ship: test-dd, like: test-ca, name: Destroyer, type: DD}"},
}


def pictures(file):
    pages = pypdfium2.PdfDocument(file) if file.exists() else []
    return [(page.get_size(), hash(page.render(scale=0.7).to_pil().tobytes())) for page in pages]


def book(library, file, *options):
    result = run("book", library, "-o", file, "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    return pictures(file)


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    library = write_library(folder / "library", files=FILES)
    build(library, folder / "built")
    return folder, {o: book(library, folder / f"{len(o)}.pdf", *o) for o in ((), ("--duplex",))}


def swapped(first, tmp_path, files, since, *options):
    """Checks the swap, and gives the report of the book with the pages that truly differ."""
    folder, old = first[0], first[1][options]
    library = write_library(shutil.copytree(folder / "library", tmp_path / "library"), files=files)
    result = run("diff", library, "--since", since, "-o", tmp_path / "out", "--json", "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    report, new = json.loads(result.stdout)["book"], book(library, tmp_path / "new.pdf", *options)
    binder = dict(enumerate(old[: report["pages"]], 1))
    binder |= zip(report["reprint"], pictures(tmp_path / "out" / "book-pages.pdf"), strict=True)
    assert binder == dict(enumerate(new, 1))
    return report, [number for number, page in enumerate(new, 1) if old[number - 1 : number] != [page]]


@pytest.mark.parametrize("files", ERRATA_ISSUED.values(), ids=ERRATA_ISSUED)
def test_after_an_erratum_exactly_the_pages_that_differ_are_given(first, tmp_path, files):
    report, differing = swapped(first, tmp_path, files, "E-0")
    assert report["reprint"] == differing
    assert report["old_pages"] == len(first[1][()])


@pytest.mark.parametrize("files", EDITS.values(), ids=EDITS)
def test_after_an_edit_the_pages_are_found_against_a_build(first, tmp_path, files):
    report, _ = swapped(first, tmp_path, files, first[0] / "built")
    assert report["old_pages"] == len(first[1][()])


@pytest.mark.parametrize(
    "files", [ERRATA_ISSUED["gains pages"], EDITS["loses pages"]], ids=["gains", "loses"]
)
def test_a_two_sided_book_is_mended_by_whole_leaves(first, tmp_path, files):
    report, _ = swapped(first, tmp_path, files, first[0] / "built", "--duplex")
    fronts = [number for number in report["reprint"] if number % 2]
    assert report["reprint"] == [n for front in fronts for n in (front, front + 1) if n <= report["pages"]]


def test_each_file_has_its_page_and_moved_pages_are_told_from_changed_ones(first, tmp_path):
    report, _ = swapped(first, tmp_path, EDITS["a new ship"], first[0] / "built")
    (page,) = report["files"]["ships/test-dd.pdf"]
    assert (
        "Destroyer" in pypdfium2.PdfDocument(tmp_path / "new.pdf")[page - 1].get_textpage().get_text_bounded()
    )
    assert page in report["changed"] and min(report["renumbered"]) == page + 1
    bulletin = text_of(tmp_path / "out" / "bulletin.pdf")
    assert f"book page {page}" in bulletin and f"Add page {report['pages']}." in bulletin


def test_one_word_of_a_long_text_is_one_page_and_its_proof_marks_it(first, tmp_path):
    change = "{clause: E9.69, replace: text, from: watch 13, to: watch 31}"
    report, differing = swapped(first, tmp_path, erratum(change), "E-0")
    (start,) = report["files"]["text/sfb-pk.pdf"]
    assert report["reprint"] == differing and start not in differing
    assert "it is running text" in text_of(tmp_path / "out" / "bulletin.pdf")
    proof = tmp_path / "out" / "proof.pdf"
    assert "Removed" not in text_of(proof) and not highlights(proof)
    assert any(
        "watch 31" in " ".join(words.split())
        for words, *_ in highlights(proof, page=len(pictures(proof)) - 1)
    )


def test_a_book_with_another_look_is_reprinted_whole(first, tmp_path):
    files = {"cardgen.yaml": "title: Pikes\nnotice: Not for sale.\n"}
    report, differing = swapped(first, tmp_path, files, first[0] / "built")
    assert report["old_pages"] is None and report["reprint"] == differing


def test_an_unchanged_book_has_no_pages_to_reprint(first, tmp_path):
    result = run("diff", first[0] / "library", "--since", first[0] / "built", "-o", tmp_path)
    assert "Nothing to reprint" in result.stdout and not (tmp_path / "book-pages.pdf").exists()


@pytest.mark.parametrize(
    ("change", "is_bound"),
    [("{ship: test-ca, set: crew, to: 5}", False), ("{clause: E9.52, remove: text}", True)],
)
def test_the_book_is_bound_unasked_only_if_rule_text_has_changed(first, tmp_path, change, is_bound):
    library = write_library(
        shutil.copytree(first[0] / "library", tmp_path / "library"), files=erratum(change)
    )
    result = run("diff", library, "--since", "E-0", "--jobs", "1")
    assert ("In the book" in result.stdout, "--book" in result.stderr) == (is_bound, not is_bound)


def test_a_large_library_is_not_bound_unless_asked(first, monkeypatch):
    monkeypatch.setattr("cardgen.errata.compare.MOST_SHIPS_UNASKED", 0)
    arguments = ("diff", first[0] / "library", "--since", "2025-01-01", "--jobs", "1")
    unasked = run(*arguments)
    assert "book page" not in unasked.stdout and "--book" in unasked.stderr
    assert "ships/test-ca.pdf (book page" in run(*arguments, "--book").stdout


def test_against_a_manifest_without_rule_text_the_text_is_new_and_the_book_is_whole(first, tmp_path):
    manifest = json.loads((first[0] / "built" / "manifest.json").read_text("utf-8"))
    kinds = ["cards", "tables", "reference", "forms"]
    manifest["selections"] = [{"kinds": kinds, "only": []}]
    manifest["files"] = {path: each for path, each in manifest["files"].items() if each["kind"] in kinds}
    del manifest["book"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    said = run("diff", first[0] / "library", "--since", tmp_path, "--jobs", "1").stdout
    assert "Ion pike: text added" in said and "text/sfb-pk.pdf (new" in said and "Reprint all" in said
