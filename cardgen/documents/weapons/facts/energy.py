"""Describes a weapon's energy costs in sentences."""

from collections.abc import Iterator

from cardgen.documents.numbers import amount
from cardgen.documents.phrases import joined, listed, with_unit
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.documents.weapons.wording import cite, said
from cardgen.rules.weapons.mounted import Mounted, WayToFire


def energy_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    if weapon.unknown_energy:
        yield fact("Cost", said(weapon, "its energy is not given here: see its own rules", "unknown_energy"))
    if weapon.power:
        yield fact("Power", wording.power(weapon), cite(gun, "power", "any_power_holds"))
    if weapon.paid_on_firing:
        text = said(weapon, "each shot is paid for as it is fired", "paid_on_firing")
        yield fact("Paying", text, cite(gun, "paid_on_firing"), routine=True)
    if store := weapon.capacitor:
        size = said(weapon, amount(gun.capacitor), "capacitor", "holds")
        text = (
            f"adds {size} to the ship’s phaser capacitor" if store.shared else f"stores up to {size} energy"
        )
        text = said(weapon, text, "capacitor", "shared")
        turns = said(weapon, store.turns, "capacitor", "turns")
        keeps = "for ever" if store.turns is None else f"for {with_unit(turns, 'turn')}"
        text = f"each box {text}. Unused energy keeps {keeps}"
        yield fact("Capacitor", text, cite(gun, "capacitor"))
    yield from each_mode(gun, "Charge", _charge)
    if not gun.pays_by_shot:
        yield from each_mode(gun, "Holding", _holding)
    allowed = all(mode.reserve for mode in weapon.modes.values())
    if any("reserve" in mode.model_fields_set for mode in weapon.modes.values()):
        yield from (each._replace(routine=allowed) for each in each_mode(gun, "Reserve", _reserve))
    if weapon.rolling_delay is not None:
        cost = said(weapon, amount(weapon.rolling_delay), "rolling_delay")
        text = f"pay {cost} in place of the last turn’s energy, to put that turn off"
        yield fact("Delay", text, cite(gun, "rolling_delay"), routine=True)
    if weapon.cooling:
        turns = with_unit(said(weapon, weapon.cooling, "cooling"), "turn")
        yield fact("Cooling", f"it cannot be armed for {turns} after firing", cite(gun, "cooling"))
    if weapon.barred_modes:
        barred = said(weapon, listed(weapon.barred_modes, "or"), "barred_modes")
        yield fact("Modes", f"it has no {barred} mode", cite(gun, "barred_modes"))


def _charge(gun: Mounted, way: WayToFire) -> Clause:
    extra, step = way.mode.extra, way.mode.step
    terms = [
        extra and f"add {said(way, extra, 'extra')} energy, on any of its turns of arming",
        f"in steps of {said(way, amount(step), 'step')}" if step else "",
    ]
    return (joined(terms), cite(way, "extra", "step")) if any(terms) else None


def _holding(gun: Mounted, way: WayToFire) -> Clause:
    hold, rule = way.mode.hold, cite(way, "hold")
    if hold is None:
        return (said(way, "cannot be held", "hold") + wording.hold_note(way), rule) if way.mode.arm else None
    cost = wording.holding(way)
    text = f"{cost} energy a turn, including the turn that it fires" if hold else cost
    if (lesser := way.mode.hold_as_lesser) is not None:
        text += f", or {said(way, amount(lesser), 'hold_as_lesser')} in a larger weapon"
    return text + wording.hold_note(way), rule


def _reserve(gun: Mounted, way: WayToFire) -> Clause:
    if "reserve" not in way.mode.model_fields_set and way.mode.borrows("arm"):
        return None
    text = "reserve power may be used" if way.mode.reserve else "reserve power cannot be used"
    return said(way, text, "reserve"), cite(way, "reserve")
