"""Shares out what a card's first page cannot hold, so that each later page is full and its type is large."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from math import inf, log
from typing import NamedTuple

from cardgen.documents.model import GUTTER, Panel, span_width
from cardgen.documents.weapons.card_table import opened
from cardgen.layout.grid import MOST_STRETCH, Arrangement, Grid
from cardgen.layout.packing import shelf_height
from cardgen.layout.page import PlacedPanel
from cardgen.layout.page_body import LARGEST_ZOOM, SMALLEST_ZOOM, ZOOM_LEEWAY, PageBody, columns_in

# Tables would be stretched across a wider grid, so that is divided into a left half and a right.
WIDEST_GRID, HALF_GRIDS = 9, (5, 6, 7)
# The gaps between its rows can take up the rest of a page that is this full.
FULL = 0.88
# A page looks unfinished below this share, so each further step counts for this much more.
SPARSE, SPARSE_WEIGHT = 0.76, 2
# In merit, where type that is a tenth larger is worth about 0.1.
WORTH_A_FULL_PAGE, WORTH_THE_EXTRAS, WORTH_EXTRAS_IN_LARGE_PRINT = 3.0, 0.6, 0.3
WORTH_A_WHOLE_ZONE, WORTH_A_WHOLE_BAND = 0.7, 1.0
NOT_WORTH_A_TRIAL = 0.15
# Of a change in the size of type from one page to the next.
COST_OF_A_CHANGE = 1.2
# For each point of its height.
COST_OF_A_STRETCH = 0.0012
# The ways to divide a card multiply with its pages. A longer one just runs on.
MOST_PAGES = 4


class LaterPage(NamedTuple):
    parts: list[Arrangement]
    zoom: float
    merit: float


def merit_of_filling(share: float) -> float:
    """Blank paper counts against it."""
    return -WORTH_A_FULL_PAGE * (max(FULL - share, 0) + max(SPARSE - share, 0) * SPARSE_WEIGHT)


def merit_of_bands(arranged: Arrangement, grid: Grid) -> float:
    """Records under their table count against it, and so does a panel with too much room."""
    cost = 0.0
    for first in (shelf[0][0] for shelf in arranged.shelves):
        panel = arranged.panels[first.order]
        stretch = first.span / max(panel.span, grid.least_span(panel))
        if panel.joins_previous and not panel.whole_row:
            cost += WORTH_A_WHOLE_BAND
        elif stretch > MOST_STRETCH and not panel.whole_row:
            cost += COST_OF_A_STRETCH * first.height
    return -cost


class Overleaf:
    def __init__(self, grid: Grid, width: float, height: float, least_zoom: float) -> None:
        self._grid, self._width, self._height = grid, width, height
        finest = columns_in(width, max(SMALLEST_ZOOM, least_zoom * ZOOM_LEEWAY))
        coarsest = columns_in(width, LARGEST_ZOOM * max(least_zoom, 1)) + 1
        self._pages: dict[tuple[int, ...], tuple[Sequence[Panel], LaterPage | None]] = {}
        # An upright page has so few columns that each is a large step.
        halves = range(2 * min(coarsest, finest), 2 * finest + 1, 1 if width < height else 2)
        self._grids = [half / 2 for half in halves]
        self._extras = WORTH_EXTRAS_IN_LARGE_PRINT if least_zoom > 1 else WORTH_THE_EXTRAS
        self.most_merit = log(width / span_width(self._grids[0])) + self._extras - NOT_WORTH_A_TRIAL

    def page(self, panels: Sequence[Panel]) -> LaterPage | None:
        """The best grid that holds them on one page, if any does."""
        # The panels are kept, so that their ids are not used again.
        if (key := tuple(map(id, panels))) not in self._pages:
            self._pages[key] = panels, self._best_page(panels)
        return self._pages[key][1]

    def _best_page(self, panels: Sequence[Panel]) -> LaterPage | None:
        required = [panel for panel in panels if not panel.optional]
        best: LaterPage | None = None
        worth = self._extras * (len(required) < len(panels))
        for columns in self._grids if required else ():
            if best and best.merit >= log(self._width / span_width(columns)) + worth - NOT_WORTH_A_TRIAL:
                break
            bare = list(self._on_grid(required, columns))
            whole = self._on_grid(panels, columns) if bare and worth else ()
            found = [*bare, *(page._replace(merit=page.merit + worth) for page in whole)]
            best = max(filter(None, (best, *found)), key=lambda page: page.merit, default=None)
        return best

    def _on_grid(self, panels: Sequence[Panel], columns: float) -> Iterator[LaterPage]:
        """Each way that they fit."""
        zoom, is_halved = (
            self._width / span_width(columns),
            self._width > self._height and columns > WIDEST_GRID,
        )
        for way in self._halvings(panels, columns) if is_halved else [[(panels, columns)]]:
            if any(self._grid.least_span(panel) > span for part, span in way for panel in part):
                continue
            parts = [self._grid.arrange(part, span, inf) for part, span in way]
            shares = [part.height * zoom / self._height for part in parts]
            if max(shares) <= 1 and not any(part.left_over for part in parts):
                merit = sum(map(merit_of_filling, shares)) / len(parts)
                yield LaterPage(
                    parts, zoom, log(zoom) + merit + sum(merit_of_bands(p, self._grid) for p in parts)
                )

    def _halvings(
        self, panels: Sequence[Panel], columns: float
    ) -> Iterator[list[tuple[Sequence[Panel], float]]]:
        """For each pair of grids, the division between rows that is nearest to the middle."""
        for left in (left for left in HALF_GRIDS if columns - left in HALF_GRIDS):
            whole = self._grid.arrange(panels, left, inf)
            tops = zip(accumulate(map(shelf_height, whole.shelves)), whole.shelves[1:], strict=False)
            breaks = sorted((abs(top - whole.height / 2), shelf[0][0].order) for top, shelf in tops)
            for n in [n for _, n in breaks if panels[n].optional or not panels[n].joins_previous][:1]:
                yield [(panels[:n], left), (panels[n:], columns - left)]

    def bodies(self, panels: Sequence[Panel], count: int) -> list[PageBody]:
        """On this many pages, divided between zones if that will do. Empty if there is no way."""
        breaks = [n for n, panel in enumerate(panels) if n and not panel.joins_previous]
        best, most = list[LaterPage](), -inf
        for chosen in combinations(breaks, count - 1) if count <= MOST_PAGES else ():
            parts = pairwise((0, *chosen, len(panels)))
            pages = [page for start, end in parts if (page := self.page(panels[start:end]))]
            merit = sum(page.merit for page in pages)
            merit += WORTH_A_WHOLE_ZONE * sum(panels[n].starts_row for n in chosen)
            merit -= COST_OF_A_CHANGE * sum(abs(log(a.zoom / b.zoom)) for a, b in pairwise(pages))
            if len(pages) == count and merit > most:
                best, most = pages, merit
        return [self._body(page) for page in best]

    def _body(self, page: LaterPage) -> PageBody:
        placed, left = list[PlacedPanel](), 0.0
        height = self._height / page.zoom
        for part in page.parts:
            if part.height < FULL * height:
                looser = self._grid.arrange(list(map(opened, part.panels)), part.columns, inf)
                part = looser if looser.height <= height and not looser.left_over else part
            panels = self._grid.place(part, height, page.zoom)
            placed += (panel.moved(left, 0, page.zoom) for panel in panels)
            left += (span_width(part.columns) + GUTTER) * page.zoom
        return PageBody(placed, [])
