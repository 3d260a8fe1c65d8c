"""What a ship's weapons add up to: its phaser capacitor, and its average damage by facing and range."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from cardgen.library.arc import ALL_ROUND, ArcShape
from cardgen.library.edition import Library
from cardgen.library.ship import Ship
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.figures import average_damage
from cardgen.rules.weapons.mounted import Mounted, mounted

USUAL_RANGES = (0, 1, 2, 4, 8, 15)

# The centre line and the middle of each sector: a name for both sides, then each side's name and bearing.
FACINGS = {
    "Ahead": {"Ahead": 0},
    "Forward side": {"Left forward": 330, "Right forward": 30},
    "Beam": {"Left beam": 270, "Right beam": 90},
    "Rear side": {"Left rear": 210, "Right rear": 150},
    "Astern": {"Astern": 180},
}


class Facing(NamedTuple):
    name: str
    damage: tuple[Figure, ...]
    """At each of the ranges."""


class Firepower(NamedTuple):
    ranges: tuple[int, ...]
    facings: tuple[Facing, ...]
    """From bow to stern, with one row for left and right where they match. Empty if nothing counts."""
    has_seekers: bool = False
    """Seeking weapons are no part of it."""


class _Averages(NamedTuple):
    """Over one denominator, since adding whole numbers is many times faster than adding Fractions."""

    numerators: tuple[int, ...]
    denominator: int
    provisional: tuple[bool, ...]


def phaser_capacitor(ship: Ship, library: Library) -> Figure | None:
    """A turn's shots for each weapon that shares it (H6). None if a phaser's share is not known."""
    total, provisional = Fraction(), False
    for mount in ship.weapons:
        weapon = library.armoury[ship.game].get(mount.weapon)
        if weapon and not weapon.has_chart and weapon.marking == "numbered":
            return None
        if weapon and weapon.has_chart and weapon.capacitor and weapon.capacitor.shared:
            total += mount.count * mounted(weapon, library, mount).capacitor
            basis = (("capacitor", "holds"), ("shots",), ("modes", next(iter(weapon.modes)), "arm"))
            provisional = provisional or any(weapon.is_provisional(*path) for path in basis)
    return Figure(total, provisional)


def firepower(ship: Ship, library: Library, ranges: tuple[int, ...] = USUAL_RANGES) -> Firepower | None:
    """A turn's direct fire at a cruiser, from every weapon that bears, with standard loads and no EW.

    None if it would leave out a mount whose chart or arc is not known, or whose damage range does not settle.
    """
    bearing_on: dict[int, Counter[_Averages]] = {
        at: Counter() for each in FACINGS.values() for at in each.values()
    }
    has_seekers = False
    for index, mount in enumerate(ship.weapons):
        weapon = library.armoury[ship.game].get(mount.weapon)
        bearings = _bearings(library.games[ship.game].arc_shapes[mount.arc] if mount.arc else ALL_ROUND)
        if weapon and (weapon.seeking or (not weapon.has_chart and weapon.marking == "rack")):
            has_seekers = True
            continue
        if weapon and weapon.has_chart and not any(mode.does_damage for mode in weapon.modes.values()):
            continue
        if not weapon or not weapon.has_chart or bearings is None:
            return None
        if any(mode.charge.is_open for mode in weapon.modes.values()):
            return None
        if weapon.columns and weapon.needs_arc:
            return None
        averages = _averages(mounted(weapon, library, mount)._replace(arc=None), ranges)
        if (
            mount.range is not None
            and mount.range <= max(ranges)
            and ship.is_provisional("weapons", index, "range")
        ):
            averages = averages._replace(provisional=(True,) * len(ranges))
        if any(averages.numerators):
            for bearing in bearings:
                bearing_on[bearing][averages] += mount.count
    facings = []
    for name, sides in FACINGS.items() if any(bearing_on.values()) else ():
        guns = [bearing_on[bearing] for bearing in sides.values()]
        names = [name] if guns[0] == guns[-1] else sides
        facings += [
            Facing(side, _total(boxes, len(ranges))) for side, boxes in zip(names, guns, strict=False)
        ]
    return Firepower(ranges, tuple(facings), has_seekers)


@lru_cache(maxsize=1024)
def _bearings(arc: ArcShape | None) -> tuple[int, ...] | None:
    if arc is None:
        return None
    return tuple(at for sides in FACINGS.values() for at in sides.values() if arc.covers(at))


@lru_cache(maxsize=1024)
def _averages(gun: Mounted, ranges: tuple[int, ...]) -> _Averages:
    figures = [average_damage(gun, distance) for distance in ranges]
    denominator = lcm(*(figure.value.denominator for figure in figures))
    numerators = tuple(int(figure.value * denominator) for figure in figures)
    return _Averages(numerators, denominator, tuple(figure.provisional for figure in figures))


def _total(boxes: Counter[_Averages], columns: int) -> tuple[Figure, ...]:
    denominator = lcm(*(gun.denominator for gun in boxes))
    sums, provisional = [0] * columns, [False] * columns
    for gun, count in boxes.items():
        weight = count * denominator // gun.denominator
        for column, numerator in enumerate(gun.numerators):
            sums[column] += weight * numerator
            provisional[column] |= gun.provisional[column]
    return tuple(
        Figure(Fraction(total, denominator), dagger) for total, dagger in zip(sums, provisional, strict=True)
    )
