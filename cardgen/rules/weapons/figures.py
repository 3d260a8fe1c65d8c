"""The figures about a weapon that cards and ship checks need."""

from fractions import Fraction

from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.mounted import Mounted, Refused
from cardgen.rules.weapons.shots import Shot, aim, can_target


def turns_to_arm(weapon: Weapon) -> int:
    """In its usual mode. 0 if it needs no energy."""
    return len(next(iter(weapon.modes.values())).arm) if weapon.has_chart else 0


def repair_cost(weapon: Weapon, mount_range: int | None = None, rounds: int | None = None) -> Figure | None:
    for key, costs, size in (
        ("repair_by_range", weapon.repair_by_range, mount_range),
        ("repair_by_rounds", weapon.repair_by_rounds, rounds),
    ):
        if size is not None and size in costs:
            return Figure(costs[size], weapon.is_provisional(key, str(size)))
    return None if weapon.repair is None else Figure(weapon.repair, weapon.is_provisional("repair"))


def average_damage(gun: Mounted, distance: int) -> Figure:
    """One box's shots of a turn at a size class 3 ship, in the first of its modes that can aim at ships.

    It is 0 where that mode cannot fire.
    """
    shot = Shot(distance)
    way = next((way for way in gun.ways if can_target(way.mode, shot.target, shot.size)), None)
    if way is None or not way.mode.does_damage or way.mode.charge.is_open or gun.weapon.columns:
        return Figure(Fraction(), False)
    try:
        aimed = aim(gun, way, shot)
    except Refused:
        return Figure(Fraction(), False)
    shots = gun.shots(way)
    if gun.rounds is not None and way.mode.uses:
        shots = min(shots, gun.rounds // way.mode.uses)
    if gun.weapon.capacitor and way.mode.charge.most:
        shots = min(shots, gun.capacitor // way.mode.charge.most)
    return Figure(aimed.average * shots, aimed.provisional or gun.weapon.is_provisional("shots"))
