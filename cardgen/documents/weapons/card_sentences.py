"""A weapon's rules in the fewest words that make a sentence, for a card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.documents.numbers import amount
from cardgen.documents.phrases import listed, spaced, with_unit
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.effects import energy_loss, multiple, rounding, spread
from cardgen.documents.weapons.lines import charge_formulas, is_rangeless
from cardgen.documents.weapons.wording import said
from cardgen.rules.weapons.charts import bands, targets_text
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.ranges import true_ranges

ENVELOPING = {
    "evenly": "the shields share the damage evenly",
    "weakest": "each weakest shield takes one share of the damage, and the others split one more",
}


class Sentence(NamedTuple):
    """The values are kept apart from the words, so that several weapons can share the words."""

    pattern: str
    values: tuple[str, ...]
    figures: tuple[tuple[str, str], ...] = ()
    """Those of its values that a large family gives in a table, each with the heading of its column."""
    rest: tuple["Sentence", ...] = ()
    """What is then left to say."""


def say(pattern: str, *values: str) -> Sentence:
    return Sentence(pattern, values)


def as_it_is(text: str) -> Sentence:
    return say(text.replace("{", "{{").replace("}", "}}"))


def mode_sentences(
    gun: Mounted, way: WayToFire, is_shared: bool, is_costed: bool, has_others: bool
) -> Iterator[Sentence]:
    """`is_costed` says that the table gives this mode's energy, and `has_others` that it has other modes."""
    mode = way.mode
    needs_cost = not (mode.borrows("arm") or is_costed)
    if is_shared and (load := _load(gun, way, needs_cost)):
        yield load
    elif needs_cost:
        yield from _cost(gun, way)
    if mode.hold_note and is_costed and not mode.borrows("arm"):
        yield from _holding(way)
    if gun.shots(way) > 1 or gun.refire(way) != gun.game.fire.refire:
        yield _rate(gun, way)
    elif gun.weapon.burst:
        yield say("it fires {}", wording.burst(gun.weapon))
    yield from _result(gun, way, is_shared)
    if has_others and is_rangeless(gun) and sum(bool(row.targets) for row in mode.damage) > 1:
        kinds = " / ".join(targets_text(row.targets) for row in mode.damage)
        yield say(f"its damage depends on the target: {kinds}".replace("/ size class ", "/ "))
    if mode.phase and mode.phase != way.key:
        yield say("it fires only in the {} phase", said(way, spaced(mode.phase), "phase"))
    if mode.targets:
        yield say("it fires only at {}", said(way, listed(f"{spaced(t)}s" for t in mode.targets), "targets"))
    yield from _range_limits(gun, way)
    yield from _feedback(way)
    if mode.destroys_weapon:
        yield say(said(way, "firing destroys the weapon", "destroys_weapon"))
    if mode.flight and not is_rangeless(gun) and not (is_shared and _flies_as_usual(gun, way)):
        yield say("it flies at speed {}", said(way, mode.flight.speed, "flight", "speed"))


def _feedback(way: WayToFire) -> Iterator[Sentence]:
    where = f" on {said(way, way.mode.feedback_on, 'feedback_on')}" if way.mode.feedback_on else ""
    for damage, ranges in (found := wording.feedback(way)):
        yield Sentence(
            f"feedback at range {ranges} is {{}}{{}}",
            (damage, where),
            () if found[1:] else ((f"{wording.short_name(way)} feedback", damage),),
            (say(f"feedback is taken at range {ranges}{{}}", where),),
        )


