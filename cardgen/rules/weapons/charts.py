"""A weapon's chart and odds, band by band, as a table prints them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from cardgen.library.numbers import amount_text
from cardgen.library.problems import KeyPath
from cardgen.library.vocabulary import TARGETS
from cardgen.library.weapons.cells import Band, Damage
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.rows import AnyRow
from cardgen.library.weapons.targets import SIZE_CLASSES
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire
from cardgen.rules.weapons.ranges import column_at, fires_past_its_chart, true_ranges
from cardgen.rules.weapons.shots import Aimed, Shot, aim, row_for

# After a letter it is a hyphen, as in PH-3.
_DASH = re.compile(r"(?<![^\W\d])-")


class ChartCell(NamedTuple):
    text: str
    provisional: bool = False
    damage: Damage | None = None


NO_SHOT = ChartCell("–")


class ChartRow(NamedTuple):
    kind: Literal["hit", "aided", "damage", "roll", "energy", "printed"]
    label: str
    """The aid, the targets of a damage row (if any), the rolls, the energy, or the heading."""
    cells: tuple[ChartCell, ...]
    path: KeyPath = ()
    """The way to it from its mode."""
    targets: str = ""
    """Those that a grid is for, if not for all."""


def bands(gun: Mounted) -> tuple[Band, ...]:
    """The printed columns: the chart's, split where rolls to hit have their own bands, cut to the mount."""
    weapon = gun.weapon
    first, last = weapon.bands[0].low, weapon.bands[-1].high
    farthest = last if gun.range is None or weapon.columns else min(gun.range, last)
    own = (band for mode in weapon.modes.values() for band in _hit_bands(mode))
    edges = {edge for band in (*weapon.bands, *own) for edge in (band.low, band.high + 1)}
    starts = sorted(edge for edge in edges if first <= edge <= farthest)
    return tuple(Band(low, after - 1) for low, after in pairwise([*starts, farthest + 1]))


def _hit_bands(mode: Mode) -> Iterator[Band]:
    """Those of every aid count, aboard or not, so that rows with and without one line up."""
    if mode.hit:
        yield from mode.hit.bands
        yield from (band for by_range in mode.aided.values() for band, hit in by_range.items() if hit)


def _column(gun: Mounted, band: Band) -> int:
    return column_at(gun.weapon, band.low) or 0


def band_headings(gun: Mounted, way: WayToFire | None = None) -> tuple[ChartCell, ...]:
    """With a `way`, the band in which that mode's range ends is cut short there."""
    if not gun.weapon.ranges and len(bands(gun)) == 1:
        return (ChartCell("any"),)
    limit = way.mode.max_true_range if way and not gun.weapon.columns else None
    cut = (Band(band.low, limit) if limit is not None and limit in band else band for band in bands(gun))
    return tuple(
        ChartCell(str(band), gun.weapon.is_provisional("ranges", _column(gun, band))) for band in cut
    )


def own_ways(gun: Mounted) -> tuple[WayToFire, ...]:
    """The modes that are on this weapon's chart and within this mount's range."""
    return tuple(each for each in gun.ways if each.weapon is gun.weapon and true_ranges(each, gun.range))


def chart_rows(gun: Mounted, way: WayToFire) -> tuple[ChartRow, ...]:
    """One of the weapon's own modes. There is an aided row for each piece of equipment on the mount."""
    return tuple(_rows(gun, way))


