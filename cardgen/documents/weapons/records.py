"""Blank lines on a weapon's page for a player to fill in, as many as there is room for."""

from collections.abc import Iterator

from cardgen.documents.model import Panel, VariableHeight, fragment
from cardgen.documents.weapons.page_chart import FULL_SPAN
from cardgen.library.weapons.weapon import Weapon

RECORD_ROW = 17
FEWEST_RECORDS, MOST_RECORDS = 2, 12
# A larger number is written in, and not crossed off.
MOST_BOXES = 16
# Each heading with its share of the width. The last column takes what remains.
OF_A_LAUNCH = (
    ("Counter", 9),
    ("Launcher", 10),
    ("Turn", 6),
    ("Impulse", 9),
    ("Speed", 7),
    ("Target", 8),
    ("Hexes", 7),
)
OF_A_MOUNT = (("Ship", 30), ("Mount", 12), ("Rounds", 12), ("Rounds fired", 0))


def record_panels(weapon: Weapon) -> Iterator[Panel]:
    if weapon.seeking:
        load = "Type" if weapon.has_choice_of_load else "Warhead"
        columns = (*OF_A_LAUNCH, (load, 10), ("Damage taken", 0))
        flights = (mode.flight for mode in weapon.modes.values() if mode.flight)
        toughest = max([weapon.to_kill or 0, *(flight.destroyed_by or 0 for flight in flights)])
        yield _record("Launch record", "a line for each one in flight", columns, toughest)
    elif ammunition := weapon.ammunition:
        sizes = (size for size in (ammunition.rounds or 0, *ammunition.sizes) if size <= MOST_BOXES)
        yield _record("Ammunition record", "a line for each mount", OF_A_MOUNT, max(sizes, default=0))


def _record(title: str, remark: str, columns: tuple[tuple[str, int], ...], boxes: int) -> Panel:
    data = {"title": title, "remark": remark, "columns": columns, "boxes": boxes * (boxes <= MOST_BOXES)}
    choices = (
        (
            (count - FEWEST_RECORDS) * RECORD_ROW,
            fragment("weapons/record", count=count, row_height=RECORD_ROW, **data),
        )
        for count in range(FEWEST_RECORDS, MOST_RECORDS + 1)
    )
    return Panel(title.lower(), VariableHeight(tuple(choices)), FULL_SPAN, optional=True)
