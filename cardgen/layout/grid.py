"""Places panels on a grid of columns.

Widths come from a short list, so that a table is rendered once for a whole fleet and not once a ship.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil, inf
from typing import NamedTuple

from cardgen.documents.model import (
    BOX_PITCH,
    COLUMN,
    GUTTER,
    Column,
    Content,
    Divisible,
    Drawing,
    Panel,
    Tiles,
    VariableHeight,
    VariableWidth,
    span_for,
    span_width,
)
from cardgen.documents.reference.roster import ROSTER_SPAN, Roster
from cardgen.documents.result_grid import ResultGrid
from cardgen.documents.rows import runs
from cardgen.documents.weapons.table import Chart
from cardgen.layout.blocks import Measured, block_of, blocks_of, fragments_of, stacked
from cardgen.layout.packing import Item, Shelf, pack, shelf_height, stack_span
from cardgen.layout.page import Block, PlacedPanel
from cardgen.layout.renderer import Renderer
from cardgen.layout.tables import chart_rows, chart_span, unbroken_width
from cardgen.layout.track_grid import filling_scale, tiles_height

GAP = 5.0
ROUNDING = 0.5
NARROWEST_SPAN = 2
WIDEST_GAP = 24.0
# One ruled line alone would look like a border.
LEAST_TO_FILL = 2 * BOX_PITCH
# A panel that is no taller than this moves to the next page whole.
NEVER_SPLIT = 130.0
# What a table usually has at most: columns of ranges, and characters of notes.
USUAL_RANGES, USUAL_NOTES = 8, 160
# Of spare columns, where such a table gets 1.
TILES_SHARE, LISTS_SHARE = 0.3, 1.5
# In columns: what one table may lend to another.
LOAN = 0.25
# A table that is more than this many times its least span is hard to read across.
MOST_STRETCH = 2
# Records that would be taller than this beside their table, and than its rows, stand under it.
TALLEST_BESIDE = 8 * BOX_PITCH
# Record boxes are never more than 16 pt wide, nor out of keeping with the tables beside them.
LARGEST_PITCH, MOST_GROWTH = 16.0, 1.25


class Arrangement(NamedTuple):
    columns: float
    panels: Sequence[Panel]
    """What the items of the shelves stand for."""
    shelves: list[Shelf]
    left_over: list[Panel]

    @property
    def height(self) -> float:
        return sum(map(shelf_height, self.shelves)) - GAP


Band = list[tuple[Panel, float]]
"""Panels that stay side by side, each with its least span."""


def wanted_span(panel: Panel, renderer: Renderer) -> float:
    """Known without rendering it."""
    if isinstance(panel.content, Tiles):
        return max(panel.span, *(span_for(tile.width - ROUNDING) for tile in panel.content.drawings))
    if isinstance(panel.content, Roster):
        return max(panel.span, ROSTER_SPAN)
    return (
        max(panel.span, chart_span(panel.content, renderer))
        if isinstance(panel.content, Chart)
        else panel.span
    )


def _in_quarters(width: float) -> float:
    return ceil((width + GUTTER) / (COLUMN + GUTTER) / LOAN) * LOAN


def in_rows(
    panels: Sequence[Panel], spans: Sequence[float], columns: float, renderer: Renderer
) -> Iterator[float]:
    """For a face in reading order: each panel's span, such that they fill their rows."""
    starts = accumulate(panel.starts_row for panel in panels)
    for _, group in groupby(zip(starts, panels, spans, strict=True), lambda each: each[0]):
        bands = _bands([(panel, span) for _, panel, span in group], columns, renderer)
        for run in _evened(list(runs(bands, _band_span, columns)), columns):
            row, least = zip(*(each for band in run for each in band), strict=True)
            widened = _widened(least, columns, list(map(_share_of_room, row)))
            yield from _with_loans(row, widened, renderer) if row[1:] else widened


def _band_span(band: Band) -> float:
    return sum(span for _, span in band)


def _evened(rows: list[list[Band]], columns: float) -> list[list[Band]]:
    """A table that would be stretched across the last row takes its neighbour with it."""
    match rows:
        case [*above, [*kept, moved], [[(Panel(content=Chart()), span)] as last]]:
            is_stretched = span < min(columns / MOST_STRETCH, sum(map(_band_span, kept)))
            if is_stretched and _band_span(moved) + span <= columns:
                return [*above, kept, [moved, last]]
    return rows


