"""The rows of a weapon's chart, and the field types that read them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator

from cardgen.library.numbers import parse_cost
from cardgen.library.problems import Invalid, KeyPath, SeveralInvalid
from cardgen.library.scalars import ParsedBy, snake
from cardgen.library.weapons import cells
from cardgen.library.weapons.cells import Band, Damage, Dice, Energy
from cardgen.library.weapons.targets import parse_target_group

Cell = TypeVar("Cell")
NOTHING = ("none", "never", "no")
_PAIR = re.compile(r"([2-9]|[0-9]{2,}) ?/ ?([0-9]+)")


@dataclass(frozen=True)
class BandRow(Generic[Cell]):
    cells: tuple[Cell | None, ...]
    single: bool = False
    """It was written as one value, which holds at every range."""
    keys: tuple[str, ...] = ()
    """The way from its field to the row, as it was written."""
    targets: tuple[str, ...] = ()
    rolls: Band | None = None
    """The rolls that read this row of a grid."""
    energy: Fraction | None = None
    """The charge that reads this row of a grid."""
    bands: tuple[Band, ...] = ()
    """The ranges of its cells, if it does not follow the chart's columns."""

    def at(self, column: int) -> Cell | None:
        return self.cells[0 if self.single else column]

    def path(self, column: int) -> KeyPath:
        """The way from the row's field to a cell."""
        if self.bands:
            return (self.bands[column].typed,)
        return (*self.keys, *([] if self.single else [column]))

    def read(self, column: int, distance: int) -> tuple[Cell | None, KeyPath]:
        """The cell for a range in one of the chart's columns, and the way to it."""
        if self.bands:
            column = next((n for n, band in enumerate(self.bands) if distance in band), -1)
        return (None, ()) if column < 0 else (self.at(column), self.path(column))


AnyRow = BandRow[Band] | BandRow[Damage]


def _read_each(parse: Callable[[object], Cell], items: Iterable[tuple[str | int, object]]) -> list[Cell]:
    """Reads on past a fault, so that each is reported at its own place."""
    values, faults = [], []
    for step, item in items:
        try:
            values.append(parse(item))
        except (Invalid, SeveralInvalid) as error:
            found = error.faults if isinstance(error, SeveralInvalid) else [error]
            faults += [fault.within(step) for fault in found]
    if faults:
        raise SeveralInvalid(faults)
    return values


def _row(parse: Callable[[object], Cell | None], data: object) -> BandRow[Cell]:
    if isinstance(data, list):
        return BandRow(tuple(_read_each(parse, enumerate(data))))
    return BandRow((parse(data),), single=True)


def _hit_row(data: object) -> BandRow[Band]:
    if not (isinstance(data, dict) and data):
        return _row(cells.parse_hit_rolls, data)
    bands = _read_each(cells.parse_band, ((key, key) for key in data))
    return BandRow(tuple(_read_each(cells.parse_hit_rolls, data.items())), bands=tuple(bands))


def _damage_row(data: object) -> BandRow[Damage]:
    row = _row(cells.parse_damage, data)
    # True fractions in one row share their denominator, or have 1 above it.
    pairs = (_PAIR.fullmatch(str(cell)) for cell in _as_list(data))
    if len({pair[2] for pair in pairs if pair}) > 1:
        fix = f"{cells.SECOND_ROW}; write true fractions like ¾ or 1 1/2"
        raise Invalid("two-values", "the cells of this row look like pairs of values", fix)
    return row


def _as_list(data: object) -> list[object]:
    return data if isinstance(data, list) else [data]


Rows = tuple[BandRow[Damage], ...]


def _keyed(read: Callable[[str, object], Iterable[BandRow[Damage]]], data: object) -> Rows:
    def under(entry: object) -> list[BandRow[Damage]]:
        assert isinstance(entry, tuple)
        key, inner = str(entry[0]), entry[1]
        return [replace(row, keys=(key, *row.keys)) for row in read(key, inner)]

    if not isinstance(data, dict):
        raise Invalid("bad-cell", "a map of rows belongs here", "write it like {1: [4, 3], 2: [6, 5]}")
    return tuple(row for rows in _read_each(under, ((e[0], e) for e in data.items())) for row in rows)


def _for_targets(key: str, rows: Rows) -> Rows:
    targets = parse_target_group(key)
    return tuple(replace(row, targets=targets) for row in rows)


def is_amount(key: object) -> bool:
    """The key of a row for a charge or a roll. A target's starts with a letter."""
    return not str(key)[:1].isalpha()


def _grid(data: object, field: str, parse_key: Callable[[object], Any]) -> Rows:
    def read(key: str, row: object) -> Rows:
        if isinstance(row, dict) and not is_amount(key):
            return _for_targets(key, _grid(row, field, parse_key))
        return (replace(_damage_row(row), **{field: parse_key(key)}),)

    return _keyed(read, data)


def _energy_rows(data: object) -> Rows:
    return _grid(data, "energy", parse_cost)


def _roll_rows(data: object) -> Rows:
    return () if data == "" else _grid(data, "rolls", cells.parse_band)


def _damage_rows(data: object) -> Rows:
    def read(key: str, row: object) -> Rows:
        if snake(key) == "by_energy":
            return _energy_rows(row)
        return _for_targets(key, _damage_rows(row) if isinstance(row, dict) else (_damage_row(row),))

    if not isinstance(data, dict):
        return (_damage_row(data),)
    return _energy_rows(data) if all(map(is_amount, data)) else _keyed(read, data)


def _says_nothing(text: object) -> bool:
    return isinstance(text, str) and (text.strip().lower() in NOTHING or cells.is_blank(text))


def _hold(text: object) -> Fraction | None:
    if _says_nothing(text):
        return None
    return Fraction() if str(text).lower() == "free" else parse_cost(text)


def _listed(data: object) -> object:
    return () if _says_nothing(data) else [data] if isinstance(data, str) else data


Listed = BeforeValidator(_listed)
"""Lets a list be written as its only item, or as `none`."""

BandCell = Annotated[Band, ParsedBy(cells.parse_band)]
DiceCell = Annotated[Dice, ParsedBy(cells.parse_dice)]
HitCell = Annotated[Band | None, ParsedBy(cells.parse_hit_rolls)]
DamageCell = Annotated[Damage | None, ParsedBy(cells.parse_damage)]
EnergyCell = Annotated[Energy, ParsedBy(cells.parse_energy)]
Arming = Annotated[tuple[Energy, ...], ParsedBy(cells.parse_arming)]
Hold = Annotated[Fraction | None, ParsedBy(_hold)]

HitRow = Annotated[BandRow[Band], ParsedBy(_hit_row)]
DamageRows = Annotated[Rows, ParsedBy(_damage_rows)]
EnergyRows = Annotated[Rows, ParsedBy(_energy_rows)]
RollRows = Annotated[Rows, ParsedBy(_roll_rows)]
