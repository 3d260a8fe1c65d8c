"""A game's quick-reference sheet: the front and back of one page."""

from collections.abc import Iterable

from cardgen.documents.common_panels import page_title
from cardgen.documents.model import Column, Drawing, Face, Panel, Sheet, large_print_face, reading_faces
from cardgen.documents.reference import costs, equipment, fire, movement
from cardgen.documents.reference.arc_key import arc_key
from cardgen.documents.reference.damage_allocation import damage_allocation_panel
from cardgen.documents.reference.reminders import Entry, reminder_panels, sequence_panels
from cardgen.documents.weapons.card_table import card_tables, opened
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.vocabulary import WEAPON_HITS
from cardgen.library.weapons.weapon import Weapon

TOPICS = ("movement", "fire", "damage", "repair")
# A sequence of play with more steps than this would crowd out the charts, so it has a page of its own.
MOST_STEPS = 20
PACKED_GRIDS = (8, 9)
# So few fit under the movement chart, which is shorter than the sequence of play beside it.
FEW_CRAFT, GAP_ABOVE = 2, Drawing(0, 6, ())

Faces = tuple[Face, Face]
"""One side of the sheet, as usual and in large print."""


def game_sheet(game: str, library: Library) -> Sheet:
    rules, weapons = library.games[game], _standard_weapons(game, library)
    sequence, annex = list(sequence_panels(rules, 4)), []
    if sum(1 + len(phase.steps) for phase in rules.sequence) > MOST_STEPS:
        annex, sequence = [reading_faces(_header(rules, "Sequence of play"), [sequence], (8,))], []
    title = f"{rules.name} quick reference"
    if rules.card.layout == "half_page":
        usual, large = zip(
            _half_page_front(rules, sequence), _half_page_back(rules, weapons, library), *annex, strict=True
        )
        return Sheet(title, usual, large=large)
    usual, large = zip(
        _whole_page_front(rules, sequence), _whole_page_back(rules, weapons), *annex, strict=True
    )
    return Sheet(title, usual, roomier=large, large=large)


def _standard_weapons(game: str, library: Library) -> list[Weapon]:
    def order(weapon: Weapon) -> tuple[bool, int, str]:
        hit = (
            WEAPON_HITS.index(weapon.destroyed_on) if weapon.destroyed_on in WEAPON_HITS else len(WEAPON_HITS)
        )
        return weapon.seeking, hit, weapon.label

    return sorted(
        (library.armoury[game][label] for g, label in library.standard_weapons if g == game), key=order
    )


def _header(rules: GameRules, title: str) -> Panel:
    return page_title(title, rules.name, "Quick reference")


def _packed_faces(header: Panel, usual: Iterable[Panel], large: Iterable[Iterable[Panel]]) -> Faces:
    """Panels stack beside a taller one, and their spans let only related ones do so. Large print has rows."""
    final = (panel._replace(span=PACKED_GRIDS[0]) if panel.whole_row else panel for panel in usual)
    return Face("portrait", header, tuple(final), PACKED_GRIDS), large_print_face(header, large, (7,))


def _whole_rows(panels: Iterable[Panel | None]) -> list[Panel]:
    return [panel._replace(whole_row=True) for panel in panels if panel]


def _damage_entries(rules: GameRules) -> list[Entry]:
    return [*fire.damage_entries(rules), *equipment.hit_entries(rules)]


def _craft(rules: GameRules) -> list[Panel]:
    """Each is on its carrier's card too, so they are not worth another page."""
    return [panel._replace(optional=True) for panel in equipment.craft_panels(rules.craft.values(), 4)]


def _other_reminders(rules: GameRules) -> list[Panel]:
    topics = (topic for topic in rules.notes if topic not in TOPICS)
    return [panel for topic in topics for panel in reminder_panels(rules, topic, 6)]


def _whole_page_front(rules: GameRules, sequence: list[Panel]) -> Faces:
    turn_modes, impulses = list(movement.turn_mode_panels(rules, 4)), movement.impulse_chart(rules)
    manoeuvres, sizes = list(costs.manoeuvre_panels(rules, 2)), list(costs.size_class_panels(rules, 4))
    limits, reminders = list(costs.quantity_panels(rules, 2)), list(reminder_panels(rules, "movement", 2))
    usual = [*sequence, *turn_modes, impulses, *manoeuvres, *sizes, *limits, *reminders, *_craft(rules)]
    costed = [panel._replace(span=3) for panel in (*sizes, *limits)]
    large = [sequence, costed, _craft(rules), [impulses], [*turn_modes, *manoeuvres], reminders]
    return _packed_faces(_header(rules, "Playing a turn"), usual, large)


def _whole_page_back(rules: GameRules, weapons: list[Weapon]) -> Faces:
    reminders = list(reminder_panels(rules, "fire", 5, fire.fire_entries(rules)))
    shifts = [*fire.shift_panels(rules, 3), *fire.small_target_panels(rules, 3)]
    arcs, others = _whole_rows([arc_key(rules, 5)]), _whole_rows(_other_reminders(rules))
    damage = _whole_rows(
        [damage_allocation_panel(rules), *reminder_panels(rules, "damage", 6, _damage_entries(rules))]
    )
    repairs = [
        *costs.system_repair_panels(rules, 4),
        *reminder_panels(rules, "repair", 4, costs.weapon_repair_entries(weapons)),
    ]
    panels = [*reminders, *shifts, *arcs, *damage, *repairs, *others]
    narrow = [panel._replace(span=3) for panel in repairs]
    large = [reminders, shifts, arcs, damage, narrow, others]
    return _packed_faces(_header(rules, "Fire and damage"), panels, large)


def _half_page_front(rules: GameRules, sequence: list[Panel]) -> Faces:
    chart, craft = movement.baseline_chart(rules, 4), _craft(rules)
    if sequence and len(rules.craft) <= FEW_CRAFT:
        chart, craft = (
            chart._replace(content=Column((chart.content, GAP_ABOVE, *(each.content for each in craft)))),
            [],
        )
    shelves: list[list[Panel]] = [
        [*sequence, chart],
        [*costs.quantity_panels(rules, 3), *costs.manoeuvre_panels(rules, 3)],
        [arc_key(rules, 5), *reminder_panels(rules, "movement", 2)],
        [*fire.shift_panels(rules, 3), *fire.small_target_panels(rules, 3)],
        list(reminder_panels(rules, "fire", 6, fire.fire_entries(rules))),
        list(reminder_panels(rules, "damage", 6, _damage_entries(rules))),
        [*costs.system_repair_panels(rules, 4), *reminder_panels(rules, "repair", 2)],
        _other_reminders(rules),
        craft,
    ]
    return reading_faces(_header(rules, "Playing a turn"), shelves, PACKED_GRIDS)


def _half_page_back(rules: GameRules, weapons: list[Weapon], library: Library) -> Faces:
    """Its cards print no weapon tables, so they are here."""
    chart = damage_allocation_panel(rules)
    small = {weapon.label for weapon in weapons if len(weapon.bands) < 2}
    found = card_tables({}, weapons, library)
    tables = [panel._replace(span=2 if labels[0] in small else 3) for labels, each in found for panel in each]
    if chart:
        return reading_faces(_header(rules, "Weapons and damage"), [tables, [chart]], (9,))
    return reading_faces(_header(rules, "Weapons"), [list(map(opened, tables))], (6, 8, 9))
