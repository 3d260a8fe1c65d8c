from functools import partial

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build import sheet_printer
from cardgen.cache import Cache
from cardgen.documents.phrases import LONGEST_PARAGRAPH, paragraphs
from tests.commands.volumes import FRIGATE, NOTICE, links, made, picture, two_fleets
from tests.reading import build, page_sizes, page_texts, run, text_of
from tests.support import CRUISER, write_library


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return two_fleets(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def book(library, tmp_path_factory):
    return made("book", library, tmp_path_factory.mktemp("book") / "book.pdf")


def test_every_page_has_the_notice_and_all_but_the_cover_a_number(book):
    for number, text in enumerate(page_texts(book), 1):
        assert NOTICE in text
        assert text.split()[-1] == (str(number) if number > 1 else "fans.")
    assert set(page_sizes(book)) == {(612, 792), (792, 612)}


def test_cover_and_metadata(book):
    assert "Rim Wars Ann O'Neil" in page_texts(book)[0]
    with pikepdf.open(book) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert {key: str(value) for key, value in pdf.docinfo.items()} == {
            "/Title": "Rim Wars",
            "/Author": "Ann O'Neil",
            "/Subject": NOTICE,
            "/Creator": "cardgen",
        }


def test_each_line_of_the_contents_leads_to_the_page_that_it_cites(book):
    texts, lines = page_texts(book), links(book, 1)
    assert all(words.split()[-1] == str(page + 1) for words, page in lines)
    leads = {words.rpartition(" ")[0]: texts[page] for words, page in lines}
    for line, expected in {
        "Testers": "They test things to destruction.",
        "CA Heavy Cruiser": "BRIDGE",
        "SC Scout": "100/80",
        "FF Destroyer": "Destroyer",
        "PH-2 Phaser-2": "Phaser-2",
        "Star Fleet Battles": "Sequence of play",
        "Errata": "The labs were miscounted.",
    }.items():
        assert expected in leads[line]


def test_a_chapter_opens_with_its_roster_and_descriptions(book):
    texts = page_texts(book)
    opening = next(
        n for n, text in enumerate(texts) if "They test things" in text and "CLASS WEAPONS" in text
    )
    assert "It sees <b>everything</b> & says little." in texts[opening]
    (scout, first), (cruiser, second), _ = links(book, opening)
    assert scout == f"SC Scout 2 PH-2 100/80 {first + 1}"
    assert cruiser == f"CA Heavy Cruiser 4 PH-1, 2 PH-3 125 {second + 1}"


def test_bookmarks_follow_the_chapters(book):
    texts = page_texts(book)
    with pikepdf.open(book) as pdf, pdf.open_outline() as outline:
        titles = ["Contents", "Rim", "Testers", "SFB weapons", "FC weapons", "Quick reference", "Errata"]
        assert [item.title for item in outline.root] == titles
        cards = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root[1].children}
    assert all(word in texts[cards["FF Escort"]] for word in ("Escort", "Squadron", "Fleet"))


def test_errata_list_old_and_new_values_up_to_the_date(book, library, tmp_path):
    assert all(words in page_texts(book)[-1] for words in ("E-7 2027-03-01", "lab boxes 4 6"))
    earlier = made("book", library, tmp_path / "old.pdf", "--as-of", "2027-01-01", "--only", "test-ca")
    assert "E-7" not in text_of(earlier)


def test_fonts_and_shared_panels_are_stored_once(book):
    with pikepdf.open(book) as pdf:
        fonts = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/FontFile2" in o]
        forms = [form for page in pdf.pages for form in page.Resources.XObject.values()]
        assert len(fonts) == 2
        assert len({form.objgen for form in forms}) < len(forms) - len(pdf.pages) / 4


def test_the_bundled_book_is_under_3_mb(tmp_path):
    book = made("book", "@bundled", tmp_path / "b.pdf")
    assert len(page_sizes(book)) > 50
    assert book.stat().st_size < 3_000_000


def test_a_library_of_weapons_alone_makes_a_book(tmp_path):
    library = write_library(tmp_path / "guns", "{weapon: ZAP, name: Zapper, game: sfb, like: PH-3}")
    book = made("book", library, tmp_path / "b.pdf", "--sheets", "tables")
    assert links(book, 1) == [("SFB weapons 3", 2), ("ZAP Zapper 3", 2)]


def test_forms_only_on_request(book, library, tmp_path):
    assert "energy form" not in text_of(book)
    asked = made("book", library, tmp_path / "b.pdf", "--sheets", "cards,forms", "--only", "test-ca")
    assert "Heavy Cruiser: energy form" in page_texts(asked)[1]


def test_cards_alone_are_the_pages_of_a_build(library, tmp_path):
    deck = made("book", library, tmp_path / "deck.pdf", "--sheets", "cards", "--only", "*-[fc][fa]")
    build(library, tmp_path / "out", "--sheets", "cards", "--only", "*-[fc][fa]")
    assert page_sizes(deck) == [(612, 396), (612, 396), (792, 612)]
    for page, (name, own_page) in enumerate([("rim-ff", 0), ("rim-ff", 1), ("test-ca", 0)]):
        assert picture(deck, page) == picture(tmp_path / f"out/ships/{name}.pdf", own_page)


