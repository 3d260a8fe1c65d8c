"""Checks what definitions say about hulls, emblems and the placing of groups."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.diagram.arranging.parts import OUTBOARD, SECTIONS, Part, system_meant
from cardgen.diagram.arranging.positions import is_called, outboard_named, section_at, section_named
from cardgen.diagram.emblems import EMBLEMS
from cardgen.diagram.hulls.styles import STYLES, hull_name
from cardgen.library.base import Definition
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.problems import Invalid, KeyPath, Problem, did_you_mean
from cardgen.library.scalars import snake
from cardgen.library.ship import Ship

if TYPE_CHECKING:
    from cardgen.diagram.layout import Blueprint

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
    problems += _check_parts(design, library.games[ship.game])
    if ship.layout.place:
        from cardgen.diagram.layout import blueprint_of

        scales = (False, True) if design.fleet else (False,)
        parts = [list(blueprint_of(design, library, fleet_scale).parts) for fleet_scale in scales]
        problems += _check_names(ship, [part for scale in parts for part in scale])
        problems += dict.fromkeys(problem for scale in parts for problem in _collisions(ship, scale))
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


def _check_names(ship: Ship, parts: list[Part]) -> Iterator[Problem]:
    for name, placement in ship.layout.place.items():
        at = ("layout", "place", name)
        if not any(is_called(part, name) for part in parts):
            known = dict.fromkeys(f"{part.key} {part.arc}" if part.arc else part.key for part in parts)
            fix = did_you_mean(name, [*known, *(part.key for part in parts)], f"it has {', '.join(known)}")
            yield ship.problem(at, "unknown-group", f"this ship has no group {name}", fix)
        if outboard_named(placement.section or ""):
            yield from _check_rider(ship, name, [part for part in parts if is_called(part, name)])
        elif placement.section and not section_named(placement.section):
            places = [*SECTIONS, *OUTBOARD]
            fix = did_you_mean(placement.section, places, f"use {', '.join(places)}")
            yield ship.problem(
                (*at, "section"), "unknown-section", f"unknown section {placement.section}", fix
            )
        for key, value in (("row", placement.row), ("columns", placement.columns)):
            if value == 0:
                yield ship.problem((*at, key), "bad-placement", f"{key} cannot be 0", "count from 1")


def _check_rider(ship: Ship, name: str, groups: list[Part]) -> Iterator[Problem]:
    at, placement = ("layout", "place", name), ship.layout.place[name]
    if any(group.engine for group in groups):
        yield ship.problem(at, "bad-placement", f"{name} is itself an engine", f"use {', '.join(SECTIONS)}")
    elif groups and all(group.hull_part for group in groups):
        message = f"{name} is in the part {groups[0].hull_part}, which has no {placement.section}"
        yield ship.problem(at, "bad-placement", message, "take it out of that part, or do not place it")
    if placement.row:
        yield ship.problem((*at, "row"), "bad-placement", "engines and wings have no rows", "remove the row")


def _check_parts(design: Design, rules: GameRules) -> Iterator[Problem]:
    """As built, and after each refit that changes them. Any other refit may remove a part's boxes."""
    before = None
    for stage, ship in enumerate((design.ship, *design.refitted)):
        if ship.parts and ship.parts != before:
            when = f" after the refit {design.ship.refits[stage - 1].name}" if stage else ""
            for at, code, message, fix in _part_faults(ship, rules):
                yield design.ship.problem(("refits", stage - 1) if stage else at, code, message + when, fix)
        before = ship.parts


def _part_faults(ship: Ship, rules: GameRules) -> Iterator[tuple[KeyPath, str, str, str]]:
    # A mount that gives no arc may have any, so each also counts against the weapon's total.
    aboard = Counter(ship.systems)
    for mount in ship.weapons:
        aboard.update(dict.fromkeys(_mount_names(mount), mount.count))
    claimed: Counter[str] = Counter()
    by_id: dict[str, str] = {}
    for name, part in ship.parts.items():
        if (first := by_id.setdefault(snake(name), name)) != name:
            yield ("parts", name), "repeated-id", f"the part {name} is named like {first}", "rename one"
        if not any(part.systems.values()) and not part.weapons:
            yield ("parts", name), "empty-part", f"the part {name} has no boxes", "give it systems or weapons"
        claims: list[tuple[KeyPath, list[str], int]] = [
            *((("systems", key), [system_meant(key, rules)], count) for key, count in part.systems.items()),
            *((("weapons", n), _mount_names(mount), mount.count) for n, mount in enumerate(part.weapons)),
        ]
        for at, names, count in claims:
            claimed.update(dict.fromkeys(names, count))
            if over := next((each for each in names if claimed[each] > aboard[each]), None):
                message = (
                    f"{name} brings the parts to {claimed[over]} {over}, but the ship has {aboard[over]}"
                )
                fix = "a part's boxes are among the ship's own, so count them in its systems and weapons too"
                yield (
                    ("parts", name, *at),
                    "part-exceeds-ship",
                    message,
                    fix if aboard[over] else did_you_mean(over, aboard, fix),
                )


def _mount_names(mount: Mount) -> list[str]:
    return [f"{mount.weapon} {mount.arc}", mount.weapon] if mount.arc else [mount.weapon]


def _collisions(ship: Ship, parts: list[Part]) -> Iterator[Problem]:
    """A row has one place on the keel and one on each side that `place` can claim."""
    claims: dict[tuple[str, str, int, int], str] = {}
    for name, placement in ship.layout.place.items():
        for part in parts:
            if part.row and part.row == placement.row and is_called(part, name):
                section = section_at(part.position)
                holder = claims.setdefault((part.hull_part, section, part.row, part.side), name)
                if not is_called(part, holder):
                    message = f"{name} collides with {holder} in row {part.row} of the {section} section"
                    fix = "give one of them another row, or none"
                    yield ship.problem(("layout", "place", name), "layout-collision", message, fix)


@lru_cache(maxsize=256)
def _size(blueprint: "Blueprint") -> tuple[float, float]:
    """Kept, since a preview checks the whole library again at each save."""
    from cardgen.diagram.layout import diagram_from

    return diagram_from(blueprint)[:2]


def _check_size(design: Design, library: Library) -> Iterator[Problem]:
    from cardgen.diagram.layout import WHOLE_PAGE, blueprint_of

    blueprint = blueprint_of(design, library)
    (width, height), hull = _size(blueprint), blueprint.hull
    if width > WHOLE_PAGE[0] or height > WHOLE_PAGE[1]:
        message = (
            f"in the hull {hull}, this ship needs {width:.0f} by {height:.0f} boxes of room, "
            f"and a page has {WHOLE_PAGE[0]} by {WHOLE_PAGE[1]}"
        )
        fix = "give it fewer boxes, a fuller hull or squarer groups"
        yield design.ship.problem(("layout",), "layout-too-large", message, fix)
