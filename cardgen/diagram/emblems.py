"""The built-in emblems, as closed paths in a unit square, to be filled by the even-odd rule."""

import math
from collections.abc import Iterable

from cardgen.diagram.curves import circle, mapped, trace, whole
from cardgen.diagram.model import Path, Point


def _polygon(points: Iterable[Point]) -> Path:
    return trace(*points)


def _polar(radius: float, turns: float) -> Point:
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)


def _spiral_arm(turned: float) -> Path:
    steps = [n / 20 for n in range(21)]

    def edge(share: float, side: int) -> Point:
        thickness = 0.075 * math.sin(math.pi * (0.25 + 0.75 * share))
        return _polar(0.17 + 0.33 * share + side * thickness, turned + 0.62 * share)

    return _polygon([*(edge(share, 1) for share in steps), *(edge(share, -1) for share in steps[-2::-1])])


# About their centres.
_DRAWN = {
    "star": [_polygon(_polar((0.5, 0.14, 0.32, 0.14)[n % 4], n / 16) for n in range(16))],
    "chevron": [
        whole(trace((0, top), (0.45, top + 0.36), (0.45, top + 0.6), (0, top + 0.24)))
        for top in (-0.49, -0.11)
    ],
    "sun": [
        circle(0.23),
        *(
            _polygon((_polar(0.3, (n - 0.36) / 12), _polar(0.5, n / 12), _polar(0.3, (n + 0.36) / 12)))
            for n in range(12)
        ),
    ],
    "spiral": [_spiral_arm(0), _spiral_arm(0.5), circle(0.06)],
    "bolt": [trace((0.22, -0.5), (-0.32, 0.08), (-0.04, 0.08), (-0.22, 0.5), (0.32, -0.1), (0.04, -0.1))],
    "rings": [circle(radius) for radius in (0.5, 0.41, 0.31, 0.22, 0.11)],
    "trident": [
        whole(
            trace(
                *((0, -0.5), (0.12, -0.26), (0.05, -0.26), (0.05, 0.1), (0.2, 0.1, 0.27, 0.02, 0.27, -0.14)),
                *((0.2, -0.14), (0.37, -0.42), (0.37, -0.1), (0.37, 0.1, 0.26, 0.21, 0.05, 0.21)),
                *((0.05, 0.5), (0, 0.5)),
            )
        )
    ],
    "diamond": [whole(trace((0, -size), (0.8 * size, 0), (0, size))) for size in (0.5, 0.34, 0.19)],
}

EMBLEMS = {
    name: tuple(mapped(path, lambda x, y: (round(x + 0.5, 3), round(y + 0.5, 3))) for path in paths)
    for name, paths in _DRAWN.items()
}
