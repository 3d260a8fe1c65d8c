"""The refit table: what each refit changes, found by comparing the ship before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.documents.cards.header import spelled
from cardgen.documents.model import Divisible, Drawing, Panel, Tiles, fragment
from cardgen.documents.numbers import daggered
from cardgen.library.edition import Design
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.ship import Ship
from cardgen.plurals import counted

# These have their own column or wording, or say nothing about the ship in play.
NOT_LISTED = {"systems", "weapons", "shields", "year", "refits", "fleet_scale", "layout"}
NOT_LISTED |= {"provisional", "accept", "description", "notes", "uncharted"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def refit_panels(design: Design, rules: GameRules, boxed: Sequence[Panel]) -> Iterator[Panel]:
    """`boxed` are the panels whose hatching and black corners it explains."""
    if not design.refitted:
        return
    ship, rows = design.ship, []
    for index, (before, after) in enumerate(pairwise((ship, *design.refitted))):
        refit = ship.refits[index]
        cells = {
            "name": refit.name,
            "year": "" if refit.year is None else f"Y{refit.year}",
            "changes": "; ".join(_changes(before, after, rules)),
            "points": "" if refit.points is None else signed(refit.points),
        }
        marked = (
            daggered(cell, bool(cell) and ship.has_provisional("refits", index, key))
            for key, cell in cells.items()
        )
        rows.append((index, *marked))
    drawings = (
        d for p in boxed for d in (p.content.drawings if isinstance(p.content, Tiles) else [p.content])
    )
    groups = (
        mark.boxes for each in drawings if isinstance(each, Drawing) for mark in each.marks if mark.boxes
    )
    loses_boxes = any(cell.removed_by for boxes in groups for cell in boxes.cells)
    table = fragment("cards/refits", rows=tuple(rows), loses_boxes=loses_boxes)
    yield Panel("refit table", Divisible(table, "rows"), span=3)


def mount_details(mount: Mount) -> list[str]:
    details = [f"range {mount.range}"] if mount.range is not None else []
    details += [f"{mount.reloads} reload{'s' * (mount.reloads != 1)}"] if mount.reloads is not None else []
    return [*details, *mount.equipment]


def _boxes(ship: Ship, rules: GameRules) -> Counter[str]:
    boxes = Counter({rules.systems[key].printed: count for key, count in ship.systems.items()})
    for mount in ship.weapons:
        details = [
            *mount_details(mount),
            *([counted(mount.rounds, "round")] if mount.rounds is not None else []),
        ]
        bracket = f"({', '.join(details)})" if details else ""
        boxes[" ".join(filter(None, [mount.weapon, mount.arc, bracket]))] += mount.count
    return boxes


def _changes(before: Ship, after: Ship, rules: GameRules) -> Iterator[str]:
    old, new = _boxes(before, rules), _boxes(after, rules)
    boxes = [f"{signed(-count)} {name}" for name, count in (old - new).items()]
    boxes += [f"{signed(count)} {name}" for name, count in (new - old).items()]
    if boxes:
        yield ", ".join(boxes)
    if before.shields != after.shields:
        is_even = after.shields[1:3] == after.shields[:3:-1]
        yield f"shields {spelled('shields', after.shields[:4] if is_even else after.shields)}"
    for key in Ship.model_fields:
        if key not in NOT_LISTED and (value := getattr(after, key)) != getattr(before, key):
            yield f"{key.replace('_', ' ')} {'none' if value in (None, ()) else spelled(key, value)}"
    yield from (note for note in after.notes if note not in before.notes)