@pytest.mark.parametrize("suffix", ["pdf", "html"])
def test_workers_make_the_same_bytes(suffix, library, tmp_path, monkeypatch):
    alone = made("book", library, tmp_path / f"1.{suffix}", "--jobs", "1", "--sheets", "cards,tables")
    monkeypatch.setattr("cardgen.build.worker_pool.SHEETS_WORTH_A_WORKER", 1)
    monkeypatch.setattr("cardgen.build.sheet_printer.Cache", partial(Cache, "another"))
    shared = made("book", library, tmp_path / f"2.{suffix}", "--jobs", "2", "--sheets", "cards,tables")
    assert alone.read_bytes() == shared.read_bytes()


@pytest.mark.parametrize("suffix", ["pdf", "html"])
def test_a_book_made_again_lays_out_only_what_changed(suffix, tmp_path, monkeypatch):
    library, options = two_fleets(tmp_path / "lib"), ("--sheets", "cards", "--jobs", "1")
    made("book", library, tmp_path / f"first.{suffix}", *options)
    write_library(library, CRUISER.replace("crew: 40", "crew: 43"))
    laid_out, pages_of = [], sheet_printer.pages_of
    monkeypatch.setattr(sheet_printer, "pages_of", lambda *a, **k: laid_out.append(a) or pages_of(*a, **k))
    again = made("book", library, tmp_path / f"again.{suffix}", *options)
    assert len(laid_out) == 2  # The cruiser, and the scout that is like it.
    monkeypatch.setattr("cardgen.build.sheet_printer.Cache", partial(Cache, "empty"))
    assert made("book", library, tmp_path / f"afresh.{suffix}", *options).read_bytes() == again.read_bytes()


@pytest.mark.parametrize("name", ["book.pdf", "book.html"])
def test_only_its_own_unedited_file_is_replaced(name, library, tmp_path):
    file, options = tmp_path / name, ("--sheets", "cards", "--only", "rim-ff")
    own = made("book", library, made("book", library, file, *options), *options).read_bytes()
    for content, cause in (
        (b"my thesis", "cardgen did not write it"),
        (own + b"my notes", "has been edited"),
    ):
        file.write_bytes(content)
        result = run("book", library, "-o", file, *options)
        assert (result.exit_code, file.read_bytes()) == (1, content)
        assert cause in result.stderr
    assert made("book", library, file, *options, "--force").read_bytes() == own
    assert list(tmp_path.iterdir()) == [file]


def test_refusals_write_nothing(library, tmp_path):
    broken = write_library(tmp_path / "broken", CRUISER.replace("PH-3", "PH-9"))
    unprintable = write_library(tmp_path / "odd", FRIGATE + "description: 船\n")
    for status, message, arguments in (
        (2, "must end in .pdf or .html", (library, "-o", tmp_path / "b.docx")),
        (1, "no sheet that matches", (library, "-o", tmp_path / "b.pdf", "--only", "nobody")),
        (1, "unknown-weapon", (broken, "-o", tmp_path / "b.pdf")),
        (
            1,
            "1.yaml:20:14: error [missing-glyph]",
            (unprintable, "-o", tmp_path / "b.pdf", "--only", "rim-ff"),
        ),
    ):
        result = run("book", *arguments)
        assert (result.exit_code, message in result.stderr) == (status, True), result.stderr
    assert not list(tmp_path.glob("b.*"))


def test_long_text_runs_on_and_loses_nothing(tmp_path):
    words = [f"w{n}" for n in range(1200)]
    settings = f"title: {'Wide Words ' * 10}\nauthor: {'Many Hands ' * 10}\nnotice: {'Fan made. ' * 40}\n"
    ship = CRUISER.replace("empire: Testers\n", "") + f"description: {' '.join(words)}\n"
    library = write_library(tmp_path / "long", ship, files={"cardgen.yaml": settings})
    book = made("book", library, tmp_path / "b.pdf", "--only", "test-ca", "--theme", "large", "--paper", "a4")
    assert [word for word in text_of(book).split() if word[1:].isdigit() and word[0] == "w"] == words
    (_, opening), (_, card) = links(book, 1)
    assert card - opening > 1
    assert "BRIDGE" in page_texts(book)[card]


def test_a_long_chapter_keeps_its_descriptions_without_pictures(library, tmp_path, monkeypatch):
    monkeypatch.setattr("cardgen.documents.book.chapter.MOST_PICTURES", 0)
    book = made("book", library, tmp_path / "b.html", "--only", "test-sc").read_text("utf-8")
    assert "says little." in book
    assert 'class="picture"' not in book


@given(st.lists(st.sampled_from(["Short.", "word", "x" * 900, "\n", "\n\n", " ", "Stop! "]), max_size=30))
def test_paragraphs_keep_every_character(parts):
    text = "".join(parts)
    cut = list(paragraphs(text))
    assert "".join("".join(cut).split()) == "".join(text.split())
    assert all(0 < len(paragraph) <= LONGEST_PARAGRAPH + 1 for paragraph in cut)
