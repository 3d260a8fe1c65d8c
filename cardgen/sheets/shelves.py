"""Gives panels the spans that they will be printed at, so that each is rendered only once."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.sheets.measures import runs
from cardgen.sheets.model import Face, Panel

Shelf = Sequence[Panel]
"""Panels that stand side by side, or on further rows if they cannot."""

LARGE_PRINT_COLUMNS = 6


def rows_of(shelves: Iterable[Shelf], columns: int) -> list[Shelf]:
    return [row for shelf in shelves for row in runs(shelf, lambda panel: panel.span, columns)]


def shelved_faces(header: Panel, shelves: Sequence[Shelf], grids: tuple[int, ...]) -> tuple[Face, Face]:
    """An upright face for the first of these grids, and the same for large print."""
    usual, large = (
        Face("portrait", header, tuple(_spread(shelves, columns[0])), columns, ordered=True)
        for columns in (grids, (LARGE_PRINT_COLUMNS,))
    )
    return usual, large


def _spread(shelves: Iterable[Shelf], columns: int) -> Iterator[Panel]:
    for row in rows_of(shelves, columns):
        spans = [panel.span for panel in row]
        for _ in range(columns - sum(spans)):
            spans[spans.index(min(spans))] += 1
        yield from (panel._replace(span=span) for panel, span in zip(row, spans, strict=True))
