"""The ship's average damage by facing and range."""

from functools import lru_cache

from cardgen.definitions.library import Design, Library
from cardgen.rules.firepower import firepower
from cardgen.sheets.cards.marks import text
from cardgen.sheets.model import Fill, Filled, Panel, Piece, piece
from cardgen.sheets.numbers import daggered, rounded


@lru_cache(maxsize=256)
def _frame(title: str, remark: str, ranges: tuple[int, ...], facings: tuple[str, ...]) -> Piece:
    return piece("cards/firepower", title=title, remark=remark, ranges=ranges, facings=facings)


def firepower_panel(design: Design, library: Library) -> tuple[list[Panel], tuple[str, ...]]:
    """The table, if there is any direct fire, and the labels of the weapons that it leaves out."""
    ranges, facings, left_out = firepower(design.ship, library)
    if not facings:
        return [], ()
    provisional = any(figure.provisional for facing in facings for figure in facing.damage)
    remark = "before refits" if design.refitted else "standard loads"
    frame = _frame(daggered("Average damage", provisional), remark, ranges, tuple(f.name for f in facings))
    fills = [
        Fill(f"{row}.{column}", text(str(rounded(figure.value)), "cell"))
        for row, facing in enumerate(facings)
        for column, figure in enumerate(facing.damage)
    ]
    return [Panel("average damage table", Filled(frame, tuple(fills)))], left_out
