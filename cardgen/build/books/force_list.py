"""Reads the sides of a game: those of a scenario, or one side of ships as they are typed."""

from collections.abc import Callable, Sequence

from cardgen.errors import CardgenError
from cardgen.games import GAMES
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid, ProblemsError, did_you_mean
from cardgen.library.resolving.force import ForceReader, ForceShip, ForceSide, scenario_sides, told_apart
from cardgen.library.scenario import MOST_SHIPS, Scenario
from cardgen.plurals import listed
from cardgen.rules.checks.scenarios import fitting_problems

QUOTES = 'put quotes round "ID=A Name With Spaces"'


def find_scenario(name: str, library: Library) -> Scenario:
    """By its id or its name, in any letter case."""
    scenarios = library.scenarios
    by_name = {getattr(each, key).casefold(): each for key in ("name", "id") for each in scenarios.values()}
    if found := by_name.get(name.strip().casefold()):
        return found
    has = f"it has {listed(scenarios)}" if scenarios else "`cardgen new scenario` writes one"
    raise CardgenError(f"the library has no scenario {name}; {did_you_mean(name, scenarios, has)}")


def read_sides(
    ships: Scenario | Sequence[str], library: Library, fleet_scale: bool, say: Callable[[str], None]
) -> list[ForceSide]:
    """Each ship as it is fitted, with its pods. Reports every faulty order at once."""
    if isinstance(ships, Scenario):
        return scenario_sides(ships, library)
    reader = ForceReader(library, fleet_scale)
    force: list[ForceShip] = []
    faults: list[str] = []
    for order in ships:
        try:
            force += (members := reader.members(order))
            problems = fitting_problems(members[0], library)
        except ProblemsError as error:
            problems = list(error.problems)
        except Invalid as fault:
            fix = fault.fix or QUOTES * (fault.code == "unknown-ship")
            faults.append(f"{order}: {fault.message}{fix and f'; {fix}'}")
            continue
        for each in problems:
            if each.severity == "error":
                faults.append(f"{order}: {each.message}{each.fix and f'; {each.fix}'}")
            else:
                say(f"{order}: warning: {each.message}")
        if sum(1 + len(member.pods) for member in force) > MOST_SHIPS:
            raise CardgenError(f"a pack holds at most {MOST_SHIPS} ships")
    if faults:
        raise CardgenError("\n".join(faults))
    # Half-page cards come together, to share their paper.
    force.sort(key=lambda member: GAMES.index(member.ship.game))
    return told_apart([ForceSide(tuple(force))])
