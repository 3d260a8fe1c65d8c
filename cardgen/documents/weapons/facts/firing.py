"""What a weapon's rules say about firing it."""

from collections.abc import Iterator, Sequence

from cardgen.documents.numbers import band
from cardgen.documents.phrases import joined, listed, spaced, with_unit
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.effects import effect_facts
from cardgen.documents.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.documents.weapons.lines import is_rolled
from cardgen.documents.weapons.wording import cite, said
from cardgen.library.vocabulary import TARGETS
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.ranges import true_ranges
from cardgen.rules.weapons.shots import can_target, row_for


def firing_facts(gun: Mounted) -> Iterator[Fact]:
    weapon, fire, ways = gun.weapon, gun.game.fire, own_ways(gun)
    rolled = is_rolled(gun)
    if weapon.seeking:
        text = said(weapon, "it is launched and flies to its target", "seeking")
        yield fact("Seeking", text, cite(gun, "seeking"), routine=True)
    if weapon.as_target:
        kind = said(weapon, spaced(weapon.as_target), "as_target")
        text = f"a weapon that fires at it uses its own rules for a {kind}"
        yield fact("In flight", text, cite(gun, "as_target"))
    if weapon.to_kill is not None:
        text = f"it is destroyed by {said(weapon, weapon.to_kill, 'to_kill')} damage"
        yield fact("In flight", text, cite(gun, "to_kill"))
    yield from effect_facts(gun)
    if rolled:
        names = [wording.short_name(way).lower() for way in ways if way.mode.hit or way.mode.rolls]
        shot = "shot" if len(names) == len(ways) else f"{listed(names, 'or')} shot"
        roll = f"roll {said(weapon, weapon.dice, 'dice')} for each {shot}"
        text = roll if weapon.seeking else f"{said(weapon, 'direct fire', 'seeking')}: {roll}"
        yield fact("Roll", text, cite(gun, "seeking", "dice"), routine=True)
    usual = all(gun.shots(each) == fire.shots and gun.refire(each) == fire.refire for each in ways)
    yield from (each._replace(routine=usual) for each in each_mode(gun, "Rate", _rate))
    if weapon.burst:
        yield fact("Rate", wording.burst(weapon), cite(gun, "burst"))
    yield from each_mode(gun, "Phase", _phase)
    yield from each_mode(gun, "Targets", _targets)
    yield from each_mode(gun, "Targets", _stand_ins)
    yield from each_mode(gun, "Range", _range)
    yield from each_mode(gun, "Range", _past_the_chart)
    if weapon.damage_by_true_range:
        text = said(
            weapon, "roll to hit at effective range; read damage at true range", "damage_by_true_range"
        )
        yield fact("Range", text, cite(gun, "damage_by_true_range"))
    elif fire.effective_range and rolled and weapon.ranges and not weapon.columns:
        yield fact("Range", "read the chart at effective range", cite(gun, "effective_range"), routine=True)
    if weapon.ranges:
        yield from each_mode(gun, "Flight", _flight)
    yield from each_mode(gun, "Feedback", _feedback)
    yield from each_mode(gun, "Burn-out", _burn_out)
    yield from _lesser_fire(gun)
    if fire.narrow_salvo and rolled:
        yield from _salvo_facts(gun)


def _rate(gun: Mounted, way: WayToFire) -> Clause:
    is_given = any({"shots", "refire"} & each.model_fields_set for each in (gun.weapon, way.mode))
    if not (is_given or way.mode.hit or way.mode.rolls or way.mode.does_damage or way.mode.launches):
        return None
    unset = (key for key in ("shots", "refire") if getattr(way.mode, key) is None)
    rule = cite(way, "shots", "refire") or cite(gun, *unset)
    return wording.rate_of_fire(gun, way), rule


def _phase(gun: Mounted, way: WayToFire) -> Clause:
    phase = way.mode.phase
    if not phase:
        return None
    return f"only in the {said(way, spaced(phase), 'phase')} phase", cite(way, "phase")


def _targets(gun: Mounted, way: WayToFire) -> Clause:
    if way.mode.targets is None:
        return None
    kinds = listed(f"{spaced(target)}s" for target in way.mode.targets) or "none"
    return f"fires only at {said(way, kinds, 'targets')}", cite(way, "targets")


