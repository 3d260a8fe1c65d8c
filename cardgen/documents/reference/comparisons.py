"""An empire's weapons and ships against each other, for a sheet that has room to spare."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.documents.book.ships import in_roster_order
from cardgen.documents.model import Panel
from cardgen.documents.numbers import average
from cardgen.documents.phrases import listed
from cardgen.documents.weapons.lines import line
from cardgen.documents.weapons.page_chart import HALF_SPAN, chart_panel
from cardgen.documents.weapons.table import Note, Table
from cardgen.documents.weapons.wording import title_of
from cardgen.library.edition import Design, Library
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.firepower import USUAL_RANGES, firepower
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell
from cardgen.rules.weapons.figures import average_damage
from cardgen.rules.weapons.mounted import mounted


def of_weapons(weapons: Sequence[Weapon], library: Library) -> Iterator[Panel]:
    rows = [
        (title_of(weapon), [average_damage(mounted(weapon, library), distance) for distance in USUAL_RANGES])
        for weapon in weapons
        if weapon.has_chart and not weapon.seeking
    ]
    return _by_range("Average damage by weapon", "a turn’s shots from one box, usual mode", rows)


def of_ships(designs: Sequence[Design], library: Library) -> Iterator[Panel]:
    found = [(design.ship, firepower(design.ship, library)) for design in in_roster_order(designs)]
    rows = [
        (f"{ship.type} {ship.name}".strip(), fire.facings[0].damage)
        for ship, fire in found
        if fire and fire.facings
    ]
    seekers = any(fire and fire.has_seekers for _, fire in found)
    note = f"It counts standard loads only, and no {'seeking weapons or ' * seekers}refits."
    if unknown := [ship.type or ship.name for ship, fire in found if not fire]:
        note = f"{note} No total is known for {listed(unknown, 'or')}."
    return _by_range("Average damage by ship", "a turn’s fire, dead ahead", rows, note)


def _by_range(
    title: str, remark: str, rows: Iterable[tuple[str, Sequence[Figure]]], note: str = ""
) -> Iterator[Panel]:
    lines = tuple(
        line(
            name,
            [ChartCell(average(each.value), each.provisional) if each.value else NO_SHOT for each in damage],
        )
        for name, damage in rows
        if any(each.value for each in damage)
    )
    if len(lines) > 1:
        table = Table("Range", tuple(map(str, USUAL_RANGES)), lines)
        yield chart_panel(title, remark, table, HALF_SPAN, [Note("", note)] if note else [])._replace(
            optional=True
        )
