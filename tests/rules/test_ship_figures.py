from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.ship import Ship
from cardgen.rules import ship_figures as figures
from cardgen.rules.figure import Figure
from cardgen.rules.movement import baselines, manoeuvre_costs, speed_costs, turn_mode_table
from tests.support import library_of

SYSTEMS = {"left_warp": 15, "right_warp": 15, "impulse": 4, "apr": 2, "battery": 3}
STORES = {"probe": 2, "shuttle": 6, "transporter": 1}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return library_of(tmp_path_factory.mktemp("games"), "empire: Nobody").games


def ship(**changes):
    usual = {"ship": "a", "name": "A", "game": "sfb", "size_class": 3, "move_cost": "1", "turn_mode": "D"}
    return Ship.model_validate(usual | {"shields": [9] * 4, "systems": SYSTEMS | STORES} | changes)


def test_batteries_are_no_part_of_total_power(games):
    rules, kinds = games["sfb"], (None, "warp", "impulse", "reactor")
    assert [figures.power(ship(), rules, kind).value for kind in kinds] == [36, 30, 4, 2]
    assert figures.reserve_power(ship(), rules).value == 3
    assert figures.power(ship(provisional=["systems.apr"]), rules).provisional
    assert not figures.power(ship(provisional=["systems.apr"]), rules, "warp").provisional


@pytest.mark.parametrize(("size_class", "total"), [(1, 11), (2, 6.5), (3, 4), (4, 2.5), (5, 2)])
def test_housekeeping_is_life_support_full_shields_and_fire_control(games, size_class, total):
    armed = ship(size_class=size_class, weapons=["1 PH-1 FA"])
    assert figures.housekeeping(armed, games["sfb"]) == (total, False)
    assert figures.housekeeping(ship(size_class=size_class), games["sfb"]).value == total - 1


def test_federation_commander_has_no_running_costs(games):
    assert figures.life_support(ship(game="fc"), games["fc"]) is None
    assert figures.shield_cost(ship(game="fc"), games["fc"]) is None


def test_stores_follow_the_boxes_unless_stated(games):
    rules = games["sfb"]
    assert figures.track_boxes(ship(), rules, "probes") == (10, False)
    assert figures.track_boxes(ship(probes=3), rules, "probes") == (3, False)
    assert figures.track_boxes(ship(fighters=4), rules, "shuttles") == (2, False)
    assert figures.track_boxes(ship(fighters=4, shuttles=5), rules, "shuttles") == (5, False)
    assert figures.track_boxes(ship(), rules, "t_bombs") == (4, False)
    assert figures.track_boxes(ship(size_class=1), rules, "t_bombs") == (12, True)
    assert figures.track_boxes(ship(size_class=2, t_bombs=0), rules, "t_bombs") == (0, False)
    assert figures.track_boxes(ship(systems=SYSTEMS), rules, "t_bombs") == (0, False)


def test_the_movement_strip(games):
    strip = speed_costs(Fraction(2, 3), games["sfb"])
    assert [cell.speed for cell in strip] == list(range(1, 31))
    assert strip[4] == (5, Fraction(10, 3), 4)
    assert strip[5] == (6, 4, 4)
    assert speed_costs(None, games["sfb"]) == ()


@given(cost=st.fractions(Fraction(1, 12), 3, max_denominator=12))
def test_rounded_energy_is_the_least_whole_number_that_pays(games, cost):
    for cell in speed_costs(cost, games["sfb"]):
        assert cell.rounded - 1 < cell.speed * cost <= cell.rounded


def test_the_turn_mode_table(games):
    table = [(str(row.speeds), row.hexes) for row in turn_mode_table(ship(turn_mode="AA"), games["sfb"])]
    assert table == [("2–8", 1), ("9–16", 2), ("17–24", 3), ("25+", 4)]
    assert turn_mode_table(ship(turn_mode="G"), games["sfb"]) == ()


def test_baselines_prefer_the_ships_own_turn_modes(games):
    def table(**changes):
        rows = baselines(ship(game="fc", move_cost="3/4", **changes), games["fc"])
        return [(row.speed, row.turn_mode and row.turn_mode.value, row.cost.value) for row in rows]

    assert table(turn_mode="B") == [(8, 2, 6), (16, 3, 12), (24, 4, 18)]
    assert table(turn_mode="B", turn_modes=[1, 2, 3]) == [(8, 1, 6), (16, 2, 12), (24, 3, 18)]
    assert table(turn_mode="C")[0] == (8, None, 6)


def test_scaled_manoeuvre_costs_are_provisional_away_from_move_cost_one(games):
    assert manoeuvre_costs(ship(game="fc"), games["fc"])["het"] == Figure(5, False)
    costs = manoeuvre_costs(ship(game="fc", move_cost="1/4"), games["fc"], fleet_scale=True)
    assert costs["het"] == (Fraction(5, 4), True)
    assert costs["evasive"] == (Fraction(3, 2), True)
    assert costs["acceleration"] == (Fraction(1, 4), False)
    assert costs["tactical"] == (Fraction(1, 2), False)
