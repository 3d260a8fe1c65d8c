"""Shares out what a card's first page cannot hold, so that each later page is full and its type is large."""

from collections.abc import Sequence
from itertools import accumulate, combinations, groupby, pairwise
from math import inf, log
from typing import NamedTuple

from cardgen.documents.model import Panel, span_width
from cardgen.documents.rows import runs
from cardgen.documents.weapons.table import Chart
from cardgen.layout.grid import GAP, Arrangement, Grid
from cardgen.layout.packing import Item, stack_span
from cardgen.layout.page_body import SMALLEST_ZOOM, ZOOM_LEEWAY, PageBody, columns_in

# Boxes are then 16 pt wide.
LARGEST_ZOOM = 1.47
# The gaps between its rows can take up the rest of a page that is this full.
FULL = 0.88
# A page looks unfinished below this share, so each further step counts for this much more.
SPARSE, SPARSE_WEIGHT = 0.65, 2
# In merit, where type that is a tenth larger is worth about 0.1.
WORTH_A_FULL_PAGE, WORTH_THE_EXTRAS = 2.0, 0.35
WORTH_A_WHOLE_ZONE, WORTH_A_WHOLE_BAND = 0.7, 0.15
# The ways to divide a card multiply with its pages. A longer one just runs on.
MOST_PAGES = 4


class LaterPage(NamedTuple):
    arranged: Arrangement
    zoom: float
    merit: float


def merit_of_filling(arranged: Arrangement, share: float) -> float:
    """Blank paper counts against it, and so do records that stand under their table and not beside it."""
    firsts = (arranged.panels[shelf[0][0].order] for shelf in arranged.shelves)
    under = sum(panel.joins_previous and not (panel.whole_row or panel.optional) for panel in firsts)
    blank = max(FULL - share, 0) + max(SPARSE - share, 0) * SPARSE_WEIGHT
    return -WORTH_A_FULL_PAGE * blank - WORTH_A_WHOLE_BAND * under


class Overleaf:
    def __init__(self, grid: Grid, width: float, height: float, least_zoom: float) -> None:
        self._grid, self._width, self._height = grid, width, height
        finest = columns_in(width, max(SMALLEST_ZOOM, least_zoom * ZOOM_LEEWAY))
        self._pages: dict[tuple[int, ...], tuple[Sequence[Panel], LaterPage | None]] = {}
        self._grids = range(min(columns_in(width, LARGEST_ZOOM) + 1, finest), finest + 1)

    def page(self, panels: Sequence[Panel]) -> LaterPage | None:
        """The best grid that holds them on one page, if any does."""
        # The panels are kept, so that their ids are not used again.
        if (key := tuple(map(id, panels))) not in self._pages:
            self._pages[key] = panels, self._best_page(panels)
        return self._pages[key][1]

    def _best_page(self, panels: Sequence[Panel]) -> LaterPage | None:
        required = [panel for panel in panels if not panel.optional]
        has_extras, found = len(required) < len(panels), []
        for columns in self._grids if required else ():
            if bare := self._on_grid(required, columns):
                found.append(bare)
                if not has_extras:
                    break
                if whole := self._on_grid(panels, columns):
                    found.append(whole._replace(merit=whole.merit + WORTH_THE_EXTRAS))
                    break
        return max(found, key=lambda page: page.merit, default=None)

    def _on_grid(self, panels: Sequence[Panel], columns: int) -> LaterPage | None:
        if max(map(self._grid.least_span, panels)) > columns:
            return None
        arranged = self._stacked(self._grid.arrange(self._evened(panels, columns), columns, inf))
        zoom = self._width / span_width(columns)
        share = arranged.height * zoom / self._height
        if arranged.left_over or share > 1:
            return None
        return LaterPage(arranged, zoom, log(zoom) + merit_of_filling(arranged, share))

    def _evened(self, panels: Sequence[Panel], columns: int) -> list[Panel]:
        """A table that would be stretched across a row of its own takes a neighbour with it."""
        evened: list[Panel] = []
        numbers = accumulate(panel.starts_row for panel in panels)
        for _, group in groupby(zip(numbers, panels, strict=True), lambda each: each[0]):
            row = [panel for _, panel in group]
            if all(isinstance(panel.content, Chart) for panel in row):
                *above, last = runs(row, self._grid.least_span, columns)
                if len(last) == 1 and above and len(above[-1]) > 2:
                    row[-2] = row[-2]._replace(starts_row=True)
            evened += row
        return evened

    def _stacked(self, arranged: Arrangement) -> Arrangement:
        """A panel that is alone in its row stands over the next, beside an optional one that is taller."""
        shelves = arranged.shelves[:1]
        for shelf in arranged.shelves[1:]:
            (lone, *others), *beside = shelves[-1]
            panel, span = arranged.panels[lone.order], stack_span(shelf[0])
            is_lone = panel.starts_row and not (others or beside or panel.whole_row)
            extra = arranged.panels[shelf[-1][0].order]
            if is_lone and shelf[1:] and extra.optional and self._grid.least_span(panel) <= span:
                item = Item(lone.order, span, self._grid.block(panel, span).height + GAP)
                if item.height <= lone.height:
                    shelves[-1] = [[item, *shelf[0]], *shelf[1:]]
                    continue
            shelves.append(shelf)
        return arranged._replace(shelves=shelves)

    def bodies(self, panels: Sequence[Panel], count: int) -> list[PageBody]:
        """On this many pages, divided between zones if that will do. Empty if there is no way."""
        breaks = [n for n, panel in enumerate(panels) if n and not panel.joins_previous]
        best, most = list[LaterPage](), -inf
        for chosen in combinations(breaks, count - 1) if count <= MOST_PAGES else ():
            parts = pairwise((0, *chosen, len(panels)))
            pages = [page for start, end in parts if (page := self.page(panels[start:end]))]
            merit = sum(page.merit for page in pages)
            merit += WORTH_A_WHOLE_ZONE * sum(panels[n].starts_row for n in chosen)
            if len(pages) == count and merit > most:
                best, most = pages, merit
        return [self._body(page) for page in best]

    def _body(self, page: LaterPage) -> PageBody:
        placed = self._grid.place(page.arranged, self._height / page.zoom)
        return PageBody([panel.moved(0, 0, page.zoom) for panel in placed], [])
