"""Reads a designer's own hull outline from SVG."""

import io
import math
from functools import lru_cache
from xml.parsers import expat

import shapely
import svgelements
from shapely.geometry.base import BaseGeometry

from cardgen.diagram.model import Point
from cardgen.diagram.profiles import BANDS
from cardgen.library.problems import Invalid

MOST_BYTES = 1_000_000
MOST_SEGMENTS = 5_000
_DEEPEST = 50
_CHORDS = 10
_LEAST_KEEL, _LEAST_ASPECT = 0.3, 0.15


def _unusable(
    reason: str, fix: str = "draw the hull as closed shapes, bow up, and save it as plain SVG"
) -> Invalid:
    return Invalid("bad-outline", reason, fix)


@lru_cache(maxsize=32)
def read_outline(svg: bytes) -> tuple[BaseGeometry, tuple[float, ...]]:
    """Its silhouette, 1 long with the keel at x = 0, and its clear half-width in each band."""
    _vet(svg)
    shapes = [shapely.make_valid(shapely.Polygon(ring)) for ring in _rings(svg) if len(ring) > 3]
    pieces = shapely.get_parts(shapely.union_all([shape.buffer(0) for shape in shapes]))
    silhouette = shapely.union_all([shapely.Polygon(piece.exterior) for piece in pieces if piece.area])
    if silhouette.is_empty:
        raise _unusable("it has no shape that encloses anything")
    left, top, right, bottom = silhouette.bounds
    if not _LEAST_ASPECT < (right - left) / (bottom - top) < 1 / _LEAST_ASPECT:
        raise _unusable(
            "it is too thin to hold boxes", "make it no more than six times as long as it is broad"
        )
    silhouette = shapely.transform(
        silhouette, lambda points: (points - ((left + right) / 2, top)) / (bottom - top)
    )
    outside = shapely.box(-9, -1, 9, 2).difference(silhouette)
    widths = []
    for band in range(BANDS):
        strip = shapely.clip_by_rect(outside, -9, band / BANDS, 9, (band + 1) / BANDS)
        widths.append(strip.distance(shapely.LineString([(0, 0), (0, 1)])))
    if sum(width > 0.04 for width in widths) < _LEAST_KEEL * BANDS:
        raise _unusable("too little of it lies along its centre line, where the boxes go")
    return silhouette, tuple(widths)


def size_for_floor(svg: bytes, floor: float) -> tuple[float, float]:
    """Its breadth and length when it has so much floor along its centre line."""
    silhouette, clear = read_outline(svg)
    length = math.sqrt(floor / (2 * sum(clear) / BANDS))
    return 2 * silhouette.bounds[2] * length, length


def _vet(svg: bytes) -> None:
    """Entities and <use> can make a small file stand for a vast one."""
    if len(svg) > MOST_BYTES:
        raise _unusable(f"it is larger than {MOST_BYTES:,} bytes", "keep only the hull's outline in it")
    depth = 0

    def refuse_entity(*_: object) -> None:
        raise _unusable("it declares XML entities", "save it as plain SVG")

    def enter(name: str, _: object) -> None:
        nonlocal depth
        depth += 1
        if name.rpartition(":")[2] == "use":
            raise _unusable("it has clones (<use>)", "unlink the clones in your drawing program")
        if depth > _DEEPEST:
            raise _unusable(f"its groups are nested more than {_DEEPEST} deep", "ungroup them")

    def leave(_: str) -> None:
        nonlocal depth
        depth -= 1

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler, parser.EndElementHandler = (
        refuse_entity,
        enter,
        leave,
    )
    try:
        parser.Parse(svg, True)
    except (expat.ExpatError, LookupError) as fault:
        raise _unusable(f"it is not well-formed SVG ({fault})") from None


def _rings(svg: bytes) -> list[list[Point]]:
    rings: list[list[Point]] = []
    try:
        elements = svgelements.SVG.parse(io.BytesIO(svg), on_error="raise").elements()
        paths = [abs(svgelements.Path(shape)) for shape in elements if isinstance(shape, svgelements.Shape)]
        too_many = sum(map(len, paths)) > MOST_SEGMENTS
        for segment in () if too_many else (segment for path in paths for segment in path):
            if isinstance(segment, svgelements.Move):
                rings.append([])
            chords = _CHORDS if isinstance(segment, svgelements.Curve) else 1
            points = [*(segment.point(n / chords) for n in range(1, chords)), segment.end]
            rings[-1] += [(float(point.x), float(point.y)) for point in points]
    except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError):
        raise _unusable("its shapes cannot be read") from None
    if too_many:
        raise _unusable(f"it has more than {MOST_SEGMENTS:,} segments", "simplify its paths")
    if not all(abs(value) < 1e12 for ring in rings for point in ring for value in point):
        raise _unusable("its coordinates are out of range")
    return rings
