"""A build destroys no edition, and publishes no more than it was asked to."""

import io
import json
import shutil

import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, PngImagePlugin

from cardgen.output.house_style.pictures import printable_picture
from cardgen.output.template_files import original_templates
from tests.commands.styled import FOOTER, SVG, printed
from tests.reading import build, files_in, run, text_of
from tests.support import CRUISER, write_library

SECRET = """\
{ship: secret-x, like: test-ca, name: SECRETNAME}
---
{erratum: E-1, date: 2027-01-01, why: SECRETWHY, changes: [{ship: secret-x, set: systems.lab, to: 3}]}
---
erratum: E-2
date: 2027-01-02
why: SECRETSHARED
changes: [{ship: test-ca, set: crew, to: 41}, {ship: secret-x, set: crew, to: 42}]
"""


@pytest.mark.parametrize("forgets", [False, True], ids=["warm cache", "empty cache"])
def test_no_other_library_touches_an_edition(tmp_path, monkeypatch, forgets):
    edition = tmp_path / "edition"
    build(write_library(tmp_path / "own", CRUISER), edition, "--sheets", "cards")
    before = files_in(edition)
    if forgets:
        monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cache"))
    other = write_library(tmp_path / "other", CRUISER.replace("test-ca", "other"))
    for library in (edition, write_library(tmp_path / "empty"), other):
        assert run("build", library, "-o", edition).exit_code == 1
    assert files_in(edition) == before


def test_a_library_may_rename_its_only_ship(tmp_path):
    build(write_library(tmp_path / "own", CRUISER), tmp_path / "out", "--sheets", "cards")
    library = write_library(tmp_path / "own", CRUISER.replace("test-ca", "renamed"))
    assert build(library, tmp_path / "out", "--sheets", "cards")["removed"] == ["ships/test-ca.pdf"]


def test_an_edit_survives_a_switch_to_png_and_back(tmp_path):
    library, out = write_library(tmp_path / "own", CRUISER), tmp_path / "out"
    build(library, out, "--sheets", "cards")
    (out / "ships/test-ca.pdf").write_bytes(b"mine")
    build(library, out, "--sheets", "cards", "--format", "png", "--dpi", "30")
    build(library, out, "--sheets", "cards")
    assert (out / "ships/test-ca (edited 1).pdf").read_bytes() == b"mine"


def test_nothing_of_an_excluded_ship_is_published(tmp_path):
    library, only = write_library(tmp_path / "own", CRUISER, SECRET), ("--only", "test-ca")
    build(library, tmp_path / "out", *only)
    assert run("book", library, "-o", tmp_path / "book.pdf", *only).exit_code == 0
    report = run("diff", library, "--since", "2026-01-01", "--json", "-o", tmp_path / "diff", *only).stdout
    published = [(tmp_path / "out/manifest.json").read_text(), report]
    published += [text_of(tmp_path / name) for name in ("book.pdf", "diff/bulletin.pdf")]
    assert "E-2" in published[2] and "E-1" not in published[2]
    assert not any("SECRET" in text or "secret-x" in text for text in published)
    assert json.loads(run("diff", library, "--since", tmp_path / "out", "--json").stdout)["reprint"] == []


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_a_picture_keeps_only_what_it_draws():
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B], exif[0x0112] = "SECRET", 6  # The author, and a quarter turn.
    notes.add_text("Author", "SECRET")
    wide = Image.new("RGB", (4, 2))
    svg = SVG.format(
        '<title>SECRET</title><metadata>SECRET</metadata><g xmlns:i="urn:i" i:file="SECRET" id="SECRET"/>'
        '<g style="display:none"><text>SECRET</text></g><circle r="2"/>'
    )
    pictures = [
        saved(wide, "JPEG", exif=exif, comment="SECRET"),
        saved(wide, "PNG", pnginfo=notes),
        svg.encode(),
    ]
    jpeg, png, drawing = (printable_picture(content)[0] for content in pictures)
    assert b"SECRET" not in jpeg + png + drawing and b"circle" in drawing
    assert Image.open(io.BytesIO(jpeg)).size == (2, 4)


def test_sixteen_bits_of_grey_stay_grey():
    content = printable_picture(saved(Image.new("I;16", (2, 2), 0x8080), "PNG"))[0]
    assert Image.open(io.BytesIO(content)).getpixel((0, 0)) == (128, 128, 128)


def test_a_gradient_runs_once_across_its_shape(tmp_path):
    stops = '<stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f"/>'
    svg = SVG.format(f'<linearGradient id="a">{stops}</linearGradient><path d="M0 0h9v9H0z" fill="url(#a)"/>')
    pdf = printed(tmp_path, {"templates/a.svg": svg, FOOTER: '<img src="a.svg" style="width:60pt">'})
    page = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    reds = [page.getpixel((x, page.height - 55))[0] for x in range(30, 82)]
    assert reds == sorted(reds, reverse=True) and reds[0] > 200 and reds[-1] < 50


def test_a_large_logo_does_not_swell_a_book(tmp_path):
    logo = saved(Image.effect_noise((2400, 1200), 60).convert("RGB"), "PNG", compress_level=1)
    library = write_library(tmp_path / "own", CRUISER, files={"cardgen.yaml": "logo: a.png", "a.png": logo})
    assert run("book", library, "-o", tmp_path / "book.pdf", "--only", "test-ca").exit_code == 0
    assert (tmp_path / "book.pdf").stat().st_size < len(logo) / 4


def test_an_embedded_font_has_its_own_metrics(tmp_path):
    with pikepdf.open(io.BytesIO(printed(tmp_path, {}))) as pdf:
        descriptor = next(o for o in pdf.objects if "Bold" in str(getattr(o, "FontName", "")))
        stated = [*map(int, descriptor.FontBBox), int(descriptor.CapHeight)]
    font = TTFont(io.BytesIO(original_templates()["fonts/RobotoCondensed-Bold.ttf"]))
    head = font["head"]
    sizes = head.xMin, head.yMin, head.xMax, head.yMax, font["OS/2"].sCapHeight
    assert stated == [round(size * 1000 / head.unitsPerEm) for size in sizes]


def test_the_plain_word_bundled_names_the_bundled_library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "38 ships" in run("check", "bundled").output
    shutil.copytree(write_library(tmp_path / "own", CRUISER), "bundled")
    assert "1 ship," in run("check", "bundled").output
