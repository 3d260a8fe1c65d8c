"""Like things stand in like places, and what is small leaves no hole beside it."""

import pytest

from cardgen.documents.model import BOX_PITCH
from cardgen.layout.track_grid import tile_shelves
from tests.documents.test_card_zones import DART, bottom
from tests.layout.test_overleaf import pages_of
from tests.layout.test_spare_room import armed_with, tiles_of
from tests.reading import build, text_of
from tests.support import CRUISER, write_library


def test_tracks_stand_in_stacks_with_equal_gaps_where_that_is_no_taller():
    [shelf] = tile_shelves(tiles_of((10, 5), (8, 2), (5, 2), (4, 3), (12, 2)), 26 * BOX_PITCH + 200)
    corners = [(mark.x / BOX_PITCH, mark.y / BOX_PITCH) for mark in shelf.marks]
    assert corners == [(0, 0), (13, 0), (13, 2), (24, 0), (24, 3)]


def test_two_parts_of_a_track_that_stand_side_by_side_are_level():
    """A starbase's crew, boarding parties, deck crews, probes, T-bombs and three parts of its shuttles."""
    tiles = tiles_of((20, 13), (10, 6), (10, 4), (5, 2), (6, 5), (11, 6), (11, 6), (11, 5))
    [shelf] = tile_shelves(tiles, 24 * BOX_PITCH)
    first, second = shelf.marks[5:7]
    assert first.x < second.x and first.y == second.y


@pytest.mark.parametrize("mounts", [("2 PHOT FA",), ("4 PHOT FA", "2 DRN-G", "1 ADD")])
def test_large_print_divides_a_warship_between_the_ship_and_its_panels(tmp_path, mounts):
    first, second = pages_of(tmp_path, armed_with(*mounts), theme="large")
    assert "ship diagram" in first
    assert {"record tracks", "PHOT table", "arc diagram"} <= set(second)


@pytest.mark.parametrize(("fighters", "runs_across"), [(2, False), (8, True)])
def test_a_few_fighters_leave_the_ship_its_height(tmp_path, fighters, runs_across):
    ship = CRUISER.replace("shuttle: 4", "shuttle: 8") + f"carries: [{fighters} dart]\n"
    [page] = pages_of(tmp_path, ship, DART)
    assert (page["dart records"].y > bottom(page["damage tracks"])) == runs_across


def test_a_rack_with_a_choice_of_load_comes_before_one_without(tmp_path):
    [page] = pages_of(tmp_path, armed_with("1 ADD", "2 DRN-A"))
    assert page["DRN-A table"].y < page["ADD table"].y


def test_an_uncharted_phaser_has_a_table_to_fill_in_beside_a_lone_table(tmp_path):
    weapon = "{weapon: ZAP, name: Zapper, game: sfb, chart: none, destroyed_on: phaser}"
    [page] = pages_of(tmp_path, CRUISER.replace("4 PH-1 FA", "4 ZAP FA"), weapon)
    assert page["ZAP blank table"].y == page["PH-3 table"].y


def test_a_card_says_once_what_hits_a_system(tmp_path):
    ship = CRUISER.replace("shuttle: 4", "shuttle: 4\n  security: 1")
    build(write_library(tmp_path / "library", ship), tmp_path, "--sheets", "cards")
    text = text_of(tmp_path / "ships/test-ca.pdf")
    assert "Damage chart" in text
    assert text.count("is lost to FLAG") == 1
