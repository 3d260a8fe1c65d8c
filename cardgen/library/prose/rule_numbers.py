"""Rule numbers, such as E01TH.45 and 4ΩM1a: how they are written, ordered and nested."""

import re

from cardgen.library.numbers import counting_order

_CAPITAL = "[A-ZΑ-Ω]"
_HEAD = "[0-9A-ZΑ-Ω]"
_TAIL = r"(?:\.[0-9A-Za-z]{1,8}){1,4}"
_DOTTED = rf"(?=[\w.]{{0,12}}[0-9]){_HEAD}{{0,3}}{_CAPITAL}{_HEAD}{{0,9}}{_TAIL}"
_LETTERED = rf"[0-9]{{1,2}}{_CAPITAL}{{1,4}}[0-9]{{1,3}}(?:[a-z][0-9]{{0,2}})?"
_YEAR = r"Y[0-9]{2,4}\b"
_SECTION = rf"(?!{_YEAR}){_CAPITAL}{{1,4}}[0-9]{_HEAD}{{0,8}}|[0-9]{{1,2}}{_CAPITAL}{{1,4}}"
_DIGITS = r"[0-9]{1,3}(?:\.[0-9]{1,6}[a-z]?){1,4}"

RULE_NUMBER = re.compile(f"{_DOTTED}|{_LETTERED}|{_SECTION}|{_DIGITS}")
# E02TH and 1.5 could be many things, so they count only when they fill their brackets.
REFERENCE = re.compile(
    rf"((?<=\()(?:{RULE_NUMBER.pattern})(?=\))|(?<![\w./-])(?:{_DOTTED}|{_LETTERED})(?!\.?\w))"
)


def rule_order(number: str) -> tuple[str, ...]:
    """A sort key: E1.0, E1.11, E1.2, E2.0, E10.0. Numbers without a dot count up: 4M2a, 4M10."""
    head, *tail = usual_number(number).split(".")
    # Only a number with a single dot is a decimal: 1.2.9 comes before 1.2.10.
    return (counting_order(head), *(tail[:1]), *map(counting_order, tail[1:]))


def usual_number(number: str) -> str:
    """E1.0 and E1 are one rule."""
    return number.removesuffix(".0")


def section_of(number: str) -> str:
    """E01TH for E01TH.45, and 4ΩM for 4ΩM1a."""
    if "." in number:
        return number.partition(".")[0]
    return found[0] if (found := re.match(f"[0-9]+{_CAPITAL}+", number)) else number


def is_within(number: str, outer: str) -> bool:
    """E1.21 is within E1.2 and E1.0, and within itself."""
    number, outer = usual_number(number), usual_number(outer)
    if section_of(number) != section_of(outer) or not number.startswith(outer):
        return False
    is_longer_count = outer[-1].isdigit() and number[len(outer) :][:1].isdigit()
    return outer.count(".") == 1 or not is_longer_count
