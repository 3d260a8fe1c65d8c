"""A weapon's damage table: a page with everything that its definition says, and what follows from it."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.library import Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.mounted import Mounted, mounted
from cardgen.sheets.carried import with_fired_as
from cardgen.sheets.model import Face, Panel, Sheet, piece
from cardgen.sheets.numbers import amount
from cardgen.sheets.phrases import capital, joined, spaced
from cardgen.sheets.shelves import Shelf, shelved_face
from cardgen.sheets.weapons import prose, room, words
from cardgen.sheets.weapons.card_table import card_tables
from cardgen.sheets.weapons.facts.designers_text import note_facts, reminder_facts, ruling_facts
from cardgen.sheets.weapons.facts.energy import energy_facts
from cardgen.sheets.weapons.facts.fact import Fact
from cardgen.sheets.weapons.facts.firing import firing_facts, reach_of
from cardgen.sheets.weapons.facts.fitting import mount_facts, repair_facts, target_facts
from cardgen.sheets.weapons.flight import flight_panels, launch_record
from cardgen.sheets.weapons.odds import odds_panels
from cardgen.sheets.weapons.page_chart import FULL_SPAN, HALF_SPAN, charge_panels, chart_panels
from cardgen.sheets.weapons.plot import plot_panels
from cardgen.sheets.weapons.prose import Entry, entries_of
from cardgen.sheets.weapons.sequences import has_sequence_table, sequence_facts, sequence_panels
from cardgen.sheets.weapons.words import said

# Columns of the page's grid: the fewer, the larger its type.
COARSE, USUAL, FINE = FULL_SPAN, room.COLUMNS, 9
# In points of depth, beside the usual grid.
COARSE_GRID_TAKES, FINE_GRID_GIVES = 225, 110
# In letters. What is longer is left to the rules further down.
LONGEST_LEDE, LONGEST_KEY_FIGURE = 300, 14


def weapon_sheet(weapon: Weapon, library: Library) -> Sheet:
    gun = mounted(weapon, library)
    arming = list(sequence_panels(gun)) if has_sequence_table(gun) else []
    energy = entries_of("Energy", [*([] if arming else sequence_facts(gun)), *energy_facts(gun)])
    beside_arming = energy if arming and prose.depth(energy) < prose.MOST_LINES * 0.7 else []
    lesser = with_fired_as([weapon], library)[1:]
    above = [
        *_tables(gun),
        [table for each in lesser for table in card_tables(each, library, span=HALF_SPAN)],
    ]
    below = [
        *prose.column_pairs("rules", [*([] if beside_arming else energy), *_rules(gun, library)]),
        *prose.column_pairs("rulings", entries_of("Rulings", ruling_facts(weapon))),
    ]
    to_arm = [*arming, *([prose.column("energy rules", energy)] if beside_arming else [])]
    spare = room.PAGE - room.depth_of_shelves([*above, to_arm, *below])

    def face(grids: tuple[int, ...], spare: float) -> Face:
        rest: list[Shelf]
        if arming and spare < room.ROOM_FOR_A_PLOT:
            rest = [*_arming_beside_plot(gun, library, beside_arming), *below]
        elif plot := plot_panels(gun, library, FULL_SPAN, room.plot_height(spare)):
            rest = [to_arm, plot, *below]
        else:
            rest = [to_arm, *below, list(launch_record(gun, spare))]
        return shelved_face(_header(gun), [*above, *rest], grids)

    title, spare_if_coarse = words.title_of(weapon), spare - COARSE_GRID_TAKES
    if spare_if_coarse >= room.ROOM_FOR_A_PLOT:
        return Sheet(title, (face((COARSE, USUAL), spare_if_coarse),))
    usual = face((USUAL, FINE) if spare + FINE_GRID_GIVES > 0 else (USUAL,), spare)
    return Sheet(title, (usual,), large=(face((COARSE,), spare_if_coarse),))


def _tables(gun: Mounted) -> list[Shelf]:
    chart, odds = list(chart_panels(gun)), list(odds_panels(gun))
    together: list[Shelf] = [[*chart, *odds]] if len(odds) == 1 else [chart, odds]
    return [*together, [*charge_panels(gun), *flight_panels(gun)]]


def _arming_beside_plot(gun: Mounted, library: Library, energy: Sequence[Entry]) -> list[Shelf]:
    *others, last = sequence_panels(gun, prose.sections_of(energy))
    plot = plot_panels(gun, library, HALF_SPAN, room.plot_height(room.depth_of(last)))
    return [*([panel] for panel in others), [last, *plot]]


def _header(gun: Mounted) -> Panel:
    weapon = gun.weapon
    content = piece(
        "weapons/header",
        label=weapon.label,
        name=weapon.name or weapon.label,
        kicker=joined([gun.game.name, "Damage table", weapon.rule], " · "),
        description=weapon.description if len(weapon.description) <= LONGEST_LEDE else "",
        figures=tuple(figure for figure in _key_figures(gun) if len(figure[1]) <= LONGEST_KEY_FIGURE),
    )
    return Panel("header", content)


def _key_figures(gun: Mounted) -> Iterator[tuple[str, str]]:
    weapon = gun.weapon
    for usual in own_options(gun)[:1]:
        if energy := words.arming(usual):
            yield "Energy" if gun.pays_by_shot else "Arming", energy
        if gun.shots(usual) > 1:
            yield "Shots a turn", words.shots(gun, usual)
        if len(weapon.ranges) > 1:
            yield "Range", reach_of(own_options(gun))
    if weapon.destroyed_on:
        yield "Destroyed on", said(weapon, capital(spaced(weapon.destroyed_on)), "destroyed_on")
    if weapon.repair is not None:
        yield "Repair", said(weapon, amount(weapon.repair), "repair")


def _rules(gun: Mounted, library: Library) -> list[Entry]:
    no_chart = [Fact("Chart", "It has boxes but no chart here: see its own rules.")]
    description = gun.weapon.description
    return [
        *entries_of("Firing", [*([] if gun.options else no_chart), *firing_facts(gun)]),
        *entries_of("Target modifiers", target_facts(gun)),
        *entries_of("Mounting and repair", [*mount_facts(gun), *repair_facts(gun, library)]),
        *entries_of("Remember", reminder_facts(gun.weapon)),
        *entries_of("Notes", note_facts(gun.weapon)),
        *entries_of("Description", [Fact("", description)] if len(description) > LONGEST_LEDE else []),
    ]
