"""The rows of a weapon's chart, and the field types that read them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Generic, TypeVar

from pydantic import BeforeValidator, PlainValidator

from cardgen.library.numbers import parse_cost
from cardgen.library.problems import Invalid, KeyPath, SeveralInvalid
from cardgen.library.weapons import cells
from cardgen.library.weapons.cells import Band, Damage, Dice, Energy
from cardgen.library.weapons.targets import parse_target_group

Cell = TypeVar("Cell")
NOTHING = ("none", "never", "no")


@dataclass(frozen=True)
class BandRow(Generic[Cell]):
    cells: tuple[Cell | None, ...]
    single: bool = False
    """It was written as one value, which holds at every range."""
    key: str = ""
    """The key of a damage row that is for certain targets, as it was written."""
    targets: tuple[str, ...] = ()

    def at(self, column: int) -> Cell | None:
        return self.cells[0 if self.single else column]

    def path(self, column: int) -> KeyPath:
        """The way from the row's field to a cell."""
        return (*([self.key] if self.key else []), *([] if self.single else [column]))


AnyRow = BandRow[Band] | BandRow[Damage]


def _read_each(parse: Callable[[object], Cell], items: Iterable[tuple[str | int, object]]) -> list[Cell]:
    """Reads on past a fault, so that each is reported at its own place."""
    values, faults = [], []
    for step, item in items:
        try:
            values.append(parse(item))
        except (Invalid, SeveralInvalid) as error:
            found = error.faults if isinstance(error, SeveralInvalid) else [error]
            faults += [Invalid(fault.code, fault.message, fault.fix, (step, *fault.at)) for fault in found]
    if faults:
        raise SeveralInvalid(faults)
    return values


def _row(parse: Callable[[object], Cell | None], data: object) -> BandRow[Cell]:
    if isinstance(data, list):
        return BandRow(tuple(_read_each(parse, enumerate(data))))
    return BandRow((parse(data),), single=True)


def _hit_row(data: object) -> BandRow[Band]:
    return _row(cells.parse_hit, data)


def _damage_row(data: object) -> BandRow[Damage]:
    row = _row(cells.parse_damage, data)
    # True fractions in one row share their denominator, or have 1 above it.
    pairs = (re.fullmatch(r"([2-9]|[0-9]{2,}) ?/ ?([0-9]+)", str(cell)) for cell in _as_list(data))
    if len({pair[2] for pair in pairs if pair}) > 1:
        fix = f"{cells.SECOND_ROW}; write true fractions like ¾ or 1 1/2"
        raise Invalid("two-values", "the cells of this row look like pairs of values", fix)
    return row


def _as_list(data: object) -> list[object]:
    return data if isinstance(data, list) else [data]


def _row_for_targets(entry: object) -> BandRow[Damage]:
    assert isinstance(entry, tuple)
    key, data = entry
    return replace(_damage_row(data), key=key, targets=parse_target_group(key))


def _damage_rows(data: object) -> tuple[BandRow[Damage], ...]:
    if not isinstance(data, dict):
        return (_damage_row(data),)
    return tuple(_read_each(_row_for_targets, ((key, (key, row)) for key, row in data.items())))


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

BandCell = Annotated[Band, PlainValidator(cells.parse_band, json_schema_input_type=str | int)]
DiceCell = Annotated[Dice, PlainValidator(cells.parse_dice, json_schema_input_type=str)]
HitCell = Annotated[Band | None, PlainValidator(cells.parse_hit, json_schema_input_type=str | int)]
DamageCell = Annotated[Damage | None, PlainValidator(cells.parse_damage, json_schema_input_type=str | float)]
EnergyCell = Annotated[Energy, PlainValidator(cells.parse_energy, json_schema_input_type=str | float)]
Arming = Annotated[tuple[Energy, ...], PlainValidator(cells.parse_arming, json_schema_input_type=str | float)]
Hold = Annotated[Fraction | None, PlainValidator(_hold, json_schema_input_type=str | float)]

_TypedRow = str | float | list[str | float]
HitRow = Annotated[BandRow[Band], PlainValidator(_hit_row, json_schema_input_type=_TypedRow)]
DamageRow = Annotated[BandRow[Damage], PlainValidator(_damage_row, json_schema_input_type=_TypedRow)]
DamageRows = Annotated[
    tuple[BandRow[Damage], ...],
    PlainValidator(_damage_rows, json_schema_input_type=_TypedRow | dict[str, _TypedRow]),
]
