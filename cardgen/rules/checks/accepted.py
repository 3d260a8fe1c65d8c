"""The warnings that a ship or a weapon says are intended."""

from collections.abc import Iterator, Sequence

from cardgen.library.problems import Problem, did_you_mean
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon


def is_accepted(problem: Problem, owner: Ship | Weapon) -> bool:
    return problem.severity == "warning" and problem.code in owner.accept


def check_accepted(owner: Ship | Weapon, warnings: Sequence[str]) -> Iterator[Problem]:
    kind = "ship" if isinstance(owner, Ship) else "weapon"
    for index, code in enumerate(owner.accept):
        if code not in warnings:
            message = f"{code} is not a {kind} warning, and only those can be accepted"
            fix = did_you_mean(code, warnings, f"the warnings are {', '.join(warnings)}")
            yield owner.problem(("accept", index), "unknown-code", message, fix, severity="warning")
