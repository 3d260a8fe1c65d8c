"""One shot: whether it may be fired, and what each roll does."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cardgen.library.numbers import amount_text
from cardgen.library.problems import KeyPath
from cardgen.library.vocabulary import TARGETS, USUAL_TARGET
from cardgen.library.weapons.cells import Damage, Dice
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.rows import BandRow, Rows
from cardgen.library.weapons.targets import listings_for, parse_target_group
from cardgen.rules.weapons.dice import Spread, damage_spread, mean, mixed, roll_chances
from cardgen.rules.weapons.electronic_warfare import natural_ecm, shift_for, small_target_ecm
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire
from cardgen.rules.weapons.ranges import ChartColumns, columns_for


class Shot(NamedTuple):
    range: int
    """True range."""
    effective_range: int | None = None
    target: str = USUAL_TARGET
    size_class: int | None = None
    dfr: int = 0
    nimble: bool = False
    ecm: int = 0
    """Net of ECCM, and before what the target gains for its size."""
    bearing: int | None = None
    shift: int | None = None
    """Takes the place of the shift that the ECM gives, for tables by shift."""
    column: int | None = None
    """Where the chart's columns are not range: the value at which it is read. By default, `range`."""

    @property
    def effective(self) -> int:
        return self.range if self.effective_range is None else self.effective_range

    @property
    def size(self) -> int:
        return TARGETS[self.target].size_class if self.size_class is None else self.size_class


@dataclass(frozen=True)
class Aimed:
    way: WayToFire
    ecm: int
    shift: int
    dice: Dice
    results: Mapping[int, Damage | None]
    """By the roll before any shift. None is a miss."""
    feedback: Damage | None
    """What a hit does to the firer."""
    cells: tuple[KeyPath, ...]
    """The values of the chart that were read."""
    chart: WayToFire
    """Whose chart that is: `way`, or the lesser weapon that it launches."""
    column: int
    """The column that gave the damage."""

    @property
    def hit_chance(self) -> Fraction:
        chances = roll_chances(self.dice)
        return sum((chances[roll] for roll, result in self.results.items() if result is not None), Fraction())

    @property
    def spread(self) -> Spread:
        by_result: dict[Damage | None, Fraction] = defaultdict(Fraction)
        for roll, chance in roll_chances(self.dice).items():
            by_result[self.results[roll]] += chance
        return mixed((chance, damage_spread(result)) for result, chance in by_result.items())

    @property
    def average(self) -> Fraction:
        return mean(self.spread)

    @property
    def hit_is_provisional(self) -> bool:
        of_the_roll = (path for path in self.cells if path[2:3] not in (("damage",), ("by_energy",)))
        return any(self.chart.weapon.is_provisional(*path) for path in of_the_roll)

    @property
    def feedback_is_provisional(self) -> bool:
        return self.way.weapon.has_provisional("modes", self.way.key, "feedback")

    @property
    def provisional(self) -> bool:
        count = self.way.mode.launches and self.way.weapon.has_provisional("modes", self.way.key, "launches")
        return bool(count) or any(self.chart.weapon.is_provisional(*path) for path in self.cells)


def aim(gun: Mounted, way: WayToFire, shot: Shot, charge: Fraction | None = None) -> Aimed:
    """Raises Refused. `charge` is the energy in the load: by default, a full one."""
    chart = gun.charted(way)
    weapon, mode, fire = gun.weapon, chart.mode, gun.game.fire
    _check_mount(gun, shot)
    rows = _rows_against(gun, chart, shot)
    columns = columns_for(gun, chart, shot.range, shot.effective, shot.column)
    is_rolled = bool(mode.hit or mode.rolls)
    ecm = shot.ecm + natural_ecm(weapon, shot.target, shot.size, shot.dfr)
    ecm += small_target_ecm(fire, shot.target, shot.effective, shot.nimble)
    ecm += weapon.ecm_for.get(shot.target, 0) if is_rolled else 0
    shifts = fire.ew_shift and not weapon.ignores_ew and is_rolled
    shift = (shift_for(ecm) if shot.shift is None else shot.shift) if shifts else 0
    charge = way.mode.charge.most if charge is None else charge
    arriving = charge - next((loss for band, loss in mode.energy_loss.items() if shot.range in band), 0)
    if mode.rolls:
        results, cells = _read_grid(chart, rows, columns.damage, shift)
    else:
        results, cells = _read_rows(gun, chart, _row_at(chart, rows, arriving), columns, shot, shift)
    if shifts and shot.shift is None and shot.target in weapon.ecm_for:
        cells += (("ecm_for", shot.target),)
    scored = {roll: _scored(gun, mode, result, arriving, shot) for roll, result in results.items()}
    feedback = _feedback(way.mode, shot.range, charge)
    return Aimed(way, ecm, shift, chart.weapon.dice, scored, feedback, cells, chart, columns.damage)


def _check_mount(gun: Mounted, shot: Shot) -> None:
    for aid in gun.equipment:
        if aid not in gun.weapon.equipment:
            raise Refused(f"{gun.weapon.label} cannot use {aid}", gun.rule("equipment"))
    arc = gun.game.arc_shapes[gun.arc] if gun.arc else None
    if arc and shot.bearing is not None and not arc.covers(shot.bearing):
        raise Refused(f"bearing {shot.bearing} is outside the {gun.arc} arc", gun.rule("arcs"))