def _stand_ins(gun: Mounted, way: WayToFire) -> Clause:
    """Targets that the chart does not list, and that use another's row."""
    borrowers: dict[str, list[str]] = {}
    for name, kind in TARGETS.items():
        row = row_for(way.mode, name, kind.size_class)
        is_borrowed = row and kind.damage_as in row.targets and name not in row.targets
        if is_borrowed and can_target(way.mode, name, kind.size_class):
            borrowers.setdefault(kind.damage_as, []).append(f"{spaced(name)}s")
    text = "; ".join(f"{listed(names)} take damage as {spaced(row)}s" for row, names in borrowers.items())
    return (text, "") if text else None


def _range(gun: Mounted, way: WayToFire) -> Clause:
    limits = {"min_true_range": "minimum", "max_true_range": "maximum"}
    given = {key: value for key in limits if (value := getattr(way.mode, key)) is not None}
    kind = wording.true_range(gun)
    text = joined(f"{limits[key]} {kind} {said(way, value, key)}" for key, value in given.items())
    return (text, cite(way, *given)) if given else None


def _past_the_chart(gun: Mounted, way: WayToFire) -> Clause:
    text = wording.past_the_chart(gun, way)
    return (text, cite(way, "max_true_range")) if text else None


def reach_of(ways: Sequence[WayToFire]) -> str:
    """The true ranges at which any of these modes can fire."""
    reaches, weapon = [reach for way in ways if (reach := true_ranges(way))], ways[0].weapon
    low, high = min(reach.low for reach in reaches), max(reach.high for reach in reaches)
    return said(weapon, band(low, high), "ranges", len(weapon.ranges) - 1)


def _flight(gun: Mounted, way: WayToFire) -> Clause:
    if not (flight := way.mode.flight):
        return None
    terms = [f"speed {said(way, flight.speed, 'flight', 'speed')}"]
    if flight.turns is not None:
        terms.append(f"for {with_unit(said(way, flight.turns, 'flight', 'turns'), 'turn')}")
    if flight.destroyed_by is not None:
        terms.append(f"destroyed by {said(way, flight.destroyed_by, 'flight', 'destroyed_by')} damage")
    return ", ".join(terms), cite(way, "flight")


def _feedback(gun: Mounted, way: WayToFire) -> Clause:
    kind = wording.true_range(gun)
    cases = listed(f"at {kind} {ranges} does {damage}" for damage, ranges in wording.feedback(way))
    where = said(way, way.mode.feedback_on or "your facing shield", "feedback_on")
    return (f"a hit {cases} to {where}", cite(way, "feedback")) if cases else None


def _burn_out(gun: Mounted, way: WayToFire) -> Clause:
    text = said(way, "firing destroys the weapon’s own box", "destroys_weapon")
    return (text, cite(way, "destroys_weapon")) if way.mode.destroys_weapon else None


def _lesser_fire(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    if weapon.fires_as:
        lesser = said(weapon, listed(weapon.fires_as, "or"), "fires_as")
        text = f"it may fire as {lesser}, for that weapon’s energy and on its chart"
        yield fact("Fires as", text, cite(gun, "fires_as"), routine=True)
    elif rule := weapon.rule_for("fires_as"):
        yield fact("Fires as", said(weapon, "it cannot fire as a lesser weapon", "fires_as"), rule)


def _salvo_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    text = said(
        weapon, f"it {'may' if weapon.narrow_salvo else 'cannot'} fire in a narrow salvo", "narrow_salvo"
    )
    if weapon.salvo_group:
        text += f", with any other {said(weapon, spaced(weapon.salvo_group), 'salvo_group')}"
    yield fact("Salvo", text, cite(gun, "narrow_salvo", "salvo_group"), routine=weapon.narrow_salvo)
    yield from each_mode(gun, "Salvo", _salvo_alone)


def _salvo_alone(gun: Mounted, way: WayToFire) -> Clause:
    text = said(way, "shares no salvo with another mode", "salvo_alone")
    return (text, cite(way, "salvo_alone")) if way.mode.salvo_alone else None
