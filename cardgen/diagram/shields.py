"""The six shields, close round the hull: #1 ahead, then clockwise."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupDrawing, centred_label
from cardgen.diagram.arranging.parts import RefitHistory, boxes_over_time
from cardgen.diagram.curves import Silhouette
from cardgen.diagram.label_sizes import LINE_HEIGHT, label_width
from cardgen.diagram.model import BoxGroup, Cell, Label, LabelRole, Point, Rect

FC_BLOCK = 5
_CLEARANCE = 0.45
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
        lines += [
            (history.remark(stage, strengths[stage]), "refit")
            for stage in range(1, len(strengths))
            if strengths[stage] != strengths[stage - 1]
        ]
        measured = tuple((text, role, label_width(text, history.font)) for text, role in lines)
        return cls(number, boxes_over_time(strengths), history.rules.card.shields_in_fives, measured)

    def bank(self, longest: float, facing: _Facing, thin: bool = False) -> _Bank:
        return _bank(self.boxes, max(1, int(longest)), self.in_fives, facing, thin)

    def group(self, x: float, y: float, bank: _Bank) -> list[BoxGroup]:
        return [BoxGroup(x, y, "shield", str(self.number), bank.cells)] if bank.cells else []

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

    def reach(top: float, bottom: float) -> float:
        ends = [-end.x for end in (ahead, astern) if end.y <= bottom and top <= end.bottom]
        return side.reach(top, bottom, max(ends, default=0))

    middle = int((ahead.bottom + astern.y) // 2)
    _draw_flanks((shields[5], shields[1]), (ahead.y, ahead.bottom), middle, reach, drawing)
    _draw_flanks((shields[4], shields[2]), (astern.bottom, astern.y), middle + 1, reach, drawing)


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
    near = sign * math.ceil(end.reach(left - _CLEARANCE, _CLEARANCE - left, -math.inf) + _CLEARANCE)
    drawing.groups.extend(shield.group(-half, near if sign > 0 else near - bank.thickness, bank))
    for label in shield.labels(0, near + (sign * height - lettering) / 2):
        beside = label.rect._replace(x=-half - _LABEL_GAP - label.rect.width)
        drawing.labels.append(label._replace(rect=beside, align="right"))
    return Rect(left, near if sign > 0 else near - height, half - left, height)


def _draw_flanks(
    pair: tuple[Shield, Shield],
    corner: tuple[float, float],
    waist: int,
    reach: Callable[[float, float], float],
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

    def place(from_waist: int) -> tuple[int, int]:
        y = waist - from_waist - length if corner[0] < waist else waist + from_waist + heading
        beside = reach(y - _CLEARANCE, y + length + _CLEARANCE)
        return math.ceil(max(beside, reach(y - heading - _CLEARANCE, y) + overhang) + _CLEARANCE), y

    spare = max(0, usual - length)
    inner, y = min(map(place, dict.fromkeys((spare // 2, spare, 0))), key=lambda place: place[0])
    for shield, bank, x in zip(pair, banks, (-inner - banks[0].thickness, inner), strict=True):
        drawing.groups.extend(shield.group(x, y, bank))
        drawing.labels.extend(shield.labels(x + bank.thickness / 2, y - LINE_HEIGHT * len(shield.lines)))
