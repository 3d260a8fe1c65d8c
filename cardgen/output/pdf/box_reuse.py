"""Draws a group of boxes from its rows, which repeat across a fleet as whole groups do not."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from cardgen.diagram.model import Cell
from cardgen.documents.cards.box_fragments import boxes_fragment
from cardgen.documents.model import BOX_PITCH, Boxes, Fragment
from cardgen.layout.renderer import RenderedFragment
from cardgen.output.pdf.text_reuse import Assembly, Rendering, assembled

BOXES = "marks/boxes"
Row = tuple[Fragment, float, float]


def boxes_assembly(group: Fragment) -> Assembly | None:
    data: Any = group.data
    rows = [row for colour, corners in data["fills"] for row in _rows(colour, corners)]
    if len(rows) < 2 or any(data[marks] for marks in ("hatched", "removed", "halves")):
        return None
    return Assembly([row for row, _, _ in rows], partial(_drawn, rows, data["points"]))


def _rows(colour: str, corners: Sequence[tuple[float, float]]) -> Iterator[Row]:
    in_order = enumerate(sorted((y, x) for x, y in corners))
    for _, touching in groupby(in_order, lambda box: (box[1][0], round(box[1][1] - box[0], 2))):
        (_, (y, x)), *others = touching
        yield _row(colour, len(others) + 1), x * BOX_PITCH, y * BOX_PITCH


@lru_cache(maxsize=1024)
def _row(colour: str, length: int) -> Fragment:
    cells = tuple(Cell(column, 0) for column in range(length))
    return boxes_fragment([(Boxes("", "", cells, (colour,)), 0, 0)], (length, 1))


def _drawn(rows: Sequence[Row], size: tuple[float, float], rendered: Rendering) -> RenderedFragment:
    return assembled([(rendered(row), x, y) for row, x, y in rows], *size)
