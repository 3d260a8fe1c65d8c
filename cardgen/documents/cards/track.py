"""A record track: a title over rows of boxes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, repeat
from math import ceil
from typing import NamedTuple

from cardgen.diagram.label_sizes import label_width
from cardgen.diagram.model import Cell, Rect
from cardgen.diagram.refit_history import boxes_over_time
from cardgen.documents.abridging import abridged
from cardgen.documents.cards.box_fragments import blanks, box_marks, mark, moved, text
from cardgen.documents.model import BOX_PITCH, Boxes, Drawing, Mark, Panel, Tiles
from cardgen.documents.rows import in_even_parts
from cardgen.fonts import Font

LONGEST_ROW = 12
MOST_ROWS = 6
TALLEST_TILE = 24
NARROWEST_SPAN = 2
# In boxes: the least that parts a row's name from its first box.
AFTER_NAME = 0.2

TrackRow = tuple[str, tuple[Cell, ...]]
"""The letter or number that names a row, and its boxes."""


def row_length(boxes: int) -> int:
    """Short tracks are one row, and long ones are rows of tens, at the length that usually packs lowest."""
    return max(boxes, 1) if boxes <= LONGEST_ROW else 10 if boxes <= 70 else 20 if boxes <= 400 else 30


Unrelated = tuple[tuple[int, ...], ...]


def staged_cells(
    marks: Sequence[str], counts: Sequence[int], columns: int, unrelated: Unrelated = ()
) -> tuple[Cell, ...]:
    """`counts` says how many of the boxes the ship has as built, and after each refit."""
    if any(unrelated):
        boxes = zip(boxes_over_time(tuple(counts), unrelated), chain(marks, repeat("")), strict=False)
        return tuple(
            box._replace(column=n % columns, row=n // columns, mark=m) for n, (box, m) in enumerate(boxes)
        )
    cells = []
    for number, written in enumerate(marks):
        stages = [stage for stage, count in enumerate(counts) if count > number]
        removed_by = 0 if counts[-1] > number else stages[-1] + 1
        cells.append(Cell(number % columns, number // columns, written, stages[0], removed_by, 0, number + 1))
    return tuple(cells)


class Track(NamedTuple):
    id: str
    title: str
    rows: tuple[TrackRow, ...]
    colours: tuple[str, ...] = ("track",)
    blanks: tuple[tuple[str, int], ...] = ()
    """Spaces to write in after each row: the heading of each, and its width in boxes."""
    written_in: bool = False
    in_line_with: tuple[str, ...] = ()
    """The names of rows that are drawn apart from these, and start as far in."""


@lru_cache(maxsize=4096)
def one_row(
    name: str,
    title: str,
    marks: tuple[str, ...],
    columns: int,
    counts: tuple[int, ...],
    unrelated: Unrelated = (),
) -> Track:
    return Track(name, title, (("", staged_cells(marks, counts, columns, unrelated)),))


@lru_cache(maxsize=4096)
def drawn(track: Track, font: Font) -> Drawing:
    """Without a title, it has no line for one."""
    title = abridged(track.title, font)
    names = (*track.in_line_with, *(name for name, _ in track.rows))
    widest = max(label_width(abridged(name, font), font) for name in names)
    indent, top = ceil(widest and widest + AFTER_NAME), int(bool(track.title))
    cells: list[Cell] = []
    words, row_names, height = [], list[str](), 0
    for index, (name, row) in enumerate(track.rows):
        if name:
            words.append(
                mark(
                    text(abridged(name, font), "row-name"),
                    Rect(0, height + top, indent, 1),
                    "start",
                    f"{track.id}.row",
                )
            )
        cells += [cell._replace(row=cell.row + height) for cell in row]
        row_names += [_row_id(track, name or (row[0].mark if index else ""))] * len(row)
        height = cells[-1].row + 1
    width: float = indent + max(cell.column for cell in cells) + 1
    title_width = width if track.blanks else max(width, label_width(title, font) - 0.5)
    if track.title:
        words.insert(
            0,
            mark(
                text(title, "track-title"),
                Rect(0, 0.22, title_width + (-0.1 if track.blanks else 0.5), 0.78),
                "start",
                f"{track.id}.title",
            ),
        )
    for heading, length in track.blanks:
        words += [
            blanks(Rect(width, top, length, height)),
            mark(text(heading, "store"), Rect(width + 0.15, 0.22, length, 0.78), "start"),
        ]
        width += length
    name = _without_figures(track.title or track.rows[0][0])
    group = Boxes(track.id, name, tuple(cells), track.colours, track.written_in, tuple(row_names))
    boxes = moved(box_marks(group), indent, top)
    return Drawing(max(width, title_width) * BOX_PITCH, (height + top) * BOX_PITCH, (*words, *boxes))


def _without_figures(title: str) -> str:
    return re.sub(r"( [^A-Za-z]*|†)$", "", title)


def _row_id(track: Track, name: str) -> str:
    """Such as a rack's number, so that an erratum to one row leaves the ids of the others alone."""
    name = _without_figures(name.partition(" · ")[0])
    return "" if name.lower() == track.id else name


def drawn_in_parts(track: Track, font: Font) -> Iterator[Drawing]:
    """A row for each weapon or shuttle, in as few tracks as keep them short."""
    rows = [(name, part) for name, cells in track.rows for part in _tiles_of(cells)]
    most = min(MOST_ROWS, TALLEST_TILE // max((cells[-1].row + 1 for _, cells in rows), default=1))
    widest = (max((name for name, _ in rows), key=font.ems),) if rows[most:] else ()
    return (drawn(track._replace(rows=part, in_line_with=widest), font) for part in in_even_parts(rows, most))


def _tiles_of(cells: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
    """A row of boxes too tall for a tile goes on in another."""
    if cells[-1].row < TALLEST_TILE:
        yield cells
        return
    for _, part in groupby(cells, lambda cell: cell.row // TALLEST_TILE):
        yield tuple(cell._replace(row=cell.row % TALLEST_TILE) for cell in part)


def joined(tracks: Iterable[Drawing], across: bool = False, gap: float = 0) -> Iterator[Drawing]:
    """Tracks that players look for together, as one tile: in a column, or side by side."""
    marks: list[Mark] = []
    width = height = 0.0
    for drawing in tracks:
        if marks and height + drawing.height > TALLEST_TILE * BOX_PITCH:
            yield Drawing(width, height, tuple(marks))
            marks, width, height = [], 0.0, 0.0
        x, y = (
            (ceil(width / BOX_PITCH) + bool(marks), 0.0)
            if across
            else (0, height / BOX_PITCH + gap * bool(marks))
        )
        marks += moved(drawing.marks, x, y)
        width, height = max(width, x * BOX_PITCH + drawing.width), max(height, y * BOX_PITCH + drawing.height)
    if marks:
        yield Drawing(width, height, tuple(marks))


def track_panels(tracks: Iterable[Drawing], name: str = "record tracks") -> list[Panel]:
    tiles = Tiles(tuple(tracks))
    return [Panel(name, tiles, NARROWEST_SPAN, whole_row=True)] if tiles.drawings else []
