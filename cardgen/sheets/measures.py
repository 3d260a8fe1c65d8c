"""How much room things take before they are rendered, and how to cut them to fit."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
from math import ceil
from typing import TypeVar

from cardgen.diagram.lettering import TYPE_SIZE, text_width
from cardgen.sheets.numbers import DASH

T = TypeVar("T")

# The grid on which compose/grid.py packs panels.
COLUMN, GUTTER = 56.0, 10.0
REGULAR_SHARE_OF_BOLD = 0.9


def span_width(span: int) -> float:
    return span * (COLUMN + GUTTER) - GUTTER


def span_for(width: float) -> int:
    return ceil((width + GUTTER) / (COLUMN + GUTTER))


def width_of(text: str, size: float, bold: bool = True) -> float:
    """An estimate that errs on the wide side."""
    alike = text.replace(DASH, "0").replace("½", "M").replace("%", "H").replace("\N{NO-BREAK SPACE}", " ")
    return text_width(alike) / TYPE_SIZE * size * (1 if bold else REGULAR_SHARE_OF_BOLD)


def runs(items: Iterable[T], size: Callable[[T], float], most: float) -> Iterator[tuple[T, ...]]:
    """Each run is as long as it can be without its sizes adding up to more than `most`."""
    run: list[T] = []
    total = 0.0
    for item in items:
        if run and total + size(item) > most:
            yield tuple(run)
            run, total = [], 0.0
        run.append(item)
        total += size(item)
    if run:
        yield tuple(run)


def grouped_runs(
    groups: Iterable[Iterable[T]], size: Callable[[T], float], most: float
) -> Iterator[tuple[T, ...]]:
    """As `runs`, but a group is split only if it is too large by itself."""
    blocks = (block for group in groups for block in runs(group, size, most))
    return (tuple(chain(*run)) for run in runs(blocks, lambda block: sum(map(size, block)), most))


@lru_cache(maxsize=8192)
def wrapped(text: str, room: float, size: float, bold: bool = True) -> tuple[str, ...]:
    """Lines for text that is set at known places. They break between words, unless one is too long."""
    width = partial(width_of, size=size, bold=bold)
    words = ("".join(part) for word in text.split(" ") for part in runs(word, width, room))
    return tuple(" ".join(line) for line in runs(words, lambda word: width(f"{word} "), room + width(" ")))


def even_slices(count: int, most: int) -> Iterator[slice]:
    """As few as have no more than `most` items each."""
    size = ceil(count / ceil(count / max(most, 1))) if count else 1
    return (slice(start, start + size) for start in range(0, count, size))
