"""The chart on a weapon's own page, mode by mode, with the rules that its rows cite."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from cardgen.documents.model import Panel
from cardgen.documents.numbers import DASH, amount
from cardgen.documents.phrases import capital, joined, listed
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.lines import is_shifted
from cardgen.documents.weapons.table import Chart, Line, Note, Table, side_by_side
from cardgen.documents.weapons.wording import (
    is_guessed,
    joined_rules,
    mode_name,
    past_the_chart,
    said,
    short_name,
)
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, ChartRow, own_ways
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire
from cardgen.rules.weapons.ranges import true_ranges
from cardgen.rules.weapons.shots import aim

# On the coarsest grid that a weapon's page uses.
FULL_SPAN, HALF_SPAN = 6, 3
MOST_CHARGES = 34
# A chart of so few bands shares the page's width with its odds.
FEW_BANDS = 3


def chart_panel(
    title: str,
    remark: str,
    table: Table,
    span: int,
    notes: Sequence[Note] = (),
    annexes: Sequence[Table] = (),
    roomy: bool = False,
) -> Panel:
    heading, tables = chart.under_one_dagger(title, [table])
    remarks = (remark,) if remark else ()
    return Panel(
        title.lower(), Chart(heading, remarks, (*tables, *annexes), tuple(notes), FULL_SPAN, roomy), span
    )


def under_modes(
    gun: Mounted,
    lines_of: Callable[[WayToFire], list[Line]],
    name_of: Callable[[WayToFire], str] = short_name,
) -> Table:
    ways, lines = own_ways(gun), []
    for way in ways:
        name = name_of(way) if len(ways) > 1 or way.mode.name else ""
        lines += [line._replace(group="" if n else name) for n, line in enumerate(lines_of(way))]
    return chart.banded(gun, lines).trimmed()


def chart_span(gun: Mounted) -> int:
    one_odds_table = not is_shifted(gun) and not all(map(chart.is_certain, own_ways(gun)))
    return HALF_SPAN if len(gun.weapon.bands) <= FEW_BANDS and one_odds_table else FULL_SPAN


def chart_panels(gun: Mounted) -> Iterator[Panel]:
    ways = own_ways(gun)
    if not ways:
        return

    def lines_of(way: WayToFire) -> list[Line]:
        lines: list[Line] = []
        cited = set()
        for row in chart.rows_of(gun._replace(equipment=tuple(way.mode.aided)), way):
            roll = capital(joined([row.targets, f"roll {row.label}"]))
            label = {"roll": roll, "aided": f"with {row.label}"}.get(row.kind, "")
            rule = "" if row.path in cited and row.kind in ("roll", "energy") else _rule(way, row)
            cited.add(row.path)
            lines.append(chart.row_line(gun, row, label, way)._replace(rule=rule))
        return lines

    whole = _with_reach(gun) if chart.is_rangeless(gun) else under_modes(gun, lines_of, mode_name)
    if all(way.mode.rolls and lines_of(way) for way in ways):
        grids = [chart.banded(gun, lines_of(way), "", way).trimmed().named(mode_name(way)) for way in ways]
        (whole,) = side_by_side(grids, otherwise=[whole])
    if not whole.lines:
        return
    formulas = ((mode_name(way), chart.charge_formulas(way)) for way in ways)
    notes = [Note(name, f"damage is {listed(found, 'or')}.") for name, found in formulas if found]
    for way in ways:
        if beyond := past_the_chart(gun, way):
            limit = said(way, way.mode.max_true_range, "max_true_range")
            notes.append(Note(mode_name(way), f"to true range {limit}; {beyond}."))
    roll = f"roll {said(gun.weapon, gun.weapon.dice, 'dice')}"
    if any(way.mode.rolls for way in ways):
        remark = f"{roll} and read the {ways[0].mode.scores or 'damage'}"
    else:
        remark = f"{roll} to hit" if any(way.mode.hit for way in ways) else "no roll to hit"
    yield chart_panel("Chart", remark, whole, chart_span(gun), notes, roomy=True)


def _rule(way: WayToFire, row: ChartRow) -> str:
    """A rule that only one cell cites is named with that cell's range."""
    weapon, at = way.weapon, ["modes", way.key, *row.path]
    cited = {
        path[len(at) :]: rule for path, rule in weapon.source.rules.items() if list(path[: len(at)]) == at
    }
    if len(cited) == 1 and (path := next(iter(cited))) and isinstance(path[0], int):
        return f"at {weapon.bands[path[0]]}: {cited[path]}"
    return joined_rules(cited.values())


def _with_reach(gun: Mounted) -> Table:
    def reach_of(way: WayToFire) -> ChartCell:
        flight, reach = way.mode.flight, true_ranges(way)
        guessed = is_guessed(way, "flight", "speed") or is_guessed(way, "flight", "turns")
        return ChartCell(str(reach.high), guessed) if reach and flight and flight.turns else NO_SHOT

    table, cells = chart.by_mode(gun, own_ways(gun)), list(map(reach_of, own_ways(gun)))
    if set(cells) == {NO_SHOT}:
        return table
    return table._replace(lines=(*table.lines, chart.line("Hexes it can fly", cells)))


def charge_panels(gun: Mounted) -> Iterator[Panel]:
    """What each charge does at the nearest range, where the player chooses how much energy to put in."""
    for way in own_ways(gun):
        (least, most), reach = way.mode.charge, true_ranges(way)
        step = way.mode.step or Fraction(1)
        steps = int((most - least) / step)
        if (
            gun.weapon.columns
            or not (reach and 0 < steps <= MOST_CHARGES and chart.charge_formulas(way))
            or way.mode.rolls
            # The chart gives both of two steps.
            or (steps == 1 and way.mode.step and not way.mode.feedback)
        ):
            continue
        try:
            table = _by_charge(gun, way, reach.low, [least + step * n for n in range(steps + 1)])
        except Refused:
            continue
        yield chart_panel(
            f"{mode_name(way)} by charge", f"at range {reach.low}", table, FULL_SPAN, roomy=True
        )


def _by_charge(gun: Mounted, way: WayToFire, distance: int, charges: Sequence[Fraction]) -> Table:
    shot = chart.usual_target(way)[1]._replace(range=distance, shift=0)
    shots = [aim(gun, way, shot, charge) for charge in charges]
    scored = [
        ChartCell(str(next(filter(None, each.results.values()), DASH)), each.provisional) for each in shots
    ]
    lines = [chart.line("Damage", scored)]
    if shots[0].feedback:
        guessed = is_guessed(way, "feedback")
        lines.append(chart.line("Feedback", [ChartCell(str(each.feedback), guessed) for each in shots]))
    head = chart.line("Energy", [ChartCell(amount(c), chart.charge_is_provisional(way)) for c in charges])
    return Table(head.label, head.cells, tuple(lines))
