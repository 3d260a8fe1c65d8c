"""Applies any combination of refits, and finds needs between them that were not stated."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardgen.library.nodes import Node
from cardgen.library.problems import Problem, ProblemsError
from cardgen.library.reading.documents import document_shape
from cardgen.library.refit import with_needs
from cardgen.library.resolving.apply_change import Edit
from cardgen.library.resolving.refit_errata import rebased
from cardgen.library.resolving.resolver import changed
from cardgen.library.ship import Ship

# A card has a box for each of these, hatched if a refit brings it.
COUNTED = ("crew", "boarding_parties", "marines", "frame", "deck_crews", "fighters", "excess_damage")


class RefitStage(NamedTuple):
    tree: Node
    ship: Ship
    problems: tuple[Problem, ...] = ()
    """Those of the last refit's changes."""


class RefitStages:
    """Refits go by their positions, and are always made in the order of the list."""

    def __init__(
        self,
        tree: Node,
        ship: Ship,
        bind: Callable[[Node], tuple[Node, Ship | None]],
        in_series: bool = False,
    ) -> None:
        """With `in_series`, each refit is taken to need all those before it."""
        self._refits, self._nodes, self._bind = ship.refits, tree.under("refits").items, bind
        self._needs = [
            tuple(range(index)) if in_series else with_needs(ship.refits, [index])[:-1]
            for index in range(len(ship.refits))
        ]
        self._stages: dict[tuple[int, ...], RefitStage] = {(): RefitStage(tree, ship)}

    def having(self, refits: Iterable[int]) -> RefitStage:
        chosen = tuple(refits)
        if chosen not in self._stages:
            before, problems = self.having(chosen[:-1]), list[Problem]()
            tree, ship = self._bind(self._made(chosen[-1], chosen[:-1], problems))
            self._stages[chosen] = RefitStage(tree, ship or before.ship, tuple(problems))
        return self._stages[chosen]

    def alone(self, index: int) -> tuple[Ship, Ship]:
        needs = self._needs[index]
        return self.having(needs).ship, self.having((*needs, index)).ship

    def problems(self) -> list[Problem]:
        return [problem for index in range(len(self._refits)) for problem in self._problems_of(index)]

    def _made(self, index: int, fitted: tuple[int, ...], problems: list[Problem]) -> Node:
        tree, changes = self.having(fitted).tree, self._nodes[index].entries.get("changes")
        if changes is None:
            return tree
        if fitted == self._needs[index]:
            return changed(tree, "ship", changes, problems)
        # It was written for the ship with only what it needs, and must not undo the other refits.
        written_for = self.having(self._needs[index]).tree
        for change in changes.listed:
            made = change
            with suppress(ProblemsError):
                after = Edit(change).applied_to(written_for, document_shape("ship"))
                written_for, made = after, rebased(change, written_for, tree)
            tree = changed(tree, "ship", changes.holding([made]), problems)
        return tree

    def _problems_of(self, index: int) -> Iterator[Problem]:
        needs, earlier = self._needs[index], tuple(range(index))
        own, name = self.having((*needs, index)).problems, self._refits[index].name
        if needs == earlier:
            yield from own
        elif own:
            yield from (self._with_unstated_need(problem, index) for problem in own)
        elif clash := self._clash(index, earlier):
            other = next((n for n in earlier if self._clash(index, self._also(index, n))), earlier[-1])
            rival = self._refits[other].name
            message = (
                f"the {name} refit does not need {rival}, yet what it does to {clash} depends on {rival}"
            )
            fix = f"say that it needs {rival}, or write both changes with add or remove"
            yield self._nodes[index].nearest(("changes",))[0].problem("refits-clash", message, fix)

    def _also(self, index: int, other: int) -> tuple[int, ...]:
        """What a refit needs, and one other refit with its own needs."""
        return tuple(sorted({*self._needs[index], *self._needs[other], other}))

    def _with_unstated_need(self, problem: Problem, index: int) -> Problem:
        for other in range(index):
            remaining = self.having((*self._also(index, other), index)).problems
            if all(problem.place != each.place for each in remaining):
                name, needed = self._refits[index].name, self._refits[other].name
                names = ", ".join([*(self._refits[n].name for n in self._needs[index]), needed])
                message = (
                    f"the {name} refit works only after {needed}, which it does not need: {problem.message}"
                )
                return replace(problem, code="unstated-need", message=message, fix=f"write needs: [{names}]")
        return problem

    def _clash(self, index: int, fitted: tuple[int, ...]) -> str:
        """Names what the refit changes one way alone and another way with these. No hatching shows both."""
        before, after = self.having(fitted), self.having((*fitted, index))
        if after.problems:
            changes = self._nodes[index].entries["changes"].listed
            lines = {problem.place.line for problem in after.problems}
            failed = (change for change in changes if any(node.line in lines for _, node in change.walk()))
            return Edit(next(failed, changes[0])).dotted
        alone, together = _gains(*self.alone(index)), _gains(before.ship, after.ship)
        return next((name for name in alone | together if alone.get(name) != together.get(name)), "")


def _gains(before: Ship, after: Ship) -> dict[str, int]:
    gains = _boxes(after)
    gains.subtract(_boxes(before))
    # Another refit may enlarge a mount that this one converts, so only the direction counts.
    kinds = _mount_kinds(after)
    kinds.subtract(_mount_kinds(before))
    return {name: n for name, n in gains.items() if n} | {name: n // abs(n) for name, n in kinds.items() if n}


def _boxes(ship: Ship) -> Counter[str]:
    boxes = Counter({f"systems.{key}": count for key, count in ship.systems.items()})
    boxes.update({f"shields.{number}": count for number, count in enumerate(ship.shields, 1)})
    boxes.update({f"tracks.{name}": count for name, count in ship.tracks.items()})
    boxes.update({key: getattr(ship, key) for key in COUNTED})
    boxes.update(f"the {each.craft} craft" for each in ship.carries for _ in range(each.count))
    boxes["weapons"] = sum(mount.count for mount in ship.weapons)
    return boxes


def _mount_kinds(ship: Ship) -> Counter[str]:
    kinds = Counter[str]()
    for mount in ship.weapons:
        kinds[f"the {mount.weapon} mounts"] += mount.count
        kinds[f"the mounts that fire {mount.arc or 'all round'}"] += mount.count
    return kinds
