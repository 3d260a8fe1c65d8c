"""Cells as players type them, in the spelling that a weapon takes."""

import re
from contextlib import suppress

from cardgen.library.nodes import Node
from cardgen.library.numbers import parse_amount, typed_amount
from cardgen.library.problems import Invalid
from cardgen.library.reading.chart_labels import (
    ENERGY_UNITS,
    ENERGY_WORDS,
    FILLER,
    NUMBER,
    VOCABULARY,
    any_of,
    words_of,
)
from cardgen.library.reading.chart_table import SPLASH
from cardgen.library.weapons.cells import Dice, is_blank, parse_damage

_DAMAGE = rf"(?:(?:{ENERGY_UNITS})(?: of)? ?)?(?:{any_of(VOCABULARY['rows']['damage'])})?"
_RATE = re.compile(
    rf"({NUMBER}) ?{_DAMAGE} ?(?:per|/|for each|for every) ?({NUMBER})? ?"
    rf"(?:(?:{ENERGY_UNITS}) (?:of )?)?(?:{ENERGY_WORDS})"
)
_SHARE = re.compile(rf"({any_of(VOCABULARY['shares'])}) (?:{ENERGY_WORDS})")
_WITH_UNIT = re.compile(rf"({NUMBER}) ([^\W\d]{{3}}.*)")


def without_mark(cell: Node) -> Node:
    """Without the sign that leads to a footnote, as in 6*."""
    found = re.fullmatch(r"(.*[0-9½¼¾]) ?[*†‡]+", cell.text)
    return cell.holding(found[1]) if found else cell


def usual_hit(cell: Node, dice: Dice) -> Node:
    text = cell.text.lower()
    if text in VOCABULARY["certain"]:
        return cell.holding(f"{dice.rolls[0]}-{dice.rolls[-1]}")
    if found := re.fullmatch(r"(?:≤|<=) ?([0-9]+)|([0-9]+) or (?:less|lower|under)", text):
        return cell.holding(found[1] or found[2])
    # No roll is as low as 0.
    return cell.holding("-") if text == "0" else cell


def usual_damage(cells: list[Node]) -> tuple[list[Node], str]:
    """The cells, and what they count if it is not damage: `1 warp` and `2 warp` count warp."""
    cells = [cell.holding(_usual(cell.text)) for cell in cells]
    worded = {cell: _WITH_UNIT.fullmatch(cell.text) for cell in cells if not _is_damage(cell.text)}
    units = {found[2] if found else "" for found in worded.values()}
    unit = next(iter(units)) if len({each.lower().removesuffix("s") for each in units}) == 1 else ""
    is_damage = bool(re.fullmatch(_DAMAGE, unit.lower()))
    others = [cell.text for cell in cells if cell not in worded and not is_blank(cell.text)]
    if (
        not unit
        or re.match(r"(die|dice|per|times)\b", unit.lower())
        or (set(others) - {"0"} and not is_damage)
    ):
        return cells, ""
    counted = [cell.holding(found[1]) if (found := worded.get(cell)) else cell for cell in cells]
    return counted, "" if is_damage else max(units, key=lambda each: (len(each), each))


def _is_damage(text: str) -> bool:
    try:
        parse_damage(text)
    except Invalid:
        return False
    return True


def _usual(text: str) -> str:
    if found := SPLASH.fullmatch(text):
        return "+".join(found.groups())
    if found := _SHARE.fullmatch(" ".join(word for word in words_of(text) if word not in FILLER)):
        return f"{VOCABULARY['shares'][found[1]]} x energy"
    if found := _RATE.fullmatch(text.lower()):
        with suppress(Invalid, ZeroDivisionError):
            return f"{typed_amount(parse_amount(found[1]) / parse_amount(found[2] or 1))} x energy"
    return text
