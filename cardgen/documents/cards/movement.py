"""How a ship moves: its turn modes and its costs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.diagram.arranging.parts import RefitHistory
from cardgen.documents.cards.marks import text
from cardgen.documents.model import Column, Fill, Filled, Fragment, Panel, fragment
from cardgen.documents.numbers import amount, daggered
from cardgen.library.game import GameRules
from cardgen.library.ship import Ship
from cardgen.rules import movement
from cardgen.rules.figure import Figure


def _figure(figure: Figure | None) -> str:
    return daggered(amount(figure.value), figure.provisional) if figure else "–"


def turn_mode_panels(history: RefitHistory, rules: GameRules) -> Iterator[Panel]:
    for stage, ship in history.changing("turn_mode", "move_cost", "nimble"):
        if brackets := movement.turn_mode_table(ship, rules):
            costs = movement.manoeuvre_costs(ship, rules)
            remark = " · ".join(
                f"{name} {_figure(costs[key])}" for key, name in rules.card.manoeuvres.items() if key in costs
            )
            title = daggered(f"Turn mode {ship.turn_mode}", brackets[0].provisional)
            frame = fragment(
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
    strip = _strip(movement.speed_costs(ship, rules), ship.is_provisional("move_cost"), lines, rules)
    return Panel("movement cost strip", strip, span=5)


def refitted_cost_strips(history: RefitHistory, rules: GameRules) -> Iterator[Panel]:
    for stage, ship in history.changing("move_cost"):
        if stage and (strip := cost_strip(ship, rules, lines=2)):
            title = fragment("cards/title", title=history.titled(stage, "Movement cost"))
            assert isinstance(strip.content, Fragment)
            content = Column((title, strip.content))
            yield strip._replace(name=history.titled(stage, strip.name), content=content)


@lru_cache(maxsize=64)
def _strip(costs: Sequence[movement.SpeedCost], provisional: bool, lines: int, rules: GameRules) -> Fragment:
    names = rules.card.manoeuvres
    columns = [
        (
            " ".join([str(cost.speed), *(names[key][0] for key in cost.manoeuvres if key in names)]),
            any(key in names for key in cost.manoeuvres),
            str(cost.rounded),
            amount(cost.exact),
        )
        for cost in costs
    ]
    length = -(-len(columns) // lines)
    return fragment(
        "cards/strip",
        lines=tuple(tuple(columns[first : first + length]) for first in range(0, len(columns), length)),
        energy=daggered("Warp energy", provisional),
        exact=any(cost.exact != cost.rounded for cost in costs),
        key=tuple(f"{name[0]}: {name}" for name in names.values()),
    )


def baseline_panels(history: RefitHistory, rules: GameRules, fleet_scale: bool) -> Iterator[Panel]:
    for stage, ship in history.changing("turn_mode", "turn_modes", "move_cost"):
        if baselines := movement.baselines(ship, rules):
            costs = movement.manoeuvre_costs(ship, rules, fleet_scale)
            move_cost = daggered(amount(ship.move_cost or 0), ship.is_provisional("move_cost"))
            title = daggered(f"Turn mode {ship.turn_mode or ''}".strip(), ship.is_provisional("turn_mode"))
            chart = fragment(
                "cards/baselines",
                title=history.titled(stage, title),
                remark=f"move cost {move_cost}",
                speeds=tuple((each.speed, _figure(each.turn_mode), _figure(each.cost)) for each in baselines),
                costs=tuple(
                    (rules.card.manoeuvres.get(key, rules.manoeuvres[key].name), _figure(costs[key]))
                    for key in costs
                ),
            )
            yield Panel(history.titled(stage, "movement table"), chart, span=3)
