"""The ship's average damage by facing and range."""

from functools import lru_cache

from cardgen.documents.cards.box_fragments import text
from cardgen.documents.model import Fill, Filled, Fragment, Panel, fragment
from cardgen.documents.numbers import daggered, rounded
from cardgen.library.edition import Design, Library
from cardgen.rules.firepower import firepower


@lru_cache(maxsize=256)
def _frame(title: str, remark: str, ranges: tuple[int, ...], facings: tuple[str, ...]) -> Fragment:
    return fragment("cards/firepower", title=title, remark=remark, ranges=ranges, facings=facings)


def firepower_panels(design: Design, library: Library) -> list[Panel]:
    """None if there is no direct fire, or if some of it is not known."""
    fire = firepower(design.ship, library)
    if not (fire and fire.facings):
        return []
    ranges, facings, has_seekers = fire
    provisional = any(figure.provisional for facing in facings for figure in facing.damage)
    remark = "direct fire" if has_seekers else "standard loads"
    if design.refitted:
        remark = f"{remark.split()[0]}, as built"
    frame = _frame(daggered("Average damage", provisional), remark, ranges, tuple(f.name for f in facings))
    totals = {facing.name: [rounded(figure.value) for figure in facing.damage] for facing in facings}
    fills = tuple(
        Fill(f"{row}.{column}", text(str(total), "cell"), id=f"{name}.{column}")
        for row, name in enumerate(totals)
        for column, total in enumerate(totals[name])
    )
    has_hundreds = any(total >= 100 for row in totals.values() for total in row)
    return [Panel("average damage table", Filled(frame, fills), span=3 if has_hundreds else 2)]
