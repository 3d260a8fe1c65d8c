"""A number with its noun, and a list in words."""

from collections.abc import Iterable
from itertools import groupby


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def number_runs(numbers: Iterable[int]) -> list[str]:
    """Such as 2, 7–9 and 12."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
