import io
import random
import re
from collections import Counter

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.model import Fragment
from cardgen.documents.prose.runs import Run
from cardgen.output.pdf.paged_renderer import PagedRenderer
from cardgen.output.template_files import original_templates
from tests.commands.volumes import links, made
from tests.prose.samples import LANCE, RULES, erratum
from tests.reading import files_in, page_texts
from tests.support import CRUISER, opened, write_library

TEXT = ("--sheets", "text", "--jobs", "1")
WORDS = "shield phaser of a reinforcement is the electronic impulse allocation to warp overloaded".split()  # noqa: SIM905
REWORDING = "clause: EV1.22, replace: text, from: A charge, to: Any charge"


def library(folder, *texts, rules=RULES, settings="", ship=CRUISER, **files):
    own = {"lance.yaml": LANCE, "lance.md": rules, "cardgen.yaml": f"title: Rim Wars\n{settings}"}
    return write_library(folder, ship, *texts, files=own | {n.replace("_", "."): f for n, f in files.items()})


def words(count, chance):
    return " ".join(chance.choices(WORDS, k=count))


def picture(width, height):
    Image.linear_gradient("L").resize((width, height)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def places(file, page, text):
    """The left and the bottom of each place where the text stands, in points from the bottom left."""
    characters = pypdfium2.PdfDocument(file)[page].get_textpage()
    search = characters.search(text, match_case=True)
    return [characters.get_charbox(found[0])[:2] for found in iter(search.get_next, None)]


def bookmarks(file):
    with pikepdf.open(file) as pdf, pdf.open_outline() as outline:
        return {item.title: [child.title for child in item.children] for item in outline.root}


def font_names(file):
    with pikepdf.open(file) as pdf:
        fonts = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each)
        return {str(font.FontName).partition("+")[2] for font in fonts}


@pytest.fixture(scope="module")
def supplement(tmp_path_factory):
    folder = tmp_path_factory.mktemp("supplement")
    files = {
        "first_md": "# Welcome\n\nSee (EV1.21), *gently*. It's <b>raw</b>.\n\n## Dice\n\n1. Roll.\n2. Weep.",
        "last-words_md": "That is all.",
        "history_md": "## Origins\n\nThe Testers are old.",
        "cruiser_md": "The cruiser is secret.",
    }
    return library(
        folder,
        "{empire: Testers, text: history.md}",
        erratum(REWORDING, "clause: EV1.31, remove: text"),
        rules=RULES.replace("{{ table GL }}", "**(EV1.4) Table:**\n\n{{ table GL }}"),
        ship=CRUISER + "text: cruiser.md\n",
        settings="chapters: [first.md, Testers, last-words.md]",
        **files,
    )


@pytest.fixture(scope="module")
def book(supplement):
    return made("book", supplement, supplement.parent / "supplement.pdf", "--sheets", "cards,text")


def page_with(book, text):
    return next(number for number, page in enumerate(page_texts(book)) if text in page)


def test_chapters_come_in_the_order_given_and_the_rest_follow(book):
    assert bookmarks(book) == {
        "Contents": [],
        "Welcome": ["Dice"],
        "Testers": ["Origins", "Testers Heavy Cruiser", "CA Heavy Cruiser"],
        "Last words": [],
        "SFB weapons": ["EV1.0 Gravity lance: rules"],
        "Errata": [],
        "Index of rules": [],
    }


def test_short_texts_share_a_page(book):
    assert page_with(book, "The Testers are old") == page_with(book, "The cruiser is secret")
    assert page_with(book, "That is all") == page_with(book, "It is armed with 2+2 points")


def test_markdown_is_set_and_raw_html_stays_text(book):
    text = page_texts(book)[page_with(book, "gently")]
    assert "It’s <b>raw</b>." in text
    assert "1. Roll. 2. Weep." in text
    assert "RobotoCondensed-Italic" in font_names(book)


