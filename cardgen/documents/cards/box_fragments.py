"""The fragments that diagrams and tracks are made of: boxes and short texts. Positions are in boxes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardgen.diagram.model import Cell, Rect
from cardgen.documents.model import BOX_PITCH, Align, Boxes, Fragment, Mark, fragment

TEXT = "marks/text"
RECORD_COLOURS = ("track", "used")


@lru_cache(maxsize=8192)
def text(words: str, role: str) -> Fragment:
    """`role` is its class in styles/cards.css."""
    return fragment(TEXT, text=words, role=role)


def mark(shown: Fragment, room: Rect, align: Align = "middle", name: str = "") -> Mark:
    x, y, width, height = room
    return Mark(shown, x * BOX_PITCH, y * BOX_PITCH, width * BOX_PITCH, height * BOX_PITCH, align, name)


def blanks(room: Rect) -> Mark:
    """A space to write in for each row of the room."""
    size = room.width, room.height
    return mark(fragment("marks/blanks", size=size, points=tuple(side * BOX_PITCH for side in size)), room)


@lru_cache(maxsize=4096)
def box_marks(boxes: Boxes) -> tuple[Mark, ...]:
    """Boxes at the origin, with what is written in them."""
    cells = boxes.cells
    size = max(cell.column for cell in cells) + 1, max(cell.row for cell in cells) + 1
    # A track is never printed as small as a diagram may be, so its longer numbers can be smaller.
    long = "in-box long in-track" if boxes.colours == ("track",) else "in-box long"
    written = (
        mark(text(cell.mark, "in-box" if len(cell.mark) < 3 else long), Rect(*cell[:2], 1, 1))
        for cell in cells
        if cell.mark
    )
    return (mark(boxes_fragment([(boxes, 0, 0)], size), Rect(0, 0, *size))._replace(boxes=boxes), *written)


def boxes_fragment(groups: Iterable[tuple[Boxes, float, float]], size: tuple[float, float]) -> Fragment:
    """Each group comes with its left and its top."""
    fills: dict[str, list[tuple[float, float]]] = {}
    hatched, removed, dividers, halves = [], [], list[tuple[float, ...]](), list[tuple[float, float]]()
    for (_, _, cells, colours, written_in, _), left, top in groups:
        for cell in sorted(cells, key=lambda cell: cell.shade):
            corner = round(left + cell.column, 2), round(top + cell.row, 2)
            fills.setdefault(colours[cell.shade], []).append(corner)
            if cell.added_by:
                # A record that is hatched right across looks as if it has been crossed off.
                in_corners = written_in or bool(cell.mark) or colours[0] in RECORD_COLOURS
                hatched.append((*corner, cell.added_by - 1, in_corners))
            if cell.removed_by:
                removed.append(corner)
            if written_in and cell.shade:
                halves.append(corner)
        if len(colours) > 1 and not written_in:
            dividers += ((round(left + x, 2), round(top + y, 2), *step) for x, y, *step in _dividers(cells))
    return fragment(
        "marks/boxes",
        size=size,
        points=tuple(round(side * BOX_PITCH, 2) for side in size),
        fills=tuple((colour, tuple(corners)) for colour, corners in fills.items()),
        hatched=tuple(hatched),
        removed=tuple(removed),
        dividers=tuple(dividers),
        halves=tuple(halves),
    )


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
    return (Mark(shown, x + right, y + down, *rest) for shown, x, y, *rest in marks)  # type: ignore[arg-type]
