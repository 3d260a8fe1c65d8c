"""How a ship moves: its turn modes, its costs, and the key to its firing arcs."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import Ship
from cardgen.diagram.arranging.parts import History
from cardgen.rules import movement
from cardgen.rules.arcs import HALF_CIRCLES, SECTORS, UNIONS
from cardgen.rules.figure import Figure
from cardgen.sheets.cards.figure import on_circle
from cardgen.sheets.cards.marks import text
from cardgen.sheets.model import Column, Fill, Filled, Panel, Piece, piece, pieces_of
from cardgen.sheets.numbers import amount, daggered

SHORT_NAMES = {"het": "HET", "erratic": "Erratic", "evasive": "Evasive", "tactical": "Tactical"}
ON_THE_STRIP = ("het", "erratic")


def _figure(figure: Figure | None) -> str:
    return daggered(amount(figure.value), figure.provisional) if figure else "–"


def turn_mode_panels(history: History, rules: GameRules) -> Iterator[Panel]:
    for stage, ship in history.changing("turn_mode", "move_cost", "nimble"):
        if brackets := movement.turn_mode_table(ship, rules):
            costs = movement.manoeuvre_costs(ship, rules)
            remark = " · ".join(
                f"{SHORT_NAMES[key]} {_figure(costs[key])}" for key in ON_THE_STRIP if key in costs
            )
            title = daggered(f"Turn mode {ship.turn_mode}", brackets[0].provisional)
            frame = piece(
                "cards/turn_mode",
                title=history.titled(stage, title),
                brackets=tuple((str(each.speeds).replace("-", "–"), each.hexes) for each in brackets),
            )
            fills = (Fill("costs", text(f"Energy: {remark}", "remark"), "end"),) if remark else ()
            yield Panel(history.titled(stage, "turn mode table"), Filled(frame, fills), span=3)


def cost_strip(ship: Ship, rules: GameRules, lines: int) -> Panel | None:
    """At a move cost of 1 it would only repeat the speeds."""
    if not ship.move_cost or ship.move_cost == 1:
        return None
    strip = _strip(movement.speed_costs(ship, rules), ship.is_provisional("move_cost"), lines)
    return Panel("movement cost strip", strip, span=5)


def refitted_cost_strips(history: History, rules: GameRules) -> Iterator[Panel]:
    for stage, ship in history.changing("move_cost"):
        if stage and (strip := cost_strip(ship, rules, lines=2)):
            title = piece("cards/title", title=history.titled(stage, "Movement cost"))
            content = Column((title, *pieces_of(strip.content)))
            yield strip._replace(name=history.titled(stage, strip.name), content=content)


@lru_cache(maxsize=64)
def _strip(costs: Sequence[movement.SpeedCost], provisional: bool, lines: int) -> Piece:
    columns = [
        (
            " ".join([str(cost.speed), *(key[0].upper() for key in cost.manoeuvres if key in ON_THE_STRIP)]),
            any(key in ON_THE_STRIP for key in cost.manoeuvres),
            str(cost.rounded),
            amount(cost.exact),
        )
        for cost in costs
    ]
    length = -(-len(columns) // lines)
    return piece(
        "cards/strip",
        lines=tuple(tuple(columns[first : first + length]) for first in range(0, len(columns), length)),
        energy=daggered("Warp energy", provisional),
        exact=any(cost.exact != cost.rounded for cost in costs),
        key=tuple(f"{key[0].upper()}: {SHORT_NAMES[key]}" for key in ON_THE_STRIP),
    )


def baseline_panels(history: History, rules: GameRules, fleet_scale: bool) -> Iterator[Panel]:
    for stage, ship in history.changing("turn_mode", "turn_modes", "move_cost"):
        if baselines := movement.baselines(ship, rules):
            costs = movement.manoeuvre_costs(ship, rules, fleet_scale)
            move_cost = daggered(amount(ship.move_cost or 0), ship.is_provisional("move_cost"))
            title = daggered(f"Turn mode {ship.turn_mode or ''}".strip(), ship.is_provisional("turn_mode"))
            chart = piece(
                "cards/baselines",
                title=history.titled(stage, title),
                remark=f"move cost {move_cost}",
                speeds=tuple((each.speed, _figure(each.turn_mode), _figure(each.cost)) for each in baselines),
                costs=tuple(
                    (SHORT_NAMES.get(key, rules.manoeuvres[key].name), _figure(costs[key])) for key in costs
                ),
            )
            yield Panel(history.titled(stage, "movement table"), chart, span=3)


@cache
def arcs_panel() -> Panel:
    def point(bearing: float, radius: float) -> tuple[float, float]:
        x, y = on_circle(bearing)
        return round(x * radius, 1), round(y * radius, 1)

    rose = piece(
        "cards/arcs",
        spokes=tuple(point(first, 24) for first, _ in SECTORS.values()),
        sectors=tuple((name, point((first + last) / 2, 16)) for name, (first, last) in SECTORS.items()),
        unions=tuple((name, parts) for name, parts in UNIONS.items() if not name.isdigit()),
        halves=tuple(HALF_CIRCLES),
    )
    return Panel("arc diagram", rose)
