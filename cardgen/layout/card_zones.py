"""Places the zones of a card. A zone grows or shrinks, and does not move.

The panels are at the left and the ship at the right, over its own tracks. Craft and the foot run across the
page below both, or below the panels only if the ship needs the height. What cannot fit goes overleaf,
divided wherever that fills both pages best.
"""

from collections.abc import Iterator, Sequence
from math import inf, log
from operator import attrgetter
from typing import NamedTuple

from cardgen.documents.model import BOX_PITCH, GUTTER, Column, Drawing, Face, Foot, Panel, Tiles, span_width
from cardgen.layout.blocks import block_of
from cardgen.layout.grid import GAP, LARGEST_PITCH, MOST_GROWTH, Arrangement, Grid
from cardgen.layout.overleaf import Overleaf, merit_of_bands, merit_of_filling
from cardgen.layout.page import PlacedPanel
from cardgen.layout.page_body import (
    LARGEST_ZOOM,
    SMALLEST_ZOOM,
    ZOOM_LEEWAY,
    PageBody,
    Region,
    fill,
)
from cardgen.layout.renderer import Renderer
from cardgen.layout.track_grid import filling_scale, row_width, tiles_height

SMALLEST_PITCH = 8.5
ZOOM_STEP = 0.02
# An optional panel gets room before the others grow past this size, and is worth this much merit.
NEARLY_FULL_SIZE, WORTH_AN_EXTRA = 0.95, 0.2
# Below this width, the figures of a movement strip in one line would touch.
NARROWEST_FOOT = 520
# The room that is kept at its end, so that most ships share one width of strip.
FOOT_END = 66
UNDER_HEADING = 2.0
# The height that tracks leave blank when they grow.
AROUND_SHIP = 24.0
LARGE_PRINT_STEP = 1.12
# A small ship has all of an upright page to fill, so its boxes may be this many times the usual largest.
UPRIGHT_GROWTH = 1.6
TRACK_ROW, TRACKS_SPREAD = 2 * BOX_PITCH + GAP, 6 * BOX_PITCH
# Craft that stand in a row of this width would leave most of a band across the page blank.
FEW_CRAFT = span_width(5)
# Panels of the lowest zone that may stay with the ship, when the weapons go overleaf.
MOST_KEPT = 3
# Titles of 7 pt are then still over 5.5 pt.
SMALLEST_TRACK_SCALE = 0.8
# Each grid that is tried has its tables rendered afresh. So one without faults is kept, and those after a
# face's first three are only for a ship that fits in none of them.
USUAL_GRIDS = 3
# Of the height of a card of one page. Tracks, arcs and gaps grow into the rest.
FULL_ENOUGH = 0.78
# In merit, of panels that are printed larger than the ship.
COST_OF_OUTGROWING = 3
MERIT = attrgetter("merit")
# In merit: players look for the damage tracks under the ship, the movement strip across the foot, and the
# weapons under the record tracks.
WORTH_TRACKS_UNDER, WORTH_A_WIDE_FOOT, WORTH_WEAPONS_BESIDE = 0.9, 0.9, 1.6
# A ship that is printed more than this many times as large as its tables gains little by it.
MOST_LEAD = 1.25


class Zones(NamedTuple):
    """One choice of what runs across the page."""

    left: tuple[Panel, ...]
    across: list[PlacedPanel]
    height: float
    """What remains for the panels and the ship."""
    overleaf: tuple[Panel, ...] = ()
    left_foot: tuple[Panel, ...] = ()
    """At the bottom of the panels, even if some of those go overleaf."""
    tracks_beside: bool = False
    """The ship is too tall to stand over its tracks, so they are in `left_foot`."""
    weapons_kept: float = 1
    """The share of the weapons' panels that are in `left`."""


