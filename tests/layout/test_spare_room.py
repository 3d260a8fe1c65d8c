"""Room to spare goes to boxes and type, and large print keeps a warship to two pages."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cardgen.documents.model import BOX_PITCH, Drawing, Mark, Tiles, fragment
from cardgen.layout.track_grid import filling_scale, tile_shelves, tiles_height
from tests.documents.test_card_zones import DART, bottom
from tests.layout.test_overleaf import pages_of
from tests.support import CRUISER


def tiles_of(*sizes):
    points = [(width * BOX_PITCH, height * BOX_PITCH) for width, height in sizes]
    return Tiles(tuple(Drawing(*size, (Mark(fragment("marks/text"), 0, 0, *size),)) for size in points))


def armed_with(*mounts):
    return CRUISER.replace("weapons:", "weapons:" + "".join(f"\n  - {mount}" for mount in mounts))


def test_short_tracks_share_the_room_under_a_long_one():
    [shelf] = tile_shelves(tiles_of((10, 5), (10, 3), (4, 2), (5, 2)), 21 * BOX_PITCH)
    corners = [(mark.x / BOX_PITCH, mark.y / BOX_PITCH) for mark in shelf.marks]
    assert corners == [(0, 0), (11, 0), (11, 3), (16, 3)]


@pytest.mark.parametrize(
    ("width", "room", "scale"), [(12, 9, 1.2), (20, 0.2, 1.1), (20, 9, 1.25), (20, 0, 1)]
)
def test_a_track_grows_to_its_width_its_height_or_the_limit(width, room, scale):
    rooms = (room * BOX_PITCH,) * 2
    assert filling_scale(tiles_of((10, 2)), width * BOX_PITCH, rooms, 1.25) == pytest.approx(scale)


@given(
    st.lists(st.tuples(st.integers(1, 14), st.integers(2, 9)), min_size=1, max_size=10),
    st.floats(160, 460),
    st.floats(0, 100),
)
@example(
    [(10, 9), (11, 7), (11, 3), (14, 2), (6, 2), (14, 9)], 374, 20
)  # One more column packs these taller.
def test_enlarged_tracks_stay_in_their_room(sizes, width, room):
    tiles = tiles_of(*sizes)
    scale = filling_scale(tiles, width, (room, room), 1.25)
    shelves = tile_shelves(tiles, width / scale)
    assert sum(shelf.height for shelf in shelves) * scale <= tiles_height(tiles, width) + room + 0.01
    assert max(mark.x + mark.width for shelf in shelves for mark in shelf.marks) * scale <= width + 0.02


@pytest.mark.parametrize("theme", ["colour", "large"])
def test_a_racks_records_stand_beside_its_table(tmp_path, theme):
    page = pages_of(tmp_path, armed_with("2 DRN-B", "2 PHOT FA"), theme=theme)[-1]
    assert page["DRN-B records"].y == page["DRN-B table"].y


def test_a_warship_in_large_print_has_its_weapons_on_the_second_of_two_pages(tmp_path):
    ship = armed_with("4 PHOT FA", "2 DRN-G", "1 ADD", "2 PH-2 FA")
    first, second = pages_of(tmp_path, ship, theme="large")
    assert {"ship diagram", "damage tracks", "movement strip"} < set(first)
    tables = [second[f"{label} table"] for label in ("PHOT", "DRN-G", "ADD", "PH-1", "PH-2", "PH-3")]
    assert min(table.scale for table in tables) >= 1.2
    assert 0 <= first["movement strip"].y - bottom(first["movement records"]) < BOX_PITCH


def test_a_crowded_second_page_has_two_halves(tmp_path):
    heavy = (f"2 {label} FA" for label in ("PHOT", "DISR", "FUS", "HB", "PL-S", "PH-2", "PH-4"))
    ship = armed_with(*heavy, "2 ADD", "4 DRN-B").replace("shuttle: 4", "shuttle: 24")
    _, second = pages_of(tmp_path, ship + "carries: [24 dart]\n", DART)
    header = second.pop("header")
    tables = [panel for name, panel in second.items() if name.endswith("table")]
    assert max(table.rectangle[2] for table in tables) < 0.6 * header.block.width