def test_a_reference_and_the_index_lead_to_the_clause(book):
    rules = page_with(book, "It is armed with")
    assert [(text.strip("()"), page) for text, page in links(book, page_with(book, "gently"))] == [
        ("EV1.21", rules)
    ]
    # (G10.0) is not in the book.
    assert [text.strip("()") for text, _ in links(book, rules)] == ["EV1.21"]
    index = [text for text, _ in links(book, len(page_texts(book)) - 1)]
    titles = ["EV1.0 Gravity lance", "EV1.1 Repair", "EV1.2 Arming", "EV1.21 Procedure", "EV1.22 Holding"]
    assert index[:5] == [f"{title} {rules + 1}" for title in titles]


def test_changed_clauses_are_marked_in_the_margin(book):
    page = page_with(book, "Any charge is held for ½ a turn")
    assert "(EV1.31) Struck by erratum E-1." in page_texts(book)[page]
    assert "A hit scores" not in page_texts(book)[page]
    marks = [y for x, y in places(book, page, "E-1") if not 56 < x < 556]
    clauses = [places(book, page, f"({number})")[0][1] for number in ("EV1.22", "EV1.31")]
    assert marks == pytest.approx(clauses, abs=5)


def test_a_weapons_table_is_placed_in_the_text(book):
    assert "Damage 12 10 7" in page_texts(book)[page_with(book, "(EV1.4) Table")]


@pytest.mark.parametrize("suffix", ["pdf", "html"])
def test_only_leaves_out_the_text_of_what_it_leaves_out(supplement, tmp_path, suffix):
    file = made("book", supplement, tmp_path / f"b.{suffix}", "--only", "first", *TEXT)
    text = file.read_text("utf-8") if suffix == "html" else " ".join(page_texts(file))
    assert "gently" in text
    assert not re.search("secret|Testers|Origins|charge|Procedure|Last words", text)


def test_build_prints_each_text_as_a_file(supplement, tmp_path):
    made("build", supplement, tmp_path, *TEXT)
    names = {"chapter-first", "chapter-last-words", "empire-testers", "ship-test-ca", "sfb-gl"}
    assert {file.stem for file in (tmp_path / "text").iterdir()} == names
    assert "Rev. E-1" in page_texts(tmp_path / "text/sfb-gl.pdf")[0]
    assert "First issue" in page_texts(tmp_path / "text/chapter-first.pdf")[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "printed"),
    [
        ("lance.md", "eight points", "nine points", "nine points"),
        ("lance.yaml", "hold: 0.5", "hold: 3", "held for 3 a turn"),
        ("lance.yaml", "[8, 7, 5]", "[8, 7, 4]", "Damage 8 7 4"),
        ("cardgen.yaml", "Rim Wars", "Rim Wars\nnotice: Ours.", "Ours."),
    ],
)
def test_a_text_is_built_again_when_what_it_prints_changes(file, old, new, printed, tmp_path):
    folder = library(tmp_path / "library")
    made("build", folder, tmp_path / "again", *TEXT)
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    again, clean = (made("build", folder, tmp_path / name, *TEXT) for name in ("again", "clean"))
    assert printed in page_texts(again / "text/sfb-gl.pdf")[0]
    assert files_in(again) == files_in(clean)


def random_chapter(chance):
    """Each block ends with a word of its own, such as Z7Z."""

    def table(rows, columns):
        lines = ["|".join(words(chance.randint(1, 3), chance) for _ in range(columns)) for _ in range(rows)]
        return "\n".join(f"|{line}|" for line in [lines[0], "|".join("-" * columns), *lines[1:]])[:-1] + " @|"

    makers = [
        lambda: words(chance.randint(1, 260), chance) + " @",
        lambda: f"*{words(chance.randint(1, 60), chance)}* @",
        lambda: f"{'#' * chance.randint(1, 4)} Heading @\n\n{words(chance.randint(1, 60), chance)} @",
        lambda: f"- {words(30, chance)} @\n  1. {words(9, chance)} @\n\n> {words(20, chance)} @",
        lambda: table(chance.randint(2, 25), chance.randint(1, 7)),
        lambda: f"![@](p.png{chance.choice(['', ' (wide)'])})",
        lambda: "@\n\n{{ table " + chance.choice(["GL", "sfb:PL-R"]) + " }}",
    ]
    first, *parts = "\n\n".join(chance.choice(makers)() for _ in range(22)).split("@")
    return first + "".join(f"Z{number}Z{part}" for number, part in enumerate(parts)), len(parts)


