"""The ranges at which a mode can fire, and the columns of its chart that a shot reads."""

from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.weapons.cells import Band
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire


class ChartColumns(NamedTuple):
    hit_mode: str
    """The mode whose roll to hit applies."""
    hit: int
    damage: int
    hit_at: int
    """The range at which the roll to hit is read, or whatever else the columns measure."""


def column_at(weapon: Weapon, distance: int) -> int | None:
    return next((column for column, band in enumerate(weapon.bands) if distance in band), None)


def true_ranges(way: WayToFire, mount_range: int | None = None) -> Band | None:
    """From the nearest to the farthest true range. None if there is none."""
    mode = way.mode
    charted = [band for column, band in enumerate(way.weapon.bands) if mode.charts(column)]
    if not charted:
        return None
    if way.weapon.columns:
        charted = [Band(0, limits.RANGE)]
    elif mode.hit and mode.hit.bands:
        hits = [band for band, cell in zip(mode.hit.bands, mode.hit.cells, strict=True) if cell]
        if not hits:
            return None
        charted = [Band(max(charted[0].low, min(hits).low), min(charted[-1].high, max(hits).high))]
    flown = mode.flight.speed * mode.flight.turns if mode.flight and mode.flight.turns else None
    ends = [end for end in (charted[-1].high, mode.max_true_range, mount_range, flown) if end is not None]
    reach = Band(max(charted[0].low, mode.min_true_range or 0), min(ends))
    return reach if reach.low <= reach.high else None


def columns_for(
    gun: Mounted, way: WayToFire, true: int, effective: int, value: int | None = None
) -> ChartColumns:
    """`value` is what the columns measure, where that is not range."""
    weapon, mode = way.weapon, way.mode
    _check_true_range(gun, way, true)
    if weapon.columns:
        value = true if value is None else value
        if (column := column_at(weapon, value)) is None or not mode.charts(column):
            raise Refused(f"{way.title} cannot fire at {weapon.columns} {value}", way.rule("hit", "damage"))
        return ChartColumns(way.key, column, column, value)
    too_far = gun.rule("effective_range")
    if effective < true:
        raise Refused(f"effective range {effective} is less than true range {true}", too_far)
    if gun.range is not None and effective > gun.range:
        raise Refused(f"effective range {effective} is beyond the mount's range of {gun.range}", too_far)
    column, true_column = column_at(weapon, effective), column_at(weapon, true)
    assert true_column is not None
    columns = None
    if way.seeking and not mode.hit and not mode.rolls:
        # Nothing is aimed: only the hexes flown count.
        column = true_column
    elif mode.hit and mode.hit.bands and weapon.damage_by_true_range:
        column = true_column
    if column is not None and mode.charts(column):
        columns = ChartColumns(way.key, column, column, effective)
    elif column is not None and mode.max_true_range is not None and effective > mode.max_true_range:
        # D6.126: the limit is on true range, so the shot borrows the usual mode's roll to hit.
        usual = next(iter(weapon.modes))
        if weapon.modes[usual].charts(column):
            columns = ChartColumns(usual, column, max(filter(mode.charts, range(column))), effective)
    if columns is None:
        if effective == true:
            raise Refused(f"{way.title} cannot fire at range {true}", way.rule("hit", "damage", "rolls"))
        raise Refused(f"{way.title} cannot fire at effective range {effective}", too_far)
    return columns._replace(damage=true_column) if weapon.damage_by_true_range else columns


def fires_past_its_chart(gun: Mounted, way: WayToFire) -> bool:
    """Whether effective range can take a legal shot past the mode's last true range (D6.126)."""
    reach = true_ranges(way, gun.range)
    if not (reach and gun.game.fire.effective_range) or way.seeking or way.weapon.columns:
        return False
    beyond = (band.low for band in way.weapon.bands if band.low > reach.high)
    try:
        columns_for(gun, way, reach.high, next(beyond))
    except (Refused, StopIteration):
        return False
    return True


def _check_true_range(gun: Mounted, way: WayToFire, true: int) -> None:
    reach = true_ranges(way)
    if reach is None:
        raise Refused(f"{way.title} cannot fire at any range", way.rule("min_true_range", "max_true_range"))
    if true < reach.low:
        raise Refused(f"{way.title} cannot fire inside true range {reach.low}", way.rule("min_true_range"))
    if true > reach.high == way.mode.max_true_range:
        raise Refused(f"{way.title} cannot fire beyond true range {reach.high}", way.rule("max_true_range"))
    if true > reach.high:
        rule = way.rule("flight") if way.seeking else gun.rule("effective_range")
        raise Refused(f"the chart for {way.title} ends at range {reach.high}", rule)
