"""A force for a game night, and its roster."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.definitions.library import Design, Library
from cardgen.definitions.ship import Ship
from cardgen.sheets.book.article import Article, Row, counted, title_block
from cardgen.sheets.book.ships import GAME_NAMES, armament
from cardgen.sheets.model import Piece, piece
from cardgen.sheets.numbers import DASH, amount, daggered


class Vessel(NamedTuple):
    """One copy of a design."""

    design: Design
    name: str = ""
    refits: int = 0
    """How many of its refits it has had."""
    fleet_scale: bool = False

    @property
    def ship(self) -> Ship:
        """As it will fight."""
        design = self.design
        return (
            design.fleet
            if self.fleet_scale and design.fleet
            else (design.ship, *design.refitted)[self.refits]
        )


def force_article(title: str, force: Sequence[tuple[str, Vessel]], library: Library) -> Article:
    """`force` gives each vessel with the part of the pack that its line leads to, if any."""
    rows: list[Row] = []
    for game, game_name in GAME_NAMES.items():
        if not (members := [(part, vessel) for part, vessel in force if vessel.ship.game == game]):
            continue
        scale = "" if game != "fc" else "Fleet scale" if members[0][1].fleet_scale else "Squadron scale"
        rows.append(Row(piece("book/force_head", game=game_name, scale=scale), 24, heads=True))
        rows += [Row(_line(number, vessel), link=part) for number, (part, vessel) in enumerate(members, 1)]
        rows.append(Row(_total([vessel.ship for _, vessel in members])))
    sources = tuple(vessel.design.ship for _, vessel in force)
    return Article(title, title_block(title, library.settings.title), tuple(rows), sources)


def _line(number: int, vessel: Vessel) -> Piece:
    ship, refits = vessel.ship, vessel.design.ship.refits[: vessel.refits]
    return piece(
        "book/force_line",
        number=number,
        name=vessel.name,
        type=ship.type,
        design=f"{ship.empire} {ship.name}".strip(),
        refits=[refit.name for refit in refits],
        weapons=armament(ship),
        points=daggered(amount(ship.points.combat), ship.is_provisional("points")) if ship.points else DASH,
    )


def _total(ships: Sequence[Ship]) -> Piece:
    """Combat values, which are what a battle is balanced by."""
    priced = [ship.points for ship in ships if ship.points]
    combat, economic = (sum((getattr(p, key) for p in priced), Fraction()) for key in ("combat", "economic"))
    unpriced = len(ships) - len(priced)
    return piece(
        "book/force_total",
        ships=counted(len(ships), "ship"),
        points=daggered(amount(combat), any(ship.is_provisional("points") for ship in ships)),
        economic=amount(economic) if economic != combat else "",
        unpriced=counted(unpriced, "ship") if unpriced else "",
    )
