"""A weapon's table as small as it can be, for ship cards and reference sheets."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.definitions.library import Library
from cardgen.definitions.mount import Mount
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Mounted, mounted, rounds_per_box
from cardgen.sheets.model import Panel
from cardgen.sheets.numbers import DASH, amount, daggered
from cardgen.sheets.weapons import lines as chart
from cardgen.sheets.weapons import table as tables
from cardgen.sheets.weapons.card_lines import WIDEST_SPAN, compact_tables, usual_odds
from cardgen.sheets.weapons.card_notes import card_notes
from cardgen.sheets.weapons.table import Note
from cardgen.sheets.weapons.words import capital, said, sentence, spaced, title_of

MOST_LINES = 36
# Notes that would run to more lines than this get a wider panel.
NOTE_LINES = 3


def card_table(weapon: Weapon, library: Library, mounts: Sequence[Mount] = ()) -> Panel:
    """Cut to what these mounts can do. With no mounts, it shows everything."""
    ranges = [mount.range for mount in mounts]
    reach = max(filter(None, ranges)) if ranges and all(ranges) else None
    aids = tuple(aid for aid in weapon.equipment if not mounts or any(aid in m.equipment for m in mounts))
    kinds = [(mount.range, rounds_per_box(weapon, mount)) for mount in mounts] or [
        (None, None),
        *((distance, None) for distance in weapon.repair_by_range),
        *((None, rounds) for rounds in weapon.repair_by_rounds),
    ]
    costs = frozenset(filter(None, (repair_cost(weapon, *kind) for kind in kinds)))
    return _card_table(mounted(weapon, library)._replace(range=reach, equipment=aids), costs)


@lru_cache(maxsize=1024)
def _card_table(gun: Mounted, repair_costs: frozenset[Figure]) -> Panel:
    weapon, options = gun.weapon, own_options(gun)
    title, notes = title_of(weapon), card_notes(gun, options)
    parts = [part for whole in compact_tables(gun, options) for part in tables.folded(whole, WIDEST_SPAN)]
    if not options:
        notes.insert(0, Note("", "No chart: see its own rules."))
    elif sum(len(part.lines) + 1 for part in parts) > MOST_LINES:
        parts, notes = [], [Note("", "The chart is too large for a card: see its damage table page.")]
    title, parts = chart.under_one_dagger(title, parts)
    if any(each and each.shift for option in options for each in usual_odds(gun, option)) and parts:
        notes.append(Note("", "Averages are at size class 3."))

    prose = tables.width_of(" ".join(map(" ".join, notes)), tables.SMALL_TYPE) * tables.REGULAR_SHARE
    needed = [tables.width_of(title, tables.TITLE_TYPE) * 0.95, prose / NOTE_LINES]
    span = min(WIDEST_SPAN, max(2, *map(tables.span_for, [*needed, *(part.width for part in parts)])))
    beside, below = _remarks(weapon, repair_costs, title, span)
    notes += [Note("", capital(sentence(below, ", ")))] if below else []
    return tables.table_panel(f"{weapon.label} table", title, " · ".join(beside), parts, notes, span)


def _remarks(weapon: Weapon, costs: frozenset[Figure], title: str, span: int) -> tuple[list[str], list[str]]:
    """Those that fit beside the title, and the rest."""
    ends = sorted(costs)[:1] + sorted(costs)[1:][-1:]
    repair = DASH.join(daggered(amount(cost.value), cost.provisional) for cost in ends)
    hit = weapon.destroyed_on and f"{said(weapon, spaced(weapon.destroyed_on), 'destroyed_on')} hit"
    remarks = list(filter(None, [weapon.rule, hit, repair and f"repair {repair}"]))
    room = tables.room_in(span) - tables.width_of(title, tables.TITLE_TYPE) * 0.95 - 4

    def fits(count: int) -> bool:
        return tables.width_of(" · ".join(remarks[:count]), tables.SMALL_TYPE) * tables.REGULAR_SHARE <= room

    count = max(filter(fits, range(len(remarks) + 1)), default=0)
    return remarks[:count], remarks[count:]
