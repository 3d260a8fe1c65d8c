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


def firepower_panel(design: Design, library: Library) -> tuple[list[Panel], bool]:
    """The table, if there is any direct fire, and whether it leaves out mounts that are uncharted."""
    ranges, facings, left_out = firepower(design.ship, library)
    if not facings:
        return [], False
    provisional = any(figure.provisional for facing in facings for figure in facing.damage)
    armoury = library.armoury[design.ship.game]
    uncharted = tuple(label for label in left_out if not armoury[label].seeking)
    remark = "direct fire" if left_out != uncharted else "standard loads"
    if design.refitted:
        remark = f"{remark.split()[0]}, as built"
    frame = _frame(daggered("Average damage", provisional), remark, ranges, tuple(f.name for f in facings))
    fills = [
        Fill(f"{row}.{column}", text(str(rounded(figure.value)), "cell"))
        for row, facing in enumerate(facings)
        for column, figure in enumerate(facing.damage)
    ]
    has_hundreds = any(rounded(figure.value) >= 100 for facing in facings for figure in facing.damage)
    panel = Panel("average damage table", Filled(frame, tuple(fills)), span=3 if has_hundreds else 2)
    return [panel], bool(uncharted)
