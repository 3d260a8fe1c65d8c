"""Scales a designer's own outline, without distorting it, until it holds the boxes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely

from cardgen.diagram.blocks import Block, size_of
from cardgen.diagram.bodies import Body, build_body
from cardgen.diagram.curves import trace
from cardgen.diagram.decks import plan_decks
from cardgen.diagram.fitting import Frame, Profile, Span
from cardgen.diagram.hull import Hull
from cardgen.diagram.model import Path, Shape
from cardgen.diagram.outline import read_outline
from cardgen.diagram.parts import Part
from cardgen.diagram.stations import ENGINES
from cardgen.diagram.units import units_of

_RIM = 0.3
_SMOOTHNESS = 0.035
_POSITIONS = 16


@dataclass(frozen=True, eq=False)
class _RigidProfile(Profile):
    clear: tuple[float, ...] = ()

    @cached_property
    def widths(self) -> Sequence[float]:
        return [max(2 * width / self.aspect, 0.001) for width in self.clear]

    def frame_round(self, spans: Sequence[Span], aspect: float) -> tuple[float, Frame]:
        lines = spans[-1].bottom
        length = lines + 1.0
        while True:
            # The middle of the hull is tried first.
            for position in sorted(range(_POSITIONS + 1), key=lambda n: abs(2 * n - _POSITIONS)):
                nose = 0.3 + (length - lines - 0.6) * position / _POSITIONS
                if self.half_width_for(spans, nose, length) <= self.aspect * length / 2:
                    return length**2, Frame(self.aspect * length / 2, -nose, length)
            length *= 1.04


def build_own_hull(parts: Sequence[Part], svg: bytes) -> Hull:
    """The warp engines go in the outline's own pods or wings if they fit there, and otherwise aft."""
    silhouette, clear = read_outline(svg)
    profile = _RigidProfile(trace((0, 0)), 2 * max(clear), clear=clear)

    def body_for(chosen: Sequence[Part]) -> tuple[Body, shapely.Geometry]:
        body = build_body(plan_decks(units_of(chosen), profile, profile.aspect), profile, profile.aspect)
        _, top, length = body.frame
        return body, shapely.transform(silhouette, lambda points: points * length + (0, top))

    engines = [part for part in parts if part.key in ENGINES and not part.moved]
    outboard = None
    if 0 < len(engines) < len(parts):
        body, deck = body_for([part for part in parts if part not in engines])
        outboard = _outboard(engines, body, deck)
    if not outboard:
        body, deck = body_for(parts)
    shapes = [
        Shape("hull", _paths(deck.buffer(_RIM, join_style="mitre", mitre_limit=2))),
        Shape("deck", _paths(deck)),
    ]
    return Hull(shapes, body.blocks + (outboard or []))


def _outboard(engines: Sequence[Part], body: Body, deck: shapely.Geometry) -> list[Block] | None:
    """The roomiest place for both engines, further out than every other group on their lines."""
    both_sides = deck.intersection(shapely.transform(deck, lambda points: points * (-1, 1)))
    shapely.prepare(both_sides)
    _, top, right, bottom = deck.bounds
    taken: dict[int, float] = {}
    for block in body.blocks:
        for line, reach in enumerate(block.reaches(), block.y):
            taken[line] = max(taken.get(line, 0), reach)
    count = max(len(part.boxes) for part in engines)
    for columns in sorted(range(1, math.isqrt(count) + 3), key=lambda n: (n == 1, count % n > 0, n)):
        sizes = [size_of(p._replace(columns=p.columns or columns), len(p.boxes), False) for p in engines]
        width, height = max(size.columns for size in sizes), max(size.height for size in sizes)
        overhang = max(size.overhang for size in sizes)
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
            _, (x, y) = max(fitting, key=lambda fit: (fit[1][0] + 2 * edge.distance(fit[0]), fit[1][1]))
            return [
                Block(part, size, -x - size.columns if part.key == ENGINES[0] else x, y)
                for part, size in zip(engines, sizes, strict=True)
            ]
    return None


def _paths(shape: shapely.Geometry) -> tuple[Path, ...]:
    pieces = shapely.get_parts(shape.simplify(_SMOOTHNESS))
    return tuple(trace(*piece.exterior.coords[:-1]) for piece in pieces)
