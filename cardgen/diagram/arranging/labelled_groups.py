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


def draw(block: LabelledGroup, dx: float, dy: float, drawing: GroupDrawing) -> None:
    """Moved so far right and down."""
    part, columns, name = block.part, block.size.columns, block.part.id
    from_keel = block.x + columns / 2
    cells = in_rows(part.boxes, columns, lean=(from_keel < 0) - (from_keel > 0))
    group = BoxGroup(round(block.x + dx, 2), round(block.y + 1 + dy, 2), part.family, part.key, cells)
    drawing.groups.extend([group] if from_keel or not len(cells) % columns else centred(group))
    middle, top, widths = from_keel + dx, group.y + cells[-1].row + 1, iter(part.widths)
    drawing.labels.append(centred_label(name, part.name, "name", next(widths), middle, group.y - LINE_HEIGHT))
    if part.arc and part.shape:
        width = next(widths)
        left = middle - (width + _ROSE_ROOM) / 2
        room = Rect(left + _ROSE_ROOM, top + 0.08, width, LINE_HEIGHT)
        drawing.labels.append(Label(part.arc, "arc", room, "left", f"{name}.arc"))
        centre = left + ROSE_RADIUS, room.y + LINE_HEIGHT / 2
        drawing.roses.append(Rose(*centre, ROSE_RADIUS, part.shape, f"{name}.rose"))
    elif part.arc:
        drawing.labels.append(centred_label(name, part.arc, "arc", next(widths), middle, top + 0.08))
    for line, (text, width) in enumerate(zip(part.notes + part.remarks, widths, strict=True)):
        role: LabelRole = "hit" if line < len(part.notes) else "refit"
        drawing.labels.append(centred_label(name, text, role, width, middle, top + bool(part.arc) + line))
