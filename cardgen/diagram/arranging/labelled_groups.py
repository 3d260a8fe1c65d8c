"""A group of boxes with its name above and its arc, notes and refit remarks below."""

import math
from functools import lru_cache
from itertools import zip_longest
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
    lines: tuple[float, ...]
    """Half the width of each, whether it is of boxes or of lettering."""
    height: int
    half_width: float
    decks: int

    @classmethod
    def of(cls, columns: int, lines: tuple[float, ...]) -> "GroupSize":
        return cls(columns, lines, len(lines), max(lines), _decks(len(lines)))


class LabelledGroup(NamedTuple):
    part: Part
    size: GroupSize
    middle: float
    y: int
    """Of the top of the name's line."""


class GroupDrawing(NamedTuple):
    groups: list[BoxGroup]
    labels: list[Label]
    roses: list[Rose]


def _decks(height: int) -> int:
    return max(1, round(height / DECK_HEIGHT))


def size_of(part: Part, count: int, on_keel: bool, planned: GroupSize | None = None) -> GroupSize:
    columns = part.columns or _columns(count, part.is_weapon, on_keel, planned)
    return _size(count, columns, part.widths, bool(part.shape))


def size_in_columns(part: Part, columns: int) -> GroupSize:
    """Unless the designer chose another number."""
    return _size(len(part.boxes), part.columns or columns, part.widths, bool(part.shape))


@lru_cache(maxsize=4096)
def _size(count: int, columns: int, lettering: tuple[float, ...], has_rose: bool) -> GroupSize:
    name, *below = lettering
    if has_rose:
        below[0] += _ROSE_ROOM
    columns = min(columns, count)
    return GroupSize.of(
        columns, tuple(width / 2 for width in (name, *[columns] * math.ceil(count / columns), *below))
    )


@lru_cache(maxsize=4096)
def larger(one: GroupSize, other: GroupSize) -> GroupSize:
    """What holds either."""
    lines = map(max, zip_longest(one.lines, other.lines, fillvalue=0))
    return GroupSize.of(max(one.columns, other.columns), tuple(lines))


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
            misfit += 2 * (not on_keel and _decks(rows + 1) != planned.decks)
            misfit += 0.4 * max(0, columns - planned.columns)
        return ragged + proportion + misfit

    return math.ceil(count / min(range(1, math.isqrt(count) + 4), key=ugliness))


def fewer_columns(part: Part, columns: int) -> int | None:
    """The next narrower shape that is tidy, or for a large group any, unless the designer chose this one."""
    if part.is_weapon or part.columns or columns < 4:
        return None
    count = len(part.boxes)
    tidy = (n for n in range(columns - 1, columns // 2, -1) if -count % n <= max(1, n // 3))
    return next(tidy, columns - 1 if count > _MOST_IN_BATTERY else None)


def centred_label(group: str, text: str, role: LabelRole, width: float, middle: float, top: float) -> Label:
    return Label(text, role, Rect(middle - width / 2, top, width, LINE_HEIGHT), id=f"{group}.{role}")


def draw(block: LabelledGroup, dx: float, dy: float, drawing: GroupDrawing) -> None:
    """Moved so far right and down."""
    part, columns, name = block.part, block.size.columns, block.part.id
    from_keel = block.middle
    cells = in_rows(part.boxes, columns, lean=(from_keel < 0) - (from_keel > 0))
    group = BoxGroup(
        round(from_keel - columns / 2 + dx, 2), round(block.y + 1 + dy, 2), part.family, part.key, cells
    )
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
