"""Tables with a column for each range band."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from cardgen.documents.numbers import DASH

Kind = Literal["hit", "damage", "average", "aid", "plain"]


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...]
    kind: Kind = "plain"
    group: str = ""
    """The name of the mode that starts on this line."""
    rule: str = ""
    merged: bool = False
    """Equal cells that are side by side are printed as one."""

    @property
    def runs(self) -> tuple[tuple[str, int, int], ...]:
        """Each text with its first column, and how many it spans."""
        groups = groupby(enumerate(self.cells), lambda cell: cell[1] if self.merged else cell)
        return tuple((run[0][1], run[0][0], len(run)) for run in (list(cells) for _, cells in groups))


class Table(NamedTuple):
    corner: str
    head: tuple[str, ...]
    lines: tuple[Line, ...]
    abreast: tuple[tuple[str, int], ...] = ()
    """Modes that stand side by side, each with its number of columns."""

    otherwise: tuple["Table", ...] = ()
    """What to print instead if it is too wide."""
    aside: str = "Rule"
    """The heading over the lines' `rule`."""
    is_open: bool = False
    """Its lines are set further apart."""
    in_line_with: tuple[Line, ...] = ()
    """Lines of the tables above and below it, whose ranges start as far in as its own."""

    @property
    def starts(self) -> tuple[int, ...]:
        """The first column of each mode that stands abreast."""
        return tuple(accumulate((count for _, count in self.abreast), initial=0))[:-1]

    def columns(self, part: slice) -> "Table":
        lines = tuple(line._replace(cells=line.cells[part]) for line in self.lines)
        cut = Table(self.corner, self.head[part], lines, aside=self.aside, is_open=self.is_open)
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


class Note(NamedTuple):
    lead: str
    text: str


class Chart(NamedTuple):
    """A titled panel of tables, with notes under them."""

    title: str
    remarks: tuple[str, ...]
    """Beside the title, or after the notes if there is no room there."""
    tables: tuple[Table, ...]
    notes: tuple[Note, ...]
    widest: int
    """In grid columns. A wider table is folded."""
    roomy: bool = False
    in_full: tuple[str, ...] = ()
    """Each remark as a sentence, for when it goes after the notes."""


def side_by_side(grids: Sequence[Table], otherwise: Sequence[Table]) -> list[Table]:
    """Several modes' tables as one, if they have the same lines."""
    if len(grids) < 2 or len({tuple((line.label, line.rule) for line in grid.lines) for grid in grids}) > 1:
        return list(otherwise)
    lines = tuple(
        same[0]._replace(cells=tuple(cell for line in same for cell in line.cells))
        for same in zip(*(grid.lines for grid in grids), strict=True)
    )
    head = tuple(text for grid in grids for text in grid.head)
    return [Table(grids[0].corner, head, lines, tuple(grid.abreast[0] for grid in grids), tuple(otherwise))]
