"""A later improvement to a ship."""

import re
from typing import Annotated

from pydantic import Field, PlainValidator

from cardgen.library import limits
from cardgen.library.base import Model
from cardgen.library.change import Change
from cardgen.library.numbers import parse_count
from cardgen.library.scalars import Name, Signed


def _year(text: object) -> int:
    digits = str(text).upper().removeprefix("Y").strip()
    return int(digits) if re.fullmatch("[0-9]{4}", digits) else parse_count(digits)


Year = Annotated[int, PlainValidator(_year)]
Changes = Annotated[tuple[Change, ...], Field(max_length=limits.CHANGES_IN_LIST)]


class Refit(Model):
    name: Name
    """Such as Plus."""
    year: Year | None = None
    """When it enters service."""
    points: Signed | None = None
    """What it adds to the point value."""
    changes: Changes = ()
    """What it sets, adds, removes or replaces, on top of the refits before it."""