class Split(NamedTuple):
    """One way to share that room: the grid at the left, and the scales of the ship and its tracks."""

    columns: float
    zoom: float
    scale: float
    track_scale: float
    blank: float
    """The share of the page's width that the ship leaves at its sides."""
    has_extra: bool = False
    """There is room for the optional panels."""
    faults: float = 0
    """In merit: the cost of blank paper under the panels, and of bands that do not suit the grid."""

    @property
    def figure_left(self) -> float:
        """With no columns, the ship has the whole width."""
        return (span_width(self.columns) + GUTTER) * self.zoom

    @property
    def merit(self) -> float:
        """Boxes and tables grow together, but each reaches its full size before the other grows past it."""
        size = log(self.scale) + log(self.zoom) + min(self.scale, 1) + min(self.zoom, 1)
        size -= max(log(self.scale / self.zoom / MOST_LEAD), 0) * (self.columns > 0 and self.zoom < 1)
        return size + WORTH_AN_EXTRA * self.has_extra - self.faults - self.blank


def strip_across(foot: Foot, width: float, scale: float) -> list[tuple[Panel, float]]:
    """What suits a page of this width, from the bottom up, each with its own width before it is scaled."""
    end = foot.end and foot.end.content
    room = width / scale - (max(end.width, FOOT_END) + GUTTER if isinstance(end, Drawing) else 0)
    return (
        [(foot.wide, room)] if room >= NARROWEST_FOOT else [(foot.lines, width / scale), (foot.heading, room)]
    )


def _row_of(craft: Panel) -> float:
    parts = craft.content.parts if isinstance(craft.content, Column) else ()
    return sum(row_width(part) for part in parts if isinstance(part, Tiles))


def _without(panels: Sequence[Panel], left: Sequence[Panel]) -> tuple[Panel, ...]:
    """What remains of a zone starts a row."""
    names = {panel.name for panel in left}
    return tuple(
        panel._replace(starts_row=True, joins_previous=False) if n and panels[n - 1].name in names else panel
        for n, panel in enumerate(panels)
        if panel.name not in names
    )


