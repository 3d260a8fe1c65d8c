"""What a weapon's rules say about paying for it."""

from collections.abc import Iterator

from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.sheets.numbers import amount
from cardgen.sheets.weapons import words
from cardgen.sheets.weapons.facts import Clause, Fact, each_mode, fact
from cardgen.sheets.weapons.words import cite, counted, listed, said, spaced


def energy_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    if weapon.power:
        only = said(weapon, spaced(weapon.power), "power")
        yield fact("Power", f"only {only} power arms it", cite(gun, "power"))
    if weapon.paid_on_firing:
        text = said(weapon, "each shot is paid for as it is fired", "paid_on_firing")
        yield fact("Paying", text, cite(gun, "paid_on_firing"), routine=True)
    if store := weapon.capacitor:
        size = said(weapon, amount(gun.capacitor), "capacitor", "holds")
        whose = "the ship’s phaser capacitor" if store.shared else "its own capacitor"
        text = f"has room for {size} in {said(weapon, whose, 'capacitor', 'shared')}"
        turns = said(weapon, store.turns, "capacitor", "turns")
        keeps = "for ever" if store.turns is None else f"for {counted(turns, 'turn')}"
        yield fact("Capacitor", f"each box {text}. Unused energy keeps {keeps}", cite(gun, "capacitor"))
    yield from each_mode(gun, "Charge", _charge)
    if not gun.pays_by_shot:
        yield from each_mode(gun, "Holding", _holding)
    allowed = all(mode.reserve for mode in weapon.modes.values())
    yield from (each._replace(routine=allowed) for each in each_mode(gun, "Reserve", _reserve))
    if weapon.rolling_delay is not None:
        cost = said(weapon, amount(weapon.rolling_delay), "rolling_delay")
        text = f"paying {cost} puts off the last turn of arming by a turn"
        yield fact("Delay", text, cite(gun, "rolling_delay"), routine=True)
    if weapon.cooling:
        turns = counted(said(weapon, weapon.cooling, "cooling"), "turn")
        yield fact("Cooling", f"it cannot be armed for {turns} after firing", cite(gun, "cooling"))
    if weapon.barred_modes:
        barred = said(weapon, listed(weapon.barred_modes, "or"), "barred_modes")
        yield fact("Barred", f"it has no {barred} mode", cite(gun, "barred_modes"))


def _charge(gun: Mounted, option: Option) -> Clause:
    mode = option.mode
    terms = [
        f"{said(option, mode.extra, 'extra')} more energy, spread over its turns at will"
        if mode.extra
        else "",
        f"in steps of {said(option, amount(mode.step), 'step')}" if mode.step else "",
    ]
    return (", ".join(filter(None, terms)), cite(option, "extra", "step")) if any(terms) else None


def _holding(gun: Mounted, option: Option) -> Clause:
    if option.mode.hold is None:
        lost = said(option, "cannot be held", "hold")
        return (lost, cite(option, "hold")) if option.mode.arm else None
    cost = f"{words.holding(option)} a turn" if option.mode.hold else words.holding(option)
    return f"{cost}, the turn of firing included" if option.mode.hold else cost, cite(option, "hold")


def _reserve(gun: Mounted, option: Option) -> Clause:
    if option.mode.reserve and "reserve" not in option.mode.model_fields_set:
        return None
    text = "reserve power may be used" if option.mode.reserve else "no reserve power"
    return said(option, text, "reserve"), cite(option, "reserve")
