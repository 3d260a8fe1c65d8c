"""Puts the planned units of one body on the grid, and spreads them to fill its hull."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.diagram.arranging.berths import Berth, deck_heights, inner_edge, outer_reach
from cardgen.diagram.arranging.blocks import Block, Size, size_of
from cardgen.diagram.arranging.units import largest
from cardgen.diagram.hulls.fitting import Frame, Profile, spans_of


class _Slot(NamedTuple):
    berth: Berth
    sizes: list[Size]
    inner: float
    """From the keel to the boxes of the wider member."""
    top: int

    def blocks(self) -> Iterator[Block]:
        members = self.berth.unit.members
        present = [(n, member) for n, member in enumerate(members) if member]
        columns = max(size.columns for size in self.sizes)
        for (starboard, member), size in zip(present, self.sizes, strict=True):
            inner = self.inner + (columns - size.columns) // 2
            x = inner if starboard or len(members) == 1 else -inner - size.columns
            yield Block(member.part, size, x, self.top)


class Stack:
    """A body's decks, packed as tightly as they go. The first starts at y = 0."""

    def __init__(self, berths: Sequence[Berth]) -> None:
        self._slots, self.lines = _packed(berths)
        reaches = [0.0] * self.lines
        for slot in self._slots:
            for block in slot.blocks():
                for line, reach in enumerate(block.reaches(), block.y):
                    reaches[line] = max(reaches[line], reach)
        self.spans = spans_of(reaches)

    def spread(self, profile: Profile, frame: Frame, top: int) -> list[Block]:
        """Its blocks, filling that hull from that line down."""
        slots = [slot._replace(top=slot.top + top) for slot in self._slots]
        return [block for slot in _spread(slots, profile, frame) for block in slot.blocks()]


def _packed(berths: Sequence[Berth]) -> tuple[list[_Slot], int]:
    sizes = [
        [size_of(m.part, len(m.part.boxes), unit.on_keel, unit.size) for m in unit.members if m]
        for unit, _ in berths
    ]
    wholes = list(map(largest, sizes))
    tops = [0, *accumulate(deck_heights(berths, [size.height for size in wholes]))]
    reaches = [0.0] * len(tops)
    slots = []
    for berth, own, size in zip(berths, sizes, wholes, strict=True):
        decks, on_keel = berth.decks, berth.unit.on_keel
        reach = max(reaches[decks.start : decks.stop])
        reaches[decks.start : decks.stop] = [outer_reach(reach, size, on_keel)] * len(decks)
        slots.append(_Slot(berth, own, inner_edge(reach, size, on_keel), tops[berth.deck]))
    return slots, tops[-1]


def _spread(slots: list[_Slot], profile: Profile, frame: Frame) -> Iterator[_Slot]:
    """Shares each deck's spare room among its gaps. Weapons at the edge keep to the edge."""
    decks: dict[int, list[_Slot]] = {}
    for slot in slots:
        if slot.berth.unit.on_keel or len(slot.berth.decks) > 1:
            yield slot
        else:
            decks.setdefault(slot.berth.deck, []).append(slot)
    for row in decks.values():
        spare = min(
            profile.room(frame, line, line + 1) - reach
            for block in row[-1].blocks()
            for line, reach in enumerate(block.reaches(), block.y)
        )
        gaps = len(row) + (0.1 if row[-1].berth.unit.outboard else 0.5)
        for n, slot in enumerate(row, 1):
            yield slot._replace(inner=slot.inner + max(0, min(round(spare * n / gaps), math.floor(spare))))
