"""Finds the table in a spreadsheet: a row of bands, and labelled rows of cells under it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem
from cardgen.library.reading.chart_labels import (
    ENERGY,
    RANGE,
    ROLL,
    ROW_WORDS,
    VOCABULARY,
    any_of,
    measures_in,
    only_measure,
    words_of,
)
from cardgen.library.reading.spelling import value_and_rule
from cardgen.library.reading.spreadsheets import (
    Grid,
    SheetLine,
    cell_name,
    date_problem,
    filled_cells,
    is_workbook,
    text_grids,
    unguarded,
    workbook_grids,
)

BAND = re.compile(r"[0-9]+( ?(-|to) ?[0-9]+|\+)?")
# A band as a heading may have it: x6, 6-15* or 1(3.67).
HEADING_BAND = re.compile(
    rf"(?P<mark>{any_of(VOCABULARY['energy_marks'])})?(?P<band>{BAND.pattern})"
    r"(?P<aside> ?[*†‡]+| ?\([0-9.]+\))?",
    re.IGNORECASE,
)
# 04-Jan, Jan-04, 4. Jan., 1/4/2027, 2027-01-04, or the day count that a date shows as a number.
_DATE = re.compile(
    r"[0-9]{1,2}[-./ ]+[^\W\d]{3,9}\.?([-./ ]+[0-9]{2,4})?|[^\W\d]{3,9}\.?[-./ ]+[0-9]{1,2}(,? [0-9]{4})?"
    r"|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}([ T][0-9:]+)?|[3-5][0-9]{4}"
)
# The months in the languages of Western Europe, so that `2 energy` and `1 warp` are no dates.
_MONTH = re.compile(
    r"\b(j[aä]n|f[eé][bv]|m[aä]r|mr[zt]|a[pbv]r|ma[yigj]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]|se[pt]|o[cku]t|ott"
    r"|nov|d[eé][cz])([a-z]?|r?uary|ch|il|ust|[a-z]+ber)\b|\b(ene|gen|dic)\b|^[^a-z]*$|[0-9]T[0-9]",
    re.IGNORECASE,
)
SPLASH = re.compile(r"(0|[1-9][0-9]?) ?[-+] ?([1-9][0-9]?) ?[-+] ?(0|1?[0-9])")
"""Damage to three shields, such as 1-5-1."""
_CELL = re.compile(r"[-0-9½¼¾][-+/.0-9½¼¾]*|n/?a", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{3}")


class SpreadsheetRow(NamedTuple):
    label: Node
    cells: list[Node]
    """One for each band; none in a heading or a note."""
    bands: list[Node]
    """Those of the nearest row of bands above it."""


@dataclass
class SpreadsheetTable:
    title: Node | None
    """The line just above the bands."""
    header: SpreadsheetRow
    measure: str
    """What the bands measure."""
    rows_measure: str
    """What a row that is labelled with a number stands for, if the headings say."""
    rows: list[SpreadsheetRow] = field(default_factory=list)
    side_tables: list[list[SheetLine]] = field(default_factory=list)
    """The parts of the file that do not go by its bands."""
    problems: list[Problem] = field(default_factory=list)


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


def band_ends(text: str) -> tuple[int, int] | None:
    if not (found := HEADING_BAND.fullmatch(text)):
        return None
    numbers = [int(number[:9]) for number in re.findall("[0-9]+", found["band"])]
    return numbers[0], limits.RANGE if found["band"].endswith("+") else numbers[-1]


def are_consecutive(texts: list[str]) -> bool:
    ends = [each for each in map(band_ends, texts) if each]
    return len(ends) == len(texts) > 1 and all(after[0] == before[1] + 1 for before, after in pairwise(ends))


def _cell(typed: str, file: str, line: int, column: int) -> Node:
    typed = unguarded(typed)[: limits.VALUE_LENGTH]
    text, rule = value_and_rule(typed)
    is_words = column == 1 or not _CELL.match(text)
    if is_words and rule and not re.fullmatch(r"[A-Z]*[0-9]+[A-Z]*\.[0-9.]*[A-Z0-9]*|[A-Z][0-9]+", rule):
        # In a label, (2 energy) or (SC6) says which row this is.
        text, rule = f"{text} ({rule})", ""
    text = re.sub(r"^(?i:range) (?=[0-9])", "", re.sub(r"^([0-9]{1,4})[.,]0{1,2}$", r"\1", text))
    return Node(text, file, line, column, rule=rule)


def _is_date(cell: Node) -> bool:
    return bool(_DATE.fullmatch(cell.text) and _MONTH.search(cell.text) and not SPLASH.fullmatch(cell.text))


def _table(grid: Grid, file: str) -> SpreadsheetTable | None:
    lines = [
        [_cell(text, file, line, column) for column, text in enumerate(row, 1)]
        for line, row in enumerate(grid, 1)
        if any(row)
    ]
    lines = _with_bands_across([_with_open_band(line) for line in lines if filled_cells(line)])
    headers = [(index, header) for index, line in enumerate(lines) if (header := _as_header(line))]
    labelled = [
        pair for pair in headers if measures_in(pair[1].label.text) and not _is_numbered(pair[1].label)
    ]
    bare = [pair for pair in headers if len(pair[1].cells) > 1 and _is_band(pair[1].cells[1])]
    if not (labelled or bare):
        return None
    by_range = [pair for pair in labelled if {RANGE, ROLL} & set(measures_in(pair[1].label.text))]
    preferred = [pair for pairs in (by_range, labelled) for pair in pairs if pair in bare]
    index, header = (preferred or by_range or bare or labelled)[0]
    above = [_label(line) for line in lines[:index]]
    table = SpreadsheetTable(above[-1] if above else None, header, *_measures(header, lines[:index]))
    for text in (text for text in above if _holds_cells(text, header)):
        fix = "move it below the ranges, or take it out"
        table.problems.append(text.problem("bad-chart", "this row of numbers is above the ranges", fix))
    _add_rows(table, lines[index:])
    return table


def _with_open_band(line: SheetLine) -> SheetLine:
    """Among bands, `9 or more` is 9+. Any other cell stays as typed."""
    first = filled_cells(line)[0]
    bands = line if only_measure(first.text) else [first]
    return [
        cell.holding(re.sub(r"(?i)^([0-9]+) or more$", r"\1+", cell.text)) if cell in bands else cell
        for cell in line
    ]


def _with_bands_across(lines: list[SheetLine]) -> list[SheetLine]:
    """A chart whose bands run down its first column is turned, so that they run along its top."""
    for index, line in enumerate(lines):
        corner, *headings = filled_cells(line)
        at = line.index(corner)
        body = list(takewhile(lambda row: row[at:] and _is_band(row[at]), lines[index + 1 :]))  # noqa: B023
        measure, texts = only_measure(corner.text), [cell.text for cell in headings]
        if not (measure and headings):
            continue
        if are_consecutive(texts):
            # No die rolls 0, and no ranges are as even as 1, 2, 3 with nothing before them.
            is_turned = (
                body and body[0][at].text[0] == "0" and texts[0] == "1" and measure not in (ROLL, ENERGY)
            )
        else:
            is_turned = not any(map(_is_band, headings))
        if is_turned and len(body) > 1 and all(len(row) >= headings[-1].column for row in body):
            places = sorted({line.index(cell) for cell in (corner, *headings)})
            if all(row.index(cell) in places for row in body for cell in filled_cells(row)):
                turned = [[row[place] for row in (line, *body)] for place in places]
                return [*lines[:index], *turned, *lines[index + 1 + len(body) :]]
        if any(map(_is_band, headings)):
            break
    return lines


def _is_band(cell: Node) -> bool:
    return bool(HEADING_BAND.fullmatch(cell.text)) or _is_date(cell)


def _measures(header: SpreadsheetRow, above: list[SheetLine]) -> tuple[str, str]:
    """Of the bands and of the numbered rows. `Die roll` in the corner of a grid names its rows."""
    named = measures_in(header.label.text)
    upper = [only_measure(cell.text) for line in above[-1:] for cell in filled_cells(line)]
    if not any(map(_is_band, above[-1] if above else [])):
        named += filter(None, upper)
    of_rows = next((measure for measure in named if measure in (ROLL, ENERGY)), "")
    others = [measure for measure in named if measure not in (ROLL, ENERGY)]
    if others or not of_rows or header.cells[0].text[0] == "0":
        return RANGE if RANGE in others or not others else others[0], of_rows
    return of_rows, ""


def _label(cells: SheetLine) -> Node:
    filled = filled_cells(cells) or cells
    return filled[0].holding(" ".join(cell.text for cell in filled).strip())


def _holds_cells(line: Node, header: SpreadsheetRow) -> bool:
    """Whether it is a row of the chart, and no title or footnote."""
    parts = [part for part in re.split(r"[,;|\s]+", line.text) if part]
    numbers = [part for part in parts if _CELL.fullmatch(part)]
    words, has_digits = len(parts) - len(numbers), any(map(str.isalnum, "".join(numbers)))
    return has_digits and len(numbers) >= max(words, min(2, len(header.cells))) and words < len(parts)


def _as_header(line: SheetLine) -> SpreadsheetRow | None:
    start = next((n for n, cell in enumerate(line) if _is_band(cell)), 0)
    cells = filled_cells(line[start:])
    # A last column with a name, such as SHOTGUN, is no band.
    while cells and not re.search("[0-9]", cells[-1].text) and _WORD.search(cells[-1].text):
        cells.pop()
    return SpreadsheetRow(_label(line[:start]), cells, cells) if start else None


def _add_rows(table: SpreadsheetTable, lines: list[SheetLine]) -> None:
    top, header, side_places = lines[0], table.header, list[int]()
    named_columns: list[SheetLine] = []
    for number, line in enumerate(lines):
        again = _as_header(line)
        measures = measures_in(again.label.text) if again else []
        if again and (not number or (not _names_a_row(again.label) and _restarts(again, measures, table))):
            top, header, side_places = line, again, []
            table.problems += (date_problem(cell) for cell in again.cells if _is_date(cell))
            if number:
                table.rows.append(SpreadsheetRow(again.label, [], again.cells))
        elif again and _starts_side_table(again, header, lines[number + 1 :]):
            side_places = [line.index(cell) for cell in again.cells]
            table.side_tables.append([[again.label, *again.cells]])
            continue
        elif side_places and side_places == [n for n in range(side_places[0], len(line)) if line[n].text]:
            table.side_tables[-1].append(
                [_label(line[: side_places[0]]), *filled_cells(line[side_places[0] :])]
            )
            continue
        first, end = top.index(header.cells[0]), top.index(header.cells[-1]) + 1
        named = [n for n in range(end, len(top)) if top[n].text]
        if any(cell.text for cell in line[end:]) and named:
            cells = [line[n] if n < len(line) else line[-1].holding("") for n in named]
            named_columns.append([_label(line[:first]), *cells])
        if line is not top:
            places = [top.index(cell) for cell in header.cells]
            _add_row(table, [c.holding("") if n in named else c for n, c in enumerate(line)], header, places)
    if named_columns[1:]:
        table.side_tables.append(named_columns)


def _is_numbered(label: Node) -> bool:
    """`Roll 2` and `3 energy` label rows of a grid, and not its bands."""
    return RANGE not in measures_in(label.text) and any(map(BAND.fullmatch, words_of(label.text)))


def _names_a_row(label: Node) -> bool:
    return not ROW_WORDS.keys().isdisjoint(words_of(label.text))


def _restarts(again: SpreadsheetRow, measures: list[str], table: SpreadsheetTable) -> bool:
    """Whether it is the row of bands over a further grid."""
    if _is_numbered(again.label):
        return False
    if [cell.text for cell in again.cells] == [cell.text for cell in table.header.cells]:
        return bool(measures) or not again.label.text
    is_named = table.measure in measures or (measures and again.label.text == table.header.label.text)
    return bool(is_named) and all(map(_is_band, again.cells))


def _starts_side_table(line: SpreadsheetRow, header: SpreadsheetRow, below: list[SheetLine]) -> bool:
    if below and len(line.cells) == len(header.cells) and _names_a_row(_label(below[0])):
        return False
    is_measured = only_measure(line.label.text) not in ("", ENERGY, ROLL)
    return bool(below) and is_measured and are_consecutive([cell.text for cell in line.cells])


def _add_row(table: SpreadsheetTable, line: SheetLine, header: SpreadsheetRow, places: list[int]) -> None:
    bands, before = header.cells, line[: places[0]]
    label, filled = _label(before), filled_cells(line[places[0] :])
    is_worded = bool(filled) and bool(_WORD.search(filled[0].text)) and not _is_date(filled[0])
    is_text = len(filled) == 1 and not BAND.fullmatch(filled[0].text) and not label.text
    # Words that say nothing in numbers, such as ENERGY,,DAMAGE, are a heading or a note.
    is_heading = (
        is_worded and len(filled) < min(3, len(bands)) and not re.search("[0-9]", _label(filled).text)
    )
    if not filled or is_text or (is_heading and ROW_WORDS.get(label.text.lower()) != "damage"):
        text = _label(line)
        if label.text and filled:
            # Either the label names a note, or a comma in the note has cut it in two.
            text = text.holding(f"{label.text}{',' if ' ' in label.text else ':'} {_label(filled).text}")
        table.rows.append(SpreadsheetRow(text, [], bands))
        if _holds_cells(text, header):
            fix = "separate its cells as the row of ranges does"
            table.problems.append(text.problem("bad-chart", "this row's numbers are all in one cell", fix))
    elif dates := [
        cell for cell in (*(c for c in before[-1:] if " " not in c.text), *filled) if _is_date(cell)
    ]:
        table.problems.extend(map(date_problem, dates))
    elif (len(line) <= places[-1] and not (is_worded and len(filled) == 1)) or any(
        line.index(cell) not in places for cell in filled
    ):
        message = f"the row {label.text} has {len(filled)} cells, for {len(bands)} range bands"
        fix = "give one cell under each band; in a CSV split by commas, write 0.5 for 0,5"
        table.problems.append(label.problem("row-length", message, fix))
    else:
        cells = [line[place] if place < len(line) else line[-1].holding("") for place in places]
        table.rows.append(SpreadsheetRow(label, _without_gaps(cells, table.problems), bands))


def _without_gaps(typed: SheetLine, problems: list[Problem]) -> SheetLine:
    """A phrase holds for the empty cells after it. An empty cell at either end means no shot."""
    cells: SheetLine = []
    for number, cell in enumerate(typed):
        if not cell.text and cells and " " in cells[-1].text and _WORD.search(cells[-1].text):
            cell = cell.holding(cells[-1].text)
        elif not cell.text and filled_cells(typed[:number]) and filled_cells(typed[number:]):
            fix = "repeat the value that belongs there, or type - if the weapon cannot fire"
            problems.append(cell.problem("bad-chart", f"cell {cell_name(cell)} is empty", fix))
        cells.append(cell if cell.text else cell.holding("-"))
    return cells
