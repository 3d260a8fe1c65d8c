"""Cuts long lists into panels that each fit on a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from cardgen.sheets.common import table
from cardgen.sheets.model import Panel

T = TypeVar("T")

MOST_TABLE_ROWS = 20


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


def continued(title: str, number: int) -> str:
    return f"{title}, part {number + 1}" if number else title


def table_panels(
    title: str,
    head: Sequence[str],
    rows: Iterable[Sequence[str]],
    span: int,
    remark: str = "",
    note: str = "",
    text_columns: Sequence[int] = (),
) -> Iterator[Panel]:
    """None if there are no rows."""
    for number, run in enumerate(runs(rows, lambda _: 1, MOST_TABLE_ROWS)):
        content = table(continued(title, number), head, run, remark, note, text_columns)
        yield Panel(continued(f"{title.lower()} table", number), content, span)
