"""Divides the room between a page's header and its footer among the figure and the panels."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from cardgen.compose.grid import COLUMN, GAP, GUTTER, Grid, Packing, span_width
from cardgen.compose.page import PlacedPanel
from cardgen.sheets.model import BOX_PITCH, Face, Panel

SMALLEST_PITCH = 8.5
LARGEST_PITCH = 16.0
# Tables are set in 6.5 pt at the least, which the smallest zoom takes to just over 5.5 pt.
ZOOMS = (1.45, 1.3, 1.21, 1.13, 1.06, 1.0, 0.95, 0.9, 0.85)
USUAL_ZOOM = 1.3
NARROWEST_COLUMNS = 2
WIDEST_BESIDE_FIGURE = 7


class Body(NamedTuple):
    panels: list[PlacedPanel]
    left_over: list[Panel]


class Region(NamedTuple):
    x: float
    y: float
    columns: int
    height: float
    zoom: float


class Split(NamedTuple):
    """One way to share a page: the figure's scale, and the grid to its left."""

    scale: float
    columns: int
    zoom: float

    @property
    def merit(self) -> float:
        """Boxes and tables grow together, but boxes at their full pitch come first."""
        return log(self.scale) + log(self.zoom) + min(self.scale, 1)


def _columns_in(width: float, zoom: float) -> int:
    return int((width / zoom + GUTTER) / (COLUMN + GUTTER))


def _pack(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> list[Packing]:
    packings = []
    for region in regions:
        packings.append(grid.pack(panels, region.columns, region.height / region.zoom))
        panels = packings[-1].left_over
    return packings


def _fill(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> Body:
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
    return Body(placed, left_over and left_over + [panel for panel in panels if panel.optional])


def _holds_all(grid: Grid, panels: Sequence[Panel], regions: Sequence[Region]) -> bool:
    return not _pack(grid, [panel for panel in panels if not panel.optional], regions)[-1].left_over


def plain_body(
    grid: Grid, face: Face, panels: Sequence[Panel], width: float, height: float, zoom: float
) -> Body:
    """Panels alone. `zoom` is the least that the theme wants."""
    most = _columns_in(width, ZOOMS[-1])
    choices = face.columns if not face.figure else range(_columns_in(width, USUAL_ZOOM), most + 1)
    needed = max((grid.least_span(panel) for panel in panels if not panel.optional), default=1)
    fitting = [min(most, max(needed, min(columns, _columns_in(width, zoom)))) for columns in choices]
    regions = [Region(0, 0, columns, height, width / span_width(columns)) for columns in fitting]
    region = next((region for region in regions if _holds_all(grid, panels, [region])), regions[-1])
    body = _fill(grid, panels, [region])
    if not body.panels and body.left_over:
        # The next panel is taller than the page at this size: smaller type is better than none.
        return _fill(grid, panels, [Region(0, 0, most, height, width / span_width(most))])
    return body


def figure_body(grid: Grid, face: Face, figure: Panel, width: float, height: float, zoom: float) -> Body:
    """The figure at the right, with panels to its left and, if it is short, below it."""
    block = grid.block(figure, figure.span)

    def scale_in(room: float) -> float:
        return min(LARGEST_PITCH / BOX_PITCH * max(zoom, 1), room / block.width, height / block.height)

    def splits() -> Iterator[Split]:
        for panel_zoom in (z for z in ZOOMS if zoom <= z <= max(USUAL_ZOOM, zoom + 0.2)):
            for columns in range(WIDEST_BESIDE_FIGURE, NARROWEST_COLUMNS - 1, -1):
                scale = scale_in(width - (span_width(columns) + GUTTER) * panel_zoom)
                if scale >= max(SMALLEST_PITCH / BOX_PITCH, min(zoom, scale_in(width)) if zoom > 1 else 0):
                    yield Split(scale, columns, panel_zoom)

    def regions(split: Split) -> list[Region]:
        left = (span_width(split.columns) + GUTTER) * split.zoom
        top = block.height * split.scale + 2 * GAP
        columns = _columns_in(width - left, split.zoom)
        below = Region(width - span_width(columns) * split.zoom, top, columns, height - top, split.zoom)
        beside = Region(0, 0, split.columns, height, split.zoom)
        return [beside, below] if columns >= NARROWEST_COLUMNS and below.height > 3 * BOX_PITCH else [beside]

    best_first = sorted(splits(), key=lambda split: -split.merit)
    if not best_first:
        scale = scale_in(width)
        x, y = (width - block.width * scale) / 2, (height - block.height * scale) / 2
        return Body([PlacedPanel(figure.name, block, x, y, scale)], list(face.panels))
    # Narrow grids seldom hold everything, and trying them costs time.
    needed = max((grid.least_span(panel) for panel in face.panels if not panel.optional), default=1)
    whole = (s for s in best_first if s.columns >= needed and _holds_all(grid, face.panels, regions(s)))
    split = next(whole, None) or max(best_first, key=lambda split: split.merit + 0.1 * split.columns)
    body = _fill(grid, face.panels, regions(split))

    left = (span_width(split.columns) + GUTTER) * split.zoom
    is_above_panels = any(panel.x >= left - 1 for panel in body.panels)
    x = (left + width - block.width * split.scale) / 2
    y = 0 if is_above_panels else (height - block.height * split.scale) / 2
    return Body([*body.panels, PlacedPanel(figure.name, block, x, y, split.scale)], body.left_over)
