"""The charts of a game that have cells of their own to parse: turn modes and damage allocation."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from cardgen.library.base import Model
from cardgen.library.problems import Invalid, KeyPath
from cardgen.library.scalars import Count, ParsedBy, snake
from cardgen.library.system import parse_system
from cardgen.library.vocabulary import OTHER_HITS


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


def parse_hit(text: object) -> str:
    """A standard hit's key, however it is spelled. Any other word is left for the library to define."""
    return _OTHER_SPELLINGS.get(snake(str(text))) or parse_system(str(text))


class Hit(NamedTuple):
    target: str
    alternate: str | None
    once: bool
    """Scored only once a volley in this position."""


def _parse_result(text: object) -> Hit:
    spelled = str(text).strip()
    target, _, alternate = spelled.removesuffix("*").partition("/")
    if not snake(target):
        raise Invalid("unknown-hit", "the cell names no result", "name a system, such as left_warp or phaser")
    return Hit(parse_hit(target), parse_hit(alternate) if alternate else None, spelled.endswith("*"))


SpanCell = Annotated[SpeedSpan, ParsedBy(parse_span)]
SpeedBrackets = Annotated[tuple[SpanCell, ...], AfterValidator(_unbroken)]
Damageable = Annotated[str, ParsedBy(parse_hit)]


class DamageAllocation(Model):
    rule: str = ""
    """The chart's rule number."""
    rolls: SpanCell
    """The results that the dice can give, such as 2-12."""
    columns: tuple[str, ...]
    """The heading of each column."""
    rows: dict[Count, tuple[Annotated[Hit, ParsedBy(_parse_result)], ...]]
    """By roll. `bridge*` is scored once a volley; `lab/tractor` has an alternate."""
    also_takes: dict[Damageable, tuple[Damageable, ...]] = Field(default_factory=dict)
    """By result: the boxes that it can fall on besides its own, such as {aft_hull: [center_hull]}."""
    takes_any_box: tuple[Damageable, ...] = ()
    """Results that can fall on any system or weapon."""
    taken_first: tuple[Damageable, ...] = ()
    """Systems that take damage before the dice are rolled, such as armor."""
    keeps_last_box: tuple[Damageable, ...] = ()
    """Tracks whose last box is never destroyed."""
    must_bear: tuple[Damageable, ...] = ()
    """Results that fall only on a weapon that could fire at the attacker."""

    @property
    def possible_rolls(self) -> range:
        return range(self.rolls.low, (self.rolls.high or self.rolls.low) + 1)

    @cached_property
    def complete(self) -> bool:
        """A chart known only in part is not printed."""
        return all(roll in self.rows for roll in self.possible_rolls)

    @cached_property
    def results(self) -> tuple[str, ...]:
        """Each that its cells name, once, from the top row down."""
        hits = (hit for _, row in sorted(self.rows.items()) for hit in row)
        return tuple(dict.fromkeys(name for hit in hits for name in hit[:2] if name))

    @cached_property
    def reached(self) -> frozenset[str]:
        """Each that a result falls on by name, be it the result's own or one that it also takes."""
        return frozenset(self.results).union(*(self.also_takes.get(result, ()) for result in self.results))

    @cached_property
    def has_alternates(self) -> bool:
        return any(hit.alternate for row in self.rows.values() for hit in row)

    def names(self) -> Iterator[tuple[KeyPath, str | None]]:
        """Each system or hit that it names, with the path to it."""
        for roll, row in self.rows.items():
            for column, hit in enumerate(row):
                yield from ((("rows", str(roll), column), name) for name in (hit.target, hit.alternate))
        for result, others in self.also_takes.items():
            yield from ((("also_takes", result), name) for name in (result, *others))
        for key in ("takes_any_box", "taken_first", "keeps_last_box", "must_bear"):
            yield from (((key, index), name) for index, name in enumerate(getattr(self, key)))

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
