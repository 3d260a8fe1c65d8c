"""The six shields, close round the hull: #1 ahead, then clockwise."""

import math
from collections.abc import Sequence

from cardgen.diagram.blocks import Drawing, centred_label
from cardgen.diagram.curves import widest
from cardgen.diagram.lettering import LINE_HEIGHT, text_width
from cardgen.diagram.model import BoxGroup, Cell, Label, LabelRole, Point
from cardgen.diagram.parts import History, boxes_over_time

FC_BLOCK = 5
_CLEARANCE = 0.45
_SHORTEST_ROW = 10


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
        step = FC_BLOCK if self.in_fives else 1
        rows = max(math.ceil(count / max(step, longest // step * step)), 1 + (count > _SHORTEST_ROW))
        length = min(count, step * math.ceil(count / rows / step))
        cells = []
        for n, box in enumerate(self.boxes):
            row, column = divmod(n, length)
            shade = (row + column // FC_BLOCK) % 2 if n < count - count % FC_BLOCK else 2
            if not self.in_fives:
                column, shade = column + (length - min(length, count - row * length)) // 2, 0
            cells.append(box._replace(column=column, row=row, shade=shade))
        return cells

    def group(self, cells: Sequence[Cell]) -> BoxGroup:
        return BoxGroup(0, 0, "shield", str(self.number), tuple(cells))

    def labels(self, middle: float, top: float) -> list[Label]:
        return [centred_label(*line, middle, top + n * LINE_HEIGHT) for n, line in enumerate(self.lines)]

    @property
    def label_width(self) -> float:
        return max(text_width(text) for text, _ in self.lines)


def draw_shields(history: History, outlines: Sequence[Sequence[Point]], drawing: Drawing) -> None:
    shields = [_Shield(number, history) for number in range(1, 7)]
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    breadth, bow, stern = 2 * max(xs), min(ys), max(ys)
    ends = [
        _draw_end(shield, sign, breadth, outlines, drawing)
        for shield, sign in ((shields[0], -1), (shields[3], 1))
    ]
    # The flanks use the height that the ends have claimed, apart from the end shields' own.
    top, bottom = min(math.floor(bow), ends[0] + 1), max(math.ceil(stern), ends[1] - 1)
    top, bottom = ends[0], ends[1]
    middle = (top + bottom) // 2
    _draw_flanks(shields[5], shields[1], top, middle, outlines, drawing)
    _draw_flanks(shields[4], shields[2], middle + 1, bottom, outlines, drawing)


def _draw_end(
    shield: _Shield, sign: int, breadth: float, outlines: Sequence[Sequence[Point]], drawing: Drawing
) -> int:
    """Gives the height of its side towards the hull. Its label is beside it, since height is scarce."""
    group = shield.group(shield.cells(max(_SHORTEST_ROW, min(0.85 * breadth, max(20, 0.6 * breadth)))))
    half = group.columns / 2
    reach = half + _CLEARANCE + shield.label_width
    hull_end = max(
        widest([(max(0, sign * y + 1e4), x) for x, y in outline], -reach - _CLEARANCE, half + _CLEARANCE)
        for outline in outlines
    )
    near = sign * math.ceil(hull_end - 1e4 + _CLEARANCE)
    if sign < 0:
        group = group._replace(cells=tuple(c._replace(row=group.rows - 1 - c.row) for c in group.cells))
    height = max(group.rows, LINE_HEIGHT * len(shield.lines))
    if group.cells:
        drawing.groups.append(group._replace(x=-half, y=near if sign > 0 else near - group.rows))
    top = near + sign * height / 2 - LINE_HEIGHT * len(shield.lines) / 2
    for label in shield.labels(0, top):
        x = -half - 0.25 - label.rect.width
        drawing.labels.append(label._replace(rect=label.rect._replace(x=x), align="right"))
    return near


def _draw_flanks(
    port: _Shield,
    starboard: _Shield,
    top: int,
    bottom: int,
    outlines: Sequence[Sequence[Point]],
    drawing: Drawing,
) -> None:
    heading = math.ceil(LINE_HEIGHT * max(len(port.lines), len(starboard.lines)))
    room = bottom - top - heading
    for shield, side in ((port, -1), (starboard, 1)):
        cells = shield.cells(room)
        group = shield.group([cell._replace(column=cell.row, row=cell.column) for cell in cells])
        if side < 0:
            last = group.columns - 1
            group = shield.group([cell._replace(column=last - cell.column) for cell in group.cells])
        y = top + heading + max(0, room - group.rows) // 2
        beside = max(widest(line, y - _CLEARANCE, y + group.rows + _CLEARANCE) for line in outlines)
        above = max(widest(line, y - heading - _CLEARANCE, y) for line in outlines)
        overhang = max(0, shield.label_width - group.columns) / 2
        inner = math.ceil(max(beside, above + overhang) + _CLEARANCE)
        x = inner if side > 0 else -inner - group.columns
        if group.cells:
            drawing.groups.append(group._replace(x=x, y=y))
        drawing.labels.extend(shield.labels(x + group.columns / 2, y - LINE_HEIGHT * len(shield.lines)))
