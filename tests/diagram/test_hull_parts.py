"""Booms and saucers, groups on engines and wings, and how a hull and its shields suit the ship."""

import random

import pytest
import shapely

from cardgen.build.open_library import open_library
from cardgen.diagram.curves import flattened
from cardgen.diagram.hulls.styles import STYLES, style_by_lot
from cardgen.diagram.preflight import preflight
from tests.diagram.ships import CRUISER, SHIP_STYLES, design, drawn, groups, lay_out, middle, with_systems
from tests.diagram.test_layout_key import AFTER_SHIP, OVAL, SHIP

BOOM = {"systems": {"bridge": 2, "battery": 1, "impulse": 1}, "weapons": ["1 PHOT FA", "2 PH-3"]}


def boxes(diagram):
    """The middle of each, by id."""
    found = [
        (cell.id_within(group.id), shapely.Point(group.x + cell.column + 0.5, group.y + cell.row + 0.5))
        for group in diagram.groups
        for cell in group.cells
    ]
    assert len(dict(found)) == len(found)
    return dict(found)


def floors(diagram, role):
    return [shapely.Polygon(flattened(path)) for s in diagram.shapes if s.role == role for path in s.paths]


def held_by(floor, diagram):
    return {name for name, point in boxes(diagram).items() if floor.contains(point)}


def in_part(diagram, name):
    (title,) = (label.rect for label in diagram.labels if label.id == f"part.{name}")
    (deck,) = (deck for deck in floors(diagram, "deck") if deck.contains(shapely.Point(title.x, title.y)))
    return held_by(deck, diagram)


@pytest.mark.parametrize("hull", STYLES)
def test_a_part_holds_just_its_own_boxes_and_no_id_changes(hull):
    diagram = drawn(design(parts={"Boom": BOOM}, layout={"hull": hull}))
    own = {"bridge.1", "bridge.2", "battery.1", "impulse.1", "weapon.A", "weapon.5", "weapon.6"}
    assert in_part(diagram, "boom") == own
    assert boxes(diagram).keys() == boxes(drawn(design())).keys()


def test_parts_run_from_bow_to_stern():
    parts = {"Tail": {"section": "aft", "systems": {"bridge": 2}}, "Nose": {"systems": {"impulse": 4}}}
    diagram = drawn(design(parts=parts))
    assert middle(diagram, "impulse")[1] < middle(diagram, "PHOT")[1] < middle(diagram, "bridge")[1]


def test_a_refit_adds_to_the_main_hull_unless_it_adds_to_the_part():
    more = with_systems(battery=6)
    small, large = ({"Boom": {"systems": {"battery": count}}} for count in (1, 2))
    assert in_part(drawn(design(more, parts=small)), "boom") == {"battery.1"}
    assert in_part(drawn(design(more | {"parts": large}, parts=small)), "boom") == {"battery.1", "battery.5"}


def test_a_replaced_weapon_stays_in_its_part():
    fitted = design(weapons=["2 PH-1 RA", "2 PH-1 FX"], parts={"Boom": {"weapons": ["2 PH-2 FX"]}})
    assert in_part(drawn(fitted), "boom") == {"weapon.3", "weapon.4"}


def test_in_a_designers_outline_each_group_names_its_part():
    ship = design(parts={"Boom": BOOM}, layout={"hull": "own.svg"})
    diagram = drawn(ship, own=OVAL)
    assert sum(label.text == "Boom" for label in diagram.labels) == 5
    assert preflight(diagram, ship) == []


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        ("parts:\n  Boom:\n    systems: {bridge: 3}", 3, "part-exceeds-ship", "3 bridge, but the ship has 2"),
        ("parts:\n  A: {systems: {lab: 3}}\n  B: {systems: {lab: 2}}", 3, "part-exceeds-ship", "5 lab"),
        ("parts:\n  Boom: {weapons: [1 PHOT RA]}", 2, "part-exceeds-ship", "1 PHOT RA, but the ship has 0"),
        ("parts:\n  Boom: {weapons: [2 PH-1 LF+L, 3 PH-1]}", 2, "part-exceeds-ship", "5 PH-1"),
        ("parts:\n  Boom: {}", 2, "empty-part", "no boxes"),
        ("parts:\n  A B: {systems: {lab: 1}}\n  a-b: {systems: {lab: 1}}", 3, "repeated-id", "A B"),
        ("layout:\n  place: {left_warp: wing}", 2, "bad-placement", "itself an engine"),
        ("layout:\n  place: {PHOT: {section: wing, row: 2}}", 2, "bad-placement", "no rows"),
        ("parts: {Boom: {weapons: [4 PHOT]}}\nlayout: {place: {PHOT: wing}}", 2, "bad-placement", "Boom"),
    ],
)
def test_what_check_refuses(tmp_path, text, line, code, words):
    (tmp_path / "ship.yaml").write_text(SHIP + text, encoding="utf-8")
    (found,) = (problem for problem in open_library(str(tmp_path)).problems if problem.code == code)
    assert found.place.line - AFTER_SHIP == line
    assert words in found.message


