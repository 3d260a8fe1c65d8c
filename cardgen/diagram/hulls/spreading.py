"""Moves a body's groups apart, so that they fill its hull."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupSize, LabelledGroup
from cardgen.diagram.arranging.symmetry import Unit

_ELBOW_ROOM = 0.1


class Slot(NamedTuple):
    unit: Unit
    sizes: list[GroupSize]
    """Of its groups, as they really are."""
    middle: float
    top: int
    reaches: list[float]
    """How far from the keel each of its lines extends."""
    free: bool
    """Whether it is off the keel, on one deck, with no taller unit outside it."""


class _Move(NamedTuple):
    slot: Slot
    outwards: float
    drop: int

    @property
    def lines(self) -> range:
        return range(self.slot.top + self.drop, self.slot.top + self.drop + len(self.slot.reaches))


def spread(decks: Sequence[Sequence[Slot]], rooms: Mapping[int, float], top: int) -> Iterator[LabelledGroup]:
    """`rooms` is how far from the keel each line that may be used can reach. Line 0 is drawn at `top`."""
    drops = _drops(decks, rooms)
    moves = [move for deck, drop in zip(decks, drops, strict=True) for move in _shared(deck, drop, rooms)]
    for slot, outwards, drop in _with_tall_following(moves, rooms):
        sizes = iter(slot.sizes)
        for side, member in zip((-1, 1), slot.unit.members, strict=False):
            if member:
                yield LabelledGroup(
                    member.part, next(sizes), side * (slot.middle + outwards), top + slot.top + drop
                )


def spare_room(slot: Slot, drop: int, rooms: Mapping[int, float]) -> float:
    return min([rooms.get(line, 0) - reach for line, reach in enumerate(slot.reaches, slot.top + drop)])


def _drops(decks: Sequence[Sequence[Slot]], rooms: Mapping[int, float]) -> list[int]:
    """How far aft to move each deck, so as to open a line between as many of them as the hull allows."""
    drops = [0] * len(decks)
    for step, order in ((-1, range(len(decks))), (1, range(len(decks))[::-1])):
        for _ in order:
            # Of the decks at this end that can move, as many go as will open a line where there is none.
            last = None
            for n in order[:-1]:
                if any(spare_room(slot, drops[n] + step, rooms) < _ELBOW_ROOM for slot in decks[n]):
                    break
                if drops[n] == drops[n - step]:
                    last = n
            if last is None:
                break
            for n in order[: order.index(last) + 1]:
                drops[n] += step
    return drops


def _shared(deck: Sequence[Slot], drop: int, rooms: Mapping[int, float]) -> Iterator[_Move]:
    """How far out to move each, to share a deck's spare room among its gaps. Weapons keep to the edge."""
    yield from (_Move(slot, 0, drop) for slot in deck if not slot.free)
    free = [slot for slot in deck if slot.free]
    if free:
        spare = min(spare_room(slot, drop, rooms) for slot in free)
        gaps = len(free) + (0.1 if free[-1].unit.rank else 0.5)
        for n, slot in enumerate(free, 1):
            yield _Move(slot, max(0, min(round(2 * spare * n / gaps), math.floor(2 * spare)) / 2), drop)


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
            move = move._replace(
                outwards=min([max(0, int(spare_room(slot, move.drop, rooms) / 2)), *outside])
            )
        yield move
