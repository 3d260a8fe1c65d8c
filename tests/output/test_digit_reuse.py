import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.model import fragment
from cardgen.output.pdf.batch_renderer import BatchRenderer
from cardgen.output.pdf.digit_reuse import runs_of
from tests.support import CRUISER, opened


@given(st.lists(st.text("019afx·½†/", min_size=1, max_size=7), min_size=1, max_size=5).map(" ".join))
def test_the_runs_spell_the_figure(text):
    runs = runs_of(fragment("marks/text", text=text, role="stamp"))
    assert "".join(run.data["text"] for run in runs) in (text, "")


@pytest.mark.parametrize(("text", "role"), [("Rev. 3 · 2027-03-01 · 7c41e9", "stamp"), ("152/138†", "fact")])
def test_a_figure_set_in_runs_measures_as_it_does_whole(tmp_path, text, role):
    renderer, figure = (
        SheetPrinter(opened(tmp_path, CRUISER), Options()).renderer,
        fragment("marks/text", text=text, role=role),
    )
    (whole,), in_runs = BatchRenderer(renderer.style).set([figure]), renderer.render(figure)
    assert len(runs_of(figure)) > 5
    assert (in_runs.width, in_runs.height) == pytest.approx((whole.width, whole.height), abs=0.3)
    assert in_runs.glyphs == whole.glyphs
