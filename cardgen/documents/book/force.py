"""A force for a game night, and its roster."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.documents.article import Article, ArticleRow, headed, title_block
from cardgen.documents.book.ships import armament
from cardgen.documents.model import Fragment, fragment
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.ship import Points, Ship
from cardgen.plurals import counted


class ForceShip(NamedTuple):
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


def force_article(title: str, force: Sequence[tuple[str, ForceShip]], library: Library) -> Article:
    """`force` gives each vessel with the part of the pack that its line leads to, if any."""
    rows: list[ArticleRow] = []
    for game, rules in ((game, library.games[game]) for game in GAMES):
        if not (members := [(part, member) for part, member in force if member.ship.game == game]):
            continue
        scale = (
            "" if not rules.has_scales else "Fleet scale" if members[0][1].fleet_scale else "Squadron scale"
        )
        lines = (
            ArticleRow(_line(number, member), link=part) for number, (part, member) in enumerate(members, 1)
        )
        rows += headed(
            ArticleRow(fragment("book/force_head", game=rules.name, scale=scale), 24, heads=True), lines
        )
        rows.append(ArticleRow(_total([member for _, member in members])))
    sources = tuple(member.design.ship for _, member in force)
    return Article(title, title_block(title, library.settings.title), tuple(rows), sources)


def _line(number: int, member: ForceShip) -> Fragment:
    ship, points, refits = member.ship, member.points, member.design.ship.refits[: member.refits]
    return fragment(
        "book/force_line",
        number=number,
        name=member.name,
        type=ship.type,
        design=f"{ship.empire} {ship.name}".strip(),
        refits=[refit.name for refit in refits],
        weapons=armament(ship),
        points=daggered(amount(points.combat), member.points_are_provisional) if points else DASH,
    )


def _total(members: Sequence[ForceShip]) -> Fragment:
    """Combat values, which are what a battle is balanced by."""
    priced = [member.points for member in members if member.points]
    combat, economic = (sum((getattr(p, key) for p in priced), Fraction()) for key in ("combat", "economic"))
    unpriced = len(members) - len(priced)
    return fragment(
        "book/force_total",
        ships=counted(len(members), "ship"),
        points=daggered(amount(combat), any(member.points_are_provisional for member in members)),
        economic=amount(economic) if economic != combat else "",
        unpriced=counted(unpriced, "ship") if unpriced else "",
    )
