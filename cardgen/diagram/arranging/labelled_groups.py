"""A group of boxes with its name above and its arc, notes and refit remarks below."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.boxes import centred, in_rows
from cardgen.diagram.label_sizes import LINE_HEIGHT
from cardgen.diagram.model import BoxGroup, Label, LabelRole, Rect, Rose

DECK_HEIGHT = 3
"""A name and two rows of boxes; or a name, a row of weapons and their arc."""
ROSE_RADIUS = 0.34
_MOST_IN_BATTERY = 12
_ROSE_ROOM = 2 * ROSE_RADIUS + 0.1


class GroupSize(NamedTuple):
    columns: int
    height: int
    overhang: float
    """How far the lettering reaches past the boxes on each side."""

    @property
    def decks(self) -> int:
        return max(1, round(self.height / DECK_HEIGHT))


class LabelledGroup(NamedTuple):
    part: Part
    size: GroupSize
    x: float
    """Of the boxes' left edge."""
    y: int
    """Of the top of the name's line."""

    def reaches(self) -> list[float]:
        """How far from the keel each of its lines extends."""
        middle, half = abs(self.x + self.size.columns / 2), self.size.columns / 2
        below = [middle + width / 2 for width in _widths_below(self.part)]
        rows = self.size.height - 1 - len(below)
        return [middle + self.part.widths[0] / 2, *[middle + half] * rows, *below]


class GroupDrawing(NamedTuple):
    groups: list[BoxGroup]
    labels: list[Label]
    roses: list[Rose]


def size_of(part: Part, count: int, on_keel: bool, planned: GroupSize | None = None) -> GroupSize:
    columns = min(part.columns or _columns(count, part.is_weapon, on_keel, planned), count)
    return _size(count, columns, part.widths[0], _widths_below(part))


@lru_cache(maxsize=4096)
def _size(count: int, columns: int, name: float, below: tuple[float, ...]) -> GroupSize:
    overhang = max(0, (max([name, *below]) - columns) / 2)
    return GroupSize(columns, 1 + math.ceil(count / columns) + len(below), overhang)


@lru_cache(maxsize=4096)
def _columns(count: int, weapons: bool, on_keel: bool, planned: GroupSize | None) -> int:
    if weapons and count <= _MOST_IN_BATTERY:
        return math.ceil(count / math.ceil(count / (6 if on_keel else 4)))
    if count <= (5 if on_keel else 3):
        return count

    def ugliness(rows: int) -> float:
        """Lowest for a full last row, a shape near 2.8 to 1 on the keel and 1.2 to 1 beside it, a height
        that fills its decks, and the size that was planned for."""
        columns = math.ceil(count / rows)
        gaps = columns * rows - count
        ragged = (0.2 + 0.5 * gaps + gaps / columns) * (0.7 if on_keel else 1) if gaps else 0
        proportion = abs(math.log(columns / rows / (2.8 if on_keel else 1.2)))
        misfit = (0.45, 0.25, 0)[rows % DECK_HEIGHT]
        if planned:
            misfit += 2 * (not on_keel and GroupSize(columns, rows + 1, 0).decks != planned.decks)
            misfit += 0.4 * max(0, columns - planned.columns)
        return ragged + proportion + misfit

    return math.ceil(count / min(range(1, math.isqrt(count) + 4), key=ugliness))


def fewer_columns(part: Part, columns: int) -> int | None:
    """The next narrower shape that is tidy, unless the designer chose this one."""
    if part.is_weapon or part.columns or columns < 4:
        return None
    count = len(part.boxes)
    return next((n for n in range(columns - 1, columns // 2, -1) if -count % n <= max(1, n // 3)), None)


def _widths_below(part: Part) -> tuple[float, ...]:
    return (part.widths[1] + _ROSE_ROOM, *part.widths[2:]) if part.shape else part.widths[1:]


def centred_label(group: str, text: str, role: LabelRole, width: float, middle: float, top: float) -> Label:
    return Label(text, role, Rect(middle - width / 2, top, width, LINE_HEIGHT), id=f"{group}.{role}")


def draw(block: LabelledGroup, drawing: GroupDrawing) -> None:
    part, columns = block.part, block.size.columns
    middle = block.x + columns / 2
    cells = in_rows(part.boxes, columns, lean=(middle < 0) - (middle > 0))
    group = BoxGroup(block.x, block.y + 1, part.family, part.key, cells)
    drawing.groups.extend([group] if middle else centred(group))
    widths = iter(part.widths)
    drawing.labels.append(
        centred_label(part.id, part.name, "name", next(widths), middle, block.y + 1 - LINE_HEIGHT)
    )
    top = block.y + 2 + cells[-1].row + 0.08
    if part.arc:
        across = middle + (_ROSE_ROOM / 2 if part.shape else 0)
        label = centred_label(part.id, part.arc, "arc", next(widths), across, top)
        drawing.labels.append(label._replace(align="left") if part.shape else label)
        if part.shape:
            x = label.rect.x - _ROSE_ROOM + ROSE_RADIUS
            drawing.roses.append(Rose(x, top + LINE_HEIGHT / 2, ROSE_RADIUS, part.shape, f"{part.id}.rose"))
        top += 1
    for note in part.notes:
        drawing.labels.append(centred_label(part.id, note, "hit", next(widths), middle, top - 0.08))
        top += 1
    for line, (remark, width) in enumerate(zip(part.remarks, widths, strict=True)):
        drawing.labels.append(centred_label(part.id, remark, "refit", width, middle, top + line - 0.08))
