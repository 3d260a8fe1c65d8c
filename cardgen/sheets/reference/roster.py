"""An empire's ships at a glance, a line each. Hundreds of ships share one frame and most of their words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cardgen.definitions.library import Design
from cardgen.definitions.ship import Ship
from cardgen.rules.ship_figures import power
from cardgen.sheets.book.ships import armament, stated
from cardgen.sheets.cards.refits import signed
from cardgen.sheets.measures import grouped_runs, span_width, wrapped
from cardgen.sheets.model import Align, Fill, Filled, Panel, Piece, piece
from cardgen.sheets.numbers import amount, daggered
from cardgen.sheets.phrases import continued
from cardgen.sheets.weapons.table import CELL_TYPE

# Three such panels fill a page.
LINES_IN_A_PANEL = 19
WIDTH, CELL_MARGINS = span_width(8), 2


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
    cells: dict[str, str]
    is_refit: bool = False


def roster_panels(designs: Sequence[Design], colour: str) -> Iterator[Panel]:
    """Ships of one game, from the cheapest to the dearest, with each refit under its ship."""
    entries = [line for design in in_roster_order(designs) for line in _entries(design)]
    columns = {key: column for key, column in COLUMNS.items() if any(each.cells[key] for each in entries)}
    groups = (_wrapped(entry, columns) for entry in entries)
    for number, lines in enumerate(grouped_runs(groups, lambda _: 1, LINES_IN_A_PANEL)):
        frame = piece(
            "reference/roster",
            title="" if number else "Ships",
            remark="at Squadron scale" if designs[0].ship.game == "fc" else "",
            columns=tuple((key, *column) for key, column in columns.items()),
            lines=len(lines),
        )
        fills = (
            Fill(f"{key}{row}", _cell(words, key, line.is_refit, colour), columns[key].align)
            for row, line in enumerate(lines)
            for key, words in line.cells.items()
            if words
        )
        yield Panel(continued("roster", number), Filled(frame, tuple(fills)), span=6)


@lru_cache(maxsize=8192)
def _cell(words: str, key: str, is_refit: bool, colour: str) -> Piece:
    role = f"{key if key in ('type', 'name') else ''}{' refit' if is_refit else ''}"
    return piece("reference/roster_cell", text=words, role=role, colour=colour if key == "type" else "")


def _wrapped(entry: Line, columns: dict[str, Column]) -> Iterator[Line]:
    cells = (
        wrapped(entry.cells[key], WIDTH * column.percent / 100 - CELL_MARGINS, CELL_TYPE, bold=False)
        for key, column in columns.items()
    )
    for words in zip_longest(*cells, fillvalue=""):
        yield entry._replace(cells=dict(zip(columns, words, strict=True)))


def in_roster_order(designs: Sequence[Design]) -> list[Design]:
    return sorted(
        designs, key=lambda d: (d.ship.base, d.ship.points.combat if d.ship.points else 0, d.ship.id)
    )


def _entries(design: Design) -> Iterator[Line]:
    """A refit's line shows only what it changes."""
    ship = design.ship
    before = _cells(ship)
    yield Line(before)
    for index, (refit, refitted) in enumerate(zip(ship.refits, design.refitted, strict=True)):
        after = _cells(refitted)
        cells = {key: text if text != before[key] else "" for key, text in after.items()}
        cells["name"] = refit.name if "refit" in refit.name.casefold() else f"{refit.name} refit"
        own = {"year": refit.year and f"Y{refit.year}", "points": refit.points and signed(refit.points)}
        cells |= {
            key: daggered(text, ship.is_provisional("refits", index, key))
            for key, text in own.items()
            if text
        }
        yield Line(cells, is_refit=True)
        before = after


def _cells(ship: Ship) -> dict[str, str]:
    total = power(ship)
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
