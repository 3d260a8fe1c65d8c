"""Exact chances."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm

from cardgen.library.weapons.cells import Damage, Dice

Spread = Mapping[Fraction, Fraction]
"""The chance of each number of points."""


@lru_cache(maxsize=64)
def roll_chances(dice: Dice) -> Mapping[int, Fraction]:
    one_die = {Fraction(face): Fraction(1, dice.sides) for face in range(1, dice.sides + 1)}
    return {int(total): chance for total, chance in summed([one_die] * dice.number).items()}


def damage_spread(damage: Damage | None) -> Spread:
    """Dice with a penalty never score less than nothing."""
    if damage is None or damage.dice is None:
        return {damage.fixed if damage else Fraction(): Fraction(1)}
    rolls = roll_chances(damage.dice)
    return mixed(
        (chance, {max(roll + damage.fixed, Fraction()): Fraction(1)}) for roll, chance in rolls.items()
    )


def mixed(cases: Iterable[tuple[Fraction, Spread]]) -> Spread:
    """One of several spreads applies, each with its chance."""
    spread: dict[Fraction, Fraction] = defaultdict(Fraction)
    for chance, case in cases:
        for points, share in case.items():
            spread[points] += chance * share
    return dict(sorted(spread.items()))


def summed(spreads: Iterable[Spread]) -> Spread:
    """The total of independent results, worked in whole numbers since fractions are slow."""
    spreads = list(spreads)
    unit = lcm(*(points.denominator for spread in spreads for points in spread))
    ways, out_of = {0: 1}, 1
    for spread in spreads:
        scale = lcm(*(chance.denominator for chance in spread.values()))
        grown: dict[int, int] = defaultdict(int)
        for points, chance in spread.items():
            more, weight = int(points * unit), int(chance * scale)
            for total, count in ways.items():
                grown[total + more] += count * weight
        ways, out_of = grown, out_of * scale
    return {Fraction(total, unit): Fraction(count, out_of) for total, count in sorted(ways.items())}


def mean(spread: Spread) -> Fraction:
    return sum((points * chance for points, chance in spread.items()), Fraction())
