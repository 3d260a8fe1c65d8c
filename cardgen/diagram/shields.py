"""The six shields, close round the hull: #1 ahead, then clockwise. Each is one straight block."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from operator import itemgetter
from typing import Literal, NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupDrawing, centred_label
from cardgen.diagram.boxes import half_up
from cardgen.diagram.curves import Silhouette
from cardgen.diagram.label_sizes import LINE_HEIGHT, label_width
from cardgen.diagram.model import BoxGroup, Cell, Label, LabelRole, Point, Rect
from cardgen.diagram.refit_history import RefitHistory, boxes_over_time, signed

FC_BLOCK = 5
_CLEARANCE = 0.3
_LABEL_GAP, _BETWEEN_LABELS = 0.25, 1
_SHORTEST_ROW, _SHORTEST_FLANK = 10, 5
_SQUAT_ROW = 15
# Against a box of distance from the keel.
_COST_OF_A_ROW = 1.2


_Facing = Literal["ahead", "astern", "port", "starboard"]


class _Bank(NamedTuple):
    cells: tuple[Cell, ...]
    length: int
    thickness: int


class Shield(NamedTuple):
    number: int
    strengths: tuple[int, ...]
    """As built, and after each refit."""
    unrelated: tuple[tuple[int, ...], ...]
    in_fives: bool
    lines: tuple[tuple[str, LabelRole, float], ...]
    """Each with its width."""

    @classmethod
    def of(cls, number: int, history: RefitHistory) -> "Shield":
        strengths = tuple(ship.shields[number - 1] for ship in history.stages)
        lines: list[tuple[str, LabelRole]] = [(f"#{number} · {strengths[0]}", "shield")]
        changes = {n: new - old for n, (old, new) in enumerate(pairwise(strengths), 1) if new != old}
        # A refit is named only to tell it from another, since Shield: 24 reads as a second strength.
        is_only = sum(old.shields != new.shields for old, new in pairwise(history.stages)) == 1
        for stage, change in changes.items():
            # A total would be wrong on a ship that lacks an earlier refit of this shield.
            is_sure = changes.keys().isdisjoint(history.unrelated[stage])
            strength = strengths[stage] if is_sure else signed(change)
            lines.append((f"Refit: {strength}" if is_only else history.remark(stage, strength), "refit"))
        measured = tuple((text, role, label_width(text, history.font)) for text, role in lines)
        return cls(number, strengths, history.unrelated, history.rules.card.shields_in_fives, measured)

    def bank(self, longest: float, facing: _Facing, thin: bool = False) -> _Bank:
        return _bank(self.strengths, self.unrelated, self.in_fives, max(1, int(longest)), facing, thin)

    def group(self, x: float, y: float, cells: tuple[Cell, ...]) -> list[BoxGroup]:
        return [BoxGroup(x, y, "shield", str(self.number), cells)] if cells else []

    def labels(self, middle: float, top: float) -> list[Label]:
        return [
            centred_label(f"shield_{self.number}", *line, middle, top + n * LINE_HEIGHT)
            for n, line in enumerate(self.lines)
        ]

    @property
    def label_width(self) -> float:
        return max(width for _, _, width in self.lines)


@lru_cache(maxsize=2048)
def _bank(
    strengths: tuple[int, ...],
    unrelated: tuple[tuple[int, ...], ...],
    in_fives: bool,
    longest: int,
    facing: _Facing,
    thin: bool,
) -> _Bank:
    """In rows no longer than that, the first nearest the hull."""
    boxes = boxes_over_time(strengths, unrelated)
    count = len(boxes)
    if in_fives:
        places = _in_fives(count, max(1, longest // FC_BLOCK))
    else:
        rows = max(math.ceil(count / longest), 1 + (count > _SHORTEST_ROW and not thin))
        # Column by column, so that a refit's boxes are together at one end.
        places = [(*divmod(n, rows), 0) for n in range(count)]
    length = max((along + 1 for along, _, _ in places), default=0)
    thickness = max((row + 1 for _, row, _ in places), default=0)
    cells = []
    for box, (along, row, shade) in zip(boxes, places, strict=True):
        out = thickness - 1 - row if facing in ("ahead", "port") else row
        x, y = (along, out) if facing in ("ahead", "astern") else (out, along)
        cells.append(Cell(x, y, box.mark, box.added_by, box.removed_by, shade, box.number))
    return _Bank(tuple(cells), length, thickness)


def _in_fives(count: int, most_blocks: int) -> list[tuple[int, int, int]]:
    """Column, row and shade. Blocks alternate like a chessboard, and the remainder evens out the rows."""
    blocks, remainder = divmod(count, FC_BLOCK)
    rows = max(math.ceil(count / FC_BLOCK / most_blocks), 1 + (count > _SHORTEST_ROW))
    lengths = [FC_BLOCK * ((blocks + rows - 1 - row) // rows) for row in range(rows)]
    places = [(x, y, (x // FC_BLOCK + y) % 2) for y in range(rows) for x in range(lengths[y])]
    for _ in range(remainder):
        row = lengths.index(min(lengths))
        places.append((lengths[row], row, 2))
        lengths[row] += 1
    return places


def draw_shields(
    shields: Sequence[Shield], hull: Sequence[Sequence[Point]], drawing: GroupDrawing, squat: bool = False
) -> None:
    """`hull` is the flattened outlines that the shields must keep clear of. A squat ship has no height to
    spare, so the shields at its ends are single rows if they can be."""
    side = Silhouette(hull)
    breadth = 2 * side.reach(-math.inf, math.inf)
    ahead, astern = (_end(shields[n], sign, breadth, hull, squat) for n, sign in ((0, -1), (3, 1)))
    middle = int((ahead.room.bottom + astern.room.y) // 2)
    fore, aft = (shields[5], shields[1]), (shields[4], shields[2])
    # Two labels side by side would leave it unclear which shield each names.
    if not squat and _flank_length(fore, ahead.room.y, middle) >= middle - ahead.room.bottom - _heading(fore):
        ahead = _end(shields[0], -1, breadth, hull, squat, label_beyond=True)
    for end in (ahead, astern):
        drawing.groups.extend(end.groups)
        drawing.labels.extend(end.labels)
    # A squat ship has no room for the label beyond its shield, so the next label keeps its distance.
    ends = ahead.room._replace(x=ahead.room.x - _BETWEEN_LABELS * squat), astern.room
    _draw_flanks(fore, (ahead.room.y, ahead.room.bottom), middle, side, ends, drawing)
    _draw_flanks(aft, (astern.room.bottom, astern.room.y), middle + 1, side, ends, drawing)


class _End(NamedTuple):
    groups: list[BoxGroup]
    labels: list[Label]
    room: Rect


def _end(
    shield: Shield,
    sign: int,
    breadth: float,
    hull: Sequence[Sequence[Point]],
    squat: bool,
    label_beyond: bool = False,
) -> _End:
    """Its label is usually beside it, since height is scarce."""
    longest = max(_SHORTEST_ROW, min(breadth, max(22, 0.6 * breadth)))
    bank = shield.bank(max(longest, _SQUAT_ROW * squat), "ahead" if sign < 0 else "astern", squat)
    half, lettering = bank.length / 2, LINE_HEIGHT * len(shield.lines)
    left, height = -half - _LABEL_GAP - shield.label_width, max(bank.thickness, math.ceil(lettering))
    end = Silhouette([(sign * y, x) for x, y in outline] for outline in hull)

    def nearest(half_width: float) -> int:
        return math.ceil(end.reach(-half_width - _CLEARANCE, half_width + _CLEARANCE, -math.inf) + _CLEARANCE)

    # Between two engines there may be room for the boxes alone, with the label beyond them.
    narrow = max(half, shield.label_width / 2)
    near, nestled, depth = nearest(-left), nearest(narrow), bank.thickness + math.ceil(lettering)
    if label_beyond or nestled + depth <= near + height:
        near, left, half_width, height = sign * nestled, -narrow, narrow, depth
        labels = shield.labels(
            0, near + bank.thickness + 0.1 if sign > 0 else near - bank.thickness - lettering
        )
    else:
        near, half_width = sign * near, half
        labels = [
            label._replace(rect=label.rect._replace(x=-half - _LABEL_GAP - label.rect.width), align="right")
            for label in shield.labels(0, near + (sign * height - lettering) / 2)
        ]
    groups = shield.group(-half, near if sign > 0 else near - bank.thickness, bank.cells)
    return _End(groups, labels, Rect(left, near if sign > 0 else near - height, half_width - left, height))


def _heading(pair: tuple[Shield, Shield]) -> int:
    return math.ceil(LINE_HEIGHT * max(len(shield.lines) for shield in pair))


def _flank_length(pair: tuple[Shield, Shield], far: float, waist: int) -> int:
    """The most, from the waist to the far side of an end shield."""
    longest = max(int(abs(far - waist)) - _heading(pair), _SHORTEST_FLANK)
    return max(shield.bank(longest, "port").length for shield in pair)


def _draw_flanks(
    pair: tuple[Shield, Shield],
    corner: tuple[float, float],
    waist: int,
    hull: Silhouette,
    ends: tuple[Rect, Rect],
    drawing: GroupDrawing,
) -> None:
    """They lie between the waist and an end shield, whose far and near sides `corner` gives, or if that
    makes them thinner, beside it too. They leave the middle of that stretch, or take another row of boxes,
    only to hug the hull."""
    heading, longest = _heading(pair), _flank_length(pair, corner[0], waist)
    label = max(shield.label_width for shield in pair)

    def places(longest: int) -> Iterator[tuple[float, float, int, tuple[_Bank, _Bank]]]:
        """What each costs, how far from the keel the boxes start, and their top."""
        banks = pair[0].bank(longest, "port"), pair[1].bank(longest, "starboard")
        length, thickness = max(bank.length for bank in banks), max(bank.thickness for bank in banks)
        overhang = max(0, label - min(bank.thickness for bank in banks)) / 2
        # A row is left between their labels and the end shield's.
        spare = max(0, int(abs(corner[1] - waist)) - heading - length - 1)
        for from_waist in dict.fromkeys((spare // 2, spare, 0)):
            y = waist - from_waist - length if corner[0] < waist else waist + from_waist + heading
            top, bottom = y - heading, y + length + _CLEARANCE
            past = [
                -end.x + (overhang if end.y < y else 0) for end in ends if end.y < bottom and top < end.bottom
            ]
            beside_label = hull.reach(top - _CLEARANCE, y) + overhang
            inner = half_up(max(hull.reach(y - _CLEARANCE, bottom), beside_label, *past) + _CLEARANCE)
            yield inner + _COST_OF_A_ROW * thickness, inner, y, banks

    lengths = (longest, longest - 1) if longest > _SHORTEST_ROW - 2 else (longest,)
    _, inner, y, banks = min(chain.from_iterable(map(places, lengths)), key=itemgetter(0))
    for shield, bank, left in zip(pair, banks, (-inner - banks[0].thickness, inner), strict=True):
        drawing.groups.extend(shield.group(left, y, bank.cells))
        drawing.labels.extend(shield.labels(left + bank.thickness / 2, y - LINE_HEIGHT * len(shield.lines)))
