"""When a seeking weapon moves."""

from collections.abc import Iterator

from cardgen.documents.model import Panel
from cardgen.documents.rows import in_even_parts
from cardgen.documents.weapons.page_chart import FULL_SPAN, chart_panel
from cardgen.documents.weapons.table import Line, Table
from cardgen.documents.weapons.wording import said
from cardgen.rules.movement import impulses_moved
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.mounted import Mounted

# With more in a line, the figures of two moves would touch.
MOST_IMPULSES = 16


def flight_panels(gun: Mounted) -> Iterator[Panel]:
    """For speeds of less than a hex an impulse, since no other needs a chart."""
    impulses = range(1, gun.game.movement.impulses + 1)
    speeds = {
        flight.speed: said(way, flight.speed, "flight", "speed")
        for way in own_ways(gun)
        if (flight := way.mode.flight)
    }
    for number, upgrade in enumerate(gun.weapon.speed_upgrades):
        speeds.setdefault(upgrade.speed, said(gun.weapon, upgrade.speed, "speed_upgrades", number))
    lines = []
    for speed, text in sorted(each for each in speeds.items() if each[0] in impulses[:-1]):
        moves = {impulse: str(count) for count, impulse in enumerate(impulses_moved(speed, gun.game), 1)}
        lines.append(Line(f"Speed {text}", tuple(moves.get(impulse, "") for impulse in impulses), "damage"))
    table = Table("Impulse", tuple(map(str, impulses)), tuple(lines))
    remark = "a number is a move, and counts the turn’s hexes so far"
    if lines:
        parts = in_even_parts(range(len(impulses)), MOST_IMPULSES)
        first, *others = (table.columns(slice(part[0], part[-1] + 1)) for part in parts)
        yield chart_panel("Flight", remark, first, FULL_SPAN, annexes=others, roomy=True)
