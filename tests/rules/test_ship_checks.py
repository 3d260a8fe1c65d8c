import pytest

from tests.support import CRUISER, codes, opened

FC_CRUISER = """\
ship: test-fc
name: Cruiser
game: fc
move_cost: 1
turn_mode: D
damage_control: 4
frame: 6
shields: [30, 24, 20, 18]
systems: {bridge: 2, left_warp: 15, right_warp: 15}
weapons:
  - 1 SRC LS
"""
EMPIRE = "empire: Testers\nalways_carries: [HDR]\nnever_carries: [PH-3, BLH]\n"
SIEGE_GUN = """\
weapon: SG
game: sfb
destroyed_on: torpedo
ranges: [0-8, 9-15]
modes:
  standard: {arm: 2+10 (X1.21), hit: [1-4, 1-2], damage: 9}
  overload: {arm: 2+30 (X1.41), hit: [1-4, 1-2], damage: 20}
"""


def edited(old, new, ship=CRUISER):
    assert old in ship
    return ship.replace(old, new)


def carrying(mount):
    return edited("2 PH-3 360", mount)


def with_engines(boxes, ship):
    return edited("warp: 15", f"warp: {boxes}", ship)


@pytest.mark.parametrize(
    "ship",
    [
        CRUISER,
        FC_CRUISER,
        edited("SRC LS", "SRC LF+L+LR", FC_CRUISER),
        edited("turn_mode: D", "turn_mode: C\nturn_modes: [2, 3, 5]", FC_CRUISER),
        edited("move_cost: 1\nturn_mode: C", "base: yes"),
        edited("move_cost: 1\nturn_mode: C", "move_cost: 0"),
        carrying("{mount: 4 DISR FA, range: 22, with: [UIM]}"),
        carrying("{mount: 1 ADD, rounds: 12}"),
        carrying("1 ADD 360"),
        carrying("2 BH LF+L"),
    ],
)
def test_a_sound_ship_passes_in_silence(tmp_path, ship):
    assert codes(tmp_path, ship) == []


