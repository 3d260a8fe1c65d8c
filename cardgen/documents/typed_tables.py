"""The tables that a ship, a system or a weapon prints as they were typed."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, cast

from cardgen.documents.model import Divisible, Fragment, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import continued, paragraphs
from cardgen.library.base import Definition
from cardgen.library.typed_table import TypedTable

TEMPLATE = "panels/typed_table"
# A longer cell is prose, which may be set on several lines.
SHORT_CELL = 16
_WORDS = re.compile(r"[^\W\d]{3}")


class PrintedCell(NamedTuple):
    text: str
    name: str
    """Its column's heading, for its id."""
    columns: int = 1
    is_prose: bool = False
    """It is long, or stands in a column of long cells."""


class PrintedRow(NamedTuple):
    kind: Literal["heading", "cells", "across", "gap", "note"]
    name: str
    cells: tuple[PrintedCell, ...]


def typed_table_panels(owner: Definition, tables: Sequence[TypedTable], named: str = "") -> Iterator[Panel]:
    """`named` goes before each panel's name, to tell one owner's tables from another's on a sheet."""
    titles = [table.title.lower() for table in tables]
    for index, table in enumerate(tables):
        rows = list(_rows(table, owner, index))
        is_provisional = any(owner.is_provisional("tables", index, key) for key in ("rows", "title"))
        note = table.note and daggered(
            table.note, not is_provisional and owner.is_provisional("tables", index, "note")
        )
        notes = [
            PrintedRow("note", f"note {n}", (PrintedCell(text, ""),))
            for n, text in enumerate(paragraphs(note.replace("\n", "\n\n")), 1)
        ]
        whole = fragment(
            TEMPLATE,
            title=daggered(table.title, is_provisional),
            remark=table.remark,
            head=tuple(rows[: table.heading_count]),
            rows=(*rows[table.heading_count :], *notes),
        )
        repeats = titles[:index].count(titles[index])
        name = f"{named} {titles[index].removesuffix(' table')} table {repeats + 1 if repeats else ''}"
        has_prose = any(cell.is_prose for row in rows for cell in row.cells)
        yield Panel(name.strip(), Divisible(whole, "rows"), span=3 if has_prose else 2)


def _rows(table: TypedTable, owner: Definition, index: int) -> Iterator[PrintedRow]:
    grid = [(*row, *[""] * (table.width - len(row))) for row in table.rows]
    count, all_marked = table.heading_count, owner.is_provisional("tables", index, "rows")
    names = _distinct(grid[count - 1] if count else [""] * table.width)
    prose = {
        column
        for row in grid[count:]
        for column, (text, after) in enumerate(zip(row, (*row[1:], "edge"), strict=True))
        if len(text) > SHORT_CELL and after
    }
    for number, (name, typed) in enumerate(zip(_distinct([row[0] for row in grid]), grid, strict=True)):
        texts = [
            daggered(
                text,
                bool(text) and not all_marked and owner.is_provisional("tables", index, "rows", number, n),
            )
            for n, text in enumerate(typed)
        ]
        cells = _cells(texts, names, prose, is_heading=number < count)
        if number < count:
            yield PrintedRow("heading", f"heading {number + 1}", cells)
        elif not any(typed):
            yield PrintedRow("gap", name, (PrintedCell("", "", table.width),))
        else:
            yield PrintedRow("across" if len(cells) == 1 < table.width else "cells", name, cells)


def _distinct(texts: Sequence[str]) -> list[str]:
    """A row or column with no name of its own goes by its position."""
    return [text if text and texts.count(text) == 1 else f"{text} at {n}" for n, text in enumerate(texts, 1)]


def _cells(
    texts: Sequence[str], names: Sequence[str], prose: set[int], is_heading: bool
) -> tuple[PrintedCell, ...]:
    """Words run on over the empty cells to their right, as they do in a spreadsheet. A number never does."""
    cells: list[PrintedCell] = []
    for column, (text, name) in enumerate(zip(texts, names, strict=True)):
        last = cells[-1] if cells else PrintedCell("", "")
        runs_on = not any(texts[1:]) if len(cells) == 1 else is_heading or len(last.text) > SHORT_CELL
        if not text and runs_on and _WORDS.search(last.text):
            cells[-1] = last._replace(columns=last.columns + 1)
        else:
            cells.append(PrintedCell(text, name, is_prose=column in prose or len(text) > SHORT_CELL))
    return tuple(cells)


def column_halves(content: object) -> list[Divisible]:
    """A typed table as two narrower ones, each with the first column. Nothing for any other content."""
    if not isinstance(content, Divisible) or content.whole.template != TEMPLATE:
        return []
    data = content.whole.data
    head, rows = (cast(tuple[PrintedRow, ...], data[key]) for key in ("head", "rows"))
    width = max(sum(cell.columns for cell in row.cells) for row in (*head, *rows))
    if width < 3:
        return []
    middle = (width + 2) // 2
    left, right = range(middle), (0, *range(middle, width))
    first = {"head": _cut(head, left), "rows": _cut([row for row in rows if row.kind != "note"], left)}
    second = {"head": _cut(head, right), "rows": _cut(rows, right), "title": continued(str(data["title"]))}
    return [Divisible(Fragment(TEMPLATE, {**data, **half}), "rows") for half in (first, second)]


def _cut(rows: Sequence[PrintedRow], kept: Sequence[int]) -> tuple[PrintedRow, ...]:
    def within(row: PrintedRow) -> Iterator[PrintedCell]:
        start = 0
        for cell in row.cells:
            if count := sum(start <= column < start + cell.columns for column in kept):
                yield cell._replace(columns=count)
            start += cell.columns

    return tuple(row._replace(cells=tuple(within(row))) for row in rows)
