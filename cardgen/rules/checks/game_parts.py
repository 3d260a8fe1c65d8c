"""Checks of a game's systems, arcs and craft, and of what its charts say about them."""

import re
from collections.abc import Iterator

from cardgen.library.arc import Arc, parse_bearings
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.problems import KeyPath, Problem, Severity, did_you_mean
from cardgen.library.ship import Ship
from cardgen.library.system import System
from cardgen.library.vocabulary import OTHER_HITS, system_names
from cardgen.rules.checks.mounts import check_mounts, unknown_arc
from cardgen.rules.ship_figures import power_kinds

# What a line of an energy form can hold, besides a kind of power, a system or a record track.
FORM_FIGURES = (
    *("", "total", "life_support", "fire_control", "electronic_warfare", "phasers", "heavy_weapons"),
    *("shields", "general_reinforcement", "specific_reinforcement", "movement", "other", "spent"),
    *("discharged", "recharge", "drawn"),
)


def check_game(rules: GameRules, library: Library) -> Iterator[Problem]:
    for part in rules.own_parts:
        if isinstance(part, System):
            yield from _system(part, rules, library.settings.uncharted.arcs)
        elif isinstance(part, Arc):
            yield from _arc(part, rules)
        else:
            yield from check_mounts(part, library)
    if not rules.source.built_in:
        yield from _chart_hits(rules)
    known = (*FORM_FIGURES, *power_kinds(rules), *rules.systems, *rules.tracks)
    for index, line in enumerate(() if rules.source.built_in else rules.energy_form):
        for holds in (each.holds for each in (line, *line.parts) if each.holds not in known):
            fix = did_you_mean(holds, known)
            yield rules.problem(("energy_form", index, "holds"), "bad-value", f"holds cannot be {holds}", fix)


def _chart_hits(rules: GameRules) -> Iterator[Problem]:
    named: list[tuple[KeyPath, str | None]] = [(("repair", key), key) for key in rules.repair]
    for key in ("damage_allocation", "gunboat_damage"):
        if chart := getattr(rules, key):
            named += (((key, *at), name) for at, name in chart.names())
    known = {*system_names(), *rules.systems, *OTHER_HITS}
    for at, name in named:
        if name and name not in known:
            fix = did_you_mean(name, known, "name a system, such as left_warp or phaser")
            yield rules.problem(at, "unknown-hit", f"{name} is nothing that damage can fall on", fix)


def _system(system: System, rules: GameRules, uncharted_arcs: tuple[str, ...]) -> Iterator[Problem]:
    if system.arc and not rules.arc_shapes[system.arc] and system.arc not in uncharted_arcs:
        yield unknown_arc(system, ("arc",), system.arc, rules)
    for key, known in (("destroyed_on", [*rules.systems, *OTHER_HITS]), ("pairs_with", list(rules.systems))):
        if (name := getattr(system, key)) and name not in known:
            yield system.problem(
                (key,), "unknown-system", f"unknown system {name}", did_you_mean(name, known)
            )
    if system.comes_with and system.comes_with not in Ship.model_fields:
        message, fix = (
            f"a ship has no key {system.comes_with}",
            did_you_mean(system.comes_with, Ship.model_fields),
        )
        yield system.problem(("comes_with",), "bad-value", message, fix)
    makers = (other for other in rules.systems.values() if not other.is_battery)
    if system.is_battery and any(other.power == system.power for other in makers):
        message = f"a battery only stores power, yet the energy form would count this as {system.power} power"
        fix = "write `power: battery`, or choose another family"
        yield system.problem(("power",), "bad-value", message, fix, severity="warning")
    if (system.position or 0) > 1:
        yield system.problem(("position",), "bad-value", "position is past the stern", "use 0 to 1")
    rivals = (
        other.key for other in rules.systems.values() if other.engine == system.engine and other is not system
    )
    if system.engine and (rival := next(rivals, None)):
        message = f"{rival} is the {system.engine} engine already"
        yield system.problem(("engine",), "bad-value", message, "place it by `section` instead")


def _arc(arc: Arc, rules: GameRules) -> Iterator[Problem]:
    if not rules.arc_shapes[arc.name] and all(rules.arc_shapes.union([part]) for part in arc.covers):
        yield arc.problem(("less",), "bad-value", f"this leaves nothing of {arc.name}", "leave out less")
    for index, part in enumerate(arc.covers):
        if arc.name in _arcs_within(part, rules):
            message = f"{arc.name} is defined by itself" + f", through {part}" * (part != arc.name)
            fix = "give its bearings, such as 0-60, or choose another name"
            severity: Severity = "warning" if rules.arc_shapes[arc.name] else "error"
            yield arc.problem(("covers", index), "unknown-arc", message, fix, severity=severity)
        elif (ends := parse_bearings(part)) and len(set(re.findall("[0-9]+", part))) == 1:
            message, fix = f"{part} runs all the way round", f"for one row of hexes, write row {ends[0]}"
            yield arc.problem(("covers", index), "bad-value", message, fix, severity="warning")
        elif not rules.arc_shapes.union([part]):
            fix = "name another arc, bearings in steps of 30 like 90-270, or a row like astern or row 120"
            fix = fix if part[:1].isdigit() else did_you_mean(part, rules.arcs.keys() - {part}, fix)
            yield arc.problem(("covers", index), "unknown-arc", f"{part} is no arc that is known", fix)


def _arcs_within(name: str, rules: GameRules) -> set[str]:
    found, waiting = set[str](), [name]
    while waiting:
        new = {each for each in map(str.strip, waiting.pop().split("+")) if each in rules.arcs} - found
        found |= new
        waiting += (part for each in new for part in rules.arcs[each].covers)
    return found
