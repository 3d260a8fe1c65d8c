"""How a ship moves: its turn modes and its costs."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby

from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.box_fragments import text
from cardgen.documents.cards.header import facts_of
from cardgen.documents.cards.track import joined
from cardgen.documents.model import Column, Content, Drawing, Fill, Filled, Foot, Panel, fragment
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.small_print import note_parts
from cardgen.library.game import GameRules
from cardgen.library.ship import Ship
from cardgen.rules import movement
from cardgen.rules.figure import Figure

FOLDED_SPAN = 5
IN_THE_SUMMARY = ("move_cost", "turn_mode", "breakdown")
Cells = tuple[tuple[str, int], ...]
"""Each text, with the number of speeds that it spans."""


def _figure(figure: Figure | None) -> str:
    return daggered(amount(figure.value), figure.provisional) if figure else "–"


def movement_foot(history: RefitHistory, records: Sequence[Drawing]) -> Foot | None:
    """One strip of speeds, with the turn mode and the cost of each. `records` stand at its end."""
    ship, rules = history.stages[0], history.rules
    if not any(stage.move_cost or movement.turn_mode_table(stage, rules) for stage in history.stages):
        return None
    top_speed = rules.movement.warp_limit + rules.movement.impulse_limit
    speeds = ("Speed", "speeds", tuple((str(speed), 1) for speed in range(1, top_speed + 1)))
    stages = dict(history.changing("move_cost", "turn_mode", "breakdown", "nimble", "het_boxes"))
    turns, costs = (dict(history.changing(key)) for key in ("turn_mode", "move_cost"))

    @cache
    def lines_of(stage: int) -> list[tuple[str, str, Cells]]:
        found = [] if stage else [speeds]
        if stage in turns and (brackets := movement.turn_mode_table(turns[stage], rules)):
            found.append(
                (daggered("Turn mode", brackets[0].provisional), "turns", _turn_modes(brackets, top_speed))
            )
        # At a move cost of 1 they would only repeat the speeds.
        if stage in costs and costs[stage].move_cost and (stage or ship.move_cost != 1):
            found += _cost_lines(costs[stage], rules, top_speed)
        return found

    def lines(stage: int, part: range) -> Iterator[Filled]:
        return (_line(*line, part) for line in lines_of(stage))

    def refitted(parts: list[range]) -> Iterator[Content]:
        for stage in list(stages)[1:]:
            yield from note_parts(history.remark(stage, _summary(stages[stage], rules)))
            yield from (
                line
                for part in parts
                for line in (*([_line(*speeds, part)] if parts[1:] else []), *lines(stage, part))
            )

    summary, half = _summary(ship, rules), -(-top_speed // 2)
    title = Filled(fragment("cards/movement_title"), (Fill("summary", text(summary, "summary"), "end"),))
    whole, halves = range(top_speed), [range(half), range(half, 2 * half)]
    wide = Column((title, *lines(0, whole), *refitted([whole])))
    heading = Column((fragment("cards/title", title="Movement"), *note_parts(summary)))
    folded = Column((*(line for part in halves for line in lines(0, part)), *refitted(halves)))
    return Foot(
        Panel("movement strip", wide, FOLDED_SPAN),
        Panel("movement heading", heading, starts_row=True),
        Panel("movement strip", folded, FOLDED_SPAN, whole_row=True, joins_previous=True),
        Panel("movement records", next(joined(records)), 1, joins_previous=True) if records else None,
    )


def _summary(ship: Ship, rules: GameRules) -> str:
    costs = movement.manoeuvre_costs(ship, rules)
    parts = [f"{fact.name} {fact.value}" for fact in facts_of(ship, rules, IN_THE_SUMMARY)]
    parts += [
        f"{name} costs {_figure(costs[key])}" for key, name in rules.card.manoeuvres.items() if key in costs
    ]
    parts += [daggered("nimble", ship.is_provisional("nimble"))] if ship.nimble else []
    parts += [daggered("no HET bonus", ship.is_provisional("het_boxes"))] if ship.het_boxes == 0 else []
    return " · ".join(parts)


@lru_cache(maxsize=64)
def _turn_modes(brackets: tuple[movement.TurnMode, ...], top_speed: int) -> Cells:
    def hexes(speed: int) -> str:
        found = (b.hexes for b in brackets if b.speeds.low <= speed <= (b.speeds.high or top_speed))
        # Below the first bracket, a ship may turn before it moves.
        return str(next(found, 0 if speed < brackets[0].speeds.low else DASH))

    return tuple((mode, len(list(run))) for mode, run in groupby(map(hexes, range(1, top_speed + 1))))


def _cost_lines(ship: Ship, rules: GameRules, top_speed: int) -> Iterator[tuple[str, str, Cells]]:
    whole, exact = _costs(ship.move_cost, rules)
    on_impulse = (("+imp", 1),) * (top_speed - len(whole))
    yield daggered("Warp energy", ship.is_provisional("move_cost")), "energy", (*whole, *on_impulse)
    if exact != whole:
        yield "Exact", "exact", exact


@lru_cache(maxsize=64)
def _costs(move_cost: Fraction | None, rules: GameRules) -> tuple[Cells, Cells]:
    """Rounded, and exact. They are the same for every ship with that move cost."""
    costs = movement.speed_costs(move_cost, rules)
    return tuple((str(each.rounded), 1) for each in costs), tuple((amount(each.exact), 1) for each in costs)


@lru_cache(maxsize=512)
def _line(name: str, role: str, cells: Cells, part: range) -> Filled:
    """Each line is a fragment of its own, since a fleet has few distinct lines and many mixtures of them."""
    shown, start = [], 0
    for words, speeds in cells:
        if overlap := len(range(max(start, part.start), min(start + speeds, part.stop))):
            shown.append((words, overlap))
        start += speeds
    frame = fragment(
        "cards/movement_line", role=role, cells=tuple(shown), speeds=len(part), first=part.start + 1
    )
    return Filled(frame, (Fill("name", text(name, "row-name"), "start", f"{name}.{part.start}"),))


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
