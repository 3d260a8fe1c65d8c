"""Phrases that a weapon's card table and its own page share. Provisional values get a dagger."""

from collections.abc import Iterable
from itertools import starmap

from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import capital, joined, listed, spaced, with_unit
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.nested_keys import SpeedUpgrade
from cardgen.library.weapons.targets import parse_target_group
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import targets_text
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.ranges import fires_past_its_chart, true_ranges

COST_HEADING = "Energy"


def is_guessed(subject: Weapon | WayToFire, *path: str | int) -> bool:
    """Whether any part of the value at `path`, within a weapon or one of its modes, is provisional."""
    if isinstance(subject, WayToFire):
        return is_guessed(subject.weapon, "modes", subject.key, *path)
    return subject.has_provisional(*path)


def said(subject: Weapon | WayToFire, text: object, *path: str | int) -> str:
    """`text` stands for the value at `path`."""
    return daggered(str(text), is_guessed(subject, *path))


def title_of(weapon: Weapon) -> str:
    return f"{weapon.name} ({weapon.label})" if weapon.name else weapon.label


def mode_name(way: WayToFire) -> str:
    if way.name != way.key:
        return f"As {way.name}"
    return way.mode.name or capital(spaced(way.key))


def short_name(way: WayToFire) -> str:
    """Its key, where that is much shorter than its name."""
    name = mode_name(way)
    return capital(spaced(way.key)) if len(name) > len(way.key) + 6 else name


def arming(way: WayToFire) -> str:
    """2+2, or 2+2 and ½–4 more. Empty if it needs no energy."""
    mode = way.mode
    turns = said(way, "+".join(map(str, mode.arm)), "arm") if mode.arm else ""
    return listed(filter(None, [turns, f"{said(way, mode.extra, 'extra')} more" if mode.extra else ""]))


def holding(way: WayToFire) -> str:
    hold, is_lesser = way.mode.hold, way.name != way.key and way.mode.hold_as_lesser is not None
    text = "never" if hold is None else amount(hold) if hold else "free"
    return said(way, text, "hold_as_lesser" if is_lesser else "hold")


def cost(gun: Mounted, way: WayToFire) -> str:
    """For a table's column under `COST_HEADING`."""
    return arming(way) + held(gun, way)


def held(gun: Mounted, way: WayToFire) -> str:
    """To follow what it costs to arm."""
    if gun.pays_by_shot or not way.mode.arm:
        return ""
    return f", hold {holding(way)}".replace("hold never", "no hold").replace("free", "0")


def hold_note(way: WayToFire) -> str:
    """To follow the hold cost."""
    return way.mode.hold_note and f" ({said(way, way.mode.hold_note, 'hold_note')})"


def power(weapon: Weapon) -> str:
    text = f"only {said(weapon, spaced(weapon.power or ''), 'power')} power arms it"
    return f"{text}; {said(weapon, 'any holds it', 'any_power_holds')}" if weapon.any_power_holds else text


def burst(weapon: Weapon) -> str:
    assert weapon.burst
    shots, impulses = (said(weapon, number, "burst", key) for key, number in weapon.burst)
    return f"at most {with_unit(shots, 'shot')} in any {with_unit(impulses, 'impulse')}"


def ecm_for(weapon: Weapon) -> str:
    gains = weapon.ecm_for.items()
    return listed(
        f"{spaced(target)}s gain {said(weapon, ecm, 'ecm_for', target)} ECM" for target, ecm in gains
    )


def hit_modifier(weapon: Weapon) -> str:
    changes = (
        f"{said(weapon, f'{change:+}'.replace('-', '−'), 'hit_modifier', key)}"
        f" against {targets_text(parse_target_group(key))}"
        for key, change in weapon.hit_modifier.items()
    )
    return f"the highest roll that hits is {listed(changes)}"


def speed_upgrades(weapon: Weapon) -> str:
    def upgrade(number: int, each: SpeedUpgrade) -> str:
        price = "" if each.points is None else with_unit(amount(each.points), "point")
        terms = joined([f"Y{each.year}" if each.year else "", price])
        return said(weapon, joined([str(each.speed), terms and f"({terms})"], " "), "speed_upgrades", number)

    return f"any can be bought at speed {listed(starmap(upgrade, enumerate(weapon.speed_upgrades)), 'or')}"


