"""A record track: a title over rows of boxes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil

from cardgen.diagram.lettering import text_width
from cardgen.diagram.model import Cell, Rect
from cardgen.sheets.cards.marks import box_marks, mark, moved, text
from cardgen.sheets.measures import even_slices, runs, span_for
from cardgen.sheets.model import BOX_PITCH, Drawing, Mark, Panel, Tiles

# Tracks past this many boxes of area go in a further panel, which can move to another page.
LARGEST_PANEL = 650
LONGEST_ROW = 12
MOST_ROWS = 6
TALLEST_TILE = 24
NARROWEST_SPAN = 3

Row = tuple[str, tuple[Cell, ...]]
"""The letter or number that names a row, and its boxes."""


def row_length(boxes: int) -> int:
    """Short tracks are one row, and long ones are rows of tens."""
    return max(boxes, 1) if boxes <= LONGEST_ROW else 10 if boxes <= 80 else 20 if boxes <= 400 else 30


def staged_cells(marks: Sequence[str], counts: Sequence[int], columns: int) -> tuple[Cell, ...]:
    """`counts` says how many of the boxes the ship has as built, and after each refit."""
    cells = []
    for number, written in enumerate(marks):
        stages = [stage for stage, count in enumerate(counts) if count > number]
        removed_by = 0 if counts[-1] > number else stages[-1] + 1
        cells.append(Cell(number % columns, number // columns, written, stages[0], removed_by))
    return tuple(cells)


@lru_cache(maxsize=4096)
def track(
    title: str, marks: tuple[str, ...], columns: int, counts: tuple[int, ...] = (), colour: str = "track"
) -> Drawing:
    return named_rows(title, (("", staged_cells(marks, counts or [len(marks)], columns)),), colour)


@lru_cache(maxsize=4096)
def named_rows(title: str, rows: tuple[Row, ...], colour: str = "track") -> Drawing:
    indent = ceil(max(text_width(name) for name, _ in rows))
    cells: list[Cell] = []
    names, height = [], 0
    for name, row in rows:
        if name:
            names.append(mark(text(name, "row-name"), Rect(0, height + 1, indent, 1), "start"))
        cells += [cell._replace(row=cell.row + height) for cell in row]
        height = cells[-1].row + 1
    width = max(indent + max(cell.column for cell in cells) + 1, text_width(title) - 0.5)
    heading = mark(text(title, "track-title"), Rect(0, 0.22, width + 0.5, 0.78), "start")
    marks = (heading, *names, *moved(box_marks(tuple(cells), (colour,)), indent, 1))
    return Drawing(width * BOX_PITCH, (height + 1) * BOX_PITCH, marks)


def tracks_of_rows(title: str, rows: Sequence[Row], colour: str = "track") -> Iterator[Drawing]:
    """A row for each weapon or shuttle, in as few tracks as keep them short."""
    tallest = max((cells[-1].row + 1 for _, cells in rows), default=1)
    for part in even_slices(len(rows), min(MOST_ROWS, TALLEST_TILE // tallest)):
        yield named_rows(title, tuple(rows[part]), colour)


def joined(tracks: Iterable[Drawing], across: bool = False) -> Iterator[Drawing]:
    """Tracks that players look for together, as one tile: in a column, or side by side."""
    marks: list[Mark] = []
    width = height = 0.0
    for drawing in tracks:
        if marks and height + drawing.height > TALLEST_TILE * BOX_PITCH:
            yield Drawing(width, height, tuple(marks))
            marks, width, height = [], 0.0, 0.0
        x, y = (ceil(width / BOX_PITCH) + bool(marks), 0.0) if across else (0, height / BOX_PITCH)
        marks += moved(drawing.marks, x, y)
        width, height = max(width, x * BOX_PITCH + drawing.width), max(height, y * BOX_PITCH + drawing.height)
    if marks:
        yield Drawing(width, height, tuple(marks))


def track_panels(tracks: Sequence[Drawing]) -> list[Panel]:
    groups = runs(tracks, lambda d: (d.width / BOX_PITCH + 1) * d.height / BOX_PITCH, LARGEST_PANEL)
    return [
        Panel(
            "record tracks" if number == 1 else f"record tracks, part {number}",
            Tiles(group),
            max(NARROWEST_SPAN, *(span_for(drawing.width) for drawing in group)),
            whole_row=True,
        )
        for number, group in enumerate(groups, 1)
    ]
