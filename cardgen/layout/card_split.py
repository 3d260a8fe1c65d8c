"""Divides a card between the ship's diagram and its panels, making both as large as will fit."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from cardgen.documents.model import BOX_PITCH, GUTTER, Face, Panel, span_width
from cardgen.layout.grid import GAP, Grid
from cardgen.layout.page import PlacedPanel
from cardgen.layout.page_body import LARGEST_ZOOM, SMALLEST_ZOOM, Body, Region, columns_in, fill, holds_all

SMALLEST_PITCH, LARGEST_PITCH = 8.5, 16.0
ZOOMS = (LARGEST_ZOOM, 1.21, 1.13, 1.06, 1.0, 0.95, 0.9, SMALLEST_ZOOM)
LARGE_PRINT_STEP = 1.12
COLUMNS_BESIDE = range(7, 1, -1)


class Split(NamedTuple):
    """One way to share a page: the figure's scale, and the grid to its left."""

    scale: float
    columns: int
    zoom: float

    @property
    def figure_left(self) -> float:
        return (span_width(self.columns) + GUTTER) * self.zoom

    @property
    def merit(self) -> float:
        """Boxes and tables grow together, but boxes at their full pitch come first."""
        return log(self.scale) + log(self.zoom) + min(self.scale, 1)


def figure_body(grid: Grid, face: Face, figure: Panel, width: float, height: float, zoom: float) -> Body:
    """The figure at the right, with panels to its left and, if it is short, below it.

    `zoom` is the least that the theme wants. Above 1, it holds for the figure too.
    """
    block = grid.block(figure, figure.span)

    def scale_in(room: float) -> float:
        return min(LARGEST_PITCH / BOX_PITCH * max(zoom, 1), room / block.width, height / block.height)

    def splits() -> Iterator[Split]:
        least_scale = max(SMALLEST_PITCH / BOX_PITCH, min(zoom, scale_in(width)) if zoom > 1 else 0)
        for panel_zoom in (zoom * LARGE_PRINT_STEP, zoom) if zoom > 1 else (z for z in ZOOMS if z >= zoom):
            for columns in COLUMNS_BESIDE:
                scale = scale_in(width - (span_width(columns) + GUTTER) * panel_zoom)
                if scale >= least_scale:
                    yield Split(scale, columns, panel_zoom)

    def regions(split: Split) -> list[Region]:
        top = block.height * split.scale + 2 * GAP
        columns = columns_in(width - split.figure_left, split.zoom)
        below = Region(width - span_width(columns) * split.zoom, top, columns, height - top, split.zoom)
        beside = Region(0, 0, split.columns, height, split.zoom)
        return [beside, below] if columns > 1 and below.height > 3 * BOX_PITCH else [beside]

    best_first = sorted(splits(), key=lambda split: -split.merit)
    if not best_first:
        scale = scale_in(width)
        x, y = (width - block.width * scale) / 2, (height - block.height * scale) / 2
        return Body([PlacedPanel(figure.name, block, x, y, scale)], list(face.panels))
    # Narrow grids seldom hold everything, and trying them costs time.
    needed = max((grid.least_span(panel) for panel in face.panels if not panel.optional), default=1)
    whole = (s for s in best_first if s.columns >= needed and holds_all(grid, face.panels, regions(s)))
    # If some panels must go overleaf, a wider grid keeps more of them with the ship.
    split = next(whole, None) or max(best_first, key=lambda split: split.merit + 0.1 * split.columns)
    body = fill(grid, face.panels, regions(split))

    is_above_panels = any(panel.x >= split.figure_left - 1 for panel in body.panels)
    x = (split.figure_left + width - block.width * split.scale) / 2
    y = 0 if is_above_panels else (height - block.height * split.scale) / 2
    return Body([*body.panels, PlacedPanel(figure.name, block, x, y, split.scale)], body.left_over)
