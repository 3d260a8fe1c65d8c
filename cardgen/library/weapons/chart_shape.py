"""Checks that the rows and range bands of a weapon's chart fit together.

These checks read the text as typed, so that a bad cell in one row does not hide the faults of another.
"""

from collections.abc import Callable, Iterator
from itertools import filterfalse, pairwise
from typing import Any

from cardgen.library import limits
from cardgen.library.numbers import parse_cost
from cardgen.library.problems import Invalid, KeyPath
from cardgen.library.weapons.cells import Band, Dice, Parsed, parse_band, parse_dice, parse_hit_rolls
from cardgen.library.weapons.mode import ROW_KEYS
from cardgen.library.weapons.rows import is_amount
from cardgen.library.weapons.targets import parse_target_group

# A hit number above the highest roll soaks up EW shifts. No shift comes near this.
HIT_MARGIN = 12
# Real charts for one die go up to 1-8.
USUAL_HIT_MARGIN = 2

Bands = list[tuple[KeyPath, Band | None]]


def chart_faults(weapon: dict[str, Any]) -> Iterator[Invalid]:
    ranges, modes = weapon.get("ranges", []), weapon.get("modes", {})
    if not isinstance(ranges, list) or not isinstance(modes, dict):
        return
    if len(ranges) > limits.BANDS or len(modes) > limits.MODES:
        message = f"a weapon has at most {limits.BANDS} range bands and {limits.MODES} modes"
        yield Invalid("over-limit", message, at=("ranges" if len(ranges) > limits.BANDS else "modes",))
        return
    if not modes and "chart" not in weapon and not weapon.get("tables"):
        fix = "add modes or tables, or chart: none for a system with boxes and no table"
        yield Invalid("no-chart", "the weapon has no modes", fix)
    bands: Bands = [(("ranges", column), _read(parse_band, band)) for column, band in enumerate(ranges)]
    yield from _run_faults(bands, "range")
    if weapon.get("columns") and not ranges:
        yield Invalid("row-length", "columns names no bands", "list them under ranges", ("columns",))
    dice = _read(parse_dice, weapon.get("dice", "1d6"))
    for name, mode in modes.items():
        if isinstance(mode, dict):
            yield from (fault.within("modes", name) for fault in _mode_faults(mode, len(ranges), dice))


def _read(parse: Callable[[object], Parsed], text: object) -> Parsed | None:
    """None for a bad cell, which its own field reports."""
    try:
        return parse(text)
    except Invalid:
        return None


def _map(data: object) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}


def _run_faults(bands: Bands, unit: str, gaps: bool = True) -> Iterator[Invalid]:
    for (_, before), (at, band) in pairwise(bands):
        if not before or not band:
            continue
        fix = f"start it at {before.high + 1}, or change the one before"
        if band.low <= before.high:
            verb = "overlaps" if band.high >= before.low else "is out of order after"
            yield Invalid(f"{unit}-overlap", f"{unit} {band.typed} {verb} {before.typed}", fix, at)
        elif gaps and band.low > before.high + 1:
            yield Invalid(
                f"{unit}-gap", f"nothing covers {unit} {Band(before.high + 1, band.low - 1)}", fix, at
            )


def _keyed_bands(at: KeyPath, entries: object) -> Bands:
    bands = [((*at, key), _read(parse_band, key)) for key in _map(entries)]
    return sorted(bands, key=lambda entry: entry[1] or Band(0, 0))


def _mode_faults(mode: dict[str, Any], columns: int, dice: Dice | None) -> Iterator[Invalid]:
    given = [key for key in (*ROW_KEYS, "launches") if mode.get(key, {}) not in ({}, "")]
    if mode.get("rolls") and ("hit" in mode or "damage" in mode):
        yield Invalid(
            "mixed-chart", "rolls takes the place of hit and damage", "keep one or the other", ("rolls",)
        )
    elif len(given) > 1:
        message = f"{given[1]} takes the place of {given[0]}"
        yield Invalid("mixed-chart", message, "keep one or the other", (given[1],))
    elif not (
        given or ("damage" in mode and mode["damage"] != {}) or mode.get("effect") or "based_on" in mode
    ):
        fix = "give it damage, by_energy or rolls, or an effect, like `effect: displaces the target`"
        yield Invalid("no-chart", "the mode scores no damage", fix)
    yield from _length_faults(mode, columns)
    for key in ROW_KEYS:
        yield from _target_faults(key, _map(mode.get(key)))
        for at, grid in _grids((key,), mode.get(key)):
            if key != "rolls":
                yield from _energy_faults(at, grid)
            elif dice:
                yield from _roll_faults(at, _keyed_bands(at, grid), dice)
    for key in ("feedback", "energy_loss", "hit"):
        yield from _run_faults(_keyed_bands((key,), mode.get(key)), "range", gaps=key == "hit")
    if dice:
        yield from _hit_faults(mode, dice)


def _grids(at: KeyPath, data: object) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    """Each map of rows by roll or by energy."""
    entries = _map(data)
    if grid := {key: row for key, row in entries.items() if is_amount(key)}:
        yield at, grid
    for key, inner in entries.items():
        if isinstance(inner, dict) and len(at) > 1 and str(key).replace(" ", "_") != "by_energy":
            continue
        yield from _grids((*at, key), inner)


