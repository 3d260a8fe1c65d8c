"""How a weapon is armed and fired, in brief, for an empire's reference sheet."""

from cardgen.definitions.library import Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import mounted
from cardgen.sheets.model import Panel
from cardgen.sheets.weapons.energy_facts import energy_facts
from cardgen.sheets.weapons.facts import Fact
from cardgen.sheets.weapons.firing_facts import firing_facts
from cardgen.sheets.weapons.fitting_facts import mount_facts, repair_facts, target_facts
from cardgen.sheets.weapons.prose import MOST_LINES, depth, one_column
from cardgen.sheets.weapons.sequences import sequence_facts
from cardgen.sheets.weapons.words import said


def note_facts(weapon: Weapon) -> list[Fact]:
    return [Fact("Note", said(weapon, note, "notes", number)) for number, note in enumerate(weapon.notes)]


def weapon_procedure(weapon: Weapon, library: Library) -> Panel:
    gun = mounted(weapon, library)
    rules = [*energy_facts(gun), *firing_facts(gun), *target_facts(gun), *mount_facts(gun)]
    every = [*sequence_facts(gun), *rules, *repair_facts(gun, library), *note_facts(weapon)]
    heading = f"Using the {weapon.label}"
    entries = [(heading, fact) for fact in [fact for fact in every if not fact.routine] or every]
    if depth(entries) > MOST_LINES / 2:
        while depth(entries) > MOST_LINES / 2:
            entries.pop()
        entries.append((heading, Fact("More", "The rest is on its damage table page.")))
    return one_column(f"{weapon.label} procedure", entries, span=3)
