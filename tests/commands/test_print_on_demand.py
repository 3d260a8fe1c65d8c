"""`book --print-on-demand`, read back with tools that did not write it."""

import io
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps

from cardgen.output.pdf.flattening import flattened
from tests.commands.test_counters import EMPIRE, assert_actual_size, red_strips
from tests.reading import page_sizes, page_texts, run, text_of
from tests.support import CRUISER, write_library

RIVAL = "ship: rival-ca\nlike: test-ca\nempire: Rivals\nname: Raider\n"
FADED = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<linearGradient id="a">
<stop stop-color="blue"/><stop offset="1" stop-color="blue" stop-opacity="0"/>
</linearGradient>
<rect width="10" height="4" fill="url(#a)"/>
<g opacity="0.5"><circle cx="4" cy="6" r="3" fill="red"/><circle cx="6" cy="6" r="3" fill="green"/></g>
</svg>"""
TRANSPARENCY = re.compile(rb"/(SMask|ca|CA|BM|Transparency)\b")


def printed(library, file, *options):
    result = run("book", library, "--print-on-demand", "-o", file, "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("on-demand")
    library = write_library(folder, CRUISER, RIVAL, EMPIRE, files={"cardgen.yaml": "title: Two Fleets"})
    options = "--sheets", "cards,counters", "--paper", "a4", "--gutter", "1in", "--spine", "1/2in"
    printed(library, folder / "fleets.pdf", *options)
    return folder / "fleets.pdf"


def ink_of(page):
    return ImageOps.invert(page.render().to_pil().convert("L")).getbbox()


def dictionaries_of(file):
    with pikepdf.open(file) as pdf:
        found = (each.stream_dict if isinstance(each, pikepdf.Stream) else each for each in pdf.objects)
        return b" ".join(each.unparse(resolved=True) for each in found if isinstance(each, pikepdf.Object))


def test_pages_are_upright_and_clear_of_the_spine_and_the_edges(book):
    sizes = page_sizes(book)
    assert set(sizes) == {(595, 842)} and len(sizes) % 2 == 0
    for number, page in enumerate(pypdfium2.PdfDocument(book), 1):
        if ink := ink_of(page):
            left, right = (72, 36) if number % 2 else (36, 72)
            assert ink[0] >= left - 1 and ink[2] <= 596 - right + 1 and ink[1] >= 35 and ink[3] <= 843 - 36


def test_chapters_start_on_the_right_where_the_contents_say(book):
    texts = page_texts(book)
    assert "Two Fleets" in texts[0] and texts[1] == "" and "Contents" in texts[2]
    starts = {mark.get_title(): mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(book).get_toc()}
    for title in ("Rivals", "Testers", "Counters"):
        assert starts[title] % 2 == 0 and f"{title} {starts[title] + 1}" in texts[2]
    assert "Raider" in texts[card := starts["CA Raider"]] and texts[card].endswith(str(card + 1))


def test_a_link_lies_over_its_line_of_the_contents(book):
    page = pypdfium2.PdfDocument(book)[2].get_textpage()
    with pikepdf.open(book) as pdf:
        for link in pdf.pages[2].Annots:
            line = page.get_text_bounded(*map(float, link.Rect))
            assert line.split()[-1] == str(pdf.pages.index(pikepdf.Page(link.Dest[0])) + 1)


def test_every_card_has_its_top_at_the_left(book):
    names = [page.get_textpage() for page in pypdfium2.PdfDocument(book)]
    cards = [text for text in names if "EXCESS" in text.get_text_range().upper()]
    assert len(cards) == 2
    for text, name in zip(cards, ("Raider", "Heavy Cruiser"), strict=True):
        start, _ = text.search(name, match_case=True).get_next()
        first, second = text.get_charbox(start), text.get_charbox(start + 4)
        assert first[0] < 120 and second[1] > first[1] + 10


def test_counters_keep_their_size_and_have_blank_backs(book):
    numbers = [n for n, text in enumerate(page_texts(book)) if "Print at actual size" in text]
    assert all(n % 2 == 0 and page_texts(book)[n + 1] == "" for n in numbers)
    counters = pypdfium2.PdfDocument.new()
    counters.import_pages(pypdfium2.PdfDocument(book), numbers[1:])
    counters.save(saved := io.BytesIO())
    assert_actual_size(red_strips(saved.getvalue()))


def test_the_cover_has_a_back_a_spine_and_a_front_with_bleed(book):
    cover = book.with_name("fleets-cover.pdf")
    (page,) = pypdfium2.PdfDocument(cover)
    assert page.get_size() == pytest.approx((2 * 595.276 + 36 + 18, 841.89 + 18), abs=0.01)
    assert page.get_trimbox()[:2] == (9, 9) and ink_of(page)[:3] == (0, 0, 1245)
    spine = page.get_textpage().get_text_bounded(9 + 596, 0, 9 + 595 + 36, 860)
    assert "".join(spine.split()) == "TwoFleets" and text_of(cover).count("Fleets") == 3


def test_no_picture_brings_transparency(tmp_path):
    logo = Image.new("RGB", (64, 64), "purple")
    logo.putalpha(Image.radial_gradient("L").resize((64, 64)))
    logo.save(png := io.BytesIO(), "PNG")
    files = {"cardgen.yaml": "logo: logo.png", "logo.png": png.getvalue(), "faded.svg": FADED}
    library = write_library(tmp_path / "library", CRUISER, EMPIRE + "emblem: faded.svg", files=files)
    assert run("book", library, "--sheets", "cards", "-o", tmp_path / "usual.pdf").exit_code == 0
    assert len(set(TRANSPARENCY.findall(dictionaries_of(tmp_path / "usual.pdf")))) > 2

    result = printed(library, tmp_path / "book.pdf", "--sheets", "cards")
    assert "444 pages to the inch" in result.stderr
    for name in ("book.pdf", "book-cover.pdf"):
        assert not TRANSPARENCY.search(dictionaries_of(tmp_path / name))
    first = (tmp_path / "book.pdf").read_bytes()
    printed(library, tmp_path / "book.pdf", "--sheets", "cards")
    assert (tmp_path / "book.pdf").read_bytes() == first

    usual = (tmp_path / "usual.pdf").read_bytes()
    before, after = (
        pypdfium2.PdfDocument(pdf)[0].render(4).to_pil().reduce(8) for pdf in (usual, flattened(usual))
    )
    assert ImageChops.difference(before, after).convert("L").getextrema()[1] < 32


def test_a_long_title_stays_on_the_back_cover(tmp_path):
    title = "The Long War of the Six Fleets and Their Many Neighbours"
    printed(
        write_library(tmp_path, CRUISER, files={"cardgen.yaml": f"title: {title}"}),
        tmp_path / "a.pdf",
        "--sheets",
        "cards",
    )
    back = (
        pypdfium2.PdfDocument(tmp_path / "a-cover.pdf")[0].get_textpage().get_text_bounded(45, 45, 585, 765)
    )
    assert title in " ".join(back.split())


def test_each_markdown_chapter_starts_on_the_right(tmp_path):
    files = {
        "cardgen.yaml": "chapters: [a.md, b.md]",
        "a.md": "# Alpha\n\nFirst.",
        "b.md": "# Beta\n\nSecond.",
    }
    printed(write_library(tmp_path, CRUISER, files=files), tmp_path / "a.pdf", "--sheets", "cards,text")
    texts = page_texts(tmp_path / "a.pdf")
    assert "Alpha 5 Beta 7" in texts[2] and "First." in texts[4] and texts[5] == "" and "Second." in texts[6]


def test_a_cover_that_is_someone_elses_is_kept(tmp_path):
    library = write_library(tmp_path, CRUISER, files={"book-cover.pdf": "my own cover"})
    result = run("book", library, "--print-on-demand", "-o", tmp_path / "book.pdf")
    assert result.exit_code == 1 and "book-cover.pdf is in the way" in result.stderr
    assert not (tmp_path / "book.pdf").exists()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--spine 5mm", "need --print-on-demand"),
        ("--print-on-demand -o book.html", "writes a .pdf"),
        ("--print-on-demand --crop-marks", "no --crop-marks"),
        ("--print-on-demand --spine 0.3", "needs its unit"),
        ("--print-on-demand --spine 4in", "limit of 3 inches"),
        ("--print-on-demand --gutter 5mm", "at least 0.5in"),
    ],
)
def test_wrong_options_are_explained(options, complaint):
    result = run("book", *options.split())
    assert result.exit_code == 2 and complaint in result.stderr
