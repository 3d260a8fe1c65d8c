"""Reads a drawing as named groups of boxes, with their labels and arcs."""

import math
import re
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from cardgen.compose.page import Block
from cardgen.diagram.model import Rect
from cardgen.publish.comparison.documents.words import around
from cardgen.render.press import Press
from cardgen.sheets.model import BOX_PITCH, Piece

BOXES = "marks/boxes"
NAMING_ROLES = ("label name", "label shield", "track-title")
# A piece that covers this much of its drawing is the hull, which follows the boxes.
BACKDROP = 0.5

Spot = tuple[float, float]


class Part(NamedTuple):
    piece: Piece
    rect: Rect
    group: str
    """The name of the group of boxes that it is or belongs to."""
    cells: tuple[tuple[Spot, Hashable], ...] = ()
    """Each box in reading order, with all that shows in it."""
    side: int = 0
    """Left of the centre line is -1, and right of it 1."""

    @property
    def look(self) -> Hashable:
        return self.cells or self.piece.key

    @property
    def sort(self) -> Hashable:
        data: Mapping[str, Any] = self.piece.data
        return self.piece.template, data["fills"][0][0] if self.cells else data.get("role")


def has_boxes(block: Block) -> bool:
    return any(placed.piece.template == BOXES for placed in block.pieces)


def gap(one: Rect, other: Rect) -> float:
    across = max(one.x - other.right, other.x - one.right, 0)
    return math.hypot(across, max(one.y - other.bottom, other.y - one.bottom, 0))


def centre(rect: Rect) -> tuple[float, float]:
    return rect.x + rect.width / 2, rect.y + rect.height / 2


def parts_of(block: Block, press: Press) -> list[Part]:
    shown = []
    for piece, x, y, scale in block.pieces:
        ink = press.ink(piece)
        if piece.template == BOXES or ink.width * ink.height < BACKDROP * block.width * block.height:
            shown.append(Part(piece, Rect(x, y, ink.width * scale, ink.height * scale), ""))
    names = [part for part in shown if part.piece.data.get("role") in NAMING_ROLES]
    written = [part for part in shown if _is_in_box(part)]

    def name_of(rect: Rect) -> str:
        """A name stands above its boxes or beside them, and may end in their number."""
        above = [name for name in names if name.rect.y < rect.bottom] or names
        nearest = min(
            above,
            key=lambda n: (round(gap(n.rect, rect)), math.dist(centre(n.rect), centre(rect))),
            default=None,
        )
        return re.sub(r"( [^A-Za-z]*|†)$", "", str(nearest.piece.data["text"])) if nearest else ""

    groups: list[Part] = []
    for part in (part for part in shown if part.piece.template == BOXES):
        group = part._replace(cells=_cells(part, written))
        groups.append(_with_row(groups.pop(), group) if groups and _is_last_row(group, groups[-1]) else group)
    others = [part for part in shown if part.piece.template != BOXES and not _is_in_box(part)]
    middle = block.width / 2
    return [
        part._replace(group=name_of(part.rect), side=(part.rect.x > middle) - (part.rect.right < middle))
        for part in (*groups, *others)
    ]


def _is_in_box(part: Part) -> bool:
    return str(part.piece.data.get("role")).startswith("in-box")


def _is_last_row(row: Part, group: Part) -> bool:
    """A short last row is a piece of its own where centring takes it off the grid."""
    is_under = abs(row.rect.y - group.rect.bottom) < 0.1 and group.rect.x < row.rect.x < group.rect.right
    return is_under and row.sort == group.sort


def _with_row(group: Part, row: Part) -> Part:
    across, down = (round((row.rect[axis] - group.rect[axis]) / BOX_PITCH, 1) for axis in (0, 1))
    cells = tuple(((column + across, down), look) for (column, _), look in row.cells)
    return group._replace(rect=around([group.rect, row.rect]), cells=group.cells + cells)


def _cells(group: Part, written: list[Part]) -> tuple[tuple[Spot, Hashable], ...]:
    data: Mapping[str, Any] = group.piece.data
    texts = {}
    for part in written:
        x, y = centre(part.rect.moved(-group.rect.x, -group.rect.y))
        texts[x // BOX_PITCH, y // BOX_PITCH] = part.piece.data["text"]
    hatches = {(column, row): hatch for column, row, hatch, *_ in data["hatched"]}
    spots = sorted((spot for _, spots in data["fills"] for spot in spots), key=lambda spot: spot[::-1])
    return tuple((spot, (texts.get(spot), hatches.get(spot), spot in data["removed"])) for spot in spots)