def _with_loans(row: Sequence[Panel], spans: Sequence[float], renderer: Renderer) -> Sequence[float]:
    """A table that would break a range heading borrows width from those beside it, if they can spare it."""
    needs = {
        n: unbroken_width(p.content, renderer) for n, p in enumerate(row) if isinstance(p.content, Chart)
    }
    lent = list(spans)

    def spare(n: int) -> float:
        return span_width(lent[n]) - needs[n]

    while needs and spare(tightest := min(needs, key=spare)) < 0:
        lender = max(needs, key=spare)
        lent[lender] -= LOAN
        if spare(lender) < 0:
            return spans
        lent[tightest] += LOAN
    return lent


def _share_of_room(panel: Panel) -> float:
    """Boxes gain little from more room, and a table of many ranges or long notes gains most."""
    if isinstance(panel.content, Chart):
        ranges = max([USUAL_RANGES, *(len(table.head) for table in panel.content.tables)])
        return max(ranges / USUAL_RANGES, sum(len(note.text) for note in panel.content.notes) / USUAL_NOTES)
    match panel.content:
        case Column((_, VariableWidth(wide_from=width))):
            # It reaches its wide form before the narrowest panel beside it grows.
            return (span_for(width) - LOAN) / NARROWEST_SPAN
        case Divisible():
            return LISTS_SHARE
    return TILES_SHARE if isinstance(panel.content, Tiles) else 1


def _fitted(band: Band, columns: float, renderer: Renderer) -> Band:
    """A table gives up all that it can to keep its records beside it. Records that stay tall go under it."""
    (table, _), (records, _) = band[0], band[-1]
    chart, tiles = table.content, records.content
    if len(band) != 2 or not isinstance(chart, Chart) or not isinstance(tiles, Tiles):
        return band
    least = _in_quarters(unbroken_width(chart, renderer))
    close, under = [(table, least), (records, columns - least)], [band[0], (records, columns)]
    # The records also give way to a table that would break a range heading.
    ways = [close, band, under] if least + band[1][1] > columns else [band, close, under]
    tallest = max(TALLEST_BESIDE, chart_rows(chart, renderer) * BOX_PITCH)
    for way in (way for way in ways if way is not band or _band_span(band) <= columns):
        room, widest = span_width(way[1][1]), max(tile.width for tile in tiles.drawings)
        if widest <= room + ROUNDING and tiles_height(tiles, room) <= tallest:
            return way
    return band


def _bands(sized: Band, columns: float, renderer: Renderer) -> Iterator[Band]:
    numbers = accumulate(not panel.joins_previous for panel, _ in sized)
    for _, group in groupby(zip(numbers, sized, strict=True), lambda each: each[0]):
        band = [each for _, each in group]
        yield from runs(_fitted(band, columns, renderer), lambda each: each[1], columns)


def _widened(least: Sequence[float], columns: float, shares: Sequence[float] = ()) -> list[float]:
    spans, shares = list(least), shares or [1] * len(least)

    def claim(n: int) -> tuple[bool, float]:
        return spans[n] >= MOST_STRETCH * least[n], spans[n] / shares[n]

    while (spare := columns - sum(spans)) > 0:
        spans[min(range(len(spans)), key=claim)] += min(spare, 1)
    return spans


