"""Fills the room between a page's header and its footer with panels."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.documents.model import COLUMN, GUTTER, Face, Panel, span_width
from cardgen.layout.grid import GAP, Arrangement, Grid
from cardgen.layout.page import PlacedPanel

# Tables are set in 6.5 pt at the least, which the smallest zoom takes to just over 5.5 pt.
SMALLEST_ZOOM = 0.85
# Boxes are then 16 pt wide.
LARGEST_ZOOM = 1.46
# Grids come in whole columns. One that is this near to the theme's size may save a page.
ZOOM_LEEWAY = 0.95
# For the later pages of a card.
OVERLEAF_ZOOMS = (1.4, 1.1)


class PageBody(NamedTuple):
    panels: list[PlacedPanel]
    left_over: list[Panel]


class Region(NamedTuple):
    columns: float
    height: float
    zoom: float


def columns_in(width: float, zoom: float) -> int:
    return int((width / zoom + GUTTER) / (COLUMN + GUTTER))


def _pack(grid: Grid, panels: Sequence[Panel], region: Region) -> Arrangement:
    return grid.arrange(panels, region.columns, region.height / region.zoom)


def fill(grid: Grid, panels: Sequence[Panel], region: Region, grows: bool = False) -> PageBody:
    """Places what fits of the required panels, with each optional one that pushes none of them out."""
    chosen, height = [panel for panel in panels if not panel.optional], region.height / region.zoom
    packing = _pack(grid, chosen, region)
    for extra in (panel for panel in panels if panel.optional and not packing.left_over):
        trial = [panel for panel in panels if panel is extra or any(panel is other for other in chosen)]
        if (
            height - packing.height >= extra.needs_spare
            and not (with_extra := _pack(grid, trial, region)).left_over
        ):
            chosen, packing = trial, with_extra
    if packing.left_over:
        packing = grid.with_page_break(packing, height)
    placed = [panel.moved(0, 0, region.zoom) for panel in grid.place(packing, height, region.zoom * grows)]
    # If there will be another page, the optional panels get their chance there.
    return PageBody(
        placed, packing.left_over and packing.left_over + [panel for panel in panels if panel.optional]
    )


def holds_all(grid: Grid, panels: Sequence[Panel], region: Region) -> bool:
    required = [panel for panel in panels if not panel.optional]
    room = region.columns * (region.height / region.zoom + GAP)
    return sum(map(grid.least_room, required)) <= room and not _pack(grid, required, region).left_over


def plain_body(
    grid: Grid, face: Face, panels: Sequence[Panel], width: float, height: float, zoom: float
) -> PageBody:
    """Panels alone. `zoom` is the least that the theme wants."""
    if face.actual_size:
        body = fill(grid, panels, Region(columns := columns_in(width, 1), height, 1))
        return body._replace(panels=[p.moved((width - span_width(columns)) / 2, 0) for p in body.panels])
    most = columns_in(width, SMALLEST_ZOOM)
    choices = (
        face.columns if not face.figure else (*(columns_in(width, each) for each in OVERLEAF_ZOOMS), most)
    )
    needed = max((grid.least_span(panel) for panel in panels if not panel.optional), default=1)
    fitting = [
        min(most, max(needed, min(columns, columns_in(width, zoom * ZOOM_LEEWAY)))) for columns in choices
    ]
    regions = [Region(columns, height, width / span_width(columns)) for columns in fitting]
    region = next((region for region in regions if holds_all(grid, panels, region)), regions[-1])
    body = fill(grid, panels, region)
    if not body.panels and body.left_over:
        # The next panel is taller than the page at this size: smaller type is better than none.
        return fill(grid, panels, Region(most, height, width / span_width(most)))
    return body
