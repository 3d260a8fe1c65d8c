"""A table that cardgen does not model, and prints as it was typed."""

from typing import Annotated

from pydantic import Field

from cardgen.library import limits
from cardgen.library.base import Model
from cardgen.library.scalars import Name, Text


class TypedTable(Model):
    title: Name
    """Its heading."""
    rows: tuple[tuple[str, ...], ...] = Field(min_length=1, max_length=limits.CHART_ROWS)
    """Its cells, row by row. The first row holds the headings of the columns."""
    note: Text = ""
    """Printed under it."""


TypedTables = Annotated[tuple[TypedTable, ...], Field(max_length=limits.TYPED_TABLES)]
