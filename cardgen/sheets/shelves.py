"""Gives panels the spans that they will be printed at, so that each is rendered only once."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.sheets.measures import runs
from cardgen.sheets.model import Face, Panel

Shelf = Sequence[Panel]
"""Panels that stand side by side, or on further rows if they cannot."""

LARGE_PRINT = (6,)


def rows_of(shelves: Iterable[Shelf], columns: int) -> list[Shelf]:
    return [row for shelf in shelves for row in runs(shelf, lambda panel: panel.span, columns)]


def shelved_face(header: Panel, shelves: Sequence[Shelf], grids: tuple[int, ...] = LARGE_PRINT) -> Face:
    """An upright face, spread over the first of these grids."""
    return Face("portrait", header, tuple(_spread(shelves, grids[0])), grids, ordered=True)


def shelved_faces(header: Panel, shelves: Sequence[Shelf], grids: tuple[int, ...]) -> tuple[Face, Face]:
    """As usual, and in large print."""
    return shelved_face(header, shelves, grids), shelved_face(header, shelves)


def _spread(shelves: Iterable[Shelf], columns: int) -> Iterator[Panel]:
    for row in rows_of(shelves, columns):
        spans = [panel.span for panel in row]
        for _ in range(columns - sum(spans)):
            spans[spans.index(min(spans))] += 1
        yield from (panel._replace(span=span) for panel, span in zip(row, spans, strict=True))
