"""The six shields, close round the hull: #1 ahead, then clockwise."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupDrawing, centred_label
from cardgen.diagram.arranging.parts import RefitHistory, boxes_over_time, signed
from cardgen.diagram.curves import Silhouette
from cardgen.diagram.label_sizes import LINE_HEIGHT, label_width
from cardgen.diagram.model import BoxGroup, Cell, Label, LabelRole, Point, Rect

FC_BLOCK = 5
_CLEARANCE = 0.3
# A flank steps in or out by a box, to follow the hull, after so many boxes at the least.
_STEP = 3
_LABEL_GAP = 0.25
_SHORTEST_ROW, _SHORTEST_FLANK = 10, 5
_SQUAT_ROW = 15


_Facing = Literal["ahead", "astern", "port", "starboard"]


class _Bank(NamedTuple):
    cells: tuple[Cell, ...]
    length: int
    thickness: int


class Shield(NamedTuple):
    number: int
    boxes: tuple[Cell, ...]
    in_fives: bool
    lines: tuple[tuple[str, LabelRole, float], ...]
    """Each with its width."""

    @classmethod
    def of(cls, number: int, history: RefitHistory) -> "Shield":
        strengths = tuple(ship.shields[number - 1] for ship in history.stages)
        lines: list[tuple[str, LabelRole]] = [(f"#{number} · {strengths[0]}", "shield")]
        changes = {n: new - old for n, (old, new) in enumerate(pairwise(strengths), 1) if new != old}
        for stage, change in changes.items():
            # A total would be wrong on a ship that lacks an earlier refit of this shield.
            is_sure = changes.keys().isdisjoint(history.unrelated[stage])
            lines.append((history.remark(stage, strengths[stage] if is_sure else signed(change)), "refit"))
        measured = tuple((text, role, label_width(text, history.font)) for text, role in lines)
        return cls(
            number,
            boxes_over_time(strengths, history.unrelated),
            history.rules.card.shields_in_fives,
            measured,
        )

    def bank(self, longest: float, facing: _Facing, thin: bool = False) -> _Bank:
        return _bank(self.boxes, max(1, int(longest)), self.in_fives, facing, thin)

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


@lru_cache(maxsize=512)
def _bank(boxes: tuple[Cell, ...], longest: int, in_fives: bool, facing: _Facing, thin: bool) -> _Bank:
    """In rows no longer than that, the first nearest the hull."""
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
    ahead = _draw_end(shields[0], -1, breadth, hull, drawing, squat)
    astern = _draw_end(shields[3], 1, breadth, hull, drawing, squat)

    middle = int((ahead.bottom + astern.y) // 2)
    _draw_flanks((shields[5], shields[1]), (ahead.y, ahead.bottom), middle, side, (ahead, astern), drawing)
    _draw_flanks(
        (shields[4], shields[2]), (astern.bottom, astern.y), middle + 1, side, (ahead, astern), drawing
    )


def _draw_end(
    shield: Shield,
    sign: int,
    breadth: float,
    hull: Sequence[Sequence[Point]],
    drawing: GroupDrawing,
    squat: bool,
) -> Rect:
    """Gives the room that it takes. Its label is beside it, since height is scarce."""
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
    if nestled + depth <= near + height:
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
    drawing.groups.extend(shield.group(-half, near if sign > 0 else near - bank.thickness, bank.cells))
    drawing.labels.extend(labels)
    return Rect(left, near if sign > 0 else near - height, half_width - left, height)


def _draw_flanks(
    pair: tuple[Shield, Shield],
    corner: tuple[float, float],
    waist: int,
    hull: Silhouette,
    ends: tuple[Rect, Rect],
    drawing: GroupDrawing,
) -> None:
    """They lie between the waist and an end shield, whose far and near sides `corner` gives, or if that
    makes them thinner, beside it too. They leave the middle of that stretch only to hug the hull."""
    heading = math.ceil(LINE_HEIGHT * max(len(shield.lines) for shield in pair))
    most, usual = (int(abs(y - waist)) - heading for y in corner)
    longest = max(most, _SHORTEST_FLANK)
    banks = pair[0].bank(longest, "port"), pair[1].bank(longest, "starboard")
    length = max(bank.length for bank in banks)
    overhang = (
        max(0, *(shield.label_width - bank.thickness for shield, bank in zip(pair, banks, strict=True))) / 2
    )
    # A single file of boxes would fall apart if it stepped.
    step = FC_BLOCK if pair[0].in_fives else _STEP
    step = step if min(bank.thickness for bank in banks) > 1 else max(1, length)
    starts = range(0, max(1, length - step + 1), step)
    runs = list(zip(starts, [*starts[1:], length], strict=True))

    def place(from_waist: int) -> tuple[list[int], int]:
        """How far from the keel each run of boxes starts, and the top of the first."""
        y = waist - from_waist - length if corner[0] < waist else waist + from_waist + heading
        top, bottom = y - heading, y + length + _CLEARANCE
        # All of it clears an end shield that any of it is beside, or it would curl away from the hull.
        past = [
            -end.x + (overhang if end.y < y else 0) for end in ends if end.y < bottom and top < end.bottom
        ]
        floor = max(past, default=0)
        clear = [hull.reach(y + start - _CLEARANCE, y + end + _CLEARANCE, floor) for start, end in runs]
        clear[0] = max(clear[0], hull.reach(top - _CLEARANCE, y) + overhang)
        least = [math.ceil(each + _CLEARANCE) for each in clear]
        # It bulges round the hull, and never dips into a hollow.
        least = list(map(min, accumulate(least, max), [*accumulate(least[::-1], max)][::-1]))
        return [max(x - abs(n - m) for m, x in enumerate(least)) for n in range(len(least))], y

    spare = max(0, usual - length)
    inners, y = min(
        map(place, dict.fromkeys((spare // 2, spare, 0))), key=lambda place: (max(place[0]), sum(place[0]))
    )
    for shield, bank, side in zip(pair, banks, (-1, 1), strict=True):
        lefts = [inner if side > 0 else -inner - bank.thickness for inner in inners]
        for x, level in groupby(zip(lefts, runs, strict=True), key=lambda each: each[0]):
            rows = [row for _, run in level for row in run]
            drawing.groups.extend(shield.group(x, y + rows[0], _cut(bank.cells, rows[0], rows[-1])))
        drawing.labels.extend(
            shield.labels(lefts[0] + bank.thickness / 2, y - LINE_HEIGHT * len(shield.lines))
        )


@lru_cache(maxsize=2048)
def _cut(cells: tuple[Cell, ...], start: int, end: int) -> tuple[Cell, ...]:
    return tuple(Cell(cell.column, cell.row - start, *cell[2:]) for cell in cells if start <= cell.row < end)
