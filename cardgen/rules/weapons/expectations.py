"""Compares the outcome of a step in an example with what its `expect` says."""

from fractions import Fraction
from typing import NamedTuple

from cardgen.library.numbers import amount_text
from cardgen.library.problems import Invalid, KeyPath
from cardgen.library.scalars import snake
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.examples import Expectation, Fire
from cardgen.rules.weapons.firing import is_armed
from cardgen.rules.weapons.shots import Aimed
from cardgen.rules.weapons.state import BoxState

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


def rolled_facts(shots: list[Aimed], order: Fire) -> Facts:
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


def box_facts(box: BoxState) -> Facts:
    facts: Facts = {
        "armed": is_armed(box),
        "destroyed": box.destroyed,
        "energy": box.energy,
        "stored": box.stored,
    }
    return facts if box.rounds is None else facts | {"rounds": box.rounds}


def mismatch(expect: Expectation, facts: Facts) -> Failure | None:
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
