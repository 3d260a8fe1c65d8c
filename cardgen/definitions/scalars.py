"""Field types that parse the text which the user typed."""

import re
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainValidator

from cardgen.definitions.problems import Invalid

MOST_OF_ANYTHING = 999
FRACTION_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}


def parse_count(text: object) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", str(text).strip()):
        raise Invalid("bad-number", f"{text} is not a whole number")
    count = int(str(text))
    if not 0 <= count <= MOST_OF_ANYTHING:
        raise Invalid("bad-count", f"{count} is not a possible count", f"use 0 to {MOST_OF_ANYTHING}")
    return count


def parse_amount(text: object) -> Fraction:
    """Reads 2, 0.5, 0,5, 1/2, ½, 1½ and 1 1/2."""
    spelled = "".join(f" {FRACTION_GLYPHS[c]}" if c in FRACTION_GLYPHS else c for c in str(text)).strip()
    if not re.fullmatch(r"([0-9]{1,4} +)?[0-9]{1,4}/[1-9][0-9]?|[0-9]{0,4}[.,]?[0-9]{1,4}", spelled):
        raise Invalid("bad-number", f"{text} is not a number", "write it like 2, 0.5 or 1/2")
    return sum(map(Fraction, spelled.replace(",", ".").split()), Fraction())


def _folded(text: object) -> str:
    return str(text).strip().lower()


def _label(text: object) -> str:
    return str(text).strip().upper()


Count = Annotated[int, PlainValidator(parse_count)]
Amount = Annotated[Fraction, PlainValidator(parse_amount)]
Game = Annotated[Literal["sfb", "fc"], BeforeValidator(_folded)]
Label = Annotated[str, BeforeValidator(_label)]
Text = str
"""Free text: a trailing bracket is part of it, not a rule number."""
