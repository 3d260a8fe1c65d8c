"""Every check of a library against the rules."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.library import limits
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire
from cardgen.library.game import GameRules
from cardgen.library.problems import Problem, did_you_mean
from cardgen.library.ship import Ship
from cardgen.rules.checks.accepted import check_accepted, is_accepted
from cardgen.rules.checks.arming import check_arming
from cardgen.rules.checks.carried import check_carried
from cardgen.rules.checks.examples import Earlier
from cardgen.rules.checks.game_parts import check_game
from cardgen.rules.checks.hits import check_destroyed_on, check_hits
from cardgen.rules.checks.mounts import check_mounts
from cardgen.rules.checks.ships import check_ship
from cardgen.rules.checks.weapons import check_weapon

SHIP_WARNINGS = (
    "too-little-power",
    "cannot-arm",
    "unreachable-mode",
    "lopsided-engines",
    "cannot-move",
    "missing-track",
    "unknown-empire",
    "bases-only",
    "cannot-be-hit",
    "too-many-craft",
)
SHIP_CHECKS = (check_ship, check_mounts, check_arming, check_carried, check_hits)


def check_library(library: Library, earlier: Earlier = ()) -> list[Problem]:
    problems: list[Problem] = []
    for armoury in library.armoury.values():
        for label, weapon in armoury.items():
            if label == weapon.label and not weapon.source.built_in:
                problems += check_weapon(weapon, library, earlier)
    for rules in library.games.values():
        problems += check_game(rules, library)
    for empire in library.empires.values():
        problems += _check_empire(empire, library)
    for design in library.designs.values():
        problems += _check_design(design, library)
    if len(library.settings.notice) > limits.NOTICE_LENGTH:
        message = (
            f"a notice of over {limits.NOTICE_LENGTH:,} characters loses its middle where it crowds a sheet"
        )
        fix = "shorten it, and put the rest in a chapter"
        problems.append(library.settings.problem(("notice",), "over-limit", message, fix, severity="warning"))
    # A variant shares its original's lines, and so its faults.
    return sorted(set(problems))


def _check_empire(empire: Empire, library: Library) -> Iterator[Problem]:
    labels = [label for armoury in library.armoury.values() for label in armoury]
    for key in ("always_carries", "never_carries"):
        for index, label in enumerate(getattr(empire, key)):
            if label not in labels:
                fix = did_you_mean(label, labels, "define it in a weapon document")
                yield empire.problem((key, index), "unknown-weapon", f"unknown weapon {label}", fix)
            elif key == "never_carries" and label in empire.always_carries:
                message, fix = f"{label} is both required and barred", "take it off one of the lists"
                yield empire.problem((key, index), "barred-weapon", message, fix)


def _check_design(design: Design, library: Library) -> Iterator[Problem]:
    """A later form of the ship reports only what is new in it."""
    ship, rules = design.ship, library.games[design.ship.game]
    earlier: set[object] = set()
    for when, form in _forms(design, rules):
        found = [problem for check in SHIP_CHECKS for problem in check(form, library)]
        for problem in found:
            if not is_accepted(problem, ship) and earlier.isdisjoint(_identities(problem)):
                yield replace(problem, message=when + problem.message)
        earlier.update(identity for problem in found for identity in _identities(problem))
    if design.fleet and rules.has_scales and _boxes(design.fleet) == _boxes(ship):
        message = "the Fleet scale ship has all the boxes of the Squadron scale one"
        fix = "give fleet_scale its `changes`, like {set: shields, to: [14, 11, 10, 10]}"
        yield ship.problem(("fleet_scale",), "missing-value", message, fix)
    yield from check_destroyed_on([form for _, form in _forms(design, rules)], library)
    yield from check_accepted(ship, SHIP_WARNINGS)


def _boxes(ship: Ship) -> object:
    return ship.shields, ship.systems, ship.weapons


def _forms(design: Design, rules: GameRules) -> Iterator[tuple[str, Ship]]:
    yield "", design.ship
    for refit, ship in zip(design.ship.refits, design.refitted, strict=False):
        yield f"after the {refit.name} refit, ", ship
    for refit, (_, alone), in_series in zip(design.ship.refits, design.alone, design.refitted, strict=False):
        if alone is not in_series:
            yield f"with the {refit.name} refit alone, ", alone
    if design.fleet and rules.has_scales:
        yield "at Fleet scale, ", design.fleet


def _identities(problem: Problem) -> tuple[object, ...]:
    """Two problems are one if they say the same, or if they are one warning whose numbers have moved."""
    same_words = (problem.code, problem.message)
    return (same_words, (problem.code, problem.place)) if problem.severity == "warning" else (same_words,)
