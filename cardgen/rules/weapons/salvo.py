"""Several shots at one target."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from cardgen.rules.weapons.dice import Spread, damage_spread, mean, mixed, roll_chances, summed
from cardgen.rules.weapons.mounted import Mounted, Refused
from cardgen.rules.weapons.shots import Aimed


class Salvo(NamedTuple):
    shots: int
    spread: Spread
    hit_chance: Fraction
    """That at least one shot hits."""

    @property
    def average(self) -> Fraction:
        return mean(self.spread)

    def at_least(self) -> Spread:
        """The chance of scoring each total or more."""
        chances, left = {}, Fraction(1)
        for points, chance in self.spread.items():
            chances[points], left = left, left - chance
        return chances


def open_salvo(shots: Sequence[Aimed]) -> Salvo:
    """Each shot has its own roll."""
    all_miss = prod((1 - shot.hit_chance for shot in shots), start=Fraction(1))
    return Salvo(len(shots), summed(shot.spread for shot in shots), 1 - all_miss)


def narrow_salvo(shots: Sequence[tuple[Mounted, Aimed]]) -> Salvo:
    """E1.6: one roll serves for all. Raises Refused for weapons that cannot share it."""
    check_narrow(shots)
    chances = roll_chances(shots[0][1].dice)
    results = {roll: tuple(aimed.results[roll] for _, aimed in shots) for roll in chances}
    totals = {each: summed(map(damage_spread, each)) for each in set(results.values())}
    hits = (chances[roll] for roll, each in results.items() if any(result is not None for result in each))
    return Salvo(
        len(shots),
        mixed((chances[roll], totals[each]) for roll, each in results.items()),
        sum(hits, Fraction()),
    )


def check_narrow(shots: Sequence[tuple[Mounted, Aimed]]) -> None:
    lead, lead_shot = shots[0]
    if not lead.game.fire.narrow_salvo:
        raise Refused(f"{lead.game.name} has no narrow salvos", lead.rule("narrow_salvo"))
    for gun, aimed in shots:
        weapon, way = gun.weapon, aimed.way
        if not weapon.narrow_salvo or way.seeking:
            raise Refused(f"{weapon.label} cannot fire in a narrow salvo", gun.rule("narrow_salvo"))
        same_group = weapon.salvo_group and weapon.salvo_group == lead.weapon.salvo_group
        if aimed.dice != lead_shot.dice or not (weapon.label == lead.weapon.label or same_group):
            reason = f"{weapon.label} cannot share a narrow salvo with {lead.weapon.label}"
            raise Refused(reason, gun.rule("narrow_salvo"))
        if way.mode.salvo_alone and any(other.way.name != way.name for _, other in shots):
            raise Refused(
                f"{way.title} cannot share a narrow salvo with another mode", way.rule("salvo_alone")
            )
