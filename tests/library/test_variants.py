import pytest

from tests.library.samples import BEAM, FLEET, LANCE, LANCER, found
from tests.support import codes, library_of, opened


def mounts(ship):
    return [f"{mount.count} {mount.weapon} {mount.arc}" for mount in ship.weapons]


def test_a_variant_merges_maps_and_replaces_lists(tmp_path):
    variant = "{ship: cc, like: Test-CA, type: CC, systems: {FLAG: 2, lab: 0}, weapons: [1 LNC FA], crew: ~}"
    ship = library_of(tmp_path, *FLEET, variant).designs["cc"].ship
    assert (ship.type, ship.name, ship.crew, mounts(ship)) == ("CC", "Heavy Cruiser", 0, ["1 LNC FA"])
    assert (ship.systems["flag_bridge"], ship.systems["bridge"], "lab" in ship.systems) == (2, 2, False)


def test_a_variant_may_state_changes(tmp_path):
    variant = "{ship: cc, like: test-ca, changes: [{add: weapons, value: 1 BM RA}]}"
    assert mounts(library_of(tmp_path, *FLEET, variant).designs["cc"].ship)[1:] == ["2 BM 360", "1 BM RA"]


def test_a_cycle_is_reported_once(tmp_path):
    ships = [f"{{ship: {name}, like: {like}}}" for name, like in ("ab", "bc", "ca", "da")]
    (problem,) = opened(tmp_path, *ships).problems
    assert (problem.code, "a → b → c → a" in problem.message) == ("like-cycle", True)


def test_a_derived_weapon_has_its_own_identity(tmp_path):
    library = library_of(tmp_path, LANCE, "{weapon: LN2, like: lance, modes: {standard: {hold: 2}}}")
    derived = library.armoury["sfb"]["LN2"]
    assert (derived.name, derived.aliases, derived.rule) == ("", (), "")
    assert (derived.modes["standard"].hold, derived.modes["overload"].hold) == (2, 2)
    assert [derived.rule_for("modes", mode, "hold") for mode in derived.modes] == ["", "X1.45"]


def test_a_patch_keeps_the_identity_of_a_built_in_weapon(tmp_path):
    before = library_of(tmp_path / "a").armoury["sfb"]["HDR"]
    library = library_of(tmp_path / "b", "{weapon: HDR, game: sfb, like: HDR, repair: 11}")
    after = library.armoury["sfb"]["HDR"]
    assert (after.repair, after.name, after.examples) == (11, before.name, before.examples)
    assert (before.source.built_in, after.source.built_in, after.source.patched) == (True, False, True)
    assert library.own_weapons == {("sfb", "HDR")}


def test_a_patch_reaches_built_in_variants_and_a_replacement_does_not(tmp_path):
    texts = (LANCE, LANCE.replace("LNC", "PH-1"), "{weapon: PH-1, game: sfb, like: PH-1, bases_only: yes}")
    usual, replaced, patched = (library_of(tmp_path / str(n), t).armoury["sfb"] for n, t in enumerate(texts))
    assert (replaced["PH-1"].name, replaced["BLH"].digest) == ("Lance (heavy)", usual["BLH"].digest)
    assert (usual["BLH"].bases_only, patched["BLH"].bases_only) == (False, True)


def test_only_weapons_come_from_the_bundled_library(tmp_path):
    result = opened(tmp_path)
    assert (result.library.designs, result.library.empires, result.errata) == ({}, {}, ())
    assert {"HDR", "PH-1"} <= result.library.armoury["sfb"].keys()


def test_what_is_overridden_stops_being_provisional(tmp_path):
    variant = "{weapon: LN2, game: sfb, like: LNC, modes: {standard: {damage: [-, 9, 9, 9, 9]}}}"
    armoury = library_of(tmp_path, LANCE, variant).armoury["sfb"]
    paths = [("ranges",), ("modes", "standard", "damage"), ("modes", "standard", "hit"), ("repair",)]
    assert [armoury["LNC"].is_provisional(*path) for path in paths] == [True, True, True, False]
    assert [armoury["LN2"].is_provisional(*path) for path in paths] == [True, False, True, False]


def test_a_games_chart_can_be_overridden(tmp_path):
    rules = library_of(tmp_path, "{rules: SFB, fire_control: 2}").games["sfb"]
    assert (rules.fire_control, rules.movement.impulses) == (2, 32)


