"""Each kind of sheet, in each theme, looks as it did. `make reference-pictures` remakes the pictures."""

import os
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

from cardgen.documents.kinds import KINDS
from tests.reading import build, run

PICTURES = Path(__file__).parent / "reference-pictures"
SHEETS = {
    "colour": (
        *("ships/tartelles-ca", "ships/tartelles-bs", "ships/aurora-bc", "weapons/sfb-hdr"),
        *("ships/manitutanka-cvl", "ships/wicasa-pf"),
        *("forms/tartelles-ca", "reference/sfb", "reference/fc", "reference/empire-tartelles"),
        *("text/sfb-svc", "scenarios/SL2", "counters/empire-tartelles"),
    ),
    "low-ink": ("ships/tartelles-ca", "ships/aurora-bc", "weapons/sfb-hdr"),
    "large": ("ships/tartelles-ca", "forms/tartelles-ca"),
}
# Squares of this many pixels are compared by their mean, so a line that is half a pixel off passes.
SQUARE, MOST_DIFFERENCE = 4, 48
# The footer has the revision, which any change of content alters.
FOOTER_HEIGHT = 28


def assert_looks_as_before(pdf, name, page=0, foot=FOOTER_HEIGHT):
    picture = pypdfium2.PdfDocument(pdf)[page].render().to_pil().convert("RGB")
    picture = picture.crop((0, 0, picture.width, picture.height - foot))
    path = PICTURES / f"{name}.png"
    if os.environ.get("REMAKE_PICTURES"):
        picture.quantize(48, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    expected = Image.open(path).convert("RGB")
    assert picture.size == expected.size
    difference = ImageChops.difference(picture.reduce(SQUARE), expected.reduce(SQUARE))
    too_different = difference.point(lambda level: level * (level > MOST_DIFFERENCE))
    assert too_different.getbbox() is None, f"{pdf} differs from {path}"


@pytest.mark.parametrize(("theme", "sheet"), [(theme, sheet) for theme in SHEETS for sheet in SHEETS[theme]])
def test_a_sheet(tmp_path, theme, sheet):
    folder, name = sheet.split("/")
    kind = next(key for key, each in KINDS.items() if each.folder == folder)
    build("@bundled", tmp_path, "--theme", theme, "--sheets", kind, "--only", name)
    assert_looks_as_before(tmp_path / f"{sheet}.pdf", f"{theme}-{sheet.replace('/', '-')}")


def test_a_books_cover_and_chapter(tmp_path):
    run("book", "@bundled", "--only", "lan-*", "-o", tmp_path / "book.pdf")
    assert_looks_as_before(tmp_path / "book.pdf", "book-cover")
    assert_looks_as_before(tmp_path / "book.pdf", "book-chapter", page=2)


@pytest.mark.parametrize("name", ["bulletin", "proof", "slips"])
def test_what_goes_out_with_an_erratum(tmp_path, name):
    run("diff", "@bundled", "--since", "2000-01-01", "--sheets", "cards", "-o", tmp_path)
    # The lower part of a bulletin lists revisions too.
    foot = 260 if name == "bulletin" else FOOTER_HEIGHT
    assert_looks_as_before(tmp_path / f"{name}.pdf", f"errata-{name}", name == "slips", foot)
