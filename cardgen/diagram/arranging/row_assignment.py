"""Assigns each unit beside the keel to a row, keeping rows evenly full and units near their positions."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.diagram.arranging.keel_moves import Spine
from cardgen.diagram.arranging.labelled_groups import GroupSize
from cardgen.diagram.arranging.positions import section_at
from cardgen.diagram.arranging.symmetry import Unit
from cardgen.diagram.boxes import half_up

_GAP = 0.4
_USUAL_GAP = 0.65  # once rounded to the grid
# The cost of lying one deck from its position, against 1 for a deck that is just full.
_FIRM_PULL, _LOOSE_PULL = 0.2, 0.05
_POWER = 8


class RowAssignment(NamedTuple):
    unit: Unit
    deck: int


class _Flank(NamedTuple):
    unit: Unit
    width: float
    pulls: list[float]
    """The cost of starting on each deck."""


def inner_edge(reach: float, size: GroupSize, on_keel: bool = False) -> float:
    """Where boxes start, on the grid, beyond what already reaches so far from the keel."""
    return -size.columns / 2 if on_keel else half_up(reach + _GAP + size.overhang)


def outer_reach(reach: float, size: GroupSize, on_keel: bool = False) -> float:
    return inner_edge(reach, size, on_keel) + size.columns + size.overhang


def deck_heights(assignments: Sequence[RowAssignment], needs: Sequence[int]) -> list[int]:
    heights = [0] * max(deck + unit.decks for unit, deck in assignments)
    tall = []
    for (unit, deck), need in zip(assignments, needs, strict=True):
        if unit.decks > 1:
            tall.append((unit.decks, deck, need))
        elif need > heights[deck]:
            heights[deck] = need
    for span, deck, need in sorted(tall):
        for _ in range(need - sum(heights[deck : deck + span])):
            heights[min(range(deck, deck + span), key=heights.__getitem__)] += 1
    return heights


def assign_rows(spine: Spine, positions: tuple[float, float], rooms: Sequence[float]) -> list[RowAssignment]:
    """For decks with this much room on each side of the keel. A deck's crowding is how far its units reach
    from the keel, as a share of its room, to a high power: so the fullest decks count most."""
    keel = [unit for unit in spine.units if not unit.row]
    for unit in sorted((unit for unit in spine.units if unit.row), key=lambda unit: unit.row or 0):
        keel.insert(_index_of_row(unit, keel), unit)
    starts = [0, *accumulate(unit.decks for unit in keel)]
    reaches = [outer_reach(0, unit.size, unit.on_keel) for unit in keel for _ in range(unit.decks)]
    reaches += [0.0] * (len(rooms) - len(reaches))
    flanks = [
        _Flank(
            unit,
            unit.size.columns + 2 * unit.size.overhang + _USUAL_GAP,
            _pulls_on(unit, positions, len(rooms), starts[_index_of_row(unit, keel)]),
        )
        for unit in sorted(spine.flanks, key=lambda unit: (unit.outboard, unit.position))
    ]
    tall = sorted((flank for flank in flanks if flank.unit.decks > 1), key=lambda flank: -flank.unit.area)
    chosen = [(flank, _assign_tall(flank, reaches, rooms)) for flank in tall]
    # The outermost choose first, since they care most where they are.
    short = (flank for flank in reversed(flanks) if flank.unit.decks == 1)
    chosen += [(flank, _assign_short(flank, reaches, rooms)) for flank in short][::-1]
    return [*map(RowAssignment, keel, starts), *(RowAssignment(flank.unit, deck) for flank, deck in chosen)]


def _pulls_on(unit: Unit, positions: tuple[float, float], decks: int, deck_of_row: int) -> list[float]:
    starts = range(decks - unit.decks + 1)
    if unit.row:
        return [0 if deck == min(deck_of_row, starts[-1]) else math.inf for deck in starts]
    aim = decks * (unit.position - positions[0]) / (positions[1] - positions[0]) - unit.decks / 2
    pull = (_FIRM_PULL if unit.firm else _LOOSE_PULL) * min(1, 8 / decks) ** 2
    return [pull * (deck - aim) * (deck - aim) for deck in starts]


def _assign_tall(flank: _Flank, reaches: list[float], rooms: Sequence[float]) -> int:
    """Gives its first deck, and adds it to `reaches`."""
    span = flank.unit.decks
    costs = [
        ((max(reaches[deck : deck + span]) + flank.width) / min(rooms[deck : deck + span])) ** _POWER + pull
        for deck, pull in enumerate(flank.pulls)
    ]
    deck = costs.index(min(costs))
    reaches[deck : deck + span] = [max(reaches[deck : deck + span]) + flank.width] * span
    return deck


def _assign_short(flank: _Flank, reaches: list[float], rooms: Sequence[float]) -> int:
    """Gives its deck, and adds it to `reaches`."""
    costs = [
        ((reach + flank.width) / room) ** _POWER - (reach / room) ** _POWER + pull
        for reach, room, pull in zip(reaches, rooms, flank.pulls, strict=True)
    ]
    deck = costs.index(min(costs))
    reaches[deck] += flank.width
    return deck


def _index_of_row(unit: Unit, keel: Sequence[Unit]) -> int:
    """A row past the end of its section is the last."""
    if not unit.row:
        return 0
    section = section_at(unit.position)
    ahead = sum(other.position < unit.position and section_at(other.position) != section for other in keel)
    rows = sum(section_at(other.position) == section for other in keel)
    return ahead + min(unit.row - 1, rows)
