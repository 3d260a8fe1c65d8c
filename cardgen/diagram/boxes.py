"""Arranges boxes in rows."""

import math
from functools import lru_cache

from cardgen.diagram.model import BoxGroup, Cell


def half_up(x: float) -> float:
    """Groups stand on a grid of half boxes across, and whole boxes down."""
    return math.ceil(2 * x) / 2


@lru_cache(maxsize=2048)
def in_rows(boxes: tuple[Cell, ...], columns: int, lean: int = -1) -> tuple[Cell, ...]:
    """A short last row leans left (-1) or right (1), or is centred (0) as nearly as the grid allows."""
    full_rows, rest = divmod(len(boxes), columns)
    indent = (columns - rest) * (lean + 1) // 2 if full_rows else 0
    return tuple(
        Cell(n % columns + (indent if n // columns == full_rows else 0), n // columns, *box[2:])
        for n, box in enumerate(boxes)
    )


def centred(group: BoxGroup) -> list[BoxGroup]:
    """A last row that cannot be centred on the grid becomes a group of its own, half a box across."""
    columns, last_row = group.columns, group.rows - 1
    last = [cell for cell in group.cells if cell.row == last_row]
    if (columns - len(last)) % 2 == 0:
        return [group]
    x, y = group.x + (columns - len(last)) / 2, group.y + last_row
    return [
        group._replace(cells=group.cells[: -len(last)]),
        group._replace(x=x, y=y, cells=in_rows(tuple(last), columns)),
    ]
