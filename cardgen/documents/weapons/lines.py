"""Turns a weapon's chart into lines of text cells."""

from collections.abc import Iterator, Sequence

from cardgen.documents.model import DAGGER
from cardgen.documents.numbers import DASH, amount, average, daggered
from cardgen.documents.phrases import capital, joined, listed
from cardgen.documents.weapons.table import Kind, Line, Table
from cardgen.documents.weapons.wording import charged, is_guessed, mode_name, said
from cardgen.library.vocabulary import TARGETS, USUAL_TARGET
from cardgen.rules.weapons import charts
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, ChartRow
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.shots import Aimed, Shot, row_for

KINDS: dict[str, Kind] = {"hit": "hit", "aided": "aid", "damage": "damage", "energy": "damage"}
# A longer cell of `printed_rows` is given among the notes on the weapon's page.
LONGEST_CELL = 40


def line(label: str, cells: Sequence[ChartCell], kind: Kind = "plain") -> Line:
    """A dagger on the label covers the line. Where few cells need one, they carry their own."""
    marks = [cell.provisional for cell in cells if cell.text not in ("", DASH)]
    whole = 2 * sum(marks) > len(marks)
    texts = tuple(daggered(cell.text, cell.provisional and not whole) for cell in cells)
    return Line(daggered(label, whole), texts, kind)


def merged(one: tuple[ChartCell, ...], other: tuple[ChartCell, ...]) -> tuple[ChartCell, ...]:
    """Two rows as one, if they agree wherever both can fire. Otherwise it is empty."""
    if len(one) != len(other):
        return ()
    pairs = list(zip(one, other, strict=True))
    if any(a.text != b.text and NO_SHOT not in (a, b) for a, b in pairs):
        return ()
    return tuple(b if a == NO_SHOT else ChartCell(a.text, a.provisional or b.provisional) for a, b in pairs)


def axis(gun: Mounted) -> str:
    """What the columns measure."""
    weapon = gun.weapon
    if weapon.columns:
        return said(weapon, capital(weapon.columns), "columns")
    return "Hexes" if weapon.seeking else "Range"


def banded(gun: Mounted, lines: Sequence[Line], corner: str = "", way: WayToFire | None = None) -> Table:
    """The table of one `way` ends at that mode's own range."""
    headings = charts.band_headings(gun, way)
    if at_launch := gun.weapon.seeking and [cell.text for cell in headings] == ["0"]:
        headings = (headings[0]._replace(text="at launch"),)
    head = line(corner or ("Flight" if at_launch else axis(gun)), headings)
    return Table(head.label, head.cells, tuple(lines))


def rows_of(gun: Mounted, way: WayToFire) -> Iterator[ChartRow]:
    """An aided row shows only what the aid changes. Damage by charge shows what it can come to."""
    rows = charts.chart_rows(gun, way)
    for row in rows:
        cells = row.cells
        if row.kind == "aided":
            pairs = zip(cells, rows[0].cells, strict=True)
            cells = tuple(ChartCell("") if aided.text == plain.text else aided for aided, plain in pairs)
        elif row.kind in ("damage", "roll", "energy"):
            cells = tuple(_by_charge(cell, way) for cell in cells)
        elif row.kind == "printed":
            cells = tuple(c if len(c.text) <= LONGEST_CELL else c._replace(text="see notes") for c in cells)
        if any(cell.text not in ("", DASH) for cell in cells):
            yield row._replace(cells=cells)


def _by_charge(cell: ChartCell, way: WayToFire) -> ChartCell:
    if not (cell.damage and cell.damage.per_energy):
        return cell
    if way.mode.charge.is_open:
        return cell
    return ChartCell(charged(cell.damage, way), cell.provisional or charge_is_provisional(way))


def charge_is_provisional(way: WayToFire) -> bool:
    return is_guessed(way, "arm") or is_guessed(way, "extra")


def charge_formulas(way: WayToFire) -> list[str]:
    """How its damage follows from the energy put in. Of several formulas, each says where it holds."""
    rows = () if way.mode.charge.is_open else way.mode.rows
    by_target = len({row.targets for row in rows}) > 1
    found: dict[tuple[str, str], dict[str, None]] = {}
    for row in rows:
        against = f" against {charts.targets_text(row.targets)}" if by_target and row.targets else ""
        for column, band in enumerate(way.weapon.bands):
            if (cell := row.at(column)) and cell.per_energy:
                found.setdefault((said(way, cell, "damage"), against), {})[str(band)] = None
    if len(found) == 1 or not way.weapon.ranges:
        return [formula + against for formula, against in found]
    return [f"{formula}{against} at range {listed(bands)}" for (formula, against), bands in found.items()]


def row_label(gun: Mounted, row: ChartRow, way: WayToFire | None = None) -> str:
    if row.kind in ("roll", "energy"):
        return capital(joined([row.targets, f"{row.label} energy" if row.kind == "energy" else row.label]))
    if row.label or row.kind == "hit":
        return capital(row.label) or "Hit"
    if way and way.mode.scores:
        return capital(way.mode.scores)
    return "Warhead" if (way.seeking if way else gun.weapon.seeking) else "Damage"


def row_line(gun: Mounted, row: ChartRow, label: str = "", way: WayToFire | None = None) -> Line:
    return line(label or row_label(gun, row, way), row.cells, KINDS.get(row.kind, "plain"))


