"""What is assembled from parts must print as WeasyPrint prints it whole."""

from functools import cache, partial

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.diagram.model import Cell
from cardgen.documents.cards.box_fragments import boxes_fragment
from cardgen.documents.model import Boxes, Fragment, fragment
from cardgen.documents.weapons.table import Chart, Line, Note, Table
from cardgen.fonts import font_from
from cardgen.layout.page import Block, Page, Placed, PlacedPanel
from cardgen.layout.tables import chart_fragment, unbroken_width
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.output.pdf.stacked_lines import PLAIN_ROLES, stacks_of, unstacked
from cardgen.output.pdf.text_reuse import line_assembly
from cardgen.output.pdf.writer import pdf_of
from tests.support import CRUISER, opened

NOTE = "The bridge boxes stand for all control spaces, and an admin shuttle† moves at speed 6."
ROSTER_LINE = {
    "type": "CVA+",
    "name": "Heavy Carrier",
    "weapons": ", ".join(f"{count}\xa0DISR" for count in range(1, 11)),
    "year": "Y172",
    "points": "152/138†",
}


@pytest.fixture(scope="module", params=["colour", "low-ink"])
def printer(request, tmp_path_factory):
    return SheetPrinter(opened(tmp_path_factory.mktemp("library"), CRUISER), Options(theme=request.param))


def printed(printer, fragment, whole):
    renderer = PdfRenderer(printer.renderer.style)
    if whole:
        renderer.render = cache(lambda fragment: printer.renderer.batch_renderer.set([fragment])[0])
    panel = PlacedPanel("sample", Block(800, 200, (Placed(fragment),)), 5, 5)
    return pdf_of([Page(800, 200, (panel,))], renderer, ""), renderer.render(fragment)


def letters(printer, fragment, whole):
    """Each printed letter, with the corner of its outline, in reading order."""
    pdf, rendered = printed(printer, fragment, whole)
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    found = ((text.get_text_range(n, 1), *text.get_charbox(n)[:2]) for n in range(text.count_chars()))
    return [each for each in found if each[0].strip()], rendered


def assert_prints_as_it_does_whole(printer, fragment):
    (expected, whole), (found, assembled) = (letters(printer, fragment, each) for each in (True, False))
    assert assembled.operators != whole.operators
    assert (assembled.width, assembled.height) == pytest.approx((whole.width, whole.height), abs=0.6)
    assert [letter for letter, _, _ in found] == [letter for letter, _, _ in expected]
    assert [x for _, x, _ in found] == pytest.approx([x for _, x, _ in expected], abs=0.7)
    assert [y for _, _, y in found] == pytest.approx([y for _, _, y in expected], abs=0.35)


@given(st.lists(st.text("019afx·½†/", min_size=1, max_size=7), min_size=1, max_size=5).map(" ".join))
def test_the_runs_spell_the_line(text):
    for role in ("stamp", "fact"):
        runs = line_assembly(fragment("marks/text", text=text, role=role)).parts
        assert "".join(run.data["text"] for run in runs) == text


@pytest.mark.parametrize(
    "sample",
    [
        fragment("marks/text", text="E-3 · 2027-03-01 · 7c41e9", role="stamp"),
        fragment("marks/text", text="152/138†", role="fact"),
        Fragment("cards/note", {"text": NOTE}, 122.0),
        Fragment(
            "book/contents_line", {"code": "D5HV", "title": "War Cruiser with a long, long name to wrap"}, 182
        ),
        Fragment("book/roster_line", ROSTER_LINE, 500),
        Fragment("book/roster_line", ROSTER_LINE | {"weapons": "4\xa0PH-1", "year": "", "name": "Tug"}, 385),
    ],
)
def test_a_line_or_note_prints_as_it_does_whole(printer, sample):
    assert_prints_as_it_does_whole(printer, sample)


@settings(max_examples=40)
@given(
    st.lists(st.text("AVTYoy17.-<&'½–é ", min_size=1, max_size=12), min_size=1, max_size=4, unique=True),
    st.sampled_from([*sorted(PLAIN_ROLES), "form-name part", "label arc", "note run"]),
)
def test_stacked_lines_print_as_each_does_alone(printer, texts, role):
    renderer = printer.renderer
    fonts = {weight: font_from(content) for weight, content in renderer.style.fonts.items()}
    fragments = [fragment("marks/text", text=text, role=role) for text in ("To AVA", *texts)]
    ((stack, lines),) = stacks_of(fragments).items()
    rendered, *alone = renderer.batch_renderer.set([stack, *lines])
    for found, expected in zip(unstacked(rendered, fonts), alone, strict=True):
        assert found[:2] == pytest.approx(expected[:2], abs=0.15)
        assert found[2:] == expected[2:]


