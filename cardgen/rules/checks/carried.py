"""Checks of the craft, bays and pods that a ship carries."""

from collections.abc import Iterator

from cardgen.library.edition import Library
from cardgen.library.problems import Problem, did_you_mean
from cardgen.library.ship import Ship
from cardgen.plurals import counted


def check_carried(ship: Ship, library: Library) -> Iterator[Problem]:
    yield from _craft(ship, library)
    yield from _room(ship, library)
    yield from _pods(ship, library)


def _craft(ship: Ship, library: Library) -> Iterator[Problem]:
    rules = library.games[ship.game]
    for index, key in enumerate(carried.craft for carried in ship.carries):
        if key in rules.craft:
            continue
        if other := next((game for game in library.games.values() if key in game.craft), None):
            message = f"{key} is a craft of {other.name}, not {rules.name}"
            fix = f"choose another, or define a {key} with game: {ship.game}"
        else:
            message = f"unknown craft {key}"
            fix = did_you_mean(key, rules.craft, "define it in a craft document")
        yield ship.problem(("carries", index), "unknown-craft", message, fix)


def _room(ship: Ship, library: Library) -> Iterator[Problem]:
    systems = library.games[ship.game].systems
    if not systems.keys() >= ship.systems.keys():
        return  # The misspelt one may be the bay.
    boxes = sum(count for key, count in ship.systems.items() if systems[key].holds_craft)
    has = counted(boxes, "box", "boxes")
    craft = sum(carried.count for carried in ship.carries) + ship.fighters + (ship.shuttles or 0)
    # Libraries from release 0.1.0 state `fighters` with no boxes for them.
    if ship.carries and craft > boxes:
        holders = " or ".join(key for key, system in systems.items() if system.holds_craft)
        message, fix = f"the ship carries {craft} craft and has {has} for them", f"add {holders} boxes"
        yield ship.problem(("carries",), "too-many-craft", message, fix, severity="warning")
    if ship.bays and sum(ship.bays) != boxes:
        message = f"the bays add up to {sum(ship.bays)}, but the ship has {has} for craft"
        yield ship.problem(("bays",), "bad-bays", message, "list how many of those boxes are in each bay")
    elif 0 in ship.bays:
        yield ship.problem(("bays", ship.bays.index(0)), "bad-bays", "a bay has no boxes", "remove it")


def _pods(ship: Ship, library: Library) -> Iterator[Problem]:
    for index, name in enumerate(ship.pods):
        at, pod = ("pods", index), library.designs[name].ship if name in library.designs else None
        if pod is None:
            others = library.designs.keys() - {ship.id}
            fix = did_you_mean(name, sorted(others), "give the id of a ship in this library")
            yield ship.problem(at, "unknown-pod", f"no pod or module has the id {name}", fix)
        elif name == ship.id:
            yield ship.problem(at, "bad-pod", f"{name} cannot carry itself", "take it off the list")
        elif pod.game != ship.game:
            message = f"{name} belongs to {library.games[pod.game].name}, not {library.games[ship.game].name}"
            yield ship.problem(at, "bad-pod", message, f"choose one with game: {ship.game}")
        elif pod.pods:
            message = f"{name} carries pods of its own"
            yield ship.problem(at, "bad-pod", message, "list them all on the ship that moves them")
