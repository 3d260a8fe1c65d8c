"""What stands in for the table and the records of a weapon that has no chart."""

from collections import Counter
from collections.abc import Sequence

from cardgen.documents.cards.weapon_boxes import WeaponBox, is_stand_in
from cardgen.documents.model import Column, Panel, fragment
from cardgen.documents.phrases import joined, spaced
from cardgen.documents.weapons.wording import said
from cardgen.library.weapons.weapon import Weapon

# More would crowd out the ship. The notes name every weapon that has no chart.
MOST_BLANK_TABLES = 4
SPAN, COLUMNS = 2.5, 11
HEAVY_ROWS = ("Range", "Hit", "Damage", "Energy")


def blank_tables(guns: Sequence[WeaponBox]) -> dict[str, Panel]:
    """By label, for the uncharted weapons that the ship has most of."""
    weapons = {gun.weapon.label: gun.weapon for gun in guns}
    counts = Counter(gun.weapon.label for gun in guns if is_stand_in(gun.weapon))
    return {label: _blank_table(weapons[label]) for label, _ in counts.most_common(MOST_BLANK_TABLES)}


def _blank_table(weapon: Weapon) -> Panel:
    is_phaser = weapon.marking == "numbered"
    rows = ("Range", *map(str, weapon.dice.rolls)) if is_phaser else HEAVY_ROWS
    hit = weapon.destroyed_on and not is_phaser and said(weapon, spaced(weapon.destroyed_on), "destroyed_on")
    remark = joined([f"{hit} hit" if hit else "", "copy its chart from the rules"], " · ")
    title = fragment("cards/title", title=weapon.label, remark=remark)
    grid = fragment("cards/blank_table", rows=rows, columns=COLUMNS)
    return Panel(f"{weapon.label} blank table", Column((title, grid)), SPAN)
