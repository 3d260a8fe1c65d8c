"""Phrases that a weapon's card table and its own page share. Each value brings its dagger."""

from collections.abc import Iterable

from cardgen.definitions.weapons.cells import Damage
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.sheets.numbers import DASH, amount, daggered


def is_guessed(subject: Weapon | Option, *path: str | int) -> bool:
    """Whether any part of the value at `path`, within a weapon or one of its modes, is provisional."""
    if isinstance(subject, Option):
        return is_guessed(subject.weapon, "modes", subject.key, *path)
    inside = ".".join(map(str, path)) + "."
    return subject.is_provisional(*path) or any(mark.startswith(inside) for mark in subject.provisional)


def said(subject: Weapon | Option, text: object, *path: str | int) -> str:
    """`text` stands for the value at `path`."""
    return daggered(str(text), is_guessed(subject, *path))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(word: str) -> str:
    return word.replace("_", " ")


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: object, unit: str) -> str:
    return f"{number} {unit}" if str(number).rstrip("†") in ("1", "½") else f"{number} {unit}s"


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}, part {number}"


def sentence(parts: Iterable[str], joint: str = "; ") -> str:
    text = joint.join(filter(None, parts))
    return text and f"{text}."


def title_of(weapon: Weapon) -> str:
    return f"{weapon.name} ({weapon.label})" if weapon.name else weapon.label


def mode_name(option: Option) -> str:
    if option.name != option.key:
        return f"As {option.name}"
    return option.mode.name or capital(spaced(option.key))


def short_name(option: Option) -> str:
    """Its key, where that is much shorter than its name."""
    name = mode_name(option)
    return capital(spaced(option.key)) if len(name) > len(option.key) + 6 else name


def arming(option: Option) -> str:
    """2+2, or 2+2 and ½–4 more. Empty if it needs no energy."""
    mode = option.mode
    turns = said(option, "+".join(map(str, mode.arm)), "arm") if mode.arm else ""
    return listed(filter(None, [turns, f"{said(option, mode.extra, 'extra')} more" if mode.extra else ""]))


def holding(option: Option) -> str:
    hold = option.mode.hold
    return said(option, "never" if hold is None else amount(hold) if hold else "free", "hold")


def charged(damage: Damage, option: Option) -> str:
    """What damage that depends on the charge comes to, from the least charge to the most."""
    return DASH.join(dict.fromkeys(str(damage.charged(energy)) for energy in option.mode.charge))


def feedback(option: Option) -> list[tuple[str, str]]:
    """Damage and true ranges."""
    return [
        (said(option, damage, "feedback", band.typed), str(band))
        for band, damage in option.mode.feedback.items()
        if damage
    ]


def _rate_value(gun: Mounted, option: Option, key: str, number: int) -> str:
    if getattr(option.mode, key) is not None:
        return said(option, number, key)
    if getattr(gun.weapon, key) is not None:
        return said(gun.weapon, number, key)
    return daggered(str(number), gun.game.is_provisional("fire", key))


def shots(gun: Mounted, option: Option) -> str:
    return _rate_value(gun, option, "shots", gun.shots(option))


def refire(gun: Mounted, option: Option) -> str:
    return _rate_value(gun, option, "refire", gun.refire(option))


def rate_of_fire(gun: Mounted, option: Option) -> str:
    if gun.refire(option) == 1 and gun.shots(option) == gun.game.movement.impulses:
        return f"a shot every impulse ({shots(gun, option)} a turn)"
    delay = counted(refire(gun, option), "impulse")
    apart = f", {delay} apart" if gun.shots(option) > 1 else f", not within {delay} of the last"
    return f"{counted(shots(gun, option), 'shot')} a turn{apart if gun.refire(option) else ''}"


def ecm_formula(weapon: Weapon) -> str:
    bonus = weapon.target_ecm
    assert bonus
    rate = said(weapon, amount(bonus.per_size_class), "target_ecm", "per_size_class")
    plus = f", +{said(weapon, bonus.plus, 'target_ecm', 'plus')}" if bonus.plus else ""
    return f"{rate} × size class, rounded up{plus}"


def cite(subject: Mounted | Option, *keys: str) -> str:
    """The rules that these values cite. What a weapon leaves unsaid is its game's rule."""
    if isinstance(subject, Option):
        rules = [subject.weapon.rule_for("modes", subject.key, key) for key in keys]
        return joined_rules(rules)
    unset = (key for key in keys if key not in subject.weapon.model_fields_set)
    own = [rule for key in keys for path, rule in subject.weapon.source.rules.items() if path[:1] == (key,)]
    return joined_rules(own or (subject.game.rule_for("fire", key) for key in unset))


def joined_rules(rules: Iterable[str]) -> str:
    """E01TH.21, .22"""
    first, *others = list(dict.fromkeys(filter(None, rules))) or [""]
    section = first.rpartition(".")[0]
    return ", ".join(
        [first, *(r.removeprefix(section) if r.startswith(f"{section}.") else r for r in others)]
    )
