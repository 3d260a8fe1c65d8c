"""The tables of a weapon's own page: its chart, its odds, and what depends on target or charge."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from cardgen.definitions.weapon_targets import SIZE_CLASSES
from cardgen.rules.electronic_warfare import ecm_for, natural_ecm, shift_for
from cardgen.rules.mounted import Mounted, Option, Refused
from cardgen.rules.reach import true_ranges
from cardgen.rules.shots import Aimed, Shot, aim
from cardgen.rules.weapon_charts import NO_SHOT, Cell, ChartRow, odds_by_band, own_options, sample_targets
from cardgen.sheets.model import Panel
from cardgen.sheets.numbers import DASH, amount, average, percent
from cardgen.sheets.weapons import lines as chart
from cardgen.sheets.weapons.fitting_facts import is_shifted
from cardgen.sheets.weapons.prose import numbered
from cardgen.sheets.weapons.table import Line, Note, Table, even_slices, folded, table_panel
from cardgen.sheets.weapons.words import capital, cite, joined_rules, listed, mode_name, said, sentence

FULL_SPAN, HALF_SPAN, WIDEST_SPAN = 6, 3, 7
MOST_LINES = 30
SHIFTS = range(4)
DOGFIGHT_RATINGS = range(6)
ROW_KEYS = {"hit": "hit", "aided": "with", "damage": "damage", "roll": "rolls", "printed": "printed_rows"}


def _panels(title: str, remark: str, whole: Table, notes: Sequence[Note], span: int) -> Iterator[Panel]:
    """A table too large for one panel is cut by rows, and then by ranges."""
    runs = (whole.part(slice(None), rows) for rows in even_slices(len(whole.lines), MOST_LINES))
    parts = [part for run in runs for part in folded(run, WIDEST_SPAN)]
    for number, part in enumerate(parts, 1):
        name, below = numbered(title, number), notes if number == len(parts) else ()
        yield table_panel(name.lower(), name, remark, [part], below, span, roomy=span == FULL_SPAN)


def _under_modes(gun: Mounted, lines_of: Callable[[Option], list[Line]]) -> list[Line]:
    options, lines = own_options(gun), []
    for option in options:
        name = mode_name(option) if len(options) > 1 or option.mode.name else ""
        lines += [line._replace(group="" if n else name) for n, line in enumerate(lines_of(option))]
    return lines


def chart_panels(gun: Mounted) -> Iterator[Panel]:
    weapon, options = gun.weapon, own_options(gun)
    if not options:
        return

    def lines_of(option: Option) -> list[Line]:
        rows = list(chart.rows_of(gun._replace(equipment=tuple(option.mode.aided)), option))
        return [
            chart.row_line(gun, row, _label(gun, row))._replace(rule=_rule(option, row, rows)) for row in rows
        ]

    whole = _with_reach(gun) if chart.is_rangeless(gun) else chart.banded(gun, _under_modes(gun, lines_of))
    formulas = ((mode_name(option), chart.charge_formulas(option)) for option in options)
    notes = [Note(name, f"scores {listed(found, 'or')}.") for name, found in formulas if found]
    if any(option.mode.rolls for option in options):
        remark = f"roll {said(weapon, weapon.dice, 'dice')} and read the damage"
    elif any(option.mode.hit for option in options):
        remark = f"roll {said(weapon, weapon.dice, 'dice')} to hit"
    else:
        remark = "no roll to hit"
    if whole.lines:
        yield from _panels("Chart", remark, whole, notes, FULL_SPAN)


def _label(gun: Mounted, row: ChartRow) -> str:
    return {"roll": f"Roll {row.label}", "aided": f"with {row.label}"}.get(row.kind, "")


def _rule(option: Option, row: ChartRow, rows: Sequence[ChartRow]) -> str:
    """A rule that only one cell cites is named with that cell's range."""
    at, weapon = ("modes", option.key, ROW_KEYS[row.kind]), option.weapon
    if row is not next(each for each in rows if each.kind == row.kind):
        return ""
    cited = {path[3:]: rule for path, rule in weapon.source.rules.items() if path[:3] == at}
    if len(cited) == 1 and (path := next(iter(cited))) and isinstance(path[0], int):
        return f"at {weapon.bands[path[0]]}: {cited[path]}"
    return joined_rules(cited.values())


def _with_reach(gun: Mounted) -> Table:
    options = own_options(gun)
    table = chart.by_mode(gun, options)
    cells = []
    for option in options:
        flight, reach = option.mode.flight, true_ranges(option)
        guessed = any(gun.weapon.is_provisional("modes", option.key, "flight", k) for k in ("speed", "turns"))
        cells.append(Cell(str(reach.high), guessed) if reach and flight and flight.turns else NO_SHOT)
    return (
        table._replace(lines=(*table.lines, chart.line("Reach", cells))) if set(cells) != {NO_SHOT} else table
    )


def _cases(
    gun: Mounted, option: Option, targets: dict[str, Shot]
) -> Iterator[tuple[str, Sequence[Aimed | None]]]:
    shifted = is_shifted(gun) and bool(option.mode.hit or option.mode.rolls)
    for name, target in targets.items():
        for shift in SHIFTS if shifted else [0]:
            label = ", ".join(filter(None, [name, f"shift {shift}" if shifted else ""]))
            yield capital(label), odds_by_band(gun, option, target, shift)
        for aid in option.mode.aided:
            label = ", ".join(filter(None, [name, aid]))
            yield label, odds_by_band(gun._replace(equipment=(aid,)), option, target)