def rows_for(mode: Mode, target: str, size_class: int) -> Rows:
    """The row that a shot at this target reads, or the rows of its grid."""
    for name in (*listings_for(target, size_class), ""):
        if rows := tuple(row for row in mode.rows if name in (row.targets or ("",))):
            return rows
    return ()


def row_for(mode: Mode, target: str, size_class: int) -> BandRow[Damage] | None:
    return next(iter(rows_for(mode, target, size_class)), None)


def can_target(mode: Mode, target: str, size_class: int) -> bool:
    permitted = mode.targets is None or target in mode.targets
    return permitted and bool(not mode.rows or rows_for(mode, target, size_class))


def _row_at(way: WayToFire, rows: Rows, charge: Fraction) -> BandRow[Damage] | None:
    """None for a mode that scores nothing."""
    if paid_for := [row for row in rows if row.energy is None or row.energy <= charge]:
        return max(paid_for, key=lambda row: row.energy or 0)
    if rows:
        reason = f"the chart for {way.title} has no row for {amount_text(max(charge, Fraction()))} energy"
        raise Refused(reason, way.rule("energy_loss", way.mode.rows_key))
    return None


def _rows_against(gun: Mounted, way: WayToFire, shot: Shot) -> Rows:
    if can_target(way.mode, shot.target, shot.size):
        return rows_for(way.mode, shot.target, shot.size)
    able = [each.name for each in gun.ways if can_target(each.mode, shot.target, shot.size)]
    by_size = any(name.startswith("size") for row in way.mode.rows for name in row.targets)
    target = shot.target.replace("_", " ") + (f" of size class {shot.size}" if by_size else "")
    hint = f"; its {able[0]} mode can" if able else ""
    raise Refused(f"{way.title} cannot fire at a {target}{hint}", way.rule("targets", "damage"))


Reading = tuple[dict[int, Damage | None], tuple[KeyPath, ...]]


def _read_grid(way: WayToFire, rows: Rows, column: int, shift: int) -> Reading:
    """E1.82: a shift raises the roll to the last row, then moves right. Off the chart it scores nothing."""
    weapon, rolls = way.weapon, way.weapon.dice.rolls
    results: dict[int, Damage | None] = dict.fromkeys(rolls)
    cells: list[KeyPath] = []
    for roll in rolls:
        raised = min(roll + shift, rolls[-1])
        moved = column + roll + shift - raised
        if moved < len(weapon.bands):
            row = next(row for row in rows if row.rolls and raised in row.rolls)
            results[roll] = None if row.at(moved) == Damage() else row.at(moved)
            cells.append(("modes", way.key, "rolls", *row.path(moved)))
    return results, tuple(cells)


def _read_rows(
    gun: Mounted, way: WayToFire, row: BandRow[Damage] | None, columns: ChartColumns, shot: Shot, shift: int
) -> Reading:
    """E1.82: a shift is added to the roll, so even a shot that hits on every roll can miss."""
    damage, rolls = row.at(columns.damage) if row else Damage(), way.weapon.dice.rolls
    if damage is None:
        target = shot.target.replace("_", " ")
        raise Refused(f"{way.title} cannot fire at a {target} at range {shot.effective}", way.rule("damage"))
    scored_at = (way.mode.rows_key, *row.path(columns.damage)) if row else ("effect",)
    cells: list[KeyPath] = [("modes", way.key, *scored_at)]
    hitting = way.weapon.modes[columns.hit_mode]
    if not hitting.hit:
        return dict.fromkeys(rolls, damage), tuple(cells)
    needed, path = hitting.hit.read(columns.hit, columns.hit_at)
    if not needed:
        raise Refused(f"{way.title} has no roll to hit at range {columns.hit_at}", way.rule("hit"))
    cells.append(("modes", columns.hit_mode, "hit", *path))
    highest = needed.high
    for aid in gun.equipment:
        for band, aided in hitting.aided.get(aid, {}).items():
            if aided and columns.hit_at in band:
                highest = max(highest, aided.high)
                cells.append(("modes", columns.hit_mode, "with", aid, band.typed))
    modifiers = {name: key for key in gun.weapon.hit_modifier for name in parse_target_group(key)}
    if key := next(filter(None, map(modifiers.get, listings_for(shot.target, shot.size))), None):
        highest += gun.weapon.hit_modifier[key]
        cells.append(("hit_modifier", key))
    return {roll: damage if roll + shift <= highest else None for roll in rolls}, tuple(cells)


def _scored(gun: Mounted, mode: Mode, damage: Damage | None, charge: Fraction, shot: Shot) -> Damage | None:
    if damage and damage.kills:
        return damage._replace(fixed=Fraction(gun.game.fire.destroyed_by.get(shot.target, 0)))
    return damage and damage.charged(charge).rounded(mode.rounding)


def _feedback(mode: Mode, true_range: int, charge: Fraction) -> Damage | None:
    """Feedback that grows with the charge is rounded up to a whole point."""
    cell = next((cell for band, cell in mode.feedback.items() if true_range in band), None)
    if cell and cell.per_energy:
        charged = cell.charged(charge)
        return charged._replace(fixed=Fraction(ceil(charged.fixed)))
    return cell
