import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.render.runs import runs_of
from cardgen.render.typesetter import Typesetter
from cardgen.sheets.model import piece
from tests.support import CRUISER, opened


@given(st.lists(st.text("019afx·½†/", min_size=1, max_size=7), min_size=1, max_size=5).map(" ".join))
def test_the_runs_spell_the_figure(text):
    runs = runs_of(piece("marks/text", text=text, role="stamp"))
    assert "".join(run.data["text"] for run in runs) in (text, "")


@pytest.mark.parametrize(("text", "role"), [("Rev. 3 · 2027-03-01 · 7c41e9", "stamp"), ("152/138†", "fact")])
def test_a_figure_set_in_runs_measures_as_it_does_whole(tmp_path, text, role):
    press, figure = (
        Printer(opened(tmp_path, CRUISER), Options()).press,
        piece("marks/text", text=text, role=role),
    )
    (whole,), in_runs = Typesetter(press.style).set([figure]), press.ink(figure)
    assert len(runs_of(figure)) > 5
    assert (in_runs.width, in_runs.height) == pytest.approx((whole.width, whole.height), abs=0.3)
    assert in_runs.glyphs == whole.glyphs
