"""Sets record tracks on one grid of boxes, and enlarges them where there is room."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from cardgen.documents.model import BOX_PITCH, Drawing, Mark, Tiles
from cardgen.documents.rows import in_even_parts, runs

MOST_SPREAD, BETWEEN_ROWS = 1.5, 4.0
# In boxes. A shelf is never split between pages.
TALLEST_SHELF = 40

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
        return [next((each for each in down if each.width <= columns), across)]
    rows: Sequence[Sequence[tuple[int, int]]] = list(runs(sizes, lambda size: size[0], columns))
    if len(set(sizes)) == 1:
        rows = in_even_parts(sizes, len(rows[0]))
    lefts = ([0, *accumulate(w for w, _ in row)] for row in rows)
    return [
        TileShelf(tuple((x, 0) for x in xs[:-1]), xs[-1], max(h for _, h in row))
        for row, xs in zip(rows, lefts, strict=True)
    ]


@lru_cache(maxsize=4096)
def _dropped(sizes: Sizes, room: int, down: bool) -> TileShelf:
    """Each in turn goes as high as it can in that many columns, or else as far left in that many rows."""
    depths, edges, corners, y, last_width = [0] * room, {0}, [], 0, 0
    for size in sizes:
        breadth, depth = size[::-1] if down else size
        # The parts of one track are equally wide, and keep their order.
        top, last_width = y * (size[0] == last_width), size[0]
        y, x = min((max(top, *depths[x : x + breadth]), x) for x in edges if x + breadth <= room)
        depths[x : x + breadth] = [y + depth] * breadth
        edges.add(x + breadth)
        corners.append((y, x) if down else (x, y))
    return TileShelf(tuple(corners), *((max(depths), max(edges)) if down else (max(edges), max(depths))))


def filling_scale(tiles: Tiles | Drawing, width: float, rooms: tuple[float, float], most: float) -> float:
    """That which leaves least blank. `rooms` are the height that is blank anyway, and the most to add."""
    if isinstance(tiles, Drawing):
        return max(min(width / tiles.width, 1 + rooms[1] / tiles.height, most), 1)
    sizes, (given, allowed) = _sizes(tiles), (tiles_height(tiles, width) + room for room in rooms)

    def trials() -> Iterator[tuple[float, float]]:
        columns = int(width / BOX_PITCH + 0.001) + tiles.gap
        while columns >= max(w for w, _ in sizes):
            shelves = _packed(sizes, columns, in_rows=not tiles.gap)
            columns, height = max(shelf.width for shelf in shelves), _height(shelves, tiles)
            across = width / ((columns - tiles.gap) * BOX_PITCH)
            if (scale := min(across, allowed / height, most)) >= 1:
                yield scale**2 / max(given, height * scale), scale
            if scale < across:
                break
            columns -= 1

    return max(trials(), default=(0, 1.0))[1]


def tile_shelves(tiles: Tiles, width: float) -> list[Drawing]:
    shelves, drawings = _shelves(tiles, width), iter(tiles.drawings)
    placed = [[(next(drawings), x, y) for x, y in shelf.corners] for shelf in shelves]
    # Spreading the tiles to the right edge only widens the gaps between them.
    spread = min(((width - d.width) / (x * BOX_PITCH) for row in placed for d, x, _ in row if x), default=1.0)
    pitch, width = (
        BOX_PITCH * min(max(spread, 1.0), MOST_SPREAD),
        max(width, *(d.width for d in tiles.drawings)),
    )
    return [
        Drawing(
            width,
            shelf.height * BOX_PITCH + (0 if tiles.gap or shelf is shelves[-1] else BETWEEN_ROWS),
            tuple(
                Mark(m.fragment, m.x + x * pitch, m.y + y * BOX_PITCH, *m[3:])
                for d, x, y in row
                for m in d.marks
            ),
        )
        for shelf, row in zip(shelves, placed, strict=True)
    ]
