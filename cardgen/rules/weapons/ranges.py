"""The ranges at which a mode can fire, and the columns of its chart that a shot reads."""

from typing import NamedTuple

from cardgen.library.weapons.cells import Band
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Mounted, Option, Refused


class Columns(NamedTuple):
    hit_mode: str
    """The mode whose roll to hit applies."""
    hit: int
    damage: int


def column_at(weapon: Weapon, distance: int) -> int | None:
    return next((column for column, band in enumerate(weapon.bands) if distance in band), None)


def true_ranges(option: Option, mount_range: int | None = None) -> Band | None:
    """From the nearest to the farthest true range. None if there is none."""
    mode = option.mode
    charted = [band for column, band in enumerate(option.weapon.bands) if mode.charts(column)]
    if not charted:
        return None
    flown = mode.flight.speed * mode.flight.turns if mode.flight and mode.flight.turns else None
    limits = [
        limit for limit in (charted[-1].high, mode.max_true_range, mount_range, flown) if limit is not None
    ]
    reach = Band(max(charted[0].low, mode.min_true_range or 0), min(limits))
    return reach if reach.low <= reach.high else None


def columns_for(gun: Mounted, option: Option, true: int, effective: int) -> Columns:
    weapon, mode = option.weapon, option.mode
    _check_true_range(gun, option, true)
    too_far = gun.rule("effective_range")
    if effective < true:
        raise Refused(f"effective range {effective} is less than true range {true}", too_far)
    if gun.range is not None and effective > gun.range:
        raise Refused(f"effective range {effective} is beyond the mount's range of {gun.range}", too_far)
    column, true_column = column_at(weapon, effective), column_at(weapon, true)
    assert true_column is not None
    columns = None
    if column is not None and mode.charts(column):
        columns = Columns(option.key, column, column)
    elif column is not None and mode.max_true_range is not None and effective > mode.max_true_range:
        # D6.126: the limit is on true range, so the shot borrows the usual mode's roll to hit.
        usual = next(iter(weapon.modes))
        if weapon.modes[usual].charts(column):
            columns = Columns(usual, column, max(filter(mode.charts, range(column))))
    if columns is None:
        if effective == true:
            raise Refused(
                f"{option.title} cannot fire at range {true}", option.rule("hit", "damage", "rolls")
            )
        raise Refused(f"{option.title} cannot fire at effective range {effective}", too_far)
    return columns._replace(damage=true_column) if weapon.damage_by_true_range else columns


def fires_past_its_chart(gun: Mounted, option: Option) -> bool:
    """Whether effective range can take a legal shot past the mode's last true range (D6.126)."""
    reach = true_ranges(option, gun.range)
    if not (reach and gun.game.fire.effective_range) or option.weapon.seeking:
        return False
    beyond = (band.low for band in option.weapon.bands if band.low > reach.high)
    try:
        columns_for(gun, option, reach.high, next(beyond))
    except (Refused, StopIteration):
        return False
    return True


def _check_true_range(gun: Mounted, option: Option, true: int) -> None:
    reach = true_ranges(option)
    if reach is None:
        raise Refused(
            f"{option.title} cannot fire at any range", option.rule("min_true_range", "max_true_range")
        )
    if true < reach.low:
        raise Refused(
            f"{option.title} cannot fire inside true range {reach.low}", option.rule("min_true_range")
        )
    if true > reach.high == option.mode.max_true_range:
        raise Refused(
            f"{option.title} cannot fire beyond true range {reach.high}", option.rule("max_true_range")
        )
    if true > reach.high:
        rule = option.rule("flight") if option.weapon.seeking else gun.rule("effective_range")
        raise Refused(f"the chart for {option.title} ends at range {reach.high}", rule)
