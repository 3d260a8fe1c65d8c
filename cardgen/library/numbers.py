"""Numbers as people type them. One that has two readings is refused, never guessed."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from math import floor, gcd

from cardgen.library import limits
from cardgen.library.problems import Invalid

FRACTION_GLYPHS = {
    Fraction(unicodedata.numeric(glyph)).limit_denominator(8): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
}
_SPELLED_OUT = {ord(glyph): f" {fraction}" for fraction, glyph in FRACTION_GLYPHS.items()} | {ord("⁄"): "/"}
_USUAL_COUNTS = {str(count): count for count in range(limits.COUNT + 1)}
_THOUSANDS = re.compile(r"[1-9][0-9]?[, ][0-9]{3}(\.[0-9]+)?")
_FRACTION = re.compile(r"(?:([0-9]{1,4}) +)?([0-9]{1,4}) ?/ ?([0-9]{1,2})")
_DECIMAL = re.compile(r"[0-9]{1,5}|[0-9]{0,4}[.,][0-9]{1,17}")
_MOST_PLACES = 4


def parse_count(text: object) -> int:
    if type(text) is str and text in _USUAL_COUNTS:
        return _USUAL_COUNTS[text]
    typed = str(text).strip()
    digits = re.sub("[, ]", "", typed) if _THOUSANDS.fullmatch(typed) else typed
    if not re.fullmatch(r"[-+]?[0-9]{1,200}", digits):
        raise Invalid("bad-number", f"{text} is not a whole number")
    if not 0 <= int(digits) <= limits.COUNT:
        fault = "is below zero" if int(digits) < 0 else f"is past the limit of {limits.COUNT}"
        raise Invalid("bad-count", f"{typed} {fault}", f"use 0 to {limits.COUNT}")
    return int(digits)


def parse_signed(text: object) -> int:
    spelled = str(text).replace(" ", "")
    return -parse_count(spelled[1:]) if spelled.startswith("-") else parse_count(spelled)


def parse_amount(text: object) -> Fraction:
    """Reads 2, 0.5, 0,5, 1/2, ½, 1½, 1 1/2 and 1,200. Refuses 20/4, which is two values."""
    typed = str(text).strip()
    fraction = _FRACTION.fullmatch(typed)
    if fraction and int(fraction[3]) and (gcd(int(fraction[2]), int(fraction[3])) > 1 or fraction[3] == "1"):
        message = f"{text} looks like two values, since it is no fraction in its lowest terms"
        raise Invalid("two-values", message, "give one value")
    return parse_fraction(re.sub("[, ]", "", typed) if _THOUSANDS.fullmatch(typed) else typed)


@lru_cache(maxsize=4096)
def parse_fraction(text: str) -> Fraction:
    """For a value that cannot be a pair or run to thousands, such as a chance of 4/6."""
    spelled = text.translate(_SPELLED_OUT).strip()
    if found := _FRACTION.fullmatch(spelled):
        if not int(found[3]):
            raise Invalid("bad-number", f"{text} divides by zero", "write it like 2, 0.5 or 1/2")
        return int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
    if _DECIMAL.fullmatch(spelled):
        return Fraction(spelled.replace(",", "."))
    fault = "is too large" if spelled.isdigit() else "is not a number"
    fault = "is below zero" if re.match("-[0-9]", spelled) else fault
    raise Invalid("bad-number", f"{text} {fault}", "write it like 2, 0.5 or 1/2")


def parse_cost(text: object) -> Fraction:
    """No cost runs to thousands, so its comma is a decimal one."""
    return unrounded(parse_amount(str(text).replace(",", ".")))


@lru_cache(maxsize=4096)
def unrounded(amount: Fraction) -> Fraction:
    """The third, sixth or eighth that a decimal such as 0.66, 0.67 or 0.38 was cut or rounded from."""
    scale = next((10**places for places in range(18) if (amount * 10**places).denominator == 1), 0)
    for denominator in (6, 8) if scale >= 100 else ():
        simple = Fraction(round(amount * denominator), denominator)
        # A spreadsheet's own last digits are noise.
        is_near = abs(simple - amount) < Fraction(1, 10**9)
        if is_near or amount * scale in (floor(simple * scale), floor(simple * scale + Fraction(1, 2))):
            return simple
    return amount


def typed_amount(amount: Fraction) -> str:
    """As one would type it, and as it reads back: 2, 1/3 or 2 1/2."""
    whole, part = divmod(amount, 1)
    if part.denominator >= 100:
        return f"{float(amount):.12g}"
    return f"{whole} {part}" if whole and part else str(amount)


def amount_text(amount: Fraction | int) -> str:
    """As it prints, always exact: 2, ⅜, 4½, 3.67 or 1 2/7."""
    if amount < 0:
        return "–" + amount_text(-amount)
    whole, part = divmod(Fraction(amount), 1)
    if part in FRACTION_GLYPHS:
        return f"{whole or ''}{FRACTION_GLYPHS[part]}"
    if part and (part * 10**_MOST_PLACES).denominator == 1:
        return f"{whole}.{int(part * 10**_MOST_PLACES):0{_MOST_PLACES}}".rstrip("0")
    return typed_amount(Fraction(amount))


def counting_order(name: str) -> str:
    """A sort key that puts E-9 before E-10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name)
