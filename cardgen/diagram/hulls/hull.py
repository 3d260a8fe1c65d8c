"""Shares a ship's groups among the bodies and pods of a hull style, and draws the hull round them."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.diagram.arranging.blocks import Block
from cardgen.diagram.arranging.decks import plan_decks
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.stations import ENGINES
from cardgen.diagram.arranging.units import Unit, size_band, units_of
from cardgen.diagram.curves import (
    backwards,
    between,
    end_of,
    flattened,
    joined,
    mirrored,
    offset,
    points_of,
    scaled,
    trace,
    whole,
    widest,
)
from cardgen.diagram.hulls.bodies import Stack
from cardgen.diagram.hulls.engines import place_pods, pod_pieces
from cardgen.diagram.hulls.fitting import Frame, Profile
from cardgen.diagram.hulls.styles import BodyStyle, Style
from cardgen.diagram.hulls.wings import Airframe, Pieces
from cardgen.diagram.model import Path, Rect, Shape, ShapeRole

RIM = 0.45
_HARM_OF_STOUTNESS = 1.17
_EMPTY_FRAME = Frame(4, 0, 10)
_SHORTEST_CAP = 1.7
_LONGEST_CAP = 0.2  # of the body's length


class Hull(NamedTuple):
    shapes: list[Shape]
    blocks: list[Block]


class _Body(NamedTuple):
    style: BodyStyle
    frame: Frame
    blocks: list[Block]

    @property
    def half(self) -> Path:
        return scaled(self.style.profile.half, self.frame.half_width, self.frame.length, 0, self.frame.top)


def build_hull(parts: Sequence[Part], style: Style, stretch: float) -> Hull:
    """The keel is x = 0. A stretch above 1 makes the ship broader and shorter."""
    engines = [part for part in parts if style.pod and part.key in ENGINES and not part.moved]
    bodies = _stacked(
        units_of([part for part in parts if part not in engines], size_band(parts)), style, stretch
    )
    blocks = [block for body in bodies for block in body.blocks]
    edge = [point for body in bodies for point in flattened(offset(body.half, RIM))]
    aftmost = bodies[-1].frame
    airframe = Airframe(
        aftmost, lambda y: widest(edge, y, y), Rect(aftmost.half_width, aftmost.y(0.55), 0, 0)
    )
    pieces: list[tuple[ShapeRole, Path]] = []
    if style.pod and engines:
        pods = place_pods(engines, style.pod, aftmost, edge)
        blocks += pods.blocks
        airframe = airframe._replace(pod=pods.rect)
        pieces += _both_sides(pod_pieces(pods.rect, style.pod))
    behind = style.struts if engines else style.bare
    pieces[:0] = [piece for fitting in behind for piece in _both_sides(fitting(airframe))]
    for n, body in reversed(list(enumerate(bodies))):
        pieces += _body_pieces(body, bodies[n - 1] if n else None)
    runs = groupby(pieces, key=lambda piece: piece[0])
    return Hull([Shape(role, tuple(path for _, path in run)) for role, run in runs], blocks)


def _stacked(units: list[Unit], style: Style, stretch: float) -> list[_Body]:
    bodies: list[_Body] = []
    start = 0.0
    for body_style in style.bodies:
        own = [unit for unit in units if start <= unit.station < body_style.until]
        stations, start = (start, min(1, body_style.until)), body_style.until
        if own:
            profile = body_style.profile
            aspect = profile.aspect * stretch
            stack = Stack(plan_decks(own, profile, aspect, stations))
            profile, frame = _snuggest(stack, body_style, stretch)
            top = math.ceil(bodies[-1].frame.y(1) + RIM - 0.1) if bodies else 0
            frame = frame._replace(top=frame.top + top)
            bodies.append(
                _Body(body_style._replace(profile=profile), frame, stack.spread(profile, frame, top))
            )
    return bodies or [_Body(style.bodies[0], _EMPTY_FRAME, [])]


def _snuggest(stack: Stack, style: BodyStyle, stretch: float) -> tuple[Profile, Frame]:
    fits = []
    for rank, profile in enumerate((style.profile, *style.stouter)):
        cost, frame = profile.frame_round(stack.spans, profile.aspect * stretch)
        fits.append((cost * _HARM_OF_STOUTNESS**rank, rank, profile, frame))
    return min(fits)[2:]


def _both_sides(pieces: Pieces) -> Pieces:
    """Adds the mirror image of each piece that is not its own."""
    for role, path in pieces:
        yield role, path
        across = [x for x, _ in points_of(path)]
        if min(across) + max(across) > 0.01:
            yield role, backwards(mirrored(path))


def _body_pieces(body: _Body, ahead: _Body | None) -> Pieces:
    style = body.style
    deck = _tucked(body.half, ahead) if ahead else body.half
    yield "hull", whole(offset(deck, RIM))
    yield "deck", whole(deck)
    for start, end in style.plates:
        for plate in _plates(deck, body.frame.y(start), body.frame.y(end), style.plating):
            yield "accent", plate
    spare = -body.frame.top
    if style.capped and not ahead and spare > _SHORTEST_CAP:
        nose = between(deck, -spare - 1, min(-0.5, _LONGEST_CAP * body.frame.length - spare))
        x, y = end_of(nose)
        yield "accent", whole(joined(nose, trace((0, y - 0.25 * x))))


def _tucked(half: Path, ahead: _Body) -> Path:
    """Carries a body's neck forward, under the body ahead."""
    neck, (_, top) = half.steps[0][0], half.start
    root, y = min(neck, 0.7 * ahead.frame.half_width), ahead.frame.y(0.66)
    return trace((0, y), (root, y), (root, min(top, ahead.frame.y(1)) - 0.01), *half.steps)


def _plates(half: Path, top: float, bottom: float, plating: float) -> Iterator[Path]:
    edge, chamfer = between(half, top, bottom), min(0.2 + plating, (bottom - top) / 5)
    outer = offset(between(half, top + chamfer, bottom - (chamfer if edge.start[0] else 0)), RIM + plating)
    if edge.start[0] == 0:
        yield joined(backwards(mirrored(edge)), edge, backwards(outer), mirrored(outer))
    else:
        plate = joined(edge, backwards(outer))
        yield from (plate, backwards(mirrored(plate)))
