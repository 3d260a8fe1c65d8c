"""The packer of rectangles: panels on a page, and slips on their sheets.

It makes shelves of stacks. Widths are in columns, of whatever size the caller counts in.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

# How much taller than a shelf's first item its neighbours may be.
OVERHANG = 1.12


class Item(NamedTuple):
    order: int
    span: float
    height: float
    """With the gap below it."""


Stack = list[Item]
Shelf = list[Stack]


class Packing(NamedTuple):
    shelves: list[Shelf]
    """Shelves, stacks and items are each in the order of their first item."""
    left_over: list[Item]

    @property
    def height(self) -> float:
        return sum(map(shelf_height, self.shelves))


def stack_span(stack: Stack) -> float:
    return max([item.span for item in stack])


def _stack_height(stack: Stack) -> float:
    return sum([item.height for item in stack])


def shelf_height(shelf: Shelf) -> float:
    return max(map(_stack_height, shelf))


def corners(shelf: Shelf) -> Iterator[tuple[Item, float, float]]:
    """Each item's column, and how far down the shelf it is."""
    column = 0.0
    for stack in shelf:
        for number, item in enumerate(stack):
            yield item, column, _stack_height(stack[:number])
        column += stack_span(stack)


def pack(items: Sequence[Item], columns: float, height: float, ordered: bool = False) -> Packing:
    """As many as fit, the first ones first. Unless `ordered`, they go wherever that saves room."""
    packing = _shelve(items, columns, height, ordered)
    if ordered or len(packing.shelves) + len(packing.left_over) < 2:
        return packing
    tallest_first = _shelve(sorted(items, key=lambda item: -item.height), columns, height, ordered)
    saves_room = packing.left_over or tallest_first.height < packing.height * 0.99
    return tallest_first if saves_room and not tallest_first.left_over else packing


def _shelve(items: Sequence[Item], columns: float, height: float, ordered: bool) -> Packing:
    waiting, shelves, passed_over = list(items), list[Shelf](), list[Item]()
    while waiting:
        first = waiting.pop(0)
        if first.span > columns or first.height > height:
            passed_over.append(first)
            if ordered:
                break
            continue
        shelf, room = [[first]], columns - first.span
        tallest = height if ordered else min(height, first.height * OVERHANG)
        while stack := _fullest_stack(waiting[:1] if ordered else waiting, room, tallest):
            shelf.append(stack)
            room -= stack_span(stack)
            for item in stack:
                waiting.remove(item)
        if ordered and shelves and waiting and waiting[0].span <= room:
            # The rest of the row is too tall, so all of it waits for the next page.
            passed_over += [item for stack in shelf for item in stack]
            break
        if not ordered:
            waiting = _topped_up(shelf, waiting, min(height, shelf_height(shelf) * OVERHANG))
        shelves.append(sorted(map(sorted, shelf)))
        height -= shelf_height(shelf)
    return Packing(sorted(shelves), sorted(passed_over + waiting))


def _fullest_stack(waiting: list[Item], columns: float, height: float) -> Stack:
    fitting = [item for item in waiting if item.span <= columns and item.height <= height]
    fitting.sort(key=lambda item: (-item.span, -item.height))
    best, best_area = list[Item](), 0.0
    for span in sorted({item.span for item in fitting}):
        stack, room, area = [], height, 0.0
        for item in fitting:
            if item.span <= span and item.height <= room:
                stack.append(item)
                room, area = room - item.height, area + item.span * item.height
        if area > best_area:
            best, best_area = stack, area
    return best


def _topped_up(shelf: Shelf, waiting: list[Item], height: float) -> list[Item]:
    """Puts small items in the holes under short stacks, and returns the rest."""
    rest: list[Item] = []
    for item in waiting:
        holes = (s for s in shelf if item.span <= stack_span(s) and _stack_height(s) + item.height <= height)
        next(holes, rest).append(item)
    return rest