def _energy_faults(at: KeyPath, grid: dict[str, Any]) -> Iterator[Invalid]:
    if len(grid) > limits.BANDS:
        yield Invalid("over-limit", f"a grid has at most {limits.BANDS} rows", at=at)
    seen = set()
    for key in grid:
        if (energy := _read(parse_cost, key)) is not None and energy in seen:
            yield Invalid("bad-energy", f"{key} energy has two rows", "keep one", (*at, key))
        seen.add(energy)


def _rows_in(at: KeyPath, data: object) -> Iterator[tuple[KeyPath, object]]:
    yield at, data
    for key, inner in _map(data).items():
        yield from _rows_in((*at, key), inner)


def _length_faults(mode: dict[str, Any], columns: int) -> Iterator[Invalid]:
    rows: dict[KeyPath, object] = {("hit",): mode.get("hit")}
    for key in (*ROW_KEYS, "printed_rows"):
        rows.update(_rows_in((key,), mode.get(key)))
    for at, row in rows.items():
        if not isinstance(row, list) or 0 < len(row) == columns:
            continue
        if not columns:
            yield Invalid(
                "row-length", "this row has no range bands to go with", "add ranges to the weapon", at
            )
            continue
        fix = "give each band one cell, with - where the weapon cannot fire"
        if len(row) > columns:
            fix += ", and put a number such as 0,5 in quotes"
        yield Invalid("row-length", f"this row has {len(row)} cells for {columns} range bands", fix, at)


def _target_faults(field: str, rows: dict[str, Any]) -> Iterator[Invalid]:
    by_target = [key for key in filterfalse(is_amount, rows) if _read(parse_target_group, key)]
    if by_target and len(by_target) < len(rows) and any(map(is_amount, rows)):
        fix = "put the other rows under a target too, such as ship"
        yield Invalid(
            "mixed-chart", "some rows are for a target and some are not", fix, (field, by_target[0])
        )
    seen: set[str] = set()
    for key in rows:
        targets = _read(parse_target_group, key) or ()
        if twice := seen.intersection(targets):
            yield Invalid("repeated-target", f"{min(twice)} has two damage rows", "keep one", (field, key))
        seen.update(targets)


def _hit_faults(mode: dict[str, Any], dice: Dice) -> Iterator[Invalid]:
    row = mode.get("hit", [])
    by_step = dict(enumerate(row)) if isinstance(row, list) else _map(row)
    cells: dict[KeyPath, object] = {("hit", step): cell for step, cell in by_step.items()} or {("hit",): row}
    for aid, by_range in _map(mode.get("with")).items():
        cells |= {("with", aid, key): cell for key, cell in _map(by_range).items()}
    lowest, highest = dice.rolls[0], dice.rolls[-1]
    # A row of lone numbers such as 11, 9, 7 is for two dice, unless another cell shows that it starts from 1.
    hits = (_read(parse_hit_rolls, cell) for cell in cells.values())
    margin = USUAL_HIT_MARGIN if any(hit and hit.low == lowest for hit in hits) else 0
    for at, cell in cells.items():
        if not (hit := _read(parse_hit_rolls, cell)):
            continue
        if hit.high < lowest:
            yield Invalid("bad-hit", f"{dice} never rolls {cell}", "write - where the weapon cannot fire", at)
        elif dice.number == 1 and not hit.low and hit.high > highest + margin:
            fix = f"add `dice: 2d6` to the weapon or, if it does roll {dice}, write 1-{hit.high}"
            yield Invalid("bad-hit", f"{dice} would always hit on {cell}", fix, at)
        elif hit.low > lowest:
            fix = f"low rolls hit: write {lowest}-{hit.high}, or give the weapon's dice, like `dice: 2d6`"
            yield Invalid("bad-hit", f"the roll to hit {cell} leaves out the lowest roll of {dice}", fix, at)
        elif hit.high > highest + HIT_MARGIN:
            fix = "check the cell, or set the weapon's dice"
            yield Invalid(
                "bad-hit", f"the roll to hit {cell} is far above the highest roll of {dice}", fix, at
            )


def _roll_faults(grid: KeyPath, rows: Bands, dice: Dice) -> Iterator[Invalid]:
    bands = [(at, band) for at, band in rows if band]
    if not rows or len(bands) < len(rows):
        return
    yield from _run_faults(rows, "roll")
    lowest, highest = dice.rolls[0], dice.rolls[-1]
    for at, band in bands:
        if band.low < lowest or band.high > highest:
            yield Invalid(
                "bad-roll", f"{dice} cannot roll all of {band}", "mend it, or set the weapon's dice", at
            )
    last = max(band.high for _, band in bands)
    for missing in (Band(lowest, bands[0][1].low - 1), Band(last + 1, highest)):
        if missing.low <= missing.high:
            yield Invalid(
                "roll-gap", f"nothing covers roll {missing}", "add a row, of zeros if need be", grid
            )