def _load(gun: Mounted, way: WayToFire, needs_cost: bool) -> Sentence | None:
    """A mode that has no row in a shared table: what it costs, and what that buys."""
    mode, name = way.mode, wording.short_name(way)
    if mode.borrows("damage"):
        at = " at true range" if mode.hit and gun.weapon.damage_by_true_range else ""
        split = said(way, ", split evenly among the shields", "envelops") if mode.envelops == "evenly" else ""
        result = say("{}" + split, multiple(way, ("warhead" if gun.weapon.seeking else "damage") + at))
        result = result._replace(rest=(result,))
    elif mode.launches:
        count, kind = said(way, mode.launches.count, "launches"), mode.launches.weapon
        rest = say("each {} needs its own target", kind)
        result = Sentence("{} {} at separate targets", (count, kind), ((f"{name} {kind}", count),), (rest,))
    else:
        return None
    if not (needs_cost and (energy := wording.arming(way))):
        return result
    return Sentence(
        f"{{}}{{}}, for {result.pattern}",
        (energy, wording.held(gun, way) + wording.hold_note(way), *result.values),
        ((name, energy), *result.figures),
        (*result.rest, *(() if gun.pays_by_shot else _holding(way))),
    )


def _flies_as_usual(gun: Mounted, way: WayToFire) -> bool:
    """A shared table gives the usual speed beside its title."""
    return way.mode.flight == gun.ways[0].mode.flight


def _cost(gun: Mounted, way: WayToFire) -> Iterator[Sentence]:
    if not (energy := wording.arming(way)):
        return
    if way.mode.charge.is_open:
        yield say("it takes {} amount of energy", said(way, "any", "arm"))
    elif gun.pays_by_shot:
        yield say("a shot costs {} energy", energy)
    else:
        yield say("arm with {}", energy)
    if not gun.pays_by_shot:
        yield from _holding(way)


def _holding(way: WayToFire) -> Iterator[Sentence]:
    hold, note = way.mode.hold, wording.hold_note(way)
    if hold is None:
        yield as_it_is(said(way, "it cannot be held", "hold") + note)
    else:
        yield say("it can be held for {}", wording.holding(way) + note)


def _rate(gun: Mounted, way: WayToFire) -> Sentence:
    shots, delay = wording.shots(gun, way), wording.refire(gun, way)
    burst = f", and {wording.burst(gun.weapon).replace(' shots in', ' in')}" if gun.weapon.burst else ""
    burst += ", even across turns" * bool(
        burst and gun.weapon.burst and gun.weapon.burst.shots >= gun.shots(way)
    )
    if gun.refire(way) == 1 and shots == str(gun.game.movement.impulses) and delay == "1":
        return say(f"it can fire every impulse{burst}")
    if gun.shots(way) == 1 and not gun.refire(way):
        return say(
            f"it fires {with_unit(shots, 'shot')} a turn, with no delay{delay[1:]} between turns{burst}"
        )
    apart = f", at least {with_unit(delay, 'impulse')} apart" if gun.refire(way) else ""
    return say(f"it fires {with_unit(shots, 'shot')} a turn{apart}{burst}")


def _result(gun: Mounted, way: WayToFire, is_shared: bool) -> Iterator[Sentence]:
    mode = way.mode
    borrows = is_shared and mode.borrows("damage")
    by_energy = any(cell and cell.per_energy for row in mode.rows for cell in row.cells)
    if mode.rounding and by_energy and not borrows:
        yield say("damage is {}", rounding(way))
    if formulas := charge_formulas(way):
        yield say("damage is {}", " or ".join(formulas))
    if mode.scores and (mode.rolls or any(row.energy for row in mode.rows)):
        yield say("the table gives {}", said(way, mode.scores, "scores"))
    if mode.effect:
        yield say("a hit {}" if mode.hit or mode.rolls else "it {}", said(way, mode.effect, "effect"))
    if (launches := mode.launches) and (borrows or not is_shared):
        count = said(way, launches.count, "launches")
        yield say("it launches {} {} at separate targets", count, launches.weapon)
    if mode.envelops:
        if not (borrows and mode.envelops == "evenly"):
            yield say(said(way, ENVELOPING[mode.envelops], "envelops"))
    elif splash := spread(gun, way):
        yield as_it_is(splash[0])
    if loss := energy_loss(gun, way):
        yield as_it_is(loss[0])


