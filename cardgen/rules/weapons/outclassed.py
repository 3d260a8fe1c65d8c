"""The lesser weapons that no player would choose to fire as."""

from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire
from cardgen.rules.weapons.shots import Shot, aim


@lru_cache(maxsize=256)
def outclassed(gun: Mounted) -> frozenset[str]:
    """Their labels. Another that it may fire as costs the same and is better, and never worse."""
    lesser = [way for way in gun.ways if way.weapon is not gun.weapon and _only_does_damage(way)]
    return frozenset(
        worse.name
        for worse, better in permutations(lesser, 2)
        if worse.mode.arm == better.mode.arm and _is_worse(gun, worse, better)
    )


def _only_does_damage(way: WayToFire) -> bool:
    """With the same grid for every target, so that its averages tell all."""
    mode = way.mode
    is_plain = not (way.seeking or way.weapon.columns or mode.effect or mode.scores or mode.charge.is_open)
    return is_plain and bool(mode.rolls) and not any(row.targets for row in mode.rows)


def _is_worse(gun: Mounted, one: WayToFire, other: WayToFire) -> bool:
    ranges = {band.low for way in (one, other) for band in way.weapon.bands} | {one.weapon.bands[-1].high}
    gains = [_average(gun, other, distance) - _average(gun, one, distance) for distance in ranges]
    return min(gains) >= 0 and any(gains)


def _average(gun: Mounted, way: WayToFire, distance: int) -> Fraction:
    try:
        return aim(gun, way, Shot(distance)).average
    except Refused:
        return Fraction()
