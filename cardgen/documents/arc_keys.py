"""The key to a game's firing arcs, for its quick-reference sheet."""

import math

from cardgen.documents.model import Divisible, Panel, fragment
from cardgen.documents.numbers import DASH, daggered
from cardgen.library.arc import ALL_ROUND, WEDGE_DEGREES, Arc, parse_bearings
from cardgen.library.game import GameRules

# How wide a single row of hexes is drawn on a rose.
ROW_DEGREES = 16

ROSES_IN_A_ROW = 6
# In points, as the template draws them: how far the letters on the dial are from its centre.
REFERENCE_LETTERS = 26.4


def _point(bearing: float, radius: float) -> tuple[float, float]:
    x, y = on_circle(bearing)
    return round(x * radius, 1), round(y * radius, 1)


def _sectors(rules: GameRules) -> dict[str, tuple[int, int]]:
    """The dial can show only a single sector. Any other arc goes in the key."""
    dial = (arc for arc in rules.arcs.values() if arc.shown_on == "dial" and not (arc.covers[1:] or arc.less))
    return {arc.name: bearings for arc in dial if (bearings := parse_bearings(arc.covers[0]))}


def _meaning(arc: Arc, rules: GameRules) -> str:
    def spelled(part: str) -> str:
        if bearings := parse_bearings(part):
            return f"{bearings[0]}°{DASH}{bearings[1] % 360}°"
        return part if part in rules.arcs else part.lower()

    text = "all round" if rules.arc_shapes[arc.name] == ALL_ROUND else "+".join(map(spelled, arc.covers))
    text += f" less {', '.join(map(spelled, arc.less))}" if arc.less else ""
    return daggered(text, arc.is_doubtful)


def arc_key(rules: GameRules, span: int) -> Panel:
    sectors, roses = _sectors(rules), []
    for arc in (arc for arc in rules.arcs.values() if arc.name not in sectors and arc.shown_on != "ship"):
        shape = rules.arc_shapes[arc.name]
        assert shape
        edges = ((wedge * WEDGE_DEGREES, (wedge + 1) * WEDGE_DEGREES) for wedge in shape.wedges)
        half_row = ROW_DEGREES // 2
        fans = [(a + half_row * (a in shape.gaps), b - half_row * (b % 360 in shape.gaps)) for a, b in edges]
        fans += [(row - half_row, row + half_row) for row in shape.rows]
        roses.append((arc.name, _meaning(arc, rules), tuple(tuple(map(on_circle, fan)) for fan in fans)))
    content = fragment(
        "reference/arcs",
        spokes=tuple(on_circle(first) for first, _ in sectors.values()),
        sectors=tuple((name, _point(sum(ends) / 2, REFERENCE_LETTERS)) for name, ends in sectors.items()),
        rows=tuple(tuple(roses[n : n + ROSES_IN_A_ROW]) for n in range(0, len(roses), ROSES_IN_A_ROW)),
    )
    return Panel("arc diagram", Divisible(content, "rows"), span)


def on_circle(bearing: float) -> tuple[float, float]:
    angle = math.radians(bearing)
    return round(math.sin(angle), 3), round(-math.cos(angle), 3)
