"""How a weapon is armed and fired, in brief, for an empire's reference sheet."""

from cardgen.documents.model import Panel
from cardgen.documents.weapons.arming_sequences import sequence_facts
from cardgen.documents.weapons.fact_panels import Facts, entries_of
from cardgen.documents.weapons.facts.designers_text import note_facts
from cardgen.documents.weapons.facts.energy import energy_facts
from cardgen.documents.weapons.facts.firing import firing_facts
from cardgen.documents.weapons.facts.mounting import mount_facts, repair_facts, target_facts
from cardgen.library.edition import Library
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import mounted


def weapon_procedure(weapon: Weapon, library: Library) -> Panel:
    gun = mounted(weapon, library)
    rules = [*energy_facts(gun), *firing_facts(gun), *target_facts(gun), *mount_facts(gun)]
    every = [*sequence_facts(gun), *rules, *repair_facts(gun, library), *note_facts(weapon, "Note")]
    heading = f"Using the {weapon.label}"
    entries = entries_of(heading, [fact for fact in every if not fact.routine] or every)
    return Panel(f"{weapon.label} procedure", Facts(tuple(entries), roomy=False), span=3)
