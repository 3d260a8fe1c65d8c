"""A table with a column for each range band, and the room that it needs."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import Literal, NamedTuple

from cardgen.sheets.measures import even_slices, span_for, span_width, width_of
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import DASH

# As in weapons.css.
CELL_TYPE, SMALL_TYPE, TITLE_TYPE = 7.4, 6.5, 8.4
CELL_PADDING, STUB_PADDING = 2.2, 4
# The rest is slack, lest a misjudged label push a table past its span.
FILLED_SHARE = 0.96
# Wider text is set on several lines.
WIDEST_TEXT = 100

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
    wraps: bool
    broken: tuple[str, ...]
    """The headings that break after their dash, as they are too wide for one line."""

    @property
    def stubs(self) -> float:
        return self.group + self.label + self.rule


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
            font = (SMALL_TYPE, False) if line.kind == "average" else (CELL_TYPE, True)
            cells += [width_of(cell, *font) for cell in set(line.cells)]
            labels.append(width_of(line.label, *font))
        groups = (width_of(line.group, CELL_TYPE) for line in self.lines)
        rules = (width_of(line.rule, SMALL_TYPE) for line in self.lines)
        wanted = [max(texts) for texts in (groups, labels, rules, cells)]
        *stubs, cell = (min(width, WIDEST_TEXT) for width in wanted)
        group, label, rule = (round(width and width + STUB_PADDING, 1) for width in stubs)
        shared = (room * FILLED_SHARE - group - label - rule) / len(self.head)
        pitch = round(max(cell + CELL_PADDING, shared), 1)
        broken = tuple(t for t in self.head if DASH in t and width_of(t, SMALL_TYPE) > pitch)
        return Widths(group, label, rule, pitch, max(wanted) > WIDEST_TEXT, broken)

    @property
    def span(self) -> int:
        widths = self.widths()
        return span_for(widths.stubs + widths.pitch * len(self.head))

    @property
    def depth(self) -> int:
        """In lines of text, by estimate."""
        texts = ((line.group, line.label, *line.cells) for line in self.lines)
        widest = (width_of(max(each, key=len), CELL_TYPE) for each in texts)
        return 1 + bool(self.abreast) + sum(ceil(width / WIDEST_TEXT) for width in widest)

    @property
    def starts(self) -> tuple[int, ...]:
        """The first column of each mode that stands abreast."""
        return tuple(accumulate((count for _, count in self.abreast), initial=0))[:-1]

    def columns(self, part: slice) -> "Table":
        lines = tuple(line._replace(cells=line.cells[part]) for line in self.lines)
        cut = Table(self.corner, self.head[part], lines)
        return cut.named(self.abreast[0][0]) if self.abreast else cut

    def rows(self, part: slice) -> "Table":
        """The first of them names its mode again."""
        groups = [line.group for line in self.lines[: part.start + 1] if line.group]
        first, *others = self.lines[part]
        return self._replace(lines=(first._replace(group=groups[-1] if groups else ""), *others))

    def named(self, mode: str) -> "Table":
        return self._replace(abreast=((mode, len(self.head)),))

    def trimmed(self) -> "Table":
        """Without the columns at either end that hold only dashes."""
        columns = zip(*(line.cells for line in self.lines), strict=True)
        used = [number for number, cells in enumerate(columns) if set(cells) - {"", DASH}] or [0]
        return self.columns(slice(used[0], used[-1] + 1))

    def folded(self, span: int) -> list["Table"]:
        """Cut into tables that are each no wider than `span`."""
        if self.span <= span:
            return [self]
        widths = self.widths()
        most = int((span_width(span) - widths.stubs) // widths.pitch)
        return [self.columns(part) for part in even_slices(len(self.head), most)]


class Note(NamedTuple):
    lead: str
    text: str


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
    return together if together.span <= span else None


def table_panel(
    name: str,
    title: str,
    remark: str,
    tables: Sequence[Table],
    notes: Sequence[Note] = (),
    span: int = 2,
    roomy: bool = False,
) -> Panel:
    span = max([span, *(table.span for table in tables)])
    content = piece(
        "weapons/chart",
        title=title,
        remark=remark,
        tables=tuple((table, table.widths(span_width(span))) for table in tables),
        notes=tuple(notes),
        roomy=roomy,
    )
    return Panel(name, content, span)
