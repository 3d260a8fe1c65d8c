"""A weapon's damage table: a page with everything that its definition says, and what follows from it."""

from collections.abc import Iterator

from cardgen.definitions.library import Library
from cardgen.definitions.weapon import Weapon
from cardgen.rules.mounted import Mounted, mounted
from cardgen.rules.weapon_charts import own_options
from cardgen.sheets.model import Face, Panel, Sheet, piece
from cardgen.sheets.numbers import amount
from cardgen.sheets.weapons import page_tables as tables
from cardgen.sheets.weapons import words
from cardgen.sheets.weapons.facts import Fact, energy_facts, firing_facts, reach_of
from cardgen.sheets.weapons.fitting_facts import mount_facts, repair_facts, target_facts
from cardgen.sheets.weapons.plot import plot_panels
from cardgen.sheets.weapons.procedure import note_facts
from cardgen.sheets.weapons.prose import Entry, two_columns
from cardgen.sheets.weapons.sequences import has_sequence_table, sequence_facts, sequence_panels
from cardgen.sheets.weapons.words import said

GRIDS = (6, 7, 8, 9)
PLOT_SPAN = 4
LOW_PLOT, TALL_PLOT = 84, 130


def weapon_sheet(weapon: Weapon, library: Library) -> Sheet:
    gun = mounted(weapon, library)
    sequences = list(sequence_panels(gun))
    plot = plot_panels(gun, library, *((PLOT_SPAN, LOW_PLOT) if sequences else (tables.FULL_SPAN, TALL_PLOT)))
    panels = (
        *tables.chart_panels(gun),
        *tables.charge_panels(gun),
        *tables.target_panels(gun),
        *sequences,
        *plot,
        *tables.odds_panels(gun),
        *two_columns("rules", list(_rules(gun, library)), tables.FULL_SPAN),
        *two_columns("rulings", list(_rulings(weapon)), tables.FULL_SPAN),
    )
    return Sheet(words.title_of(weapon), (Face("portrait", _header(gun), panels, GRIDS, ordered=True),))


def _header(gun: Mounted) -> Panel:
    weapon = gun.weapon
    content = piece(
        "weapons/header",
        label=weapon.label,
        name=weapon.name or weapon.label,
        kicker=" · ".join(filter(None, [gun.game.name, "Damage table", weapon.rule])),
        description=weapon.description,
        figures=tuple(_key_figures(gun)),
    )
    return Panel("header", content)


def _key_figures(gun: Mounted) -> Iterator[tuple[str, str]]:
    """Of its usual mode."""
    weapon = gun.weapon
    for option in own_options(gun)[:1]:
        if energy := words.arming(option):
            yield "Energy" if gun.pays_by_shot else "Arming", energy
        if gun.shots(option) > 1:
            yield "Shots", words.shots(gun, option)
    if weapon.ranges and len(weapon.bands) > 1 and own_options(gun):
        yield "Range", reach_of(own_options(gun))
    if weapon.destroyed_on:
        yield "Hit as", said(weapon, words.capital(words.spaced(weapon.destroyed_on)), "destroyed_on")
    if weapon.repair is not None:
        yield "Repair", said(weapon, amount(weapon.repair), "repair")


def _rules(gun: Mounted, library: Library) -> Iterator[Entry]:
    no_chart = [Fact("Chart", "It has boxes but no chart here: see its own rules.")]
    sections = {
        "Energy": [*([] if has_sequence_table(gun) else sequence_facts(gun)), *energy_facts(gun)],
        "Firing": [*([] if gun.options else no_chart), *firing_facts(gun)],
        "Target modifiers": [*target_facts(gun)],
        "Mounting and repair": [*mount_facts(gun), *repair_facts(gun, library)],
        "Notes": [note._replace(topic="") for note in note_facts(gun.weapon)],
    }
    return ((heading, fact) for heading, facts in sections.items() for fact in facts)


def _rulings(weapon: Weapon) -> Iterator[Entry]:
    overruled = len(weapon.all_rulings) - len(weapon.rulings)
    for number, ruling in enumerate(weapon.all_rulings):
        text = f"Overruled. {ruling.why}" if number < overruled else ruling.why
        yield "Rulings", Fact(ruling.rule, text)
