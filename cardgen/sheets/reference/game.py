"""A game's quick-reference sheet: the front and back of one page."""

from collections.abc import Iterable

from cardgen.definitions.game import GameRules
from cardgen.definitions.library import Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Panel, Sheet
from cardgen.sheets.reference import costs, fire, movement
from cardgen.sheets.reference.damage_allocation import damage_allocation_panel
from cardgen.sheets.reference.reminders import reminder_panels, sequence_panels
from cardgen.sheets.weapons.card_table import card_table

TOPICS = ("movement", "fire", "damage", "repair")
HIT_ORDER = ("phaser", "torpedo", "drone")


def game_sheet(game: str, library: Library) -> Sheet:
    rules, weapons = library.games[game], _standard_weapons(game, library)
    title, sequence = f"{rules.name} quick reference", list(sequence_panels(rules, 4))
    annex = []
    if len(sequence) > 1:
        # A library's full sequence of play would crowd out the charts.
        annex, sequence = [_face(rules, "Sequence of play", sequence, (8,), ordered=True)], []
    if game == "fc":
        return Sheet(title, (_fc_front(rules, sequence), _fc_back(rules, weapons, library), *annex))
    rest = (_sfb_back(rules, weapons), *annex)
    front, roomier = (_sfb_front(rules, sequence, costs_span) for costs_span in (2, 3))
    return Sheet(title, (front, *rest), roomier=(roomier, *rest))


def _standard_weapons(game: str, library: Library) -> list[Weapon]:
    def order(weapon: Weapon) -> tuple[bool, int, str]:
        hit = HIT_ORDER.index(weapon.destroyed_on) if weapon.destroyed_on in HIT_ORDER else len(HIT_ORDER)
        return weapon.seeking, hit, weapon.label

    return sorted(
        (library.armoury[game][label] for g, label in library.standard_weapons if g == game), key=order
    )


def _face(
    rules: GameRules, title: str, panels: Iterable[Panel], columns: tuple[int, ...], ordered: bool = False
) -> Face:
    return Face("portrait", page_title(title, rules.name, "Quick reference"), tuple(panels), columns, ordered)


def _whole_rows(panels: Iterable[Panel | None]) -> list[Panel]:
    return [panel._replace(whole_row=True) for panel in panels if panel]


def _other_reminders(rules: GameRules) -> list[Panel]:
    topics = (topic for topic in rules.notes if topic not in TOPICS)
    return _whole_rows(panel for topic in topics for panel in reminder_panels(rules, topic, 6))


def _sfb_front(rules: GameRules, sequence: list[Panel], costs_span: int) -> Face:
    """The spans are chosen so that only related panels fit side by side."""
    front = [
        *sequence,
        *movement.turn_mode_panels(rules, 4),
        movement.impulse_chart(rules),
        *costs.manoeuvre_panels(rules, 2),
        *costs.size_class_panels(rules, 2),
        *costs.quantity_panels(rules, costs_span),
        *reminder_panels(rules, "movement", 2),
        *_whole_rows([fire.arc_key(5)]),
    ]
    return _face(rules, "Playing a turn", front, (8, 9))


def _sfb_back(rules: GameRules, weapons: list[Weapon]) -> Face:
    back = [
        *reminder_panels(rules, "fire", 5, fire.fire_entries(rules)),
        *fire.shift_panels(rules, 3),
        *fire.small_target_panels(rules, 3),
        *_whole_rows([damage_allocation_panel(rules, roomy=True)]),
        *_whole_rows(reminder_panels(rules, "damage", 6, fire.damage_entries(rules))),
        *costs.weapon_repair_panels(weapons, 4),
        *costs.system_repair_panels(rules, 4),
        *reminder_panels(rules, "repair", 4),
        *_other_reminders(rules),
    ]
    return _face(rules, "Fire and damage", back, (8, 9))


def _fc_front(rules: GameRules, sequence: list[Panel]) -> Face:
    front = [
        *sequence,
        movement.baseline_chart(rules, 3),
        *costs.quantity_panels(rules, 4),
        *costs.manoeuvre_panels(rules, 3),
        *reminder_panels(rules, "movement", 3),
        fire.arc_key(5),
        *reminder_panels(rules, "fire", 2, fire.fire_entries(rules)),
        *fire.shift_panels(rules, 3),
        *fire.small_target_panels(rules, 3),
        *reminder_panels(rules, "damage", 2, fire.damage_entries(rules)),
        *costs.system_repair_panels(rules, 3),
        *reminder_panels(rules, "repair", 2),
        *_other_reminders(rules),
    ]
    return _face(rules, "Playing a turn", front, (7, 8, 9), ordered=True)


def _fc_back(rules: GameRules, weapons: list[Weapon], library: Library) -> Face:
    """Its cards print no weapon tables, so they are here."""
    chart = _whole_rows([damage_allocation_panel(rules, roomy=True)])
    panels = [*(card_table(weapon, library) for weapon in weapons), *chart]
    return _face(rules, "Weapons and damage" if chart else "Weapons", panels, (6, 8, 9), ordered=True)
