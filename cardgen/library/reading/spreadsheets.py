"""A CSV or XLSX file as grids of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any

from cardgen.decoding import decoded
from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.numbers import typed_amount
from cardgen.library.problems import Invalid, Problem

Grid = list[list[str]]
SheetLine = list[Node]

SEPARATORS = ",;\t|"

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FILLED = re.compile(rb'<c [^<>]{0,99}?\br="([A-Z]{1,3}[0-9]{1,7})"[^<>]{0,99}(?<!/)>(?!</)')
_NUMBER_FORMAT = re.compile(r'(\\?\+|"\+")?(#,##)?(0+)(?:\.(0+))?(%)?(?:[;_]|$)')
_UNCALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")


def is_workbook(file: str) -> bool:
    return file.lower().endswith(".xlsx")


def unguarded(typed: str) -> str:
    """'1-4 and ="1-4" are how people stop a spreadsheet making a date."""
    return re.sub(r"""^'(?=[-+0-9])|^="(.*)"$""", r"\1", typed.strip())


def filled_cells(line: SheetLine) -> SheetLine:
    return [cell for cell in line if cell.text]


def cell_name(cell: Node) -> str:
    high, low = divmod(cell.column - 1, 26)
    return f"{chr(64 + high) if high else ''}{chr(65 + low)}{cell.line}"


def date_problem(cell: Node) -> Problem:
    message = f"cell {cell_name(cell)} holds the date {cell.text}, which a spreadsheet makes of text like 1-4"
    return cell.problem("date-in-chart", message, "format the cells as Text and type it again")


def _check_size(content: bytes) -> None:
    if len(content) > limits.CHART_BYTES:
        raise Invalid("over-limit", f"the file is larger than {limits.CHART_BYTES // 10**6} MB")


def text_grids(content: bytes) -> list[Grid]:
    """The file as each separator would split it."""
    _check_size(content)
    if "\0" in (text := decoded(content)):
        raise Invalid("bad-encoding", "this is not a text file", "save it as CSV UTF-8")
    separators = SEPARATORS
    if stated := re.match(r'"?sep=(.)"?(?=\r?\n)', text):
        text, separators = text[stated.end() :], stated[1]
    try:
        return [
            _within_limits(csv.reader(io.StringIO(text, newline=""), delimiter=each, skipinitialspace=True))
            for each in separators
        ]
    except Invalid:
        raise
    except (csv.Error, ValueError) as error:
        raise Invalid("bad-chart", f"this is not a CSV file: {error}") from None


def workbook_grids(content: bytes, wanted: str, as_shown: bool = False) -> dict[str, Grid]:
    """By name: the sheet with the wanted name or, if there is none, each visible sheet.

    `as_shown` gives each number as its cell's format shows it, and not at its exact value.
    """
    from openpyxl import load_workbook

    _check_size(content)
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            raise Invalid(
                "over-limit", f"it unpacks to more than {limits.WORKBOOK_UNPACKED_BYTES // 10**6} MB"
            )
        for part in archive.infolist():
            with archive.open(part) as stream:
                if b"<!ENTITY" in stream.read(part.file_size).replace(b"\0", b""):
                    raise Invalid("bad-chart", "it declares XML entities, which no spreadsheet does")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = [sheet for sheet in sheets if sheet.title.strip().upper() == wanted.upper()] or sheets
            if len(sheets) > limits.WORKBOOK_SHEETS:
                message = f"it has more than {limits.WORKBOOK_SHEETS} sheets"
                raise Invalid("over-limit", message, f"name the right one {wanted}")
            return {sheet.title: _sheet_grid(sheet, archive, as_shown) for sheet in sheets}
    except Invalid:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise Invalid(
            "bad-chart", "this is not a readable .xlsx workbook", "save it again as .xlsx"
        ) from None


def _sheet_grid(sheet: Any, archive: zipfile.ZipFile, as_shown: bool) -> Grid:
    from openpyxl.utils import coordinate_to_tuple, range_boundaries

    # Only the markup tells of merged cells and formulas when a sheet is read as a stream.
    markup = archive.read(sheet._worksheet_path)
    if _UNCALCULATED.search(markup):
        raise Invalid(
            "bad-chart", "its formulas have no saved values", "open it in a spreadsheet and save it"
        )
    for name in _FILLED.findall(markup):
        line, column = coordinate_to_tuple(name.decode())
        if line > limits.CHART_ROWS or column > limits.CHART_COLUMNS:
            raise _too_large(f"cell {name.decode()} of the sheet {sheet.title}")
    rows = sheet.iter_rows(1, limits.CHART_ROWS, 1, limits.CHART_COLUMNS)
    grid = [[_shown_text(cell) if as_shown else _cell_text(cell.value) for cell in row] for row in rows]
    for found in _MERGED.findall(markup)[: limits.CHART_ROWS]:
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(found.decode()))
        first = grid[top - 1][left - 1] if top <= len(grid) and left <= limits.CHART_COLUMNS else ""
        # Words across several columns are a heading. A number holds for each of them.
        right = left if re.search(r"[^\W\d]{3}", first) else min(right, limits.CHART_COLUMNS)
        for row in grid[top - 1 : min(bottom, limits.CHART_ROWS)] if first else ():
            row[left - 1 : right] = [first] * (right - left + 1)
    return grid


def _shown_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float) or "/" in cell.number_format:
        return _cell_text(value)
    if not (found := _NUMBER_FORMAT.match(cell.number_format)):
        return f"{value:.10g}"
    sign, thousands, zeros, decimals, percent = found.groups("")
    places = Decimal(1).scaleb(-len(decimals))
    number = Decimal(str(value)).scaleb(2 if percent else 0).quantize(places, ROUND_HALF_UP)
    width = f"0{len(zeros)}" if zeros[1:] else ""
    return f"{number:{'+' if sign and value else ''}{width}{',' if thousands else ''}f}{percent}"


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        exact = Fraction(value).limit_denominator(12)
        return typed_amount(exact) if abs(exact - value) < 1e-9 else f"{value:.10g}"
    return "" if value is None else str(value)


def _within_limits(rows: Iterable[list[str]]) -> Grid:
    grid: Grid = []
    for number, row in enumerate(rows):
        if any(row[limits.CHART_COLUMNS :]) or (number >= limits.CHART_ROWS and any(row)):
            raise _too_large(f"row {number + 1}")
        if number < limits.CHART_ROWS:
            grid.append(row[: limits.CHART_COLUMNS])
    return grid


def _too_large(what: str) -> Invalid:
    message = f"{what} is past the limit of {limits.CHART_ROWS} rows and {limits.CHART_COLUMNS} columns"
    return Invalid("over-limit", message, "keep the chart in a file of its own")
