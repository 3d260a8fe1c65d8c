"""The rules of fire that all of a game's weapons share, and the key to its arcs."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from cardgen.definitions.game import GameRules
from cardgen.rules import arcs
from cardgen.rules.weapons.electronic_warfare import ecm_for
from cardgen.sheets.cards.figure import on_circle
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import DASH, band, daggered
from cardgen.sheets.phrases import capital, joined, spaced, with_unit
from cardgen.sheets.reference.costs import stated
from cardgen.sheets.reference.parts import table_panels
from cardgen.sheets.reference.reminders import Entry

SHIFTS = range(7)
DIAL_RADIUS = 40
ROSES_IN_A_ROW = 6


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
    return table_panels("Small targets", ["Target", *(f"{_plus(n)} ECM" for n in gains)], rows, span, remark)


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
        yield Entry("Damage to kill", capital("; ".join(f"{spaced(k)} {n}" for k, n in kills.items())) + ".")


def damage_entries(rules: GameRules) -> Iterator[Entry]:
    if not rules.damage_allocation.complete:
        yield Entry("The chart", "Use the damage allocation chart that came with your game.")


@cache
def arc_key(span: int) -> Panel:
    def point(bearing: float, radius: float) -> tuple[float, float]:
        x, y = on_circle(bearing)
        return round(x * radius, 1), round(y * radius, 1)

    meanings = {name: "all round" if name.isdigit() else parts for name, parts in arcs.UNIONS.items()}
    for name, (first, last) in (arcs.HALF_CIRCLES | arcs.PLASMA_ARCS).items():
        meanings[name] = f"{first}°{DASH}{last % 360}°"
    roses = [(name, meaning, _wedges(name)) for name, meaning in meanings.items()]
    content = piece(
        "reference/arcs",
        spokes=tuple(on_circle(first) for first, _ in arcs.SECTORS.values()),
        sectors=tuple(
            (name, point((first + last) / 2, DIAL_RADIUS * 0.66))
            for name, (first, last) in arcs.SECTORS.items()
        ),
        rows=tuple(tuple(roses[n : n + ROSES_IN_A_ROW]) for n in range(0, len(roses), ROSES_IN_A_ROW)),
    )
    return Panel("arc diagram", content, span)


def _wedges(name: str) -> tuple[tuple[tuple[float, float], ...], ...]:
    arc = arcs.parse_arc(name)
    assert arc
    return tuple(tuple(on_circle(n * arcs.WEDGE_DEGREES) for n in (w, w + 1)) for w in sorted(arc.wedges))
