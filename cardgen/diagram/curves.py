"""Operations on paths. A "half" is the starboard side of a symmetric shape, from bow to stern."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter

from cardgen.diagram.model import Path, Point, Rect

# The weights of a cubic curve's four points, at each seventh of its length.
_BERNSTEIN = [
    ((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3) for t in (n / 7 for n in range(1, 7))
]
_SHARPEST_MITRE = 0.3
# How far along its tangent a control point lies, on a quarter of a circle.
_QUARTER = 0.5523


def trace(start: Point, *steps: tuple[float, ...]) -> Path:
    return Path(start, steps)


def half_oval(half_width: float, half_height: float, y: float = 0) -> Path:
    k = _QUARTER
    return scaled(trace((0, -1), (k, -1, 1, -k, 1, 0), (1, k, k, 1, 0, 1)), half_width, half_height, 0, y)


def circle(radius: float, x: float = 0, y: float = 0) -> Path:
    return scaled(whole(half_oval(1, 1)), radius, radius, x, y)


def rectangle(left: float, top: float, right: float, bottom: float) -> Path:
    return trace((left, top), (right, top), (right, bottom), (left, bottom))


def points_of(path: Path) -> list[Point]:
    """Corners and control points alike."""
    values = [*path.start, *chain.from_iterable(path.steps)]
    return list(zip(values[::2], values[1::2], strict=True))


def bounds(path: Path) -> Rect:
    values = [*path.start, *chain.from_iterable(path.steps)]
    xs, ys = values[::2], values[1::2]
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


def _through(points: Sequence[Point], lengths: Sequence[int]) -> Path:
    steps: list[tuple[float, ...]] = []
    at = 1
    for length in lengths:
        steps.append(points[at] if length == 2 else points[at] + points[at + 1] + points[at + 2])
        at += length // 2
    return Path(points[0], tuple(steps))


def mapped(path: Path, move: Callable[[float, float], Point]) -> Path:
    steps = [
        move(s[0], s[1]) if len(s) == 2 else move(s[0], s[1]) + move(s[2], s[3]) + move(s[4], s[5])
        for s in path.steps
    ]
    return Path(move(*path.start), tuple(steps))


def scaled(path: Path, width: float, height: float, x: float = 0, y: float = 0) -> Path:
    # Written out, since it is several times quicker than `mapped`.
    steps = [
        (x + s[0] * width, y + s[1] * height)
        if len(s) == 2
        else (
            x + s[0] * width,
            y + s[1] * height,
            x + s[2] * width,
            y + s[3] * height,
            x + s[4] * width,
            y + s[5] * height,
        )
        for s in (path.start, *path.steps)
    ]
    return Path((steps[0][0], steps[0][1]), tuple(steps[1:]))


def mirrored(path: Path) -> Path:
    return scaled(path, -1, 1)


def backwards(path: Path) -> Path:
    steps = [
        before[-2:] if len(step) == 2 else step[2:4] + step[:2] + before[-2:]
        for before, step in pairwise((path.start, *path.steps))
    ]
    return Path(end_of(path), tuple(steps[::-1]))


def end_of(path: Path) -> Point:
    return (path.steps[-1][-2], path.steps[-1][-1]) if path.steps else path.start


def joined(first: Path, *others: Path) -> Path:
    for other in others:
        link = () if math.dist(end_of(first), other.start) < 1e-6 else (other.start,)
        first = Path(first.start, first.steps + link + other.steps)
    return first


def whole(half: Path) -> Path:
    """Without the points on the keel that a flat bow or stern does not need."""
    start, *steps = half.start, *half.steps
    if len(steps[0]) == 2 and steps[0][1] == start[1]:
        start = steps.pop(0)[0], start[1]
    if steps[1:] and steps[-1] == (0, steps[-2][-1]):
        del steps[-1]
    side = Path(start, tuple(steps))
    return joined(side, backwards(mirrored(side)))


def offset(half: Path, distance: float) -> Path:
    """The path moved to its left as drawn, which for a half is outwards. Ends on the keel stay on it."""
    points = points_of(half)
    normals = []
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0) or 1
        normals.append(((y1 - y0) / length, (x0 - x1) / length))
    (first_x, first_y), (last_x, last_y) = normals[0], normals[-1]
    normals.insert(0, (-first_x if points[0][0] == 0 else first_x, first_y))
    normals.append((-last_x if points[-1][0] == 0 else last_x, last_y))
    moved = []
    for (x, y), ((ax, ay), (bx, by)) in zip(points, pairwise(normals), strict=True):
        mitre = distance / max(1 + ax * bx + ay * by, _SHARPEST_MITRE)
        moved.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return _through(moved, list(map(len, half.steps)))


def _segments(path: Path) -> Iterator[list[Point]]:
    points, at = points_of(path), 0
    for step in path.steps:
        yield points[at : at + len(step) // 2 + 1]
        at += len(step) // 2


def _divide(segment: list[Point], t: float) -> tuple[list[Point], list[Point]]:
    """De Casteljau's construction."""
    before, after = [], []
    while segment:
        before.append(segment[0])
        after.append(segment[-1])
        segment = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairwise(segment)]
    return before, after[::-1]


def _divide_at(segment: list[Point], y: float) -> tuple[list[Point], list[Point]]:
    heights = [point[1] for point in segment]
    if len(heights) == 2:
        return _divide(segment, (y - heights[0]) / (heights[1] - heights[0]))
    low, high = 0.0, 1.0
    for _ in range(14):
        t = (low + high) / 2
        low, high = (t, high) if _cubic(heights, t) < y else (low, t)
    return _divide(segment, t)


def _cubic(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    u = 1 - t
    return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d)


def between(half: Path, top: float, bottom: float) -> Path:
    """The stretch of a half from one height to another, where the half only descends."""
    kept = []
    for segment in _segments(half):
        if segment[-1][1] <= top or segment[0][1] >= bottom:
            continue
        if segment[0][1] < top:
            segment = _divide_at(segment, top)[1]
        if segment[-1][1] > bottom:
            segment = _divide_at(segment, bottom)[0]
        kept.append(segment)
    points = [kept[0][0], *(point for segment in kept for point in segment[1:])]
    return _through(points, [2 * len(segment) - 2 for segment in kept])


def flattened(path: Path) -> list[Point]:
    points = [path.start]
    for step in path.steps:
        if len(step) == 6:
            (x0, y0), (x1, y1, x2, y2, x3, y3) = points[-1], step
            points += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _BERNSTEIN
            ]
        points.append((step[-2], step[-1]))
    return points


class Silhouette:
    """How far some lines reach in the direction of x."""

    def __init__(self, lines: Iterable[Sequence[Point]]) -> None:
        edges = [a + b if a[0] > b[0] else b + a for line in lines for a, b in pairwise(line)]
        self._outermost_first = sorted(edges, key=itemgetter(0), reverse=True)

    def reach(self, top: float, bottom: float, least: float = 0) -> float:
        reach = least
        for x, y, inner_x, inner_y in self._outermost_first:
            if x <= reach:
                break
            if top <= y <= bottom:
                return x
            if inner_y >= top if y < top else inner_y <= bottom:
                reach = max(reach, x + (inner_x - x) * ((top if y < top else bottom) - y) / (inner_y - y))
        return reach
