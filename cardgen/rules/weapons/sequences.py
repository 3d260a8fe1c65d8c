"""The ways to arm each mode. Each is played through the state machine, so only legal ones are listed."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from cardgen.library.problems import KeyPath
from cardgen.library.weapons.cells import Energy
from cardgen.rules.weapons.firing import charge_for
from cardgen.rules.weapons.loads import Load, can_become
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire
from cardgen.rules.weapons.state import BoxState, add_reserve, new_box, next_turn

Kind = Literal["arm", "held", "reserve", "held reserve", "rolling delay"]


class Payment(NamedTuple):
    purpose: Literal["arm", "hold", "delay", "reserve"]
    """Reserve power goes in during the turn of the payment before it. Each of the others starts a turn."""
    energy: Energy


class ArmingSequence(NamedTuple):
    kind: Kind
    way: WayToFire
    """The mode that can then fire."""
    payments: tuple[Payment, ...]
    rule: str
    provisional: bool

    @property
    def total(self) -> Energy:
        return Energy(*(sum((each.energy[end] for each in self.payments), Fraction()) for end in (0, 1)))

    def __str__(self) -> str:
        """`2 + 2 + hold 1 + reserve 2`."""
        return " + ".join(f"{each.purpose} {each.energy}".removeprefix("arm ") for each in self.payments)


def arming_sequences(gun: Mounted) -> tuple[ArmingSequence, ...]:
    """By mode, the quickest first. A variable charge is shown on the last turn of arming."""
    return tuple(each for way in gun.ways for each in _candidates(gun, way) if _is_legal(gun, each))


def quickest_energy(way: WayToFire) -> tuple[Fraction, ...]:
    """Turn by turn, for a full charge."""
    return tuple(payment.energy.most for payment in _arming(way))


def _arming(way: WayToFire) -> tuple[Payment, ...]:
    turns, extra = list(way.mode.arm), way.mode.extra
    if turns and extra:
        turns[-1] = Energy(turns[-1].least + extra.least, turns[-1].most + extra.most)
    return tuple(Payment("arm", energy) for energy in turns)


def _holding(way: WayToFire) -> tuple[Payment, ...]:
    hold = way.mode.hold
    return () if hold is None else (Payment("hold", Energy(hold, hold)),)


def _candidates(gun: Mounted, way: WayToFire) -> Iterator[ArmingSequence]:
    mode, weapon, arming = way.mode, gun.weapon, _arming(way)

    def sequence(kind: Kind, payments: tuple[Payment, ...], rule: str, *also: KeyPath) -> ArmingSequence:
        paths = [("modes", way.key, "arm"), ("modes", way.key, "extra"), *also]
        return ArmingSequence(kind, way, payments, rule, any(way.weapon.is_provisional(*at) for at in paths))

    if not arming:
        return
    yield sequence("arm", arming, way.rule("arm") if way.weapon is weapon else gun.rule("fires_as"))
    if gun.pays_by_shot:
        return
    if mode.hold is not None:
        yield sequence("held", arming + _holding(way), way.rule("hold"), ("modes", way.key, "hold"))
    if (delay := way.weapon.rolling_delay) is not None and len(arming) > 1:
        payments = (*arming[:-1], Payment("delay", Energy(delay, delay)), arming[-1])
        yield sequence("rolling delay", payments, gun.rule("rolling_delay"), ("rolling_delay",))
    loads = (Load(e, len(e.mode.arm), e.mode.charge.most) for e in gun.ways if e.weapon is way.weapon)
    if lesser := next((load for load in loads if can_become(load, way)), None):
        if (gap := Energy(*(end - lesser.charge for end in mode.charge))).least <= 0:
            return
        start, top_up = _arming(lesser.way), (Payment("reserve", gap),)
        rule, at = way.rule("reserve", "arm"), ("modes", lesser.way.key)
        yield sequence("reserve", start + top_up, rule, (*at, "arm"))
        if held := _holding(lesser.way):
            yield sequence("held reserve", start + held + top_up, rule, (*at, "arm"), (*at, "hold"))


def _played(gun: Mounted, payments: tuple[Payment, ...]) -> BoxState:
    box = new_box(gun)
    for purpose, energy in payments:
        box = add_reserve(box, energy.most) if purpose == "reserve" else next_turn(box, energy.most)
    return box


def _is_legal(gun: Mounted, sequence: ArmingSequence) -> bool:
    try:
        return charge_for(_played(gun, sequence.payments), sequence.way) is not None
    except Refused:
        return False
