from collections import Counter

import pytest

from cardgen.build.open_library import open_library
from cardgen.rules.ship_figures import housekeeping, power


@pytest.fixture(scope="module")
def bundled():
    return open_library("@bundled")


@pytest.fixture(scope="module")
def ships(bundled):
    return [design.ship for design in bundled.library.designs.values()]


def test_it_passes_a_strict_check(bundled):
    assert bundled.failures(strict=True) == []


def test_six_empires_each_have_a_range_of_ships_and_a_look_of_their_own(bundled, ships):
    fleets, empires = Counter(ship.empire for ship in ships), bundled.library.empires.values()
    assert len(fleets) == 6
    assert min(fleets.values()) >= 4
    for look in ("hull", "colour", "emblem"):
        assert len({getattr(empire, look) for empire in empires}) == 6
    assert sum(ship.base for ship in ships) == 1
    assert all(ship.description for ship in ships)


def test_each_fan_weapon_is_carried(ships):
    carried = {mount.weapon for ship in ships for mount in ship.weapons}
    assert carried >= {"SRC", "HDR", "SVC", "EC", "BLH", "BLL", "SPP", "EPC"}


def test_the_auroran_battlecruiser_is_as_the_rules_describe_it(bundled):
    design = bundled.library.designs["aurora-bc"]
    assert [(m.count, m.arc) for m in design.ship.weapons if m.weapon == "SRC"] == [(1, "LS"), (1, "RS")]
    assert "TM" not in {mount.weapon for mount in design.ship.weapons}
    assert "TM" in {mount.weapon for mount in design.refitted[0].weapons}


def test_every_ship_can_reach_battle_speed_with_power_to_spare(bundled, ships):
    for ship in ships:
        running = housekeeping(ship, bundled.library.games[ship.game]).value
        assert (
            power(ship, bundled.library.games[ship.game]).value - running - 24 * (ship.move_cost or 0) >= 3
        ), ship.id


def test_fleet_scale_is_about_half_squadron_scale(bundled):
    designs = [design for design in bundled.library.designs.values() if design.ship.game == "fc"]
    assert len(designs) >= 4
    for design in designs:
        assert design.fleet.move_cost * 2 == design.ship.move_cost
        rules = bundled.library.games["fc"]
        assert abs(power(design.fleet, rules).value * 2 - power(design.ship, rules).value) <= 2
