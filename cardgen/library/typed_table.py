"""A table that cardgen does not model, and prints as it was typed."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Shorthand
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Count, FileName, Name, Text, Verbatim

TypedCell = Annotated[str, Verbatim(limits.TABLE_CELL_LENGTH, one_line=True)]
TypedRow = Annotated[tuple[TypedCell, ...], Field(max_length=limits.TABLE_COLUMNS)]


def names_every_column(row: Sequence[str], width: int) -> bool:
    """The first such row heads a table's columns. Its corner may be empty."""
    return len(row) >= width and all(row[1:])


class TypedTable(Shorthand):
    """Written as the name of its file, or with keys."""

    file: FileName = ""
    """A CSV or XLSX file that holds its rows, and perhaps a title above them and notes below."""
    sheet: Name = ""
    """Which sheet of the workbook, if it has several."""
    title: Name = Field(min_length=1)
    """Its heading. By default, the title in its file, or else the file's name."""
    remark: Name = ""
    """Printed small beside the title, such as a rule number."""
    rows: tuple[TypedRow, ...] = Field(min_length=1, max_length=limits.CHART_ROWS)
    """Its cells, row by row, starting with the headings of the columns. An empty row leaves a gap."""
    heading_rows: Count | None = Field(default=None, le=limits.TABLE_HEADING_ROWS)
    """How many rows are headings. By default, those down to the first that names every column."""
    note: Text = ""
    """Printed under it."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {"file": text}

    @model_validator(mode="after")
    def _can_be_printed(self) -> Self:
        if not any(map(any, self.rows)):
            raise Invalid("bad-table", "the table is empty", "give it a row like [Roll, 1, 2]", ("rows",))
        if self.width == 1 and self.rows[0] and "," in self.rows[0][0]:
            fix = f"put each row in brackets of its own, like [{self.rows[0][0][:40]}]"
            raise Invalid("bad-table", "each row would be one cell", fix, ("rows", 0))
        if self.width * len(self.rows) > limits.TABLE_CELLS:
            message = f"the table has more than {limits.TABLE_CELLS:,} cells"
            raise Invalid("over-limit", message, "divide it into several", ("rows",))
        if (self.heading_rows or 0) >= len(self.rows):
            message = "there are no rows under the headings"
            raise Invalid("bad-table", message, "give fewer heading_rows", ("heading_rows",))
        return self

    @property
    def width(self) -> int:
        return max(map(len, self.rows))

    @property
    def heading_count(self) -> int:
        if self.heading_rows is not None:
            return self.heading_rows
        for count, row in enumerate(self.rows[:-1][: limits.TABLE_HEADING_ROWS], 1):
            if names_every_column(row, self.width):
                return count
        return min(1, len(self.rows) - 1)


TypedTables = Annotated[tuple[TypedTable, ...], Field(max_length=limits.TYPED_TABLES)]
