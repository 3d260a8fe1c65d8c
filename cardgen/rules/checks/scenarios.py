"""Checks that a scenario can be set up as it is written."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.library import limits
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.hexes import Hex, MapSize
from cardgen.library.problems import Invalid, KeyPath, Problem, ProblemsError
from cardgen.library.resolving.force import ForceReader, ForceShip
from cardgen.library.scenario import MOST_SHIPS, Scenario, ShipStart
from cardgen.library.ship import Ship
from cardgen.plurals import counted, listed
from cardgen.rules.checks.library import SHIP_CHECKS


def check_scenarios(library: Library) -> Iterator[Problem]:
    readers = {scale: ForceReader(library, scale == "fleet") for scale in ("squadron", "fleet")}
    for scenario in library.scenarios.values():
        rules = library.games[scenario.game]
        yield from _check_map(scenario, rules)
        yield from _check_sides(scenario, readers[scenario.scale], library)
        if scenario.scale == "fleet" and not rules.has_scales:
            yield scenario.problem(("scale",), "bad-value", f"{rules.name} has no Fleet scale", "drop it")


def fitting_problems(member: ForceShip, library: Library) -> list[Problem]:
    """What is newly wrong with this choice of refits and weapons. `check` cannot try every choice."""

    def problems(ship: Ship) -> list[Problem]:
        return [problem for check in SHIP_CHECKS for problem in check(ship, library)]

    fitting = member.design.fitting
    if not (fitting and (fitting.chosen or member.options) and (found := problems(member.design.ship))):
        return []
    whole = fitting.design
    known = [problem for ship in (whole.ship, *whole.refitted) for problem in problems(ship)]
    if any(problem.severity == "error" for problem in known):
        return []
    errors = [problem for problem in found if problem.severity == "error"]
    codes = {*whole.ship.accept, *(problem.code for problem in known)}
    return errors or [each for each in found if each.severity == "warning" and each.code not in codes]


def _check_map(scenario: Scenario, rules: GameRules) -> Iterator[Problem]:
    spots: list[tuple[KeyPath, Hex]] = [
        (("sides", side_index, "ships", index, "hex"), start.hex)
        for side_index, side in enumerate(scenario.sides)
        for index, start in enumerate(side.ships)
        if start.hex
    ]
    for index, terrain in enumerate(scenario.terrain):
        spots += ((("terrain", index, "hex", n), end) for n, block in enumerate(terrain.hex) for end in block)
    if size := scenario.map or rules.map:
        yield from (_off_map(scenario, at, spot, size) for at, spot in spots if not size.holds(spot))
        if sum(terrain.most_hexes(size) for terrain in scenario.terrain) > limits.TERRAIN_HEXES:
            message = f"the terrain is past the limit of {limits.TERRAIN_HEXES:,} hexes in all"
            yield scenario.problem(("terrain",), "over-limit", message, "join features that overlap")
    elif spots:
        message = f"{rules.name} has no usual map, so a scenario with hexes must give its own"
        yield scenario.problem(("scenario",), "missing-key", message, "add a line like `map: 42 x 30`")


def _off_map(scenario: Scenario, at: KeyPath, spot: Hex, size: MapSize) -> Problem:
    message = f"hex {spot} is off the map, which runs from 0101 to {Hex(*size)}"
    is_swapped = size.holds(Hex(spot.row, spot.column))
    fix = "the column comes first, and then the row" if is_swapped else "move it, or give a larger `map`"
    return scenario.problem(at, "off-map", message, fix)


def _check_sides(scenario: Scenario, reader: ForceReader, library: Library) -> Iterator[Problem]:
    rules, units, faults, names = library.games[scenario.game], 0, 0, set[str]()
    for side_index, side in enumerate(scenario.sides):
        yield from _check_status(scenario, ("sides", side_index), side.weapon_status, rules)
        for index, start in enumerate(side.ships):
            at = ("sides", side_index, "ships", index)
            members, problems = _read(scenario, at, start, reader, library)
            yield from problems
            yield from _check_start(scenario, at, start, rules)
            for name in (member.name for member in members if member.name):
                if name.casefold() in names:
                    message, fix = f"there is already a ship called {name}", "rename one of them"
                    yield scenario.problem((*at, "ship"), "repeated-id", message, fix, severity="warning")
                names.add(name.casefold())
            if (units := units + sum(1 + len(member.pods) for member in members)) > MOST_SHIPS:
                yield scenario.problem(at, "over-limit", f"a scenario holds at most {MOST_SHIPS} ships")
            if units > MOST_SHIPS or (faults := faults + (not members)) > limits.PROBLEMS_IN_DOCUMENT:
                return


def _read(
    scenario: Scenario, at: KeyPath, start: ShipStart, reader: ForceReader, library: Library
) -> tuple[list[ForceShip], list[Problem]]:
    at, members = (*at, "ship"), list[ForceShip]()
    try:
        members = reader.members(start.ship)
        found = fitting_problems(members[0], library)
    except Invalid as fault:
        named = fault.message if fault.code == "unknown-ship" else f"{start.ship[:80]}: {fault.message}"
        return [], [scenario.problem(at, fault.code, named, fault.fix)]
    except ProblemsError as error:
        found = list(error.problems)
    problems = [
        replace(each, place=scenario.place(*at), message=f"{start.ship[:80]}: {each.message}")
        for each in found
    ]
    for unit in (members[0], *members[0].pods) if members else ():
        problems += _check_unit(scenario, at, unit, library)
    if members and start.speed and not members[0].ship.move_cost:
        message, fix = (
            f"{members[0].ship.id} cannot move, yet starts at speed {start.speed}",
            "drop its speed",
        )
        problems.append(
            scenario.problem((*at[:-1], "speed"), "cannot-move", message, fix, severity="warning")
        )
    return members, problems


def _check_unit(scenario: Scenario, at: KeyPath, unit: ForceShip, library: Library) -> Iterator[Problem]:
    fitting = unit.design.fitting
    ship = fitting.design.ship if fitting else unit.ship
    if ship.game != scenario.game:
        theirs, ours = (library.games[game].name for game in (ship.game, scenario.game))
        message = f"{ship.id} is a ship of {theirs}, and this scenario is for {ours}"
        yield scenario.problem(at, "wrong-game-ship", message, "choose another ship")
    dated = [(ship.id, ship.year)]
    dated += (
        (f"the {refit.name} refit of {ship.id}", refit.year) for refit in (fitting.refits if fitting else ())
    )
    for what, year in dated:
        if scenario.year is not None and year is not None and year > scenario.year:
            message = f"{what} enters service in Y{year}, and this scenario is in Y{scenario.year}"
            yield scenario.problem(at, "not-in-service", message, "leave it out, or make the `year` later")


def _check_start(scenario: Scenario, at: KeyPath, start: ShipStart, rules: GameRules) -> Iterator[Problem]:
    yield from _check_status(scenario, at, start.weapon_status, rules)
    if scenario.turns and start.arrives > scenario.turns:
        message = (
            f"it arrives on turn {start.arrives}, and the scenario lasts {counted(scenario.turns, 'turn')}"
        )
        yield scenario.problem((*at, "arrives"), "bad-count", message, "bring it in sooner")
    movement = rules.movement
    speeds = (0, *(movement.baseline_speeds or range(1, movement.warp_limit + movement.impulse_limit + 1)))
    if start.speed is not None and start.speed not in speeds:
        fix = listed(map(str, speeds), "or") if movement.baseline_speeds else f"0 to {speeds[-1]}"
        message = f"no ship of {rules.name} starts at speed {start.speed}"
        yield scenario.problem((*at, "speed"), "bad-count", message, f"use {fix}")


def _check_status(scenario: Scenario, at: KeyPath, status: str | None, rules: GameRules) -> Iterator[Problem]:
    if status is not None and status not in rules.weapon_statuses:
        fix = f"use {listed(rules.weapon_statuses, 'or')}" if rules.weapon_statuses else "drop it"
        message = f"{rules.name} has no weapon status {status}"
        yield scenario.problem((*at, "weapon_status"), "bad-value", message, fix)
