"""The key to a game's firing arcs, for its quick-reference sheet."""

from cardgen.documents.cards.arcs import hex_centres, on_circle
from cardgen.documents.model import Divisible, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.library.arc import ALL_ROUND, Arc, parse_bearings
from cardgen.library.game import GameRules

ARCS_IN_A_ROW = 6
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
    """Empty for an arc that is given in degrees, since players count its hexes instead."""

    def spelled(part: str) -> str:
        return part if part in rules.arcs else part.lower()

    if rules.arc_shapes[arc.name] == ALL_ROUND:
        return "all round"
    if any(map(parse_bearings, (*arc.covers, *arc.less))):
        return ""
    return "+".join(map(spelled, arc.covers)) + f" less {', '.join(map(spelled, arc.less))}" * bool(arc.less)


def arc_key(rules: GameRules, span: int) -> Panel:
    sectors, arcs = _sectors(rules), []
    for arc in (arc for arc in rules.arcs.values() if arc.name not in sectors and arc.shown_on != "ship"):
        shape = rules.arc_shapes[arc.name]
        assert shape
        name = daggered(arc.name, arc.is_doubtful)
        arcs.append((name, _meaning(arc, rules), hex_centres(shape), hex_centres(shape, inside=False)))
    content = fragment(
        "reference/arc_key",
        spokes=tuple(on_circle(first) for first, _ in sectors.values()),
        sectors=tuple((name, _point(sum(ends) / 2, REFERENCE_LETTERS)) for name, ends in sectors.items()),
        rows=tuple(tuple(arcs[n : n + ARCS_IN_A_ROW]) for n in range(0, len(arcs), ARCS_IN_A_ROW)),
    )
    return Panel("arc diagram", Divisible(content, "rows"), span)
