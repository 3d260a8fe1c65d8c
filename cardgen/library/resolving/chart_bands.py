"""The bands of a chart file, whose grids need not all have the same ones."""

from itertools import pairwise

from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import ProblemsError
from cardgen.library.reading.chart_table import HEADING_BAND, SpreadsheetRow, are_consecutive, band_ends
from cardgen.library.resolving.same_value import comparable
from cardgen.library.weapons.cells import Dice


def bare_band(band: Node) -> Node:
    """Without any mark, as in x6 or 6-15*."""
    found = HEADING_BAND.fullmatch(band.text)
    return band.holding(found["band"]) if found and found["band"] != band.text else band


def band_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}+" if high == limits.RANGE else f"{low}-{high}"


def same_bands(one: list[Node], other: list[Node]) -> bool:
    ours, theirs = ([comparable(bare_band(band).text) for band in bands] for bands in (one, other))
    return ours == theirs


def common_bands(lists: list[list[Node]]) -> list[Node]:
    """Each band is cut wherever any grid cuts it."""
    if all(same_bands(each, lists[0]) for each in lists):
        return lists[0]
    for each in lists:
        ends = [band_ends(band.text) for band in each]
        is_sound = all(pair and pair[0] <= pair[1] for pair in ends)
        if not is_sound or (each[1:] and not are_consecutive([band.text for band in each])):
            raise ProblemsError([each[0].problem("bad-chart", "these bands have a gap or an overlap")])
    typed = {pair: band for each in lists for band in each if (pair := band_ends(band.text))}
    cuts = sorted({cut for low, high in typed for cut in (low, high + 1)})
    return [
        typed.get((low, after - 1)) or lists[0][0].holding(band_text(low, after - 1))
        for low, after in pairwise(cuts)
    ]


def cells_under(bands: list[Node], row: SpreadsheetRow) -> list[Node]:
    """The row's cell for each of the common bands, with a dash where its own grid does not reach."""
    if not bands or same_bands(row.bands, bands):
        return row.cells
    own = [(band_ends(band.text) or (0, -1), cell) for band, cell in zip(row.bands, row.cells, strict=True)]
    starts = [(band_ends(band.text) or (-1, -1))[0] for band in bands]
    none = row.label.holding("-")
    return [next((cell for (low, high), cell in own if low <= start <= high), none) for start in starts]


def rolls_in(text: str, dice: Dice) -> range:
    """The rolls of `3`, `3-4`, `10+` or `0-2`, which is 2 or less."""
    low, high = band_ends(text) or (0, -1)
    last = dice.rolls[-1] if text.endswith("+") else min(high, limits.RANGE)
    return range(dice.rolls[0] if low == 0 < high else low, last + 1)
