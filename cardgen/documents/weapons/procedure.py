"""How a weapon is armed and fired, in brief, for an empire's reference sheet."""

from cardgen.documents.weapons.arming_sequences import sequence_facts
from cardgen.documents.weapons.fact_panels import Entry, entries_of
from cardgen.documents.weapons.facts.designers_text import note_facts, reminder_facts
from cardgen.documents.weapons.facts.energy import energy_facts
from cardgen.documents.weapons.facts.firing import firing_facts
from cardgen.documents.weapons.facts.mounting import mount_facts, repair_facts, target_facts
from cardgen.library.edition import Library
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import mounted


def procedure_entries(weapon: Weapon, library: Library) -> list[Entry]:
    gun = mounted(weapon, library)
    rules = [*energy_facts(gun), *firing_facts(gun), *target_facts(gun), *mount_facts(gun)]
    every = [*sequence_facts(gun), *rules, *repair_facts(gun, library), *note_facts(weapon, "Note")]
    unusual = [fact for fact in every if not fact.routine] or every
    reminders = (fact._replace(topic="Note") for fact in reminder_facts(weapon))
    return entries_of(f"Using the {weapon.label}", [*unusual, *reminders])