def past_the_chart(gun: Mounted, way: WayToFire) -> str:
    """Why a dash does not always bar the shot. Empty where it does."""
    reach = true_ranges(way, gun.range)
    if not reach or way.mode.max_true_range is None or not fires_past_its_chart(gun, way):
        return ""
    if way.mode.charts(len(gun.weapon.bands) - 1):
        return "its later columns are for longer effective ranges"
    hit = f"the {short_name(gun.ways[0]).lower()} roll to hit" if way.mode.hit else ""
    damage = "" if gun.weapon.damage_by_true_range else f"its damage for range {reach.high}"
    return f"if the effective range is longer, use {listed(filter(None, [hit, damage])) or 'true range'}"


def charged(damage: Damage, way: WayToFire) -> str:
    """What damage that depends on the charge comes to, from the least charge to the most."""
    least, most = way.mode.charge
    return (" or " if most - least == way.mode.step else DASH).join(
        dict.fromkeys(str(damage.charged(e).rounded(way.mode.rounding)) for e in way.mode.charge)
    )


def true_range(gun: Mounted) -> str:
    """A game with no effective range has only one kind."""
    return "true range" if gun.game.fire.effective_range else "range"


def feedback(way: WayToFire) -> list[tuple[str, str]]:
    """Damage and true ranges."""
    return [
        (said(way, f"({damage})" if damage.per_energy else damage, "feedback", band.typed), str(band))
        for band, damage in way.mode.feedback.items()
        if damage
    ]


def _rate_value(gun: Mounted, way: WayToFire, key: str, number: int) -> str:
    if getattr(way.mode, key) is not None:
        return said(way, number, key)
    if getattr(gun.weapon, key) is not None:
        return said(gun.weapon, number, key)
    return daggered(str(number), gun.game.is_provisional("fire", key))


def shots(gun: Mounted, way: WayToFire) -> str:
    return _rate_value(gun, way, "shots", gun.shots(way))


def refire(gun: Mounted, way: WayToFire) -> str:
    return _rate_value(gun, way, "refire", gun.refire(way))


def rate_of_fire(gun: Mounted, way: WayToFire) -> str:
    if gun.refire(way) == 1 and gun.shots(way) == gun.game.movement.impulses:
        return f"a shot every impulse ({shots(gun, way)} a turn)"
    delay = with_unit(refire(gun, way), "impulse")
    apart = f", at least {delay} apart" if gun.shots(way) > 1 else f", at least {delay} after the last"
    return f"{with_unit(shots(gun, way), 'shot')} a turn{apart if gun.refire(way) else ''}"


def ecm_gain(weapon: Weapon) -> str:
    bonus = weapon.target_ecm
    assert bonus
    sizes = bonus.size_classes and said(weapon, bonus.size_classes, "target_ecm", "size_classes")
    target = f"a target of size class {sizes}" if sizes else "the target"
    rate = said(weapon, amount(bonus.per_size_class), "target_ecm", "per_size_class")
    plus = f" + {said(weapon, bonus.plus, 'target_ecm', 'plus')}" if bonus.plus else ""
    return f"{target} gains ECM of {rate} × its size class (round up){plus}"


def cite(subject: Mounted | WayToFire, *keys: str) -> str:
    """The rules that these values cite. What a weapon leaves unsaid is its game's rule."""
    if isinstance(subject, WayToFire):
        return joined_rules(subject.weapon.rule_for("modes", subject.key, key) for key in keys)
    unset = (key for key in keys if key not in subject.weapon.model_fields_set)
    own = [rule for key in keys for path, rule in subject.weapon.source.rules.items() if path[:1] == (key,)]
    return joined_rules(own or (subject.game.rule_for("fire", key) for key in unset))


def joined_rules(rules: Iterable[str]) -> str:
    """E01TH.21, .22"""
    first, *others = list(dict.fromkeys(filter(None, rules))) or [""]
    section = first.rpartition(".")[0]
    return joined([first, *(r.removeprefix(section) if r.startswith(f"{section}.") else r for r in others)])
