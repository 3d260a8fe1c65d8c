"""Checks of a ship's own data, systems and tracks against its game."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.definitions.game import GameRules
from cardgen.definitions.library import Library
from cardgen.definitions.problems import Problem, closest
from cardgen.definitions.ship import Ship, run_together
from cardgen.definitions.systems import SYSTEMS
from cardgen.rules.ship_figures import housekeeping, power

# By game: the keys that it lacks, each with what it has instead.
FOREIGN_KEYS = {
    "sfb": {"frame": "excess_damage", "marines": "boarding_parties", "turn_modes": "", "fleet_scale": ""},
    "fc": {"excess_damage": "frame", "boarding_parties": "marines"}
    | dict.fromkeys(("crew", "minimum_crew", "sensor", "scanner", "t_bombs", "nimble"), ""),
}
COUNTERPARTS = {"apr": "reactor", "awr": "reactor", "reactor": "apr"}
# Damage makes a rating worse, and a worse scanner is a higher one.
TRACK_RISES = {"sensor": False, "scanner": True, "damage_control": False}
USUAL_TRACKS = {"sfb": (*TRACK_RISES, "excess_damage"), "fc": ("damage_control", "frame")}


def check_ship(ship: Ship, library: Library) -> Iterator[Problem]:
    rules = library.games[ship.game]
    yield from _foreign_keys(ship, rules)
    yield from _size_class(ship, rules)
    yield from _movement(ship, rules)
    yield from _turn_mode(ship, rules, library.settings.uncharted.turn_modes + ship.uncharted.turn_modes)
    yield from _systems(ship, rules)
    yield from _tracks(ship, rules)
    yield from _power(ship, rules)
    yield from _empire_name(ship, library)


def _foreign_keys(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    for key, instead in FOREIGN_KEYS[ship.game].items():
        if getattr(ship, key):
            fix = f"use {instead}" if instead else "remove it"
            yield ship.problem((key,), "wrong-game-key", f"a {rules.name} ship has no {key}", fix)


def _size_class(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    sizes = rules.life_support
    if sizes and ship.size_class is None:
        message = "the ship has no size_class, which sets its life support and shield costs"
        yield ship.problem((), "missing-value", message, "add one, such as size_class: 3 for a cruiser")
    elif sizes and ship.size_class not in sizes:
        message, fix = f"no ship has size class {ship.size_class}", f"use {min(sizes)} to {max(sizes)}"
        yield ship.problem(("size_class",), "unknown-size-class", message, fix)


def _movement(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    if ship.move_cost is None and not ship.base:
        fix = "add one, such as move_cost: 1, or base: yes if it does not move"
        if ship.turn_mode:
            yield ship.problem((), "missing-value", "the ship has a turn_mode but no move_cost", fix)
        else:
            yield ship.problem((), "cannot-move", "the ship has no move_cost", fix, severity="warning")
    if ship.move_cost and not ship.turn_mode and not (ship.turn_modes and rules.movement.baseline_speeds):
        yield ship.problem((), "missing-value", "the ship has no turn_mode", "add one, such as turn_mode: D")
    if ship.turn_modes and list(ship.turn_modes) != sorted(ship.turn_modes):
        message, fix = "the turn modes fall as speed rises", "list them from the slowest speed to the fastest"
        yield ship.problem(("turn_modes",), "track-direction", message, fix)


def _turn_mode(ship: Ship, rules: GameRules, uncharted: tuple[str, ...]) -> Iterator[Problem]:
    letter = ship.turn_mode
    if not letter or letter in rules.turn_modes or letter in rules.baseline_turn_modes or letter in uncharted:
        return
    if letter not in rules.turn_categories:
        letters = dict.fromkeys((*rules.turn_categories, *rules.turn_modes, *rules.baseline_turn_modes))
        fix = f"use one of {', '.join(letters)}, or list it under uncharted turn_modes in cardgen.yaml"
        yield ship.problem(
            ("turn_mode",), "unknown-turn-mode", f"{rules.name} has no turn mode {letter}", fix
        )
    elif ship.move_cost and not ship.turn_modes:
        speeds = ", ".join(map(str, rules.movement.baseline_speeds))
        message = f"the numbers for turn mode {letter} are not known"
        yield ship.problem(("turn_mode",), "missing-value", message, f"add turn_modes for speeds {speeds}")


def _systems(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    for key in ship.systems:
        if SYSTEMS[key].label(ship.game) is None:
            fix = f"use {COUNTERPARTS[key]}" if key in COUNTERPARTS else "remove it"
            message = f"{rules.name} has no {SYSTEMS[key].name} boxes"
            yield ship.problem(("systems", key), "wrong-game-system", message, fix)
    # Security stations are coloured as control spaces, but cannot steer a ship.
    if not any(SYSTEMS[key].family == "control" and key != "security" for key in ship.systems):
        fix = "add a bridge, emergency_bridge, aux_control or flag_bridge"
        yield ship.problem(("systems",), "no-control-space", "the ship has no control space", fix)
    left, right = ship.systems.get("left_warp", 0), ship.systems.get("right_warp", 0)
    if left != right:
        # The later line, which is a refit's if one made the difference.
        at = max((("systems", "left_warp"), ("systems", "right_warp")), key=lambda path: ship.place(*path))
        message = f"the left warp engine has {left} boxes and the right has {right}"
        yield ship.problem(at, "lopsided-engines", message, "make them equal", severity="warning")


def _tracks(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    if missing := [key for key in USUAL_TRACKS[ship.game] if not getattr(ship, key)]:
        message, fix = (
            f"the ship has no {', '.join(missing)}",
            "add what is missing, or the card will lack those boxes",
        )
        yield ship.problem((), "missing-track", message, fix, severity="warning")
    if ship.game == "fc":
        if len(ship.damage_control) > 1:
            message = f"a {rules.name} ship has one damage control rating, not a track"
            fix = f"write damage_control: {ship.damage_control[0]}"
            yield ship.problem(("damage_control",), "wrong-game-key", message, fix)
        return
    for key, rises in TRACK_RISES.items():
        if len(track := getattr(ship, key)) == 1 and track[0] >= 10:
            fault = run_together(str(track[0]))
            yield ship.problem((key,), fault.code, f"{key}: {fault.message}", fault.fix)
        for index, (before, after) in enumerate(pairwise(getattr(ship, key)), 1):
            if after != before and (after > before) != rises:
                message = f"the {key.replace('_', ' ')} track gets better with damage: {before}, then {after}"
                fix = f"start with the {'lowest' if rises else 'highest'} rating"
                yield ship.problem(
                    (key, index), "track-direction", message, fix, rules.track_rules.get(key, "")
                )
                break


def _power(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    available, needed = power(ship).value, housekeeping(ship, rules).value
    if available < needed:
        message = (
            f"the ship makes {available} power, but life support, shields and fire control "
            f"need {float(needed):g}"
        )
        fix = "add engines or reactors"
        yield ship.problem(("systems",), "too-little-power", message, fix, severity="warning")


def _empire_name(ship: Ship, library: Library) -> Iterator[Problem]:
    """An empire needs no document, so only a near miss is suspect: it would lose its colours and checks."""
    if ship.empire and not library.empire_of(ship):
        names = (empire.name for empire in library.empires.values())
        if close := closest(ship.empire, names, 0.85):
            message, fix = f"no document describes the empire {ship.empire}", f"did you mean {close}?"
            yield ship.problem(("empire",), "unknown-empire", message, fix, severity="warning")
