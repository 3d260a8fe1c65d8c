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
CELL_PADDING, STUB_PADDING = 2.2, 4
# Widths are reckoned in bold, rounded up.
REGULAR_SHARE = 0.9
# The rest is slack, lest a misjudged label push a table past its span.
FILLED_SHARE = 0.96

Kind = Literal["hit", "damage", "average", "aid", "plain"]


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...]
    kind: Kind = "plain"
    group: str = ""
    """The name of the mode that starts on this line."""
    rule: str = ""


class Widths(NamedTuple):
    group: float
    label: float
    rule: float
    pitch: float
    """Of every range column."""


class Table(NamedTuple):
    corner: str
    head: tuple[str, ...]
    lines: tuple[Line, ...]
    abreast: tuple[tuple[str, int], ...] = ()
    """Modes that stand side by side, each with its number of columns."""

    def widths(self, room: float = 0) -> Widths:
        """A heading may break after its dash. Spare room goes to the range columns."""
        halves = (half for text in self.head for half in text.replace(DASH, f"{DASH} ").split())
        cells = [width_of(half, SMALL_TYPE) for half in halves]
        labels = [width_of(self.corner, SMALL_TYPE)]
        for line in self.lines:
            size = SMALL_TYPE * REGULAR_SHARE if line.kind == "average" else CELL_TYPE
            cells += [width_of(cell, size) for cell in set(line.cells)]
            labels.append(width_of(line.label, size))
        groups = (width_of(line.group, CELL_TYPE) for line in self.lines)
        rules = (width_of(line.rule, SMALL_TYPE) for line in self.lines)
        group, label, rule = (round(w and w + STUB_PADDING, 1) for w in map(max, (groups, labels, rules)))
        shared = (room * FILLED_SHARE - group - label - rule) / len(self.head)
        return Widths(group, label, rule, round(max(max(cells) + CELL_PADDING, shared), 1))

    @property
    def width(self) -> float:
        *stubs, pitch = self.widths()
        return sum(stubs) + pitch * len(self.head)

    @property
    def starts(self) -> tuple[int, ...]:
        counts = [count for _, count in self.abreast]
        return tuple(sum(counts[:number]) for number in range(len(counts)))

    def part(self, columns: slice, rows: slice = slice(None)) -> "Table":
        lines = [line._replace(cells=line.cells[columns]) for line in self.lines]
        groups = [line.group for line in lines[: (rows.start or 0) + 1] if line.group]
        first, *others = lines[rows]
        head = self.head[columns]
        named = tuple((name, len(head)) for name, _ in self.abreast[:1])
        return Table(self.corner, head, (first._replace(group="".join(groups[-1:])), *others), named)

    def named(self, mode: str) -> "Table":
        return self._replace(abreast=((mode, len(self.head)),))

    def trimmed(self) -> "Table":
        """Without the columns at either end that hold only dashes."""
        columns = zip(*(line.cells for line in self.lines), strict=True)
        used = [number for number, cells in enumerate(columns) if set(cells) - {"", DASH}] or [0]
        return self.part(slice(used[0], used[-1] + 1))


class Note(NamedTuple):
    lead: str
    text: str


def width_of(text: str, size: float) -> float:
    return text_width(text.replace(DASH, "0").replace("½", "M").replace("%", "H")) / TYPE_SIZE * size


def room_in(span: int) -> int:
    return span * GRID_PITCH - GUTTER


def span_for(width: float) -> int:
    return ceil((width + GUTTER) / GRID_PITCH)


def even_slices(count: int, most: int) -> Iterator[slice]:
    size = ceil(count / ceil(count / max(most, 1)))
    return (slice(start, start + size) for start in range(0, count, size))


def folded(table: Table, span: int) -> list[Table]:
    """Cut into tables that are each no wider than `span`."""
    if span_for(table.width) <= span:
        return [table]
    *stubs, pitch = table.widths()
    most = int((room_in(span) - sum(stubs)) // pitch)
    return [table.part(columns) for columns in even_slices(len(table.head), most)]


def side_by_side(grids: Sequence[Table], span: int) -> Table | None:
    """Several modes' tables as one, if they have the same lines and fit the span."""
    if len(grids) < 2 or len({tuple((line.label, line.rule) for line in grid.lines) for grid in grids}) > 1:
        return None
    lines = tuple(
        same[0]._replace(cells=tuple(cell for line in same for cell in line.cells))
        for same in zip(*(grid.lines for grid in grids), strict=True)
    )
    head = tuple(text for grid in grids for text in grid.head)
    together = Table(grids[0].corner, head, lines, tuple(grid.abreast[0] for grid in grids))
    return together if span_for(together.width) <= span else None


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
        tables=tuple((table, table.widths(room_in(span))) for table in tables),
        notes=tuple(notes),
        roomy=roomy,
    )
    return Panel(name, content, span)
