"""The line or two under a weapon's table on a card."""

from collections.abc import Iterator, Sequence

from cardgen.documents.numbers import amount
from cardgen.documents.phrases import capital, sentence, spaced, with_unit
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.designers_text import reminder_facts
from cardgen.documents.weapons.facts.effects import effect, energy_loss, spread
from cardgen.documents.weapons.lines import charge_formulas, is_rangeless
from cardgen.documents.weapons.table import Note
from cardgen.documents.weapons.wording import said
from cardgen.rules.weapons.charts import bands
from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.rules.weapons.ranges import true_ranges


def card_notes(gun: Mounted, options: Sequence[Option]) -> list[Note]:
    by_mode = {wording.mode_name(option): list(_mode_terms(gun, option)) for option in options}
    first = next(iter(by_mode.values()), [])
    shared = [term for term in first if all(term in terms for terms in by_mode.values())]
    own = (
        Note(name, sentence(term for term in terms if term not in shared)) for name, terms in by_mode.items()
    )
    general = [sentence(shared), *(f"{term}." for term in _weapon_terms(gun))]
    reminders = Note("", " ".join(fact.text for fact in reminder_facts(gun.weapon)))
    notes = (Note("", " ".join(map(capital, filter(None, general)))), *own, reminders)
    return [note for note in notes if note.text]


def _mode_terms(gun: Mounted, option: Option) -> Iterator[str]:
    mode = option.mode
    if energy := wording.arming(option):
        yield f"{energy} energy a shot" if gun.pays_by_shot else f"arm {energy}"
        if not gun.pays_by_shot:
            held = said(option, "no hold", "hold") if mode.hold is None else f"hold {wording.holding(option)}"
            yield held + wording.hold_note(option)
    if gun.shots(option) > 1 or gun.refire(option) != gun.game.fire.refire:
        yield wording.rate_of_fire(gun, option)
    if formulas := charge_formulas(option):
        yield f"damage {' or '.join(formulas)}"
    if mode.phase and mode.phase != option.key:
        yield f"{said(option, spaced(mode.phase), 'phase')} phase only"
    yield from _range_limits(gun, option)
    where = mode.feedback_on and f" on {said(option, mode.feedback_on, 'feedback_on')}"
    yield from (f"feedback {damage}{where} at range {ranges}" for damage, ranges in wording.feedback(option))
    if mode.destroys_weapon:
        yield said(option, "destroys the weapon", "destroys_weapon")
    yield from (found[0] for clause in (effect, energy_loss, spread) if (found := clause(gun, option)))
    if mode.flight and not is_rangeless(gun):
        yield f"speed {said(option, mode.flight.speed, 'flight', 'speed')}"


def _range_limits(gun: Mounted, option: Option) -> Iterator[str]:
    """Only those that the dashes in the table do not show."""
    mode, reach = option.mode, true_ranges(option, gun.range)
    if not reach:
        return
    if mode.min_true_range and all(band.low != reach.low for band in bands(gun)):
        yield f"minimum range {said(option, reach.low, 'min_true_range')}"
    unseen = gun.game.fire.effective_range or all(band.high != reach.high for band in bands(gun))
    if mode.max_true_range == reach.high and unseen:
        limit = "flies at most" if gun.weapon.seeking else f"to {wording.true_range(gun)}"
        beyond = wording.past_the_chart(gun, option)
        yield f"{limit} {said(option, reach.high, 'max_true_range')}{beyond and f' ({beyond})'}"


def _weapon_terms(gun: Mounted) -> Iterator[str]:
    weapon = gun.weapon
    if weapon.power:
        yield wording.power(weapon)
    if weapon.burst:
        yield wording.burst(weapon)
    if weapon.capacitor and not weapon.capacitor.shared:
        yield f"capacitor {said(weapon, amount(gun.capacitor), 'capacitor', 'holds')}"
    if weapon.rolling_delay is not None:
        yield f"rolling delay {said(weapon, amount(weapon.rolling_delay), 'rolling_delay')}"
    if weapon.cooling:
        yield f"cools for {with_unit(said(weapon, weapon.cooling, 'cooling'), 'turn')}"
    for lesser in (option for option in gun.options if option.weapon is not weapon):
        cost = wording.arming(lesser)
        yield f"fires as {said(weapon, lesser.name, 'fires_as')}{cost and ' for '}{cost}"
    if weapon.damage_by_true_range:
        yield said(weapon, "damage by true range", "damage_by_true_range")
    if weapon.ignores_ew and gun.game.fire.ew_shift:
        yield said(weapon, "ignores EW", "ignores_ew")
    if weapon.ecm_for:
        yield wording.ecm_for(weapon)
    if bonus := weapon.target_ecm:
        dfr = " (shuttles use their DFR)" if bonus.shuttles_use_dfr else ""
        yield wording.ecm_gain(weapon) + dfr