def _rows(gun: Mounted, way: WayToFire) -> Iterator[ChartRow]:
    weapon, mode = gun.weapon, way.mode
    nearest = _nearest_ranges(gun, way)
    if fires_past_its_chart(gun, way):
        # Effective range reads whatever cells the mode has there.
        last = max(n for n, distance in enumerate(nearest) if distance is not None)
        nearest[last + 1 :] = [
            b.low if mode.charts(_column(gun, b)) else None for b in bands(gun)[last + 1 :]
        ]

    columns = [_column(gun, band) for band in bands(gun)]

    def cell(row: AnyRow, key: str, column: int, distance: int | None) -> ChartCell:
        if distance is None:
            return NO_SHOT
        value, path = row.read(column, distance)
        shown = value.rounded(mode.rounding) if isinstance(value, Damage) else value
        return _cell(weapon, shown, "modes", way.key, key, *path)

    def cells(row: AnyRow, key: str) -> tuple[ChartCell, ...]:
        return tuple(cell(row, key, *place) for place in zip(columns, nearest, strict=True))

    if mode.hit:
        unaided = cells(mode.hit, "hit")
        yield ChartRow("hit", "", unaided, ("hit",))
        for aid in filter(mode.aided.__contains__, gun.equipment):
            helped = (_aided(way, aid, distance) for distance in nearest)
            merged = tuple(new or old for new, old in zip(helped, unaided, strict=True))
            yield ChartRow("aided", aid, merged, ("with",))
    groups, key = [row.targets for row in mode.rows], mode.rows_key
    for row in sorted(
        mode.rows, key=lambda r: (groups.index(r.targets), r.rolls or Band(0, 0), r.energy or 0)
    ):
        targets, grid = targets_text(row.targets), (key, *row.keys[:-1])
        if row.rolls:
            yield ChartRow("roll", str(row.rolls), cells(row, key), grid, targets)
        elif row.energy is not None:
            yield ChartRow("energy", amount_text(row.energy), cells(row, key), grid, targets)
        else:
            yield ChartRow("damage", targets, cells(row, key), (key, *row.keys))
    for heading, texts in mode.printed_rows.items():
        at = ("modes", way.key, "printed_rows", heading)
        printed = (ChartCell(_DASH.sub("–", texts[n]), weapon.is_provisional(*at, n)) for n in columns)
        yield ChartRow("printed", heading, tuple(printed), ("printed_rows",))


def _nearest_ranges(gun: Mounted, way: WayToFire) -> list[int | None]:
    """In each band, the nearest range (or whatever the columns measure) at which the mode can fire."""
    reach = Band(0, gun.weapon.bands[-1].high) if gun.weapon.columns else true_ranges(way, gun.range)
    return [
        max(band.low, reach.low)
        if reach and band.overlaps(reach) and way.mode.charts(_column(gun, band))
        else None
        for band in bands(gun)
    ]


def in_column(way: WayToFire, shot: Shot, value: int) -> Shot:
    """The shot at this range or, where the columns measure something else, at that value of it."""
    if not way.weapon.columns:
        return shot._replace(range=value)
    return shot._replace(range=way.mode.min_true_range or 0, column=value)


def _cell(weapon: Weapon, value: object, *path: str | int) -> ChartCell:
    if value is None:
        return NO_SHOT
    shown = Band(weapon.dice.rolls[0], value.high) if isinstance(value, Band) else value
    return ChartCell(str(shown), weapon.is_provisional(*path), value if isinstance(value, Damage) else None)


def _aided(way: WayToFire, aid: str, distance: int | None) -> ChartCell | None:
    """Where its bands overlap, a shot has the best of them."""
    by_range = way.mode.aided[aid].items()
    found = [(band, hit) for band, hit in by_range if hit and distance is not None and distance in band]
    if not found:
        return None
    band, hit = max(found, key=lambda each: each[1].high)
    return _cell(way.weapon, hit, "modes", way.key, "with", aid, band.typed)


def targets_text(targets: tuple[str, ...]) -> str:
    if len(targets) > 1:
        return f"{targets_text(targets[:1])}–{targets[-1].removeprefix('size_class_')}"
    return "".join(targets).replace("_", " ")


def sample_targets(way: WayToFire) -> dict[str, Shot]:
    """A target for each of the mode's damage rows, by that row's label, to pass to `odds_by_band`."""
    mode = way.mode
    kinds = TARGETS if mode.targets is None else [kind for kind in TARGETS if kind in mode.targets]
    usual = [Shot(0, target=kind) for kind in kinds]
    shots = usual + [shot._replace(size_class=size) for shot in usual for size in reversed(SIZE_CLASSES)]
    samples = {}
    for row in mode.rows:
        # A row's own kind of target comes before one that only falls back to it.
        ranked = sorted(shots, key=lambda shot: shot.target not in row.targets)
        if shot := next((shot for shot in ranked if row_for(mode, shot.target, shot.size) is row), None):
            samples[targets_text(row.targets)] = shot
    return samples or {"": next(iter(usual), Shot(0))}


def odds_by_band(
    gun: Mounted, way: WayToFire, target: Shot | None = None, shift: int | None = 0
) -> tuple[Aimed | None, ...]:
    """One shot with a full charge in each band, or None where it is refused.

    With `shift` None the target has the shift that its own size gives it.
    """
    target = target or Shot(0)

    def aimed(distance: int) -> Aimed | None:
        try:
            return aim(gun, way, in_column(way, target._replace(shift=shift), distance))
        except Refused:
            return None

    return tuple(None if distance is None else aimed(distance) for distance in _nearest_ranges(gun, way))
