"""The rules of fire that all of a game's weapons share."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Panel
from cardgen.documents.numbers import DASH, band, daggered
from cardgen.documents.phrases import capital, joined, listed, spaced, with_unit
from cardgen.documents.reference.costs import stated
from cardgen.documents.reference.reminders import Entry
from cardgen.library.game import GameRules
from cardgen.rules.weapons.electronic_warfare import ecm_for

SHIFTS = range(7)


def shift_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    if rules.fire.ew_shift:
        yield from table_panels(
            "Electronic warfare",
            ["Net ECM", *(str(ecm_for(shift)) for shift in SHIFTS)],
            [[daggered("Shift", rules.is_provisional("fire", "ew_shift")), *map(_plus, SHIFTS)]],
            span,
            rules.rule_for("fire", "ew_shift"),
        )


def _plus(number: int) -> str:
    return f"+{number}" if number else "0"


def small_target_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    targets = rules.fire.small_targets
    gains = sorted({ecm for steps in targets.values() for ecm in steps.values()})
    rows = []
    for target, steps in targets.items():
        ranges: dict[int, list[str]] = {}
        for start, end in pairwise([*sorted(steps), 0]):
            provisional = rules.is_provisional("fire", "small_targets", target, start)
            ranges.setdefault(steps[start], []).append(
                daggered(band(start, end - 1 if end else None), provisional)
            )
        rows.append([capital(spaced(target)), *(", ".join(ranges.get(ecm, [DASH])) for ecm in gains)])
    remark = joined(["at effective range", rules.rule_for("fire", "small_targets")], " · ")
    yield from table_panels(
        "Small targets", ["Target", *(f"{_plus(n)} ECM" for n in gains)], rows, span, remark
    )


def fire_entries(rules: GameRules) -> Iterator[Entry]:
    fire = rules.fire
    rate = f"{with_unit(stated(rules, fire.shots, 'fire', 'shots'), 'shot')} a turn"
    if fire.refire:
        rate += (
            f", at least {with_unit(stated(rules, fire.refire, 'fire', 'refire'), 'impulse')} after the last"
        )
    yield Entry("Rate of fire", f"{rate}, unless the weapon says otherwise.", rules.rule_for("fire", "shots"))
    if fire.ew_shift:
        net = "The target’s ECM less your ECCM. The shift is its square root, rounded down."
        yield Entry("Net ECM", net, rules.rule_for("fire", "ew_shift"))
    kills = {name: stated(rules, n, "fire", "destroyed_by", name) for name, n in fire.destroyed_by.items()}
    if damage := rules.records.shuttle_damage:
        kills.setdefault("shuttle", stated(rules, damage, "records", "shuttle_damage"))
    if kills:
        usual = listed(f"{n} for a {spaced(kind)}" for kind, n in kills.items())
        yield Entry("Damage to kill", f"{usual}, unless its type says otherwise.")


def damage_entries(rules: GameRules) -> Iterator[Entry]:
    if not rules.damage_allocation.complete:
        yield Entry("The chart", "Use the damage allocation chart that came with your game.")
