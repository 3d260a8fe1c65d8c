"""When a seeking weapon moves."""

from collections.abc import Iterator

from cardgen.rules.movement import impulses_moved
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.mounted import Mounted
from cardgen.sheets.model import Panel
from cardgen.sheets.weapons.page_chart import FULL_SPAN, MOST_LINES
from cardgen.sheets.weapons.table import Line, Table, folded, table_panel
from cardgen.sheets.weapons.words import said


def flight_panels(gun: Mounted) -> Iterator[Panel]:
    """For speeds of at most a hex an impulse, which the impulse chart covers."""
    impulses = range(1, gun.game.movement.impulses + 1)
    speeds = {
        flight.speed: said(option, flight.speed, "flight", "speed")
        for option in own_options(gun)
        if (flight := option.mode.flight) and flight.speed in impulses
    }
    lines = []
    for speed, text in sorted(speeds.items())[: MOST_LINES // 2]:
        moves = {impulse: str(count) for count, impulse in enumerate(impulses_moved(speed, gun.game), 1)}
        lines.append(Line(f"Speed {text}", tuple(moves.get(impulse, "") for impulse in impulses), "damage"))
    if lines:
        parts = folded(Table("Impulse", tuple(map(str, impulses)), tuple(lines)), FULL_SPAN)
        remark = "it moves on each impulse with a number, which counts the turn’s hexes"
        yield table_panel("flight table", "Flight", remark, parts, span=FULL_SPAN, roomy=True)
