"""Stretches a hull's profile until it just holds its contents."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from cardgen.diagram.curves import flattened
from cardgen.diagram.model import Path

BANDS = 120
_SIDE_MARGIN = 0.3
_END_MARGIN = 0.2
_GROWTH = ((1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2))


class Span(NamedTuple):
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

    def narrowest(self, start: float, end: float) -> float:
        return min(self.widths[max(0, int(start * BANDS)) : int(end * BANDS) + 1], default=0.001)

    def room(self, frame: Frame, top: float, bottom: float) -> float:
        """How far from the keel something may reach between two heights."""
        start, end = top - _END_MARGIN - frame.top, bottom + _END_MARGIN - frame.top
        return frame.half_width * self.narrowest(start / frame.length, end / frame.length) - _SIDE_MARGIN

    def half_width_for(self, spans: Sequence[Span], nose: float, length: float) -> float:
        widths, scale = self.widths, BANDS / length
        return max(
            reach / min(widths[int((top + nose) * scale) : int((bottom + nose) * scale) + 1])
            for reach, top, bottom in spans
        )

    def frame_round(self, spans: Sequence[Span], aspect: float) -> tuple[float, Frame]:
        """Lengthens the nose and the tail for as long as that saves room. Gives the cost, then the frame."""
        lines = spans[-1].bottom
        step = 0.25 + lines / 45

        @cache
        def framed(ends: tuple[int, int]) -> tuple[float, Frame]:
            nose = 0.3 + ends[0] * step
            length = nose + lines + 0.3 + ends[1] * step
            half_width = max(self.half_width_for(spans, nose, length), self.slimmest * aspect * length / 2)
            misshape = self.strictness * math.log(2 * half_width / length / aspect) ** 2
            return half_width * length * (1 + misshape), Frame(half_width, -nose, length)

        first, last = self.usable
        ends = (int(0.6 * first * lines / step), int(0.6 * (1 - last) * lines / step))
        while True:
            better = min(((ends[0] + nose, ends[1] + tail) for nose, tail in _GROWTH), key=framed)
            if framed(better) >= framed(ends):
                return framed(ends)
            ends = better


def spans_of(reaches: Sequence[float]) -> list[Span]:
    """Of lines that start at y = 0 and reach so far from the keel."""
    spans, line = [], 0
    for reach, run in groupby(reaches):
        lines = len(list(run))
        spans.append(Span(reach + _SIDE_MARGIN, line - _END_MARGIN, line + lines + _END_MARGIN))
        line += lines
    return spans