def test_more_lines_than_a_page_holds_are_all_rendered(printer):
    names = [fragment("marks/text", text=f"N{number}", role="ship-name") for number in range(700)]
    renderer = PdfRenderer(printer.renderer.style)
    renderer.prepare(names)
    assert len({renderer.render(name).operators for name in names}) == 700


def picture(printer, fragment, whole):
    return pypdfium2.PdfDocument(printed(printer, fragment, whole)[0])[0].render(scale=4).to_pil()


def assert_has_the_same_lines_and_tints(printer, fragment):
    """Blurring forgives a letter that is a hair to one side, and not a line or a tint that is missing."""
    pictures = (picture(printer, fragment, whole).filter(ImageFilter.BoxBlur(3)) for whole in (True, False))
    assert ImageChops.difference(*pictures).convert("L").getextrema()[1] < 60


HEAD = ("0", "1–2", "3–15", "16–100")
HITS = Line("Hit", ("1–6", "1–5", "1–3", "–"), "hit", rule="E1.2")
DAMAGE = Line("Damage†", ("12", "8", "4", "0"), "damage")
PLAIN = Table("Range", HEAD, (HITS, DAMAGE, Line("Average", ("12.0", "6.7", "2.0", "0.0"), "average")))
TABLES = {
    "plain": (PLAIN,),
    "modes": (Table("", HEAD, (HITS._replace(group="Standard"), DAMAGE, HITS._replace(group="Overload"))),),
    "abreast": (PLAIN._replace(abreast=(("Near", 1), ("Far", 3))),),
    "two": (PLAIN, PLAIN.columns(slice(2))),
}


@pytest.mark.parametrize("width", [122.0, 171.5, 518.0])
@pytest.mark.parametrize("tables", TABLES)
def test_a_table_of_any_width_prints_as_it_does_whole(printer, tables, width):
    notes = (Note("Overload", "It hits hard."),)
    chart = Chart("Lance", ("repair 4",), TABLES[tables], notes, widest=8, roomy=tables == "two")
    table = chart_fragment(chart, max(width, unbroken_width(chart, printer.renderer)), printer.renderer)
    assert_prints_as_it_does_whole(printer, table)
    assert_has_the_same_lines_and_tints(printer, table)


@pytest.mark.parametrize(
    "sample",
    [
        Fragment("cards/title", {"title": "Notes"}, 122.0),
        Fragment("cards/craft_title", {"title": "8 Dart fighters†", "remark": "speed 12 · DFR 3"}, 320.0),
        fragment("reference/own_damage_cell", label="LAB", family="hull", once=False, size=(21, 8, 6.5)),
        fragment("reference/own_damage_cell", label="BRIDGE", family="control", once=True, size=(60, 8, 6.5)),
    ],
)
def test_a_title_or_a_cell_of_any_width_prints_as_it_does_whole(printer, sample):
    assert_prints_as_it_does_whole(printer, sample)
    assert_has_the_same_lines_and_tints(printer, sample)


def test_a_title_that_must_wrap_is_rendered_whole(printer):
    title = partial(
        Fragment, "cards/craft_title", {"title": "8 Dart fighters", "remark": "speed 12 · DFR 3 · " * 3}
    )
    assert printer.renderer.render(title(122.0)).height > printer.renderer.render(title(518.0)).height


@settings(max_examples=8)
@given(st.sets(st.tuples(st.integers(0, 5), st.integers(0, 3)), min_size=2))
def test_boxes_that_are_drawn_by_rows_look_as_they_do_whole(printer, corners):
    cells = tuple(Cell(x, y, shade=x // 4) for x, y in sorted(corners, key=lambda corner: corner[::-1]))
    group = Boxes("", "", cells, ("shield", "paper"))
    assert_has_the_same_lines_and_tints(printer, boxes_fragment([(group, 0, 0)], (6, 4)))


def test_each_table_of_a_card_prints_as_it_does_whole(printer):
    (page,) = printer.pages(next(iter(printer.entries)))
    placed = {each.fragment for panel in page.panels for each in panel.block.fragments}
    templates = {"weapons/chart", "cards/movement_line", "cards/firepower"}
    tables = [each for each in placed if each.template in templates]
    assert templates == {each.template for each in tables}
    for table in tables:
        assert_prints_as_it_does_whole(printer, table)
