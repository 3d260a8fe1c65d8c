"""Checks of a ship's own data, systems and tracks against its game."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.library import limits
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.problems import Problem, closest
from cardgen.library.ship import Ship, run_together
from cardgen.library.vocabulary import bare_letters
from cardgen.rules.damage import chart_of
from cardgen.rules.ship_figures import housekeeping, power, ratings_of

# A tug or a base steers, moves and powers these.
CARRIED_UNITS = ("pod", "module")


def check_ship(ship: Ship, library: Library) -> Iterator[Problem]:
    rules = library.games[ship.game]
    yield from _foreign_keys(ship, rules)
    yield from _size_class(ship, rules)
    yield from _movement(ship, rules)
    yield from _turn_mode(ship, rules, library.settings.uncharted.turn_modes + ship.uncharted.turn_modes)
    yield from _systems(ship, library)
    yield from _tracks(ship, rules)
    yield from _power(ship, rules)
    yield from _empire_name(ship, library)


def _foreign_keys(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    for key, instead in rules.ship_keys.unused.items():
        if getattr(ship, key, None):
            fix = "remove it" if instead == "none" else f"use {instead}"
            yield ship.problem((key,), "wrong-game-key", f"a {rules.name} ship has no {key}", fix)


def _size_class(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    sizes = rules.life_support
    if ship.size_class is None and ship.unit in CARRIED_UNITS:
        return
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
        elif ship.unit not in CARRIED_UNITS:
            yield ship.problem((), "cannot-move", "the ship has no move_cost", fix, severity="warning")
    has_turn_mode = ship.turn_mode or (ship.turn_modes and rules.movement.baseline_speeds)
    if ship.move_cost and not has_turn_mode and ship.unit not in CARRIED_UNITS:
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


def _systems(ship: Ship, library: Library) -> Iterator[Problem]:
    rules = library.games[ship.game]
    unknown = [_unknown_system(ship, key, library) for key in ship.systems if key not in rules.systems]
    yield from unknown
    if any(problem.code == "unknown-system" for problem in unknown):
        return  # What follows may be only the want of that one.
    aboard = [rules.systems[key] for key in ship.systems if key in rules.systems]
    for system in aboard:
        if system.track and (boxes := system.track.each * ship.systems[system.key]) > limits.NUMBERED_BOXES:
            message = f"a {system.track.name} track of {boxes:,} boxes is too long to number to its end"
            yield ship.problem(("systems", system.key), "over-limit", message, severity="warning")
    if ship.unit not in CARRIED_UNITS and not any(system.steers for system in aboard):
        steering = [system.key for system in rules.systems.values() if system.steers]
        fix = f"add one of {', '.join(steering)}; or, if it is carried, add unit: pod or unit: module"
        yield ship.problem(("systems",), "no-control-space", "the ship has no control space", fix)
    engines = {
        s.key: ship.systems.get(s.key, 0) for s in rules.systems.values() if s.engine in ("left", "right")
    }
    if len(set(engines.values())) > 1:
        # The later line, which is a refit's if one made the difference.
        at = max((("systems", key) for key in engines), key=lambda path: ship.place(*path))
        message = "the left warp engine has {} boxes and the right has {}".format(*engines.values())
        yield ship.problem(at, "lopsided-engines", message, "make them equal", severity="warning")


def _unknown_system(ship: Ship, key: str, library: Library) -> Problem:
    rules = library.games[ship.game]
    if foreign := next((game.systems[key] for game in library.games.values() if key in game.systems), None):
        alike = [own.key for own in rules.systems.values() if own.power and own.power == foreign.power]
        message, fix = (
            f"{rules.name} has no {foreign.title} boxes",
            f"use {alike[0]}" if alike else "remove it",
        )
        return ship.problem(("systems", key), "wrong-game-system", message, fix)
    spellings = {bare_letters(name): own.key for own in rules.systems.values() for name in own.spellings}
    fix = f"the systems are {', '.join(rules.systems)}; or define it in a system document"
    if close := closest(bare_letters(key), spellings):
        fix = f"did you mean {spellings[close]}?"
    place = ship.source.tree.nearest(("systems", key))[0].key_place
    return Problem(place, "unknown-system", f"unknown system {key}", fix)


def _tracks(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    expected = () if ship.unit in CARRIED_UNITS else rules.ship_keys.expected
    if ship.unit == "gunboat":
        expected = tuple(key for key in expected if key in chart_of(ship, rules).results)
    if missing := [key for key in expected if not getattr(ship, key, None)]:
        message, fix = (
            f"the ship has no {', '.join(missing)}",
            "add what is missing, or the card will lack those boxes",
        )
        yield ship.problem((), "missing-track", message, fix, severity="warning")
    for key in (key for key in rules.card.facts if key not in rules.tracks):
        if isinstance(ratings := vars(ship).get(key), tuple) and len(ratings) > 1:
            message = f"a {rules.name} ship has one {key.replace('_', ' ')} rating, not a track"
            yield ship.problem((key,), "wrong-game-key", message, f"write {key}: {ratings[0]}")
    for key, rises in ((key, each.rises) for key, each in rules.tracks.items() if each.style == "ratings"):
        if len(track := ratings_of(ship, key)) == 1 and track[0] >= 10:
            fault = run_together(str(track[0]))
            yield ship.problem((key,), fault.code, f"{key}: {fault.message}", fault.fix)
        for index, (before, after) in enumerate(pairwise(track), 1):
            if after != before and (after > before) != rises:
                message = f"the {key.replace('_', ' ')} track gets better with damage: {before}, then {after}"
                fix = f"start with the {'lowest' if rises else 'highest'} rating"
                yield ship.problem(
                    (key, index), "track-direction", message, fix, rules.track_rules.get(key, "")
                )
                break


def _power(ship: Ship, rules: GameRules) -> Iterator[Problem]:
    available, needed = power(ship, rules).value, housekeeping(ship, rules).value
    if available < needed and ship.unit not in CARRIED_UNITS:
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
