"""What is assembled from parts must print as WeasyPrint prints it whole."""

import io

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.model import Fragment, fragment
from cardgen.layout.page import Block, Page, Placed, PlacedPanel
from cardgen.output.pdf.batch_renderer import BatchRenderer
from cardgen.output.pdf.renderer import ASSEMBLIES, PdfRenderer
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


def letters(printer, fragment, whole):
    """Each printed letter, with the corner of its outline, in reading order."""
    renderer = PdfRenderer(printer.renderer.style)
    if whole:
        renderer.render = lambda fragment: BatchRenderer(renderer.style).set([fragment])[0]
    panel = PlacedPanel("sample", Block(800, 400, (Placed(fragment),)), 0, 0)
    text = pypdfium2.PdfDocument(io.BytesIO(pdf_of([Page(800, 400, (panel,))], renderer, "")))[
        0
    ].get_textpage()
    found = ((text.get_text_range(n, 1), *text.get_charbox(n)[:2]) for n in range(text.count_chars()))
    return [each for each in found if each[0].strip()], renderer.render(fragment)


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


def test_each_table_of_a_card_prints_as_it_does_whole(printer):
    (page,) = printer.pages(next(iter(printer.entries)))
    placed = {each.fragment for panel in page.panels for each in panel.block.fragments}
    tables = [each for each in placed if ASSEMBLIES.get(each.template, lambda _: None)(each)]
    assert {"weapons/chart", "cards/movement_line"} <= {each.template for each in tables}
    for table in tables:
        assert_prints_as_it_does_whole(printer, table)
