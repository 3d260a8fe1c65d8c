import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Fragment, fragment
from cardgen.layout.renderer import RenderError
from cardgen.output.pdf.batch_renderer import BatchRenderer
from tests.support import CRUISER, opened

FRAME = """<div style="width:30pt; height:20pt; padding:4pt">
<div id="{{ slots }}a" style="height:5pt"></div></div>"""


@pytest.fixture(scope="module")
def batch_renderer(tmp_path_factory):
    library = opened(tmp_path_factory.mktemp("library"), CRUISER, files={"templates/cards/note.html": FRAME})
    return BatchRenderer(SheetPrinter(library, Options()).renderer.style)


words = st.builds(
    lambda text, role: fragment("marks/text", text=text, role=role),
    st.text("AVWTo1½†Ωж –", max_size=12),
    st.sampled_from(["label", "stamp", "ship-name", "in-box long"]),
)


@settings(max_examples=25)
@given(st.lists(words, min_size=2, max_size=5))
def test_ink_does_not_depend_on_the_batch(batch_renderer, fragments):
    assert batch_renderer.set(fragments) == [batch_renderer.set([each])[0] for each in fragments]


def test_a_fragment_and_its_slots_are_measured_in_points(batch_renderer):
    (rendered,) = batch_renderer.set([fragment("cards/note")])
    assert (rendered.width, rendered.height, rendered.slots) == (38, 28, {"a": (4, 4, 30, 5)})


def test_overflow_shows_in_the_width(batch_renderer):
    narrow, wide = (table_panels("T", ["x"] * n, [["1–6"] * n], 2)[0].content.whole for n in (2, 30))
    renderings = batch_renderer.set([Fragment(each.template, each.data, 100) for each in (narrow, wide)])
    assert renderings[0].width == 100 and renderings[1].width > 300


def test_a_warning_is_an_error_that_names_its_fragment(batch_renderer):
    good, bad = (
        fragment("marks/text", text="x", role="label"),
        fragment("cards/kicker", text="x", colour="no-colour"),
    )
    with pytest.raises(RenderError, match="no-colour") as raised:
        batch_renderer.set([good, bad, good])
    assert raised.value.fragment == bad


def test_each_fragment_of_a_batch_has_its_own_width(batch_renderer):
    widths = [100, 100.0, 100.5, 1005]
    titles = [Fragment("cards/title", {"title": "Notes"}, width) for width in widths]
    assert [rendered.width for rendered in batch_renderer.set(titles)] == widths
