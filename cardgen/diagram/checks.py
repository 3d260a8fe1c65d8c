"""Checks what definitions say about hulls and emblems, and that each ship fits its page."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.diagram.emblems import EMBLEMS
from cardgen.diagram.hulls.styles import STYLES, hull_name
from cardgen.library.base import Definition
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire
from cardgen.library.problems import Invalid, KeyPath, Problem, did_you_mean
from cardgen.library.ship import Ship

if TYPE_CHECKING:
    from cardgen.diagram.blueprint import Blueprint

_SURE_BOXES, _SURE_RADIAL_BOXES, _SURE_MOUNTS, _SURE_SHIELD = 600, 720, 30, 100
_SURE_NOTES = 8
# These styles spread further than the others, for the same boxes.
_SPRAWLING, _SURE_SPRAWLING_BOXES = ("boom", "raptor", "triangle", "freighter"), 300
# An outline has, at worst, this much floor for each box and group; and may be this long and broad, in boxes.
_FLOOR_A_BOX, _FLOOR_A_GROUP, _SURE_LENGTH, _SURE_BREADTH = 2.5, 25, 48, 76


def check_empire(empire: Empire, library: Library) -> list[Problem]:
    problems = list(_check_hull(empire, ("hull",), empire.hull, library))
    if empire.emblem and empire.emblem not in library.assets and empire.emblem not in EMBLEMS:
        fix = did_you_mean(empire.emblem, EMBLEMS, f"use {', '.join(EMBLEMS)}, or a picture file")
        problems.append(empire.problem(("emblem",), "unknown-emblem", f"unknown emblem {empire.emblem}", fix))
    return problems


def check_layout(design: Design, library: Library) -> list[Problem]:
    ship = design.ship
    problems = list(_check_hull(ship, ("layout", "hull"), ship.layout.hull, library))
    if ship.layout.place or any(form.parts for form in (ship, *design.refitted)):
        from cardgen.diagram.placement_checks import check_placement

        problems += check_placement(design, library)
    empire = library.empire_of(ship)
    if not problems and not (empire and check_empire(empire, library)) and _may_outgrow_page(ship, library):
        problems += _check_size(design, library)
    return problems


def _may_outgrow_page(ship: Ship, library: Library) -> bool:
    """Laying out every ship would slow `check`, and ordinary ones always fit."""
    boxes = sum(ship.systems.values()) + sum(mount.count for mount in ship.weapons)
    hull = hull_name(ship, library.empire_of(ship))
    if hull in library.assets:
        from cardgen.diagram.hulls.svg_outline import size_for_floor

        floor = _FLOOR_A_BOX * boxes + _FLOOR_A_GROUP * (len(ship.systems) + len(ship.weapons))
        breadth, length = size_for_floor(library.assets[hull], floor)
        if breadth > _SURE_BREADTH or length > _SURE_LENGTH:
            return True
    return (
        boxes > (_SURE_RADIAL_BOXES if hull == "radial" else _SURE_BOXES)
        or len(ship.weapons) > _SURE_MOUNTS
        or max(ship.shields) > _SURE_SHIELD
        or bool(ship.layout.place or ship.parts)
        or len(ship.bays) + sum(len(set(hits)) for hits in ship.destroyed_on.values()) > _SURE_NOTES
        or (hull in _SPRAWLING and boxes > _SURE_SPRAWLING_BOXES)
    )


def _check_hull(owner: Definition, at: KeyPath, hull: str | None, library: Library) -> Iterator[Problem]:
    if hull and hull in library.assets:
        from cardgen.diagram.hulls.svg_outline import read_outline

        try:
            read_outline(library.assets[hull])
        except Invalid as fault:
            yield owner.problem(at, fault.code, f"cannot use {hull} as a hull: {fault.message}", fault.fix)
    elif hull and hull not in STYLES:
        fix = did_you_mean(hull, STYLES, f"use {', '.join(STYLES)}, or an SVG file")
        yield owner.problem(at, "unknown-hull", f"unknown hull style {hull}", fix)


@lru_cache(maxsize=256)
def _size(blueprint: "Blueprint") -> tuple[float, float]:
    """Kept, since a preview checks the whole library again at each save."""
    from cardgen.diagram.layout import diagram_from

    return diagram_from(blueprint)[:2]


def _check_size(design: Design, library: Library) -> Iterator[Problem]:
    from cardgen.diagram.blueprint import blueprint_of
    from cardgen.diagram.layout import WHOLE_PAGE

    blueprint = blueprint_of(design, library)
    (width, height), hull = _size(blueprint), blueprint.hull
    if width > WHOLE_PAGE[0] or height > WHOLE_PAGE[1]:
        message = (
            f"in the hull {hull}, this ship needs {width:.0f} by {height:.0f} boxes of room, "
            f"and a page has {WHOLE_PAGE[0]} by {WHOLE_PAGE[1]}"
        )
        fix = "give it fewer boxes, a fuller hull or squarer groups"
        yield design.ship.problem(("layout",), "layout-too-large", message, fix)
