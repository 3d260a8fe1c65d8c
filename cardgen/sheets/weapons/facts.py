"""A weapon's rules of fire in sentences, each made from its values and citing their rule."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.rules.mounted import Mounted, Option
from cardgen.rules.reach import true_ranges
from cardgen.rules.weapon_charts import own_options
from cardgen.sheets.numbers import amount, band
from cardgen.sheets.weapons import words
from cardgen.sheets.weapons.words import capital, cite, counted, listed, said, spaced


class Fact(NamedTuple):
    topic: str
    text: str
    rule: str = ""
    routine: bool = False
    """It holds for most weapons, so a summary leaves it out."""


Clause = tuple[str, str] | None
"""What holds for a mode, and its rule."""


def fact(topic: str, text: str, rule: str = "", routine: bool = False) -> Fact:
    return Fact(topic, f"{capital(text)}.", rule, routine)


def _each_mode(gun: Mounted, topic: str, clause: Callable[[Mounted, Option], Clause]) -> Iterator[Fact]:
    """Modes that agree share a sentence."""
    options = own_options(gun)
    alike: dict[tuple[str, str], list[str]] = {}
    for option in options:
        if found := clause(gun, option):
            alike.setdefault(found, []).append(words.mode_name(option))
    for (text, rule), names in alike.items():
        yield fact(topic, text if len(names) == len(options) else f"{', '.join(names)}: {text}", rule)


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
        text = f"adds {size} to the ship’s phaser capacitor" if store.shared else f"stores up to {size}"
        turns = said(weapon, store.turns, "capacitor", "turns")
        keeps = "for ever" if store.turns is None else f"for {counted(turns, 'turn')}"
        yield fact("Capacitor", f"each box {text}. Unused energy keeps {keeps}", cite(gun, "capacitor"))
    yield from _each_mode(gun, "Charge", _charge)
    if not gun.pays_by_shot:
        yield from _each_mode(gun, "Holding", _holding)
    yield from (each._replace(routine=True) for each in _each_mode(gun, "Reserve", _reserve))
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


def firing_facts(gun: Mounted) -> Iterator[Fact]:
    weapon, fire, options = gun.weapon, gun.game.fire, own_options(gun)
    rolled = any(option.mode.hit or option.mode.rolls for option in options)
    if weapon.seeking:
        text = said(weapon, "it is launched and flies to its target", "seeking")
        yield fact("Seeking", text, cite(gun, "seeking"), routine=True)
    if rolled:
        roll = f"roll {said(weapon, weapon.dice, 'dice')} for each shot"
        text = roll if weapon.seeking else f"{said(weapon, 'direct fire', 'seeking')}: {roll}"
        yield fact("Roll", text, cite(gun, "dice", "seeking"), routine=True)
    usual = all(gun.shots(each) == fire.shots and gun.refire(each) == fire.refire for each in options)
    yield from (each._replace(routine=usual) for each in _each_mode(gun, "Rate", _rate))
    for topic, clause in (
        ("Phase", _phase),
        ("Targets", _targets),
        ("Range", _range),
        ("Flight", _flight),
        ("Feedback", _feedback),
        ("Burn-out", _burn_out),
    ):
        if topic != "Flight" or weapon.ranges:
            yield from _each_mode(gun, topic, clause)
    if weapon.damage_by_true_range:
        text = said(
            weapon, "roll to hit at effective range; read damage at true range", "damage_by_true_range"
        )
        yield fact("Range", text, cite(gun, "damage_by_true_range"))
    elif fire.effective_range and rolled and weapon.ranges:
        yield fact("Range", "read the chart at effective range", cite(gun, "effective_range"), routine=True)
    yield from _lesser_fire(gun)
    if fire.narrow_salvo and rolled:
        yield from _salvo_facts(gun)


def _rate(gun: Mounted, option: Option) -> Clause:
    text = words.rate_of_fire(gun, option)
    if gun.refire(option) > 1 and gun.shots(option) == 1:
        text = text.replace(", ", ", and always ")
    return text, cite(option, "shots", "refire") or cite(gun, "shots", "refire")


def _phase(gun: Mounted, option: Option) -> Clause:
    phase = option.mode.phase
    return (
        (f"in the {said(option, spaced(phase), 'phase')} phase only", cite(option, "phase"))
        if phase
        else None
    )


def _targets(gun: Mounted, option: Option) -> Clause:
    if option.mode.targets is None:
        return None
    kinds = listed(f"{spaced(target)}s" for target in option.mode.targets) or "none"
    return f"only at {said(option, kinds, 'targets')}", cite(option, "targets")


def _range(gun: Mounted, option: Option) -> Clause:
    mode, kind = option.mode, "true range" if gun.game.fire.effective_range else "range"
    limits = {"min_true_range": "not inside", "max_true_range": "not beyond"}
    given = [key for key in limits if getattr(mode, key) is not None]
    text = ", ".join(f"{limits[key]} {kind} {said(option, getattr(mode, key), key)}" for key in given)
    return (text, cite(option, *given)) if given else None


def reach_of(options: Sequence[Option]) -> str:
    """The true ranges at which any of these modes can fire."""
    reaches, weapon = [reach for option in options if (reach := true_ranges(option))], options[0].weapon
    low, high = min(reach.low for reach in reaches), max(reach.high for reach in reaches)
    return said(weapon, band(low, high), "ranges", len(weapon.ranges) - 1)


def _flight(gun: Mounted, option: Option) -> Clause:
    if not (flight := option.mode.flight):
        return None
    terms = [f"speed {said(option, flight.speed, 'flight', 'speed')}"]
    if flight.turns is not None:
        terms.append(f"for {counted(said(option, flight.turns, 'flight', 'turns'), 'turn')}")
    if flight.destroyed_by is not None:
        terms.append(f"destroyed by {said(option, flight.destroyed_by, 'flight', 'destroyed_by')} damage")
    return ", ".join(terms), cite(option, "flight")


def _feedback(gun: Mounted, option: Option) -> Clause:
    cases = listed(f"{damage} at true range {ranges}" for damage, ranges in words.feedback(option))
    return (f"a hit costs the firer’s facing shield {cases}", cite(option, "feedback")) if cases else None


def _burn_out(gun: Mounted, option: Option) -> Clause:
    text = said(option, "firing destroys the weapon’s own box", "destroys_weapon")
    return (text, cite(option, "destroys_weapon")) if option.mode.destroys_weapon else None


def _lesser_fire(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    if weapon.fires_as:
        lesser = said(weapon, listed(weapon.fires_as, "or"), "fires_as")
        yield fact("Fires as", f"{lesser}, for that weapon’s energy and on its chart", cite(gun, "fires_as"))
    elif rule := weapon.rule_for("fires_as"):
        yield fact("Fires as", said(weapon, "no lesser weapon", "fires_as"), rule)


def _salvo_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    text = said(
        weapon, f"it {'may' if weapon.narrow_salvo else 'cannot'} fire in a narrow salvo", "narrow_salvo"
    )
    if weapon.salvo_group:
        text += f", with any other {said(weapon, spaced(weapon.salvo_group), 'salvo_group')}"
    yield fact("Salvo", text, cite(gun, "narrow_salvo", "salvo_group"), routine=weapon.narrow_salvo)
    yield from _each_mode(gun, "Salvo", _salvo_alone)


def _salvo_alone(gun: Mounted, option: Option) -> Clause:
    text = said(option, "shares no salvo with another mode", "salvo_alone")
    return (text, cite(option, "salvo_alone")) if option.mode.salvo_alone else None
