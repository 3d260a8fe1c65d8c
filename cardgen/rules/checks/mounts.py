"""Checks of each mount of a ship or a craft against its weapon, and of a ship's fit against its empire."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.library.arc import ALL_ROUND
from cardgen.library.base import Definition
from cardgen.library.craft import Craft
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.problems import KeyPath, Problem, closest, did_you_mean
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon
from cardgen.plurals import listed

Armed = Ship | Craft


def check_mounts(ship: Armed, library: Library) -> Iterator[Problem]:
    armoury, rules = library.armoury[ship.game], library.games[ship.game]
    uncharted = library.settings.uncharted.arcs + (ship.uncharted.arcs if isinstance(ship, Ship) else ())
    for index, mount in enumerate(ship.weapons):
        weapon = armoury.get(mount.weapon)
        known_arc = not mount.arc or rules.arc_shapes[mount.arc] or mount.arc in uncharted
        if not known_arc:
            yield unknown_arc(ship, ("weapons", index), mount.arc or "", rules)
        if weapon is None:
            yield _unknown_weapon(ship, index, library)
            continue
        if known_arc:
            yield from _arc(ship, index, weapon, rules)
        yield from _fittings(ship, index, weapon)
    if isinstance(ship, Ship):
        yield from _empire_fit(ship, library)


def _unknown_weapon(ship: Armed, index: int, library: Library) -> Problem:
    label, at = ship.weapons[index].weapon, ("weapons", index)
    for game, armoury in library.armoury.items():
        if label in armoury:
            message = (
                f"{label} is a weapon of {library.games[game].name}, not {library.games[ship.game].name}"
            )
            fix = f"choose another, or define a {label} with game: {ship.game}"
            return ship.problem(at, "wrong-game-weapon", message, fix)
    fix = did_you_mean(label, library.armoury[ship.game], "define it in a weapon document")
    return ship.problem(at, "unknown-weapon", f"unknown weapon {label}", fix)


def unknown_arc(owner: Definition, at: KeyPath, arc: str, rules: GameRules) -> Problem:
    parts = [part if part in rules.arcs else closest(part, rules.arcs) for part in arc.split("+")]
    fix = f"join any of {', '.join(rules.arcs)} with +, define it in an arc document, or list it as uncharted"
    if all(parts):
        fix = f"did you mean {'+'.join(map(str, parts))}?"
    return owner.problem(at, "unknown-arc", f"unknown arc {arc}", fix)


def _arc(ship: Armed, index: int, weapon: Weapon, rules: GameRules) -> Iterator[Problem]:
    mount, at = ship.weapons[index], ("weapons", index)
    if not mount.arc:
        if weapon.needs_arc:
            fix = f"write it like {mount.count} {mount.weapon} {weapon.arcs[0] if weapon.arcs else 'FA'}"
            message = f"the {mount.weapon} mount has no firing arc"
            yield ship.problem(at, "missing-arc", message, fix, weapon.rule_for("arcs"))
    elif weapon.arcs is not None and mount.arc not in weapon.arcs:
        # By shape, so that LF+L+LR will do for LS.
        shape, allowed = (
            rules.arc_shapes[mount.arc],
            [rules.arc_shapes[arc] for arc in weapon.arcs] or [ALL_ROUND],
        )
        if shape is None or shape not in allowed:
            fix = (
                f"use {listed(weapon.arcs, 'or')}"
                if weapon.arcs
                else "it fires all round, so leave the arc out"
            )
            message = f"{mount.weapon} cannot have the arc {mount.arc}"
            yield ship.problem(at, "barred-arc", message, fix, weapon.rule_for("arcs"))


def _fittings(ship: Armed, index: int, weapon: Weapon) -> Iterator[Problem]:
    mount, label = ship.weapons[index], weapon.label

    def problem(key: str, code: str, message: str, fix: str, *rule_at: str) -> Problem:
        return ship.problem(("weapons", index, key), code, message, fix, weapon.rule_for(*rule_at))

    if weapon.bases_only and (isinstance(ship, Craft) or (not ship.base and ship.move_cost)):
        found = problem(
            "mount", "bases-only", f"only a base may carry {label}", "choose another", "bases_only"
        )
        yield replace(found, severity="warning") if weapon.bases_only == "warn" else found
    for fitted in mount.equipment:
        if weapon.has_chart and fitted not in weapon.equipment:
            fix = f"it can have {listed(weapon.equipment, 'or')}" if weapon.equipment else "remove it"
            yield problem("with", "barred-equipment", f"{label} cannot use {fitted}", fix, "equipment")
    if mount.range is not None and weapon.mount_ranges and mount.range not in weapon.mount_ranges:
        message, fix = (
            f"no {label} mount has range {mount.range}",
            f"use {listed(map(str, weapon.mount_ranges), 'or')}",
        )
        yield problem("range", "bad-mount-range", message, fix, "mount_ranges")
    elif mount.range is not None and weapon.has_chart and mount.range > weapon.bands[-1].high:
        message = f"the {label} chart ends at range {weapon.bands[-1].high}, short of {mount.range}"
        yield problem("range", "bad-mount-range", message, "leave the range out", "ranges")
    if not weapon.ammunition:
        if weapon.has_chart and (mount.rounds is not None or mount.reloads is not None):
            key = "reloads" if mount.rounds is None else "rounds"
            yield problem(key, "bad-rounds", f"{label} uses no ammunition", f"remove {key}", "ammunition")
    elif mount.rounds is not None and weapon.ammunition.sizes and mount.rounds not in weapon.ammunition.sizes:
        message, fix = (
            f"no {label} holds {mount.rounds} rounds",
            f"use {listed(map(str, weapon.ammunition.sizes), 'or')}",
        )
        yield problem("rounds", "bad-rounds", message, fix, "ammunition")


def _empire_fit(ship: Ship, library: Library) -> Iterator[Problem]:
    empire, armoury = library.empire_of(ship), library.armoury[ship.game]
    if not empire or not (empire.always_carries or empire.never_carries):
        return
    # A misspelt label is reported once, as that, and here counts as what it resembles.
    carried = [
        armoury.get(mount.weapon) or armoury.get(closest(mount.weapon, armoury) or "")
        for mount in ship.weapons
    ]
    for position, label in enumerate(empire.always_carries):
        if label in armoury and not any(weapon is armoury[label] for weapon in carried):
            message = f"every {empire.name} ship carries {label}, and this one has none"
            rule = empire.rule_for("always_carries", position) or empire.rule_for("always_carries")
            yield ship.problem(("weapons",), "missing-required-weapon", message, f"add a {label} mount", rule)
    for position, label in enumerate(empire.never_carries):
        for index, mount in enumerate(ship.weapons):
            if label in armoury and armoury.get(mount.weapon) is armoury[label]:
                message = f"no {empire.name} ship carries {label}"
                rule = empire.rule_for("never_carries", position) or empire.rule_for("never_carries")
                yield ship.problem(("weapons", index), "barred-weapon", message, "choose another", rule)
