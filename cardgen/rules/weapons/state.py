"""The state of one weapon box in a game. Each action gives the next state, or raises Refused."""

from dataclasses import dataclass, replace
from fractions import Fraction

from cardgen.library.numbers import amount_text
from cardgen.rules.weapons.loads import Loads, after_turn, empty_loads, in_order, raised, why_lost, why_not
from cardgen.rules.weapons.mounted import Mounted, Refused

Store = tuple[tuple[int, Fraction], ...]
"""Energy in a capacitor, oldest first, each amount with the turn on which it went in."""


@dataclass(frozen=True)
class BoxState:
    gun: Mounted
    rounds: Fraction | None
    turn: int = 1
    energy: Fraction = Fraction()
    """All that has been put in."""
    loads: Loads = ()
    carried: Loads = ()
    """The loads that this turn's energy is building on."""
    this_turn: Fraction = Fraction()
    """The energy put in on this turn."""
    store: Store = ()
    lost: Refused | None = None
    """Why the last load was lost, until the weapon is armed again."""
    lost_on: int = 0
    shots: int = 0
    """Shots fired on this turn."""
    last_shot: tuple[int, int] | None = None
    """Its turn and impulse."""
    fired_on: tuple[int, ...] = ()
    """The impulse of each shot, counted from the start of the game."""
    destroyed: bool = False

    @property
    def stored(self) -> Fraction:
        return sum((amount for _, amount in self.store), Fraction())


def new_box(gun: Mounted) -> BoxState:
    """Empty, with a full magazine, before the first turn."""
    return BoxState(gun, None if gun.rounds is None else Fraction(gun.rounds), turn=0)


def next_turn(box: BoxState, energy: Fraction, source: str | None = None) -> BoxState:
    """Energy allocation. A load that the energy does not carry on is discharged."""
    carried = () if box.shots or box.gun.weapon.paid_on_firing else box.loads
    box = replace(box, turn=box.turn + 1, shots=0, loads=(), carried=carried, this_turn=energy)
    is_holding = any(load.armed and load.way.mode.hold == energy for load in carried)
    box = _powered(box, energy, None if is_holding and box.gun.weapon.any_power_holds else source)
    if box.gun.weapon.capacitor:
        return _stored(_aged(box), energy)
    if loads := after_turn(box.gun, carried, energy):
        return replace(box, loads=loads)
    if energy and any(not load.armed or load.way.mode.hold is not None for load in carried):
        raise why_not(box.gun, carried, energy)
    fresh = empty_loads(box.gun)
    loads = after_turn(box.gun, fresh, energy)
    if energy and not loads:
        raise why_not(box.gun, carried or fresh, energy)
    box = replace(box, loads=loads, carried=())
    return replace(box, lost=why_lost(carried[0]), lost_on=box.turn) if carried else box


def add_reserve(box: BoxState, energy: Fraction, source: str | None = None) -> BoxState:
    """Reserve power counts with the turn's allocation, or raises an armed load to a heavier mode."""
    gun = box.gun
    box = _powered(box, energy, source)
    if gun.weapon.capacitor or not energy:
        return _stored(box, energy)
    if box.shots and not gun.weapon.paid_on_firing:
        raise Refused(f"{gun.weapon.label} has already fired this turn", gun.rule("shots"))
    total, before = box.this_turn + energy, box.carried or empty_loads(gun)
    grown = after_turn(gun, before, total)
    heavier = [higher for load in box.loads if load.armed for higher in raised(gun, load, energy)]
    # If the usual mode must be armed ahead, reserve power cannot do that work for a heavier one either.
    allowed = [load for load in grown if load.way.mode.reserve and gun.ways[0].mode.reserve]
    if loads := in_order(gun, [*allowed, *heavier]):
        return replace(box, loads=loads, this_turn=total)
    if grown:
        way = grown[0].way
        raise Refused(f"{way.title} cannot be armed from reserve power", way.rule("reserve"))
    if armed := next((load.way for load in box.loads if load.armed), None):
        raise Refused(f"{amount_text(energy)} more energy makes nothing of {armed.title}", armed.rule("arm"))
    raise why_not(gun, before, total)


def discharge(box: BoxState) -> BoxState:
    """E1.24. It is not a shot, so it starts no delay."""
    return replace(box, loads=(), carried=(), store=(), this_turn=Fraction(), lost=None)


def check_working(box: BoxState) -> None:
    if box.destroyed:
        raise Refused(f"the {box.gun.weapon.label} box is destroyed", box.gun.rule("destroyed_on"))


def _powered(box: BoxState, energy: Fraction, source: str | None) -> BoxState:
    gun, weapon = box.gun, box.gun.weapon
    if not energy:
        return box
    check_working(box)
    if source and weapon.power and source != weapon.power:
        raise Refused(f"{weapon.label} is armed from {weapon.power} power only", gun.rule("power"))
    if box.last_shot and 0 < box.turn - box.last_shot[0] <= weapon.cooling:
        until = box.last_shot[0] + weapon.cooling
        raise Refused(f"{weapon.label} is cooling until the end of turn {until}", gun.rule("cooling"))
    return replace(box, energy=box.energy + energy)


def _aged(box: BoxState) -> BoxState:
    capacitor = box.gun.weapon.capacitor
    if not capacitor or capacitor.turns is None:
        return box
    kept = tuple((turn, amount) for turn, amount in box.store if box.turn - turn <= capacitor.turns)
    if kept == box.store:
        return box
    reason = f"{box.gun.weapon.label} keeps energy for {capacitor.turns} turns only"
    return replace(box, store=kept, lost=Refused(reason, box.gun.rule("capacitor", "turns")))


def _stored(box: BoxState, energy: Fraction) -> BoxState:
    gun = box.gun
    if box.stored + energy > gun.capacitor:
        amounts = f"{amount_text(gun.capacitor)} energy at most, not {amount_text(box.stored + energy)}"
        rule = gun.weapon.rule_for("capacitor", "holds") or gun.rule("capacitor")
        raise Refused(f"one {gun.weapon.label} stores {amounts}", rule)
    return replace(box, store=(*box.store, (box.turn, energy)), lost=None) if energy else box


def split(store: Store, energy: Fraction) -> tuple[Store, Store]:
    """That much of the oldest energy, and the rest."""
    taken, left = [], []
    for turn, amount in store:
        share = min(amount, energy)
        energy -= share
        if share:
            taken.append((turn, share))
        if amount > share:
            left.append((turn, amount - share))
    return tuple(taken), tuple(left)


def pooled(boxes: list[BoxState]) -> list[BoxState]:
    """H6: the phaser capacitor is one store. Its energy fills the shares of these boxes in this order."""

    def shares(box: BoxState) -> bool:
        return bool(box.gun.weapon.capacitor and box.gun.weapon.capacitor.shared) and not box.destroyed

    pool = tuple(sorted(entry for box in filter(shares, boxes) for entry in box.store))
    filled = []
    for box in boxes:
        store, pool = split(pool, box.gun.capacitor) if shares(box) else (box.store, pool)
        filled.append(replace(box, store=store))
    return filled
