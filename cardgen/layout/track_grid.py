"""Sets record tracks on one grid of boxes."""

from functools import lru_cache
from math import ceil, inf

from cardgen.documents.model import BOX_PITCH, Drawing, Mark, Tiles
from cardgen.layout.packing import Item, Packing, corners, one_shelf, pack, shelf_height

MOST_SPREAD, BETWEEN_ROWS = 1.3, 4.0
# In boxes. A shelf is never split between pages.
TALLEST_SHELF = 24


def packed_tiles(tiles: Tiles, width: float) -> Packing:
    """In boxes. Each tile takes its gap at its right."""
    sizes = tuple((ceil(d.width / BOX_PITCH) + tiles.gap, ceil(d.height / BOX_PITCH)) for d in tiles.drawings)
    return _packed(sizes, int(width / BOX_PITCH) + tiles.gap, in_rows=not tiles.gap)


def row_width(tiles: Tiles) -> float:
    """What they need to stand in one row."""
    return (sum(ceil(d.width / BOX_PITCH) + tiles.gap for d in tiles.drawings) - tiles.gap) * BOX_PITCH


@lru_cache(maxsize=2048)
def _packed(sizes: tuple[tuple[int, int], ...], columns: int, in_rows: bool) -> Packing:
    items = [Item(order, *size) for order, size in enumerate(sizes)]
    columns = max(columns, *(width for width, _ in sizes))
    # They keep their order, across or down, so that players find each where it was on the last card.
    shelved = pack(items, columns, inf, ordered=True)
    if in_rows:
        return shelved
    least = max(ceil(sum(w * h for w, h in sizes) / columns), *(h for _, h in sizes))
    lower = (
        one_shelf(items, columns, rows) for rows in range(least, min(int(shelved.height), TALLEST_SHELF) + 1)
    )
    return next((Packing([shelf], []) for shelf in lower if shelf), shelved)


def tile_shelves(tiles: Tiles, width: float) -> list[Drawing]:
    shelves = packed_tiles(tiles, width).shelves
    placed = [[(tiles.drawings[item.order], x, y) for item, x, y in corners(shelf)] for shelf in shelves]
    # Spreading the tiles to the right edge only widens the gaps between them.
    spread = min(((width - d.width) / (x * BOX_PITCH) for row in placed for d, x, _ in row if x), default=1.0)
    pitch, width = (
        BOX_PITCH * min(max(spread, 1.0), MOST_SPREAD),
        max(width, *(d.width for d in tiles.drawings)),
    )
    return [
        Drawing(
            width,
            shelf_height(shelf) * BOX_PITCH + (0 if tiles.gap or shelf is shelves[-1] else BETWEEN_ROWS),
            tuple(
                Mark(m.fragment, m.x + x * pitch, m.y + y * BOX_PITCH, *m[3:])
                for d, x, y in row
                for m in d.marks
            ),
        )
        for shelf, row in zip(shelves, placed, strict=True)
    ]
