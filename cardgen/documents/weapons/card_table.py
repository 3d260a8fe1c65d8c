"""A weapon's table as small as it can be, for ship cards and reference sheets."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cardgen.documents.model import Panel
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import paragraphs, spaced
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.card_lines import compact_tables, usual_odds
from cardgen.documents.weapons.card_notes import card_notes
from cardgen.documents.weapons.table import Chart, Note
from cardgen.documents.weapons.wording import said, title_of
from cardgen.library.edition import Library
from cardgen.library.mount import Mount
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Mounted, mounted, rounds_per_box
from cardgen.rules.weapons.shots import Shot

WIDEST_SPAN = 5


def card_tables(
    mounts_by_label: Mapping[str, Sequence[Mount]], weapons: Sequence[Weapon], library: Library, span: int = 2
) -> list[tuple[tuple[str, ...], list[Panel]]]:
    """The labels of each family, or lone weapon, with its panels. What has nothing to print is left out."""
    found = []
    for weapon in weapons:
        mounts = mounts_by_label.get(weapon.label, ())
        panels = [card_table(weapon, library, mounts, span)] if weapon.has_chart else []
        if panels := [*panels, *typed_table_panels(weapon, weapon.tables)]:
            found.append(((weapon.label,), panels))
    return [*found]


def card_table(weapon: Weapon, library: Library, mounts: Sequence[Mount] = (), span: int = 2) -> Panel:
    """Cut to what these mounts can do. With no mounts, it shows everything. It may need more than `span`."""
    ranges = [mount.range for mount in mounts]
    reach = max(filter(None, ranges)) if ranges and all(ranges) else None
    aids = tuple(aid for aid in weapon.equipment if not mounts or any(aid in m.equipment for m in mounts))
    kinds = [(mount.range, rounds_per_box(weapon, mount)) for mount in mounts] or [
        (None, None),
        *((distance, None) for distance in weapon.repair_by_range),
        *((None, rounds) for rounds in weapon.repair_by_rounds),
    ]
    costs = frozenset(filter(None, (repair_cost(weapon, *kind) for kind in kinds)))
    return _card_table(mounted(weapon, library)._replace(range=reach, equipment=aids), costs, span)


@lru_cache(maxsize=1024)
def _card_table(gun: Mounted, repair_costs: frozenset[Figure], span: int) -> Panel:
    weapon, options = gun.weapon, own_options(gun)
    notes = [Note(lead, part) for lead, text in card_notes(gun, options) for part in paragraphs(text)]
    if not options:
        notes.insert(0, Note("", "No chart: see its own rules."))
    title, tables = chart.under_one_dagger(title_of(weapon), list(compact_tables(gun, options)))
    if any(each and each.shift for option in options for each in usual_odds(gun, option)):
        notes.append(Note("", f"Averages are against size class {Shot(0).size}."))
    content = Chart(title, tuple(_remarks(weapon, repair_costs)), tuple(tables), tuple(notes), WIDEST_SPAN)
    return Panel(f"{weapon.label} table", content, span)


def _remarks(weapon: Weapon, repair_costs: frozenset[Figure]) -> list[str]:
    ends = dict.fromkeys([min(repair_costs), max(repair_costs)] if repair_costs else [])
    repair = DASH.join(daggered(amount(cost.value), cost.provisional) for cost in ends)
    hit = weapon.destroyed_on and f"{said(weapon, spaced(weapon.destroyed_on), 'destroyed_on')} hit"
    return list(filter(None, [weapon.rule, hit, repair and f"repair {repair}"]))
