"""Places the zones of a card. A zone grows or shrinks, and does not move.

The panels are at the left and the ship at the right, over its own tracks. Craft and the foot run across the
page below both. If either side needs the height, they are below the other side only.
"""

from collections.abc import Iterator
from math import inf, log
from typing import NamedTuple

from cardgen.documents.model import BOX_PITCH, GUTTER, Drawing, Face, Foot, Panel, Tiles, span_width
from cardgen.layout.blocks import block_of
from cardgen.layout.grid import GAP, Grid
from cardgen.layout.page import PlacedPanel
from cardgen.layout.page_body import LARGEST_ZOOM, SMALLEST_ZOOM, PageBody, Region, columns_in, fill
from cardgen.layout.renderer import Renderer
from cardgen.layout.track_grid import packed_tiles, row_width

SMALLEST_PITCH, LARGEST_PITCH = 8.5, 16.0
ZOOM_STEP = 0.02
# The gain in merit for which craft go under the ship although they would fit across the page.
WORTH_MOVING, NEARLY_FULL_SIZE = 0.1, 0.92
# Below this width, the figures of a movement strip in one line would touch.
NARROWEST_FOOT = 520
# The room that is kept at its end, so that most ships share one width of strip.
FOOT_END = 66
LARGE_PRINT_STEP = 1.12
# Titles of 7 pt are then still over 5.5 pt.
SMALLEST_TRACK_SCALE = 0.8
# Each grid that is tried has its tables rendered afresh. So one that fills this much of the height is kept,
# and those after a face's first two are only for a ship that fits in neither.
FULL_ENOUGH, USUAL_GRIDS = 0.78, 2


class Zones(NamedTuple):
    """One choice of what runs across the page."""

    left: tuple[Panel, ...]
    across: list[PlacedPanel]
    height: float
    """What remains for the panels and the ship."""
    overleaf: tuple[Panel, ...] = ()
    left_foot: tuple[Panel, ...] = ()
    """At the bottom of the panels, even if some of those go overleaf."""
    right: tuple[Panel, ...] = ()
    """Under the ship's tracks."""

    @property
    def all_panels(self) -> tuple[Panel, ...]:
        """But for those that run across."""
        return *self.left, *self.right, *self.overleaf, *self.left_foot


class Split(NamedTuple):
    """One way to share that room: the grid at the left, and the scales of the ship and its tracks."""

    columns: int
    zoom: float
    scale: float
    track_scale: float

    @property
    def figure_left(self) -> float:
        """With no columns, the ship has the whole width."""
        return (span_width(self.columns) + GUTTER) * self.zoom

    @property
    def merit(self) -> float:
        """Boxes and tables grow together, but each reaches its full size before the other grows past it."""
        return log(self.scale) + log(self.zoom) + min(self.scale, 1) + min(self.zoom, 1)


def strip_across(foot: Foot, width: float, scale: float) -> tuple[Panel, float]:
    """The strip that suits a page of this width, and its own width before it is scaled."""
    end = foot.end and foot.end.content
    room = width / scale - (max(end.width, FOOT_END) + GUTTER if isinstance(end, Drawing) else 0)
    return foot.wide if room >= NARROWEST_FOOT else foot.folded, room


