"""An empire's ships at a glance, a line each."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.definitions.library import Design
from cardgen.definitions.ship import Ship
from cardgen.rules.ship_figures import power
from cardgen.sheets.book.ships import armament, stated
from cardgen.sheets.cards.refits import signed
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import amount, daggered
from cardgen.sheets.reference.parts import continued, runs

# Three such panels fill a page.
LINES_IN_A_PANEL = 19
# What the columns that wrap hold on a line, in letters.
TYPE_LETTERS, NAME_LETTERS, WEAPON_LETTERS = 7, 27, 52
FIGURES = {"year": "Year", "points": "Points", "size_class": "Size", "move_cost": "Move", "turn_mode": "Turn"}


class Line(NamedTuple):
    type: str
    name: str
    figures: tuple[str, ...]
    shields: str
    weapons: str
    is_refit: bool = False


def roster_panels(designs: Sequence[Design], colour: str) -> Iterator[Panel]:
    """Ships of one game, from the cheapest to the dearest, with each refit under its ship."""
    stating = [each for design in designs for each in (design.ship, *design.ship.refits)]
    keys = [key for key in FIGURES if any(getattr(each, key, None) is not None for each in stating)]
    lines = (line for design in in_roster_order(designs) for line in _lines(design, keys))
    for number, run in enumerate(runs(lines, _depth, LINES_IN_A_PANEL)):
        content = piece(
            "reference/roster",
            title="" if number else "Ships",
            remark="at Squadron scale" if designs[0].ship.game == "fc" else "",
            head=(*(FIGURES[key] for key in keys), "Power"),
            lines=run,
            colour=colour,
        )
        yield Panel(continued("roster", number), content, span=6, whole_row=True)


def in_roster_order(designs: Sequence[Design]) -> list[Design]:
    return sorted(
        designs, key=lambda d: (d.ship.base, d.ship.points.combat if d.ship.points else 0, d.ship.id)
    )


def _lines(design: Design, keys: Sequence[str]) -> Iterator[Line]:
    """A refit's line shows only what it changes."""
    ship = design.ship
    before = _line(ship, keys)
    yield before
    for index, (refit, refitted) in enumerate(zip(ship.refits, design.refitted, strict=True)):
        after = _line(refitted, keys)
        changed = {
            key: new
            for key, old, new in zip([*keys, "power"], before.figures, after.figures, strict=True)
            if new != old
        }
        own = {"year": refit.year and f"Y{refit.year}", "points": refit.points and signed(refit.points)}
        changed |= {
            key: daggered(text, ship.is_provisional("refits", index, key))
            for key, text in own.items()
            if text
        }
        yield Line(
            "",
            refit.name if "refit" in refit.name.casefold() else f"{refit.name} refit",
            tuple(changed.get(key, "") for key in (*keys, "power")),
            after.shields if after.shields != before.shields else "",
            after.weapons if after.weapons != before.weapons else "",
            is_refit=True,
        )
        before = after


def _line(ship: Ship, keys: Sequence[str]) -> Line:
    total = power(ship)
    is_mirrored = ship.shields[4:] == (ship.shields[2], ship.shields[1])
    shields = "/".join(map(str, ship.shields[:4] if is_mirrored else ship.shields))
    return Line(
        ship.type,
        ship.name,
        (*(stated(ship, key) for key in keys), daggered(amount(total.value), total.provisional)),
        daggered(shields, any(ship.is_provisional("shields", n) for n in range(len(ship.shields)))),
        daggered(armament(ship), _armament_is_provisional(ship)),
    )


def _armament_is_provisional(ship: Ship) -> bool:
    mounts = range(len(ship.weapons) if ship.provisional else 0)
    return any(ship.is_provisional("weapons", n, key) for n in mounts for key in ("count", "weapon"))


def _depth(line: Line) -> int:
    wrapped = ((line.type, TYPE_LETTERS), (line.name, NAME_LETTERS), (line.weapons, WEAPON_LETTERS))
    return max(1, *(ceil(len(text) / letters) for text, letters in wrapped))
