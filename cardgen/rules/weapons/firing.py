"""Firing a weapon box: the mode that its energy allows, the rate of fire, and what the shot uses up."""

from dataclasses import replace
from fractions import Fraction

from cardgen.library.numbers import amount_text
from cardgen.rules.weapons.loads import Load
from cardgen.rules.weapons.mounted import Refused, WayToFire
from cardgen.rules.weapons.shots import Aimed, Shot, aim
from cardgen.rules.weapons.state import BoxState, check_working, discharge, split


def charge_for(box: BoxState, way: WayToFire) -> Fraction | None:
    """The energy that a shot in this mode would have now, or None if the box cannot supply it."""
    weapon, (least, most) = box.gun.weapon, way.mode.charge
    if not way.mode.arm:
        return Fraction()
    if weapon.capacitor:
        return min(box.stored, most) if box.stored >= least else None
    if weapon.paid_on_firing and not box.loads:
        return most
    return next((load.charge for load in box.loads if load.armed and load.way.name == way.name), None)


def is_armed(box: BoxState) -> bool:
    return not box.destroyed and any(charge_for(box, way) is not None for way in box.gun.ways)


def chosen_way(box: BoxState, mode: str | None = None, phase: str | None = None) -> WayToFire:
    """The mode named, or else the first that the phase and the energy allow, or else the first."""
    gun = box.gun
    if not gun.ways:
        raise Refused(f"{gun.weapon.label} has no chart to fire on", gun.weapon.rule)
    if mode:
        return gun.way(mode)
    in_phase = [way for way in gun.ways if _fires_in(way, phase)] or gun.ways
    return next((way for way in in_phase if charge_for(box, way) is not None), in_phase[0])


def _fires_in(way: WayToFire, phase: str | None) -> bool:
    return not phase or way.mode.phase in (None, phase)


def fire(
    box: BoxState, way: WayToFire, shot: Shot, impulse: int | None = None, phase: str | None = None
) -> tuple[BoxState, Aimed]:
    """With no impulse given, it fires on the first that it can."""
    gun, mode = box.gun, way.mode
    check_working(box)
    if not _fires_in(way, phase):
        raise Refused(f"{way.title} fires in the {mode.phase} phase only", way.rule("phase"))
    impulse = _checked_impulse(box, way, impulse)
    if (charge := charge_for(box, way)) is None:
        raise _why_unarmed(box, way)
    if box.rounds is not None and box.rounds < mode.uses:
        raise Refused(f"{gun.weapon.label} is out of ammunition", gun.rule("ammunition"))
    aimed = aim(gun, way, shot, charge)
    box = _spent(box, way, charge)
    rounds = None if box.rounds is None else box.rounds - mode.uses
    box = replace(box, shots=box.shots + 1, last_shot=(box.turn, impulse), rounds=rounds, lost=None)
    box = replace(box, fired_on=(*box.fired_on, _impulses_before(box) + impulse))
    return replace(discharge(box), destroyed=True) if mode.destroys_weapon else box, aimed


def _impulses_before(box: BoxState) -> int:
    return (box.turn - 1) * box.gun.game.movement.impulses


def _end_of_burst(box: BoxState) -> int:
    """The first impulse of this turn on which the limit on bursts allows another shot."""
    burst = box.gun.weapon.burst
    if not burst or not 0 < burst.shots <= len(box.fired_on):
        return 1
    return box.fired_on[-burst.shots] + burst.impulses - _impulses_before(box)


def earliest_impulse(box: BoxState, way: WayToFire) -> int:
    if not box.last_shot:
        return 1
    turn, impulse = box.last_shot
    return max(impulse + box.gun.refire(way) - (box.turn - turn) * box.gun.game.movement.impulses, 1)


def _checked_impulse(box: BoxState, way: WayToFire, impulse: int | None) -> int:
    gun, last = box.gun, box.gun.game.movement.impulses

    def rule(key: str) -> str:
        return gun.weapon.rule_for("modes", way.key, key) or gun.rule(key)

    if box.shots >= (shots := gun.shots(way)):
        raise Refused(f"{way.title} fires {'once' if shots == 1 else f'{shots} times'} a turn", rule("shots"))
    if impulse is not None and not 1 <= impulse <= last:
        raise Refused(f"a turn has impulses 1 to {last}, and no impulse {impulse}", gun.rule("refire"))
    earliest = max(earliest_impulse(box, way), _end_of_burst(box))
    if earliest > (impulse or last):
        when = f"before impulse {earliest}" if earliest <= last else "this turn"
        raise Refused(
            f"{way.title} cannot fire again {when}",
            rule("burst" if earliest == _end_of_burst(box) else "refire"),
        )
    return impulse or earliest


def _spent(box: BoxState, way: WayToFire, charge: Fraction) -> BoxState:
    gun = box.gun
    if gun.weapon.capacitor:
        return replace(box, store=split(box.store, charge)[1])
    if gun.weapon.paid_on_firing:
        return replace(discharge(box), energy=box.energy + (0 if box.loads else charge))
    more_shots = box.shots + 1 < gun.shots(way)
    return replace(box, loads=(Load(way, len(way.mode.arm), charge),) if more_shots else ())


def _why_unarmed(box: BoxState, way: WayToFire) -> Refused:
    gun, mode = box.gun, way.mode
    if armed := next((load for load in box.loads if load.armed and load.charge > mode.charge.most), None):
        reason = f"{gun.weapon.label} is armed as {armed.way.name}, and cannot go back to {way.name}"
        return Refused(reason, armed.way.rule("arm"))
    if box.lost and not is_armed(box):
        return box.lost
    if gun.weapon.capacitor:
        amounts = f"{amount_text(mode.charge.least)} energy a shot, and has {amount_text(box.stored)}"
        return Refused(f"{way.title} needs {amounts}", way.rule("arm"))
    extra = f" and {mode.extra} more" if mode.extra else ""
    return Refused(
        f"{way.title} is not armed: it takes {'+'.join(map(str, mode.arm))}{extra}", way.rule("arm")
    )