class CardZones:
    def __init__(
        self, grid: Grid, face: Face, figure: Panel, width: float, height: float, renderer: Renderer
    ) -> None:
        self._grid, self._face, self._renderer = grid, face, renderer
        self._name, self._width, self._height = figure.name, width, height
        self._figure = grid.block(figure, figure.span)
        # Above 1, the least that the theme wants holds for the figure too.
        self._zoom = renderer.least_zoom
        self._least_zoom = max(self._zoom, SMALLEST_ZOOM)

    def body(self) -> PageBody:
        choices, height = [], self._height
        best: tuple[Zones, Split] | None = None
        for zones in self._choices(height):
            choices.append(zones)
            if best and not (zones.right and min(best[1].zoom, best[1].scale) < NEARLY_FULL_SIZE):
                break
            if (split := self._best_split(zones)) and (
                not best or split.merit > best[1].merit + WORTH_MOVING
            ):
                best = zones, split
        if best:
            return self._placed(*best)
        # Some panels must go overleaf. The widest grid keeps most of them with the ship.
        for zones in sorted(choices, key=lambda zones: not zones.overleaf):
            needed = max(map(self._grid.least_span, (*zones.left[:1], *zones.left_foot[:1])), default=0)
            grids = sorted((columns for columns in self._face.columns if columns >= needed), reverse=True)
            for columns in grids:
                if split := self._split(columns, self._least_zoom, zones):
                    return self._placed(zones, split)
        for zones in sorted(choices, key=lambda zones: not zones.overleaf):
            if split := self._split(0, self._least_zoom, zones):
                return self._placed(
                    zones._replace(left=(), left_foot=(), right=(), overleaf=zones.all_panels), split
                )
        zones = choices[-1]
        tracks = [self._face.under_figure] if self._face.under_figure else []
        scale = self._scale_in(self._width, height)
        x, y = (self._width - self._figure.width * scale) / 2, (height - self._figure.height * scale) / 2
        rest = [*tracks, *zones.all_panels]
        return PageBody([PlacedPanel(self._name, self._figure, x, y, scale)], rest)

    def _choices(self, height: float) -> Iterator[Zones]:
        """From the best. The last has nothing across the page."""
        panels, craft, foot = self._face.panels, self._face.above_foot, self._face.foot
        scale, across, top = max(1, self._zoom), [], height
        if foot:
            end = [self._across(foot.end, scale, height, self._width / scale)] if foot.end else []
            strip, width = strip_across(foot, self._width, scale)
            across = [self._across(strip, scale, height, width)]
            top = min(each.y for each in (*across, *end))
            across = [each._replace(y=top) for each in across]
            across += [each._replace(x=self._width - each.block.width * scale, y=top) for each in end]
            top -= GAP
        if craft:
            with_craft, above = list(across), top
            for panel in reversed(craft):
                with_craft.append(self._across(panel, scale, above, self._width / scale))
                above = with_craft[-1].y - GAP
            if above > height / 2:
                yield Zones(panels, with_craft, above)
            yield Zones(panels, across, top, right=craft)
        folded = (foot.folded, *([foot.end] if foot.end else [])) if foot else ()
        for left, overleaf in ((craft, ()), ((), craft)) if craft else (((), ()),):
            yield Zones((*panels, *left), across, top, overleaf)
            if foot:
                yield Zones((*panels, *left), [], height, overleaf, folded)

    def _across(self, panel: Panel, scale: float, bottom: float, width: float) -> PlacedPanel:
        block = block_of(panel.content, width, self._renderer)
        return PlacedPanel(panel.name, block, 0, bottom - block.height * scale, scale)

    def _best_split(self, zones: Zones) -> Split | None:
        required = [panel for panel in (*zones.left, *zones.left_foot) if not panel.optional]
        needed = max(map(self._grid.least_span, required), default=1)
        best: Split | None = None
        for tried, columns in enumerate(self._face.columns):
            if best and tried >= USUAL_GRIDS:
                break
            if columns < needed:
                continue
            if not self._split(columns, self._least_zoom, zones):
                continue
            arranged = self._grid.arrange(required, columns, inf)
            natural = max(arranged.height, 1)
            most = min(max(LARGEST_ZOOM, self._zoom * LARGE_PRINT_STEP), (zones.height - 0.01) / natural)
            if arranged.left_over or most < self._least_zoom:
                if best:
                    break
                continue
            steps = int((most - self._least_zoom) / ZOOM_STEP)
            zooms = (most, *(self._least_zoom + n * ZOOM_STEP for n in range(steps + 1)))
            splits = [split for zoom in zooms if (split := self._split(columns, zoom, zones))]
            best = max([*([best] if best else []), *splits], key=lambda split: split.merit)
            if best.columns != columns or (natural * best.zoom >= FULL_ENOUGH * zones.height):
                break
        return best

    def _scale_in(self, width: float, height: float) -> float:
        largest = LARGEST_PITCH / BOX_PITCH * max(self._zoom, 1)
        return min(largest, width / self._figure.width, height / self._figure.height)

    def _split(self, columns: int, zoom: float, zones: Zones) -> Split | None:
        """None if the ship would be too small."""
        room = self._width - (span_width(columns) + GUTTER) * zoom
        height, track_scale, least = zones.height, zoom, SMALLEST_PITCH / BOX_PITCH
        if self._zoom > 1:
            least = max(least, min(self._zoom, self._scale_in(self._width, self._height) / LARGE_PRINT_STEP))
        if room < self._figure.width * least:
            return None
        if self._face.under_figure and isinstance(tiles := self._face.under_figure.content, Tiles):
            in_one_row = room / (row_width(tiles) + 0.01)
            if in_one_row >= (self._zoom if self._zoom > 1 else SMALLEST_TRACK_SCALE):
                track_scale = min(max(zoom, 1), in_one_row)
            if max(tile.width for tile in tiles.drawings) * track_scale > room:
                return None
            height -= packed_tiles(tiles, room / track_scale).height * BOX_PITCH * track_scale + GAP
        if any(panel.span > columns_in(room, zoom) for panel in zones.right):
            return None
        height -= sum(self._grid.block(p, columns_in(room, zoom)).height * zoom + GAP for p in zones.right)
        scale = self._scale_in(room, height)
        return Split(columns, zoom, scale, track_scale) if scale >= least else None

    def _placed(self, zones: Zones, split: Split) -> PageBody:
        region = Region(split.columns, zones.height, split.zoom)
        arranged = self._grid.arrange(zones.left_foot, split.columns, inf)
        foot = [panel.moved(0, 0, split.zoom) for panel in self._grid.place(arranged, arranged.height)]
        top = zones.height - (arranged.height * split.zoom if foot else 0)
        body = fill(self._grid, zones.left, region._replace(height=top - GAP * split.zoom * bool(foot)))
        across = [*zones.across, *(panel.moved(0, top) for panel in foot)]
        room, height, under = self._width - split.figure_left, zones.height, []
        for panel in reversed(zones.right):
            block = self._grid.block(panel, columns_in(room, split.zoom))
            height -= block.height * split.zoom + GAP
            across.append(PlacedPanel(panel.name, block, split.figure_left, height + GAP, split.zoom))
        if tracks := self._face.under_figure:
            block = block_of(tracks.content, room / split.track_scale, self._renderer)
            height -= block.height * split.track_scale + GAP
            under = [PlacedPanel(tracks.name, block, split.figure_left, height + GAP, split.track_scale)]
        x = split.figure_left + (room - self._figure.width * split.scale) / 2
        figure = PlacedPanel(
            self._name, self._figure, x, (height - self._figure.height * split.scale) / 2, split.scale
        )
        return PageBody(
            [*body.panels, figure, *under, *across], [*body.left_over, *zones.overleaf, *arranged.left_over]
        )
