import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.render.ink import RenderError
from cardgen.render.typesetter import Typesetter
from cardgen.sheets.common import table_panels
from cardgen.sheets.model import Piece, piece
from tests.support import CRUISER, opened

FRAME = """<div style="width:30pt; height:20pt; padding:4pt">
<div id="{{ slots }}a" style="height:5pt"></div></div>"""


@pytest.fixture(scope="module")
def typesetter(tmp_path_factory):
    library = opened(tmp_path_factory.mktemp("library"), CRUISER, files={"templates/cards/note.html": FRAME})
    return Typesetter(Printer(library, Options()).press.style)


words = st.builds(
    lambda text, role: piece("marks/text", text=text, role=role),
    st.text("AVWTo1½†Ωж –", max_size=12),
    st.sampled_from(["label", "stamp", "ship-name", "in-box long"]),
)


@settings(max_examples=25)
@given(st.lists(words, min_size=2, max_size=5))
def test_ink_does_not_depend_on_the_batch(typesetter, pieces):
    assert typesetter.set(pieces) == [typesetter.set([each])[0] for each in pieces]


def test_a_piece_and_its_slots_are_measured_in_points(typesetter):
    (ink,) = typesetter.set([piece("cards/note")])
    assert (ink.width, ink.height, ink.slots) == (38, 28, {"a": (4, 4, 30, 5)})


def test_overflow_shows_in_the_width(typesetter):
    narrow, wide = (table_panels("T", ["x"] * n, [["1–6"] * n], 2)[0].content.whole for n in (2, 30))
    inks = typesetter.set([Piece(each.template, each.data, 100) for each in (narrow, wide)])
    assert inks[0].width == 100 and inks[1].width > 300


def test_a_warning_is_an_error_that_names_its_piece(typesetter):
    good, bad = (
        piece("marks/text", text="x", role="label"),
        piece("cards/kicker", text="x", colour="no-colour"),
    )
    with pytest.raises(RenderError, match="no-colour") as raised:
        typesetter.set([good, bad, good])
    assert raised.value.piece == bad
