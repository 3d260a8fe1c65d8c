"""An empire's ships at a glance, a line each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.documents.book.ships import armament, in_roster_order, stated
from cardgen.documents.cards.craft import has_own_record
from cardgen.documents.cards.refit_words import signed
from cardgen.documents.model import Align
from cardgen.documents.numbers import amount, daggered
from cardgen.documents.phrases import joined
from cardgen.library.edition import Design
from cardgen.library.game import GameRules
from cardgen.library.ship import Ship
from cardgen.plurals import counted
from cardgen.rules.ship_figures import power


class RosterColumn(NamedTuple):
    heading: str
    percent: float
    align: Align = "middle"


# In any narrower grid, a year would not fit its column.
ROSTER_SPAN = 6
COLUMNS = {
    "type": RosterColumn("Type", 8, "start"),
    "name": RosterColumn("Class", 18.4, "start"),
    "year": RosterColumn("Year", 5),
    "points": RosterColumn("Points", 8.6),
    "size_class": RosterColumn("Size", 4.3),
    "move_cost": RosterColumn("Move", 5),
    "turn_mode": RosterColumn("Turn", 4.8),
    "power": RosterColumn("Power", 5.7),
    "shields": RosterColumn("Shields", 12.2),
    "weapons": RosterColumn("Weapons", 28, "start"),
}
STATED = ("year", "points", "size_class", "move_cost", "turn_mode")


class RosterLine(NamedTuple):
    id: str
    cells: dict[str, str]
    is_refit: bool = False


class Roster(NamedTuple):
    lines: tuple[RosterLine, ...]
    remark: str
    colour: str


def roster_of(designs: Sequence[Design], rules: GameRules, colour: str) -> Roster:
    """Ships of one game, from the cheapest to the dearest, with each refit under its ship."""
    lines = tuple(line for design in in_roster_order(designs) for line in _entries(design, rules))
    has_two_values = any("/" in line.cells["points"] for line in lines)
    remarks = [
        "at Squadron scale" * rules.has_scales,
        "shields are from bow to stern",
        "points are economic/combat" * has_two_values,
    ]
    return Roster(lines, joined(remarks, " · "), colour)


def _entries(design: Design, rules: GameRules) -> Iterator[RosterLine]:
    """A refit's line shows only what it changes."""
    ship = design.ship
    before = _cells(ship, rules)
    yield RosterLine(ship.id, before)
    for index, (refit, refitted) in enumerate(zip(ship.refits, design.refitted, strict=True)):
        after = _cells(refitted, rules)
        cells = {key: text if text != before[key] else "" for key, text in after.items()}
        if not any(text for key, text in cells.items() if key not in ("year", "points")):
            cells["weapons"] = "see its card"
        cells["name"] = refit.name if "refit" in refit.name.casefold() else f"{refit.name} refit"
        own = {"year": refit.year and f"Y{refit.year}", "points": refit.points and signed(refit.points)}
        cells |= {
            key: daggered(text, ship.is_provisional("refits", index, key))
            for key, text in own.items()
            if text
        }
        yield RosterLine(f"{ship.id}+{refit.name}", cells, is_refit=True)
        before = after


def _cells(ship: Ship, rules: GameRules) -> dict[str, str]:
    total = power(ship, rules)
    is_mirrored = ship.shields[4:] == (ship.shields[2], ship.shields[1])
    shields = "/".join(map(str, ship.shields[:4] if is_mirrored else ship.shields))
    shields = shields if any(ship.shields) else "none"
    return {
        "type": ship.type,
        "name": ship.name,
        **{key: stated(ship, key) for key in STATED},
        "power": daggered(amount(total.value), total.provisional),
        "shields": daggered(
            shields, any(ship.is_provisional("shields", n) for n in range(len(ship.shields)))
        ),
        "weapons": joined([armament(ship), *_craft(ship, rules)]),
    }


def _craft(ship: Ship, rules: GameRules) -> Iterator[str]:
    """Plain shuttles are left out, since nearly every ship has some."""
    for index, carried in enumerate(ship.carries):
        if has_own_record(craft := rules.craft[carried.craft]):
            words = f"{carried.count}\N{NO-BREAK SPACE}{craft.title}"
            yield daggered(words, ship.has_provisional("carries", index))
    if ship.fighters:
        yield daggered(counted(ship.fighters, "fighter"), ship.is_provisional("fighters"))
