"""Condenses a weapon's chart into the fewest lines, for a ship's card."""

from collections.abc import Iterator, Sequence

from cardgen.documents.model import DAGGER
from cardgen.documents.numbers import DASH, amount
from cardgen.documents.phrases import capital, joined
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.table import Line, Table, side_by_side
from cardgen.documents.weapons.wording import COST_HEADING, cost, is_guessed, mode_name, short_name
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, ChartRow, odds_by_band, sample_targets
from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.rules.weapons.shots import Aimed, Shot

Cells = tuple[ChartCell, ...]
# With more modes than this, only the usual one has its average. The weapon's own page has them all.
MOST_AVERAGES = 2
PAIRED_ROWS = (("Speed", "Turns"), ("To kill", "Spaces"))


def usual_odds(gun: Mounted, option: Option, target: Shot | None = None) -> tuple[Aimed | None, ...]:
    """With no aids, and with the shift that a ship has from this weapon's own rules."""
    target = target or chart.usual_target(option)[1]
    return odds_by_band(gun._replace(equipment=()), option, target, chart.natural_shift(target))


def _averages(gun: Mounted, option: Option, label: str, target: Shot | None = None) -> Line:
    cells = chart.average_cells(usual_odds(gun, option, target))
    if is_guessed(gun.weapon, "target_ecm"):
        cells = tuple(cell._replace(provisional=cell != NO_SHOT) for cell in cells)
    return chart.line(label, cells, "average")


def costed_in_table(gun: Mounted, options: Sequence[Option]) -> list[Option]:
    """Of several modes, those whose energy ends their row or heads their grid, and so needs no sentence."""
    return [
        option
        for option in (options if len(options) > 1 and not chart.is_rangeless(gun) else ())
        if option.mode.arm
        and not option.mode.charge.is_open
        and any(row.kind in ("damage", "roll") for row in chart.rows_of(gun, option))
    ]


def compact_tables(gun: Mounted, options: Sequence[Option]) -> Iterator[Table]:
    if options and chart.is_rangeless(gun):
        if (table := chart.by_mode(gun, options)).lines:
            yield _condensed(table) if len(options) > 1 else table
        return
    plain = [option for option in options if not option.mode.rolls]
    costs = {option.key: cost(gun, option) for option in costed_in_table(gun, options)}
    if lines := list(_hit_or_miss(gun, plain, costs, named=len(options) > 1)):
        yield chart.banded(gun, lines)._replace(aside=COST_HEADING).trimmed()
    names = {o.key: joined([mode_name(o), costs.get(o.key)], ": ") if options[1:] else "" for o in options}
    grids = [grid for o in options if o.mode.rolls for grid in _grids(gun, o, names[o.key])]
    yield from side_by_side(grids, otherwise=grids)


def _condensed(table: Table) -> Table:
    """With the modes as columns there is width to spare, so that rows can share a line."""
    lines = list(table.lines)
    by_target = [line for line in lines if ", " in line.label]
    if len({line.label.partition(",")[0] for line in by_target}) == 1 and len(by_target) > 1:
        columns = list(zip(*(line.cells for line in by_target), strict=True))
        if not any(DASH in column or DAGGER in line.label for column in columns for line in by_target):
            cells = tuple(column[0] if len(set(column)) == 1 else " / ".join(column) for column in columns)
            whole = by_target[0]._replace(label=by_target[0].label.partition(",")[0], cells=cells)
            lines = [whole if line is by_target[0] else line for line in lines if line not in by_target[1:]]
    for names in PAIRED_ROWS:
        if len(pair := [line for line in lines if line.label.removesuffix(DAGGER) in names]) == len(names):
            cells = tuple(map(" · ".join, zip(*(line.cells for line in pair), strict=True)))
            lines[lines.index(pair[0])] = Line(" · ".join(line.label for line in pair).capitalize(), cells)
            lines.remove(pair[1])
    return table._replace(lines=tuple(lines))


def _grids(gun: Mounted, option: Option, mode: str) -> Iterator[Table]:
    """One for each kind of target that has its own."""
    dice, rows = gun.weapon.dice, list(chart.rows_of(gun, option))
    for targets, shot in sample_targets(option).items():
        own = (row._replace(targets="") for row in rows if row.targets in (targets, ""))
        lines = [chart.row_line(gun, row) for row in own]
        if chart.has_average(option):
            lines.append(_averages(gun, option, "Avg", shot))
        grid = chart.banded(gun, lines, "Die" if dice.number == 1 else str(dice), option).trimmed()
        name = capital(joined([mode, targets, gun.weapon.columns]))
        yield grid.named(name) if name else grid


def _hit_or_miss(
    gun: Mounted, options: Sequence[Option], costs: dict[str, str], named: bool
) -> Iterator[Line]:
    rows = {option.key: list(chart.rows_of(gun, option)) for option in options}
    hits = {key: next((row.cells for row in each if row.kind == "hit"), ()) for key, each in rows.items()}
    groups = _sharing_a_hit_row(options, hits)
    for cells, members in groups:
        if cells:
            alone = len(groups) > 1 and len(members) == 1
            yield chart.line(f"Hit, {short_name(members[0]).lower()}" if alone else "Hit", cells, "hit")
        own_rows = [(option, row) for option in members for row in rows[option.key]]
        for option, row in own_rows:
            if row.kind == "aided":
                others = [hits[other.key] for other in members if other is not option]
                yield chart.row_line(gun, row, _aid_label(option, row, others))
        for option, row in own_rows:
            if row.kind not in ("hit", "aided"):
                line = chart.row_line(gun, row, _damage_label(gun, option, row) if named else "", option)
                yield line._replace(rule=costs.pop(option.key, "")) if row.kind == "damage" else line
    for option in options if len(options) <= MOST_AVERAGES else options[:1]:
        if chart.has_average(option) and not (
            chart.is_certain(option) or chart.kills(usual_odds(gun, option))
        ):
            about = joined([short_name(option).lower() if named else "", chart.usual_target(option)[0]])
            if any(row.energy for row in option.mode.rows):
                about = joined([about, f"{amount(option.mode.charge.most)} energy"])
            yield _averages(gun, option, f"Avg {about}".strip())


def _sharing_a_hit_row(options: Sequence[Option], hits: dict[str, Cells]) -> list[tuple[Cells, list[Option]]]:
    """Modes share one if they agree wherever both can fire."""
    groups: list[tuple[Cells, list[Option]]] = []
    for option in options:
        for number, (cells, members) in enumerate(groups):
            if merged := chart.merged(cells, hits[option.key]):
                groups[number] = (merged, [*members, option])
                break
        else:
            groups.append((hits[option.key], [option]))
    return groups


def _aid_label(option: Option, row: ChartRow, other_hits: Sequence[Cells]) -> str:
    """It names the mode if another, to which the aid does not apply, can fire at the same ranges."""
    pairs = (pair for cells in other_hits for pair in zip(row.cells, cells, strict=True))
    is_unclear = any(aided.text and other != NO_SHOT for aided, other in pairs)
    return f"{row.label}, {short_name(option).lower()}" if is_unclear else row.label


def _damage_label(gun: Mounted, option: Option, row: ChartRow) -> str:
    if row.kind == "printed":
        return row.label
    return joined([short_name(option), row.label and chart.row_label(gun, row).lower()])
