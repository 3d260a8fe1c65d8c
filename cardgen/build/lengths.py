"""Reads a bleed, a gutter or a spine as a print shop would state it. Cheap to import."""

import re
from fractions import Fraction

POINTS_IN = {"mm": 72 / 25.4, "cm": 720 / 25.4, "in": 72.0, "inch": 72.0, '"': 72.0, "pt": 1.0}
WIDEST_BLEED = 72.0
LENGTH = re.compile(r"([0-9]{1,3}/[1-9][0-9]{0,2}|[0-9]{0,3}\.?[0-9]{1,6}) *(\D*)")


def parse_length(text: str, least: float = 0, most: float = WIDEST_BLEED) -> float:
    """In points. A bare number is millimetres."""
    found = LENGTH.fullmatch(text.strip().lower().replace(",", "."))
    if not found or found[2] not in ("", *POINTS_IN):
        raise ValueError(f"{text} is not a length; write it like 3mm, 1/8in or 9pt")
    number, unit = Fraction(found[1]), found[2]
    if not unit and 0 < number < 1:
        raise ValueError(f"{text} needs its unit: {text}in or {text}mm")
    points = round(number * POINTS_IN[unit or "mm"], 3)
    if points > most:
        limit = "one inch" if most == 72 else f"{most / 72:g} inches"
        raise ValueError(f"{text} is more than the limit of {limit}")
    if points < least:
        raise ValueError(f"{text} is too narrow; give at least {least / 72:g}in")
    return points
