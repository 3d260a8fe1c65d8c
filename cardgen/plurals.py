"""A number with its noun, and a list in words."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
