"""Exact numbers as a player reads them. Halves round up, never to even."""

from fractions import Fraction

from cardgen.documents.model import DAGGER
from cardgen.library import limits
from cardgen.library.numbers import amount_text

DASH = "–"
amount = amount_text


def average(value: Fraction | int) -> str:
    return _decimal(value, 1)


def percent(chance: Fraction | int) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    whole = rounded(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def band(low: int, high: int | None) -> str:
    """3–4, 3, or 28+ where there is no upper end."""
    if high in (None, limits.RANGE):
        return f"{low}+"
    return str(low) if low == high else f"{low}{DASH}{high}"


def daggered(text: str, provisional: bool) -> str:
    return text + DAGGER if provisional else text


def rounded(value: Fraction | int) -> int:
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def _decimal(value: Fraction | int, places: int) -> str:
    whole, part = divmod(rounded(abs(value) * 10**places), 10**places)
    return f"{DASH if value < 0 else ''}{whole}.{part:0{places}}"
