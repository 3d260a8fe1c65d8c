"""A weapon's damage table: a page with everything that its definition says, and what follows from it."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.definitions.library import Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.mounted import Mounted, mounted
from cardgen.sheets.model import Face, Panel, Sheet, piece
from cardgen.sheets.numbers import amount
from cardgen.sheets.weapons import words
from cardgen.sheets.weapons.energy_facts import energy_facts
from cardgen.sheets.weapons.facts import Fact
from cardgen.sheets.weapons.firing_facts import firing_facts, reach_of
from cardgen.sheets.weapons.fitting_facts import mount_facts, repair_facts, target_facts
from cardgen.sheets.weapons.flight import flight_panels
from cardgen.sheets.weapons.odds import odds_panels
from cardgen.sheets.weapons.page_chart import FULL_SPAN, HALF_SPAN, charge_panels, chart_panels, chart_span
from cardgen.sheets.weapons.plot import plot_panels
from cardgen.sheets.weapons.procedure import note_facts
from cardgen.sheets.weapons.prose import MOST_LINES, Entry, column_of, depth, one_column, two_columns
from cardgen.sheets.weapons.room import GAP, depth_of, holds_wide_plot, plot_height, spare_depth
from cardgen.sheets.weapons.sequences import has_sequence_table, sequence_facts, sequence_panels
from cardgen.sheets.weapons.words import said

GRIDS, CROWDED_GRIDS = (6, 8, 9), (8, 9)


def weapon_sheet(weapon: Weapon, library: Library) -> Sheet:
    gun = mounted(weapon, library)
    chart, odds = list(chart_panels(gun)), list(odds_panels(gun))
    more_charts = [*charge_panels(gun), *flight_panels(gun)]
    energy = [("Energy", fact) for fact in energy_facts(gun)]
    beside_arming: list[Entry] = []
    if not has_sequence_table(gun):
        energy = [("Energy", fact) for fact in sequence_facts(gun)] + energy
    elif depth(energy) < MOST_LINES / 3:
        beside_arming, energy = energy, []
    prose = [
        *two_columns("rules", [*energy, *_rules(gun, library)], FULL_SPAN),
        *two_columns("rulings", _rulings(weapon), FULL_SPAN),
    ]
    top = [[*chart, *odds]] if chart_span(gun) < FULL_SPAN else [chart, odds]
    room = spare_depth([*top, *([panel] for panel in (*more_charts, *prose))])
    middle = _arming_and_plot(gun, library, beside_arming, room)
    panels = (*chart, *odds, *more_charts, *middle, *prose)
    crowded = room < max(map(depth_of, middle), default=0)
    face = Face("portrait", _header(gun), panels, GRIDS, ordered=True)
    return Sheet(words.title_of(weapon), (_tightened(face) if crowded else face,))


def _arming_and_plot(gun: Mounted, library: Library, energy: list[Entry], room: float) -> list[Panel]:
    """The plot has the page's whole width if there is room, and otherwise stands beside the arming table."""
    if not has_sequence_table(gun):
        return list(plot_panels(gun, library, FULL_SPAN, plot_height(room)))
    shelf = list(sequence_panels(gun, ()))
    shelf += [one_column("energy rules", energy, HALF_SPAN, roomy=True)] if energy else []
    if holds_wide_plot(left := room - max(map(depth_of, shelf)) - GAP):
        return [*shelf, *plot_panels(gun, library, FULL_SPAN, plot_height(left))]
    arming = list(sequence_panels(gun, column_of(energy)))
    return [
        *arming,
        *plot_panels(gun, library, HALF_SPAN, plot_height(depth_of(arming[-1]))),
    ]


def _tightened(face: Face) -> Face:
    """For a finer grid, on which the same panels must still stand side by side."""
    wider = (p._replace(span=p.span + 1) if p.span in (HALF_SPAN, FULL_SPAN) else p for p in face.panels)
    return replace(face, panels=tuple(wider), columns=CROWDED_GRIDS)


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
