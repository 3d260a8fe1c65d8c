"""The charts of a game that have cells of their own to parse: turn modes and damage allocation."""

import re
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, PlainValidator, model_validator

from cardgen.library.base import Model
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.scalars import Count, snake
from cardgen.library.vocabulary import OTHER_HITS, find_system, system_names


class SpeedSpan(NamedTuple):
    low: int
    high: int | None
    """None for an open end, as in `25+`."""

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def parse_span(text: object) -> SpeedSpan:
    found = re.fullmatch(r"([0-9]{1,2}) *(?:(\+)|- *([0-9]{1,2}))?", str(text).strip())
    if not found or int(found[3] or found[1]) < int(found[1]):
        raise Invalid("bad-span", f"{text} is not a span of numbers", "write it like 5-9 or 28+")
    return SpeedSpan(int(found[1]), None if found[2] else int(found[3] or found[1]))


def _unbroken(spans: tuple[SpeedSpan, ...]) -> tuple[SpeedSpan, ...]:
    for index, (before, after) in enumerate(pairwise(spans), 1):
        if before.high != after.low - 1:
            fix = "start each bracket one above the end of the last"
            raise Invalid("bad-span", f"speeds {after} do not follow on from {before}", fix, (index,))
    return spans


_OTHER_SPELLINGS = {snake(name): key for key, hit in OTHER_HITS.items() for name in (key, hit.label)}


def _parse_damaged(text: object) -> str:
    target = _OTHER_SPELLINGS.get(snake(str(text))) or find_system(str(text))
    if target is None:
        fix = did_you_mean(
            str(text), (*system_names(), *OTHER_HITS), "name a system, such as left_warp or phaser"
        )
        raise Invalid("unknown-hit", f"{text} is nothing that damage can fall on", fix)
    return target


class Hit(NamedTuple):
    target: str
    alternate: str | None
    once: bool
    """Scored only once a volley in this position."""


def _parse_result(text: object) -> Hit:
    spelled = str(text).strip()
    target, _, alternate = spelled.removesuffix("*").partition("/")
    return Hit(
        _parse_damaged(target), _parse_damaged(alternate) if alternate else None, spelled.endswith("*")
    )


SpanCell = Annotated[SpeedSpan, PlainValidator(parse_span)]
SpeedBrackets = Annotated[tuple[SpanCell, ...], AfterValidator(_unbroken)]
Damageable = Annotated[str, PlainValidator(_parse_damaged)]


class DamageAllocation(Model):
    rule: str = ""
    """The chart's rule number."""
    rolls: SpanCell
    """The results that the dice can give, such as 2-12."""
    columns: tuple[str, ...]
    """The heading of each column."""
    rows: dict[Count, tuple[Annotated[Hit, PlainValidator(_parse_result)], ...]]
    """By roll. `bridge*` is scored once a volley; `lab/tractor` has an alternate."""

    @property
    def possible_rolls(self) -> range:
        return range(self.rolls.low, (self.rolls.high or self.rolls.low) + 1)

    @property
    def complete(self) -> bool:
        """A chart known only in part is not printed."""
        return all(roll in self.rows for roll in self.possible_rolls)

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        for roll, row in self.rows.items():
            at = ("rows", str(roll))
            if roll not in self.possible_rolls:
                raise Invalid("bad-roll", f"the dice give {self.rolls}, never {roll}", at=at)
            if len(row) != len(self.columns):
                message = f"row {roll} has {len(row)} cells for {len(self.columns)} columns"
                raise Invalid("row-length", message, "give one cell for each column", at)
        return self
