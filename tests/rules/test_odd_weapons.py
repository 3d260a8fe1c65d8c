"""Charts that are not damage by range, and the loads of seeking weapons. Figures are from the rules."""

import json
from fractions import Fraction
from random import Random

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.rules.weapons.enveloping import enveloped
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.query import ask
from cardgen.rules.weapons.shots import Shot
from tests.rules.armoury import aimed, answer, gun
from tests.support import CRUISER, codes, library_of


def weapon(mode, more="", ranges="[0-1, 2-5]"):
    return f"weapon: ODD\ngame: sfb\nranges: {ranges}\n{more}\nmodes:\n  standard: {{{mode}}}\n"


def fired(tmp_path, text, shot, arm=None, mode=None):
    library = library_of(tmp_path, text)
    return ask(mounted(library.armoury["sfb"]["ODD"], library), shot, mode, arm and [Fraction(arm)]).aimed


@pytest.fixture
def fire(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(
        main, ["fire", *line.split(), "--game", "sfb"], catch_exceptions=False
    )


@pytest.mark.parametrize("spelling", ["by_energy: %s", "damage: {by_energy: %s}", "damage: %s"])
def test_a_grid_by_energy_reads_the_row_that_was_paid_for(tmp_path, spelling):
    text = weapon("hit: 1-3, " + spelling % "{2: [4, 2], 4: [10, 6]}")
    assert [fired(tmp_path, text, Shot(3), arm).average for arm in ("2", "3", "4", None)] == [1, 1, 3, 3]
    with pytest.raises(Refused, match="2–4 energy"):
        fired(tmp_path, text, Shot(3), "1")


def test_each_size_of_target_reads_its_own_grid(tmp_path):
    text = weapon("rolls: {ship: {1-3: [9, 4], 4-6: [7, 2]}, size_class_4-5: {1-2: [3, 3], 3-6: [0, 0]}}")
    assert [fired(tmp_path, text, Shot(0, size_class=size)).average for size in (3, 4)] == [8, 1]
    with pytest.raises(Refused, match="cannot fire at a drone"):
        fired(tmp_path, text, Shot(0, target="drone"))


def test_columns_that_are_not_range_leave_range_to_its_limits(tmp_path):
    text = weapon("hit: [1-6, 1-2], damage: 3, max_true_range: 1", "columns: target speed", "[0, 1-20]")
    assert fired(tmp_path, text, Shot(1, column=0)).average == 3
    assert fired(tmp_path, text, Shot(0, column=15)).average == 1
    for shot, why in ((Shot(2, column=0), "true range 1"), (Shot(1, column=21), "target speed 21")):
        with pytest.raises(Refused, match=why):
            fired(tmp_path, text, shot)


@pytest.mark.parametrize(("rounding", "points"), [("down", (1, 1)), ("up", (2, 2)), ("nearest", (1, 2))])
def test_rounding(tmp_path, rounding, points):
    text = weapon(f"arm: 1-9, damage: 1/4 x energy, rounding: {rounding}")
    assert tuple(fired(tmp_path, text, Shot(0), arm).average for arm in ("5", "6")) == points


def test_splash_counts_as_its_total(tmp_path):
    shot = fired(tmp_path, weapon("damage: [1+5+1, 0+2+1]"), Shot(2))
    assert (shot.average, shot.results[1].splash) == (3, (0, 2, 1))


def test_a_targets_size_changes_the_roll_to_hit(tmp_path):
    text = weapon("hit: 1-4, damage: 6", "hit_modifier: {size_class_0-1: +1, size_class_5: -2}")
    assert [fired(tmp_path, text, Shot(0, size_class=size)).average for size in (1, 3, 5)] == [5, 4, 2]


@pytest.mark.parametrize(
    ("mode", "code"),
    [
        ("damage: 2, by_energy: {1: 2}", "mixed-chart"),
        ("by_energy: {1: [2]}", "row-length"),
        ("by_energy: {1: 2, 1.0: 3}", "bad-energy"),
        ("by_energy: [1, 2]", "bad-cell"),
        ("rolls: {ship: {1-3: 2}}", "roll-gap"),
        ("rolls: {1-6: 2, drone: {1-6: 3}}", "mixed-chart"),
        ("hit: {0-1: 1-4, 3-5: 1}, damage: 2", "range-gap"),
        ("hit: 1-4", "no-chart"),
        ("damage: 1 warp", "bad-damage"),
        ("based_on: standard", "bad-base-mode"),
        ("launches: three", "bad-launch"),
        ("launches: 2 PL-F", "unreachable-mode"),
        ("arm: 1, by_energy: {2: 4}", "unreachable-mode"),
    ],
)
def test_faults(tmp_path, mode, code):
    assert codes(tmp_path, weapon(mode)) == [code]


def test_a_weapon_may_have_only_tables(tmp_path):
    assert (
        codes(tmp_path, "weapon: ODD\ngame: sfb\ntables: [{title: Odd, rows: [[Roll, 1], [Effect, x]]}]")
        == []
    )


def test_a_library_keeps_its_own_weapon_of_a_standard_label(tmp_path):
    own = [f"weapon: {label}\ngame: sfb\nchart: none" for label in ("ESG", "DRN-G", "WF", "PL-F")]
    library = library_of(
        tmp_path, CRUISER.replace("2 PH-3 360", "2 ESG FA\n  - 1 WC FA\n  - 1 PL-S FA"), *own
    )
    assert not library.armoury["sfb"]["ESG"].has_chart


@pytest.mark.parametrize(
    ("label", "true", "effective", "highest", "points"),
    [
        ("PL-R", 5, 5, 4, 25),
        ("PL-R", 6, 6, 3, 25),
        ("PL-R", 11, 11, 2, 17),
        ("PL-R", 30, 30, 1, 0),
        ("PL-G", 10, 21, 1, 10),
        ("PL-F", 8, 16, 2, 7),
    ],
)
def test_a_bolt_hits_by_effective_range_for_half_the_warhead_at_true_range(
    label, true, effective, highest, points
):
    shot = aimed(label, true, "bolt", effective_range=effective)
    assert (shot.hit_chance, shot.results[1].fixed) == (Fraction(highest, 6), points)


def test_drones_gain_ecm_against_a_bolt_and_not_against_a_seeking_torpedo():
    assert [aimed("PL-G", 1, mode, target="drone").ecm for mode in ("bolt", "standard")] == [4, 0]


def test_a_held_torpedo_may_be_bolted_and_an_enveloping_one_is_never_held():
    assert answer("PL-S", 3, "bolt", "2+2+4+2").energy == 10
    assert answer("PL-G", 3, arm="2+2+6").aimed.average == 40
    with pytest.raises(Refused):
        answer("PL-G", 3, "enveloping", "2+2+6+1")


def test_a_type_f_costs_one_to_hold_in_a_larger_launcher():
    assert answer("PL-S", 6, "PL-F", "1+1+3+1").aimed.average == 15
    with pytest.raises(Refused, match="takes 1 energy a turn to hold"):
        answer("PL-S", 6, "PL-F", "1+1+3+0")


def test_an_erratum_to_a_warhead_reaches_the_bolt(tmp_path):
    change = "{weapon: PL-G, game: sfb, set: modes.standard.damage.0-10, from: 20, to: 25}"
    library = library_of(tmp_path, f"erratum: E-1\ndate: 2020-01-01\nwhy: More.\nchanges: [{change}]")
    assert ask(mounted(library.armoury["sfb"]["PL-G"], library), Shot(1), "bolt").aimed.results[1].fixed == 12


def test_a_variant_with_rolled_damage_is_only_warned_that_it_has_no_bolt(tmp_path):
    assert codes(tmp_path, "weapon: X\nlike: PL-F\ngame: sfb\nmodes: {standard: {damage: 4d6}}") == [
        "unreachable-mode"
    ]


def test_the_web_fist_follows_its_formula():
    for energy in range(1, 6):
        for distance, less in ((10, 0), (11, 2), (30, 4)):
            assert aimed("WF", distance, arm=str(energy)).results[1].fixed == max(2 * energy - less, 0)


def test_a_web_cast_far_away_needs_more_energy():
    assert [aimed("WC", distance, arm="3", column=2).average for distance in (10, 11, 21)] == [15, 10, 5]
    with pytest.raises(Refused, match="no row"):
        aimed("WC", 21, arm="2", column=2)


def test_enveloping_loses_no_damage_and_favours_the_weakest():
    random = Random(12)
    for _ in range(200):
        points, shields = Fraction(random.randrange(100)), [random.randrange(3) for _ in range(6)]
        even = enveloped(gun("PL-R").way("enveloping").mode, points, shields)
        uneven = enveloped(gun("HB").way("standard").mode, points, shields)
        assert sum(even.by_shield) + even.left_over == sum(uneven.by_shield) + uneven.left_over == points
        assert len(set(even.by_shield)) == 1 and even.left_over < 6
        assert uneven.by_shield[shields.index(min(shields))] == max(uneven.by_shield)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "PL-R --range 6 --mode shotgun",
            {"energy": "14", "average": "15", "launches": {"count": 5, "weapon": "PL-F"}},
        ),
        ("PL-F --range 6 --mode pseudo", {"mode": "pseudo", "energy": "0", "average": "0"}),
        ("DRN-A --range 60 --speed 20", {"flight": {"speed": 20, "impulses": 96}, "provisional": True}),
        ("HB --range 5 --shields 9,9,9,9,9,9", {"shields": {"by_shield": ["2"] * 6, "left_over": "1"}}),
        (
            "HB --range 3 --shields 5,9,5,9,9,9",
            {"shields": {"by_shield": ["5", "5/4", "5", "5/4", "5/4", "5/4"], "left_over": "0"}},
        ),
        ("PPD --range 12", {"rows": {"Splash": "1+3+1", "On hex side": "3+2"}}),
        ("ESG --column 2 --arm 4", {"average": "13", "scores": "field strength"}),
        ("MLR --range 1 --arm 30", {"average": "60"}),
        ("DD --range 3", {"hit_chance": "2/3", "energy": None, "effect": "displaces the target"}),
        ("MLR --range 1", {"legal": False}),
        ("DRN-A --range 25", {"legal": False}),
        ("DRN-A --range 13 --mode type-vi --speed 32", {"legal": False}),
        ("DRN-A --range 1 --speed 21", {"legal": False}),
    ],
)
def test_fire_answers(fire, line, expected):
    report = json.loads(fire(f"{line} --json").stdout)
    assert {key: report[key] for key in expected} == expected
    assert fire(line).exit_code == (0 if report["legal"] else 1)


@pytest.mark.parametrize(
    "line", ["DISR --column 1", "DISR --range 1 --shields 1,1,1,1,1,1", "WC --range 3", "HB"]
)
def test_an_option_that_does_not_fit_the_weapon_is_a_usage_error(fire, line):
    assert fire(line).exit_code == 2
