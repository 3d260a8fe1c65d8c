"""The numbered track down a Federation Commander card's edge, where a paper clip marks the energy left."""

from fractions import Fraction
from math import ceil

from cardgen.diagram.model import Cell, Rect
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.box_fragments import box_marks, mark, moved, text
from cardgen.documents.model import BOX_PITCH, Boxes, Drawing, Panel
from cardgen.documents.numbers import amount
from cardgen.rules.ship_figures import power, reserve_power

FRACTIONS = tuple(amount(Fraction(part)) for part in ("1/4", "1/3", "1/2", "2/3", "3/4"))
LONGEST_ON_HALF_PAGE, LONGEST_ON_WHOLE_PAGE = 33, 48


def power_track(history: RefitHistory, half_page: bool) -> Panel:
    most = max(
        power(ship, history.rules).value + reserve_power(ship, history.rules).value for ship in history.stages
    )
    marks = [*map(str, range(int(most), -1, -1)), *FRACTIONS]
    columns = ceil(len(marks) / (LONGEST_ON_HALF_PAGE if half_page else LONGEST_ON_WHOLE_PAGE))
    rows = ceil(len(marks) / columns)
    cells = tuple(Cell(n // rows, n % rows, each, shade=each in FRACTIONS) for n, each in enumerate(marks))
    title = mark(
        text("POWER" if columns > 1 else "PWR", "power-title"), Rect(-0.2, 0, columns + 0.2, 0.8), "end"
    )
    boxes = moved(box_marks(Boxes("power", "POWER", cells, ("paper", "heading"))), 0, 0.8)
    return Panel("power track", Drawing(columns * BOX_PITCH, (rows + 0.8) * BOX_PITCH, (title, *boxes)))
