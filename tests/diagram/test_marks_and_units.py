"""Marks on systems, and the diagrams of pods, modules and gunboats."""

from dataclasses import replace

import pytest

from cardgen.diagram.layout import IN_FLOTILLA
from cardgen.diagram.preflight import preflight
from cardgen.library.system import System
from tests.diagram.ships import bundled, design, drawn, groups, lay_out, with_systems


def marks(diagram, key):
    return {cell.number: cell.mark for group in groups(diagram, key) for cell in group.cells}


def texts(diagram, role):
    return [label.text for label in diagram.labels if label.role == role]


def test_a_numbered_system_with_an_arc():
    rules = bundled().games["sfb"]
    ram = System.model_validate({"system": "ram", "game": "sfb", "numbered": "yes", "arc": "FA"})
    library = replace(bundled(), games={"sfb": rules.with_parts([*rules.parts, ram])})
    diagram = lay_out(design(weapons=[], **with_systems(ram=3)), library)
    assert marks(diagram, "ram") == {1: "1", 2: "2", 3: "3"}
    assert texts(diagram, "arc") == ["FA"]
    assert [(rose.id, rose.shape.wedges) for rose in diagram.roses] == [("ram.rose", (0, 1, 10, 11))]


@pytest.mark.parametrize(
    ("hits", "notes"),
    [
        (["phaser"], ["phaser hit"]),
        (["torpedo", "torpedo", "phaser", "torpedo"], ["1–2, 4: torpedo hit", "3: phaser hit"]),
    ],
)
def test_the_hits_that_destroy_a_system_are_under_it(hits, notes):
    ship = design(destroyed_on={"special_sensor": hits}, **with_systems(special_sensor=4))
    assert texts(drawn(ship), "hit") == notes


def test_fighters_take_the_last_shuttle_boxes_and_those_that_a_refit_adds():
    ship = design({"fighters": 3, **with_systems(shuttle=6)}, fighters=2)
    assert marks(drawn(ship), "shuttle") == {1: "", 2: "", 3: "=", 4: "=", 5: "", 6: "="}


def test_shuttles_are_not_marked():
    assert set(marks(drawn(design(carries=["4 admin"])), "shuttle").values()) == {""}


def test_each_bay_is_a_group():
    diagram = drawn(design(bays=[4, 4, 2], **with_systems(shuttle=10)))
    bays = sorted([cell.number for cell in group.cells] for group in groups(diagram, "shuttle"))
    assert bays == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10]]
    assert {"SHUTTLE 1", "SHUTTLE 2", "SHUTTLE 3"} <= set(texts(diagram, "name"))


def test_a_ship_with_no_shields_has_no_labels_for_them_unless_a_refit_gives_it_some():
    assert texts(drawn(design(shields="none")), "shield") == []
    assert len(texts(drawn(design({"shields": [5] * 4}, shields="none")), "shield")) == 6


@pytest.mark.parametrize("unit", ["pod", "module"])
def test_a_pod_or_module_is_one_plain_body_whatever_its_empire(unit):
    pod = design(unit=unit, empire="Symbiote", systems={"cargo": 20, "apr": 2}, weapons=[])
    diagram = drawn(pod)
    assert [shape.role for shape in diagram.shapes] == ["hull", "deck", "accent"]
    assert preflight(diagram, pod) == []


def test_a_usual_gunboat_fits_its_place_in_a_flotilla():
    systems = {"bridge": 1, "center_hull": 3, "left_warp": 6, "right_warp": 6, "impulse": 1, "apr": 2}
    weapons = ["2 DISR FA", "1 PH-2 LS", "1 PH-2 RS", "2 DRN-A"]
    diagram = drawn(design(unit="gunboat", shields=[12, 12, 9, 9], systems=systems, weapons=weapons))
    assert round(diagram.width) <= IN_FLOTILLA[0]
    assert round(diagram.height) <= IN_FLOTILLA[1]


def test_a_small_gunboat_has_its_side_engines_in_pods_and_a_large_one_has_them_inside():
    def has_pods(**more):
        systems = {"bridge": 1, "left_warp": 2, "center_warp": 2, "right_warp": 2, "impulse": 1} | more
        diagram = drawn(design(unit="gunboat", shields=[9, 9, 9, 9], systems=systems, weapons=["1 PH-2 FA"]))
        return any(shape.role == "engine" for shape in diagram.shapes)

    assert has_pods()
    assert not has_pods(center_hull=20, cargo=20, apr=8, lab=6)
