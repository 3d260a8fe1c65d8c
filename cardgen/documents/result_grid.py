"""The rows of a ship's own damage chart, drawn to fill whatever width they are given."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cardgen.diagram.label_sizes import TYPE_SIZE
from cardgen.documents.model import BOX_PITCH, Drawing, Fragment, Mark, fragment

# In points.
ROW_HEIGHT, ROLL_WIDTH, WIDEST_CELL = 8.0, 11, 60
# Widths come in steps, so that a fleet shares a few fragments for each result.
WIDTH_STEP = 3
# Of a label on the diagram. The template sets the type at whatever size this gives.
TYPE_SCALE = 0.9


class Result(NamedTuple):
    column: str
    label: str
    family: str
    once: bool
    """It is scored once a volley."""
    width: int
    """The least that holds its label."""


class ResultGrid(NamedTuple):
    rows: tuple[tuple[int, tuple[Result, ...]], ...]
    """Each roll with its results."""

    @property
    def height(self) -> float:
        return len(self.rows) * ROW_HEIGHT

    @property
    def narrowest(self) -> int:
        """With each cell as narrow as its label, so that they are not in columns."""
        return ROLL_WIDTH + max(sum(result.width for result in row) for _, row in self.rows)

    def least_width(self, room: float) -> int:
        """In columns, if the room allows."""
        in_columns = ROLL_WIDTH + sum(_column_widths(self))
        return in_columns if in_columns <= room else self.narrowest

    def within(self, width: float) -> Drawing:
        # The room may have been scaled to fit it exactly.
        return _drawn(self, max(self.least_width(width + 0.01), int(width / WIDTH_STEP) * WIDTH_STEP))


def _column_widths(grid: ResultGrid) -> list[int]:
    widths = ([result.width for result in row] for _, row in grid.rows)
    return [max(column) for column in zip_longest(*widths, fillvalue=0)]


def _widened(needs: Sequence[int], room: int) -> list[int] | None:
    """The narrowest columns grow first. None if they do not fit."""
    ways = ([max(need, level) for need in needs] for level in range(WIDEST_CELL, -1, -WIDTH_STEP))
    return next((way for way in ways if sum(way) <= room), None)


@lru_cache(maxsize=1024)
def _drawn(grid: ResultGrid, whole: int) -> Drawing:
    columns = _widened(_column_widths(grid), whole - ROLL_WIDTH)
    ground, marks = fragment("reference/own_damage_row", size=(whole, ROW_HEIGHT)), []
    for line, (roll, row) in enumerate(grid.rows):
        top, left = line * ROW_HEIGHT, ROLL_WIDTH
        marks += [
            Mark(ground, 0, top, whole, ROW_HEIGHT),
            Mark(_cell(str(roll), "heading", False, left), 0, top, left, ROW_HEIGHT, id=f"damage.{roll}"),
        ]
        for result, width in zip(row, columns or [result.width for result in row], strict=False):
            cell = _cell(result.label, result.family, result.once, width)
            marks.append(Mark(cell, left, top, width, ROW_HEIGHT, id=f"damage.{roll}.{result.column}"))
            left += width
    return Drawing(whole, grid.height, tuple(marks))


@lru_cache(maxsize=1024)
def _cell(label: str, family: str, once: bool, width: int) -> Fragment:
    size = width, ROW_HEIGHT, round(TYPE_SIZE * BOX_PITCH * TYPE_SCALE, 2)
    return fragment("reference/own_damage_cell", label=label, family=family, once=once, size=size)
