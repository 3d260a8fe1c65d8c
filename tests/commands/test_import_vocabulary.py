"""What the import makes of craft, arcs, racks and the rest of a ship's data."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from tests.commands.test_import import CELLS, MOUNTS, grid, imported, row, tabbed
from tests.reading import files_in
from tests.support import write_library

HET = "HET +2 Turns & Nimble"


def one_ship(folder, mounts=MOUNTS, more=None, **changes):
    lines = grid(row(mounts, **changes))
    lines[1] += more or {}
    lines[2] += (more or {}).values()
    result, library = imported(folder, tabbed(lines))
    return library.designs["v-ct"].ship, library, result


def test_each_type_of_fighter_is_a_craft_with_a_box_in_the_bay(tmp_path):
    bays = {"Fighter_Bay_1": "4", "Fighter_Type_1": "V-Gnat.I", "Fighter_Bay_2": "3"}
    ship, library, result = one_ship(tmp_path, Fighter_Type_2="V-Gnat.II", **bays)
    assert {each.craft: each.count for each in ship.carries} == {"v_gnat_i": 4, "v_gnat_ii": 3, "admin": 1}
    assert ship.systems["shuttle"] == 2 + 4 + 3
    gnat = library.games["sfb"].craft["v_gnat_i"]
    assert (gnat.title, gnat.speed, gnat.weapons) == ("Gnat I", None, ())
    assert gnat.is_provisional("damage")
    assert "stand-in figures, to fill in under craft/: V-Gnat.I, V-Gnat.II" in result.summary()
    assert open_library(str(tmp_path / "out")).problems == ()


def test_a_fighter_that_the_library_defines_is_not_given_stand_ins(tmp_path):
    folder = write_library(tmp_path / "out", files={"mine.yaml": "{craft: v_gnat, game: sfb, damage: 11}"})
    _, library, result = one_ship(tmp_path, Fighter_Bay_1="2", Fighter_Type_1="V-Gnat")
    assert library.games["sfb"].craft["v_gnat"].damage == 11
    assert not any(name.startswith("craft/") for name in files_in(folder))
    assert "stand-in" not in result.summary()


@settings(max_examples=20)
@given(names=st.tuples(CELLS | st.just("Admin"), CELLS))
def test_any_name_of_a_fighter_passes_check_and_no_fighter_is_lost(tmp_path_factory, names):
    bays = {
        "Fighter_Bay_1": "4",
        "Fighter_Type_1": names[0],
        "Fighter_Bay_2": "3",
        "Fighter_Type_2": names[1],
    }
    bays = {column: "".join(filter(str.isprintable, cell)).replace('"', "") for column, cell in bays.items()}
    ship, _, _ = one_ship(tmp_path_factory.mktemp("fighters"), **bays)
    assert ship.fighters + sum(each.count for each in ship.carries if each.craft != "admin") == 7


@pytest.mark.parametrize(
    ("cells", "mounts", "nimble", "het_boxes"),
    [
        ({HET: ""}, MOUNTS, False, 0),
        ({HET: "1"}, MOUNTS, False, None),
        ({HET: "2"}, MOUNTS, True, None),
        ({HET: "3"}, MOUNTS, True, 3),
        ({HET: "2", "Xtech": "x1"}, MOUNTS, False, 2),
        ({HET: "2"}, ["1 PhX FA"], False, 2),
        ({}, MOUNTS, False, None),
    ],
)
def test_a_second_het_bonus_means_nimble_except_on_an_x_ship(tmp_path, cells, mounts, nimble, het_boxes):
    ship, _, _ = one_ship(tmp_path, mounts, cells)
    assert (ship.nimble, ship.is_provisional("nimble"), ship.het_boxes) == (nimble, nimble, het_boxes)


@pytest.mark.parametrize(("listed", "control"), [("0", None), ("3", "half"), ("12", "double"), ("9", 9)])
def test_the_ships_data_reach_its_header(tmp_path, listed, control):
    more = {"Drone Control": listed, "Explosion Strength": "13", "Deck Crews": "5", "Stealth (+ECM)": "2"}
    ship, _, _ = one_ship(tmp_path, more=more, Cloak="12/2")
    assert (ship.seeking_control, ship.explosion, ship.deck_crews) == (control, 13, 5)
    assert (ship.data, ship.cloak_cost.cost, ship.cloak_cost.warp_off) == ({"Stealth": "+2 ECM"}, 12, 2)


def test_mech_links_are_among_the_tractors(tmp_path):
    ship, _, _ = one_ship(tmp_path, more={"Mech Tractors": "6"}, Tractors="7")
    assert (ship.systems["mech_link"], ship.systems["tractor"]) == (6, 1)


def test_a_fast_patrol_ship_is_a_gunboat(tmp_path):
    assert one_ship(tmp_path, Hull_Type="FTR", Class_Type="PF", Size_Class="5")[0].unit == "gunboat"


def test_an_inferred_code_is_provisional_and_the_user_is_told(tmp_path):
    ship, _, result = one_ship(tmp_path, ["1 PLaS RLP", "1 Ph1 KFX", "2 PLaI RA", "1 ESG ALL", "1 DroG 2"])
    assert [(m.weapon, m.arc, ship.is_provisional("weapons", n)) for n, m in enumerate(ship.weapons)] == [
        *[("PL-S", "LPR", True), ("PH-1", "KFX", False), ("PL-F", "RA", True)],
        *[("ESG", None, False), ("DRN-G", None, False)],
    ]
    assert "PLaI as PL-F, RLP as LPR" in result.summary()
    assert "PLaI as PL-F, RLP as LPR" in ship.notes[-1]


def test_a_freighter_looks_like_one(tmp_path):
    assert one_ship(tmp_path, Hull_Type="F")[0].layout.hull == "freighter"


@pytest.mark.parametrize(("race", "hull"), [("Klingon", "boom"), ("ROMULAN", "raptor"), ("Vorn", "wedge")])
def test_a_race_gets_the_hull_style_that_players_expect(tmp_path, race, hull):
    one_ship(tmp_path, Race=race)
    (empire,) = tmp_path.rglob("empire.yaml")
    assert f"hull: {hull}\n" in empire.read_text()
