"""Runs a weapon's examples."""

from collections.abc import Callable
from fractions import Fraction

from cardgen.library.edition import Library
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.weapons.examples import (
    Action,
    Damaged,
    Example,
    ExampleBox,
    Expectation,
    Fire,
    Power,
    Repair,
    Turn,
)
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.expectations import Facts, Failure, box_facts, mismatch, rolled_facts
from cardgen.rules.weapons.firing import chosen_way, fire
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.repair import damaged, reloaded, repaired
from cardgen.rules.weapons.salvo import check_narrow
from cardgen.rules.weapons.shots import Shot
from cardgen.rules.weapons.state import BoxState, add_reserve, discharge, new_box, next_turn, pooled

Boxes = dict[str, BoxState]


def first_failure(example: Example, weapon: Weapon, library: Library) -> Failure | None:
    """Raises Invalid for a play that makes no sense, whatever the weapon's rules."""
    boxes = {
        name: new_box(mounted(weapon, library, box))
        for name, box in (example.boxes or {"A": ExampleBox()}).items()
    }
    for number, step in enumerate(example.play):
        ((verb, action),) = step.actions.items()
        if verb != "turn":
            boxes = {name: box if box.turn else next_turn(box, Fraction()) for name, box in boxes.items()}
        try:
            boxes, failure = _step(boxes, verb, action, step.expect, library)
        except Invalid as fault:
            raise fault.within("play", number) from None
        if failure:
            return Failure(("play", number, *failure.at), f"step {number + 1} {failure.what}")
    return None


def _step(
    boxes: Boxes, verb: str, action: Action, expect: Expectation, library: Library
) -> tuple[Boxes, Failure | None]:
    """A refused step changes nothing."""
    for name in action.box:
        if name not in boxes:
            fix = did_you_mean(name, boxes, "list it under boxes")
            raise Invalid("bad-example", f"the example has no box {name}", fix, (verb, "box"))
    names = list(dict.fromkeys(action.box or boxes))
    try:
        after, facts = _act(boxes, names, verb, action, library)
        first = after[names[0]]
        # Trying to keep a load, and losing it, is as good as being refused.
        if expect.refused and verb == "turn" and first.lost and first.lost_on == first.turn:
            raise first.lost
    except Refused as refusal:
        if not expect.refused:
            by_rule = f" by {refusal.rule}" if refusal.rule else ""
            return boxes, Failure((verb,), f"is refused{by_rule}: {refusal.reason}")
        return boxes, mismatch(expect, box_facts(boxes[names[0]]) | {"rule": refusal.rule})
    if expect.refused:
        return after, Failure(("expect",), "should be refused, and is allowed")
    return after, mismatch(expect, box_facts(first) | facts)


def _act(boxes: Boxes, names: list[str], verb: str, action: Action, library: Library) -> tuple[Boxes, Facts]:
    def each(move: Callable[[BoxState], BoxState]) -> tuple[Boxes, Facts]:
        return boxes | {name: move(boxes[name]) for name in names}, {}

    def costing(move: Callable[[BoxState], tuple[BoxState, Fraction]]) -> tuple[Boxes, Facts]:
        done = {name: move(boxes[name]) for name in names}
        cost = sum(cost for _, cost in done.values())
        return boxes | {name: box for name, (box, _) in done.items()}, {"cost": cost}

    match action:
        case Turn(energy=energy, source=source, times=times):
            for _ in range(times):
                shares = dict.fromkeys(boxes, Fraction()) | dict.fromkeys(names, energy)
                boxes = {name: next_turn(boxes[name], share, source) for name, share in shares.items()}
            return boxes, {}
        case Power(energy=energy, source=source):
            return each(lambda box: add_reserve(box, energy, source))
        case Fire():
            return _fire(_pooled(boxes, names), names, action)
        case Damaged(by=result):
            boxes = _pooled(boxes, [name for name in boxes if name not in names])
            return each(lambda box: damaged(box, result))
        case Repair(into=label):
            return costing(lambda box: repaired(box, library, label))
    return costing(reloaded) if verb == "reload" else each(discharge)


def _pooled(boxes: Boxes, first: list[str]) -> Boxes:
    names = list(dict.fromkeys([*first, *boxes]))
    return boxes | dict(zip(names, pooled([boxes[name] for name in names]), strict=True))


def _fire(boxes: Boxes, names: list[str], order: Fire) -> tuple[Boxes, Facts]:
    """Damage is the total of all the boxes. The other facts are the first box's."""
    shot = Shot(**{key: value for key, value in order if key in Shot._fields})
    fired = {
        name: fire(
            boxes[name], chosen_way(boxes[name], order.mode, order.phase), shot, order.impulse, order.phase
        )
        for name in names
    }
    if order.narrow:
        check_narrow([(box.gun, aimed) for box, aimed in fired.values()])
    shots = [aimed for _, aimed in fired.values()]
    lead = shots[0]
    facts: Facts = {"mode": lead.way.name, "ecm": lead.ecm, "shift": lead.shift}
    facts |= {"hit_chance": lead.hit_chance, "average": sum(aimed.average for aimed in shots)}
    return boxes | {name: box for name, (box, _) in fired.items()}, facts | rolled_facts(shots, order)
