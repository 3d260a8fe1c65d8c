"""Cuts long lists into panels that each fit on a page."""

from collections.abc import Iterator, Sequence

from cardgen.sheets.common import table
from cardgen.sheets.measures import even_slices
from cardgen.sheets.model import Panel
from cardgen.sheets.phrases import continued

MOST_TABLE_ROWS = 20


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
