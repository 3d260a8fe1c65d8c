"""Condenses a weapon's chart into the fewest lines, for a ship's card."""

from collections.abc import Iterator, Sequence

from cardgen.documents.model import DAGGER
from cardgen.documents.numbers import DASH, amount
from cardgen.documents.phrases import capital, joined, with_unit
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.table import Line, Table, side_by_side
from cardgen.documents.weapons.wording import COST_HEADING, cost, is_guessed, mode_name, short_name
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, ChartRow, odds_by_band, sample_targets
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.shots import Aimed, Shot

Cells = tuple[ChartCell, ...]
# With more modes than this, only the usual one has its average. The weapon's own page has them all.
MOST_AVERAGES = 2
PAIRED_ROWS = (("Speed", "Turns"), ("To kill", "Spaces"))


def usual_odds(gun: Mounted, way: WayToFire, target: Shot | None = None) -> tuple[Aimed | None, ...]:
    """With no aids, and with the shift that a ship has from this weapon's own rules."""
    target = target or chart.usual_target(way)[1]
    return odds_by_band(gun._replace(equipment=()), way, target, chart.natural_shift(target))


def _averages(gun: Mounted, way: WayToFire, label: str, target: Shot | None = None) -> Line:
    cells = chart.average_cells(usual_odds(gun, way, target))
    if is_guessed(gun.weapon, "target_ecm"):
        cells = tuple(cell._replace(provisional=cell != NO_SHOT) for cell in cells)
    return chart.line(label, cells, "average")


def costed_in_table(gun: Mounted, ways: Sequence[WayToFire]) -> list[WayToFire]:
    """Of several modes, those whose energy ends their row or heads their grid, and so needs no sentence."""
    return [
        way
        for way in (ways if len(ways) > 1 and not chart.is_rangeless(gun) else ())
        if way.mode.arm
        and not way.mode.charge.is_open
        and any(row.kind in ("damage", "roll") for row in chart.rows_of(gun, way))
    ]


def compact_tables(gun: Mounted, ways: Sequence[WayToFire]) -> Iterator[Table]:
    if ways and chart.is_rangeless(gun):
        if (table := chart.by_mode(gun, ways)).lines:
            yield _condensed(table) if len(ways) > 1 else table
        return
    plain = [way for way in ways if not way.mode.rolls]
    costs = {way.key: cost(gun, way) for way in costed_in_table(gun, ways)}
    if lines := list(_hit_or_miss(gun, plain, costs, named=len(ways) > 1)):
        yield chart.banded(gun, lines)._replace(aside=COST_HEADING).trimmed()
    names = {way.key: joined([mode_name(way), costs.get(way.key)], ": ") if ways[1:] else "" for way in ways}
    grids = [grid for way in ways if way.mode.rolls for grid in _grids(gun, way, names[way.key])]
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


def _grids(gun: Mounted, way: WayToFire, mode: str) -> Iterator[Table]:
    """One for each kind of target that has its own."""
    dice, rows = gun.weapon.dice, list(chart.rows_of(gun, way))
    for targets, shot in sample_targets(way).items():
        own = (row._replace(targets="") for row in rows if row.targets in (targets, ""))
        lines = [chart.row_line(gun, row) for row in own]
        if chart.has_average(way):
            lines.append(_averages(gun, way, "Avg", shot))
        grid = chart.banded(gun, lines, "Die" if dice.number == 1 else str(dice), way).trimmed()
        name = capital(joined([mode, targets, gun.weapon.columns]))
        yield grid.named(name) if name else grid


def _hit_or_miss(
    gun: Mounted, ways: Sequence[WayToFire], costs: dict[str, str], named: bool
) -> Iterator[Line]:
    rows = {way.key: list(chart.rows_of(gun, way)) for way in ways}
    hits = {key: next((row.cells for row in each if row.kind == "hit"), ()) for key, each in rows.items()}
    groups = _sharing_a_hit_row(ways, hits)
    for cells, members in groups:
        if cells:
            alone = len(groups) > 1 and len(members) == 1
            hit = f"Hit ({dice})" if (dice := gun.weapon.dice).number > 1 else "Hit"
            yield chart.line(f"{hit}, {short_name(members[0]).lower()}" if alone else hit, cells, "hit")
        own_rows = [(way, row) for way in members for row in rows[way.key]]
        for way, row in own_rows:
            if row.kind == "aided":
                others = [hits[other.key] for other in members if other is not way]
                yield chart.row_line(gun, row, _aid_label(way, row, others))
        for way, row in own_rows:
            if row.kind not in ("hit", "aided"):
                line = chart.row_line(gun, row, _damage_label(gun, way, row) if named else "", way)
                yield line._replace(rule=costs.pop(way.key, "")) if row.kind == "damage" else line
    for way in ways if len(ways) <= MOST_AVERAGES else ways[:1]:
        if chart.has_average(way) and not (chart.is_certain(way) or chart.kills(usual_odds(gun, way))):
            about = joined([short_name(way).lower() if named else "", chart.usual_target(way)[0]])
            if any(row.energy for row in way.mode.rows):
                about = joined([about, f"{amount(way.mode.charge.most)} energy"])
            yield _averages(gun, way, f"Avg {about}".strip())


def _sharing_a_hit_row(
    ways: Sequence[WayToFire], hits: dict[str, Cells]
) -> list[tuple[Cells, list[WayToFire]]]:
    """Modes share one if they agree wherever both can fire."""
    groups: list[tuple[Cells, list[WayToFire]]] = []
    for way in ways:
        for number, (cells, members) in enumerate(groups):
            if merged := chart.merged(cells, hits[way.key]):
                groups[number] = (merged, [*members, way])
                break
        else:
            groups.append((hits[way.key], [way]))
    return groups


def _aid_label(way: WayToFire, row: ChartRow, other_hits: Sequence[Cells]) -> str:
    """It names the mode if another, to which the aid does not apply, can fire at the same ranges."""
    pairs = (pair for cells in other_hits for pair in zip(row.cells, cells, strict=True))
    is_unclear = any(aided.text and other != NO_SHOT for aided, other in pairs)
    return f"{row.label}, {short_name(way).lower()}" if is_unclear else row.label


def _damage_label(gun: Mounted, way: WayToFire, row: ChartRow) -> str:
    if row.kind == "printed":
        return row.label
    shots = gun.shots(way)
    # Its row may be the same as the usual mode's.
    name = short_name(way) + f" ({with_unit(wording.shots(gun, way), 'shot')})" * (
        shots > gun.shots(gun.ways[0])
    )
    return joined([name, row.label and chart.row_label(gun, row).lower()])
