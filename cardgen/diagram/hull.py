"""Shares a ship's groups among the bodies and pods of a hull style, and draws the hull round them."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.diagram.blocks import Block
from cardgen.diagram.bodies import Body, build_body
from cardgen.diagram.curves import (
    backwards,
    between,
    end_of,
    flattened,
    joined,
    mirrored,
    offset,
    trace,
    whole,
)
from cardgen.diagram.decks import plan_decks
from cardgen.diagram.engines import place_pods, pod_pieces
from cardgen.diagram.model import Path, Shape
from cardgen.diagram.parts import Part
from cardgen.diagram.stations import ENGINES
from cardgen.diagram.styles import BodyStyle, Style
from cardgen.diagram.units import Unit, units_of
from cardgen.diagram.wings import Airframe, Pieces

RIM = 0.45
_PLATE = 0.3


class Hull(NamedTuple):
    shapes: list[Shape]
    blocks: list[Block]


def build_hull(parts: Sequence[Part], style: Style, stretch: float) -> Hull:
    """The keel is x = 0. A stretch above 1 makes the ship broader and shorter."""
    engines = [part for part in parts if style.pod and part.key in ENGINES and not part.moved]
    bodies = _stacked(units_of([part for part in parts if part not in engines]), style, stretch)
    blocks = [block for _, body in bodies for block in body.blocks]
    pieces = []
    if style.pod and style.struts:
        edge = [point for _, body in bodies for point in flattened(offset(body.half, RIM))]
        aftmost = bodies[-1][1].frame
        pods = place_pods(engines, style.pod, aftmost, edge)
        blocks += pods.blocks
        pieces += _both_sides(style.struts(Airframe(aftmost, pods.rect)))
        pieces += _both_sides(pod_pieces(pods.rect, style.pod)) if engines else ()
        pieces += _both_sides(_nozzle(bodies[-1][1]))
    for n, (body_style, body) in reversed(list(enumerate(bodies))):
        pieces += _body_pieces(body, body_style, bodies[n - 1][1] if n else None)
    runs = groupby(pieces, key=lambda piece: piece[0])
    return Hull([Shape(role, tuple(path for _, path in run)) for role, run in runs], blocks)


def _stacked(units: list[Unit], style: Style, stretch: float) -> list[tuple[BodyStyle, Body]]:
    bodies: list[tuple[BodyStyle, Body]] = []
    for body_style in style.bodies:
        own = [unit for unit in units if unit.station < body_style.until]
        units = units[len(own) :]
        if not own:
            continue
        profile = body_style.profile
        aspect = profile.aspect * stretch
        body = build_body(plan_decks(own, profile, aspect), profile, aspect)
        if bodies:
            seam = bodies[-1][1].frame.y(1) + RIM
            body = body.lowered(math.ceil(seam - 0.1))
        bodies.append((body_style, body))
    return bodies


def _both_sides(pieces: Pieces) -> Pieces:
    for role, path in pieces:
        yield role, path
        yield role, backwards(mirrored(path))


def _nozzle(body: Body) -> Pieces:
    frame = body.frame
    width = max(0.8, 0.8 * body.profile.room(frame, frame.y(1) - 0.9, frame.y(1) - 0.8))
    inner, outer, top, bottom = 0.14 * width, min(width, 4.5), frame.y(1) - 1, frame.y(1) + RIM + 0.55
    yield "strut", trace((inner, top), (outer, top), (outer - 0.3, bottom), (inner + 0.15, bottom))


def _body_pieces(body: Body, style: BodyStyle, ahead: Body | None) -> Pieces:
    deck = _tucked(body.half, ahead) if ahead else body.half
    yield "hull", whole(offset(deck, RIM))
    yield "deck", whole(deck)
    for start, end in style.plates:
        for plate in _plates(between(body.half, body.frame.y(start), body.frame.y(end))):
            yield "accent", plate
    nose = between(deck, body.frame.top - 1, -0.5) if not ahead and body.frame.top < -2.2 else None
    if nose:
        yield "accent", whole(joined(nose, trace((0, end_of(nose)[1] - 0.25 * end_of(nose)[0]))))


def _tucked(half: Path, ahead: Body) -> Path:
    """Carries a body's neck forward, under the body ahead."""
    neck, (_, top) = half.steps[0][0], half.start
    root, y = min(neck, 0.7 * ahead.frame.half_width), ahead.frame.y(0.66)
    return trace((0, y), (root, y), (root, min(top, ahead.frame.y(1)) - 0.01), *half.steps)


def _plates(edge: Path) -> Iterator[Path]:
    outer = offset(edge, RIM + _PLATE)
    if edge.start[0] == 0:
        yield joined(backwards(mirrored(edge)), edge, backwards(outer), mirrored(outer))
    else:
        plate = joined(edge, backwards(outer))
        yield from (plate, backwards(mirrored(plate)))