class CardZones:
    def __init__(
        self, grid: Grid, face: Face, figure: Panel, width: float, height: float, renderer: Renderer
    ) -> None:
        self._grid, self._face, self._renderer = grid, face, renderer
        self._name, self._width, self._height = figure.name, width, height
        self._is_upright = width < height
        self._figure = grid.block(figure, figure.span)
        under = face.under_figure and face.under_figure.content
        self._tracks = under if isinstance(under, Tiles) else None
        # The last title may overhang its boxes.
        self._tracks_width = row_width(self._tracks) + BOX_PITCH / 2 if self._tracks else 0
        # Above 1, the least that the theme wants holds for the figure too.
        self._zoom = renderer.least_zoom * ZOOM_LEEWAY
        self._least_zoom = max(self._zoom, SMALLEST_ZOOM)
        self._over_foot = self._foot_at(max(1, self._zoom))
        self._least_scale = SMALLEST_PITCH / BOX_PITCH
        if self._zoom > 1:
            alone = self._scale_in(width, self._over_foot.height - TRACK_ROW * self._zoom)
            self._least_scale = max(self._least_scale, min(self._zoom, alone / LARGE_PRINT_STEP))

    def body(self, overleaf: Overleaf | None) -> PageBody:
        # An upright card has the ship to itself if it can, so that all of a fleet divides in one place.
        for zones in () if self._is_upright else self._whole_choices():
            if splits := self._splits(zones):
                return self._placed(zones, max(splits, key=MERIT))
        choices = list(self._divided_choices())
        usual = [[zones] for zones in choices if not zones.left] if self._is_upright else []
        for each in (*usual, choices):
            if overleaf and (division := self._best_division(each, overleaf)):
                return self._placed(*division)
        alone = Zones((), [], self._height, (*choices[-1].overleaf, *self._folded_foot()))
        for zones in (*choices, alone):
            if splits := self._splits(zones):
                return self._placed(zones, max(splits, key=MERIT))
        face, height = self._face, self._height
        tracks = [face.under_figure] if face.under_figure else []
        scale = self._scale_in(self._width, height)
        x, y = (self._width - self._figure.width * scale) / 2, (height - self._figure.height * scale) / 2
        rest = [*tracks, *face.panels, *face.above_foot, *self._folded_foot()]
        return PageBody([PlacedPanel(self._name, self._figure, x, y, scale)], rest)

    def _best_division(self, choices: Sequence[Zones], overleaf: Overleaf) -> tuple[Zones, Split] | None:
        """The one that makes the best pair of pages."""
        firsts: list[tuple[float, Zones, Split]] = []
        for zones in choices:
            # The tracks leave the ship only if it needs their room.
            if zones.tracks_beside and firsts and firsts[-1][1].left is zones.left:
                continue
            cost = WORTH_TRACKS_UNDER * zones.tracks_beside + WORTH_A_WIDE_FOOT * bool(zones.left_foot)
            cost += WORTH_WEAPONS_BESIDE * (1 - zones.weapons_kept) ** 2
            firsts += [(split.merit - cost, zones, split) for split in self._splits(zones)]
        best, most = None, -inf
        for merit, zones, split in sorted(firsts, key=lambda each: -each[0]):
            if merit + overleaf.most_merit <= most:
                break
            if (second := overleaf.page(zones.overleaf)) and merit + second.merit > most:
                best, most = (zones, split), merit + second.merit
        return best

    def _splits(self, zones: Zones) -> list[Split]:
        """Those on each grid that is worth trying."""
        if not zones.left:
            return list(filter(None, [self._split(0, self._least_zoom, zones)]))
        required = [panel for panel in (*zones.left, *zones.left_foot) if not panel.optional]
        extras = [panel for panel in zones.left if panel.needs_spare and required]
        needed, splits = max(map(self._grid.least_span, required), default=1), list[Split]()
        for tried, columns in enumerate(self._face.columns):
            if splits and not zones.overleaf and (tried >= USUAL_GRIDS or not max(splits, key=MERIT).faults):
                break
            # The widest grids are only to keep a card on one page.
            if zones.overleaf and columns > max(self._face.columns[0], needed):
                continue
            if columns < needed or not self._split(columns, self._least_zoom, zones):
                continue
            arranged = self._grid.arrange(required, columns, inf)
            if not (zooms := self._zooms(arranged, zones)):
                # A narrower grid would be no lower.
                needed = columns + 1
                continue
            extra = sum(panel.needs_spare + GAP for panel in extras if panel.span <= columns)
            natural = arranged.height
            with_extra = zones.height / (natural + extra) if extra else 0
            bands = merit_of_bands(arranged, self._grid)
            for split in filter(None, (self._split(columns, zoom, zones) for zoom in zooms)):
                has_extra = split.zoom <= with_extra >= NEARLY_FULL_SIZE
                share = natural * split.zoom / zones.height
                filling = merit_of_filling(share) if zones.overleaf else min(share - FULL_ENOUGH, 0) / 4
                # While panels go overleaf, room is better spent on one of those than on larger tracks.
                excess = log(split.zoom / max(split.scale, 1, self._zoom)) if zones.overleaf else 0
                faults = COST_OF_OUTGROWING * max(excess, 0) - bands - filling
                splits.append(split._replace(has_extra=has_extra, faults=faults))
        return splits

    def _zooms(self, arranged: Arrangement, zones: Zones) -> tuple[float, ...]:
        """Those at which the panels fit the height."""
        largest = max(LARGEST_ZOOM, self._zoom * LARGE_PRINT_STEP)
        most = min(largest, (zones.height - 0.01) / max(arranged.height, 1))
        if arranged.left_over or most < self._least_zoom:
            return ()
        steps = int((most - self._least_zoom) / ZOOM_STEP)
        return (most, *(self._least_zoom + n * ZOOM_STEP for n in range(steps + 1)))

    def _folded_foot(self) -> tuple[Panel, ...]:
        foot = self._face.foot
        return tuple(filter(None, (foot.heading, foot.end, foot.lines))) if foot else ()

    def _row_starts(self) -> list[int]:
        return [
            n for n, panel in enumerate(self._face.panels) if panel.starts_row and not panel.joins_previous
        ]

    def _whole_choices(self) -> Iterator[Zones]:
        """The ways to have all on one page, from the best."""
        panels, craft, starts = self._face.panels, self._face.above_foot, self._row_starts()
        if any(panel.expected for panel in panels):
            kept = (panel._replace(optional=False) if panel.expected else panel for panel in panels)
            yield self._over_foot._replace(left=(*kept, *craft))
        if any(_row_of(panel) > FEW_CRAFT for panel in craft):
            yield self._over_craft(self._over_foot, max(1, self._zoom))._replace(left=panels)
        yield self._over_foot._replace(left=(*panels, *craft))
        if self._face.foot:
            yield Zones((*panels, *craft), [], self._height, (), self._folded_foot())
        if self._zoom <= 1 and self._face.under_figure and starts[1:]:
            tight = self._over_craft(self._foot_at(self._least_zoom), self._least_zoom)
            yield tight._replace(left=panels)

    def _divided_choices(self) -> Iterator[Zones]:
        """From the one that sends least overleaf. The last has no panels beside the ship."""
        panels, starts = self._face.panels, self._row_starts()
        # An upright page has no room for weapons beside the ship.
        if starts[2:] and not self._is_upright:
            bands = [n for n in range(starts[1] + 1, starts[2]) if not panels[n].joins_previous]
            for end in reversed([*bands, *starts[2:]]):
                share = min((end - starts[1]) / (starts[-1] - starts[1]), 1)
                yield from (zones._replace(weapons_kept=share) for zones in self._ways_to_keep(panels[:end]))
        lefts = list[tuple[Panel, ...]]()
        if starts[1:]:
            # Without the weapons, the first of the lowest zone can stay under the record tracks.
            lowest = panels[starts[-1] :] if starts[2:] and self._tracks else ()
            kept = [panel for panel in lowest if not panel.optional][:MOST_KEPT]
            lefts += [(*panels[: starts[1]], *kept[:count]) for count in range(len(kept), -1, -1)]
        for left in (*lefts, ()):
            yield from (zones._replace(weapons_kept=0) for zones in self._ways_to_keep(left))

    def _ways_to_keep(self, left: tuple[Panel, ...]) -> Iterator[Zones]:
        """Those panels beside the ship."""
        craft, rest, folded = self._face.above_foot, _without(self._face.panels, left), self._folded_foot()
        overleaf = (*rest, *craft)
        if craft and rest:
            yield self._over_craft(self._over_foot, max(1, self._zoom))._replace(left=left, overleaf=rest)
        yield self._over_foot._replace(left=left, overleaf=overleaf)
        if folded and left:
            yield Zones(left, [], self._height, overleaf, folded)
        if left and (tracks := self._face.under_figure):
            yield self._over_foot._replace(
                left=left, overleaf=overleaf, left_foot=(tracks,), tracks_beside=True
            )
            if folded:
                yield Zones(left, [], self._height, overleaf, (tracks, *folded), tracks_beside=True)

    def _foot_at(self, scale: float) -> Zones:
        if not (foot := self._face.foot):
            return Zones((), [], self._height)
        placed, top, bottom = [], self._height, self._height
        for panel, width in strip_across(foot, self._width, scale):
            placed.append(self._across(panel, scale, top, width))
            top, bottom = placed[-1].y - UNDER_HEADING, top
        if foot.end:
            end = self._across(foot.end, scale, bottom, self._width / scale)
            placed.append(end._replace(x=self._width - end.block.width * scale))
        return Zones((), placed, min(each.y for each in placed) - GAP)

    def _over_craft(self, zones: Zones, scale: float) -> Zones:
        for panel in reversed(self._face.above_foot):
            placed = self._across(panel, scale, zones.height, self._width / scale)
            zones = zones._replace(across=[*zones.across, placed], height=placed.y - GAP)
        return zones

    def _across(self, panel: Panel, scale: float, bottom: float, width: float) -> PlacedPanel:
        block = block_of(panel.content, width, self._renderer)
        return PlacedPanel(panel.name, block, 0, bottom - block.height * scale, scale)

    def _scale_in(self, width: float, height: float) -> float:
        largest = (
            LARGEST_PITCH / BOX_PITCH * (UPRIGHT_GROWTH if self._is_upright else max(self._zoom, MOST_GROWTH))
        )
        return min(largest, width / self._figure.width, height / self._figure.height)

    def _split(self, columns: float, zoom: float, zones: Zones) -> Split | None:
        """None if the ship would be too small."""
        room = self._width - (span_width(columns) + GUTTER) * zoom
        height, track_scale, least = zones.height, zoom, self._least_scale
        if room < self._figure.width * least:
            return None
        if (tiles := self._tracks) and not zones.tracks_beside:
            in_one_row = room / (self._tracks_width + 0.01)
            if in_one_row >= (self._zoom if self._zoom > 1 else SMALLEST_TRACK_SCALE):
                track_scale = min(max(zoom, 1), in_one_row)
            if max(tile.width for tile in tiles.drawings) * track_scale > room:
                return None
            height -= tiles_height(tiles, room / track_scale) * track_scale + GAP
        scale = self._scale_in(room, height)
        blank = (room - self._figure.width * scale) / self._width
        return Split(columns, zoom, scale, track_scale, blank) if scale >= least else None

    def _track_scale(self, split: Split, width: float, height: float) -> float:
        """The tracks grow into the height that the ship leaves, until their boxes are as large as its own."""
        least, tiles = split.track_scale, self._tracks
        most = min(max(split.scale, 1), LARGEST_PITCH / BOX_PITCH) / least
        spare = (height - AROUND_SHIP) / least - tiles_height(tiles, width / least) if tiles else 0
        if not tiles or spare <= 0 or most <= 1:
            return least
        return least * filling_scale(tiles, width / least, (spare, spare), most)

    def _placed(self, zones: Zones, split: Split) -> PageBody:
        region = Region(split.columns, zones.height, split.zoom)
        arranged = self._grid.arrange(zones.left_foot, split.columns, inf)
        foot = [panel.moved(0, 0, split.zoom) for panel in self._grid.place(arranged, arranged.height)]
        top = zones.height - (arranged.height * split.zoom if foot else 0)
        body = fill(
            self._grid, zones.left, region._replace(height=top - GAP * split.zoom * bool(foot)), grows=True
        )
        across = [*zones.across, *(panel.moved(0, top) for panel in foot)]
        room, height, under = self._width - split.figure_left, zones.height, []
        if (tracks := self._face.under_figure) and not zones.tracks_beside:
            scale = self._track_scale(split, room, height - self._figure.height * split.scale)
            width = min(room, (self._tracks_width + TRACKS_SPREAD) * scale)
            block = block_of(tracks.content, width / scale, self._renderer)
            height -= block.height * scale + GAP
            x = split.figure_left + (room - width) / 2
            under = [PlacedPanel(tracks.name, block, x, height + GAP, scale)]
        x = split.figure_left + (room - self._figure.width * split.scale) / 2
        figure = PlacedPanel(
            self._name, self._figure, x, (height - self._figure.height * split.scale) / 2, split.scale
        )
        return PageBody(
            [*body.panels, figure, *under, *across], [*body.left_over, *zones.overleaf, *arranged.left_over]
        )
