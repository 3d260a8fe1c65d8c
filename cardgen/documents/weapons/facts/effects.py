"""What a weapon's rules say that a hit does, beyond the number in its chart."""

from collections.abc import Iterator
from fractions import Fraction

from cardgen.documents.numbers import amount
from cardgen.documents.phrases import capital, joined, listed
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.documents.weapons.wording import cite, said
from cardgen.rules.weapons.mounted import Mounted, WayToFire

MULTIPLES = {Fraction(1): "the same", Fraction(1, 2): "half the", Fraction(2): "twice the"}
ROUNDINGS = {"down": "rounded down", "up": "rounded up", "nearest": "rounded to the nearest point"}
ENVELOPING = {
    "evenly": "after general reinforcement, each shield takes an equal share, and the target’s owner places"
    " the rest, one point to a shield",
    "weakest": "after general reinforcement, each shield tied for weakest takes one share, and the other"
    " shields split one more",
}


def effect_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    for topic, clause in (
        ("Mode", _based_on),
        ("Effect", effect),
        ("Energy", energy_loss),
        ("Spread", spread),
    ):
        yield from each_mode(gun, topic, clause)
    if weapon.speed_upgrades:
        yield fact("Speed", wording.speed_upgrades(weapon), cite(gun, "speed_upgrades"))
    if weapon.pseudo:
        text = "once in a scenario, each box may launch a harmless pseudo-torpedo for no energy"
        yield fact("Decoy", said(weapon, text, "pseudo"), cite(gun, "pseudo"))


def multiple(way: WayToFire, of: str) -> str:
    """Half the warhead, rounded down."""
    times = way.mode.times
    return joined(
        [f"{said(way, MULTIPLES.get(times, f'{amount(times)} × the'), 'times')} {of}", rounding(way)]
    )


def rounding(way: WayToFire) -> str:
    return said(way, ROUNDINGS[way.mode.rounding], "rounding") if way.mode.rounding else ""


def _based_on(gun: Mounted, way: WayToFire) -> Clause:
    mode, terms = way.mode, []
    base = said(way, mode.based_on, "based_on")
    if mode.seeking is not None:
        terms.append(said(way, "flies to its target" if mode.seeking else "is direct fire", "seeking"))
    if mode.borrows("arm"):
        terms.append(f"uses a {base} load")
    if mode.borrows("damage"):
        terms.append(f"does {multiple(way, f'damage as {base}' if mode.times == 1 else f'{base} damage')}")
    elif mode.rounding:
        terms.append(f"has its damage {rounding(way)}")
    return (f"it {listed(terms)}", cite(way, "based_on", "times", "seeking", "rounding")) if terms else None


def effect(gun: Mounted, way: WayToFire) -> Clause:
    mode, terms = way.mode, []
    if mode.scores:
        terms.append(f"the chart gives {said(way, mode.scores, 'scores')}, not damage")
    if mode.effect:
        terms.append(f"{'a hit' if mode.hit or mode.rolls else 'it'} {said(way, mode.effect, 'effect')}")
    if mode.launches:
        lesser = said(way, f"{mode.launches.count} {mode.launches.weapon}", "launches")
        terms.append(f"it launches {lesser}, each at a different target")
    text = ". ".join([*terms[:1], *map(capital, terms[1:])])
    return (text, cite(way, "scores", "effect", "launches")) if terms else None


def energy_loss(gun: Mounted, way: WayToFire) -> Clause:
    losses = listed(
        f"{said(way, amount(loss), 'energy_loss', band.typed)} less at range {band}"
        for band, loss in way.mode.energy_loss.items()
    )
    return (f"count its energy as {losses}", cite(way, "energy_loss")) if losses else None


def spread(gun: Mounted, way: WayToFire) -> Clause:
    mode = way.mode
    if mode.envelops:
        return said(way, ENVELOPING[mode.envelops], "envelops"), cite(way, "envelops")
    if any(cell and cell.splash for row in mode.rows for cell in row.cells):
        return "the middle number falls on the facing shield, and the others on the shields beside it", ""
    return None
