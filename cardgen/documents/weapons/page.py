"""A weapon's damage table: a page with everything that its definition says, and what follows from it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.carried_weapons import carried_weapons, with_fired_as
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.model import (
    LARGE_PRINT_COLUMNS,
    Panel,
    Sheet,
    fragment,
    large_print_face,
    reading_face,
)
from cardgen.documents.numbers import amount
from cardgen.documents.phrases import capital, joined, spaced
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.arming_sequences import has_sequence_table, sequence_facts, sequence_panel
from cardgen.documents.weapons.card_table import card_tables, without_rules
from cardgen.documents.weapons.fact_panels import Entry, Facts, entries_of
from cardgen.documents.weapons.facts.designers_text import note_facts, reminder_facts, ruling_facts
from cardgen.documents.weapons.facts.energy import energy_facts
from cardgen.documents.weapons.facts.fact import Fact
from cardgen.documents.weapons.facts.firing import firing_facts, reach_of
from cardgen.documents.weapons.facts.mounting import mount_facts, repair_facts, target_facts
from cardgen.documents.weapons.flight import flight_panels
from cardgen.documents.weapons.odds import at_least_panels, odds_panels, repeated_shot_panels
from cardgen.documents.weapons.page_chart import FULL_SPAN, HALF_SPAN, charge_panels, chart_panels
from cardgen.documents.weapons.plot import plot_panels
from cardgen.documents.weapons.records import record_panels
from cardgen.documents.weapons.shooting_down import defence_panels, defenders
from cardgen.documents.weapons.table import Chart
from cardgen.documents.weapons.wording import said
from cardgen.fonts import Font
from cardgen.library.edition import Library
from cardgen.library.mount import Mount
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.mounted import Mounted, mounted

# Columns of the page's grid: the fewer, the larger its type.
GRIDS, LARGE_GRIDS = (8, 9, 10), (LARGE_PRINT_COLUMNS, 7)
# A page of no more lines than this tries large print first, as does one with no plot to take up room.
# Each grid that is tried must be rendered.
SHORT_PAGE, VERY_SHORT_PAGE, PLOT_LINES, LETTERS_IN_A_LINE = 46, 32, 10, 40
# In ems. What is longer is left to the rules further down.
LONGEST_LEDE, LONGEST_KEY_FIGURE = 130, 6


def entries(library: Library) -> Iterator[SheetEntry]:
    own = [library.armoury[game][label] for game, label in library.own_weapons]
    weapons = {weapon_sheet_name(w): w for w in (*own, *carried_weapons(library.designs.values(), library))}
    for name, weapon in sorted(weapons.items()):
        if weapon.option_mount and not weapon.has_chart:
            continue
        compared = library.armoury[weapon.game].get(weapon.compare_with or "")
        in_use = (each for each in defenders(weapon, library) if weapon_sheet_name(each) in weapons)
        part = narrowed(library, weapons=[weapon, *filter(None, [compared]), *in_use])
        section = f"{weapon.game.upper()} weapons"
        title = weapon.name or weapon.label
        yield SheetEntry(name, weapon, part, partial(weapon_sheet, weapon), title, weapon.label, section)


def weapon_sheet_name(weapon: Weapon) -> str:
    return f"{weapon.game}-{weapon.label.lower()}"


def weapon_sheet(weapon: Weapon, library: Library) -> Sheet:
    gun, font = mounted(weapon, library), bold_font(library)
    has_lede = font.ems(weapon.description) <= LONGEST_LEDE
    arming = [sequence_panel(gun, HALF_SPAN)] if has_sequence_table(gun) else []
    plot = plot_panels(gun, library, HALF_SPAN if arming else FULL_SPAN)
    energy = entries_of("Energy", [*([] if arming else sequence_facts(gun)), *energy_facts(gun)])
    description = entries_of("Description", [] if has_lede else [Fact("", weapon.description)])
    prose = {
        "rules": [*energy, *_rules(gun, library), *description],
        "rulings": entries_of("Rulings", ruling_facts(weapon)),
    }
    defence = list(defence_panels(weapon, library))
    rows = [
        *_tables(gun),
        list(typed_table_panels(weapon, weapon.tables)),
        _lesser_tables(weapon, library),
        defence if gun.ways else [],
        [*arming, *plot],
        [] if plot else list(repeated_shot_panels(gun)),
        # Rulings alone would leave a last page nearly empty.
        [
            Panel(name, Facts(tuple(facts), columns=2), FULL_SPAN, joins_previous=name == "rulings")
            for name, facts in prose.items()
            if facts
        ],
        # A page does not open with another weapon's odds.
        [] if gun.ways else defence,
        [] if plot else list(record_panels(weapon)),
    ]
    header = _header(gun, has_lede, font)
    lines = sum(max(map(_lines, row), default=0) for row in rows)
    grids = (LARGE_PRINT_COLUMNS, *GRIDS) if not plot or lines <= SHORT_PAGE else GRIDS
    title = wording.title_of(weapon)
    # With no plot or record to take up the room, only larger type can.
    if not (plot or rows[-1]) and lines <= VERY_SHORT_PAGE:
        narrow = ([panel._replace(wraps=True) for panel in row] for row in rows)
        return Sheet(title, (reading_face(header, narrow, (LARGE_PRINT_COLUMNS - 1, *grids)),))
    # Over two pages the plot has a row to itself, so that it can go on whichever is the emptier.
    apart = [each for row in rows for each in ([arming, plot] if row == [*arming, *plot] else [row])]
    large = replace(
        large_print_face(header, rows, LARGE_GRIDS), spread=large_print_face(header, apart).spread
    )
    return Sheet(title, (reading_face(header, rows, grids),), large=(large,))


def _lines(panel: Panel) -> float:
    """Roughly, which is enough to choose the grid to try first."""
    if panel.optional:
        return 0
    match panel.content:
        case Chart(tables=tables, notes=notes, roomy=roomy):
            return (sum(len(table.lines) + 1 for table in tables) + len(notes) + 2) * (1 if roomy else 0.75)
        case Facts(entries=facts):
            return sum(len(fact.text) // LETTERS_IN_A_LINE + 1.3 for _, fact in facts) / 2
    return PLOT_LINES


def _lesser_tables(weapon: Weapon, library: Library) -> list[Panel]:
    mounts = {weapon.label: [Mount(count=1, weapon=weapon.label)]}
    families = card_tables(mounts, with_fired_as([weapon], library), library, HALF_SPAN)
    own = {panel.name for panel in typed_table_panels(weapon, weapon.tables)}
    panels = (p for labels, each in families if labels != (weapon.label,) for p in each if p.name not in own)
    # The rules of a family are this weapon's too, and stand further down.
    return [without_rules(panel) if weapon.family else panel for panel in panels]


def _tables(gun: Mounted) -> list[list[Panel]]:
    chart, odds = list(chart_panels(gun)), list(odds_panels(gun))
    totals = list(at_least_panels(gun))
    together = [_in_line([*chart, *odds, *totals])] if len(odds) == 1 else [chart, odds, totals]
    return [*together, [*charge_panels(gun), *flight_panels(gun)]]


def _in_line(panels: list[Panel]) -> list[Panel]:
    """Tables of the same ranges that stand one under another get the same columns."""
    charts = [panel.content for panel in panels if isinstance(panel.content, Chart)]
    tables = [table for chart in charts for table in chart.tables]
    shapes = {(table.head, any(line.group for line in table.lines)) for table in tables}
    if len(shapes) != 1 or any(line.rule for table in tables for line in table.lines):
        return panels
    names = tuple(line._replace(cells=()) for table in tables for line in table.lines)
    return [
        panel._replace(
            content=chart._replace(tables=tuple(t._replace(in_line_with=names) for t in chart.tables))
        )
        for panel, chart in zip(panels, charts, strict=True)
    ]


def _header(gun: Mounted, has_lede: bool, font: Font) -> Panel:
    weapon = gun.weapon
    content = fragment(
        "weapons/header",
        label=weapon.label,
        name=weapon.name or weapon.label,
        kicker=joined(
            [gun.game.name, "Damage table" if gun.ways or weapon.tables else "", weapon.rule], " · "
        ),
        description=weapon.description if has_lede else "",
        figures=tuple(figure for figure in _key_figures(gun) if font.ems(figure[1]) <= LONGEST_KEY_FIGURE),
    )
    return Panel("header", content)


def _key_figures(gun: Mounted) -> Iterator[tuple[str, str]]:
    weapon = gun.weapon
    for usual in own_ways(gun)[:1]:
        if energy := wording.arming(usual):
            yield "Energy" if gun.pays_by_shot else "Arming", energy
        if gun.shots(usual) > 1:
            yield "Shots a turn", wording.shots(gun, usual)
        if len(weapon.ranges) > 1 and not weapon.columns:
            yield "Range", reach_of(own_ways(gun))
    if weapon.to_kill:
        yield "To kill", said(weapon, weapon.to_kill, "to_kill")
    if weapon.destroyed_on:
        yield "Destroyed on", said(weapon, capital(spaced(weapon.destroyed_on)), "destroyed_on")
    if weapon.repair is not None:
        yield "Repair", said(weapon, amount(weapon.repair), "repair")


def _rules(gun: Mounted, library: Library) -> list[Entry]:
    no_chart = [Fact("Chart", "Use the chart in its own rules.")]
    return [
        *entries_of(
            "Firing",
            [
                *(
                    []
                    if gun.ways or gun.weapon.tables or gun.weapon.option_mount or gun.weapon.description
                    else no_chart
                ),
                *firing_facts(gun),
            ],
        ),
        *entries_of("Target modifiers", target_facts(gun)),
        *entries_of("Mounting and repair", [*mount_facts(gun), *repair_facts(gun, library)]),
        *entries_of("Remember", reminder_facts(gun.weapon)),
        *entries_of("Notes", note_facts(gun.weapon)),
    ]
