"""A force for a game night, and its roster."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.documents.article import Article, ArticleRow, PageNumbers, headed, reference, title_block
from cardgen.documents.book.ships import armament
from cardgen.documents.model import Fragment, fragment
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import listed, with_unit
from cardgen.games import GAMES
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.resolving.force import ForceShip, ForceSide
from cardgen.library.ship import Points, Ship
from cardgen.plurals import counted

MOST_NAMED = 6


class Cost(NamedTuple):
    what: str
    points: Points | None
    provisional: bool = False
    detail: str = ""

    @property
    def text(self) -> str:
        return daggered(amount(self.points.combat), self.provisional) if self.points else DASH


def ship_cost(member: ForceShip) -> Cost:
    ship, path = member.ship, ("fleet_scale", "points") if member.fleet_scale else ("points",)
    what = f"the {ship.empire} {ship.name}".replace("  ", " ")
    return Cost(what, ship.points, member.design.ship.has_provisional(*path))


def craft_costs(ship: Ship, rules: GameRules) -> Iterator[Cost]:
    """A shuttle with no point value comes with the ship."""
    counts = Counter(each.craft for each in ship.carries for _ in range(each.count))
    for key, count in counts.items():
        if not (craft := rules.craft.get(key)):  # An earlier edition is not checked.
            yield Cost(f"{count} {key}", None)
            continue
        what = counted(
            count, craft.title if craft.kind in craft.title.lower() else f"{craft.title} {craft.kind}"
        )
        if craft.points is not None:
            total, is_unsure = count * craft.points, craft.is_provisional("points")
            each = f"{with_unit(daggered(amount(craft.points), is_unsure), 'point')} each"
            points = Points.model_construct(economic=total, combat=total)
            yield Cost(what, points, is_unsure or ship.has_provisional("carries"), each)
        elif craft.kind == "fighter":
            yield Cost(what, None)
    if ship.fighters:
        yield Cost(f"{counted(ship.fighters, 'fighter')} of no stated type", None)


def force_article(
    title: str,
    side: ForceSide,
    links: Sequence[str],
    library: Library,
    start_of: Callable[[ForceShip], str],
    numbers: PageNumbers,
) -> Article:
    """`links` gives the part of the pack that a line leads to, by its position among ships and pods."""
    units = [(unit, unit is not member) for member in side.ships for unit in (member, *member.pods)]
    aim = side.side.objective if side.side else ""
    rows = [ArticleRow(fragment("book/paragraph", text=f"To win: {aim}", role="lede"))] if aim else []
    for game, rules in ((game, library.games[game]) for game in GAMES):
        if not (members := [(n, *each) for n, each in enumerate(units) if each[0].ship.game == game]):
            continue
        scale = "Fleet scale" if members[0][1].fleet_scale else "Squadron scale"
        lines = []
        for position, unit, is_pod in members:
            line = _line("" if is_pod else str(unit.number), unit, start_of(unit), bool(links[position]))
            lines.append(reference(line, links[position], numbers))
            lines += (ArticleRow(_craft_line(cost)) for cost in craft_costs(unit.ship, rules))
        head = fragment("book/force_head", game=rules.name, scale=scale if rules.has_scales else "")
        rows += headed(ArticleRow(head, 24, heads=True), lines)
        rows.append(ArticleRow(_total([unit for _, unit, _ in members], rules)))
    sources = tuple(unit.design.ship for unit, _ in units)
    header = title_block(side.name, title) if side.side else title_block(title, library.settings.title)
    return Article(side.name or title, header, tuple(rows), sources)


def _line(number: str, member: ForceShip, start: str, has_page: bool) -> Fragment:
    ship, fitting = member.ship, member.design.fitting
    return fragment(
        "book/force_line",
        start=start,
        has_page=has_page,
        number=number,
        name=member.name,
        type=ship.type,
        design=f"{ship.empire} {ship.name}".strip(),
        refits=[refit.name for refit in fitting.refits] if fitting else [],
        weapons=armament(ship),
        points=ship_cost(member).text,
    )


def _craft_line(cost: Cost) -> Fragment:
    return fragment("book/force_craft", craft=cost.what, detail=cost.detail, points=cost.text)


def _total(members: Sequence[ForceShip], rules: GameRules) -> Fragment:
    """Of combat values, which are what a battle is balanced by. A total is whole or absent."""
    hulls = [ship_cost(member) for member in members]
    costs = [*hulls, *(cost for member in members for cost in craft_costs(member.ship, rules))]
    unpriced = list(dict.fromkeys(cost.what for cost in costs if not cost.points))
    if len(unpriced) > MOST_NAMED:
        unpriced[MOST_NAMED - 1 :] = [f"{len(unpriced) - MOST_NAMED + 1} others"]
    combat, economic = sum_of(costs, "combat"), sum_of(costs, "economic")
    return fragment(
        "book/force_total",
        ships=listed(counted(n, unit) for unit, n in Counter(member.ship.unit for member in members).items()),
        points=combat,
        economic=economic if economic != combat else "",
        unpriced=listed(unpriced, "or"),
        without_craft=sum_of(hulls, "combat") if unpriced else "",
    )


def sum_of(costs: Sequence[Cost], key: str) -> str:
    if not all(cost.points for cost in costs):
        return ""
    total = sum((getattr(cost.points, key) for cost in costs), Fraction())
    return daggered(amount(total), any(cost.provisional for cost in costs))
