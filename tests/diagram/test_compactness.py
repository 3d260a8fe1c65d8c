"""A diagram wastes little of the room that its card gives it."""

import pytest
import shapely

from tests.diagram.ships import SHIP_STYLES, design, drawn, groups, with_systems
from tests.diagram.test_hull_parts import floors, held_by

STARBASE = {
    "systems": {"bridge": 20, "center_hull": 70, "cargo": 60, "apr": 110, "battery": 40, "repair": 170},
    "weapons": ["4 PH-1 FX", "4 PH-1 LS", "4 PH-1 RS", "4 PH-1 RX", "6 PHOT 360"],
    "shields": [90] * 4,
}


def test_boxes_cover_two_fifths_of_a_starbase():
    diagram = drawn(design(base=True, **STARBASE))
    assert sum(len(group.cells) for group in diagram.groups) > 0.4 * diagram.width * diagram.height


@pytest.mark.parametrize("hull", [*SHIP_STYLES, "radial"])
def test_every_shield_is_within_two_boxes_of_the_ship(hull):
    diagram = drawn(design(layout={"hull": hull}))
    parts = [part for role in ("hull", "engine", "strut", "accent") for part in floors(diagram, role)]
    for number in "123456":
        (shield,) = groups(diagram, number)
        block = shapely.box(shield.x, shield.y, shield.rect.right, shield.rect.bottom)
        assert 0.2 < min(part.distance(block) for part in parts) < 2


@pytest.mark.parametrize(("cargo", "in_pods"), [(0, "warp"), (19, "warp"), (20, "cargo")])
def test_a_freighters_pods_hold_its_engines_if_it_has_little_cargo(cargo, in_pods):
    # The two engines have 30 boxes.
    diagram = drawn(design(layout={"hull": "freighter"}, **(with_systems(cargo=cargo) if cargo else {})))
    held = [held_by(pod, diagram) for pod in floors(diagram, "engine")]
    assert len(held) == 2
    assert all(boxes and all(in_pods in box for box in boxes) for boxes in held)
