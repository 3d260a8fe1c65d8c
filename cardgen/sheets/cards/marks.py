"""The small pieces that diagrams and tracks are made of. Positions here are in boxes."""

from collections.abc import Iterator
from functools import lru_cache

from cardgen.definitions import limits
from cardgen.diagram.model import Cell, Rect
from cardgen.sheets.model import BOX_PITCH, Align, Mark, Piece, piece

HATCHES = limits.REFITS


@lru_cache(maxsize=8192)
def text(words: str, role: str) -> Piece:
    """`role` is its class in styles/cards.css."""
    return piece("marks/text", text=words, role=role)


def mark(shown: Piece, room: Rect, align: Align = "middle") -> Mark:
    x, y, width, height = room
    return Mark(shown, x * BOX_PITCH, y * BOX_PITCH, width * BOX_PITCH, height * BOX_PITCH, align)


@lru_cache(maxsize=4096)
def box_marks(cells: tuple[Cell, ...], colours: tuple[str, ...]) -> tuple[Mark, ...]:
    """Boxes at the origin, with what is written in them. `colours` names a theme colour for each shade."""
    columns, rows = max(cell.column for cell in cells) + 1, max(cell.row for cell in cells) + 1
    shades = sorted({cell.shade for cell in cells})
    boxes = piece(
        "marks/boxes",
        size=(columns, rows),
        points=(columns * BOX_PITCH, rows * BOX_PITCH),
        fills=tuple((colours[n], tuple(cell[:2] for cell in cells if cell.shade == n)) for n in shades),
        hatched=tuple(
            (*cell[:2], (cell.added_by - 1) % HATCHES, bool(cell.mark)) for cell in cells if cell.added_by
        ),
        removed=tuple(cell[:2] for cell in cells if cell.removed_by),
        dividers=tuple(_dividers(cells)) if len(shades) > 1 else (),
    )
    written = (
        mark(text(cell.mark, "in-box" if len(cell.mark) < 3 else "in-box long"), Rect(*cell[:2], 1, 1))
        for cell in cells
        if cell.mark
    )
    return (mark(boxes, Rect(0, 0, columns, rows)), *written)


def _dividers(cells: tuple[Cell, ...]) -> Iterator[tuple[int, int, int, int]]:
    """The edges between boxes of different shades, each as a corner and a step, for a theme with no fills."""
    shades = {(cell.column, cell.row): cell.shade for cell in cells}
    for (x, y), shade in shades.items():
        if shades.get((x - 1, y), shade) != shade:
            yield x, y, 0, 1
        if shades.get((x, y - 1), shade) != shade:
            yield x, y, 1, 0


def moved(marks: tuple[Mark, ...], right: float, down: float) -> Iterator[Mark]:
    right, down = right * BOX_PITCH, down * BOX_PITCH
    return (
        Mark(shown, x + right, y + down, width, height, align) for shown, x, y, width, height, align in marks
    )
