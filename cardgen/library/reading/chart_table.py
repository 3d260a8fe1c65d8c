"""Finds the table in a spreadsheet: a row of range bands, and labelled rows of cells under it."""

import re
from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem
from cardgen.library.reading.spelling import value_and_rule
from cardgen.library.reading.spreadsheets import (
    Grid,
    cell_name,
    date_problem,
    is_workbook,
    text_grids,
    unguarded,
    workbook_grids,
)

BAND = re.compile(r"[0-9]+( ?(-|to) ?[0-9]+|\+)?")
_HEADER_LABEL = re.compile(r"\b(ranges?|rng|distance|hexes|die|dice)\b|^rolls?\b", re.IGNORECASE)
# 04-Jan, Jan-04, 4. Jan., 1/4/2027, 2027-01-04, or the day count that a date shows as a number.
_DATE = re.compile(
    r"[0-9]{1,2}[-./ ]+[^\W\d]{3,9}\.?([-./ ]+[0-9]{2,4})?|[^\W\d]{3,9}\.?[-./ ]+[0-9]{1,2}(,? [0-9]{4})?"
    r"|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}([ T][0-9:]+)?|[3-5][0-9]{4}"
)
SPLASH = re.compile(r"(0|[1-9][0-9]?) ?[-+] ?([1-9][0-9]?) ?[-+] ?(0|1?[0-9])")
"""Damage to three shields, such as 1-5-1."""
_CELL = re.compile(r"[-0-9½¼¾][-+/.0-9½¼¾]*|n/?a", re.IGNORECASE)
_NOT_A_MONTH = re.compile(r"energy|roll|die|dice|range|class|hit|damage", re.IGNORECASE)


class SpreadsheetRow(NamedTuple):
    label: Node
    cells: list[Node]
    """One for each range band; none in a heading."""


class SpreadsheetTable(NamedTuple):
    title: Node | None
    """The line just above the ranges."""
    header: SpreadsheetRow
    rows: list[SpreadsheetRow]
    problems: list[Problem]


def read_table(content: bytes, file: str, weapon: str) -> SpreadsheetTable:
    if is_workbook(file):
        grids = workbook_grids(content, weapon)
        tables = {name: table for name, grid in grids.items() if (table := _table(grid, file))}
        found = list(tables.values())
        if len(found) > 1:
            message = f"the sheets {', '.join(tables)} each hold a chart"
            raise Invalid("bad-chart", message, f"name the right one {weapon}")
    else:
        found = [table for grid in text_grids(content) if (table := _table(grid, file))]
    if not found:
        raise Invalid(
            "bad-chart", "there is no row of ranges", "start the table with a row like Range, 0, 1, 2, 3-4"
        )
    return max(found, key=lambda table: len(table.header.cells))


def _cell(typed: str, file: str, line: int, column: int) -> Node:
    text, rule = value_and_rule(unguarded(typed)[: limits.VALUE_LENGTH])
    text = re.sub(r"^(?i:range) (?=[0-9])", "", re.sub(r"^([0-9]{1,4})[.,]0{1,2}$", r"\1", text))
    return Node(text, file, line, column, rule=rule)


def _is_date(cell: Node) -> bool:
    return bool(_DATE.fullmatch(cell.text)) and not (
        _NOT_A_MONTH.search(cell.text) or SPLASH.fullmatch(cell.text)
    )


def _table(grid: Grid, file: str) -> SpreadsheetTable | None:
    lines = [
        [_cell(text, file, line, column) for column, text in enumerate(row, 1)]
        for line, row in enumerate(grid, 1)
        if any(row)
    ]
    headers = [(index, header) for index, cells in enumerate(lines) if (header := _as_header(cells))]
    labelled = [pair for pair in headers if _HEADER_LABEL.search(pair[1].label.text)]
    bare = [pair for pair in headers if len(pair[1].cells) > 1]
    if not (labelled or bare):
        return None
    index, header = ([pair for pair in labelled if pair in bare] or labelled or bare)[0]
    above = [_label(cells) for cells in lines[:index]]
    dates = [date_problem(cell) for cell in header.cells if _is_date(cell)]
    table = SpreadsheetTable(above[-1] if above else None, header, [], dates)
    for text in (text for text in above if _holds_cells(text, header)):
        fix = "move it below the ranges, or take it out"
        table.problems.append(text.problem("bad-chart", "this row of numbers is above the ranges", fix))
    for cells in lines[index + 1 :]:
        _add_row(table, cells)
    return table


def _label(cells: list[Node]) -> Node:
    filled = [cell for cell in cells if cell.text] or cells
    return filled[0].holding(" ".join(cell.text for cell in filled).strip())


def _holds_cells(line: Node, header: SpreadsheetRow) -> bool:
    """Whether it is a row of the chart, and no title or footnote."""
    parts = [part for part in re.split(r"[,;|\s]+", line.text) if part]
    numbers = [part for part in parts if _CELL.fullmatch(part)]
    words, has_digits = len(parts) - len(numbers), any(map(str.isalnum, "".join(numbers)))
    return has_digits and len(numbers) >= max(words, min(2, len(header.cells))) and words < len(parts)


def _as_header(cells: list[Node]) -> SpreadsheetRow | None:
    start = next((n for n, cell in enumerate(cells) if BAND.fullmatch(cell.text) or _is_date(cell)), 0)
    return (
        SpreadsheetRow(_label(cells[:start]), [cell for cell in cells[start:] if cell.text])
        if start
        else None
    )


def _add_row(table: SpreadsheetTable, line: list[Node]) -> None:
    bands = table.header.cells
    before, after = line[: bands[0].column - 1], line[bands[0].column - 1 :]
    label, filled = _label(before), [cell for cell in after if cell.text]
    rolls = [cell for cell in before[-1:] if " " not in cell.text]
    columns = [band.column for band in bands]
    if not filled or (not label.text and len(filled) == 1 and not BAND.fullmatch(filled[0].text)):
        table.rows.append(SpreadsheetRow(text := _label(line), []))
        if _holds_cells(text, table.header):
            fix = "separate its cells as the row of ranges does"
            table.problems.append(text.problem("bad-chart", "this row's numbers are all in one cell", fix))
    elif dates := [cell for cell in (*rolls, *filled) if _is_date(cell)]:
        table.problems.extend(map(date_problem, dates))
    elif len(line) < columns[-1] or any(cell.column not in columns for cell in filled):
        message = f"the row {label.text} has {len(filled)} cells, for {len(bands)} range bands"
        fix = "give one cell under each band; in a CSV split by commas, write 0.5 for 0,5"
        table.problems.append(label.problem("row-length", message, fix))
    else:
        cells = [line[column - 1] for column in columns]
        for cell in cells:
            if not cell.text and filled[0].column < cell.column < filled[-1].column:
                fix = "repeat the value that belongs there, or type - if the weapon cannot fire"
                table.problems.append(cell.problem("bad-chart", f"cell {cell_name(cell)} is empty", fix))
        table.rows.append(SpreadsheetRow(label, [cell if cell.text else cell.holding("-") for cell in cells]))
