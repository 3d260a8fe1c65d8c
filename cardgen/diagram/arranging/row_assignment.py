"""Assigns each unit beside the keel to a row, keeping rows evenly full and units near their positions."""

import math
from collections.abc import Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from cardgen.diagram.arranging.keel_moves import Spine
from cardgen.diagram.arranging.labelled_groups import GroupSize
from cardgen.diagram.arranging.positions import section_at
from cardgen.diagram.arranging.symmetry import Unit

_GAP = 0.4
_USUAL_GAP = 0.85  # once rounded to the grid
# The cost of lying one deck from its position, against 1 for a deck that is just full.
_FIRM_PULL, _LOOSE_PULL = 0.2, 0.05
_POWER = 8
_MOST_FOR_SWAPS = 12


class RowAssignment(NamedTuple):
    unit: Unit
    deck: int


class RowPlan(NamedTuple):
    assignments: list[RowAssignment]
    """From the keel outwards."""
    reaches: list[float]
    """How far each deck's units extend from the keel."""
    straying: float
    """The cost of their lying away from their positions."""


class _Flank(NamedTuple):
    unit: Unit
    width: float
    pulls: list[float]
    """The cost of starting on each deck."""


def inner_edge(reach: float, size: GroupSize, on_keel: bool = False) -> float:
    """Where boxes start, on the grid, beyond what already reaches so far from the keel."""
    return -size.columns / 2 if on_keel else math.ceil(reach + _GAP + size.overhang)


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


class RowAssigner:
    """The ways to place one spine's flanking units. A deck's crowding is how far its units reach from the
    keel, as a share of its room, to a high power: so the fullest decks count most."""

    def __init__(self, spine: Spine, positions: tuple[float, float]) -> None:
        keel = [unit for unit in spine.units if not unit.row]
        for unit in sorted((unit for unit in spine.units if unit.row), key=lambda unit: unit.row or 0):
            keel.insert(_index_of_row(unit, keel), unit)
        starts = [0, *accumulate(unit.decks for unit in keel)]
        self.decks = max([starts[-1], *(unit.decks for unit in spine.flanks)])
        self._keel = list(map(RowAssignment, keel, starts))
        self._keel_reaches = [0.0] * self.decks
        for unit, deck in self._keel:
            reach = outer_reach(0, unit.size, unit.on_keel)
            self._keel_reaches[deck : deck + unit.decks] = [reach] * unit.decks
        flanks = [
            _Flank(
                unit,
                unit.size.columns + 2 * unit.size.overhang + _USUAL_GAP,
                self._pulls_on(unit, positions, starts[_index_of_row(unit, keel)]),
            )
            for unit in sorted(spine.flanks, key=lambda unit: (unit.outboard, unit.position))
        ]
        self._tall = sorted((f for f in flanks if f.unit.decks > 1), key=lambda f: -f.unit.area)
        self._short = [flank for flank in flanks if flank.unit.decks == 1]

    def _pulls_on(self, unit: Unit, positions: tuple[float, float], deck_of_row: int) -> list[float]:
        decks = range(self.decks - unit.decks + 1)
        if unit.row:
            return [0 if deck == min(deck_of_row, decks[-1]) else math.inf for deck in decks]
        aim = self.decks * (unit.position - positions[0]) / (positions[1] - positions[0]) - unit.decks / 2
        pull = (_FIRM_PULL if unit.firm else _LOOSE_PULL) * min(1, 8 / self.decks) ** 2
        return [pull * (deck - aim) * (deck - aim) for deck in decks]

    def plan(self, rooms: Sequence[float]) -> RowPlan:
        """For decks with this much room on each side of the keel."""
        reaches = list(self._keel_reaches)
        decks = [_assign_tall(flank, reaches, rooms) for flank in self._tall]
        decks += _assign_short(self._short, reaches, rooms)
        chosen = list(zip(self._tall + self._short, decks, strict=True))
        assignments = self._keel + [RowAssignment(flank.unit, deck) for flank, deck in chosen]
        return RowPlan(assignments, reaches, sum(flank.pulls[deck] for flank, deck in chosen))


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


def _assign_short(flanks: Sequence[_Flank], reaches: list[float], rooms: Sequence[float]) -> list[int]:
    """Gives their decks, and adds them to `reaches`. Each takes its best deck, then looks again once all
    are aboard; then pairs change places."""
    weights = [room**-_POWER for room in rooms]
    decks: dict[int, int] = {}
    for n in [*reversed(range(len(flanks)))] * 2:
        _, width, pulls = flanks[n]
        if n in decks:
            reaches[decks[n]] -= width
        costs = [
            ((reach + width) ** _POWER - reach**_POWER) * weight + pull
            for reach, weight, pull in zip(reaches, weights, pulls, strict=True)
        ]
        decks[n] = costs.index(min(costs))
        reaches[decks[n]] += width
    for one, other in combinations(decks if len(decks) <= _MOST_FOR_SWAPS else (), 2):
        here, there = decks[one], decks[other]
        (_, width, pulls), (_, other_width, other_pulls) = flanks[one], flanks[other]
        new_here, new_there = reaches[here] + other_width - width, reaches[there] + width - other_width
        change = pulls[there] - pulls[here] + other_pulls[here] - other_pulls[there]
        change += (new_here**_POWER - reaches[here] ** _POWER) * weights[here]
        change += (new_there**_POWER - reaches[there] ** _POWER) * weights[there]
        if here != there and change < 0:
            decks[one], decks[other], reaches[here], reaches[there] = there, here, new_here, new_there
    return [decks[n] for n in range(len(flanks))]


def _index_of_row(unit: Unit, keel: Sequence[Unit]) -> int:
    """A row past the end of its section is the last."""
    if not unit.row:
        return 0
    section = section_at(unit.position)
    ahead = sum(other.position < unit.position and section_at(other.position) != section for other in keel)
    rows = sum(section_at(other.position) == section for other in keel)
    return ahead + min(unit.row - 1, rows)
