"""Puts the planned units of one body on the grid, and spreads them to fill its hull."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, groupby, zip_longest
from typing import NamedTuple

from cardgen.diagram.arranging.berths import Berth, deck_heights, inner_edge, outer_reach
from cardgen.diagram.arranging.blocks import Block, Size, fewer_columns, size_of
from cardgen.diagram.arranging.units import Unit, largest
from cardgen.diagram.hulls.profiles import Frame, Profile, spans_of

_ELBOW_ROOM = 0.1


class _Slot(NamedTuple):
    unit: Unit
    blocks: list[Block]
    reaches: list[float]
    """How far from the keel each of its lines extends."""

    @property
    def top(self) -> int:
        return self.blocks[0].y


class _Move(NamedTuple):
    slot: _Slot
    outwards: int
    drop: int

    @property
    def lines(self) -> range:
        return range(self.slot.top + self.drop, self.slot.top + self.drop + len(self.slot.reaches))


class Stack:
    """A body's decks, packed as tightly as they go. The first starts at y = 0."""

    def __init__(self, berths: Sequence[Berth]) -> None:
        self._berths = berths
        self._decks, self.lines = _packed(berths)
        reaches = [0.0] * self.lines
        for slot in chain.from_iterable(self._decks):
            for line, reach in enumerate(slot.reaches, slot.top):
                if reach > reaches[line]:
                    reaches[line] = reach
        self.spans = spans_of((reach, len(list(run))) for reach, run in groupby(reaches))

    def narrowed(self, profile: Profile, frame: Frame) -> "Stack | None":
        """With another row of boxes for the broad groups on the deck that sets that hull's width."""
        rooms = {line: profile.room(frame, line, line + 1) for line in range(self.lines)}
        tightest = min(self._decks, key=lambda deck: _spare(deck[-1], 0, rooms))
        units = {id(slot.unit): unit for slot in tightest if (unit := _narrowed(slot))}
        if not units:
            return None
        return Stack([Berth(units.get(id(unit), unit), deck) for unit, deck in self._berths])

    def spread(self, profile: Profile, frame: Frame, top: int, lines: range) -> list[Block]:
        """Its blocks, which fit that hull from `top` down, moved apart to fill it between those lines."""
        rooms = {line - top: profile.room(frame, line, line + 1) for line in lines}
        drops = _drops(self._decks, rooms)
        moves = [
            move for deck, drop in zip(self._decks, drops, strict=True) for move in _shared(deck, drop, rooms)
        ]
        return [
            Block(part, size, x + math.copysign(outwards, x), y + top + drop)
            for slot, outwards, drop in _with_tall_following(moves, rooms)
            for part, size, x, y in slot.blocks
        ]


def _packed(berths: Sequence[Berth]) -> tuple[list[list[_Slot]], int]:
    """The slots that start on each deck, from the keel outwards; and the number of lines."""
    sizes = [
        [size_of(m.part, len(m.part.boxes), unit.on_keel, unit.size) for m in unit.members if m]
        for unit, _ in berths
    ]
    wholes = list(map(largest, sizes))
    tops = [0, *accumulate(deck_heights(berths, [size.height for size in wholes]))]
    reaches = [0.0] * len(tops)
    decks: list[list[_Slot]] = [[] for _ in tops]
    for (unit, deck), own, size in zip(berths, sizes, wholes, strict=True):
        reach = max(reaches[deck : deck + unit.decks])
        reaches[deck : deck + unit.decks] = [outer_reach(reach, size, unit.on_keel)] * unit.decks
        blocks = list(_blocks(unit, own, inner_edge(reach, size, unit.on_keel), size.columns, tops[deck]))
        by_line = zip_longest(*(block.reaches() for block in blocks), fillvalue=0)
        decks[deck].append(_Slot(unit, blocks, list(map(max, by_line))))
    return [deck for deck in decks if deck], tops[-1]


def _blocks(unit: Unit, sizes: Sequence[Size], inner: float, columns: int, top: int) -> Iterator[Block]:
    """The wider member has so many columns, and starts that far from the keel."""
    present = [(n, member) for n, member in enumerate(unit.members) if member]
    for (starboard, member), size in zip(present, sizes, strict=True):
        x = inner + (columns - size.columns) // 2
        yield Block(member.part, size, x if starboard or unit.on_keel else -x - size.columns, top)


def _narrowed(slot: _Slot) -> Unit | None:
    widest = max(block.size.columns for block in slot.blocks)
    narrower = {
        id(part): part._replace(columns=columns)
        for part, size, _, _ in slot.blocks
        if size.columns == widest and (columns := fewer_columns(part, widest))
    }
    members = (m and m._replace(part=narrower.get(id(m.part), m.part)) for m in slot.unit.members)
    return slot.unit._replace(members=tuple(members)) if narrower else None


def _spare(slot: _Slot, drop: int, rooms: Mapping[int, float]) -> float:
    return min([rooms.get(line, 0) - reach for line, reach in enumerate(slot.reaches, slot.top + drop)])


def _drops(decks: Sequence[Sequence[_Slot]], rooms: Mapping[int, float]) -> list[int]:
    """How far aft to move each deck, so as to open a line between as many of them as the hull allows."""
    drops = [0] * len(decks)
    for step, order in ((-1, range(len(decks))), (1, range(len(decks))[::-1])):
        for _ in order:
            # Of the decks at this end that can move, as many go as will open a line where there is none.
            last = None
            for n in order[:-1]:
                if any(_spare(slot, drops[n] + step, rooms) < _ELBOW_ROOM for slot in decks[n]):
                    break
                if drops[n] == drops[n - step]:
                    last = n
            if last is None:
                break
            for n in order[: order.index(last) + 1]:
                drops[n] += step
    return drops


def _shared(deck: Sequence[_Slot], drop: int, rooms: Mapping[int, float]) -> Iterator[_Move]:
    """How far out to move each, to share a deck's spare room among its gaps. Weapons keep to the edge."""
    free = []
    for slot in deck:
        if slot.unit.on_keel or slot.unit.decks > 1:
            yield _Move(slot, 0, drop)
        else:
            free.append(slot)
    if free:
        spare = min(_spare(slot, drop, rooms) for slot in free)
        gaps = len(free) + (0.1 if free[-1].unit.outboard else 0.5)
        for n, slot in enumerate(free, 1):
            yield _Move(slot, max(0, min(round(spare * n / gaps), math.floor(spare))), drop)


def _with_tall_following(moves: Sequence[_Move], rooms: Mapping[int, float]) -> Iterator[_Move]:
    """A unit that spans decks moves halfway to the hull, but no further than those outside it have moved."""
    for move in moves:
        slot = move.slot
        if slot.unit.decks > 1 and not slot.unit.on_keel:
            outside = [
                other.outwards
                for other in moves
                if other.lines.start < move.lines.stop
                and move.lines.start < other.lines.stop
                and max(other.slot.reaches) > max(slot.reaches)
            ]
            move = move._replace(outwards=min([max(0, int(_spare(slot, move.drop, rooms) / 2)), *outside]))
        yield move
