"""A hex map: columns of flat-topped hexes, with each even column half a hex lower than the odd ones."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from cardgen.library.problems import Invalid
from cardgen.library.scalars import ParsedBy

LARGEST_MAP = 99
"""A hex's number has two digits for its column, and two for its row."""
FACINGS = "ABCDEF"
"""Clockwise, from the top of the map."""


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    def neighbours(self) -> list["Hex"]:
        """In the order of the facings."""
        column, row = self
        upper = row - column % 2
        steps = ((0, row - 1), (1, upper), (1, upper + 1), (0, row + 1), (-1, upper + 1), (-1, upper))
        return [Hex(column + across, new_row) for across, new_row in steps]


class HexBlock(NamedTuple):
    """The hexes from a top left corner to a bottom right one."""

    first: Hex
    last: Hex

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"

    def hexes(self, size: "MapSize") -> Iterator[Hex]:
        """Those that are on the map."""
        columns, rows = (
            range(max(1, first), min(most, last) + 1) for first, last, most in zip(*self, size, strict=True)
        )
        return (Hex(column, row) for column in columns for row in rows)


class MapSize(NamedTuple):
    columns: int
    rows: int

    def holds(self, spot: Hex) -> bool:
        return 1 <= spot.column <= self.columns and 1 <= spot.row <= self.rows


def parse_hex(text: object) -> Hex:
    """A spreadsheet or a YAML formatter may have dropped the first zero of 0525."""
    if not re.fullmatch("[0-9]{3,4}", typed := str(text).strip()):
        fix = "write two digits for its column and two for its row, like 0525"
        raise Invalid("bad-hex", f"{typed[:40]} is not a hex number", fix)
    return Hex(*divmod(int(typed), 100))


def parse_block(text: object) -> HexBlock:
    first, dash, last = str(text).replace(" to ", "-").partition("-")
    columns, rows = zip(parse_hex(first), parse_hex(last if dash else first), strict=True)
    return HexBlock(Hex(min(columns), min(rows)), Hex(max(columns), max(rows)))


def parse_map_size(text: object) -> MapSize:
    if not (found := re.fullmatch(r"([0-9]{1,9}) ?(?:x|×|by) ?([0-9]{1,9})", str(text).strip().lower())):
        raise Invalid("bad-value", f"{text} is not the size of a map", "give columns and rows, like 42 x 30")
    size = MapSize(int(found[1]), int(found[2]))
    if min(size) < 1 or max(size) > LARGEST_MAP:
        raise Invalid("over-limit", f"a map has from 1 to {LARGEST_MAP} columns, and as many rows")
    return size


def parse_facing(text: object) -> str:
    if (letter := str(text).strip().upper()) not in tuple(FACINGS):
        raise Invalid("bad-value", f"{text} is not a facing", "use A, for the top of the map, clockwise to F")
    return letter


HexNumber = Annotated[Hex, ParsedBy(parse_hex)]
HexRange = Annotated[HexBlock, ParsedBy(parse_block)]
Dimensions = Annotated[MapSize, ParsedBy(parse_map_size)]
FacingLetter = Annotated[str, ParsedBy(parse_facing)]