@pytest.mark.parametrize(
    ("seed", "options"), [(1, ()), (2, ("--theme", "large", "--paper", "a4")), (3, ("--theme", "low-ink"))]
)
def test_any_chapter_is_printed_whole_and_strands_no_heading(seed, options, tmp_path):
    chapter, count = random_chapter(random.Random(seed))
    folder = library(tmp_path / "library", settings="chapters: [a.md]", a_md=chapter, p_png=picture(600, 400))
    file = made("build", folder, tmp_path / "out", "--only", "a", *TEXT, *options) / "text/chapter-a.pdf"
    # A running head is in capitals.
    pages = [re.sub(r"HEADING Z\d+Z", "", text) for text in page_texts(file)]
    assert len(pages) > 1
    assert Counter(re.findall(r"Z\d+Z", " ".join(pages))) == Counter(f"Z{n}Z" for n in range(count))
    for number, text in enumerate(pages):
        assert not re.search(r"Heading Z\d+Z\s*Unofficial", text), f"page {number + 1}"


def test_text_runs_down_two_hyphenated_columns_under_a_running_head(tmp_path):
    chance = random.Random(4)
    clauses = "".join(f"(T1.{number}) {words(200, chance)}\n\n" for number in range(1, 10))
    folder = library(tmp_path / "library", settings="chapters: [a.md]", a_md=f"# Tactics\n\n{clauses}")
    file = made("book", folder, tmp_path / "b.pdf", "--only", "a", *TEXT)
    assert re.match(r"TACTICST1\.\d–T1\.9", page_texts(file)[3].replace(" ", ""))
    assert len({round(x) for x, _ in places(file, 2, "(T1.")}) == 2
    text = pypdfium2.PdfDocument(file)[2].get_textpage().get_text_range()
    # PDFium's sign for a hyphen that ends a line.
    assert re.search("[\x02\ufffe]", text)


def test_no_line_ends_early_before_emphasis(tmp_path):
    """At some of these widths, the upright words fill a line but for their last space."""
    runs = Run("One two three four five six ten "), Run("and then some more", italic=True)
    data = {"runs": runs, "role": "", "marker": "", "depth": 0, "quoted": False}
    renderer = SheetPrinter(opened(tmp_path, CRUISER), Options()).renderer
    paragraphs = [Fragment("prose/paragraph", data, width) for width in range(110, 135)]
    renderer.prepare(paragraphs)
    assert {round(renderer.render(each).height / 12.5) for each in paragraphs} == {2}


def test_an_erratum_sets_only_its_own_paragraph_again(tmp_path, monkeypatch):
    rules = RULES + "\nNo other test has set this."
    made("book", library(tmp_path / "library", rules=rules), tmp_path / "b.pdf", *TEXT)
    folder, asked = library(tmp_path / "library", erratum(REWORDING.replace("Any", "Each")), rules=rules), []
    with monkeypatch.context() as patch:
        original = PagedRenderer.set
        patch.setattr(PagedRenderer, "set", lambda self, these: asked.extend(these) or original(self, these))
        again = made("book", folder, tmp_path / "b.pdf", *TEXT)
    assert ["Each charge" in repr(fragment.data) for fragment in asked] == [True]

    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr("cardgen.output.pdf.renderer._renderers", {})
    assert made("book", folder, tmp_path / "clean.pdf", *TEXT).read_bytes() == again.read_bytes()


def test_cover_art_and_pictures_keep_their_detail(tmp_path):
    files = {"c_png": picture(1700, 2000), "p_png": picture(1200, 500)}
    folder = library(
        tmp_path / "library", rules=RULES + "\n![A map](p.png)", settings="cover: c.png", **files
    )
    file = made("book", folder, tmp_path / "b.pdf", *TEXT)
    with pikepdf.open(file) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        assert {int(each.Width) for each in streams if each.get("/Subtype") == "/Image"} == {1700, 1200}
    assert "A map" in page_texts(file)[2]


def test_a_house_italic_is_used(tmp_path):
    fonts = {
        f"{n}_ttf": original_templates()[f"fonts/RobotoCondensed-{n}.ttf"] for n in ("Bold", "BoldItalic")
    }
    settings = "fonts: {regular: Bold.ttf, italic: BoldItalic.ttf}"
    folder = library(tmp_path / "library", rules=RULES + "\n*Leaning*", settings=settings, **fonts)
    file = made("build", folder, tmp_path / "out", *TEXT) / "text/sfb-gl.pdf"
    assert font_names(file) == {"RobotoCondensed-Bold", "RobotoCondensed-BoldItalic"}


