import io
import string

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image

from cardgen.output.template_files import original_templates
from tests.commands.styled import FOOTER, SVG, attempt, printed, refusal
from tests.reading import build, files_in, run, text_of
from tests.support import CRUISER, codes, write_library

ROBOTO = original_templates()["fonts/RobotoCondensed-Regular.ttf"]
GREEN = (0, 200, 0)


def pixels_of(pdf, colour):
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("RGB")
    counted = picture.getcolors(10**6)
    return sum(n for n, found in counted if all(abs(a - b) < 6 for a, b in zip(found, colour, strict=True)))


def font_names(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        descriptors = [o for o in document.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o]
        return {str(descriptor.FontName).partition("+")[2] for descriptor in descriptors}


def block_font(postscript=False, variable=False, without="", advance=450):
    """Draws each of Roboto's Latin characters and signs as a solid block."""
    codes = [c for c in TTFont(io.BytesIO(ROBOTO)).getBestCmap() if c < 256 or 0x2000 < c < 0x2300]
    names = {code: f"u{code:04X}" for code in codes if chr(code) not in without}
    order, glyphs = [".notdef", *names.values()], {}
    for name in order:
        pen = T2CharStringPen(advance, None) if postscript else TTGlyphPen(None)
        if name != "u0020":
            pen.moveTo((0, 0))
            for point in ((0, 700), (400, 700), (400, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if postscript else pen.glyph()
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupCFF("Blocks", {}, glyphs, {}) if postscript else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (advance, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2()
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
    builder.save(file := io.BytesIO())
    return file.getvalue()


def picture(kind, size=(20, 20)):
    Image.new("1" if size[0] > 99 else "RGB", size, 0 if size[0] > 99 else GREEN).save(
        file := io.BytesIO(), kind
    )
    return file.getvalue()


def test_a_template_takes_the_place_of_its_original(tmp_path):
    assert "Psst: Unofficial" in text_of(printed(tmp_path, {FOOTER: "<p>Psst: {{ notice }}</p>"}))


@pytest.mark.parametrize(
    "files",
    [
        {"cardgen.yaml": 'colours: {accent: "#00c800"}'},
        {"templates/themes/colour.yaml": 'Colors: {Accent: "#00C800"}'},
        {"templates/styles/mine.css": "h1 { color: #00c800 }"},
        {
            FOOTER: '<link rel="stylesheet" href="a.css"><h1 style="font-size:20pt">Zap</h1>',
            "templates/a.css": "h1 {color: #00c800}",
        },
    ],
)
def test_colours_reach_the_page(tmp_path, files):
    assert pixels_of(printed(tmp_path, files), GREEN) > 100


def test_low_ink_ignores_house_colours_but_not_its_own_theme_file(tmp_path):
    house = {"cardgen.yaml": 'colours: {accent: "#00c800"}'}
    assert pixels_of(printed(tmp_path, house, "--theme", "low-ink"), GREEN) == 0
    theme = {"templates/themes/low-ink.yaml": 'colours: {accent: "#00c800"}'}
    assert pixels_of(printed(tmp_path, theme, "--theme", "low-ink"), GREEN) > 100


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("logo.png", picture("PNG")),
        ("my logo.JPG", picture("JPEG")),
        ("misnamed.jpg", picture("PNG")),
        ("logo.svg", SVG.format('<path id="a" d="M0 0h5v9H0z" fill="#00c800"/><use xlink:href="#a" x="4"/>')),
        ("logo.svg", SVG.format('<text y="9" font-size="14" font-family="serif" fill="#00c800">M</text>')),
    ],
    ids=["png", "jpeg", "misnamed", "svg", "lettered"],
)
def test_a_logo_is_printed_in_no_font_but_the_librarys(tmp_path, name, content):
    pdf = printed(tmp_path, {"cardgen.yaml": f"logo: {name}", name: content})
    assert pixels_of(pdf, GREEN) > 100
    assert all(font.startswith(("Roboto", "cardgen")) for font in font_names(pdf))


@pytest.mark.parametrize("name", ["blocks.ttf", "blocks.otf"])
def test_a_font_is_embedded_and_drawn(tmp_path, name):
    files = {
        "cardgen.yaml": f"fonts: {{regular: {name}}}",
        name: block_font(postscript=name.endswith("otf")),
        FOOTER: '<p style="font-size:50pt;color:#00c800">iiii</p>',
    }
    pdf = printed(tmp_path, files)
    assert font_names(pdf) == {"Blocks"}
    assert "iiii" in text_of(pdf)
    # Four blocks of 0.4 by 0.7 em, at 100 pixels to the em.
    assert pixels_of(pdf, GREEN) == pytest.approx(4 * 40 * 70, rel=0.1)


def test_a_broad_font_still_prints_a_crowded_card(tmp_path):
    files = {"cardgen.yaml": "fonts: {regular: a.ttf}", "a.ttf": block_font(advance=720)}
    library = write_library(tmp_path / "lib", files=files)
    run("new", "ship", "a", "--size", "dreadnought", "--library", library)
    assert build(library, tmp_path / "out", "--sheets", "cards")["built"] == ["ships/a.pdf"]


@pytest.mark.parametrize(
    ("key", "name", "content", "code"),
    [
        ("fonts", "a.ttf", b"<html>404</html>", "bad-font"),
        ("fonts", "a.ttf", b"", "bad-font"),
        ("fonts", "a.ttf", ROBOTO[: len(ROBOTO) // 2], "bad-font"),
        ("fonts", "a.ttf", ROBOTO[:400] + bytes(len(ROBOTO) - 400), "bad-font"),
        ("fonts", "a.ttf", block_font(without=string.digits), "bad-font"),
        ("fonts", "a.ttf", block_font(variable=True), "variable-font"),
        ("logo", "a.png", picture("PNG")[:50], "bad-picture"),
        ("logo", "a.jpg", picture("JPEG")[:-9], "bad-picture"),
        ("logo", "a.png", picture("PNG", (7000, 7000)), "bad-picture"),
        ("logo", "a.png", picture("EPS"), "bad-picture"),
        ("logo", "a.svg", b"<svg><g></svg>", "bad-picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_a_problem_at_the_line_that_names_it(tmp_path, key, name, content, code):
    setting = f"fonts:\n  bold: {name}" if key == "fonts" else f"\nlogo: {name}"
    found = refusal(tmp_path, {"cardgen.yaml": f"title: Mine\n{setting}", name: content})
    assert found[:3] == ("cardgen.yaml", 3, code)
    assert name in found[3]


@pytest.mark.parametrize(
    ("file", "second_line", "code", "words"),
    [
        (FOOTER, "{% if title %}", "bad-template", "endif"),
        (FOOTER, "{{ notise }}", "bad-template", "notise"),
        (FOOTER, "{{ title|shout }}", "bad-template", "shout"),
        (FOOTER, '{% include "nowhere.html" %}', "bad-template", "no template nowhere.html"),
        (FOOTER, '<img src="missing.png">', "bad-template", "missing.png"),
        (FOOTER, '<p style="colr: red">x</p>', "bad-template", "colr"),
        ("templates/styles/mine.css", "h1 { colr: {{ colours.ink }} }", "bad-template", "colr"),
        ("templates/styles/mine.css", "h1 { color: {{ colours.inc }} }", "bad-template", "inc"),
        ("templates/themes/large.yaml", "colours: {acent: '#123'}", "unknown-colour", "did you mean accent?"),
        ("templates/themes/large.yaml", "colours: {ink: 'red;}'}", "bad-colour", "not a colour"),
        ("templates/themes/large.yaml", "least_zoom: 90", "bad-value", "0.85 to 2"),
        ("templates/themes/large.yaml", "fils: no", "unknown-key", "did you mean fills?"),
        ("cardgen.yaml", "colours: {acent: '#123'}", "unknown-colour", "did you mean accent?"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, file, second_line, code, words):
    content = (b"\n" if isinstance(second_line, bytes) else "\n") + second_line
    found = refusal(tmp_path, {file: content})
    assert found[:3] == (file, 2, code)
    assert words in found[3]


@pytest.mark.parametrize(
    "files",
    [
        {FOOTER: "</div></div><p>{{ notice }}</p>"},
        {FOOTER: "<div><table>"},
        {"templates/batch.html": "nothing"},
        {"templates/sheet.css": ""},
        {"templates/styles/mine.css": "div { display: none }"},
        {FOOTER: b"No slot"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_template_that_breaks_the_page_gives_no_traceback(tmp_path, files):
    result = attempt(tmp_path, files)
    assert result.exit_code == 0 or f"{next(iter(files))}:1:1: error [bad-template]" in result.stderr


def test_a_misnamed_template_is_a_warning(tmp_path):
    assert codes(tmp_path, files={"templates/sheets.css": "", "templates/styles/mine.css": ""}) == [
        "unused-template"
    ]


def test_copied_templates_print_what_the_originals_do(tmp_path):
    fc = "ship: b\nname: B\ngame: fc\nmove_cost: 1\nturn_mode: C\nturn_modes: [2, 3, 4]\nsize_class: 3\n"
    fc += "shields: [9, 9, 9, 9]\nsystems: {bridge: 1, impulse: 9}\nweapons: [1 SRC FH]\n"
    fc += "frame: 2\ndamage_control: 2"
    library = write_library(tmp_path / "lib", CRUISER, fc)
    only = ("--only", "test-ca", "--only", "b", "--only", "sfb-ph-3", "--only", "testers")
    assert run("templates", "--library", library).exit_code == 0
    assert files_in(library / "templates") == original_templates()
    # Any template of its own has a library's tables rendered whole, which gives other bytes for the same ink.
    (library / "templates/styles/mine.css").write_text("")
    build(library, tmp_path / "before", *only)
    for path in (library / "templates").rglob("*.*"):
        if path.suffix in (".html", ".css"):
            path.write_bytes(b"{# Mine #}" + path.read_bytes())
    assert run("check", library, "--strict").exit_code == 0
    sheets = build(library, tmp_path / "after", *only)["built"]
    before, after = files_in(tmp_path / "before"), files_in(tmp_path / "after")
    assert len(sheets) == 5
    assert [sheet for sheet in sheets if before[sheet] != after[sheet]] == []


def test_templates_copies_those_named_and_overwrites_nothing(tmp_path):
    library = write_library(tmp_path, files={"templates/sheet.css": "mine"})
    result = run("templates", "sheet.css", "Panels\\footer", "themes", "--library", library)
    assert "Kept your" in result.stderr
    copied = files_in(library / "templates")
    assert copied.pop("sheet.css") == b"mine"
    assert {"panels/footer.html", "themes/colour.yaml", "themes/large.yaml"} < set(copied)
    assert all(name.startswith(("themes/", "panels/footer")) for name in copied)


def test_templates_lists_them_and_suggests_one(tmp_path):
    listed = run("templates", "--list").stdout.split()
    assert "sheet.css" in listed
    assert not any(name.startswith(("preview/", "starter/")) for name in listed)
    result = run("templates", "macros.html", "sheat.css", "--library", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "did you mean sheet.css?" in result.stderr
