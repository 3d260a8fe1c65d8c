"""Runs a weapon's examples."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from cardgen.definitions.library import Library
from cardgen.definitions.problems import Invalid, KeyPath, did_you_mean
from cardgen.definitions.scalars import snake
from cardgen.definitions.weapons.cells import Damage, amount_text
from cardgen.definitions.weapons.examples import (
    Action,
    Box,
    Damaged,
    Example,
    Expectation,
    Fire,
    Power,
    Repair,
    Turn,
)
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.weapons.firing import chosen_option, fire, is_armed
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.salvo import check_narrow
from cardgen.rules.weapons.shots import Aimed, Shot
from cardgen.rules.weapons.state import BoxState, add_reserve, discharge, new_box, next_turn, pooled
from cardgen.rules.weapons.upkeep import damaged, reloaded, repaired

Boxes = dict[str, BoxState]
Facts = dict[str, object]
"""What came of a step, by the names that `expect` uses."""

# What a step must give before a fact is known.
NEEDS = {"remaining": "takes and a roll", "cost": "repair or reload", "rounds": "a weapon with ammunition"}
NEEDS |= dict.fromkeys(("mode", "ecm", "shift", "hit_chance", "average"), "fire")
NEEDS |= dict.fromkeys(("hit", "damage", "feedback"), "fire with a roll, and damage_roll if damage is dice")


class Failure(NamedTuple):
    at: KeyPath
    """From the example to the step or value that failed."""
    what: str


def first_failure(example: Example, weapon: Weapon, library: Library) -> Failure | None:
    """Raises Invalid for a play that makes no sense, whatever the weapon's rules."""
    boxes = {
        name: new_box(mounted(weapon, library, box)) for name, box in (example.boxes or {"A": Box()}).items()
    }
    for number, step in enumerate(example.play):
        ((verb, action),) = step.actions.items()
        if verb != "turn":
            boxes = {name: box if box.turn else next_turn(box, Fraction()) for name, box in boxes.items()}
        try:
            boxes, failure = _step(boxes, verb, action, step.expect, library)
        except Invalid as fault:
            raise Invalid(fault.code, fault.message, fault.fix, ("play", number, *fault.at)) from None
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
        return boxes, _mismatch(expect, _state(boxes[names[0]]) | {"rule": refusal.rule})
    if expect.refused:
        return after, Failure(("expect",), "should be refused, and is allowed")
    return after, _mismatch(expect, _state(first) | facts)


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
            boxes[name], chosen_option(boxes[name], order.mode, order.phase), shot, order.impulse, order.phase
        )
        for name in names
    }
    if order.narrow:
        check_narrow([(box.gun, aimed) for box, aimed in fired.values()])
    shots = [aimed for _, aimed in fired.values()]
    lead = shots[0]
    facts: Facts = {"mode": lead.option.name, "ecm": lead.ecm, "shift": lead.shift}
    facts |= {"hit_chance": lead.hit_chance, "average": sum(aimed.average for aimed in shots)}
    return boxes | {name: box for name, (box, _) in fired.items()}, facts | _rolled(shots, order)


def _rolled(shots: list[Aimed], order: Fire) -> Facts:
    roll, lead = order.roll, shots[0]
    if roll is None:
        if any(len(set(aimed.results.values())) > 1 for aimed in shots):
            return {}
        roll = lead.dice.rolls[0]
    if any(roll not in aimed.dice.rolls for aimed in shots):
        raise Invalid(
            "bad-example",
            f"{lead.dice} cannot roll {roll}",
            "give the roll before any shift",
            ("fire", "roll"),
        )
    hits = [(result, aimed.feedback) for aimed in shots if (result := aimed.results[roll]) is not None]
    facts: Facts = {"hit": lead.results[roll] is not None}
    if (feedback := _total([own for _, own in hits if own], order)) is not None:
        facts["feedback"] = feedback
    if (damage := _total([result for result, _ in hits], order)) is not None:
        facts["damage"] = damage
        if order.takes is not None:
            killed = any(result.kills for result, _ in hits)
            facts["remaining"] = 0 if killed else max(order.takes - damage, Fraction())
    return facts


def _total(scored: list[Damage], order: Fire) -> Fraction | None:
    """None if that needs a damage roll which the step does not give."""
    total = Fraction()
    for damage in scored:
        if damage.dice and order.damage_roll is None:
            return None
        if damage.dice and order.damage_roll not in damage.dice.rolls:
            raise Invalid(
                "bad-example", f"{damage.dice} cannot roll {order.damage_roll}", at=("fire", "damage_roll")
            )
        total += max(damage.fixed + ((order.damage_roll or 0) if damage.dice else 0), Fraction())
    return total


def _state(box: BoxState) -> Facts:
    facts: Facts = {
        "armed": is_armed(box),
        "destroyed": box.destroyed,
        "energy": box.energy,
        "stored": box.stored,
    }
    return facts if box.rounds is None else facts | {"rounds": box.rounds}


def _mismatch(expect: Expectation, facts: Facts) -> Failure | None:
    for key, wanted in expect:
        if key == "refused" or wanted is None:
            continue
        if key not in facts:
            fix = "add refused: yes" if key == "rule" else f"it needs a legal step with {NEEDS[key]}"
            raise Invalid("bad-example", f"this step gives no {key} to expect", fix, ("expect", key))
        if facts[key] != wanted and not (key == "mode" and snake(str(facts[key])) == snake(wanted)):
            return Failure(("expect", key), f"expects {key} {_text(wanted)}, and it is {_text(facts[key])}")
    return None


def _text(fact: object) -> str:
    if isinstance(fact, bool):
        return str(fact).lower()
    return amount_text(fact) if isinstance(fact, Fraction) else str(fact)
