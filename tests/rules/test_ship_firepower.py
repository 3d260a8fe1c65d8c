from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.ship import Ship
from cardgen.library.weapons.nested_keys import Burst
from cardgen.rules.firepower import firepower, phaser_capacitor
from cardgen.rules.weapons.mounted import mounted
from tests.support import library_of

# Added up from the published charts.
PHASER_1_AT_4 = Fraction(5 + 5 + 4 + 4 + 3 + 2, 6)
PHASER_3_AT_4 = Fraction(1 + 1, 6)
PHOTON_AT_4 = 8 * Fraction(4, 6)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return library_of(tmp_path_factory.mktemp("library"), "empire: Nobody")


def armed(*mounts):
    usual = {"ship": "a", "name": "A", "game": "sfb", "shields": [9] * 4, "systems": {}}
    return Ship.model_validate(usual | {"weapons": mounts})


def at_range(distance, library, *mounts):
    return {row.name: row.damage[0].value for row in firepower(armed(*mounts), library, (distance,)).facings}


def test_the_capacitor_holds_a_turn_for_each_phaser_and_no_heavy_weapon(library):
    ship = armed("4 PH-1 FA", "3 PH-3 360", "1 PH-G RA", "1 PH-4 FA", "2 BLH FA", "2 EC FA", "2 PHOT FA")
    assert phaser_capacitor(ship, library) == (4 + Fraction(3, 2) + 1 + 2 + 2, False)


def test_each_facing_counts_the_weapons_that_bear(library):
    assert at_range(4, library, "4 PHOT FA", "2 PH-1 LS", "2 PH-1 RS", "1 PH-G RA") == {
        "Ahead": 4 * PHOTON_AT_4 + 4 * PHASER_1_AT_4,
        "Forward side": 4 * PHOTON_AT_4 + 2 * PHASER_1_AT_4,
        "Beam": 2 * PHASER_1_AT_4,
        "Rear side": 2 * PHASER_1_AT_4 + 4 * PHASER_3_AT_4,
        "Astern": 4 * PHASER_1_AT_4 + 4 * PHASER_3_AT_4,
    }


def test_sides_that_differ_get_a_row_each(library):
    rows = at_range(4, library, "1 PH-1 L")
    assert (rows["Left beam"], rows["Right beam"], rows["Forward side"]) == (PHASER_1_AT_4, 0, 0)


def test_a_mount_stops_at_its_own_range(library):
    assert at_range(15, library, {"mount": "1 DISR FA", "range": 15})["Ahead"] == 3 * Fraction(4, 6)
    assert at_range(15, library, {"mount": "1 DISR FA", "range": 10}) == {}


def test_a_total_is_whole_or_absent(library):
    assert firepower(armed("4 PH-1 FA", "2 PH-1 ZIGZAG"), library) is None
    assert firepower(armed("4 PH-1 FA", "1 PL-F FP"), library).has_seekers


def test_a_provisional_chart_marks_only_the_facings_that_it_reaches(library):
    rows = firepower(armed("2 HDR FA", "2 PH-1 360"), library, (4,)).facings
    assert [row.name for row in rows if row.damage[0].provisional] == ["Ahead", "Forward side"]


MOUNTS = st.builds(
    "{} {} {}".format,
    st.integers(1, 6),
    st.sampled_from(["PH-1", "PH-2", "DISR", "HB", "EC"]),
    st.sampled_from(["FA", "FH", "LS", "RX", "360"]),
)


@given(mounts=st.lists(MOUNTS, min_size=1, max_size=5), distance=st.integers(1, 15))
def test_a_ships_damage_is_the_sum_of_its_mounts(library, mounts, distance):
    alone = [at_range(distance, library, mount) for mount in mounts]
    assert at_range(distance, library, *mounts)["Astern"] == sum(each["Astern"] for each in alone)


@given(st.integers(1, 40), st.integers(0, 12), st.integers(1, 5), st.integers(1, 40))
def test_a_turn_has_the_shots_that_refire_and_burst_leave_time_for(library, shots, refire, burst, impulses):
    limits = {"shots": shots, "refire": refire, "burst": Burst(shots=burst, impulses=impulses)}
    gun = mounted(library.armoury["sfb"]["PH-1"].model_copy(update=limits), library)
    fired = []
    for impulse in range(1, 33):
        while len(fired) < shots and sum(impulse - each < impulses for each in fired) < burst:
            if fired and impulse - fired[-1] < refire:
                break
            fired.append(impulse)
    assert gun.shots(gun.ways[0]) == len(fired)
