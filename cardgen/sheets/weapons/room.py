"""Estimates how much of a weapon's page is spoken for, so that its plot can take the rest."""

from collections.abc import Iterable
from typing import Any

from cardgen.sheets.model import Panel, Piece
from cardgen.sheets.weapons.prose import column_depth

# In points on an 8-column grid, after weapons.css.
PAGE = 622
TITLE, HEAD, NOTE, GAP = 11, 10, 9, 9
ROW, ROOMY_ROW, ARMING_ROW, TEXT_LINE = 8.3, 11, 13, 8.6
AROUND_PLOT = 48
LOWEST_PLOT, LOWEST_WIDE_PLOT, TALLEST_PLOT = 70, 76, 200


def depth_of(panel: Panel) -> float:
    assert isinstance(panel.content, Piece)
    data: Any = panel.content.data
    row = ROOMY_ROW if data.get("roomy") else ROW
    tables = sum(HEAD + row * (len(t.lines) + bool(t.abreast)) for t, _ in data.get("tables", ()))
    ways = HEAD + NOTE + ARMING_ROW * len(data["ways"]) if "ways" in data else 0
    text = TEXT_LINE * max(map(column_depth, data.get("columns", ())), default=0)
    return float(tables + ways + text + TITLE * bool(tables or ways) + NOTE * bool(data.get("notes")))


def spare_depth(shelves: Iterable[Iterable[Panel]]) -> float:
    """Each shelf is the panels that stand side by side."""
    return PAGE - sum(max(map(depth_of, shelf), default=-GAP) + GAP for shelf in shelves)


def plot_height(room: float) -> int:
    return round(min(TALLEST_PLOT, max(LOWEST_PLOT, room - AROUND_PLOT)))


def holds_wide_plot(room: float) -> bool:
    return room >= AROUND_PLOT + LOWEST_WIDE_PLOT
