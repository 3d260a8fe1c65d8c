"""What a weapon's definition says in its designer's own words."""

from collections.abc import Iterator

from cardgen.documents.weapons.facts.fact import Fact
from cardgen.documents.weapons.lines import LONGEST_CELL
from cardgen.documents.weapons.wording import said
from cardgen.library.weapons.weapon import Weapon


def note_facts(weapon: Weapon, topic: str = "") -> Iterator[Fact]:
    """Its notes, after any cell of `printed_rows` that is too long for the chart."""
    for key, mode in weapon.modes.items():
        for heading, cells in mode.printed_rows.items():
            for column, (band, cell) in enumerate(zip(weapon.bands, cells, strict=False)):
                if len(cell) > LONGEST_CELL:
                    text = f"{heading}{f' at range {band}' if weapon.ranges else ''}: {cell}"
                    yield Fact(topic, said(weapon, text, "modes", key, "printed_rows", heading, column))
    for number, note in enumerate(weapon.notes):
        yield Fact(topic, said(weapon, note, "notes", number))


def reminder_facts(weapon: Weapon) -> Iterator[Fact]:
    for number, reminder in enumerate(weapon.reminders):
        yield Fact("", said(weapon, reminder.text, "reminders", number), reminder.rule)


def ruling_facts(weapon: Weapon) -> Iterator[Fact]:
    overruled = len(weapon.all_rulings) - len(weapon.rulings)
    for number, ruling in enumerate(weapon.all_rulings):
        yield Fact(ruling.rule, f"Overruled. {ruling.why}" if number < overruled else ruling.why)
