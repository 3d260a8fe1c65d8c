"""A later improvement to a ship."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from pydantic import Field, field_validator

from cardgen.library import limits
from cardgen.library.base import Model
from cardgen.library.change import Change
from cardgen.library.numbers import parse_count
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.scalars import Name, ParsedBy, Signed


def _year(text: object) -> int:
    digits = str(text).upper().removeprefix("Y").strip()
    return int(digits) if re.fullmatch("[0-9]{4}", digits) else parse_count(digits)


Year = Annotated[int, ParsedBy(_year)]
Changes = Annotated[tuple[Change, ...], Field(max_length=limits.CHANGES_IN_LIST)]


class Refit(Model):
    name: Name
    """Such as Plus."""
    year: Year | None = None
    """When it enters service."""
    points: Signed | None = None
    """What it adds to the point value. It may be negative."""
    needs: Annotated[tuple[Name, ...], Field(max_length=limits.REFITS)] | None = None
    """The refits that must be fitted first, such as [B], or `none`. By default, the one before it."""
    changes: Changes = ()
    """What it sets, adds, removes or replaces, on top of the refits that it needs."""

    @field_validator("needs")
    @classmethod
    def _none_is_no_name(cls, needs: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return () if needs and [name.casefold() for name in needs] == ["none"] else needs


def named_needs(refits: Sequence[Refit], index: int) -> list[int]:
    """The positions of the refits that one asks for by name, or of the one before it."""
    needs = refits[index].needs
    if needs is None:
        return [index - 1] if index else []
    # Of two refits with one name, the nearer earlier one is meant.
    order = [*reversed(range(index)), *range(index, len(refits))]
    found = (next((n for n in order if refits[n].name.casefold() == name.casefold()), None) for name in needs)
    return [position for position in found if position is not None]


def with_needs(refits: Sequence[Refit], chosen: Iterable[int]) -> tuple[int, ...]:
    """The positions of the chosen refits and of all that they need, in order."""
    found = list(dict.fromkeys(chosen))
    for index in found:
        found += (needed for needed in named_needs(refits, index) if needed not in found)
    return tuple(sorted(found))


def faulty_needs(refits: Sequence[Refit]) -> Iterator[Invalid]:
    """Each fault's `at` leads from the list of refits."""
    names = [refit.name for refit in refits]
    for index, refit in enumerate(refits):
        others = names[:index] + names[index + 1 :]
        for position, name in enumerate(refit.needs or ()):
            if name.casefold() not in map(str.casefold, names):
                fix = did_you_mean(
                    name, others, f"name {' or '.join(others)}, or none" if others else "write none"
                )
                message = f"the {refit.name} refit needs {name}, and the ship has no such refit"
                yield Invalid("unknown-refit", message, fix, (index, "needs", position))
        for later in (needed for needed in named_needs(refits, index) if needed >= index):
            if circle := _way_to(refits, later, index):
                message = (
                    f"refits need each other in a circle: {' → '.join(names[n] for n in (index, *circle))}"
                )
                fix = "a refit with no `needs` needs the one before it, so give one of them `needs: none`"
                yield Invalid(
                    "refit-cycle", message, "name another" if later == index else fix, (index, "needs")
                )
            else:
                message = f"the {refit.name} refit needs {names[later]}, which is listed after it"
                yield Invalid("refit-order", message, f"list {names[later]} first", (index, "needs"))


def _way_to(refits: Sequence[Refit], start: int, goal: int) -> tuple[int, ...]:
    """The shortest chain of needs from one refit to another, if there is any."""
    ways: list[tuple[int, ...]] = [(start,)]
    for way in ways:
        if way[-1] == goal:
            return way
        ways += ((*way, n) for n in named_needs(refits, way[-1]) if all(n != other[-1] for other in ways))
    return ()