def odds_panels(gun: Mounted) -> Iterator[Panel]:
    options = own_options(gun)
    if all(map(chart.is_certain, options)):
        return

    def chances(option: Option) -> list[Line]:
        cases = _cases(gun, option, {"": chart.usual_target(option)[1]})
        return [chart.line(label or "Chance", list(map(_chance, odds))) for label, odds in cases]

    def averages(option: Option) -> list[Line]:
        cases = _cases(gun, option, sample_targets(option))
        lines = [chart.line(label or "Average", chart.average_cells(odds)) for label, odds in cases]
        return lines + _per_energy(gun, option)

    shifts = (f"{shift} at {ecm_for(shift)}" for shift in SHIFTS[1:])
    notes = [Note("Shift", f"by net ECM: {sentence(shifts, ', ')}")] if is_shifted(gun) else []
    grids = any(option.mode.rolls for option in options)
    title = "Chance of any damage" if grids else "Chance to hit"
    yield from _panels(title, "per cent", chart.banded(gun, _under_modes(gun, chances)), notes, HALF_SPAN)
    full = any(option.mode.charge.least < option.mode.charge.most for option in options)
    remark = "of one shot, fully charged" if full else "of one shot"
    yield from _panels(
        "Average damage", remark, chart.banded(gun, _under_modes(gun, averages)), [], HALF_SPAN
    )


def _chance(aimed: Aimed | None) -> Cell:
    if not aimed:
        return NO_SHOT
    weapon = aimed.option.weapon
    guessed = any(
        weapon.is_provisional(*path) for path in [("dice",), *aimed.cells] if path[2:3] != ("damage",)
    )
    return Cell(percent(aimed.hit_chance).rstrip("%"), guessed)


def _per_energy(gun: Mounted, option: Option) -> list[Line]:
    """With no shift. One load may pay for several shots."""
    name, target = chart.usual_target(option)
    energy = option.mode.charge.most / (1 if gun.pays_by_shot else gun.shots(option) or 1)
    if not energy or name:
        return []
    guessed = chart.charge_is_provisional(option)
    cells = [
        Cell(average(each.average / energy), guessed or chart.rests_on_a_guess(each)) if each else NO_SHOT
        for each in odds_by_band(gun, option, target)
    ]
    return [chart.line("an energy", cells, "average")]


def target_panels(gun: Mounted) -> Iterator[Panel]:
    weapon, bonus = gun.weapon, gun.weapon.target_ecm
    if not bonus:
        return
    guessed = any(weapon.is_provisional("target_ecm", key) for key in type(bonus).model_fields)

    def table(corner: str, gains: dict[int, int]) -> Table:
        ecm = chart.line("ECM", [Cell(str(gain), guessed) for gain in gains.values()])
        shifts = chart.line("Shift", [Cell(str(shift_for(gain)), guessed) for gain in gains.values()])
        return Table(corner, tuple(map(str, gains)), (ecm, shifts))

    by_size = table("Size class", {size: natural_ecm(weapon, "ship", size) for size in SIZE_CLASSES[1:]})
    rule = cite(gun, "target_ecm")
    yield table_panel(
        "target ECM table", "ECM that a target has for its size", rule, [by_size], span=HALF_SPAN
    )
    if bonus.shuttles_use_dfr:
        size = Shot(0, target="shuttle").size
        by_dfr = table("DFR", {dfr: natural_ecm(weapon, "shuttle", size, dfr) for dfr in DOGFIGHT_RATINGS})
        yield table_panel("shuttle ECM table", "ECM of a shuttle or fighter", rule, [by_dfr], span=HALF_SPAN)


def charge_panels(gun: Mounted) -> Iterator[Panel]:
    """What each charge does at the nearest range, where the player chooses how much energy to put in."""
    for option in own_options(gun):
        least, most = option.mode.charge
        step = option.mode.step or Fraction(1)
        if least == most or not chart.charge_formulas(option) or (most - least) / step > MOST_LINES:
            continue
        charges = [least + step * number for number in range(int((most - least) / step) + 1)]
        yield from _charge_panel(gun, option, charges)


def _charge_panel(gun: Mounted, option: Option, charges: Sequence[Fraction]) -> Iterator[Panel]:
    reach = true_ranges(option)
    if not reach or option.mode.rolls:
        return
    shot = chart.usual_target(option)[1]._replace(range=reach.low, shift=0)
    try:
        shots = [aim(gun, option, shot, charge) for charge in charges]
    except Refused:
        return
    scored = [Cell(str(next(filter(None, each.results.values()), DASH)), each.provisional) for each in shots]
    lines = [chart.line("Damage", scored)]
    if shots[0].feedback:
        guessed = any(
            gun.weapon.is_provisional("modes", option.key, "feedback", b.typed) for b in option.mode.feedback
        )
        lines.append(chart.line("Feedback", [Cell(str(each.feedback), guessed) for each in shots]))
    head = chart.line("Energy", [Cell(amount(c), chart.charge_is_provisional(option)) for c in charges])
    table = Table(head.label, head.cells, tuple(lines))
    yield from _panels(f"{mode_name(option)} by charge", f"at range {reach.low}", table, [], HALF_SPAN)
