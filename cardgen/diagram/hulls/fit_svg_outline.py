"""Scales a designer's own outline, without distorting it, until it holds the boxes."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise, starmap

import shapely
from shapely.geometry.base import BaseGeometry

from cardgen.diagram.arranging.decks import plan_decks
from cardgen.diagram.arranging.labelled_groups import LabelledGroup, size_in_columns
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.symmetry import Unit, size_band, units_of
from cardgen.diagram.curves import flattened, trace
from cardgen.diagram.hulls.body_grid import BodyGrid
from cardgen.diagram.hulls.hull import Hull
from cardgen.diagram.hulls.svg_outline import read_outline
from cardgen.diagram.model import Path, Shape
from cardgen.diagram.profiles import BANDS, Frame, Profile

_RIM = 0.3
_SMOOTHNESS = 0.035
# A stretch of the hull is a neck, and holds nothing, if it is narrower than this share of the broadest.
_NECK = 0.3
_SHORTEST_LOBE = BANDS // 10
_GROWTH = 1.02


@dataclass(frozen=True, eq=False)
class _MeasuredProfile(Profile):
    clear: Sequence[float] = ()

    @cached_property
    def widths(self) -> Sequence[float]:
        broadest = max(self.clear)
        return [max(width / broadest, 0.001) for width in self.clear]


def _profile(clear: Sequence[float], bands: range) -> Profile:
    own = [clear[bands[band * len(bands) // BANDS]] for band in range(BANDS)]
    return _MeasuredProfile(trace((0, 0)), 2 * max(own) * BANDS / len(bands), 4, 1, own)


def build_own_hull(parts: Sequence[Part], svg: bytes) -> Hull:
    """The warp engines go in the outline's own pods or wings if they fit there, and otherwise aft."""
    silhouette, clear = read_outline(svg)

    def filled(chosen: Sequence[Part], shortest: float = 0) -> tuple[list[LabelledGroup], BaseGeometry]:
        blocks, (_, top, length) = _filled(units_of(chosen, size_band(parts)), clear, shortest)
        return blocks, shapely.transform(silhouette, lambda points: points * length + (0, top))

    engines = [part for part in parts if part.is_side_engine and not part.moved]
    blocks, deck = filled(parts)
    # Pods are worth as large a hull as the engines would need inside it.
    for shortest in (0, deck.bounds[3]) if engines else ():
        inboard, floor = filled([part for part in parts if part not in engines], shortest)
        if outboard := _outboard(engines, inboard, floor):
            blocks, deck = inboard + outboard, floor
            break
    rim = deck.buffer(_RIM, join_style="mitre", mitre_limit=2)
    edges = _paths(rim)
    outlines = [
        [(side * x, y) for x, y in (*flattened(edge), edge.start)] for edge in edges for side in (1, -1)
    ]
    return Hull([Shape("hull", edges), Shape("deck", _paths(deck))], blocks, outlines)


def _without_spars(clear: Sequence[float]) -> list[float]:
    """A pylon makes the hull very broad for too short a stretch to be of use."""
    reach = _SHORTEST_LOBE // 2
    least = [min(clear[max(0, band - reach) : band + reach + 1]) for band in range(BANDS)]
    return [max(least[max(0, band - reach) : band + reach + 1]) for band in range(BANDS)]


def _lobes(clear: Sequence[float]) -> list[range]:
    narrowest = _NECK * max(clear)
    runs = [list(run) for broad, run in groupby(range(BANDS), lambda band: clear[band] > narrowest) if broad]
    return [range(run[0], run[-1] + 1) for run in runs if len(run) >= _SHORTEST_LOBE] or [range(BANDS)]


def _stacks(units: Sequence[Unit], clear: Sequence[float]) -> Iterator[tuple[range, BodyGrid]]:
    """Shares the units, bow to stern, among the lobes in proportion to their areas."""
    lobes = _lobes(clear)
    limits = list(accumulate(sum(clear[band] for band in lobe) ** 1.2 for lobe in lobes))
    ends = list(accumulate(unit.area for unit in units))
    homes = [
        bisect(limits, (end - unit.area / 2) / ends[-1] * limits[-1])
        for unit, end in zip(units, ends, strict=True)
    ]
    for home, lobe in enumerate(lobes):
        if own := [unit for unit, at in zip(units, homes, strict=True) if at == home]:
            profile = _profile(clear, lobe)
            positions = (own[0].position - 0.05, own[-1].position + 0.05)
            yield lobe, BodyGrid(plan_decks(own, profile, profile.aspect, positions))


