"""Checks the parts of a hull and the groups that a ship places by hand. Few ships have either."""

from collections import Counter
from collections.abc import Iterator

from cardgen.diagram.arranging.parts import OUTBOARD, SECTIONS, Part, system_meant
from cardgen.diagram.arranging.positions import is_called, outboard_named, section_at, section_named
from cardgen.diagram.blueprint import blueprint_of
from cardgen.library.edition import Design, Library
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.problems import KeyPath, Problem, did_you_mean
from cardgen.library.scalars import snake
from cardgen.library.ship import Ship


def check_placement(design: Design, library: Library) -> list[Problem]:
    ship = design.ship
    problems = list(_check_parts(design, library.games[ship.game]))
    if ship.layout.place:
        scales = (False, True) if design.fleet else (False,)
        parts = [list(blueprint_of(design, library, fleet_scale).parts) for fleet_scale in scales]
        problems += _check_names(ship, [part for scale in parts for part in scale])
        problems += dict.fromkeys(problem for scale in parts for problem in _collisions(ship, scale))
    return problems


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
