"""The refit table: what each refit changes, found by comparing the ship before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.definitions.library import Design
from cardgen.definitions.mount import Mount
from cardgen.definitions.ship import Ship
from cardgen.definitions.systems import SYSTEMS
from cardgen.plurals import counted
from cardgen.sheets.cards.header import spelled
from cardgen.sheets.cards.marks import HATCHES
from cardgen.sheets.model import Panel, piece, pieces_of
from cardgen.sheets.numbers import daggered

# These have their own column or wording, or say nothing about the ship in play.
NOT_LISTED = {"systems", "weapons", "shields", "year", "refits", "fleet_scale", "layout"}
NOT_LISTED |= {"provisional", "accept", "description", "notes", "uncharted"}
REFITS_A_PANEL = 6


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def refit_panels(design: Design, boxed: Sequence[Panel]) -> Iterator[Panel]:
    """`boxed` are the panels whose hatching and black corners it explains."""
    if not design.refitted:
        return
    ship, rows = design.ship, []
    for index, (before, after) in enumerate(pairwise((ship, *design.refitted))):
        refit = ship.refits[index]
        cells = {
            "name": refit.name,
            "year": "" if refit.year is None else f"Y{refit.year}",
            "changes": "; ".join(_changes(before, after)),
            "points": "" if refit.points is None else signed(refit.points),
        }
        marked = (
            daggered(cell, bool(cell) and ship.has_provisional("refits", index, key))
            for key, cell in cells.items()
        )
        rows.append((index % HATCHES, *marked))
    loses_boxes = any(each.data.get("removed") for panel in boxed for each in pieces_of(panel.content))
    for first in range(0, len(rows), REFITS_A_PANEL):
        table = piece(
            "cards/refits", rows=tuple(rows[first : first + REFITS_A_PANEL]), loses_boxes=loses_boxes
        )
        yield Panel("refit table" if not first else f"refit table from {first + 1}", table, span=3)


def mount_details(mount: Mount) -> list[str]:
    details = [f"range {mount.range}"] if mount.range is not None else []
    details += [f"{mount.reloads} reload{'s' * (mount.reloads != 1)}"] if mount.reloads is not None else []
    return [*details, *mount.equipment]


def _boxes(ship: Ship) -> Counter[str]:
    boxes = Counter({SYSTEMS[key].label(ship.game) or key: count for key, count in ship.systems.items()})
    for mount in ship.weapons:
        details = [
            *mount_details(mount),
            *([counted(mount.rounds, "round")] if mount.rounds is not None else []),
        ]
        bracket = f"({', '.join(details)})" if details else ""
        boxes[" ".join(filter(None, [mount.weapon, mount.arc, bracket]))] += mount.count
    return boxes


def _changes(before: Ship, after: Ship) -> Iterator[str]:
    old, new = _boxes(before), _boxes(after)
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
