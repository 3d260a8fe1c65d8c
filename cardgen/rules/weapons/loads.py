"""Arms a weapon: works out what one turn's energy makes of its load.

The energy alone may not say which mode is meant, so a weapon holds every load that it could be.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from cardgen.library.numbers import amount_text
from cardgen.library.weapons.cells import Energy
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire


class Load(NamedTuple):
    way: WayToFire
    turns: int = 0
    """Turns of arming done."""
    charge: Fraction = Fraction()
    """The energy in it. What is paid to hold or delay it adds nothing."""

    @property
    def armed(self) -> bool:
        return self.turns == len(self.way.mode.arm)


Loads = tuple[Load, ...]


def empty_loads(gun: Mounted) -> Loads:
    return tuple(Load(way) for way in gun.ways if way.mode.arm)


def after_turn(gun: Mounted, loads: Loads, energy: Fraction) -> Loads:
    """Every load that these could be after a turn with this energy, reserve power included."""
    return in_order(gun, (later for load in loads for later in _continued(gun, load, energy)))


def in_order(gun: Mounted, loads: Iterable[Load]) -> Loads:
    names = [way.name for way in gun.ways]
    return tuple(sorted(set(loads), key=lambda load: (names.index(load.way.name), -load.turns, -load.charge)))


def _continued(gun: Mounted, load: Load, energy: Fraction) -> Iterator[Load]:
    mode = load.way.mode
    if not load.armed:
        need, grown = next_energy(load), Load(load.way, load.turns + 1, load.charge + energy)
        if need.least <= energy <= need.most and (not grown.armed or _is_full_load(grown)):
            yield grown
        if energy == rolling_delay(load):
            yield load
    elif energy == mode.hold:
        yield load
    elif mode.hold is not None and energy > mode.hold:
        yield from raised(gun, load, energy - mode.hold)


def next_energy(load: Load) -> Energy:
    """What the next turn of arming can take."""
    mode = load.way.mode
    turn, done = mode.arm[load.turns], mode.arm[: load.turns]
    extra_used = max(load.charge - sum(each.most for each in done), Fraction())
    is_last = load.turns + 1 == len(mode.arm)
    least = max(turn.least, mode.charge.least - load.charge) if is_last else turn.least
    return Energy(least, turn.most + (mode.extra.most - extra_used if mode.extra else 0))


def rolling_delay(load: Load) -> Fraction | None:
    """The energy that keeps this load one turn short of armed."""
    return load.way.weapon.rolling_delay if 0 < load.turns == len(load.way.mode.arm) - 1 else None


def can_become(load: Load, way: WayToFire) -> bool:
    """Whether more energy could turn an armed load into this mode: they arm alike up to the last turn."""
    mode = way.mode
    alike = len(mode.arm) == load.turns and mode.arm[:-1] == load.way.mode.arm[:-1]
    return alike and way.weapon is load.way.weapon and mode.reserve and mode.charge.most > load.charge


def raised(gun: Mounted, load: Load, energy: Fraction) -> Iterator[Load]:
    """What an armed load becomes with more energy. It never goes back."""
    heavier = (Load(each, load.turns, load.charge + energy) for each in gun.ways if can_become(load, each))
    return filter(_is_full_load, heavier)


def _is_full_load(load: Load) -> bool:
    mode = load.way.mode
    least, most = mode.charge
    return least <= load.charge <= most and not (mode.step and (load.charge - least) % mode.step)


def why_lost(load: Load) -> Refused:
    """For a load that the turn's energy did not carry on."""
    way, hold = load.way, load.way.mode.hold
    if not load.armed:
        return Refused(f"{way.weapon.label} must be armed on consecutive turns", way.rule("arm"))
    if hold is None:
        return Refused(f"{way.title} cannot be held", way.rule("hold", "arm"))
    return Refused(f"{way.title} takes {amount_text(hold)} energy a turn to hold", way.rule("hold"))


def why_not(gun: Mounted, loads: Loads, energy: Fraction) -> Refused:
    """For energy that none of the loads can take."""
    label, given = gun.weapon.label, amount_text(energy)
    if gun.weapon.unknown_energy and not loads:
        return Refused(f"the energy that {label} takes is not known", gun.weapon.rule)
    if not loads:
        return Refused(f"{label} takes no energy", gun.weapon.rule)
    first = next((load for load in loads if load.way.mode.hold is not None), loads[0])
    if all(load.armed for load in loads):
        lost = why_lost(first)
        return lost if first.way.mode.hold is None else Refused(f"{lost.reason}, not {given}", lost.rule)
    arming = [load for load in loads if not load.armed]
    amounts = {next_energy(load) for load in arming}
    amounts |= {Energy(delay, delay) for load in arming if (delay := rolling_delay(load)) is not None}
    steps = sorted({step for load in arming if (step := load.way.mode.step)})
    choices = " or ".join(map(str, sorted(amounts)))
    when = f" on turn {arming[0].turns + 1} of arming" if len(arming[0].way.mode.arm) > 1 else ""
    by_steps = f" (a variable charge goes in steps of {amount_text(steps[0])})" if steps else ""
    return Refused(f"{label} takes {choices} energy{when}{by_steps}, not {given}", arming[0].way.rule("arm"))
