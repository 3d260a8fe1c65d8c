"""Packs record tracks on one grid of boxes, as low as they will go."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from cardgen.sheets.model import BOX_PITCH, Drawing, Mark, Tiles

SNAP = 3

Size = tuple[int, int]
Spot = tuple[int, int]


def _placed(tiles: Tiles, width: float) -> list[tuple[Drawing, Spot]]:
    # Each tile takes one empty column at its right.
    sizes = tuple((ceil(d.width / BOX_PITCH) + 1, ceil(d.height / BOX_PITCH)) for d in tiles.drawings)
    spots = _best_spots(sizes, max(int(width / BOX_PITCH) + 1, *(size[0] for size in sizes)))
    return list(zip(tiles.drawings, spots, strict=True))


def packed_height(tiles: Tiles, width: float) -> float:
    return max(y * BOX_PITCH + drawing.height for drawing, (_, y) in _placed(tiles, width))


def pack_tiles(tiles: Tiles, width: float) -> Drawing:
    placed = _placed(tiles, width)
    # Spreading the tiles to the right edge only widens the gaps between them.
    stretch = min(((width - d.width) / (x * BOX_PITCH) for d, (x, _) in placed if x), default=1.0)
    stretch = min(max(stretch, 1.0), 1.3)
    marks = tuple(
        Mark(m.piece, m.x + x * BOX_PITCH * stretch, m.y + y * BOX_PITCH, m.width, m.height, m.align)
        for drawing, (x, y) in placed
        for m in drawing.marks
    )
    return Drawing(max(width, *(d.width for d in tiles.drawings)), packed_height(tiles, width), marks)


@lru_cache(maxsize=1024)
def _best_spots(sizes: tuple[Size, ...], columns: int) -> list[Spot]:
    """Tiles keep their order, down each column in turn, unless largest first saves a row.

    The first always has the corner, so that players find it there on every card.
    """
    given = list(range(len(sizes)))
    orders = (given, *([0, *sorted(given[1:], key=lambda i: -sizes[i][side])] for side in (0, 1)))
    rows = max(ceil(sum(w * h for w, h in sizes) / columns), *(h for _, h in sizes))
    while True:
        for order in orders:
            spots = dict(zip(order, _leftmost_spots([sizes[i] for i in order], columns, rows), strict=False))
            if len(spots) == len(sizes):
                return [spots[i] for i in given]
        rows += 1


def _leftmost_spots(sizes: list[Size], columns: int, rows: int) -> Iterator[Spot]:
    """Stops at the first tile that does not fit."""
    # The grid is one number with a bit for each cell, column after column.
    taken, lefts, rights = 0, {0}, {0}
    for width, height in sizes:
        tile = sum(((1 << height) - 1) << column * rows for column in range(width))
        xs, ys = [x for x in sorted(rights) if x + width <= columns], range(rows - height + 1)
        spot = next(((x, y) for x in xs for y in ys if not taken & tile << x * rows + y), None)
        if spot is None:
            return
        x, y = spot
        # A tile that is nearly in line with another looks like a mistake.
        in_line = (left for left in range(x, min(x + SNAP, columns - width) + 1) if left in lefts)
        x = next((left for left in in_line if not taken & tile << left * rows + y), x)
        taken |= tile << x * rows + y
        lefts.add(x)
        rights.add(x + width)
        yield x, y