class Grid:
    """Packs the panels of one face, measuring each only once however many grids are tried."""

    def __init__(self, renderer: Renderer, ordered: bool) -> None:
        self._renderer, self._ordered = renderer, ordered
        self._spans: dict[tuple[str, bool], float] = {}
        self._blocks: dict[tuple[str, float], tuple[Content, Block]] = {}
        self._arranged: dict[tuple[float, ...], Arrangement] = {}

    def block(self, panel: Panel, span: float) -> Block:
        known, block = self._blocks.get((panel.name, span), (None, None))
        if known is not panel.content or block is None:
            block = stacked(blocks_of(panel.content, span_width(span), self._renderer))
            self._blocks[panel.name, span] = panel.content, block
        return block

    def least_span(self, panel: Panel) -> float:
        """A table that cannot be as narrow as it was asked to be comes out wider."""
        if isinstance(panel.content, Measured):
            return panel.span
        if (key := (panel.name, panel.wraps)) not in self._spans:
            narrowest = panel._replace(span=min(panel.span, NARROWEST_SPAN)) if panel.wraps else panel
            span = wanted_span(narrowest, self._renderer)
            if panel.whole_row and isinstance(panel.content, Tiles):
                span = _in_quarters(max(tile.width for tile in panel.content.drawings))
            is_known = self._ordered or isinstance(panel.content, Tiles)
            self._spans[key] = span if is_known else self._grown(panel, span) or span
        return self._spans[key]

    def _grown(self, panel: Panel, span: float) -> int:
        """The span that it came out at, or 0 if it fits the one that it was given."""
        width = self.block(panel, span).width - ROUNDING
        return span_for(width) if width > span_width(span) else 0

    def least_room(self, panel: Panel) -> float:
        """In columns times points. Adding these up rules most grids out, more quickly than packing them."""
        if isinstance(panel.content, Tiles):
            return sum(tile.width * tile.height for tile in panel.content.drawings) / (COLUMN + GUTTER)
        if panel.whole_row or self._ordered:
            return 0
        return self.least_span(panel) * self._height(panel, self.least_span(panel))

    def _height(self, panel: Panel, span: float) -> float:
        if isinstance(panel.content, Tiles):
            return tiles_height(panel.content, span_width(span)) + GAP
        return self.block(panel, span).height + GAP

    def _items(self, panels: Sequence[Panel], columns: float) -> list[Item]:
        least = [max(columns if p.whole_row else min(p.span, columns), self.least_span(p)) for p in panels]
        spans = list(in_rows(panels, least, columns, self._renderer) if self._ordered else least)
        if self._ordered:
            new = [(p, s) for p, s in zip(panels, spans, strict=True) if (p.name, s) not in self._blocks]
            self._renderer.prepare(
                each
                for p, s in new
                if not isinstance(p.content, Tiles | Measured)
                for each in fragments_of(p.content, span_width(s), self._renderer)
            )
            sized = ((p, s) for p, s in zip(panels, spans, strict=True) if not isinstance(p.content, Tiles))
            grown = {(p.name, p.wraps): span for p, s in sized if (span := self._grown(p, s))}
            if any(self._spans.get(key, span) < span for key, span in grown.items()):
                self._spans |= grown
                return self._items(panels, columns)
        return [
            Item(n, span, self._height(p, span))
            for n, (p, span) in enumerate(zip(panels, spans, strict=True))
        ]

    def arrange(self, panels: Sequence[Panel], columns: float, height: float) -> Arrangement:
        whole = self._whole(panels, columns) if self._ordered else None
        if whole and whole.height <= height and not whole.left_over:
            return whole
        shelves, left_over = pack(self._items(panels, columns), columns, height + GAP, self._ordered)
        if self._ordered and shelves[1:] and left_over and panels[left_over[0].order].joins_previous:
            left_over = [*(item for stack in shelves.pop() for item in stack), *left_over]
        return Arrangement(columns, panels, shelves, [panels[item.order] for item in left_over])

    def _whole(self, panels: Sequence[Panel], columns: float) -> Arrangement:
        """In reading order, on a page of any height."""
        key = (columns, *map(id, panels))
        if key not in self._arranged:
            shelves, left_over = pack(self._items(panels, columns), columns, inf, ordered=True)
            rest = [panels[item.order] for item in left_over]
            self._arranged[key] = Arrangement(columns, tuple(panels), self._tucked(shelves, panels), rest)
        return self._arranged[key]

    def _tucked(self, shelves: list[Shelf], panels: Sequence[Panel]) -> list[Shelf]:
        """A track that follows a row of tables goes close under the first, which may be the lowest."""
        kept = shelves[:1]
        for shelf in shelves[1:]:
            item = shelf[0][0]
            panel, above = panels[item.order], kept[-1][0]
            span = stack_span(above)
            if (
                panel.joins_previous
                and panel.whole_row
                and isinstance(panel.content, Tiles)
                and self.least_span(panel) <= span
                and self._height(panel, span) <= item.height
            ):
                above.append(item._replace(span=span))
            else:
                kept.append(shelf)
        return kept

    def with_page_break(self, arranged: Arrangement, height: float) -> Arrangement:
        """Starts a left-over panel in the remaining room. Out of order, only one taller than a page."""
        columns, room = arranged.columns, height - arranged.height - GAP
        for panel in arranged.left_over[:1] if self._ordered else arranged.left_over:
            span = self.least_span(panel) if isinstance(panel.content, Measured) else columns
            tallest_whole = NEVER_SPLIT if self._ordered else height
            if self.least_span(panel) > columns or self.block(panel, span).height <= tallest_whole:
                continue
            blocks = blocks_of(panel.content, span_width(span), self._renderer)
            first = next(runs(blocks, lambda block: block.height, room))
            if len(first) < len(blocks) and sum(block.height for block in first) <= room:
                start = panel._replace(content=Measured(tuple(first)), span=span)
                rest = start._replace(content=Measured(tuple(blocks[len(first) :])), starts_row=True)
                item = Item(len(arranged.panels), span, self._height(start, span))
                left_over = [rest if each is panel else each for each in arranged.left_over]
                return Arrangement(
                    columns, [*arranged.panels, start], [*arranged.shelves, [[item]]], left_over
                )
        return arranged

    def place(self, arranged: Arrangement, height: float, zoom: float = 0) -> list[PlacedPanel]:
        """Widens the stacks to fill each shelf, and spreads the shelves down the height.

        Given the `zoom` that they will be printed at, boxes and drawings grow into the room around them.
        """
        spare = 0 if arranged.left_over else height - arranged.height
        largest = LARGEST_PITCH / BOX_PITCH * max(self._renderer.least_zoom, 1)
        growth = min(MOST_GROWTH, largest / zoom) if zoom else 1
        rows, heights = [], []
        for shelf in arranged.shelves:
            rows.append(self._place_shelf(arranged, shelf, spare, growth))
            heights.append(max(panel.y + panel.rectangle[3] for panel in rows[-1]))
            spare -= max(heights[-1] + GAP - shelf_height(shelf), 0)
        close = [arranged.panels[shelf[0][0].order].joins_previous for shelf in arranged.shelves[1:]]
        gap = min(WIDEST_GAP, (height - sum(heights) - GAP * sum(close)) / max(close.count(False), 1))
        placed, y = [], 0.0
        for row, row_height, next_is_close in zip(rows, heights, [*close, False], strict=False):
            placed += [panel.moved(0, y) for panel in row]
            y += row_height + (GAP if next_is_close else gap)
        return placed

    def _place_shelf(
        self, arranged: Arrangement, shelf: Shelf, spare: float, growth: float
    ) -> list[PlacedPanel]:
        placed, x, spare = [], 0.0, spare - GAP * len(arranged.shelves)
        for stack, span in zip(shelf, _widened(list(map(stack_span, shelf)), arranged.columns), strict=True):
            y = 0.0
            for item in stack:
                # Alone it takes the page's spare room, and beside another panel that one's height.
                room = max(shelf_height(shelf) - y - item.height if shelf[1:] else spare, 0)
                panel = arranged.panels[item.order]
                if isinstance(panel.content, VariableHeight):
                    choices = [fragment for extra, fragment in panel.content.choices if extra <= room]
                    panel = panel._replace(content=choices[-1]) if choices[1:] else panel
                block = None
                if growth > 1 and item is stack[-1]:
                    # Unless it is beside another panel, the gaps between rows could take some of that room.
                    blank = room if shelf[1:] else max(room - WIDEST_GAP * (len(arranged.shelves) - 1) / 2, 0)
                    rooms = blank, max(room, spare * panel.optional)
                    block = self._enlarged(panel, span_width(span), rooms, growth)
                block = block or self.block(panel, span)
                if panel.looser and room >= GAP:
                    looser = block_of(panel.looser, span_width(span), self._renderer)
                    if looser.height <= block.height + room:
                        block, room = looser, room + block.height - looser.height
                if panel.filler and shelf[1:] and room >= LEAST_TO_FILL:
                    line = block_of(panel.filler, span_width(span), self._renderer)
                    block = stacked([block, *[line] * int(room / line.height)])
                # A drawing cannot be stretched, so one that no other could stand beside is centred.
                slack = span_width(span) - block.width
                is_centred = isinstance(panel.content, Drawing) and not shelf[1:] and slack < block.width
                placed.append(PlacedPanel(panel.name, block, x + is_centred * slack / 2, y))
                y += block.height + GAP
            x += span_width(span) + GUTTER
        return placed

    def _enlarged(self, panel: Panel, width: float, rooms: tuple[float, float], most: float) -> Block | None:
        """Its boxes or its drawing, but not its title. See `filling_scale`."""
        parts = panel.content.parts if isinstance(panel.content, Column) else (panel.content,)
        parts = tuple(part.within(width) if isinstance(part, VariableWidth) else part for part in parts)
        scales = [
            filling_scale(p, width, rooms, most)
            if isinstance(p, Tiles)
            else min(width / p.least_width(width), 1 + rooms[1] / p.height, most)
            if isinstance(p, ResultGrid)
            else 1
            for p in parts
        ]
        if sum(scale > 1 for scale in scales) != 1:
            return None
        sized = zip(parts, (max(scale, 1) for scale in scales), strict=True)
        return stacked([block_of(part, width / scale, self._renderer).scaled(scale) for part, scale in sized])
