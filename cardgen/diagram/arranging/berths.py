"""Gives each flanking unit a deck, so that the decks are evenly full and units stay near their stations."""

import math
from collections.abc import Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from cardgen.diagram.arranging.blocks import Size
from cardgen.diagram.arranging.folding import Spine
from cardgen.diagram.arranging.stations import section_at
from cardgen.diagram.arranging.units import Unit

_GAP = 0.4
# The cost of lying one deck from its station, against 1 for a deck that is just full.
_FIRM_PULL, _LOOSE_PULL = 0.2, 0.05
_CROWDING_POWER = 6
_MOST_FOR_SWAPS = 12


class Berth(NamedTuple):
    unit: Unit
    deck: int

    @property
    def decks(self) -> range:
        return range(self.deck, self.deck + self.unit.size.decks)


def inner_edge(reach: float, size: Size, on_keel: bool = False) -> float:
    """Where boxes start, on the grid, beyond what already reaches so far from the keel."""
    return -size.columns / 2 if on_keel else math.ceil(reach + _GAP + size.overhang)


def outer_reach(reach: float, size: Size, on_keel: bool = False) -> float:
    return inner_edge(reach, size, on_keel) + size.columns + size.overhang


def deck_heights(berths: Sequence[Berth], needs: Sequence[int]) -> list[int]:
    spans = [berth.decks for berth in berths]
    heights = [0] * max(span.stop for span in spans)
    for span, need in sorted(zip(spans, needs, strict=True), key=lambda pair: len(pair[0])):
        if len(span) == 1:
            heights[span.start] = max(heights[span.start], need)
        for _ in range(need - sum(heights[span.start : span.stop])):
            heights[min(span, key=heights.__getitem__)] += 1
    return heights


class Berthing:
    def __init__(self, spine: Spine, stations: tuple[float, float]) -> None:
        keel = [unit for unit in spine.units if not unit.row]
        for unit in sorted((unit for unit in spine.units if unit.row), key=lambda unit: unit.row or 0):
            keel.insert(_index_of_row(unit, keel), unit)
        starts = [0, *accumulate(unit.size.decks for unit in keel)]
        self.decks = max([starts[-1], *(unit.size.decks for unit in spine.flanks)])
        self._fixed = list(map(Berth, keel, starts))
        self._flanks = sorted(spine.flanks, key=lambda unit: (-unit.size.decks, unit.outboard, unit.station))
        self._pulls = [
            self._pulls_on(unit, stations, starts[_index_of_row(unit, keel)]) for unit in self._flanks
        ]
        self._inner = [0.0] * self.decks
        for berth in self._fixed:
            self._widen(berth)
        self._deck_of: dict[int, int] = {}
        self._aboard: list[frozenset[int]] = [frozenset()] * self.decks
        self._rooms: Sequence[float] = ()
        self._known: dict[tuple[int, frozenset[int]], float] = {}

    def _pulls_on(self, unit: Unit, stations: tuple[float, float], deck_of_row: int) -> list[float]:
        span = unit.size.decks
        decks = range(self.decks - span + 1)
        if unit.row:
            return [0 if deck == min(deck_of_row, decks[-1]) else math.inf for deck in decks]
        aim = self.decks * (unit.station - stations[0]) / (stations[1] - stations[0])
        pull = (_FIRM_PULL if unit.firm else _LOOSE_PULL) * min(1, 8 / self.decks) ** 2
        return [pull * (deck + span / 2 - aim) ** 2 for deck in decks]

    def _widen(self, berth: Berth) -> None:
        decks, unit = berth.decks, berth.unit
        reach = outer_reach(max(self._inner[decks.start : decks.stop]), unit.size, unit.on_keel)
        self._inner[decks.start : decks.stop] = [reach] * len(decks)

    def _reach(self, deck: int, aboard: frozenset[int]) -> float:
        if (reach := self._known.get((deck, aboard))) is None:
            reach = self._inner[deck]
            for flank in sorted(aboard):
                reach = outer_reach(reach, self._flanks[flank].size)
            self._known[deck, aboard] = reach
        return reach

    def _added_cost(self, deck: int, flank: int, others: frozenset[int]) -> float:
        crowded, clear = self._reach(deck, others | {flank}), self._reach(deck, others)
        crowding = (crowded**_CROWDING_POWER - clear**_CROWDING_POWER) / self._rooms[deck] ** _CROWDING_POWER
        return crowding + self._pulls[flank][deck]

    def _put(self, flank: int, deck: int | None = None) -> None:
        """On that deck, or else the best."""
        if flank in self._deck_of:
            self._aboard[self._deck_of[flank]] -= {flank}
        if deck is None:
            deck = min(range(self.decks), key=lambda deck: self._added_cost(deck, flank, self._aboard[deck]))
        self._deck_of[flank] = deck
        self._aboard[deck] |= {flank}

    def _fix_tall(self, flank: int) -> None:
        unit, pulls = self._flanks[flank], self._pulls[flank]

        def cost(deck: int) -> float:
            decks = slice(deck, deck + unit.size.decks)
            crowding = outer_reach(max(self._inner[decks]), unit.size) / min(self._rooms[decks])
            return crowding**_CROWDING_POWER + pulls[deck]

        self._fixed.append(Berth(unit, min(range(len(pulls)), key=cost)))
        self._widen(self._fixed[-1])

    def _swap_if_better(self, one: int, other: int) -> None:
        here, there = self._deck_of[one], self._deck_of[other]
        if here != there:
            stay_here, stay_there = self._aboard[here] - {one}, self._aboard[there] - {other}
            now = self._added_cost(here, one, stay_here) + self._added_cost(there, other, stay_there)
            if self._added_cost(here, other, stay_here) + self._added_cost(there, one, stay_there) < now:
                self._put(one, there)
                self._put(other, here)

    def improve(self, rooms: Sequence[float]) -> bool:
        """Berths the units for decks with this much room. Tells whether anything changed."""
        before = dict(self._deck_of) if self._rooms else None
        self._rooms = rooms
        if before is None:
            for flank in sorted(range(len(self._flanks)), key=lambda n: -self._flanks[n].area):
                if self._flanks[flank].size.decks > 1:
                    self._fix_tall(flank)
            for flank in reversed(range(len(self._flanks))):
                if self._flanks[flank].size.decks == 1:
                    self._put(flank)
        for flank in self._deck_of:
            self._put(flank)
        for pair in combinations(self._deck_of if len(self._deck_of) <= _MOST_FOR_SWAPS else (), 2):
            self._swap_if_better(*pair)
        return self._deck_of != before

    @property
    def reaches(self) -> list[float]:
        return [self._reach(deck, aboard) for deck, aboard in enumerate(self._aboard)]

    def straying(self) -> float:
        return sum(self._pulls[flank][deck] for flank, deck in self._deck_of.items())

    def berths(self) -> list[Berth]:
        return self._fixed + [
            Berth(self._flanks[flank], deck) for flank, deck in sorted(self._deck_of.items())
        ]


def _index_of_row(unit: Unit, keel: Sequence[Unit]) -> int:
    """A row past the end of its section is the last."""
    if not unit.row:
        return 0
    section = section_at(unit.station)
    ahead = sum(other.station < unit.station and section_at(other.station) != section for other in keel)
    rows = sum(section_at(other.station) == section for other in keel)
    return ahead + min(unit.row - 1, rows)