def _range_limits(gun: Mounted, way: WayToFire) -> Iterator[Sentence]:
    """Only those that the dashes in the table do not show."""
    mode, reach = way.mode, true_ranges(way, gun.range)
    if not reach:
        return
    shown = () if gun.weapon.columns else bands(gun)
    if mode.min_true_range and all(band.low != reach.low for band in shown):
        yield say("its minimum range is {}", said(way, reach.low, "min_true_range"))
    unseen = gun.game.fire.effective_range or all(band.high != reach.high for band in shown)
    if mode.max_true_range == reach.high and unseen:
        limit, beyond = said(way, reach.high, "max_true_range"), wording.past_the_chart(gun, way)
        if way.seeking:
            yield say("it flies at most {} hexes", limit)
        else:
            yield say(f"it reaches {wording.true_range(gun)} {{}}{{}}", limit, beyond and f"; {beyond}")


def delay_sentences(gun: Mounted) -> Iterator[Sentence]:
    if (delay := gun.weapon.rolling_delay) is not None:
        cost = said(gun.weapon, amount(delay), "rolling_delay")
        yield Sentence("a rolling delay costs {} a turn", (cost,), (("Rolling delay", cost),))


def weapon_sentences(gun: Mounted) -> Iterator[Sentence]:
    weapon = gun.weapon
    if weapon.unknown_energy:
        yield say("see the rules for its energy")
    if weapon.power:
        held = said(weapon, ", but held with any", "any_power_holds") if weapon.any_power_holds else ""
        yield say("it is armed with {} power{}", said(weapon, spaced(weapon.power), "power"), held)
    if weapon.capacitor and not weapon.capacitor.shared:
        yield say("it stores {} energy", said(weapon, amount(gun.capacitor), "capacitor", "holds"))
    yield from delay_sentences(gun)
    if weapon.cooling:
        yield say("it cools for {} after firing", with_unit(said(weapon, weapon.cooling, "cooling"), "turn"))
    if weapon.speed_upgrades:
        speeds = listed((str(each.speed) for each in weapon.speed_upgrades), "or")
        yield say("speed can be upgraded to {}", said(weapon, speeds, "speed_upgrades"))
    yield from _against_targets(gun)


def lesser_ways(gun: Mounted) -> list[WayToFire]:
    return [way for way in gun.ways if way.weapon is not gun.weapon]


def lesser_sentences(gun: Mounted, beside: Sequence[str]) -> Iterator[Sentence]:
    """`beside` holds the labels of the weapons in the same table."""
    if lesser := [_as_lesser(gun, way, beside) for way in lesser_ways(gun)]:
        yield as_it_is(f"it can fire as {listed(lesser, 'or')}")


def _as_lesser(gun: Mounted, way: WayToFire, beside: Sequence[str]) -> str:
    name = said(gun.weapon, way.name, "fires_as")
    if way.mode.hold_as_lesser is not None:
        name += f" (hold {wording.holding(way)})"
    cost = "" if way.name in beside else wording.arming(way)
    return f"{name} for {cost}" if cost else name


def _against_targets(gun: Mounted) -> Iterator[Sentence]:
    weapon = gun.weapon
    aimed = [way for way in gun.ways if way.weapon is weapon and (way.mode.hit or way.mode.rolls)]
    if weapon.damage_by_true_range and not all(way.mode.borrows("damage") for way in aimed):
        yield say(said(weapon, "read damage at true range", "damage_by_true_range"))
    if weapon.ignores_ew and gun.game.fire.ew_shift:
        yield say(said(weapon, "it ignores EW", "ignores_ew"))
    if weapon.ecm_for:
        modes = listed(f"{wording.short_name(way).lower()} fire" for way in aimed)
        yield as_it_is(f"{wording.ecm_for(weapon)} against {modes if weapon.seeking and aimed else 'it'}")
    if weapon.hit_modifier:
        yield as_it_is(wording.hit_modifier(weapon))
    if bonus := weapon.target_ecm:
        yield as_it_is(
            wording.ecm_gain(weapon) + ("; shuttles use their DFR" if bonus.shuttles_use_dfr else "")
        )
