"""Packs panels on a grid of columns, in shelves of stacks.

Widths come from a short list, so that a table is rendered once for a whole fleet and not once a ship.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.compose.blocks import block_of
from cardgen.compose.page import Block, PlacedPanel
from cardgen.compose.tiles import packed_height
from cardgen.render.press import Press
from cardgen.sheets.measures import COLUMN, GUTTER, span_for, span_width
from cardgen.sheets.model import Panel, Tiles

GAP = 5.0
ROUNDING = 0.5
WIDEST_GAP = 24.0
# How much taller than a shelf's first panel its neighbours may be.
OVERHANG = 1.12


class Item(NamedTuple):
    order: int
    panel: Panel
    span: int
    height: float


Stack = list[Item]
Shelf = list[Stack]


class Packing(NamedTuple):
    columns: int
    shelves: list[Shelf]
    left_over: list[Panel]

    @property
    def height(self) -> float:
        return sum(_shelf_height(shelf) + GAP for shelf in self.shelves) - GAP


def _stack_height(stack: Stack) -> float:
    return sum(item.height + GAP for item in stack) - GAP


def _shelf_height(shelf: Shelf) -> float:
    return max(map(_stack_height, shelf))


def _stack_span(stack: Stack) -> int:
    return max(item.span for item in stack)


def _topped_up(shelf: Shelf, waiting: list[Item], height: float) -> list[Item]:
    """Puts small panels in the holes under short stacks, and returns the rest."""
    rest: list[Item] = []
    for item in waiting:
        holes = (s for s in shelf if item.span <= _stack_span(s) and _stack_height([*s, item]) <= height)
        next(holes, rest).append(item)
    return rest


class Grid:
    """Packs the panels of one face, measuring each only once however many grids are tried."""

    def __init__(self, press: Press, ordered: bool) -> None:
        self._press, self._ordered = press, ordered
        self._spans: dict[int, int] = {}
        self._blocks: dict[tuple[int, int], Block] = {}

    def block(self, panel: Panel, span: int) -> Block:
        if (id(panel), span) not in self._blocks:
            self._blocks[id(panel), span] = block_of(panel.content, span_width(span), self._press)
        return self._blocks[id(panel), span]

    def least_span(self, panel: Panel) -> int:
        if id(panel) not in self._spans:
            parts = (
                panel.content.drawings
                if isinstance(panel.content, Tiles)
                else [self.block(panel, panel.span)]
            )
            self._spans[id(panel)] = max(panel.span, *(span_for(part.width - ROUNDING) for part in parts))
        return self._spans[id(panel)]

    def least_room(self, panel: Panel) -> float:
        """In columns times points. Adding these up rules most grids out, more quickly than packing them."""
        if isinstance(panel.content, Tiles):
            return sum(drawing.width * drawing.height for drawing in panel.content.drawings) / (
                COLUMN + GUTTER
            )
        span = self.least_span(panel)
        return 0 if panel.whole_row else span * (self.block(panel, span).height + GAP)

    def _item(self, order: int, panel: Panel, columns: int) -> Item:
        span = max(columns, panel.span) if panel.whole_row else self.least_span(panel)
        if isinstance(panel.content, Tiles):
            return Item(order, panel, span, packed_height(panel.content, span_width(span)))
        return Item(order, panel, span, self.block(panel, span).height)

    def pack(self, panels: Sequence[Panel], columns: int, height: float) -> Packing:
        """As many of the panels as fit, the first ones first."""
        items = [self._item(order, panel, columns) for order, panel in enumerate(panels)]
        if self._ordered:
            return self._shelve(items, columns, height, ordered=True)
        free = self._tightest([item for item in items if not item.panel.in_order], columns, height)
        text = [item._replace(order=len(items) + item.order) for item in items if item.panel.in_order]
        rest = self._shelve(text, columns, height - free.height - GAP, ordered=True)
        return Packing(columns, free.shelves + rest.shelves, free.left_over + rest.left_over)

    def _tightest(self, items: list[Item], columns: int, height: float) -> Packing:
        packing = self._shelve(items, columns, height, ordered=False)
        tallest_first = self._shelve(sorted(items, key=lambda item: -item.height), columns, height, False)
        saves_room = packing.left_over or tallest_first.height < packing.height - GAP
        return tallest_first if saves_room and not tallest_first.left_over else packing

    def _shelve(self, items: list[Item], columns: int, height: float, ordered: bool) -> Packing:
        waiting, shelves, passed_over = list(items), [], []
        while waiting:
            first = waiting.pop(0)
            if first.span > columns or first.height > height:
                passed_over.append(first)
                if ordered:
                    break
                continue
            shelf = [[first]]
            tallest = height if ordered else min(height, first.height * OVERHANG)
            while stack := self._next_stack(
                waiting, columns - sum(map(_stack_span, shelf)), tallest, ordered
            ):
                shelf.append(stack)
                waiting = [item for item in waiting if all(item is not taken for taken in stack)]
            if not ordered:
                waiting = _topped_up(shelf, waiting, min(height, _shelf_height(shelf) * OVERHANG))
            shelves.append(shelf)
            height -= _shelf_height(shelf) + GAP
        left_over = [item.panel for item in sorted(passed_over + waiting, key=lambda item: item.order)]
        return Packing(columns, shelves, left_over)

    def _next_stack(self, waiting: list[Item], columns: int, height: float, ordered: bool) -> Stack:
        if ordered:
            return [item for item in waiting[:1] if item.span <= columns and item.height <= height]
        stacks = []
        for span in sorted({item.span for item in waiting if item.span <= columns}):
            stack: Stack = []
            for item in sorted(waiting, key=lambda item: (-item.span, -item.height)):
                if item.span <= span and _stack_height([*stack, item]) <= height:
                    stack.append(item)
            stacks.append(sorted(stack, key=lambda item: item.order))
        return max(stacks, key=lambda stack: sum(item.span * item.height for item in stack), default=[])

    def place(self, packing: Packing, height: float) -> list[PlacedPanel]:
        """Widens the stacks to fill each shelf, and spreads the shelves down the height."""
        shelves = sorted(packing.shelves, key=lambda shelf: min(item.order for s in shelf for item in s))
        rows = [self._place_shelf(shelf, packing.columns) for shelf in shelves]
        heights = [max(panel.y + panel.block.height for panel in row) for row in rows]
        gap = min(WIDEST_GAP, (height - sum(heights)) / max(len(rows) - 1, 1))
        placed, y = [], 0.0
        for row, row_height in zip(rows, heights, strict=True):
            placed += [panel.moved(0, y) for panel in row]
            y += row_height + gap
        return placed

    def _place_shelf(self, shelf: Shelf, columns: int) -> list[PlacedPanel]:
        shelf = sorted((sorted(stack) for stack in shelf), key=lambda stack: stack[0].order)
        spans = [_stack_span(stack) for stack in shelf]
        for _ in range(columns - sum(spans)):
            spans[spans.index(min(spans))] += 1
        placed, x = [], 0.0
        for stack, span in zip(shelf, spans, strict=True):
            y = 0.0
            for item in stack:
                placed.append(PlacedPanel(item.panel.name, self.block(item.panel, span), x, y))
                y += placed[-1].block.height + GAP
            x += span_width(span) + GUTTER
        return placed