REFITS = """\
refits:
  - name: Plus
    points: +9
    changes:
      - {set: shields, from: [30, 24, 20, 18], to: [30, 26, 24, 24]}
      - {add: weapons, value: 2 BM RA}
      - {replace: weapons, from: 2 bm 360, to: 3 BM 360}
  - name: Power
    changes:
      - {add: systems, value: {APR: 2, lab: 1}}
      - {remove: systems.shuttle, value: 1}
      - {set: weapons.1.arc, from: FA, to: FH}
      - {remove: weapons, value: 2 BM RA}
      - {set: shields.1, to: 36}
"""


def test_each_refit_builds_on_those_before(tmp_path):
    design = library_of(tmp_path, LANCER + REFITS, LANCE, BEAM).designs["test-ca"]
    plus, power = design.refitted
    assert (design.ship.refits[0].points, design.ship.shields[1]) == (9, 24)
    assert (plus.shields, mounts(plus)) == ((30, 26, 24, 24, 24, 26), ["2 LNC FA", "3 BM 360", "2 BM RA"])
    assert (power.shields[:2], mounts(power)) == ((36, 26), ["2 LNC FH", "3 BM 360"])
    assert [power.systems[key] for key in ("apr", "lab", "shuttle")] == [2, 5, 3]


def test_fleet_scale_has_its_own_points(tmp_path):
    scale = "fleet_scale: {points: 63, changes: [{set: systems.lab, to: 2}]}"
    fleet = opened(tmp_path, LANCER + scale, LANCE, BEAM).library.designs["test-ca"].fleet
    assert (fleet.points.combat, fleet.systems["lab"]) == (63, 2)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("remove: weapons, value: 3 BM 360", "stale-change"),
        ("remove: systems.lab, value: 5", "stale-change"),
        ("remove: systems.apr", "bad-path"),
        ("set: systems.lbs, to: 2", "unknown-system"),
        ("set: shields.0, to: 2", "bad-path"),
        ("set: crew.size, to: 2", "bad-path"),
        ("set: game, to: fc", "bad-path"),
        ("set: crew", "bad-change"),
        ("set: crew, add: crew, to: 2", "bad-change"),
        ("add: name, value: More", "bad-change"),
        ("set: crew, to: many", "bad-number"),
        ("add: weapons, value: 1 NOPE FA", "unknown-weapon"),
    ],
)
def test_a_wrong_change_is_an_error_at_its_line(tmp_path, change, code):
    text = LANCER + f"refits:\n  - name: Plus\n    changes:\n      - {{{change}}}\n"
    assert found(opened(tmp_path, text, LANCE, BEAM)) == [(code, "1.yaml", text.count("\n"))]


def test_a_refit_that_does_not_fit_a_variant_names_the_variant(tmp_path):
    variant = "{ship: cc, like: test-ca, weapons: [2 LNC FA]}"
    (problem,) = opened(tmp_path, LANCER + REFITS, LANCE, BEAM, variant).problems
    assert problem.message == "weapons has no 2 bm 360 on the variant cc"


def test_a_variant_does_not_repeat_the_faults_of_its_original(tmp_path):
    faulty = LANCER.replace("name: Heavy Cruiser\n", "").replace("lab: 4", "lab: x")
    assert codes(tmp_path, faulty, LANCE, BEAM, "{ship: cc, like: test-ca}") == ["missing-key", "bad-number"]


@pytest.mark.parametrize(
    ("keys", "modes"),
    [
        ("modes: {standard: ~, big: {arm: 3, damage: 9}}", ["big"]),
        ("dice: 2d6\nmodes: {standard: {hit: 2-7}}", ["standard"]),
    ],
)
def test_a_variant_loses_the_modes_that_rest_on_what_it_replaces(tmp_path, keys, modes):
    original = "{weapon: A, game: sfb, modes: {standard: {damage: 8}, half: {based_on: standard, hit: 1-4}}}"
    library = library_of(tmp_path, original, f"weapon: B\nlike: A\n{keys}")
    assert list(library.armoury["sfb"]["B"].modes) == modes


def test_a_name_with_no_game_means_the_librarys_own_weapon_before_a_standard_one(tmp_path):
    library = library_of(tmp_path, "{weapon: SC, game: fc, chart: none}", "{weapon: B, like: SC}")
    assert "B" in library.armoury["fc"]