def has_average(way: WayToFire) -> bool:
    """It scores something, with a full charge to reckon by."""
    return bool(way.mode.rows) and not way.mode.charge.is_open


def usual_target(way: WayToFire) -> tuple[str, Shot]:
    """A cruiser if the mode can aim at one, or else the first thing that it does not simply kill."""
    samples = charts.sample_targets(way)

    def unusual(label: str) -> tuple[bool, bool, bool]:
        shot = samples[label]
        row = row_for(way.mode, shot.target, shot.size)
        is_fatal = bool(row and any(cell and cell.kills for cell in row.cells))
        return shot.target != USUAL_TARGET, is_fatal, shot.size != TARGETS[shot.target].size_class

    label = min(samples, key=unusual)
    return label, samples[label]


def is_certain(way: WayToFire) -> bool:
    """Nothing is rolled, so its average is its damage."""
    mode = way.mode
    return not (mode.hit or mode.rolls or any(cell and cell.dice for row in mode.rows for cell in row.cells))


def rests_on_a_guess(aimed: Aimed) -> bool:
    weapon = aimed.way.weapon
    by_charge = bool(charge_formulas(aimed.way)) and charge_is_provisional(aimed.way)
    return aimed.provisional or by_charge or weapon.is_provisional("dice")


def kills(odds: Sequence[Aimed | None]) -> bool:
    """Then the chance to hit says more than an average would."""
    return any(result and result.kills for each in odds if each for result in each.results.values())


def natural_shift(target: Shot) -> int | None:
    """Asks for the shift that a ship has by this weapon's own rules. Other targets are given none."""
    return None if target.target == USUAL_TARGET else 0


def under_one_dagger(title: str, tables: Sequence[Table]) -> tuple[str, list[Table]]:
    """If every line is provisional, the title says so for them all."""
    if not tables or not all(line.label.endswith(DAGGER) for table in tables for line in table.lines):
        return title, list(tables)

    def bare(table: Table) -> Table:
        lines = tuple(line._replace(label=line.label.removesuffix(DAGGER)) for line in table.lines)
        return table._replace(lines=lines, otherwise=tuple(map(bare, table.otherwise)))

    return title + DAGGER, list(map(bare, tables))


def is_rolled(gun: Mounted) -> bool:
    return any(way.mode.hit or way.mode.rolls for way in charts.own_ways(gun))


def is_shifted(gun: Mounted) -> bool:
    return is_rolled(gun) and gun.game.fire.ew_shift and not gun.weapon.ignores_ew


def average_cells(odds: Sequence[Aimed | None]) -> tuple[ChartCell, ...]:
    return tuple(
        ChartCell(average(each.average), rests_on_a_guess(each)) if each else NO_SHOT for each in odds
    )


def is_rangeless(gun: Mounted) -> bool:
    has_grid = any(
        row.rolls or row.energy is not None for mode in gun.weapon.modes.values() for row in mode.rows
    )
    return not gun.weapon.ranges and not has_grid and len(charts.bands(gun)) == 1


def by_mode(gun: Mounted, ways: Sequence[WayToFire]) -> Table:
    """Where range makes no difference, the modes are the columns."""
    found: dict[str, list[ChartCell]] = {}
    for column, way in enumerate(ways):
        for label, cell in _mode_cells(gun, way):
            found.setdefault(label, [NO_SHOT] * len(ways))[column] = cell
    rows_by_mode = (rows_of(gun._replace(weapon=way.weapon), way) for way in ways)
    by_target = [row_label(gun, row) for rows in rows_by_mode for row in rows if row.kind == "damage"]
    usual = row_label(gun, ChartRow("damage", "", ()))
    if usual in found and set(by_target) - {usual}:
        # A mode with one damage for every target has it in each target's row.
        plain = found.pop(usual)
        rows = {
            f"{usual}, {label.lower().replace('size class', 'size')}": [
                cell if cell != NO_SHOT else same for cell, same in zip(found.pop(label), plain, strict=True)
            ]
            for label in dict.fromkeys(by_target)
            if label != usual
        }
        found = {label: found.pop(label) for label in ["Hit"] if label in found} | rows | found
    if all(way.mode.uses == 1 for way in ways):
        del found["Spaces"]
    names = [mode_name(way) for way in ways]
    shared = names[0].partition(" ")[0]
    if not all(name.startswith(f"{shared} ") for name in names):
        shared = ""
    head = tuple(name.removeprefix(shared).strip() for name in names)
    return Table(shared or "Mode", head, tuple(line(label, cells) for label, cells in found.items()))


def _mode_cells(gun: Mounted, way: WayToFire) -> Iterator[tuple[str, ChartCell]]:
    def cell(text: object, *path: str) -> ChartCell:
        return ChartCell(str(text), way.weapon.is_provisional("modes", way.key, *path))

    gun = gun._replace(weapon=way.weapon)
    yield from ((row_label(gun, row, way), row.cells[0]) for row in rows_of(gun, way))
    if has_average(way) and not is_certain(way):
        yield "Avg", average_cells(charts.odds_by_band(gun, way, usual_target(way)[1]))[0]
    for key, label in (("speed", "Speed"), ("turns", "Turns"), ("destroyed_by", "To kill")):
        if (value := getattr(way.mode.flight, key, None)) is not None:
            yield label, cell(value, "flight", key)
    yield "Spaces", cell(amount(way.mode.uses), "uses")
