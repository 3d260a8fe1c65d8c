"""The power, running costs and stores that follow from a ship's definition and its game's charts."""

from fractions import Fraction
from typing import NamedTuple

from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import Ship
from cardgen.definitions.systems import SYSTEMS
from cardgen.rules.figure import Figure

# The keys are those that a line of the energy form `holds`.
POWER_SOURCES = {
    "warp": ("left_warp", "center_warp", "right_warp"),
    "impulse": ("impulse",),
    "reactor": ("apr", "awr", "reactor"),
    "battery": ("battery",),
    "total": tuple(key for key, system in SYSTEMS.items() if system.family == "power"),
}


class ShieldEnergy(NamedTuple):
    minimum: Fraction
    full: Fraction
    """On top of the minimum."""
    provisional: bool


def power(ship: Ship, source: str = "total") -> Figure:
    """Energy a turn from one of POWER_SOURCES. Batteries are no part of the total."""
    keys = [key for key in POWER_SOURCES[source] if key in ship.systems]
    boxes = sum(ship.systems[key] for key in keys)
    return Figure(Fraction(boxes), any(ship.is_provisional("systems", key) for key in keys))


def life_support(ship: Ship, rules: GameRules) -> Figure | None:
    if ship.size_class not in rules.life_support:
        return None
    return Figure(
        rules.life_support[ship.size_class], _size_chart_is_provisional(ship, rules, "life_support")
    )


def shield_cost(ship: Ship, rules: GameRules) -> ShieldEnergy | None:
    if ship.size_class not in rules.shield_cost:
        return None
    cost = rules.shield_cost[ship.size_class]
    provisional = any(
        rules.is_provisional("shield_cost", ship.size_class, part) for part in ("minimum", "full")
    )
    return ShieldEnergy(cost.minimum, cost.full, provisional or ship.is_provisional("size_class"))


def fire_control(rules: GameRules) -> Figure:
    return Figure(rules.fire_control, rules.is_provisional("fire_control"))


def housekeeping(ship: Ship, rules: GameRules) -> Figure:
    """Energy a turn for life support, full shields and, on an armed ship, fire control."""
    costs = [life_support(ship, rules), fire_control(rules) if ship.weapons else None]
    if any(ship.shields) and (shields := shield_cost(ship, rules)):
        costs.append(Figure(shields.minimum + shields.full, shields.provisional))
    due = [cost for cost in costs if cost]
    return Figure(sum((cost.value for cost in due), Fraction()), any(cost.provisional for cost in due))


def probes(ship: Ship, rules: GameRules) -> Figure:
    if ship.probes is not None:
        return _stated(ship, "probes", ship.probes)
    count = ship.systems.get("probe", 0) * rules.records.probes
    return Figure(Fraction(count), count > 0 and rules.is_provisional("records", "probes"))


def t_bombs(ship: Ship, rules: GameRules) -> Figure:
    """Live bombs; there are as many dummies. By default only a ship with a transporter has any."""
    if ship.t_bombs is not None:
        return _stated(ship, "t_bombs", ship.t_bombs)
    if ship.size_class not in rules.records.t_bombs or not ship.systems.get("transporter"):
        return Figure(Fraction())
    provisional = _size_chart_is_provisional(ship, rules, "records", "t_bombs")
    return Figure(Fraction(rules.records.t_bombs[ship.size_class]), provisional)


def shuttles(ship: Ship) -> Figure:
    if ship.shuttles is not None:
        return _stated(ship, "shuttles", ship.shuttles)
    free_boxes = max(0, ship.systems.get("shuttle", 0) - ship.fighters)
    provisional = ship.is_provisional("systems", "shuttle") or ship.is_provisional("fighters")
    return Figure(Fraction(free_boxes), provisional)


def fighters(ship: Ship) -> Figure:
    return _stated(ship, "fighters", ship.fighters)


def shuttle_damage(rules: GameRules) -> Figure:
    return Figure(Fraction(rules.records.shuttle_damage), rules.is_provisional("records", "shuttle_damage"))


def _stated(ship: Ship, key: str, count: int) -> Figure:
    return Figure(Fraction(count), ship.is_provisional(key))


def _size_chart_is_provisional(ship: Ship, rules: GameRules, *chart: str) -> bool:
    return ship.is_provisional("size_class") or rules.is_provisional(*chart, str(ship.size_class))
