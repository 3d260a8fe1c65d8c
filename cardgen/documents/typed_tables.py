"""The tables that a ship, a system or a weapon prints as they were typed."""

from collections.abc import Iterator, Sequence

from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Panel
from cardgen.documents.numbers import daggered
from cardgen.library.base import Definition
from cardgen.library.typed_table import TypedTable


def typed_table_panels(owner: Definition, tables: Sequence[TypedTable]) -> Iterator[Panel]:
    for index, table in enumerate(tables):
        width = max(map(len, table.rows))
        head, *rows = ((*row, *[""] * (width - len(row))) for row in table.rows)
        title = daggered(table.title, owner.has_provisional("tables", index))
        yield from table_panels(title, head, rows, span=2, note=table.note)
