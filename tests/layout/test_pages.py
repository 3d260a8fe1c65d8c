"""Any ship's card keeps to the margins and the least sizes, as read from the PDF itself."""

from itertools import combinations

import pypdfium2
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.documents.model import Drawing, Mark, Tiles, fragment
from cardgen.layout.track_grid import tile_shelves
from tests.documents.test_cards import COLOURS
from tests.reading import boxes_by_colour, build, text_of
from tests.support import CRUISER, write_library

MARGIN = 6 / 25.4 * 72
SHARES = {"forward_hull": 14, "aft_hull": 12, "cargo": 10, "left_warp": 14, "right_warp": 14, "impulse": 5}
SHARES |= {"battery": 5, "lab": 6, "transporter": 4, "shuttle": 3, "bridge": 3}
NAMES = ["W" * 60, "Βαρύ Καταδρομικό " * 3 + "Ωμέγα Δύο", "Тяжёлый Крейсер Шторм " * 2 + "Жемчужина Щ-1234"]


def ship_of(boxes, name, game, base):
    systems = {
        key: max(1, boxes * share // 100) for key, share in SHARES.items() if not (base and "warp" in key)
    }
    guns = [
        f"{max(1, boxes // 60)} {mount}"
        for mount in ("PHOT FA", "PH-1 LS", "PH-1 RS", "PH-3 360")[: 1 + boxes // 20]
    ]
    common = {"ship": "s", "name": name, "empire": name, "game": game, "systems": systems, "weapons": guns}
    common |= {"shields": [min(5 + boxes // 4, 80)] * 4} | ({"base": True} if base else {})
    if game == "fc":
        return common | {"points": 99, "move_cost": 1, "turn_mode": "D", "frame": 4, "damage_control": 2}
    return yaml.safe_load(CRUISER) | common | {"crew": boxes // 3, "move_cost": 0 if base else "3/2"}


def extents(item):
    """A page object's scale and corners on the page, through the forms that hold it."""
    matrix, holder = pypdfium2.PdfMatrix(), item.container
    while holder:
        matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
    return abs(matrix.a * item.get_matrix().a), matrix.on_rect(*item.get_bounds())


@settings(max_examples=12)
@given(
    boxes=st.sampled_from([750, 330, 10]) | st.integers(10, 750),
    name=st.sampled_from(NAMES),
    kind=st.sampled_from([("sfb", False), ("sfb", True), ("fc", False)]),
    paper=st.sampled_from(["letter", "a4"]),
    theme=st.sampled_from(["colour", "large"]),
)
def test_any_ship_prints_whole_and_legibly(tmp_path_factory, boxes, name, kind, paper, theme):
    folder, ship = tmp_path_factory.mktemp("ship"), ship_of(boxes, name, *kind)
    library = write_library(folder / "library", yaml.safe_dump(ship, allow_unicode=True))
    build(library, folder / "out", "--sheets", "cards", "--paper", paper, "--theme", theme)
    pdf = folder / "out/ships/s.pdf"
    assert name in text_of(pdf)
    drawn = boxes_by_colour(pdf)
    assert drawn[COLOURS["hull"]] == sum(
        ship["systems"][key] for key in ("forward_hull", "aft_hull", "cargo")
    )
    assert drawn[COLOURS["weapon"]] == sum(int(mount.split()[0]) for mount in ship["weapons"])
    for page in pypdfium2.PdfDocument(pdf):
        width, height = page.get_size()
        for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
            scale, (left, bottom, right, top) = extents(text)
            assert text.get_font_size() * scale >= 5.5 - 0.03
            assert min(left, bottom, width - right, height - top) >= MARGIN - 0.5


@given(
    st.lists(st.tuples(st.integers(1, 14), st.integers(2, 9)), min_size=1, max_size=14), st.integers(17, 41)
)
def test_tracks_never_overlap_or_leave_their_panel(sizes, columns):
    shown = fragment("marks/text")
    drawings = tuple(Drawing(w * 11, h * 11, (Mark(shown, 0, 0, w * 11, h * 11),)) for w, h in sizes)
    shelves = tile_shelves(Tiles(drawings), columns * 11)
    assert sum(len(shelf.marks) for shelf in shelves) == len(sizes)
    for shelf in shelves:
        assert all(
            m.x + m.width <= shelf.width + 1e-6 and m.y + m.height <= shelf.height for m in shelf.marks
        )
        assert shelf.width == pytest.approx(columns * 11)
        for a, b in combinations(shelf.marks, 2):
            assert (
                a.x + a.width < b.x or b.x + b.width < a.x or a.y + a.height <= b.y or b.y + b.height <= a.y
            )
