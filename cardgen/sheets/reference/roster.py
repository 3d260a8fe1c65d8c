"""An empire's ships at a glance, a line each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.definitions.game import GameRules
from cardgen.definitions.library import Design
from cardgen.definitions.ship import Ship
from cardgen.rules.ship_figures import power
from cardgen.sheets.book.ships import armament, stated
from cardgen.sheets.cards.refits import signed
from cardgen.sheets.model import Align
from cardgen.sheets.numbers import amount, daggered


class Column(NamedTuple):
    heading: str
    percent: float
    align: Align = "middle"


COLUMNS = {
    "type": Column("Type", 8, "start"),
    "name": Column("Class", 21, "start"),
    "year": Column("Year", 5),
    "points": Column("Points", 7),
    "size_class": Column("Size", 4),
    "move_cost": Column("Move", 4.6),
    "turn_mode": Column("Turn", 4.6),
    "power": Column("Power", 5.4),
    "shields": Column("Shields", 12.4),
    "weapons": Column("Weapons", 28, "start"),
}
STATED = ("year", "points", "size_class", "move_cost", "turn_mode")


class Line(NamedTuple):
    id: str
    cells: dict[str, str]
    is_refit: bool = False


class Roster(NamedTuple):
    lines: tuple[Line, ...]
    remark: str
    colour: str


def roster_of(designs: Sequence[Design], rules: GameRules, colour: str) -> Roster:
    """Ships of one game, from the cheapest to the dearest, with each refit under its ship."""
    lines = tuple(line for design in in_roster_order(designs) for line in _entries(design, rules))
    return Roster(lines, "at Squadron scale" if rules.has_scales else "", colour)


def in_roster_order(designs: Sequence[Design]) -> list[Design]:
    return sorted(
        designs, key=lambda d: (d.ship.base, d.ship.points.combat if d.ship.points else 0, d.ship.id)
    )


def _entries(design: Design, rules: GameRules) -> Iterator[Line]:
    """A refit's line shows only what it changes."""
    ship = design.ship
    before = _cells(ship, rules)
    yield Line(ship.id, before)
    for index, (refit, refitted) in enumerate(zip(ship.refits, design.refitted, strict=True)):
        after = _cells(refitted, rules)
        cells = {key: text if text != before[key] else "" for key, text in after.items()}
        cells["name"] = refit.name if "refit" in refit.name.casefold() else f"{refit.name} refit"
        own = {"year": refit.year and f"Y{refit.year}", "points": refit.points and signed(refit.points)}
        cells |= {
            key: daggered(text, ship.is_provisional("refits", index, key))
            for key, text in own.items()
            if text
        }
        yield Line(f"{ship.id}+{refit.name}", cells, is_refit=True)
        before = after


def _cells(ship: Ship, rules: GameRules) -> dict[str, str]:
    total = power(ship, rules)
    is_mirrored = ship.shields[4:] == (ship.shields[2], ship.shields[1])
    shields = "/".join(map(str, ship.shields[:4] if is_mirrored else ship.shields))
    return {
        "type": ship.type,
        "name": ship.name,
        **{key: stated(ship, key) for key in STATED},
        "power": daggered(amount(total.value), total.provisional),
        "shields": daggered(
            shields, any(ship.is_provisional("shields", n) for n in range(len(ship.shields)))
        ),
        "weapons": armament(ship),
    }
