"""Cuts long lists into panels that each fit on a page."""

from collections.abc import Iterator, Sequence
from math import ceil

from cardgen.sheets.common import table
from cardgen.sheets.measures import even_slices
from cardgen.sheets.model import Panel
from cardgen.sheets.phrases import continued

MOST_TABLE_ROWS = 20
LONGEST_ENTRY = 600
LETTERS_IN_A_COLUMN = 20


def lines_in(text: str, span: int) -> float:
    """By estimate, with the gap that follows it."""
    return ceil(len(text) / (span * LETTERS_IN_A_COLUMN)) + 0.3


def table_panels(
    title: str,
    head: Sequence[str],
    rows: Sequence[Sequence[str]],
    span: int,
    remark: str = "",
    note: str = "",
    text_columns: Sequence[int] = (),
) -> Iterator[Panel]:
    """None if there are no rows."""
    for number, run in enumerate(even_slices(len(rows), MOST_TABLE_ROWS)):
        content = table(continued(title, number), head, rows[run], remark, note, text_columns)
        yield Panel(continued(f"{title.lower()} table", number), content, span)
