"""Field types that parse the text which the user typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, cast

from pydantic import AfterValidator, BeforeValidator, PlainValidator
from pydantic_core import core_schema

from cardgen.games import GAMES
from cardgen.library import limits
from cardgen.library.numbers import (
    parse_amount,
    parse_cost,
    parse_count,
    parse_fraction,
    parse_signed,
    unrounded,
)
from cardgen.library.problems import Invalid
from cardgen.library.vocabulary import bare_letters, games_by_name

AS_HYPHEN = dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣－"), "-")
COMMENT_MARK = "\uffff"
"""Stands in a value where YAML took the rest of the line for a comment. No YAML file can hold it."""
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Verbatim:
    """Marks free text, in which a trailing bracket is not a rule number and dashes stay as typed."""

    longest: int = limits.TEXT_LENGTH
    one_line: bool = False


class ParsedBy(PlainValidator):
    """Pydantic's own also works out how to write the value back, which is slow and never needed."""

    def __get_pydantic_core_schema__(self, source_type: object, handler: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(cast("Callable[[object], object]", self.func))


def parse_flag(text: object) -> bool:
    word = _folded(text)
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise Invalid("bad-value", f"{text} is neither true nor false")
    return word in ("true", "yes", "on")


def parse_game(text: object) -> str:
    game = snake(str(text))
    game = game if game in GAMES else games_by_name().get(bare_letters(game), game)
    if game not in GAMES:
        raise Invalid("unknown-game", f"unknown game {text}", f"use {' or '.join(GAMES)}")
    return game


def parse_colour(text: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})( +#.*)?", text.lower())):
        message = f"{text} is not a colour" if text else "the colour is empty"
        raise Invalid("bad-colour", message, "write it like #1f4e79")
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def parse_id(text: str) -> str:
    """An id names a file, on Windows too."""
    if not re.fullmatch(r"\w([\w .+-]*[\w+-])?", text) or ".." in text or len(text.encode()) > 200:
        fix = "use letters, digits and - _ + . and start with a letter or digit"
        raise Invalid("bad-id", f"the id {text!r} cannot name a file", fix)
    if _WINDOWS_DEVICE.fullmatch(text):
        raise Invalid("bad-id", f"Windows reserves the name {text}", "choose another id")
    if len(text) > limits.ID_LENGTH:
        raise Invalid("bad-id", f"the id is longer than {limits.ID_LENGTH} characters")
    return text


def check_weapon_label(label: str) -> None:
    """A label names a file, and is one word of a mount."""
    if not re.fullmatch(r"\w[\w.+-]*", label) or ".." in label or len(label) > limits.LABEL_LENGTH:
        fix = f"use up to {limits.LABEL_LENGTH} letters, digits and - _ + . with no spaces"
        raise Invalid("bad-label", f"{label!r} cannot be a weapon's label", fix)


@lru_cache(maxsize=4096)
def snake(text: str) -> str:
    """`Size Class` and `size-class` are both size_class."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def _word(text: object) -> str:
    return snake(str(text))


def _folded(text: object) -> str:
    return str(text).strip().lower()


def _label(text: object) -> str:
    return str(text).strip().upper()


Count = Annotated[int, ParsedBy(parse_count)]
Signed = Annotated[int, ParsedBy(parse_signed)]
Amount = Annotated[Fraction, ParsedBy(parse_amount)]
Cost = Annotated[Fraction, ParsedBy(parse_cost)]
Ratio = Annotated[Fraction, ParsedBy(lambda text: unrounded(parse_fraction(str(text))))]
"""A move cost, a chance or an average, where 4/6 can only be a fraction."""
Flag = Annotated[bool, ParsedBy(parse_flag)]
Game = Annotated[str, BeforeValidator(parse_game)]
Label = Annotated[str, BeforeValidator(_label)]
Word = Annotated[str, BeforeValidator(_word)]
Folded = Annotated[str, BeforeValidator(_folded)]
Colour = Annotated[str, AfterValidator(parse_colour), Verbatim(limits.VALUE_LENGTH, one_line=True)]
Id = Annotated[str, AfterValidator(parse_id)]
Text = Annotated[str, Verbatim()]
Name = Annotated[str, Verbatim(limits.NAME_LENGTH, one_line=True)]
FileName = Annotated[str, Verbatim(limits.VALUE_LENGTH, one_line=True)]


class Raw:
    """Marks a value whose shape is known only when it is put in its place, such as a change's `to`."""
