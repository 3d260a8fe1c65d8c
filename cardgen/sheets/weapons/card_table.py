"""A weapon's table as small as it can be, for ship cards and reference sheets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.definitions.library import Library
from cardgen.definitions.mount import Mount
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Mounted, mounted, rounds_per_box
from cardgen.sheets.measures import even_slices, runs, span_for, span_width, width_of
from cardgen.sheets.model import Panel, in_reading_order
from cardgen.sheets.numbers import DASH, amount, daggered
from cardgen.sheets.phrases import LONGEST_PARAGRAPH, capital, continued, paragraphs, sentence, spaced
from cardgen.sheets.weapons import lines as chart
from cardgen.sheets.weapons.card_lines import WIDEST_SPAN, compact_tables, usual_odds
from cardgen.sheets.weapons.card_notes import card_notes
from cardgen.sheets.weapons.table import SMALL_TYPE, STUB_PADDING, TITLE_TYPE, Note, Table, table_panel
from cardgen.sheets.weapons.words import said, title_of

MOST_LINES = 36
# Notes that would run to more lines than this get a wider panel.
NOTE_LINES = 3
# Of its estimated width, which errs most on long lower-case text.
TITLE_SHARE = 0.95
JOINT = " · "


def card_tables(weapon: Weapon, library: Library, mounts: Sequence[Mount] = (), span: int = 2) -> list[Panel]:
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
def _card_table(gun: Mounted, repair_costs: frozenset[Figure], least_span: int) -> list[Panel]:
    weapon, options = gun.weapon, own_options(gun)
    title, notes = title_of(weapon), card_notes(gun, options)
    tables = [part for whole in compact_tables(gun, options) for part in whole.folded(WIDEST_SPAN)]
    if not options:
        notes.insert(0, Note("", "No chart: see its own rules."))
    elif sum(table.depth for table in tables) + _width(notes) / span_width(WIDEST_SPAN) > MOST_LINES:
        return in_reading_order(_in_parts(weapon, tables, notes))
    title, tables = chart.under_one_dagger(title, tables)
    if tables and any(each and each.shift for option in options for each in usual_odds(gun, option)):
        notes.append(Note("", "Averages are against size class 3."))

    title_width = width_of(title, TITLE_TYPE) * TITLE_SHARE
    needed = [span_for(title_width), span_for(_width(notes) / NOTE_LINES), *(table.span for table in tables)]
    span = min(WIDEST_SPAN, max(least_span, *needed))
    remarks = _remarks(weapon, repair_costs)
    beside = _most_that_fit(remarks, span_width(span) - title_width - STUB_PADDING)
    if below := remarks[len(beside) :]:
        notes.append(Note("", capital(sentence(below))))
    return [table_panel(f"{weapon.label} table", title, JOINT.join(beside), tables, notes, span)]


def _in_parts(weapon: Weapon, tables: Sequence[Table], notes: Sequence[Note]) -> Iterator[Panel]:
    """A chart too large for one panel, which can then run on to another page."""
    parts: list[tuple[list[Table], Sequence[Note]]] = [
        ([table.rows(rows)], [])
        for table in tables
        for rows in even_slices(len(table.lines), MOST_LINES * len(table.lines) // table.depth)
    ]
    texts = (Note(note.lead, text) for note in notes for text in paragraphs(note.text))
    parts += [([], run) for run in runs(texts, lambda note: len(note.text), LONGEST_PARAGRAPH)]
    for number, (some_tables, some_notes) in enumerate(parts):
        name, title = (continued(text, number) for text in (f"{weapon.label} table", title_of(weapon)))
        yield table_panel(name, title, "", some_tables, some_notes, WIDEST_SPAN)


def _width(notes: Sequence[Note]) -> float:
    return width_of(" ".join(map(" ".join, notes)), SMALL_TYPE, bold=False)


def _remarks(weapon: Weapon, repair_costs: frozenset[Figure]) -> list[str]:
    ends = dict.fromkeys([min(repair_costs), max(repair_costs)] if repair_costs else [])
    repair = DASH.join(daggered(amount(cost.value), cost.provisional) for cost in ends)
    hit = weapon.destroyed_on and f"{said(weapon, spaced(weapon.destroyed_on), 'destroyed_on')} hit"
    return list(filter(None, [weapon.rule, hit, repair and f"repair {repair}"]))


def _most_that_fit(remarks: list[str], room: float) -> list[str]:
    fits = not remarks or width_of(JOINT.join(remarks), SMALL_TYPE, bold=False) <= room
    return remarks if fits else _most_that_fit(remarks[:-1], room)
