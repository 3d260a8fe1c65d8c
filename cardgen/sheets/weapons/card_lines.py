"""A weapon's chart in as few lines as will hold it."""

from collections.abc import Iterator, Sequence

from cardgen.rules.weapons.charts import NO_SHOT, Cell, ChartRow, odds_by_band
from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.rules.weapons.shots import Aimed
from cardgen.sheets.weapons import lines as chart
from cardgen.sheets.weapons import table as tables
from cardgen.sheets.weapons.table import Line, Table
from cardgen.sheets.weapons.words import is_guessed, mode_name, short_name

WIDEST_SPAN = 5


def usual_odds(gun: Mounted, option: Option) -> tuple[Aimed | None, ...]:
    """With no aids, and with the shift that a ship has from this weapon's own rules."""
    target = chart.usual_target(option)[1]
    return odds_by_band(gun._replace(equipment=()), option, target, chart.natural_shift(target))


def _averages(gun: Mounted, option: Option, label: str) -> Line:
    cells = chart.average_cells(usual_odds(gun, option))
    if is_guessed(gun.weapon, "target_ecm"):
        cells = tuple(cell._replace(provisional=cell != NO_SHOT) for cell in cells)
    return chart.line(label, cells, "average")


def compact_tables(gun: Mounted, options: Sequence[Option]) -> Iterator[Table]:
    if options and chart.is_rangeless(gun):
        yield chart.by_mode(gun, options)
        return
    plain = [option for option in options if not option.mode.rolls]
    if lines := list(_hit_or_miss(gun, plain, named=len(options) > 1)):
        yield chart.banded(gun, lines).trimmed()
    grids = [_grid(gun, option, named=len(options) > 1) for option in options if option.mode.rolls]
    together = tables.side_by_side(grids, WIDEST_SPAN)
    yield from [together] if together else grids


def _grid(gun: Mounted, option: Option, named: bool) -> Table:
    rows = [chart.row_line(gun, row) for row in chart.rows_of(gun, option)]
    averages = _averages(gun, option, "Avg")
    dice = gun.weapon.dice
    grid = chart.banded(gun, [*rows, averages], "Die" if dice.number == 1 else str(dice)).trimmed()
    return grid.named(mode_name(option)) if named else grid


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
            yield chart.line(f"Hit, {short_name(members[0]).lower()}" if alone else "Hit", cells, "hit")
        for option in members:
            for row in (row for row in rows[option.key] if row.kind == "aided"):
                others = (rows[other.key][0].cells for other in members if other is not option)
                shared = any(
                    a.text and b != NO_SHOT for o in others for a, b in zip(row.cells, o, strict=True)
                )
                yield chart.row_line(gun, row, f"{row.label}, {short_name(option).lower()}" if shared else "")
        for option in members:
            for row in (row for row in rows[option.key] if row.kind not in ("hit", "aided")):
                yield chart.row_line(gun, row, _damage_label(option, row) if named else "")
    for option in (option for option in options if not chart.is_certain(option)):
        if not chart.kills(usual_odds(gun, option)):
            about = filter(None, [short_name(option).lower() if named else "", chart.usual_target(option)[0]])
            yield _averages(gun, option, f"Avg {', '.join(about)}".strip())


def _merged(one: Sequence[Cell], other: Sequence[Cell]) -> tuple[Cell, ...]:
    if len(one) != len(other):
        return ()
    pairs = list(zip(one, other, strict=True))
    if any(a.text != b.text and NO_SHOT not in (a, b) for a, b in pairs):
        return ()
    return tuple(b if a == NO_SHOT else Cell(a.text, a.provisional or b.provisional) for a, b in pairs)


def _damage_label(option: Option, row: ChartRow) -> str:
    if row.kind == "printed":
        return row.label
    return ", ".join(filter(None, [short_name(option), row.label]))
