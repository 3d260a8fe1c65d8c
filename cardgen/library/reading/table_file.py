"""Reads a spreadsheet as a table to print: its title, its rows as typed, and the notes under them."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from pathlib import PurePosixPath

from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, ProblemsError, did_you_mean
from cardgen.library.reading.spelling import even_text
from cardgen.library.reading.spreadsheets import (
    Grid,
    SheetLine,
    date_problem,
    filled_cells,
    is_workbook,
    text_grids,
    unguarded,
    workbook_grids,
)

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_MADE_A_DATE = re.compile(rf"[0-9]{{1,2}}-{_MONTH}(-[0-9]{{2,4}})?|{_MONTH}-[0-9]{{1,2}}", re.IGNORECASE)
_WORKBOOK_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_RULED_LINE = re.compile(r":?-{3,}:?")
_WORD = re.compile(r"[^\W\d]{2}")
_TITLE_WORD = re.compile(r"\b(chart|table)\b", re.IGNORECASE)
_NOTE = re.compile(r"(notes?\b ?[0-9]*[:.]|[*†‡]+ ?\S).*", re.IGNORECASE)


def read_typed_table(content: bytes, file: str, sheet: str) -> Node:
    """The keys of a TypedTable. Each cell knows its row and column in the file."""
    name, grid = _chosen_grid(content, file, sheet)
    rows = _tidied(grid, file)
    if not rows:
        raise Invalid("bad-table", "the table is empty")
    is_date = (_WORKBOOK_DATE if is_workbook(file) else _MADE_A_DATE).fullmatch
    if dates := [date_problem(cell) for row in rows for cell in row if is_date(cell.text)]:
        raise ProblemsError(dates[: limits.PROBLEMS_IN_DOCUMENT])
    table = Node({}, file)
    name = " ".join(name.replace("_", " ").replace("-", " ").split())[: limits.NAME_LENGTH]
    keys = {"title": table.holding(name[:1].upper() + name[1:] or "Table")}
    if title := _title(rows):
        keys, rows = keys | title, rows[1:]
    # Further lines between the title and the headings print with the notes.
    above = list(takewhile(lambda row: not filled_cells(row[1:]), rows)) if title else []
    below = _notes(rows := rows[len(above) :])
    rows = rows[: len(rows) - len(below)]
    if any(notes := [*above, *below]):
        keys["note"] = next(filter(None, notes))[0].holding("\n".join(map(_as_prose, filter(None, notes))))
    listed = [row[0].holding(row) if row else table.holding([]) for row in _squared(rows)]
    return table.holding(keys | {"rows": listed[0].holding(listed)})


def _chosen_grid(content: bytes, file: str, sheet: str) -> tuple[str, Grid]:
    stem = PurePosixPath(file).stem
    if not is_workbook(file):
        # A comma is the last choice, since prose and decimals hold commas too.
        return stem, max(reversed(text_grids(content)), key=_regularity)
    grids = {
        name: grid
        for name, grid in workbook_grids(content, sheet, as_shown=True).items()
        if any(map(any, grid))
    }
    if sheet and sheet.upper() not in (name.strip().upper() for name in grids):
        fix = did_you_mean(sheet, grids, f"it has {', '.join(grids) or 'none'}")
        raise Invalid("bad-table", f"the workbook has no filled sheet {sheet}", fix)
    if len(grids) > 1:
        fix = f"choose one, like {{file: {PurePosixPath(file).name}, sheet: {next(iter(grids))}}}"
        raise Invalid("bad-table", f"the sheets {', '.join(grids)} each hold a table", fix)
    return sheet or stem, next(iter(grids.values()), [])


def _regularity(grid: Grid) -> int:
    widths = Counter(len(row) for row in grid if len(row) > 1)
    return widths.total() + max(widths.values(), default=0)


def _tidied(grid: Grid, file: str) -> list[SheetLine]:
    """Without the margin above and to the left. A blank row is an empty list."""
    rows = [
        [
            Node(" ".join(even_text(unguarded(text)).split()) if text else "", file, line, column)
            for column, text in enumerate(row, 1)
        ]
        for line, row in enumerate(grid, 1)
    ]
    rows = [row if filled_cells(row) else [] for row in rows if not _is_ruled_line(row)]
    first = next((index for index, row in enumerate(rows) if row), len(rows))
    margin = min((filled_cells(row)[0].column - 1 for row in rows if row), default=0)
    return [row[margin:] for row in rows[first:]]


def _is_ruled_line(row: SheetLine) -> bool:
    """The line under the headings of a Markdown table, or a fence around it."""
    cells = filled_cells(row)
    if len(cells) == 1:
        return cells[0].text.startswith("```")
    return len(cells) > 1 and cells[0].line <= 4 and all(_RULED_LINE.fullmatch(cell.text) for cell in cells)


def _title(rows: list[SheetLine]) -> dict[str, Node]:
    first, below = filled_cells(rows[0]), [row for row in rows[1:] if row]
    width = max((len(filled_cells(row)) for row in below), default=0)
    if width < 2 or len(first) > 2 or any(len(cell.text) > limits.NAME_LENGTH for cell in first):
        return {}
    stands_apart = not rows[1] and all(rows[2:4])
    if len(first) == 1:
        # A lone word further along the row heads the columns under it.
        is_heading = not (rows[0][0].text or stands_apart or _TITLE_WORD.search(first[0].text))
        return {} if is_heading else {"title": first[0]}
    remark, title = sorted(first, key=lambda cell: len(cell.text))
    is_short_row = len(rows[0]) == 2 < width and " " in title.text
    is_over_headings = title.text.count(" ") > 2 and all(
        cell.text.isalpha() for cell in filled_cells(below[0])
    )
    is_title = (
        _TITLE_WORD.search(title.text)
        or is_short_row
        or (is_over_headings and width == 2)
        or (stands_apart and width > 2)
    )
    return {"title": title, "remark": remark} if is_title and len(below) > 1 else {}


def _notes(rows: list[SheetLine]) -> list[SheetLine]:
    """The rows at the end that are blank or hold a line of prose."""
    width, count = max(len(filled_cells(row)) for row in rows), 0
    for row in reversed(rows):
        cells = filled_cells(row)
        is_line = len(cells) == 1 and " " in cells[0].text and _WORD.search(cells[0].text)
        is_marked = cells and _NOTE.fullmatch(cells[0].text) and all(_WORD.search(c.text) for c in cells)
        if cells and not (len(cells) < width and (is_line or is_marked)):
            break
        count += 1
    notes = rows[len(rows) - count :]
    return notes if any(notes) else []


def _as_prose(row: SheetLine) -> str:
    """A comma in a note that had no quotes around it has split the note into cells."""
    return ", ".join(cell.text for cell in filled_cells(row))


def _squared(rows: list[SheetLine]) -> list[SheetLine]:
    """Without empty columns. Blank rows stay where they part one run of rows from another."""
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell.text})
    runs: list[list[SheetLine]] = [[]]
    for row in rows:
        if row:
            runs[-1].append([row[index] if index < len(row) else row[-1].holding("") for index in used])
        elif len(runs[-1]) > 1:
            runs.append([])
    is_spaced = not any(upper and lower for upper, lower in pairwise(rows))
    gap: list[SheetLine] = [] if is_spaced else [[]]
    return [row for run in runs if run for row in (*gap, *run)][len(gap) :]
