"""Fills the room between a page's header and its footer with panels."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.compose.grid import GAP, Grid, Packing
from cardgen.compose.page import PlacedPanel
from cardgen.sheets.measures import COLUMN, GUTTER, span_width
from cardgen.sheets.model import Face, Panel

# Tables are set in 6.5 pt at the least, which the smallest zoom takes to just over 5.5 pt.
SMALLEST_ZOOM, LARGEST_ZOOM = 0.85, 1.3


class Body(NamedTuple):
    panels: list[PlacedPanel]
    left_over: list[Panel]


class Region(NamedTuple):
    x: float
    y: float
    columns: int
    height: float
    zoom: float


def columns_in(width: float, zoom: float) -> int:
    return int((width / zoom + GUTTER) / (COLUMN + GUTTER))


def _pack(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> list[Packing]:
    packings = []
    for region in regions:
        packings.append(grid.pack(panels, region.columns, region.height / region.zoom))
        panels = packings[-1].left_over
    return packings


def fill(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> Body:
    """Places what fits of the required panels, with each optional one that pushes none of them out."""
    chosen = [panel for panel in panels if not panel.optional]
    packings = _pack(grid, chosen, regions)
    for extra in (panel for panel in panels if panel.optional and not packings[-1].left_over):
        trial = [panel for panel in panels if panel is extra or any(panel is other for other in chosen)]
        if not (with_extra := _pack(grid, trial, regions))[-1].left_over:
            chosen, packings = trial, with_extra
    placed = [
        panel.moved(region.x, region.y, region.zoom)
        for region, packing in zip(regions, packings, strict=True)
        for panel in grid.place(packing, region.height / region.zoom)
    ]
    left_over = packings[-1].left_over
    if left_over:
        # There will be another page, where the optional panels get their chance.
        left_over = left_over + [panel for panel in panels if panel.optional]
    return Body(placed, left_over)


def holds_all(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> bool:
    required = [panel for panel in panels if not panel.optional]
    room = sum(region.columns * (region.height / region.zoom + GAP) for region in regions)
    return sum(map(grid.least_room, required)) <= room and not _pack(grid, required, regions)[-1].left_over


def plain_body(
    grid: Grid, face: Face, panels: Sequence[Panel], width: float, height: float, zoom: float
) -> Body:
    """Panels alone. `zoom` is the least that the theme wants."""
    most = columns_in(width, SMALLEST_ZOOM)
    choices = face.columns if not face.figure else range(columns_in(width, LARGEST_ZOOM), most + 1)
    needed = max((grid.least_span(panel) for panel in panels if not panel.optional), default=1)
    fitting = [min(most, max(needed, min(columns, columns_in(width, zoom)))) for columns in choices]
    regions = [Region(0, 0, columns, height, width / span_width(columns)) for columns in fitting]
    region = next((region for region in regions if holds_all(grid, panels, [region])), regions[-1])
    body = fill(grid, panels, [region])
    if not body.panels and body.left_over:
        # The next panel is taller than the page at this size: smaller type is better than none.
        return fill(grid, panels, [Region(0, 0, most, height, width / span_width(most))])
    return body
