"""A force for a game night, and its roster."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.definitions.library import Design, Library
from cardgen.definitions.ship import Points, Ship
from cardgen.games import GAMES
from cardgen.plurals import counted
from cardgen.sheets.book.article import Article, Row, headed, title_block
from cardgen.sheets.book.ships import armament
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

    @property
    def points(self) -> Points | None:
        added = sum(refit.points or 0 for refit in self.design.ship.refits[: self.refits])
        base = (self.ship if self.fleet_scale else self.design.ship).points
        return base and base.model_copy(update={key: value + added for key, value in base})

    @property
    def points_are_provisional(self) -> bool:
        ship = self.design.ship
        own = ("fleet_scale", "points") if self.fleet_scale else ("points",)
        paths = [own, *(("refits", number, "points") for number in range(self.refits))]
        return any(ship.is_provisional(*path) for path in paths)


def force_article(title: str, force: Sequence[tuple[str, Vessel]], library: Library) -> Article:
    """`force` gives each vessel with the part of the pack that its line leads to, if any."""
    rows: list[Row] = []
    for game, rules in ((game, library.games[game]) for game in GAMES):
        if not (members := [(part, vessel) for part, vessel in force if vessel.ship.game == game]):
            continue
        scale = (
            "" if not rules.has_scales else "Fleet scale" if members[0][1].fleet_scale else "Squadron scale"
        )
        lines = (Row(_line(number, vessel), link=part) for number, (part, vessel) in enumerate(members, 1))
        rows += headed(Row(piece("book/force_head", game=rules.name, scale=scale), 24, heads=True), lines)
        rows.append(Row(_total([vessel for _, vessel in members])))
    sources = tuple(vessel.design.ship for _, vessel in force)
    return Article(title, title_block(title, library.settings.title), tuple(rows), sources)


def _line(number: int, vessel: Vessel) -> Piece:
    ship, points, refits = vessel.ship, vessel.points, vessel.design.ship.refits[: vessel.refits]
    return piece(
        "book/force_line",
        number=number,
        name=vessel.name,
        type=ship.type,
        design=f"{ship.empire} {ship.name}".strip(),
        refits=[refit.name for refit in refits],
        weapons=armament(ship),
        points=daggered(amount(points.combat), vessel.points_are_provisional) if points else DASH,
    )


def _total(vessels: Sequence[Vessel]) -> Piece:
    """Combat values, which are what a battle is balanced by."""
    priced = [vessel.points for vessel in vessels if vessel.points]
    combat, economic = (sum((getattr(p, key) for p in priced), Fraction()) for key in ("combat", "economic"))
    unpriced = len(vessels) - len(priced)
    return piece(
        "book/force_total",
        ships=counted(len(vessels), "ship"),
        points=daggered(amount(combat), any(vessel.points_are_provisional for vessel in vessels)),
        economic=amount(economic) if economic != combat else "",
        unpriced=counted(unpriced, "ship") if unpriced else "",
    )
