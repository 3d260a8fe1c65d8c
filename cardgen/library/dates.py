"""Dates as people type them, in any locale."""

import re
from contextlib import suppress
from datetime import date

from cardgen.library.problems import Invalid

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)


def parse_date(text: object) -> date:
    """Reads 2027-03-01, 1 March 2027, Mar 1, 2027 and 25/03/2027. Refuses 01/03/2027."""
    spelled = re.sub(r"[t ]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th)\b", "", str(text).strip().lower()[:60])
    spelled = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", spelled)
    readings = set()
    for year, month, day in _orders(re.findall(r"\d+|[^\W\d]+", spelled)):
        with suppress(ValueError, OverflowError):
            if len(year) == 4:
                readings.add(date(int(year), int(month), int(day)))
    if len(readings) > 1:
        first, second = sorted(readings)
        raise Invalid("ambiguous-date", f"the date {text} is ambiguous", f"write {first} or {second}")
    if not readings:
        raise Invalid("bad-date", f"{text} is not a full date", "write year-month-day, like 2027-03-01")
    return readings.pop()


def _month_number(word: str) -> int | None:
    return next((n for n, name in enumerate(MONTHS, 1) if len(word) > 2 and name.startswith(word)), None)


def _orders(parts: list[str]) -> list[tuple[str, str, str]]:
    if len(parts) != 3:
        return []
    first, second, third = (str(_month_number(part) or part) for part in parts)
    if len(first) == 4:
        return [(first, second, third)]
    month_first = [] if _month_number(parts[1]) else [(third, first, second)]
    day_first = [] if _month_number(parts[0]) else [(third, second, first)]
    return month_first + day_first
