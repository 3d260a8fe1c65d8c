"""Stretches a hull's profile until it just holds its contents."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.diagram.curves import flattened
from cardgen.diagram.model import Path

BANDS = 120
_SIDE_MARGIN = 0.3
_END_MARGIN = 0.2
# Steps of nose and of tail to try.
_GROWTH = ((0, 0), (1, 0), (0, 1), (1, 1))


class RowExtent(NamedTuple):
    """Lines that reach equally far from the keel, with their margins."""

    reach: float
    top: float
    bottom: float


class Frame(NamedTuple):
    """Where a profile is drawn."""

    half_width: float
    top: float
    length: float

    def y(self, share: float) -> float:
        return self.top + share * self.length


@dataclass(frozen=True, eq=False)
class Profile:
    half: Path
    """From (0, 0) to (0, 1), at most 1 wide."""
    aspect: float
    """The breadth that suits it, as a share of its length."""
    strictness: float = 0.7
    """How much room is worth wasting to keep to that aspect."""
    slimmest: float = 0.65
    """The least share of that aspect that it may have."""

    @cached_property
    def widths(self) -> Sequence[float]:
        """The least half-width in each band from bow to stern."""
        edges = [1.0] * (BANDS + 1)
        for (x0, y0), (x1, y1) in pairwise(flattened(self.half)):
            if y1 > y0:
                for band in range(math.ceil(y0 * BANDS), min(BANDS, math.floor(y1 * BANDS)) + 1):
                    edges[band] = min(edges[band], x0 + (x1 - x0) * (band / BANDS - y0) / (y1 - y0))
        return [max(min(pair), 0.001) for pair in pairwise(edges)]

    @cached_property
    def usable(self) -> tuple[float, float]:
        """The stretch that is broad enough to be worth filling."""
        broadest = max(self.widths)
        broad = [band for band, width in enumerate(self.widths) if width > 0.33 * broadest]
        return broad[0] / BANDS, (broad[-1] + 1) / BANDS

    @cached_property
    def fullness(self) -> float:
        """The share of its frame that it covers."""
        return sum(self.widths) / BANDS

    @cached_property
    def _least_widths(self) -> Sequence[Sequence[float]]:
        """Between any two bands, by the first and then the last."""
        return [[0.0] * first + list(accumulate(self.widths[first:], min)) for first in range(BANDS)]

    def narrowest(self, start: float, end: float) -> float:
        return min(self.widths[max(0, int(start * BANDS)) : int(end * BANDS) + 1] or (0.001,))

    def rooms(self, frame: Frame, lines: range) -> dict[int, float]:
        """How far from the keel each of those lines may reach. They lie within the frame."""
        least, scale = self._least_widths, BANDS / frame.length
        start, end = -_END_MARGIN - frame.top, 1 + _END_MARGIN - frame.top
        return {
            line: frame.half_width * least[int((line + start) * scale)][int((line + end) * scale)]
            - _SIDE_MARGIN
            for line in lines
        }

    def half_width_for(self, spans: Sequence[RowExtent], nose: float, length: float) -> float:
        least, scale, half_width = self._least_widths, BANDS / length, 0.0
        for reach, top, bottom in spans:
            needed = reach / least[int((top + nose) * scale)][int((bottom + nose) * scale)]
            if needed > half_width:
                half_width = needed
        return half_width

    def frame_round(self, spans: Sequence[RowExtent], aspect: float) -> tuple[float, Frame]:
        """Lengthens the nose and the tail for as long as that saves room. Gives the cost, then the frame."""
        lines = spans[-1].bottom
        step = 0.5 if lines < 25 else 1
        tried: dict[tuple[int, int], tuple[float, float, float, float]] = {}
        first, last = self.usable
        best = start = int(0.5 * first * lines / step), int(0.5 * (1 - last) * lines / step)
        while True:
            for more_nose, more_tail in _GROWTH:
                if (ends := (start[0] + more_nose, start[1] + more_tail)) not in tried:
                    nose = 0.3 + ends[0] * step
                    length = nose + lines + 0.3 + ends[1] * step
                    slimmest = self.slimmest * aspect * length / 2
                    half_width = max(self.half_width_for(spans, nose, length), slimmest)
                    misshape = self.strictness * math.log(2 * half_width / length / aspect) ** 2
                    tried[ends] = half_width * length * (1 + misshape), half_width, -nose, length
                    if tried[ends] < tried[best]:
                        best = ends
            if best == start:
                return tried[best][0], Frame(*tried[best][1:])
            start = best


def spans_of(runs: Iterable[tuple[float, int]]) -> list[RowExtent]:
    """Of runs of lines from y = 0 down, each given as its reach from the keel and its number of lines."""
    spans, line = [], 0
    for reach, lines in runs:
        spans.append(RowExtent(reach + _SIDE_MARGIN, line - _END_MARGIN, line + lines + _END_MARGIN))
        line += lines
    return spans
