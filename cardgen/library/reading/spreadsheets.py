"""A CSV or XLSX file as grids of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from cardgen.decoding import decoded
from cardgen.library import limits
from cardgen.library.numbers import typed_amount
from cardgen.library.problems import Invalid

Grid = list[list[str]]

SEPARATORS = ",;\t|"

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FILLED = re.compile(rb'<c [^<>]{0,99}?\br="([A-Z]{1,3}[0-9]{1,7})"[^<>]{0,99}(?<!/)>(?!</)')
_UNCALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")


def text_grids(content: bytes) -> list[Grid]:
    """The file as each separator would split it."""
    if "\0" in (text := decoded(content)):
        raise Invalid("bad-encoding", "this is not a text file", "save it as CSV UTF-8")
    try:
        return [
            _within_limits(csv.reader(io.StringIO(text, newline=""), delimiter=each, skipinitialspace=True))
            for each in SEPARATORS
        ]
    except csv.Error as error:
        raise Invalid("bad-chart", f"this is not a CSV file: {error}") from None


def workbook_grids(content: bytes, wanted: str) -> dict[str, Grid]:
    """By name: the sheet with the wanted name or, if there is none, each visible sheet."""
    from openpyxl import load_workbook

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
            return {sheet.title: _sheet_grid(sheet, archive) for sheet in sheets}
    except Invalid:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise Invalid(
            "bad-chart", "this is not a readable .xlsx workbook", "save it again as .xlsx"
        ) from None


def _sheet_grid(sheet: Any, archive: zipfile.ZipFile) -> Grid:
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
    rows = sheet.iter_rows(1, limits.CHART_ROWS, 1, limits.CHART_COLUMNS, values_only=True)
    grid = [[_cell_text(value) for value in row] for row in rows]
    for found in _MERGED.findall(markup)[: limits.CHART_ROWS]:
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(found.decode()))
        first = grid[top - 1][left - 1] if top <= len(grid) and left <= limits.CHART_COLUMNS else ""
        # Words across several columns are a heading. A number holds for each of them.
        right = left if re.search(r"[^\W\d]{3}", first) else min(right, limits.CHART_COLUMNS)
        for row in grid[top - 1 : min(bottom, limits.CHART_ROWS)] if first else ():
            row[left - 1 : right] = [first] * (right - left + 1)
    return grid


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
