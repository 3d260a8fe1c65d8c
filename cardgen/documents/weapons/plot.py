"""Average damage against range, beside a comparable weapon.

Across is in per cent of the width, which the page decides. Down is in points.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count, cycle, groupby, pairwise
from math import ceil
from typing import NamedTuple

from cardgen.documents.model import DAGGER, Fragment, Panel, VariableHeight, fragment
from cardgen.documents.numbers import amount, daggered
from cardgen.documents.phrases import joined
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.lines import is_shifted
from cardgen.documents.weapons.wording import is_guessed, short_name, shots
from cardgen.library.edition import Library
from cardgen.library.weapons.cells import Band
from cardgen.rules.weapons.charts import bands as printed_bands
from cardgen.rules.weapons.charts import odds_by_band, own_ways
from cardgen.rules.weapons.mounted import Mounted, Refused, WayToFire, mounted
from cardgen.rules.weapons.ranges import true_ranges
from cardgen.rules.weapons.shots import aim

MARKERS = ("circle", "square", "triangle", "diamond", "wedge")
# Fewer figures are taken in more quickly from the chart.
FEWEST_BANDS = 4
MOST_GRID_LINES = 6
LABELS_IN_A_SPAN = 4
HEADROOM = 5
TALLEST_FOR_A_BAND = 32
HEIGHTS = range(60, 145, 14)


class Curve(NamedTuple):
    label: str
    marker: str
    rival: bool
    """Dashed, with hollow markers."""
    values: tuple[Fraction | None, ...]


class Series(NamedTuple):
    label: str
    marker: str
    rival: bool
    points: tuple[tuple[float, float], ...]
    strokes: tuple[tuple[float, float, float, float], ...]
    runs: tuple[tuple[tuple[float, float], ...], ...]
    """The unbroken stretches of its line."""


def plot_panels(gun: Mounted, library: Library, span: int) -> list[Panel]:
    ways = [way for way in own_ways(gun) if way.mode.does_damage and chart.has_average(way)][: len(MARKERS)]
    rivals = _rivals(gun, library, ways)
    drawn = [(gun, way) for way in ways] + rivals
    if not ways or not gun.weapon.ranges or gun.weapon.columns or len(bands := _bands(drawn)) < FEWEST_BANDS:
        return []
    markers = dict(zip(dict.fromkeys(way.key for _, way in drawn), cycle(MARKERS)))
    curves = [_curve(each, way, bands, markers[way.key], rival=each is not gun) for each, way in drawn]
    if all(len(set(curve.values) - {None}) < 2 for curve in curves if not curve.rival):
        return []  # Level lines say nothing that the chart does not.
    highest = max((value for curve in curves for value in curve.values if value), default=Fraction(1))
    step = _grid_step(highest)
    top = ceil(highest / step) * step

    centres = [round((column + 0.5) * 100 / len(bands), 2) for column in range(len(bands))]
    every = ceil(len(bands) / (LABELS_IN_A_SPAN * span))
    guessed = any(is_guessed(each.weapon, "ranges") for each, _ in drawn)
    title = "Damage by range" if all(map(chart.is_certain, ways)) else "Average damage by range"
    remark = _remark(gun, ways)

    def plot(height: float) -> Fragment:
        def down(value: Fraction) -> float:
            return round(height - float(value / top) * (height - HEADROOM), 2)

        return fragment(
            "weapons/plot",
            title=title,
            remark=remark,
            height=height,
            axis=daggered("Hexes flown" if gun.weapon.seeking else "Range", guessed),
            levels=tuple((amount(step * n), down(step * n)) for n in range(int(top / step) + 1)),
            ticks=tuple("" if column % every else str(band) for column, band in enumerate(bands)),
            series=tuple(
                _series(c, [v if v is None else down(v) for v in c.values], centres, every) for c in curves
            ),
        )

    heights = (height for height in HEIGHTS if height <= TALLEST_FOR_A_BAND * (len(bands) + 2))
    return [
        Panel(
            "damage plot",
            VariableHeight(tuple((height - HEIGHTS[0], plot(height)) for height in heights)),
            span,
        )
    ]


def _rivals(gun: Mounted, library: Library, ways: Sequence[WayToFire]) -> list[tuple[Mounted, WayToFire]]:
    """The usual mode of the weapon to compare with, and another: for choice, one that both have."""
    weapon = gun.weapon
    label = weapon.compare_with or next(iter(weapon.fires_as), "")
    other = library.armoury[weapon.game].get(label)
    if other is None or other is weapon or other.columns:
        return []
    rival, keys = mounted(other, library), [way.key for way in ways]
    modes = [each for each in own_ways(rival) if each.mode.does_damage and chart.has_average(each)]
    others = sorted(modes[1:], key=lambda way: way.key not in keys)
    return [(rival, way) for way in (*modes[:1], *others[:1])]


def _bands(drawn: Sequence[tuple[Mounted, WayToFire]]) -> list[Band]:
    """Runs of range in which no curve changes."""
    reaches = [reach for _, way in drawn if (reach := true_ranges(way))]
    end = max(reach.high for reach in reaches) + 1
    edges = {band.low for gun, _ in drawn for band in printed_bands(gun)}
    edges |= {edge for reach in reaches for edge in (reach.low, reach.high + 1)}
    first = min(_first_range(gun, way) for gun, way in drawn)
    return [Band(low, after - 1) for low, after in pairwise(sorted(e for e in edges if first <= e <= end))]


def _first_range(gun: Mounted, way: WayToFire) -> int:
    odds = odds_by_band(gun, way, chart.usual_target(way)[1])
    return next((band.low for band, each in zip(printed_bands(gun), odds, strict=True) if each), 0)


def _curve(gun: Mounted, way: WayToFire, bands: Sequence[Band], marker: str, rival: bool) -> Curve:
    name, target = chart.usual_target(way)
    volley = 1 if gun.weapon.ammunition else gun.shots(way)
    values: list[Fraction | None] = []
    guessed = volley > 1 and DAGGER in shots(gun, way)
    for band in bands:
        try:
            aimed = aim(gun, way, target._replace(range=band.low, shift=chart.natural_shift(target)))
        except Refused:
            values.append(None)
        else:
            values.append(aimed.average * volley)
            guessed |= chart.rests_on_a_guess(aimed) or is_guessed(gun.weapon, "target_ecm")
    mode = short_name(way).lower() if len(gun.weapon.modes) > 1 else ""
    about = [gun.weapon.label, mode, name and f"against {name}", f"× {volley} shots" if volley > 1 else ""]
    return Curve(daggered(joined(about, " "), guessed), marker, rival, tuple(values))


def _remark(gun: Mounted, ways: Sequence[WayToFire]) -> str:
    ecm = "against size class 3" if gun.weapon.target_ecm else "with no ECM"
    charged = any(map(chart.charge_formulas, ways))
    return joined(["fully charged" if charged else "", ecm if is_shifted(gun) else ""])


def _grid_step(highest: Fraction) -> Fraction:
    steps = (Fraction(digit * 10**power, 10) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if highest <= step * MOST_GRID_LINES)


def _series(curve: Curve, depths: Sequence[float | None], centres: Sequence[float], every: int) -> Series:
    """The line breaks where the mode cannot fire."""
    runs = [
        [(x, y) for x, y in run if y is not None]
        for _, run in groupby(zip(centres, depths, strict=True), key=lambda point: point[1] is None)
    ]
    strokes = tuple((*start, *end) for run in runs for start, end in pairwise(run))
    points = tuple(point for run in runs for point in run[::every])
    return Series(
        curve.label, curve.marker, curve.rival, points, strokes, tuple(tuple(run) for run in runs if run)
    )