@pytest.mark.parametrize("hull", [name for name in SHIP_STYLES if STYLES[name].pod])
def test_weapons_on_the_engines_are_shared_between_them_or_keep_to_their_side(hull):
    diagram = drawn(design(layout={"hull": hull, "place": {"PHOT": "engine", "PH-1": "engines"}}))
    pods = sorted(floors(diagram, "engine"), key=lambda pod: pod.centroid.x)
    weapons = [{name[-1] for name in held_by(pod, diagram) if name.startswith("weapon")} for pod in pods]
    assert weapons == [set("AB12"), set("CD34")]


@pytest.mark.parametrize("hull", STYLES)
def test_weapons_on_the_wings_are_off_the_deck(hull):
    diagram = drawn(design(layout={"hull": hull, "place": {"PH-1": "wing"}}))
    inboard = set().union(*(held_by(deck, diagram) for deck in floors(diagram, "deck")))
    assert {name[-1] for name in boxes(diagram).keys() - inboard if name.startswith("weapon")} == set("1234")
    assert middle(diagram, mark="1")[0] == -middle(diagram, mark="4")[0] < 0


def test_a_freighter_carries_its_cargo_in_two_pods():
    diagram = drawn(design(layout={"hull": "freighter"}, **with_systems(cargo=40)))
    assert [len(held_by(pod, diagram)) for pod in floors(diagram, "engine")] == [20, 20]


@pytest.mark.parametrize("strength", [12, 24, 36, 48, 60])
def test_a_side_shield_is_one_block_and_its_label_is_apart_from_the_front_shields(strength):
    diagram = drawn(design(layout={"hull": "spindle"}, shields=[strength] * 4))
    assert len(groups(diagram, "6")) == 1
    front, side = (
        next(each.rect for each in diagram.labels if each.id == f"shield_{n}.shield") for n in "16"
    )
    assert shapely.box(*front[:2], front.right, front.bottom).distance(shapely.Point(side.right, side.y)) > 1


@pytest.mark.parametrize("hull", SHIP_STYLES)
def test_a_frigate_and_a_dreadnought_differ_in_more_than_size(hull):
    def corners(engines):
        ship = design(layout={"hull": hull}, **with_systems(left_warp=engines, right_warp=engines))
        return sum(len(path.steps) for shape in drawn(ship).shapes for path in shape.paths)

    assert corners(4) < corners(15) < corners(30)


def test_no_empire_draws_a_later_style_by_lot():
    assert {style_by_lot(f"Empire {n}") for n in range(200)} == set(list(STYLES)[:7])


@pytest.mark.parametrize("seed", range(60))
def test_any_parts_bays_and_wings_pass_preflight(seed):
    dice = random.Random(seed)
    systems = {key: dice.randint(1, 16) for key in dice.sample(list(CRUISER["systems"]), 10)}
    parts = {
        name: {
            "section": dice.choice(["forward", "aft"]),
            "systems": {key: dice.randint(1, 4) for key in dice.sample(list(systems), 3)},
            "weapons": dice.sample(CRUISER["weapons"], 1),
        }
        for name in dice.sample(["Boom", "Saucer", "Pod", "Long mission module"], dice.randint(0, 3))
    }
    place = {name: dice.choice(["wing", "engine"]) for name in dice.sample(["PH-1", "PH-2", "PHOT"], 2)}
    layout = {"hull": dice.choice(list(STYLES)), "place": place}
    ship = design(systems=systems, parts=parts, layout=layout, bays=[dice.randint(1, 4), 3])
    assert preflight(drawn(ship), ship) == []


def test_a_part_may_name_a_librarys_own_system_by_its_alias(tmp_path):
    own = "system: mine_bin\ngame: sfb\naliases: [bin]\n---\n"
    ship = SHIP.replace("  lab:", "  bin:") + "size_class: 3\nparts: {Boom: {systems: {bin: 1}}}"
    (tmp_path / "ship.yaml").write_text(own + ship, encoding="utf-8")
    library = open_library(str(tmp_path)).or_raise().library
    assert in_part(lay_out(library.designs["test"], library), "boom") == {"mine_bin.1"}
