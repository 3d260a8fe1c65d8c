"""Sets record tracks on one grid of boxes, and enlarges them where there is room."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from cardgen.documents.model import BOX_PITCH, Drawing, Mark, Tiles
from cardgen.documents.rows import in_even_parts, runs

BETWEEN_ROWS = 4.0
# In boxes: the most that is added to a gap. Craft that need several rows go further, so as to fill them.
MOST_SPREAD, MOST_SPREAD_IN_ROWS = 2, 7
# In boxes. A shelf is never split between pages.
TALLEST_SHELF = 40
# In boxes. A long track is never divided into lower parts.
LOWEST_PART = 5

Sizes = tuple[tuple[int, int], ...]
"""The width and height of each tile, in boxes. It takes its gap at its right."""


class TileShelf(NamedTuple):
    corners: tuple[tuple[int, int], ...]
    width: int
    height: int


def _sizes(tiles: Tiles) -> Sizes:
    return tuple((ceil(d.width / BOX_PITCH) + tiles.gap, ceil(d.height / BOX_PITCH)) for d in tiles.drawings)


def _shelves(tiles: Tiles, width: float) -> Sequence[TileShelf]:
    return _packed(_sizes(tiles), int(width / BOX_PITCH + 0.001) + tiles.gap, in_rows=not tiles.gap)


def tiles_height(tiles: Tiles, width: float) -> float:
    return _height(_shelves(tiles, width), tiles)


def _height(shelves: Sequence[TileShelf], tiles: Tiles) -> float:
    between = 0 if tiles.gap else BETWEEN_ROWS
    return sum(shelf.height * BOX_PITCH + between for shelf in shelves) - between


def row_width(tiles: Tiles) -> float:
    """What they need to stand in one row."""
    return (sum(width for width, _ in _sizes(tiles)) - tiles.gap) * BOX_PITCH


@lru_cache(maxsize=4096)
def _packed(sizes: Sizes, columns: int, in_rows: bool) -> Sequence[TileShelf]:
    """They keep their order, down or else across, so that players find each where it was on the last card."""
    columns = max(columns, *(width for width, _ in sizes))
    if not in_rows and (across := _dropped(sizes, columns, down=False)).height <= TALLEST_SHELF:
        least = max(ceil(sum(w * h for w, h in sizes) / columns), *(h for _, h in sizes))
        down = (_dropped(sizes, rows, down=True) for rows in range(least, across.height + 1))
        fitting = (each for each in down if each.width <= columns and _parts_in_order(sizes, each))
        lowest = next(fitting, across)
        tidy = _in_stacks(sizes, lowest.height)
        return [tidy if tidy.width <= columns else lowest]
    rows: Sequence[Sequence[tuple[int, int]]] = list(runs(sizes, lambda size: size[0], columns))
    if len(set(sizes)) == 1:
        rows = in_even_parts(sizes, len(rows[0]))
    lefts = ([0, *accumulate(w for w, _ in row)] for row in rows)
    return [
        TileShelf(tuple((x, 0) for x in xs[:-1]), xs[-1], max(h for _, h in row))
        for row, xs in zip(rows, lefts, strict=True)
    ]


def _parts_in_order(sizes: Sizes, shelf: TileShelf) -> bool:
    """A later part of a track is under the one before, or level with it."""
    placed = zip(sizes, shelf.corners, strict=True)
    return all(
        y <= next_y
        for ((width, height), (_, y)), ((next_width, _), (_, next_y)) in pairwise(placed)
        if width == next_width and height >= LOWEST_PART
    )


def _in_stacks(sizes: Sizes, rows: int) -> TileShelf:
    corners, x = list[tuple[int, int]](), 0
    for stack in runs(sizes, lambda size: size[1], rows):
        corners += ((x, y) for y in accumulate((height for _, height in stack[:-1]), initial=0))
        x += max(width for width, _ in stack)
    return TileShelf(tuple(corners), x, max(y + h for (_, y), (_, h) in zip(corners, sizes, strict=True)))


@lru_cache(maxsize=4096)
def _dropped(sizes: Sizes, room: int, down: bool) -> TileShelf:
    """Each in turn goes as high as it can in that many columns, or else as far left in that many rows."""
    depths, edges, corners, y, last_width = [0] * room, {0}, list[tuple[int, int]](), 0, 0
    for size in sizes:
        breadth, depth = size[::-1] if down else size
        # The parts of one track are equally wide, and keep their order.
        top, last_width = y * (size[0] == last_width), size[0]
        y, x = min((max(top, *depths[x : x + breadth]), x) for x in edges if x + breadth <= room)
        # A part that would stand a little above the next comes down into line with it.
        if top and not down and 0 < 2 * (y - top) <= depth and (left := corners[-1][0]) + breadth <= x:
            corners[-1] = left, y
            depths[left : left + breadth] = [depths[left] + y - top] * breadth
        depths[x : x + breadth] = [y + depth] * breadth
        edges.add(x + breadth)
        corners.append((y, x) if down else (x, y))
    return TileShelf(tuple(corners), *((max(depths), max(edges)) if down else (max(edges), max(depths))))


def filling_scale(tiles: Tiles, width: float, rooms: tuple[float, float], most: float) -> float:
    """That which leaves least blank. `rooms` are the height that is blank anyway, and the most to add."""
    sizes, (given, allowed) = _sizes(tiles), (tiles_height(tiles, width) + room for room in rooms)

    def trials() -> Iterator[tuple[float, float]]:
        columns = int(width / BOX_PITCH + 0.001) + tiles.gap
        while columns >= max(w for w, _ in sizes):
            shelves = _packed(sizes, columns, in_rows=not tiles.gap)
            columns, height = max(shelf.width for shelf in shelves), _height(shelves, tiles)
            across = width / ((columns - tiles.gap) * BOX_PITCH)
            scale = min(across, allowed / height, most)
            # At that scale there may be more columns, and those do not always pack lower.
            if scale >= 1 and tiles_height(tiles, width / scale) <= height:
                yield scale**2 / max(given, height * scale), scale
            if scale < across:
                break
            columns -= 1

    return max(trials(), default=(0, 1.0))[1]


def _steps(shelf: TileShelf, sizes: Sequence[tuple[int, int]]) -> list[int]:
    """For each tile, how many gaps at its left run down the whole shelf."""
    spans = [(x, x + width) for (x, _), (width, _) in zip(shelf.corners, sizes, strict=False)]
    gaps = {x for x, _ in spans if x and not any(left < x < right for left, right in spans)}
    return [sum(gap <= x for gap in gaps) for x, _ in spans]


def tile_shelves(tiles: Tiles, width: float) -> list[Drawing]:
    """Spare width goes evenly to the gaps that run down a whole shelf, so that tiles stay in line."""
    shelves, drawings, sizes = _shelves(tiles, width), iter(tiles.drawings), _sizes(tiles)
    placed = []
    for shelf in shelves:
        steps, sizes = _steps(shelf, sizes), sizes[len(shelf.corners) :]
        placed.append([(next(drawings), *at, n) for at, n in zip(shelf.corners, steps, strict=True)])
    # A title may overhang its tile.
    spare = (
        (width - x * BOX_PITCH - max(d.width, d.marks[0].x + d.marks[0].width)) / n
        for row in placed
        for d, x, _, n in row
        if n
    )
    most = MOST_SPREAD_IN_ROWS if shelves[1:] and not tiles.gap else MOST_SPREAD
    extra = max(min([most * BOX_PITCH, *spare]), 0)
    return [
        Drawing(
            max(width, *(d.width for d in tiles.drawings)),
            shelf.height * BOX_PITCH + (0 if tiles.gap or shelf is shelves[-1] else BETWEEN_ROWS),
            tuple(
                Mark(m.fragment, m.x + x * BOX_PITCH + n * extra, m.y + y * BOX_PITCH, *m[3:])
                for d, x, y, n in row
                for m in d.marks
            ),
        )
        for shelf, row in zip(shelves, placed, strict=True)
    ]
