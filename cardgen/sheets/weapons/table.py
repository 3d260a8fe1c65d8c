"""A table with a column for each range band, and the room that it needs."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple

from cardgen.diagram.lettering import TYPE_SIZE, text_width
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import DASH

# The page grid, and the sizes in weapons.css.
GRID_PITCH, GUTTER = 66, 10
CELL_TYPE, SMALL_TYPE, TITLE_TYPE = 7.4, 6.5, 8.4
CELL_PADDING, STUB_PADDING = 1.5, 4
# Widths are reckoned in bold, rounded up.
REGULAR_SHARE = 0.84

Kind = Literal["hit", "damage", "average", "aid", "plain"]


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...]
    kind: Kind = "plain"
    group: str = ""
    """The name of the mode that starts on this line."""
    rule: str = ""
    asides: tuple[str, ...] = ()
    """A second, quieter figure for each cell."""


class Table(NamedTuple):
    corner: str
    head: tuple[str, ...]
    lines: tuple[Line, ...]
    abreast: tuple[tuple[str, int], ...] = ()
    """Modes that stand side by side, each with its number of columns."""

    @property
    def pitch(self) -> float:
        """The width of every column. A heading may break after its dash."""
        halves = (half for text in self.head for half in text.replace(DASH, f"{DASH} ").split())
        widths = [width_of(half, SMALL_TYPE) for half in halves]
        for line in self.lines:
            size = SMALL_TYPE if line.kind == "average" else CELL_TYPE
            aside = max((width_of(text, SMALL_TYPE) + 2 for text in line.asides), default=0)
            widths += [width_of(cell, size) + aside for cell in line.cells]
        return round(max(widths, default=0) + CELL_PADDING, 1)

    @property
    def stub_width(self) -> float:
        columns = zip(*((line.group, line.label, line.rule) for line in self.lines), strict=True)
        widest = [max(width_of(text, CELL_TYPE) for text in column) for column in columns] or [0, 0]
        widest[1] = max(widest[1], width_of(self.corner, SMALL_TYPE))
        return sum(width + STUB_PADDING for width in widest if width)

    @property
    def width(self) -> float:
        return self.stub_width + self.pitch * len(self.head)

    @property
    def starts(self) -> tuple[int, ...]:
        counts = [count for _, count in self.abreast]
        return tuple(sum(counts[:number]) for number in range(len(counts)))

    def part(self, columns: slice, rows: slice = slice(None)) -> "Table":
        lines = [line._replace(cells=line.cells[columns], asides=line.asides[columns]) for line in self.lines]
        groups = [line.group for line in lines[: (rows.start or 0) + 1] if line.group]
        first, *others = lines[rows]
        return Table(self.corner, self.head[columns], (first._replace(group="".join(groups[-1:])), *others))


class Note(NamedTuple):
    lead: str
    text: str


def width_of(text: str, size: float) -> float:
    return text_width(text.replace(DASH, "0").replace("½", "M").replace("%", "H")) / TYPE_SIZE * size


def span_for(width: float) -> int:
    return ceil((width + GUTTER) / GRID_PITCH)


def even_slices(count: int, most: int) -> Iterator[slice]:
    size = ceil(count / ceil(count / max(most, 1)))
    return (slice(start, start + size) for start in range(0, count, size))


def folded(table: Table, span: int) -> list[Table]:
    """Cut into tables that are each no wider than `span`."""
    if span_for(table.width) <= span:
        return [table]
    most = int((span * GRID_PITCH - GUTTER - table.stub_width) // table.pitch)
    return [table.part(columns) for columns in even_slices(len(table.head), most)]


def table_panel(
    name: str,
    title: str,
    remark: str,
    tables: Sequence[Table],
    notes: Sequence[Note] = (),
    span: int = 2,
    roomy: bool = False,
) -> Panel:
    span = max([span, *(span_for(table.width) for table in tables)])
    content = piece(
        "weapons/chart",
        title=title,
        remark=remark,
        tables=tuple(tables),
        notes=tuple(notes),
        roomy=roomy,
    )
    return Panel(name, content, span)
