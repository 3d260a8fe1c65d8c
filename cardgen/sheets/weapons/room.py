"""Estimates how much of a weapon's page is spoken for, so that its plot can take the rest."""

from collections.abc import Iterable
from typing import Any

from cardgen.sheets.model import Panel, Piece
from cardgen.sheets.shelves import Shelf, rows_of
from cardgen.sheets.weapons.prose import sections_depth

COLUMNS = 8
# In points on that grid, after weapons.css.
PAGE = 622
TITLE, HEAD, NOTE, GAP = 11, 10, 9, 9
ROW, ROOMY_ROW, ARMING_ROW, TEXT_LINE = 8.3, 11, 13, 8.6
AROUND_PLOT = 48
LOWEST_PLOT, TALLEST_PLOT = 76, 200
ROOM_FOR_A_PLOT = AROUND_PLOT + LOWEST_PLOT


def depth_of(panel: Panel) -> float:
    assert isinstance(panel.content, Piece)
    data: Any = panel.content.data
    row = ROOMY_ROW if data.get("roomy") else ROW
    tables = sum(HEAD + row * (table.depth - 1) for table, _ in data.get("tables", ()))
    ways = HEAD + NOTE + ARMING_ROW * len(data["ways"]) if "ways" in data else 0
    text = TEXT_LINE * sections_depth(data.get("sections", ()))
    return float(tables + ways + text + TITLE * bool(tables or ways) + NOTE * bool(data.get("notes")))


def depth_of_shelves(shelves: Iterable[Shelf]) -> float:
    return sum(max(map(depth_of, shelf)) + GAP for shelf in rows_of(shelves, COLUMNS))


def plot_height(room: float) -> int:
    return round(min(TALLEST_PLOT, max(LOWEST_PLOT, room - AROUND_PLOT)))
