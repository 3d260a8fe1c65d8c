"""Checks of a weapon against itself and its armoury, its examples among them."""

from collections.abc import Iterator

from cardgen.library.edition import Library
from cardgen.library.numbers import amount_text
from cardgen.library.problems import KeyPath, Problem, did_you_mean
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.checks.accepted import check_accepted, is_accepted
from cardgen.rules.checks.examples import Earlier, check_examples
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire, mounted
from cardgen.rules.weapons.ranges import true_ranges

WEAPON_WARNINGS = ("unreachable-mode", "unused-value", "half-blank-column")


def check_weapon(weapon: Weapon, library: Library, earlier: Earlier = ()) -> list[Problem]:
    problems = [
        *_references(weapon, library),
        *_arcs(weapon, library),
        *check_accepted(weapon, WEAPON_WARNINGS),
    ]
    if weapon.has_chart:
        from cardgen.rules.weapons.sequences import arming_sequences  # Slow to import, and seldom needed.

        gun = mounted(weapon, library)
        armable = {sequence.way.name for sequence in arming_sequences(gun)}
        for way in (way for way in gun.ways if way.weapon is weapon):
            problems += _mode(gun, way, way.name in armable)
        if weapon.hit_modifier and not any(way.mode.hit for way in gun.ways):
            message, fix = "no mode has a roll to hit, so this never applies", "remove it, or use ecm_for"
            problems.append(
                weapon.problem(("hit_modifier",), "unused-value", message, fix, severity="warning")
            )
        problems += check_examples(weapon, library, earlier)
    return [each for each in problems if not is_accepted(each, weapon)]


def _references(weapon: Weapon, library: Library) -> Iterator[Problem]:
    armoury = library.armoury[weapon.game]
    named: dict[KeyPath, str] = {("compare_with",): weapon.compare_with} if weapon.compare_with else {}
    for key in ("fires_as", "repair_as"):
        named |= {(key, index): label for index, label in enumerate(getattr(weapon, key))}
    for at, label in named.items():
        if label not in armoury:
            fix = did_you_mean(label, armoury, f"name a weapon of {library.games[weapon.game].name}")
            yield weapon.problem(at, "unknown-weapon", f"unknown weapon {label}", fix)


def _arcs(weapon: Weapon, library: Library) -> Iterator[Problem]:
    arcs: dict[KeyPath, str | None] = {("arcs", index): arc for index, arc in enumerate(weapon.arcs or ())}
    for index, example in enumerate(weapon.examples):
        arcs |= {("examples", index, "boxes", name, "arc"): box.arc for name, box in example.boxes.items()}
    rules = library.games[weapon.game]
    for at, arc in arcs.items():
        if arc and not rules.arc_shapes[arc] and arc not in library.settings.uncharted.arcs:
            yield weapon.problem(at, "unknown-arc", f"unknown arc {arc}", did_you_mean(arc, rules.arcs))


def _mode(gun: Mounted, way: WayToFire, armable: bool) -> Iterator[Problem]:
    weapon, mode, at = gun.weapon, way.mode, ("modes", way.key)

    def warning(code: str, message: str, fix: str, *path: str | int) -> Problem:
        return weapon.problem((*at, *path), code, message, fix, weapon.rule_for(*at, *path), "warning")

    if why := _why_unreachable(gun, way, armable):
        reason, fix, key = why
        yield warning("unreachable-mode", f"the {way.key} mode can never fire: {reason}", fix, key)
    reach = true_ranges(way)
    for band in mode.feedback:
        if reach and not band.overlaps(reach):
            message = f"the mode cannot fire at range {band}, so this feedback never applies"
            yield warning("unused-value", message, f"it fires at ranges {reach}", "feedback", band.typed)
    for aid in mode.aided:
        if not mode.hit:
            message = f"the mode has no roll to hit, so the rolls with {aid} never apply"
            yield warning("unused-value", message, "give the mode a hit row", "with", aid)
        elif aid not in weapon.equipment:
            message = f"no mount may have {aid}, so these rolls never apply"
            yield warning("unused-value", message, f"add {aid} to the weapon's equipment", "with", aid)
    if mode.hit and mode.rows and not (mode.hit.single or mode.hit.bands or any(r.single for r in mode.rows)):
        for column, band in enumerate(weapon.bands):
            hits, cells = mode.hit.at(column), {row.at(column) for row in mode.rows} - {None}
            # Rulebooks print a damage of 0 under a column with no roll to hit.
            if (hits and not cells) or (not hits and cells - {Damage()}):
                has, lacks = ("a roll to hit", "damage") if hits else ("damage", "roll to hit")
                message = f"range {band} has {has} but no {lacks}, so the mode cannot fire there"
                yield warning("half-blank-column", message, "fill in both, or neither", "hit", column)


def _why_unreachable(gun: Mounted, way: WayToFire, armable: bool) -> tuple[str, str, str] | None:
    """The reason, the fix and the key at fault."""
    mode = way.mode
    if not true_ranges(way):
        if mode.borrows("damage") and mode.times != 1 and true_ranges(gun.way(mode.based_on or "")):
            return "rolled damage cannot be multiplied", "give the mode its own damage", "times"
        limits = (key for key in ("max_true_range", "min_true_range") if getattr(mode, key) is not None)
        return "there is no range at which it may", "check its chart and its limits", next(limits, "hit")
    try:
        gun.charted(way)
    except Refused as refusal:
        return refusal.reason, "list that weapon under fires_as", "launches"
    if (energies := [row.energy for row in mode.rows if row.energy]) and min(energies) > mode.charge.most:
        return "every row of its grid takes more energy than it is armed with", "raise arm", "arm"
    if mode.targets == ():
        return "it has no targets", "name some, or leave targets out", "targets"
    if not gun.shots(way):
        return "it has no shots", "give it at least one a turn", "shots"
    if gun.rounds is not None and mode.uses > gun.rounds:
        return f"a shot uses more than the {gun.rounds} rounds carried", "carry more", "uses"
    if gun.pays_by_shot and len(mode.arm) > 1:
        return "a weapon that pays for each shot cannot arm over several turns", "give one amount", "arm"
    if mode.arm and not armable:
        if gun.weapon.capacitor:
            return f"the capacitor holds only {amount_text(gun.capacitor)}", "raise its holds", "arm"
        return "its steps do not add up to a full charge", "change step", "step"
    return None
