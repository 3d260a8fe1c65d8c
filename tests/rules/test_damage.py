"""Which results destroy each box. Expected values are read off the chart of D4.21 and the notes to it."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.diagram.cached import checked_diagram
from cardgen.rules.damage import chart_of, damage_boxes, own_chart
from tests.support import CRUISER, codes, library_of, opened

GUNBOAT = """\
ship: test-pf
name: Gunboat
type: PF
game: sfb
unit: gunboat
size_class: 5
move_cost: 1/5
turn_mode: AA
crew: 3
shields: [12, 9, 9, 9]
systems: {bridge: 1, center_hull: 3, left_warp: 6, right_warp: 6, impulse: 1, lab: 1}
weapons: [1 DISR FA, 1 PH-2 LS, 1 PH-2 RS, 2 DRN-A]
destroyed_on: {DISR: weapon_a, PH-2: [weapon_b, WPN C]}
excess_damage: 2
"""
POD = "ship: test-pod\nname: Pod\ngame: sfb\nunit: pod\nshields: none\nsystems: {cargo: 20}\n"
DART = "craft: dart\ngame: sfb\ndamage: 9\nweapons: [2 PH-3 FA]\n"
GARDEN = "system: garden\ngame: sfb\n"


def cruiser_with(systems):
    return CRUISER.replace("  lab: 4\n", "".join(f"  {key}: {n}\n" for key, n in systems.items()))


def results_of(folder, *texts):
    """By system, track or weapon label: the results for each of its boxes."""
    library = library_of(folder, *texts)
    found = {}
    for run in damage_boxes(next(iter(library.designs.values())).ship, library):
        found.setdefault(run.key, {}).update({(run.mount, n): set(run.results) for n in run.numbers})
    return {key: [boxes[at] for at in sorted(boxes)] for key, boxes in found.items()}


def rows_of(folder, *texts):
    library = library_of(folder, *texts)
    ship = next(iter(library.designs.values())).ship
    rows = own_chart(chart_of(ship, library.games["sfb"]), damage_boxes(ship, library))
    return {roll: " ".join(s.hit.target + "*" * s.hit.once for s in steps) for roll, steps in rows.items()}


@pytest.mark.parametrize(
    ("system", "results"),
    [
        ("lab", {"lab"}),
        ("security", {"flag_bridge"}),
        ("center_hull", {"forward_hull", "aft_hull"}),
        ("barracks", {"forward_hull", "aft_hull"}),
        ("repair", {"forward_hull", "aft_hull", "excess_damage"}),
        ("cargo", {"cargo", "excess_damage"}),
        ("center_warp", {"center_warp", "any_warp"}),
        ("front_absorber", {"drone"}),
        ("armor", set()),
    ],
)
def test_a_standard_system_falls_on_its_results(tmp_path, system, results):
    ship = cruiser_with({system: 1})
    assert results_of(tmp_path, ship)[system] == [results]
    assert codes(tmp_path, ship) == []


def test_a_weapon_falls_on_its_own_hit_and_on_any_weapon(tmp_path):
    found = results_of(
        tmp_path, CRUISER.replace("2 PH-3 360", "1 PHOT FA\n  - 1 DRN-A\n  - 1 WEB\n  - 1 OPT")
    )
    assert found["PH-1"] == [{"phaser", "any_weapon"}] * 4
    assert [found[label][0] - {"any_weapon"} for label in ("PHOT", "DRN-A", "WEB")] == [
        {"torpedo"},
        {"drone"},
        {"flag_bridge"},
    ]
    assert found["OPT"] == [{"any_weapon"}]


def test_a_rating_track_keeps_its_last_box(tmp_path):
    found = results_of(tmp_path, CRUISER)
    assert (len(found["sensor"]), len(found["excess_damage"])) == (5, 6)


def test_a_ship_chooses_box_by_box(tmp_path):
    stated = "destroyed_on: {SEN: [TORP, phaser], battery: any_weapon, repair: cargo}\n"
    found = results_of(tmp_path, cruiser_with({"special_sensor": 2, "repair": 1}) + stated)
    assert found["special_sensor"] == [{"torpedo"}, {"phaser"}]
    assert found["battery"][0] == {"battery", "any_weapon"}
    assert found["repair"] == [{"cargo", "excess_damage"}]


def test_a_system_follows_the_one_that_it_is_destroyed_on(tmp_path):
    found = results_of(tmp_path, cruiser_with({"garden": 1}), GARDEN + "destroyed_on: security\n")
    assert found["garden"] == [{"flag_bridge"}]


def test_a_chart_may_name_a_librarys_own_system(tmp_path):
    patch = "rules: sfb\ndamage_allocation:\n  also_takes: {lab: [garden]}\n"
    assert results_of(tmp_path, cruiser_with({"garden": 1}), GARDEN, patch)["garden"] == [{"lab"}]
    assert codes(tmp_path, cruiser_with({}), GARDEN, patch.replace("garden", "gardn")) == ["unknown-hit"]


def test_a_ships_chart_has_only_what_it_has(tmp_path):
    rows = rows_of(tmp_path, CRUISER)
    assert rows[2] == (
        "bridge* sensor* damage_control* aft_hull* left_warp shuttle lab forward_hull right_warp "
        "excess_damage"
    )
    assert rows[7] == "forward_hull battery shuttle lab phaser any_warp aft_hull any_weapon excess_damage"


def test_a_gunboat_has_its_own_chart(tmp_path):
    found, rows = results_of(tmp_path, GUNBOAT), rows_of(tmp_path, GUNBOAT)
    assert found["lab"] == [{"any_box"}]
    assert found["PH-2"] == [{"weapon_b", "any_box"}, {"weapon_c", "any_box"}]
    assert found["DRN-A"][0] == {"weapon_a", "weapon_b", "weapon_c", "any_box"}
    assert rows[1] == "any_hull left_warp right_warp any_box excess_damage"
    assert rows[4] == "any_hull bridge any_box excess_damage"


OPTIONAL = ["lab", "cargo", "security", "center_hull", "center_warp", "apr", "probe", "tractor", "barracks"]


@settings(max_examples=15)
@given(systems=st.dictionaries(st.sampled_from(OPTIONAL), st.integers(1, 3)), seed=st.integers(0, 999))
def test_the_short_chart_destroys_the_same_boxes_as_the_whole_one(tmp_path_factory, systems, seed):
    library = library_of(tmp_path_factory.mktemp("damage"), cruiser_with(systems))
    design = library.designs["test-ca"]
    chart, runs = chart_of(design.ship, library.games["sfb"]), damage_boxes(design.ship, library)

    def destroyed(rows):
        dice, lost, scored = random.Random(seed), [], set()
        left = [(run, number) for run in runs for number in run.numbers]
        for point in range(150):
            scored = scored if point % 10 else set()
            roll = dice.randint(1, 6) + dice.randint(1, 6)
            for column, hit in rows[roll]:
                box = next((box for box in left if hit.target in box[0].results), None)
                if box and not (hit.once and (roll, column) in scored):
                    scored.add((roll, column))
                    left.remove(box)
                    lost.append((point, box))
                    break
        return lost

    whole = destroyed({roll: list(enumerate(row)) for roll, row in chart.rows.items()})
    assert len(whole) > 80
    assert destroyed(own_chart(chart, runs)) == whole
    drawn = {c.id_within(g.id) for g in checked_diagram(design, library).groups for c in g.cells}
    aboard = {f"{run.key}.{n}" for run in runs if run.key in design.ship.systems for n in run.numbers}
    assert aboard == {name for name in drawn if not name.startswith(("weapon.", "shield_"))}


@pytest.mark.parametrize(
    "texts",
    [
        [GUNBOAT],
        [POD],
        [CRUISER + "fighters: 9\n"],
        [POD.replace("pod\ns", "module\ns").replace("{cargo: 20}", "{cargo: 4}\nweapons: [2 PH-3 360]")],
        [CRUISER + "pods: [test-pod, test-pod]\n", POD],
        [CRUISER.replace("[30, 24, 20, 18]", "none")],
        [CRUISER + "carries: [2 dart, admin]\nfighters: 1\nbays: [3, 1]\n", DART],
        [cruiser_with({"garden": 1}) + "accept: [cannot-be-hit]\n", GARDEN],
        [CRUISER + "destroyed_on: {SEN: drone}\nrefits: [{name: S, changes: [{set: systems.SEN, to: 2}]}]\n"],
    ],
)
def test_a_sound_unit_passes_in_silence(tmp_path, texts):
    assert codes(tmp_path, *texts) == []


@pytest.mark.parametrize(
    ("texts", "code", "words"),
    [
        ([cruiser_with({"garden": 1}), GARDEN], "cannot-be-hit", "destroys the garden boxes"),
        ([cruiser_with({"garden": 1}), GARDEN + "destroyed_on: garden\n"], "cannot-be-hit", "garden"),
        ([cruiser_with({"special_sensor": 2})], "cannot-be-hit", "special sensor"),
        ([CRUISER + "destroyed_on: {lab: weapon_a}\n"], "cannot-be-hit", "use one of bridge"),
        ([CRUISER + "destroyed_on: {lab: phasr}\n"], "unknown-hit", "did you mean phaser?"),
        ([CRUISER + "destroyed_on: {lab: [drone, phaser]}\n"], "bad-destroyed-on", "2 hits for 4 lab boxes"),
        ([CRUISER + "destroyed_on: {cargo: lab}\n"], "bad-destroyed-on", "no cargo boxes"),
        ([CRUISER + "carries: [2 drat]\n", DART], "unknown-craft", "did you mean dart?"),
        ([CRUISER + "carries: [dart]\n", DART.replace("sfb", "fc")], "unknown-craft", "Federation Commander"),
        ([CRUISER + "carries: [3 dart]\nfighters: 2\n", DART], "too-many-craft", "5 craft and has 4 boxes"),
        ([CRUISER + "bays: [2, 3]\n"], "bad-bays", "add up to 5"),
        ([CRUISER + "bays: [4, 0]\n"], "bad-bays", "no boxes"),
        ([DART.replace("PH-3", "PH-33")], "unknown-weapon", "did you mean PH-3?"),
        ([DART.replace("FA", "FQ+Z")], "unknown-arc", "FQ+Z"),
        ([DART.replace(" FA", "")], "missing-arc", "PH-3"),
        ([GARDEN + "arc: ZZ\n"], "unknown-arc", "ZZ"),
        ([CRUISER + "pods: [test-pd]\n", POD], "unknown-pod", "did you mean test-pod?"),
        ([CRUISER + "pods: [test-ca]\n"], "bad-pod", "itself"),
        ([CRUISER + "pods: [test-pod]\n", POD.replace("sfb", "fc")], "bad-pod", "Federation Commander"),
        ([POD.replace("sfb", "fc") + "het_boxes: 1\n"], "wrong-game-key", "het_boxes"),
        ([GUNBOAT.replace("excess_damage: 2\n", "")], "missing-track", "has no excess_damage;"),
    ],
)
def test_a_fault_is_reported_once_with_its_cause(tmp_path, texts, code, words):
    [problem] = opened(tmp_path, *texts).problems
    assert problem.code == code
    assert words in str(problem)