def test_a_clause_is_marked_when_the_value_that_it_quotes_changes(tmp_path):
    change = erratum("weapon: GL, set: modes.standard.hold, from: 0.5, to: 2")
    file = made("book", library(tmp_path / "library", change), tmp_path / "b.pdf", *TEXT)
    assert "held for 2 a turn" in page_texts(file)[2]
    assert [y for _, y in places(file, 2, "E-1")] == pytest.approx([places(file, 2, "(EV1.22)")[0][1]], abs=5)


@pytest.mark.parametrize(
    "text",
    [
        "|a|b|\n|-|-|\n|x|" + "word " * 2200 + "END|",
        "|" + "WWWWWWWWWWWWWWWWWWWWWWW|" * 9 + "\n" + "|-" * 9 + "|\n" + "|1" * 8 + "|END|",
        "## Heading\n\n" * 120 + "END",
        "# " + "title " * 300 + "END",
        "pasted\N{NO-BREAK SPACE}" * 40 + "END",
    ],
    ids=["tall cell", "wide table", "headings", "long heading", "no-break spaces"],
)
def test_odd_text_stays_on_the_paper(text, tmp_path):
    file = (
        made("build", library(tmp_path / "library", rules=text), tmp_path / "out", *TEXT) / "text/sfb-gl.pdf"
    )
    ((x, y),) = places(file, len(page_texts(file)) - 1, "END")
    assert 50 < x < 560 and y > 36


def test_a_house_font_is_slanted_for_emphasis(tmp_path):
    font = original_templates()["fonts/RobotoCondensed-Bold.ttf"]
    rules = RULES + "\nUpright *leaning* upright."
    folder = library(tmp_path / "library", rules=rules, settings="fonts: {regular: f.ttf}", f_ttf=font)
    file = made("build", folder, tmp_path / "out", *TEXT) / "text/sfb-gl.pdf"
    assert font_names(file) == {"RobotoCondensed-Bold"}
    with pikepdf.open(file) as pdf:
        drawn = b"".join(form.read_bytes() for form in pdf.pages[0].Resources.XObject.values())
    assert len(re.findall(rb"^1 0 0\.2\d+ -1 .* Tm$", drawn, re.MULTILINE)) == 1


@pytest.fixture(scope="module")
def web_book(supplement):
    return made("book", supplement, supplement.parent / "supplement.html", "--sheets", "cards,text")


@pytest.fixture
def phone(browser, web_book):
    with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as context:
        page = context.new_page()
        page.goto(web_book.as_uri())
        yield page


def test_the_web_book_reflows_on_a_phone(phone):
    assert phone.evaluate("[visualViewport.scale, document.documentElement.scrollWidth]") == [1, 390]
    paragraph = phone.get_by_text("Any charge is held").first.bounding_box()
    assert paragraph["x"] + paragraph["width"] <= 390
    assert paragraph["height"] > 36  # Two lines that can be read.


def test_a_reference_leads_to_its_clause_and_any_page_leads_back(phone):
    phone.locator("p", has_text="gently").get_by_role("link").click()
    assert "It is armed with" in phone.evaluate("document.querySelector(':target').parentNode.textContent")
    phone.get_by_role("navigation").get_by_role("link", name="Contents").click()
    assert phone.locator(":target h1").text_content() == "Contents"


def test_a_search_finds_a_ship_by_its_full_name(phone):
    assert phone.evaluate("find('Testers Heavy Cruiser (CA)')")


def test_chromium_prints_prose_on_the_pages_that_the_contents_give(browser, book, web_book, tmp_path):
    page = browser.new_page()
    page.goto(web_book.as_uri())
    page.pdf(path=tmp_path / "b.pdf", prefer_css_page_size=True)
    assert len(page_texts(tmp_path / "b.pdf")) == len(page_texts(book))
    assert page_with(tmp_path / "b.pdf", "Any charge") == page_with(book, "Any charge")
