"""When a ship moves, how tightly it turns and what that costs."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cardgen.library.game import GameRules, Manoeuvre
from cardgen.library.game_charts import SpeedSpan
from cardgen.library.ship import Ship
from cardgen.rules.figure import Figure


class SpeedCost(NamedTuple):
    speed: int
    exact: Fraction
    rounded: int


class TurnMode(NamedTuple):
    speeds: SpeedSpan
    hexes: int
    provisional: bool


class BaselineSpeed(NamedTuple):
    speed: int
    turn_mode: Figure | None
    cost: Figure


def impulses_moved(speed: int, rules: GameRules) -> tuple[int, ...]:
    """A row of the impulse chart: the impulses on which this speed earns another whole hex."""
    impulses = rules.movement.impulses
    return tuple(i for i in range(1, impulses + 1) if speed * i // impulses > speed * (i - 1) // impulses)


def speed_costs(move_cost: Fraction | None, rules: GameRules) -> tuple[SpeedCost, ...]:
    """Warp energy for each speed; rounded up unless fractional accounting is on (B3.2)."""
    if not move_cost:
        return ()
    speeds = range(1, rules.movement.warp_limit + 1)
    return tuple(SpeedCost(speed, speed * move_cost, ceil(speed * move_cost)) for speed in speeds)


def _hexes(ship: Ship, manoeuvre: Manoeuvre) -> Fraction:
    return manoeuvre.nimble_cost if ship.nimble and manoeuvre.nimble_cost is not None else manoeuvre.cost


def turn_mode_table(ship: Ship, rules: GameRules) -> tuple[TurnMode, ...]:
    """Empty if the ship has no turn mode or an uncharted one."""
    letter = ship.turn_mode or ""
    provisional = ship.is_provisional("turn_mode") or rules.is_provisional("turn_modes", letter)
    brackets = rules.turn_modes.get(letter, ())
    return tuple(TurnMode(speeds, hexes, provisional) for hexes, speeds in enumerate(brackets, 1))


def baselines(ship: Ship, rules: GameRules) -> tuple[BaselineSpeed, ...]:
    """Turn mode and energy at each baseline speed. A ship's own turn modes come before the game's."""
    if not ship.move_cost:
        return ()
    letter = ship.turn_mode or ""
    hexes: tuple[int, ...] | None
    if ship.turn_modes:
        hexes, provisional = ship.turn_modes, ship.has_provisional("turn_modes")
    else:
        hexes = rules.baseline_turn_modes.get(letter)
        provisional = ship.is_provisional("turn_mode") or rules.is_provisional("baseline_turn_modes", letter)
    speeds = rules.movement.baseline_speeds
    by_speed = dict(zip(speeds, hexes or (), strict=False))
    return tuple(
        BaselineSpeed(
            speed,
            Figure(Fraction(by_speed[speed]), provisional) if speed in by_speed else None,
            Figure(speed * ship.move_cost, ship.is_provisional("move_cost")),
        )
        for speed in speeds
    )


def manoeuvre_costs(ship: Ship, rules: GameRules, fleet_scale: bool = False) -> dict[str, Figure]:
    """Energy for each of the game's manoeuvres, by key. Empty for a unit that does not move."""
    if not ship.move_cost:
        return {}
    costs = {}
    for key, manoeuvre in rules.manoeuvres.items():
        cost = _hexes(ship, manoeuvre)
        field = "cost" if cost == manoeuvre.cost else "nimble_cost"
        if fleet_scale and manoeuvre.fleet_cost is not None:
            cost, field = manoeuvre.fleet_cost, "fleet_cost"
        provisional = rules.is_provisional("manoeuvres", key, field)
        if manoeuvre.scales:
            cost *= ship.move_cost
            provisional |= ship.is_provisional("move_cost")
            provisional |= ship.move_cost != 1 and rules.is_provisional("manoeuvres", key, "scales")
        costs[key] = Figure(cost, provisional)
    return costs