@pytest.mark.parametrize(
    ("ship", "code", "words"),
    [
        (carrying("4 HRD FA"), "unknown-weapon", "did you mean HDR?"),
        (carrying("1 SRC LS"), "wrong-game-weapon", "Federation Commander"),
        (carrying("2 PH-1 FL+L"), "unknown-arc", "unknown arc FL+L"),
        (carrying("2 PH-1"), "missing-arc", "2 PH-1 FA"),
        (carrying("{mount: 2 HDR FA, with: [UIM]}"), "barred-equipment", "HDR cannot use UIM"),
        (carrying("{mount: 2 DISR FA, range: 23}"), "bad-mount-range", "22, 30 or 40"),
        (carrying("{mount: 2 PH-3 FA, range: 20}"), "bad-mount-range", "ends at range 15"),
        (carrying("{mount: 1 ADD, rounds: 7}"), "bad-rounds", "6, 12 or 30"),
        (carrying("{mount: 1 PH-1 FA, rounds: 7}"), "bad-rounds", "no ammunition"),
        (carrying("{mount: 2 EPC FA, range: 8}"), "unreachable-mode", "wide mode starts at range 9"),
        (edited("SRC LS", "SRC FA", FC_CRUISER), "barred-arc", "4ΩM1a"),
        (edited("SRC LS", "PH-4 FA", FC_CRUISER), "bases-only", "PH-4"),
        (edited("[6, 6, 5, 3, 1, 0]", "[0, 1, 3, 5, 6, 6]"), "track-direction", "highest"),
        (edited("[0, 0, 1, 3, 5, 9]", "[0, 3, 1, 9]"), "track-direction", "3, then 1 (D6.2)"),
        (edited("[4, 4, 2, 2, 2, 0]", "[2, 4, 0]"), "track-direction", "damage control"),
        (FC_CRUISER + "turn_modes: [5, 4, 2]", "track-direction", "turn modes"),
        (edited("bridge: 2", "security: 2"), "no-control-space", "add one of bridge"),
        (edited("lab: 4", "reactor: 4"), "wrong-game-system", "use apr"),
        (edited("bridge: 2", "bridge: 2, apr: 2", FC_CRUISER), "wrong-game-system", "use reactor"),
        (edited("turn_mode: C", "turn_mode: G"), "unknown-turn-mode", "uncharted"),
        (edited("turn_mode: D", "turn_mode: Q", FC_CRUISER), "unknown-turn-mode", "no turn mode Q"),
        (edited("turn_mode: D", "turn_mode: C", FC_CRUISER), "missing-value", "8, 16, 24"),
        (edited("turn_mode: C\n", ""), "missing-value", "turn_mode"),
        (edited("move_cost: 1\n", ""), "missing-value", "base: yes"),
        (edited("move_cost: 1\nturn_mode: C\n", ""), "cannot-move", "base: yes"),
        (edited("excess_damage: 6\n", ""), "missing-track", "no excess_damage"),
        (edited("size_class: 3\n", ""), "missing-value", "size_class"),
        (edited("size_class: 3", "size_class: 9"), "unknown-size-class", "1 to 5"),
        (CRUISER + "frame: 6", "wrong-game-key", "use excess_damage"),
        (FC_CRUISER + "sensor: [6, 0]", "wrong-game-key", "no sensor"),
        (edited("control: 4", "control: [4, 2]", FC_CRUISER), "wrong-game-key", "damage_control: 4"),
        (edited("right_warp: 15", "right_warp: 51"), "lopsided-engines", "15 boxes and the right has 51"),
        (with_engines(1, edited("impulse: 4", "impulse: 1")), "too-little-power", "makes 3 power"),
        (with_engines(0, carrying("2 PHOT FA")), "cannot-arm", "2 warp power"),
        (CRUISER + "accept: [lopsided-engine]", "unknown-code", "did you mean lopsided-engines?"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_fault_is_reported_once(tmp_path, ship, code, words):
    (problem,) = opened(tmp_path, ship).problems
    assert problem.code == code
    assert words in str(problem)


def test_a_problem_points_at_its_line(tmp_path):
    ship = carrying("4 HRD ZZ")
    problems = opened(tmp_path, ship).problems
    assert {problem.code for problem in problems} == {"unknown-arc", "unknown-weapon"}
    assert {problem.place.line for problem in problems} == {ship.splitlines().index("  - 4 HRD ZZ") + 1}


@pytest.mark.parametrize(
    ("boxes", "expected"),
    [
        (11, []),
        (10, [("unreachable-mode", "X1.41")]),
        (1, [("unreachable-mode", "X1.41")]),
        (0, [("cannot-arm", "X1.21")]),
    ],
)
def test_arming_counts_all_power_and_the_batteries(tmp_path, boxes, expected):
    problems = opened(tmp_path, with_engines(boxes, carrying("1 SG FA")), SIEGE_GUN).problems
    assert [(problem.code, problem.rule) for problem in problems] == expected


def test_an_empire_requires_and_bars_weapons_by_any_label(tmp_path):
    assert codes(tmp_path, CRUISER, EMPIRE) == ["missing-required-weapon", "barred-weapon"]
    assert codes(tmp_path, carrying("2 HDR FA\n  - 1 BH FA"), EMPIRE) == ["barred-weapon"]
    assert codes(tmp_path, carrying("2 HRD FA"), EMPIRE) == ["unknown-weapon"]
    assert codes(tmp_path, FC_CRUISER + "empire: Testers", EMPIRE) == []


def test_an_empires_own_slips(tmp_path):
    assert codes(tmp_path, "empire: A\nalways_carries: [HRD]") == ["unknown-weapon"]
    assert codes(tmp_path, "empire: A\nalways_carries: [EC]\nnever_carries: [EC]") == ["barred-weapon"]
    assert codes(tmp_path, "empire: Testerz", CRUISER) == ["unknown-empire"]


def test_uncharted_codes_pass(tmp_path):
    ship = edited("turn_mode: C", "turn_mode: G", carrying("2 PH-1 KFX"))
    settings = {"cardgen.yaml": "uncharted: {arcs: [KFX], turn_modes: [G]}"}
    assert codes(tmp_path, ship, files=settings) == []


def test_only_warnings_can_be_accepted(tmp_path):
    lopsided = edited("right_warp: 15", "right_warp: 12")
    assert not opened(tmp_path, lopsided).failures()
    assert opened(tmp_path, lopsided).failures(strict=True)
    assert codes(tmp_path, lopsided + "accept: [lopsided-engines]") == []
    assert "unknown-weapon" in codes(tmp_path, carrying("1 HRD FA") + "accept: [unknown-weapon]")


def test_refits_and_variants_report_only_what_is_new(tmp_path):
    refits = """\
refits:
  - {name: Early, changes: [{remove: weapons, value: 4 PH-1 FA}, {add: weapons, value: 1 PH-1 QQ}]}
  - {name: Late, changes: [{set: systems.lab, to: 6}]}
"""
    variant = "ship: test-cb\nlike: test-ca\nname: Variant"
    problems = opened(tmp_path, carrying("4 HRD FA") + refits, variant).problems
    messages = [problem.message for problem in problems]
    assert messages == ["unknown weapon HRD", "after the Early refit, unknown arc QQ"]


def test_fleet_scale_is_checked_too(tmp_path):
    fleet = "fleet_scale: {changes: [{set: systems.left_warp, to: 8}]}"
    (problem,) = opened(tmp_path, FC_CRUISER + fleet).problems
    assert problem.message == "at Fleet scale, the left warp engine has 8 boxes and the right has 15"
    assert problem.place.line == FC_CRUISER.count("\n") + 1


def test_the_librarys_own_weapons_are_checked(tmp_path):
    assert codes(tmp_path, SIEGE_GUN + "fires_as: [PH-9]") == ["unknown-weapon"]
