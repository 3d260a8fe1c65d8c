"""Groups that ride outside the main hull, on the engines or the wings, in a column on each side."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupSize, LabelledGroup, size_in_columns
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.boxes import half_up
from cardgen.diagram.curves import Silhouette
from cardgen.diagram.model import Rect
from cardgen.diagram.profiles import Frame

_CASING, _PAST_LETTERING = 0.4, 0.3
_WEAPON_COLUMNS = 3


class OutboardColumn(NamedTuple):
    """Rows of groups, each with its side of the ship: -1 to port, 1 to starboard."""

    rows: list[list[tuple[int, Part, GroupSize]]]

    @property
    def lines(self) -> int:
        return sum(max(size.height for _, _, size in row) for row in self.rows)

    @property
    def half_width(self) -> float:
        sizes = (size for row in self.rows for _, _, size in row)
        return max(map(casing_half_width, sizes), default=0)

    def blocks(self, middle: float, top: int) -> Iterator[LabelledGroup]:
        for row in self.rows:
            for side, part, size in row:
                yield LabelledGroup(part, size, side * middle, top)
            top += max(size.height for _, _, size in row)


def casing_half_width(size: GroupSize) -> float:
    return max(size.columns / 2 + _CASING, size.half_width + _PAST_LETTERING)


def sized(side: int, part: Part, columns: int) -> tuple[int, Part, GroupSize]:
    return side, part, size_in_columns(part, columns)


def column_of(parts: Sequence[Part], length: float, weapon_columns: int = _WEAPON_COLUMNS) -> OutboardColumn:
    """A group that faces neither side is shared between the two, if it can be."""
    sides: dict[int, list[Part]] = {-1: [], 1: []}
    ordered = sorted(parts, key=lambda part: (part.position, part.key))
    for part in ordered:
        if part.side:
            sides[part.side].append(part)
        elif halves := _halves(part):
            sides[-1].append(halves[0])
            sides[1].append(halves[1])
    for part in ordered:
        if not part.side and not _halves(part):
            min(sides.values(), key=len).append(part)

    def columns(part: Part) -> int:
        count = len(part.boxes)
        if part.is_weapon:
            return math.ceil(count / math.ceil(count / weapon_columns))
        return slim_columns(count, length / len(parts))

    pairs = (zip(sides, pair, strict=True) for pair in zip_longest(*sides.values()))
    return OutboardColumn(
        [[sized(side, part, columns(part)) for side, part in pair if part] for pair in pairs]
    )


def _halves(part: Part) -> tuple[Part, Part] | None:
    """A remark that counts boxes is said once. A weapon with one stays whole, lest it have others."""
    counts = bool(part.remarks) and any(box.added_by or box.removed_by for box in part.boxes)
    if len(part.boxes) < 2 or part.notes or (counts and part.is_weapon):
        return None
    middle = (len(part.boxes) + 1) // 2
    port = part._replace(remarks=(), widths=part.widths[: -len(part.remarks)]) if counts else part
    return port._replace(boxes=part.boxes[:middle]), part._replace(boxes=part.boxes[middle:])


def slim_columns(count: int, length: float) -> int:
    """The slimmest that is short enough, or one a little wider that comes out even."""
    if count <= 3:
        return 1
    slimmest = max(2, math.ceil(count / max(length, 3, math.sqrt(1.5 * count))))
    return next((n for n in (slimmest, slimmest + 1) if count % n == 0 and count >= n * n), slimmest)


def place_wings(parts: Sequence[Part], body: Frame, hull: Silhouette) -> tuple[Rect, list[LabelledGroup]]:
    """The room for the starboard groups beside that body, and the groups of both sides."""
    column = column_of(parts, 0.7 * body.length)
    lines, half_width = column.lines, column.half_width
    top = max(round(body.y(0.55) - lines / 2), math.ceil(body.top + 1))
    middle = half_up(hull.reach(top - 1, top + lines + 1) + 0.3 + half_width)
    return Rect(middle - half_width, top - 0.1, 2 * half_width, lines + 0.5), list(column.blocks(middle, top))
