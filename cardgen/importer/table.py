"""A ship list as rows whose cells are found by header, however a spreadsheet saved it."""

import csv
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from cardgen.decoding import decoded
from cardgen.errors import CardgenError
from cardgen.importer.codes import squeezed
from cardgen.library.numbers import parse_cost, parse_count
from cardgen.library.problems import Invalid, Place, Problem, ProblemsError
from cardgen.library.reading.spelling import DROP, even_text
from cardgen.library.reading.spreadsheets import SEPARATORS

MOST_BYTES = 30_000_000
MOST_LINES = 50_000
LONGEST_LINE = 20_000
LINES_ABOVE_HEADER = 100
LINES_IN_A_ROW = 10
# Without these, every ship would come out wrong. Any other column may be missing.
REQUIRED = (
    *("Race", "Hull Type", "Class", "Size Class", "Turn mode", "Move Cost"),
    *("Shield 1", "Shield 2 _ 6", "Shield 3 _ 5", "Shield 4", "Bridge"),
)


_EXPONENT = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?e[-+][0-9]{1,2}", re.IGNORECASE)


class MountColumns(NamedTuple):
    num: int
    weapon: int
    arc: int


def _mount_columns(names: list[str]) -> list[MountColumns]:
    """`Num` and `Arc` repeat. They belong to the weapon beside them, or else to the one with their number."""
    kinds = ["weapon" if "WEAPON" in name else name.rstrip(string.digits).lower() for name in names]
    side_by_side = [
        [
            MountColumns(*(start + order.index(kind) for kind in MountColumns._fields))
            for start in range(len(names))
            if tuple(kinds[start : start + 3]) == order
        ]
        for order in permutations(MountColumns._fields)
    ]
    by_number: dict[str, dict[str, int]] = {}
    for index, (name, kind) in enumerate(zip(names, kinds, strict=True)):
        if kind in MountColumns._fields and (number := re.sub(r"\D", "", name)):
            by_number.setdefault(number, {})[kind] = index
    numbered = [MountColumns(**columns) for columns in by_number.values() if len(columns) == 3]
    mounts = max(*side_by_side, numbered, key=len)
    # Among scattered columns, a few stand side by side by chance.
    return mounts if 2 * len(mounts) > kinds.count("num") else []


class Header:
    def __init__(self, cells: list[str]) -> None:
        self.cells = cells
        self.names = [squeezed(cell) for cell in cells]
        self.first = next((index for index, name in enumerate(self.names) if name), 0)
        self._found: dict[str, int | None] = {}
        self.mount_columns = _mount_columns(self.names)

    def index(self, column: str) -> int | None:
        if column not in self._found:
            name = squeezed(column)
            self._found[column] = self.names.index(name) if name in self.names else None
        return self._found[column]

    def unread_columns(self) -> list[int]:
        weapons = {index for mount in self.mount_columns for index in mount}
        return sorted(set(range(len(self.cells))) - weapons - set(self._found.values()))


@dataclass(frozen=True)
class ListRow:
    header: Header
    place: Place
    cells: list[str]

    def text(self, column: str | int) -> str:
        """Empty if this edition lacks the column, or a database wrote NULL."""
        index = column if isinstance(column, int) else self.header.index(column)
        cell = self.cells[index] if index is not None and index < len(self.cells) else ""
        if cell and not cell.isalnum():
            cell = " ".join(even_text(cell).split())
            if _EXPONENT.fullmatch(cell):
                cell = f"{Decimal(cell.replace(',', '.')).normalize():f}"
        return "" if cell.lower() in (DROP, "null") else cell

    def count(self, column: str | int) -> int:
        try:
            return parse_count(re.sub(r"[.,]0*$", "", self.text(column)) or "0")
        except Invalid:
            raise self.bad_cell(column, "a whole number from 0 to 999") from None

    def amount(self, column: str) -> Fraction:
        try:
            return parse_cost(self.text(column) or "0")
        except Invalid:
            raise self.bad_cell(column, "a number") from None

    def bad_cell(self, column: str | int, expected: str) -> Invalid:
        name = column
        if isinstance(column, int):
            weapon = next(mount.weapon for mount in self.header.mount_columns if column in mount)
            name = f"{self.header.cells[column]} of {self.header.cells[weapon]}"
        return Invalid(
            "bad-cell", f"{name} is {self.text(column)[:40]!r}, not {expected}", "correct the cell"
        )


def read_rows(file: Path) -> tuple[Header, Iterator[ListRow]]:
    """The header, and every later row that is not a comment."""
    lines = _read_lines(file)
    for number, line in enumerate(lines[:LINES_ABOVE_HEADER]):
        for separator in SEPARATORS:
            header = Header(_split([line], separator) or line.split(separator))
            if header.index("Race") is not None and header.index("Class") is not None:
                _require_columns(header, Place(str(file), number + 1))
                return header, _rows(str(file), lines, number + 1, separator, header)
    fix = "give a Starfleet Command shiplist.txt, or a CSV file saved from one"
    raise ProblemsError([Problem(Place(str(file)), "no-header", "no row has columns Race and Class", fix)])


def _read_lines(file: Path) -> list[str]:
    try:
        with file.open("rb") as opened:
            content = opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise CardgenError(f"Cannot read {file}: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise CardgenError(f"{file} is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if "\0" in (text := decoded(content)):
        message, fix = "this is not text in an encoding that cardgen reads", "save the list as UTF-8"
        raise ProblemsError([Problem(Place(str(file)), "bad-encoding", message, fix)])
    lines = re.split(r"\r*\n|\r", text, maxsplit=MOST_LINES)
    if len(lines) > MOST_LINES:
        raise CardgenError(f"{file} is longer than the limit of {MOST_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise CardgenError(f"{file}:{number}: the line is longer than {LONGEST_LINE:,} characters.")
    return lines


def _require_columns(header: Header, place: Place) -> None:
    missing = [column for column in REQUIRED if header.index(column) is None]
    if not header.mount_columns:
        missing.append("Num, Weapon and Arc side by side or numbered alike")
    if missing:
        message = f"the header lacks {', '.join(missing)}"
        raise ProblemsError([Problem(place, "missing-column", message, "keep the list's own column names")])


def _split(lines: list[str], separator: str) -> list[str] | None:
    """The cells, if the lines make exactly one well-quoted row."""
    try:
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True))
    except csv.Error:
        return None
    return rows[0] if len(rows) == 1 else None


def _rows(file: str, lines: list[str], at: int, separator: str, header: Header) -> Iterator[ListRow]:
    while at < len(lines):
        place = Place(file, at + 1)
        cells, used = _next_cells(lines[at : at + LINES_IN_A_ROW], separator, len(header.cells))
        at += used
        row = ListRow(header, place, cells)
        if row.text(header.first) and squeezed(row.text("Race")) != "RACE":
            yield row


def _next_cells(lines: list[str], separator: str, width: int) -> tuple[list[str], int]:
    """A spreadsheet quotes a cell that spans lines. The game's own files have stray quotes, which must not
    swallow the rows after them."""
    for used in range(1, len(lines) + 1):
        if used > 1 and min(lines[0].count(separator), lines[used - 1].count(separator)) >= width - 1:
            break
        cells = _split(lines[:used], separator)
        if cells is not None and (used == 1 or len(cells) == width):
            return cells, used
    return lines[0].split(separator), 1
