"""A weapon's table as small as it can be, for ship cards and reference sheets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.definitions.library import Library
from cardgen.definitions.mount import Mount
from cardgen.definitions.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.mounted import Mounted, Option, mounted, rounds_per_box
from cardgen.rules.shots import Aimed
from cardgen.rules.weapon_charts import NO_SHOT, Cell, ChartRow, odds_by_band, own_options
from cardgen.rules.weapon_figures import repair_cost
from cardgen.sheets.model import DAGGER, Panel
from cardgen.sheets.numbers import DASH, amount, daggered
from cardgen.sheets.weapons import lines as chart
from cardgen.sheets.weapons import table as tables
from cardgen.sheets.weapons.card_notes import card_notes
from cardgen.sheets.weapons.table import Line, Note, Table
from cardgen.sheets.weapons.words import capital, mode_name, said, sentence, spaced, title_of

WIDEST_SPAN = 5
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
    parts = [part for whole in _tables(gun, options) for part in tables.folded(whole, WIDEST_SPAN)]
    if not options:
        notes.insert(0, Note("", "No chart: see its own rules."))
    elif sum(len(part.lines) + 1 for part in parts) > MOST_LINES:
        parts, notes = [], [Note("", "The chart is too large for a card: see its damage table page.")]
    elif parts and all(DAGGER in line.label for part in parts for line in part.lines):
        title += DAGGER
        parts = [_without_roll_daggers(part) for part in parts]
    if any(each and each.shift for option in options for each in _odds(gun, option)) and parts:
        notes.append(Note("", "Averages allow for a cruiser’s."))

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


def _without_roll_daggers(table: Table) -> Table:
    """The title's dagger covers them, and a roll itself is not in doubt."""
    bare = (
        line._replace(label=line.label.rstrip(DAGGER)) if line.label[0].isdigit() else line
        for line in table.lines
    )
    return table._replace(lines=tuple(bare))


def _odds(gun: Mounted, option: Option) -> tuple[Aimed | None, ...]:
    """With no aids, and with the shift that a ship has from this weapon's own rules."""
    target = chart.usual_target(option)[1]
    return odds_by_band(gun._replace(equipment=()), option, target, None if target.target == "ship" else 0)


def _tables(gun: Mounted, options: Sequence[Option]) -> Iterator[Table]:
    if options and chart.is_rangeless(gun):
        yield chart.by_mode(gun, options)
        return
    plain = [option for option in options if not option.mode.rolls]
    if lines := list(_hit_or_miss(gun, plain, named=len(options) > 1)):
        yield chart.banded(gun, lines).trimmed()
    grids = [_grid(gun, option, named=len(options) > 1) for option in options if option.mode.rolls]
    if len(grids) > 1 and len({tuple(line.label for line in grid.lines) for grid in grids}) == 1:
        together = _abreast(grids)
        grids = [together] if tables.span_for(together.width) <= WIDEST_SPAN else grids
    yield from grids


def _grid(gun: Mounted, option: Option, named: bool) -> Table:
    rows = [chart.row_line(gun, row) for row in chart.rows_of(gun, option)]
    averages = chart.line("Avg", chart.average_cells(_odds(gun, option)), "average")
    dice = gun.weapon.dice
    grid = chart.banded(gun, [*rows, averages], "Die" if dice.number == 1 else str(dice)).trimmed()
    return grid._replace(abreast=((mode_name(option), len(grid.head)),)) if named else grid


def _abreast(grids: Sequence[Table]) -> Table:
    joined = (
        same[0]._replace(cells=tuple(cell for line in same for cell in line.cells))
        for same in zip(*(grid.lines for grid in grids), strict=True)
    )
    head = tuple(text for grid in grids for text in grid.head)
    return Table(grids[0].corner, head, tuple(joined), tuple(grid.abreast[0] for grid in grids))


def _hit_or_miss(gun: Mounted, options: Sequence[Option], named: bool) -> Iterator[Line]:
    """Modes that agree wherever both can fire share one row to hit."""
    rows = {option.key: list(chart.rows_of(gun, option)) for option in options}
    groups: list[tuple[tuple[Cell, ...], list[Option]]] = []
    for option in options:
        hit = next((row.cells for row in rows[option.key] if row.kind == "hit"), ())
        for number, (cells, members) in enumerate(groups):
            if merged := _merged(cells, hit):
                groups[number] = (merged, [*members, option])
                break
        else:
            groups.append((hit, [option]))
    for number, (cells, members) in enumerate(groups):
        if cells:
            alone = number and len(members) == 1
            yield chart.line(f"Hit, {_short(members[0]).lower()}" if alone else "Hit", cells, "hit")
        for option in members:
            for row in (row for row in rows[option.key] if row.kind == "aided"):
                label = row.label if option is members[0] else f"{row.label}, {_short(option).lower()}"
                yield chart.row_line(gun, row, label)
        for option in members:
            for row in (row for row in rows[option.key] if row.kind not in ("hit", "aided")):
                yield chart.row_line(gun, row, _damage_label(option, row) if named else "")
    for option in (option for option in options if not chart.is_certain(option)):
        odds = _odds(gun, option)
        if not any(result and result.kills for each in odds if each for result in each.results.values()):
            about = filter(None, [_short(option).lower() if named else "", chart.usual_target(option)[0]])
            yield chart.line(f"Avg {', '.join(about)}".strip(), chart.average_cells(odds), "average")


def _merged(one: Sequence[Cell], other: Sequence[Cell]) -> tuple[Cell, ...]:
    if len(one) != len(other):
        return ()
    pairs = list(zip(one, other, strict=True))
    if any(a.text != b.text and NO_SHOT not in (a, b) for a, b in pairs):
        return ()
    return tuple(b if a == NO_SHOT else Cell(a.text, a.provisional or b.provisional) for a, b in pairs)


def _short(option: Option) -> str:
    name = mode_name(option)
    return capital(spaced(option.key)) if len(name) > len(option.key) + 6 else name


def _damage_label(option: Option, row: ChartRow) -> str:
    if row.kind == "printed":
        return row.label
    return ", ".join(filter(None, [_short(option), row.label]))