def _filled(
    units: Sequence[Unit], measured: Sequence[float], shortest: float
) -> tuple[list[LabelledGroup], Frame]:
    """Enlarges the outline until each lobe has a place for its stack."""
    clear = _without_spars(measured)
    profile, stacks = _profile(clear, range(BANDS)), list(_stacks(units, clear))
    length = max(shortest, 10 + sum(stack.lines for _, stack in stacks) / 2)
    while True:
        frame = Frame(max(clear) * length, 0, length)
        tops: list[int] = []
        free = 1
        for lobe, stack in stacks:
            ideal = ((lobe.start + lobe.stop) / BANDS * length - stack.lines) / 2
            last = min(math.floor(length - 0.5), math.ceil(lobe.stop / BANDS * length) + 2) - stack.lines
            places = range(max(free, math.floor(lobe.start / BANDS * length) - 2), last + 1)
            roomy = (y for y in places if profile.half_width_for(stack.spans, y, length) <= frame.half_width)
            if (top := min(roomy, key=lambda y: abs(y - ideal), default=None)) is None:
                break
            tops.append(top)
            free = top + stack.lines
        else:
            bottoms = [top + stack.lines for (_, stack), top in zip(stacks, tops, strict=True)]
            borders = [
                1,
                *((a + b) // 2 for a, b in zip(bottoms, tops[1:], strict=False)),
                math.floor(length - 0.5),
            ]
            placed = zip(stacks, tops, starmap(range, pairwise(borders)), strict=True)
            return [
                b for (_, stack), top, lines in placed for b in stack.spread(profile, frame, top, lines)
            ], frame
        length *= _GROWTH


def _outboard(
    engines: Sequence[Part], blocks: Sequence[LabelledGroup], deck: BaseGeometry
) -> list[LabelledGroup] | None:
    """The roomiest place for both engines, further out than every other group on their lines."""
    both_sides = deck.intersection(shapely.transform(deck, lambda points: points * (-1, 1)))
    shapely.prepare(both_sides)
    _, top, right, bottom = deck.bounds
    taken: dict[int, float] = {}
    for block in blocks:
        for line, reach in enumerate(block.size.lines, block.y):
            taken[line] = max(taken.get(line, 0), abs(block.middle) + reach)
    count = max(len(part.boxes) for part in engines)
    for columns in sorted(range(1, math.isqrt(count) + 3), key=lambda n: (n == 1, count % n > 0, n)):
        sizes = [size_in_columns(part, columns) for part in engines]
        width, height = max(size.columns for size in sizes), max(size.height for size in sizes)
        overhang = max(size.half_width for size in sizes) - width / 2
        places = [
            (x, y)
            for y in range(math.ceil(top), math.floor(bottom) - height)
            for x in range(
                math.ceil(max(taken.get(line, 0) for line in range(y, y + height)) + overhang + 0.5),
                math.floor(right) - width + 1,
            )
        ]
        rooms = [shapely.box(x - overhang, y, x + width + overhang, y + height) for x, y in places]
        fitting = [
            (room, place) for room, place in zip(rooms, places, strict=True) if both_sides.contains(room)
        ]
        if fitting:
            edge = both_sides.boundary
            _, (x, y) = max(fitting, key=lambda fit: (fit[1][0] / 2 + 2 * edge.distance(fit[0]), fit[1][1]))
            return [
                LabelledGroup(part, size, (-1 if part.engine == "left" else 1) * (x + width / 2), y)
                for part, size in zip(engines, sizes, strict=True)
            ]
    return None


def _paths(shape: BaseGeometry) -> tuple[Path, ...]:
    pieces = shapely.get_parts(shape.simplify(_SMOOTHNESS))
    return tuple(trace(*piece.exterior.coords[:-1]) for piece in pieces)
