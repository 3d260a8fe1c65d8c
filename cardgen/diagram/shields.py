"""The six shields, close round the hull: #1 ahead, then clockwise."""

import math
from collections.abc import Sequence

from cardgen.diagram.arranging.blocks import Drawing, centred_label
from cardgen.diagram.arranging.parts import History, boxes_over_time
from cardgen.diagram.curves import widest
from cardgen.diagram.lettering import LINE_HEIGHT, text_width
from cardgen.diagram.model import BoxGroup, Cell, Label, LabelRole, Point, Rect

FC_BLOCK = 5
_CLEARANCE = 0.45
_LABEL_GAP = 0.25
_SHORTEST_ROW, _SHORTEST_FLANK = 10, 5
_FAR = 10_000


class _Shield:
    def __init__(self, number: int, history: History) -> None:
        strengths = [ship.shields[number - 1] for ship in history.stages]
        self.number, self.boxes = number, boxes_over_time(strengths)
        self.in_fives = history.stages[0].game == "fc"
        self.lines: list[tuple[str, LabelRole]] = [(f"#{number} · {strengths[0]}", "shield")]
        self.lines += [
            (history.remark(stage, strengths[stage]), "refit")
            for stage in range(1, len(strengths))
            if strengths[stage] != strengths[stage - 1]
        ]

    def cells(self, longest: float) -> list[Cell]:
        """In rows no longer than this, the first nearest the hull."""
        count = len(self.boxes)
        if self.in_fives:
            places = _in_fives(count, max(1, int(longest // FC_BLOCK)))
        else:
            rows = max(math.ceil(count / max(1, int(longest))), 1 + (count > _SHORTEST_ROW))
            # Column by column, so that a refit's boxes are together at one end.
            places = [(*divmod(n, rows), 0) for n in range(count)]
        return [Cell(x, y, *box[2:5], shade) for box, (x, y, shade) in zip(self.boxes, places, strict=True)]

    def group(self, cells: Sequence[Cell]) -> BoxGroup:
        return BoxGroup(0, 0, "shield", str(self.number), tuple(cells))

    def labels(self, middle: float, top: float) -> list[Label]:
        return [centred_label(*line, middle, top + n * LINE_HEIGHT) for n, line in enumerate(self.lines)]

    @property
    def label_width(self) -> float:
        return max(text_width(text) for text, _ in self.lines)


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


def draw_shields(history: History, hull: Sequence[Sequence[Point]], drawing: Drawing) -> None:
    """`hull` is every flattened outline that the shields must keep clear of."""
    shields = [_Shield(number, history) for number in range(1, 7)]
    breadth = 2 * max(x for outline in hull for x, _ in outline)
    ahead = _draw_end(shields[0], -1, breadth, hull, drawing)
    astern = _draw_end(shields[3], 1, breadth, hull, drawing)
    obstacles = [*hull, *([(end.x, end.y), (end.x, end.bottom)] for end in (ahead, astern))]
    middle = int((ahead.bottom + astern.y) // 2)
    _draw_flanks((shields[5], shields[1]), (ahead.y, ahead.bottom), middle, obstacles, drawing)
    _draw_flanks((shields[4], shields[2]), (astern.bottom, astern.y), middle + 1, obstacles, drawing)


def _draw_end(
    shield: _Shield, sign: int, breadth: float, hull: Sequence[Sequence[Point]], drawing: Drawing
) -> Rect:
    """Gives the room that it takes. Its label is beside it, since height is scarce."""
    group = shield.group(shield.cells(max(_SHORTEST_ROW, min(breadth, max(22, 0.6 * breadth)))))
    half, lettering = group.columns / 2, LINE_HEIGHT * len(shield.lines)
    left, height = -half - _LABEL_GAP - shield.label_width, max(group.rows, math.ceil(lettering))
    crosswise = [[(max(0, sign * y + _FAR), x) for x, y in outline] for outline in hull]
    hull_end = max(widest(line, left - _CLEARANCE, half + _CLEARANCE) for line in crosswise) - _FAR
    near = sign * math.ceil(hull_end + _CLEARANCE)
    if sign < 0:
        last = group.rows - 1
        group = shield.group([Cell(cell.column, last - cell.row, *cell[2:]) for cell in group.cells])
    if group.cells:
        drawing.groups.append(group._replace(x=-half, y=near if sign > 0 else near - group.rows))
    for label in shield.labels(0, near + (sign * height - lettering) / 2):
        x = -half - _LABEL_GAP - label.rect.width
        drawing.labels.append(label._replace(rect=label.rect._replace(x=x), align="right"))
    return Rect(left, near if sign > 0 else near - height, half - left, height)


def _draw_flanks(
    pair: tuple[_Shield, _Shield],
    corner: tuple[float, float],
    waist: int,
    obstacles: Sequence[Sequence[Point]],
    drawing: Drawing,
) -> None:
    """They lie between the waist and an end shield, whose far and near sides `corner` gives, or if that
    makes them thinner, beside it too."""
    heading = math.ceil(LINE_HEIGHT * max(len(shield.lines) for shield in pair))
    most, usual = (int(abs(y - waist)) - heading for y in corner)
    forward = corner[0] < waist
    for shield, side in zip(pair, (-1, 1), strict=True):
        cells = shield.cells(max(most, _SHORTEST_FLANK))
        thickness = max((cell.row + 1 for cell in cells), default=0)
        group = shield.group(
            [Cell(c.row if side > 0 else thickness - 1 - c.row, c.column, *c[2:]) for c in cells]
        )
        length, spare = group.rows, max(0, usual - group.rows) // 2
        y = waist - spare - length if forward else waist + spare + heading
        beside = max(widest(line, y - _CLEARANCE, y + length + _CLEARANCE) for line in obstacles)
        above = max(widest(line, y - heading - _CLEARANCE, y) for line in obstacles)
        overhang = max(0, shield.label_width - thickness) / 2
        inner = math.ceil(max(beside, above + overhang) + _CLEARANCE)
        x = inner if side > 0 else -inner - thickness
        if group.cells:
            drawing.groups.append(group._replace(x=x, y=y))
        drawing.labels.extend(shield.labels(x + thickness / 2, y - LINE_HEIGHT * len(shield.lines)))
