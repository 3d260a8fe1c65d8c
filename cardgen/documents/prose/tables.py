"""The tables in rule text: those typed in Markdown, and weapons' own."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.model import DAGGER, Content, Fragment, fragment
from cardgen.documents.prose.runs import plain, runs_of
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.documents.weapons.page_chart import chart_panels
from cardgen.documents.weapons.table import Chart
from cardgen.documents.weapons.wording import title_of
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid
from cardgen.rules.prose.names import weapon_named
from cardgen.rules.weapons.mounted import mounted

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# A longer table is printed as several, and a wider one is folded. Each part has the head and first column.
MOST_ROWS = 100
# In characters. A head cannot be split between pages, so a longer one is set as a row.
LONGEST_HEADING = 400
# In ems: across a page, a word so long that it will be broken, and what parts two cells.
WIDEST, LONGEST_WORD, CELL_GAP = 54, 17, 0.7


def markdown_tables(table: "SyntaxTreeNode", library: Library) -> Iterator[Fragment]:
    lines = [line.children for group in table.children for line in group.children]
    aligns = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in lines[0]]
    grid = [[runs_of(cell, library) for cell in line] for line in lines]
    words = ({word for cell in column for word in plain(cell).split()} for column in zip(*grid, strict=True))
    ems = bold_font(library).ems
    for columns in _folds([min(max(map(ems, each), default=0), LONGEST_WORD) + CELL_GAP for each in words]):
        head, *rows = (tuple(line[column] for column in columns) for line in grid)
        if any(len(plain(cell)) > LONGEST_HEADING for cell in head):
            head, rows = (), [head, *rows]
        for first in range(0, len(rows) or 1, MOST_ROWS):
            yield fragment(
                "prose/table",
                aligns=tuple(aligns[column] for column in columns),
                head=head,
                rows=tuple(rows[first : first + MOST_ROWS]),
            )


def _folds(widths: Sequence[float]) -> list[list[int]]:
    folds = [[0]]
    for column in range(1, len(widths)):
        if sum(widths[each] for each in (*folds[-1], column)) > WIDEST:
            folds.append([0])
        folds[-1].append(column)
    return folds


def weapon_tables(label: str, library: Library) -> Iterator[Content]:
    """As on the weapon's own page, but under its name."""
    try:
        weapon = weapon_named(library, label)
    except Invalid:  # Earlier editions are not checked.
        return
    for panel in (*chart_panels(mounted(weapon, library)), *typed_table_panels(weapon, weapon.tables)):
        table = panel.content
        if isinstance(table, Chart):
            table = table._replace(title=title_of(weapon) + DAGGER * table.title.endswith(DAGGER))
        yield table
