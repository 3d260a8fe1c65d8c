"""A weapon's chart and odds, band by band, as a table prints them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.library.vocabulary import TARGETS
from cardgen.library.weapons.cells import Band, Damage
from cardgen.library.weapons.rows import AnyRow
from cardgen.library.weapons.targets import SIZE_CLASSES
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Mounted, Option, Refused
from cardgen.rules.weapons.ranges import fires_past_its_chart, true_ranges
from cardgen.rules.weapons.shots import Aimed, Shot, aim, row_for


class ChartCell(NamedTuple):
    text: str
    provisional: bool = False
    damage: Damage | None = None


NO_SHOT = ChartCell("–")


class ChartRow(NamedTuple):
    kind: Literal["hit", "aided", "damage", "roll", "printed"]
    label: str
    """The equipment of an aided row, the targets of a damage row (if any), the rolls, or the heading."""
    cells: tuple[ChartCell, ...]


def bands(gun: Mounted) -> tuple[Band, ...]:
    """The chart's columns, cut to the mount's range."""
    farthest = gun.weapon.bands[-1].high if gun.range is None else gun.range
    return tuple(
        Band(band.low, min(band.high, farthest)) for band in gun.weapon.bands if band.low <= farthest
    )


def band_headings(gun: Mounted, option: Option | None = None) -> tuple[ChartCell, ...]:
    """With an `option`, the band in which that mode's range ends is cut short there."""
    if not gun.weapon.ranges:
        return (ChartCell("any"),)
    limit = option.mode.max_true_range if option else None
    cut = (Band(band.low, limit) if limit is not None and limit in band else band for band in bands(gun))
    return tuple(ChartCell(str(band), gun.weapon.is_provisional("ranges", n)) for n, band in enumerate(cut))


def own_options(gun: Mounted) -> tuple[Option, ...]:
    """The modes that are on this weapon's chart and within this mount's range."""
    return tuple(each for each in gun.options if each.weapon is gun.weapon and true_ranges(each, gun.range))


def chart_rows(gun: Mounted, option: Option) -> tuple[ChartRow, ...]:
    """One of the weapon's own modes. There is an aided row for each fragment of equipment on the mount."""
    return tuple(_rows(gun, option))


def _rows(gun: Mounted, option: Option) -> Iterator[ChartRow]:
    weapon, mode = gun.weapon, option.mode
    nearest = _nearest_ranges(gun, option)
    if fires_past_its_chart(gun, option):
        # Effective range reads whatever cells the mode has there.
        last = max(n for n, distance in enumerate(nearest) if distance is not None)
        nearest[last + 1 :] = [
            b.low if mode.charts(n) else None for n, b in enumerate(bands(gun)) if n > last
        ]

    def cells(row: AnyRow, *path: str) -> tuple[ChartCell, ...]:
        at = ("modes", option.key, *path)
        return tuple(
            NO_SHOT if distance is None else _cell(weapon, row.at(column), *at, *row.path(column))
            for column, distance in enumerate(nearest)
        )

    if mode.hit:
        unaided = cells(mode.hit, "hit")
        yield ChartRow("hit", "", unaided)
        for aid in filter(mode.aided.__contains__, gun.equipment):
            helped = (_aided(option, aid, distance) for distance in nearest)
            yield ChartRow("aided", aid, tuple(new or old for new, old in zip(helped, unaided, strict=True)))
    for row in mode.damage:
        yield ChartRow("damage", _targets_text(row.targets), cells(row, "damage"))
    for rolls in sorted(mode.rolls):
        yield ChartRow("roll", str(rolls), cells(mode.rolls[rolls], "rolls", rolls.typed))
    for heading, texts in mode.printed_rows.items():
        at = ("modes", option.key, "printed_rows", heading)
        printed = (
            ChartCell(text.replace("-", "–"), weapon.is_provisional(*at, n)) for n, text in enumerate(texts)
        )
        yield ChartRow("printed", heading, tuple(printed)[: len(nearest)])


def _nearest_ranges(gun: Mounted, option: Option) -> list[int | None]:
    """In each band, the nearest range at which the mode can fire."""
    reach = true_ranges(option, gun.range)
    return [
        max(band.low, reach.low) if reach and band.overlaps(reach) and option.mode.charts(column) else None
        for column, band in enumerate(bands(gun))
    ]


def _cell(weapon: Weapon, value: object, *path: str | int) -> ChartCell:
    if value is None:
        return NO_SHOT
    shown = Band(weapon.dice.rolls[0], value.high) if isinstance(value, Band) else value
    return ChartCell(str(shown), weapon.is_provisional(*path), value if isinstance(value, Damage) else None)


def _aided(option: Option, aid: str, distance: int | None) -> ChartCell | None:
    for band, hit in option.mode.aided[aid].items():
        if hit and distance is not None and distance in band:
            return _cell(option.weapon, hit, "modes", option.key, "with", aid, band.typed)
    return None


def _targets_text(targets: tuple[str, ...]) -> str:
    if len(targets) > 1:
        return f"{_targets_text(targets[:1])}–{targets[-1].removeprefix('size_class_')}"
    return "".join(targets).replace("_", " ")


def sample_targets(option: Option) -> dict[str, Shot]:
    """A target for each of the mode's damage rows, by that row's label, to pass to `odds_by_band`."""
    mode = option.mode
    kinds = TARGETS if mode.targets is None else [kind for kind in TARGETS if kind in mode.targets]
    usual = [Shot(0, target=kind) for kind in kinds]
    shots = usual + [shot._replace(size_class=size) for shot in usual for size in reversed(SIZE_CLASSES)]
    samples = {}
    for row in mode.damage:
        # A row's own kind of target comes before one that only falls back to it.
        ranked = sorted(shots, key=lambda shot: shot.target not in row.targets)
        if shot := next((shot for shot in ranked if row_for(mode, shot.target, shot.size) is row), None):
            samples[_targets_text(row.targets)] = shot
    return samples or {"": next(iter(usual), Shot(0))}


def odds_by_band(
    gun: Mounted, option: Option, target: Shot | None = None, shift: int | None = 0
) -> tuple[Aimed | None, ...]:
    """One shot with a full charge in each band, or None where it is refused.

    With `shift` None the target has the shift that its own size gives it.
    """
    target = target or Shot(0)

    def aimed(distance: int) -> Aimed | None:
        try:
            return aim(gun, option, target._replace(range=distance, shift=shift))
        except Refused:
            return None

    return tuple(None if distance is None else aimed(distance) for distance in _nearest_ranges(gun, option))
