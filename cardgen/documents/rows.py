"""The packer of rows: words into lines, lines into columns, and blocks onto pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import TypeVar

Item = TypeVar("Item")


def runs(
    items: Iterable[Item],
    size: Callable[[Item], float],
    most: float,
    stays_with_next: Callable[[Item], bool] = lambda item: False,
) -> Iterator[list[Item]]:
    """Each run is as long as it can be without its sizes adding up to more than `most`, and has an item."""
    run: list[Item] = []
    total = 0.0
    for item in items:
        while run and total + size(item) > most:
            end = next((n for n in range(len(run), 0, -1) if not stays_with_next(run[n - 1])), len(run))
            yield run[:end]
            run = run[end:]
            total = sum(map(size, run))
        run.append(item)
        total += size(item)
    if run:
        yield run


def in_even_parts(items: Sequence[Item], most: int) -> list[tuple[Item, ...]]:
    """As few parts as have at most that many items each, and one at least."""
    size = ceil(len(items) / ceil(len(items) / max(most, 1))) if items else 1
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def wrapped(text: str, room: float, width: Callable[[str], float], joint: str = " ") -> list[str]:
    """Lines for text that is set at known places. They break at a joint, or within a part too long."""
    if width(text) <= room:
        return [text] if text else []
    if not joint:
        return ["".join(letters) for letters in runs(text, width, room)]
    finer = " " if joint != " " else ""
    parts = (line for part in text.split(joint) for line in wrapped(part, room, width, finer))
    return [joint.join(line) for line in runs(parts, lambda part: width(part + joint), room + width(joint))]
