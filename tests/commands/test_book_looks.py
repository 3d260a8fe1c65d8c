"""What a reader would notice on a book's own pages."""

import pypdfium2

from tests.commands.test_book_prose import TEXT, library, places
from tests.commands.test_scenarios import RAID, SHIPS
from tests.commands.volumes import made, picture
from tests.reading import files_in, page_texts
from tests.support import write_library


def drawing(body, width=560, height=660):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'


def is_blue(file, page, text):
    """Of the last place where the text stands."""
    sheet, (left, bottom) = pypdfium2.PdfDocument(file)[page], places(file, page, text)[-1]
    x, y = 4 * left, 4 * (sheet.get_height() - bottom)
    red, _, blue = sheet.render(scale=4).to_pil().convert("RGB").crop((x, y - 28, x + 60, y)).split()
    return blue.getextrema()[0] - red.getextrema()[0] > 30


def test_a_reference_turns_blue_when_the_library_gains_its_clause(tmp_path):
    folder = library(tmp_path / "library", settings="chapters: [more.md]", more_md="Nothing yet.")
    file = made("build", folder, tmp_path / "again", *TEXT) / "text/sfb-gl.pdf"
    assert is_blue(file, 0, "EV1.21") and not is_blue(file, 0, "G10.0")
    (folder / "more.md").write_text("**(G10.0) Webs:** They hold.")
    again, clean = (made("build", folder, tmp_path / name, *TEXT) for name in ("again", "clean"))
    assert is_blue(file, 0, "G10.0")
    assert files_in(again) == files_in(clean)


def test_the_contents_shrink_to_save_a_page_with_a_few_lines(tmp_path):
    chapter = "# Lore\n\n" + "".join(f"## Part {n}\n\nWords.\n\n" for n in range(100))
    folder = library(tmp_path / "library", settings="chapters: [lore.md]", lore_md=chapter)
    contents, first = page_texts(made("book", folder, tmp_path / "b.pdf", *TEXT))[1:3]
    assert "Part 99" in contents and "Index of rules" in contents
    assert "Words." in first


def test_the_title_hides_none_of_the_cover_art(tmp_path):
    art = drawing('<rect width="560" height="660" fill="#444"/>')
    folder = library(tmp_path / "library", settings="cover: art.svg", art_svg=art)
    file = made("book", folder, tmp_path / "b.pdf", *TEXT)
    assert picture(file, 0).crop((30, 22, 582, 674)).getextrema() == (0x44, 0x44)
    assert "Rim Wars" in page_texts(file)[0]


def test_a_planet_shows_around_the_ship_in_its_hex(tmp_path):
    folder = write_library(tmp_path / "library", *SHIPS, RAID.replace("0507", "0605"))
    file = made("book", folder, tmp_path / "b.pdf", "--sheets", "scenarios", "--jobs", "1")
    the_map = pypdfium2.PdfDocument(file)[2].render(scale=2, crop=(0, 330, 0, 80)).to_pil().convert("RGB")
    planet_blue = sum(n for n, (r, _, b) in the_map.getcolors(2**24) if b > 200 and b - r > 70)
    # A marker covers about 350 square points.
    assert planet_blue / 4 > 400


def test_the_back_cover_tells_of_each_empire_within_its_margins(tmp_path):
    empire = f"{{empire: Testers, description: They test {'W' * 150} things.}}"
    made(
        "book", library(tmp_path / "library", empire), tmp_path / "b.pdf", "--print-on-demand", "--jobs", "1"
    )
    back = (
        pypdfium2.PdfDocument(tmp_path / "b-cover.pdf")[0].get_textpage().get_text_bounded(45, 45, 585, 765)
    )
    assert f"TestersTheytest{'W' * 150}things." in "".join(back.split())
