"""Assigns each unit beside the keel to a row, keeping rows evenly full and units near their positions."""

import math
from collections.abc import Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupSize
from cardgen.diagram.arranging.positions import section_at
from cardgen.diagram.arranging.spine import Spine
from cardgen.diagram.arranging.symmetry import Unit
from cardgen.diagram.boxes import half_up

_GAP = 0.4
_USUAL_GAP = 0.65  # once rounded to the grid
# The cost of lying one deck from its position, against 1 for a deck that is just full.
_FIRM_PULL, _LOOSE_PULL = 0.28, 0.13
_POWER = 8


class RowAssignment(NamedTuple):
    unit: Unit
    deck: int


class _Flank(NamedTuple):
    unit: Unit
    width: float
    pulls: list[float]
    """The cost of starting on each deck."""


def middle_beyond(reach: float, size: GroupSize, on_keel: bool) -> float:
    """How far from the keel a group's middle is, on the grid, beyond what already reaches so far."""
    return 0 if on_keel else half_up(reach + _GAP + size.half_width)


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
    reaches = [middle_beyond(0, u.size, u.on_keel) + u.size.half_width for u in keel for _ in range(u.decks)]
    reaches += [0.0] * (len(rooms) - len(reaches))
    flanks = [
        _Flank(
            unit,
            2 * unit.size.half_width + _USUAL_GAP,
            _pulls_on(unit, positions, len(rooms), starts[_index_of_row(unit, keel)]),
        )
        for unit in sorted(spine.flanks, key=lambda unit: (unit.rank, unit.position))
    ]
    tall = sorted((flank for flank in flanks if flank.unit.decks > 1), key=lambda flank: -flank.unit.area)
    chosen = [(flank, _assign_tall(flank, reaches, rooms)) for flank in tall]
    short = [flank for flank in flanks if flank.unit.decks == 1]
    chosen += zip(short, _assign_short(short, reaches, rooms), strict=True)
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


def _assign_short(flanks: Sequence[_Flank], reaches: list[float], rooms: Sequence[float]) -> list[int]:
    """Gives their decks. Each takes its best, the outermost first; then pairs change places."""
    weights = [room**-_POWER for room in rooms]

    def crowding(deck: int, width: float) -> float:
        """What it adds, to reach that much further."""
        return ((reaches[deck] + width) ** _POWER - reaches[deck] ** _POWER) * weights[deck]

    decks = [0] * len(flanks)
    for n, (_, width, pulls) in reversed(list(enumerate(flanks))):
        costs = [crowding(deck, width) + pull for deck, pull in enumerate(pulls)]
        decks[n] = costs.index(min(costs))
        reaches[decks[n]] += width
    for (a, one), (b, other) in combinations(enumerate(flanks), 2):
        here, there, wider = decks[a], decks[b], other.width - one.width
        change = one.pulls[there] - one.pulls[here] + other.pulls[here] - other.pulls[there]
        if here != there and change + crowding(here, wider) + crowding(there, -wider) < 0:
            decks[a], decks[b] = there, here
            reaches[here], reaches[there] = reaches[here] + wider, reaches[there] - wider
    return decks


def _index_of_row(unit: Unit, keel: Sequence[Unit]) -> int:
    """A row past the end of its section is the last."""
    if not unit.row:
        return 0
    section = section_at(unit.position)
    ahead = sum(other.position < unit.position and section_at(other.position) != section for other in keel)
    rows = sum(section_at(other.position) == section for other in keel)
    return ahead + min(unit.row - 1, rows)
