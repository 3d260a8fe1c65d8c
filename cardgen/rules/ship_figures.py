"""The power, running costs and stores that follow from a ship's definition and its game's charts."""

from fractions import Fraction
from typing import NamedTuple

from cardgen.library.game import GameRules
from cardgen.library.ship import Ship
from cardgen.rules.figure import Figure


class ShieldEnergy(NamedTuple):
    minimum: Fraction
    full: Fraction
    """On top of the minimum."""
    provisional: bool


def power(ship: Ship, rules: GameRules, kind: str | None = None) -> Figure:
    return _boxes(ship, power_systems(ship, rules, kind))


def power_systems(ship: Ship, rules: GameRules, kind: str | None = None) -> list[str]:
    """Those that give energy of one kind, or else of any. Batteries are no part of the total."""
    systems = (system for system in map(rules.systems.get, ship.systems) if system and system.power)
    return [s.key for s in systems if (s.power == kind if kind else not s.is_battery)]


def reserve_power(ship: Ship, rules: GameRules) -> Figure:
    return _boxes(ship, battery_systems(ship, rules))


def battery_systems(ship: Ship, rules: GameRules) -> list[str]:
    systems = filter(None, map(rules.systems.get, ship.systems))
    return [system.key for system in systems if system.is_battery]


def power_kinds(rules: GameRules) -> dict[str, str]:
    """Each with the family of the first system that gives it."""
    return {system.power: system.family for system in reversed(rules.systems.values()) if system.power}


def boxes_of(ship: Ship, keys: list[str]) -> int:
    return sum(ship.systems.get(key, 0) for key in keys)


def _boxes(ship: Ship, keys: list[str]) -> Figure:
    return Figure(Fraction(boxes_of(ship, keys)), any(ship.is_provisional("systems", key) for key in keys))


def life_support(ship: Ship, rules: GameRules) -> Figure | None:
    if "life_support" in rules.pays_no.get(ship.unit, ()):
        return Figure(Fraction(), rules.is_provisional("pays_no"))
    if ship.size_class not in rules.life_support:
        return None
    return Figure(
        rules.life_support[ship.size_class], _size_chart_is_provisional(ship, rules, "life_support")
    )


def shield_cost(ship: Ship, rules: GameRules) -> ShieldEnergy | None:
    if not any(ship.shields) or ship.size_class not in rules.shield_cost:
        return None
    cost = rules.shield_cost[ship.size_class]
    provisional = any(
        rules.is_provisional("shield_cost", ship.size_class, part) for part in ("minimum", "full")
    )
    return ShieldEnergy(cost.minimum, cost.full, provisional or ship.is_provisional("size_class"))


def fire_control(rules: GameRules, ship: Ship | None = None) -> Figure:
    if ship and "fire_control" in rules.pays_no.get(ship.unit, ()):
        return Figure(Fraction(), rules.is_provisional("pays_no"))
    return Figure(rules.fire_control, rules.is_provisional("fire_control"))


def housekeeping(ship: Ship, rules: GameRules) -> Figure:
    """Energy a turn for life support, full shields and, on an armed ship, fire control."""
    costs = [life_support(ship, rules), fire_control(rules, ship) if ship.weapons else None]
    if shields := shield_cost(ship, rules):
        costs.append(Figure(shields.minimum + shields.full, shields.provisional))
    due = [cost for cost in costs if cost]
    return Figure(sum((cost.value for cost in due), Fraction()), any(cost.provisional for cost in due))


def track_boxes(ship: Ship, rules: GameRules, key: str) -> Figure:
    """How many the ship has of what one of the game's record tracks counts."""
    track = rules.tracks[key]
    if isinstance(stated := getattr(ship, track.stated_as or key, None), int):
        return Figure(Fraction(stated), ship.is_provisional(track.stated_as or key))
    if not (track.usual or track.for_each or track.needs):
        return Figure(Fraction())
    if track.needs and not (track.needs in ship.systems or getattr(ship, track.needs, None)):
        return Figure(Fraction())
    record = (ship.nimble and track.usual_if_nimble) or track.usual
    count, provisional = usual_record(ship, rules, record) if record else (Fraction(1), False)
    if track.for_each:
        count *= ship.systems.get(track.for_each, 0)
        provisional |= ship.is_provisional("systems", track.for_each)
    if track.less and isinstance(less := getattr(ship, track.less, None), int):
        less += sum(carried.count for carried in ship.carries)
        count, provisional = max(count - less, Fraction()), provisional or ship.is_provisional(track.less)
    return Figure(count, provisional and count > 0)


def seekers_controlled(ship: Ship, rules: GameRules) -> Figure | None:
    """F3.21: as many as its sensor rating, or half or double that."""
    stated = ship.is_provisional("seeking_control")
    if isinstance(ship.seeking_control, int):
        return Figure(Fraction(ship.seeking_control), stated)
    if not (ratings := ratings_of(ship, key := rules.card.seeking_limit)):
        return None
    share = {"half": Fraction(1, 2), None: Fraction(1), "double": Fraction(2)}[ship.seeking_control]
    return Figure(ratings[0] * share, stated or ship.is_provisional(key, 0))


def ratings_of(ship: Ship, key: str) -> tuple[int, ...]:
    ratings = getattr(ship, key, ())
    return ratings if isinstance(ratings, tuple) and all(isinstance(n, int) for n in ratings) else ()


def usual_record(ship: Ship, rules: GameRules, key: str) -> Figure:
    """A number under the game's `records`, which may go by size class."""
    usual = dict(rules.records).get(key, 0)
    if isinstance(usual, dict):
        return Figure(
            Fraction(usual.get(ship.size_class, 0)), _size_chart_is_provisional(ship, rules, "records", key)
        )
    return Figure(Fraction(usual), rules.is_provisional("records", key))


def _size_chart_is_provisional(ship: Ship, rules: GameRules, *chart: str) -> bool:
    return ship.is_provisional("size_class") or rules.is_provisional(*chart, str(ship.size_class))
