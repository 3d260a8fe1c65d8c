"""Warns of weapons and modes that a ship carries but could never use."""

from collections.abc import Iterator
from fractions import Fraction

from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.numbers import amount_text
from cardgen.library.problems import Problem
from cardgen.library.ship import Ship
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.ship_figures import battery_systems, boxes_of, power_kinds, power_systems


def check_arming(ship: Ship, library: Library) -> Iterator[Problem]:
    armoury, seen = library.armoury[ship.game], set()
    for index, mount in enumerate(ship.weapons):
        weapon = armoury.get(mount.weapon)
        if weapon is None or not weapon.has_chart:
            continue
        if weapon.label not in seen and not weapon.capacitor:
            seen.add(weapon.label)
            yield from _power(ship, library.games[ship.game], index, weapon)
        if mount.range is not None:
            yield from _reach(ship, index, weapon, mount.range)


def _power(ship: Ship, rules: GameRules, index: int, weapon: Weapon) -> Iterator[Problem]:
    """Generous, so that a warning means never: one box, with all the power and full batteries."""
    source = weapon.power if weapon.power and not ship.base and weapon.power in power_kinds(rules) else None
    others = [key for key, system in rules.systems.items() if system.also_arms == source] if source else []
    available = boxes_of(ship, [*power_systems(ship, rules, source), *others])
    # Batteries are of one kind with what charges them.
    if available or not source:
        available += boxes_of(ship, battery_systems(ship, rules))
    short = {name: need for name, mode in weapon.modes.items() if (need := _costliest_turn(mode)) > available}
    if not short:
        return
    at, kind = ("weapons", index), f"{source} power" if source else "power"
    fix, can_find = f"add {kind}", f"and the ship can find {amount_text(available)}"
    if len(short) == len(weapon.modes):
        name = min(short, key=short.__getitem__)
        message = f"{weapon.label} can never be armed: it needs {amount_text(short[name])} {kind} in a turn"
        rule = weapon.rule_for("modes", name, "arm")
        yield ship.problem(at, "cannot-arm", f"{message}, {can_find}", fix, rule, "warning")
        return
    for name, need in short.items():
        message = f"{weapon.label}'s {name} mode needs {amount_text(need)} {kind} in a turn, {can_find}"
        yield ship.problem(
            at, "unreachable-mode", message, fix, weapon.rule_for("modes", name, "arm"), "warning"
        )


def _costliest_turn(mode: Mode) -> Fraction:
    return max(turn.least for turn in mode.arm) if mode.arm else Fraction()


def _reach(ship: Ship, index: int, weapon: Weapon, reach: int) -> Iterator[Problem]:
    for name, mode in weapon.modes.items():
        charted = next((band.low for column, band in enumerate(weapon.bands) if mode.charts(column)), 0)
        if (nearest := max(charted, mode.min_true_range or 0)) > reach:
            message = f"{weapon.label}'s {name} mode starts at range {nearest}, past this mount's {reach}"
            at, rule = ("weapons", index, "range"), weapon.rule_for("modes", name, "min_true_range")
            yield ship.problem(at, "unreachable-mode", message, "give the mount more range", rule, "warning")
