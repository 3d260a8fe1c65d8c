"""Shares a ship's groups among the bodies and pods of a hull style, and draws the hull round them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.decks import plan_decks
from cardgen.diagram.arranging.labelled_groups import LabelledGroup
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.symmetry import Unit, size_band, units_of
from cardgen.diagram.curves import (
    Silhouette,
    backwards,
    between,
    bounds,
    end_of,
    flattened,
    joined,
    mirrored,
    offset,
    scaled,
    trace,
    whole,
)
from cardgen.diagram.hulls.bodies import BodyGrid
from cardgen.diagram.hulls.engines import place_centre_pod, place_pods
from cardgen.diagram.hulls.fittings import HullFrame, Pieces
from cardgen.diagram.hulls.styles import BodyStyle, HullStyle
from cardgen.diagram.model import Path, Point, Rect, Shape, ShapeRole
from cardgen.diagram.profiles import Frame, Profile

RIM = 0.45
_PENALTY_OF_STOUTNESS = 1.12
_SLIMMER_PLAN = 0.9  # True counts make a body broader than planned more often than longer.
_WORTH_NARROWING = 0.96
_EMPTY_FRAME = Frame(4, 0, 10)
_SHORTEST_CAP = 1.7
_LONGEST_CAP = 0.2  # of the body's length


class Hull(NamedTuple):
    shapes: list[Shape]
    blocks: list[LabelledGroup]
    outlines: list[list[Point]]
    """The flattened edges of its starboard side."""


class _Body(NamedTuple):
    style: BodyStyle
    frame: Frame
    blocks: list[LabelledGroup]

    @property
    def half(self) -> Path:
        return scaled(self.style.profile.half, self.frame.half_width, self.frame.length, 0, self.frame.top)


def build_hull(parts: Sequence[Part], style: HullStyle, stretch: float) -> Hull:
    """The keel is x = 0. A stretch above 1 makes the ship broader and shorter."""
    podded = [part for part in parts if style.pod and part.engine and not part.moved]
    engines = [part for part in podded if part.is_side_engine]
    inside = [part for part in parts if part not in podded]
    bodies = _stacked(units_of(inside, size_band(parts)), style, stretch)
    blocks = [block for body in bodies for block in body.blocks]
    edge = Silhouette(flattened(offset(body.half, RIM)) for body in bodies)
    aftmost = bodies[-1].frame
    hull_frame = HullFrame(
        aftmost, lambda y: edge.reach(y, y), Rect(aftmost.half_width, aftmost.y(0.55), 0, 0)
    )
    pods = []
    if style.pod and engines:
        # A pod that reaches forward must also clear the plating of the bodies ahead.
        plating = (
            flattened(path)
            for body in bodies[:-1]
            for role, path in _body_pieces(body, None)
            if role == "accent"
        )
        clear = Silhouette([*(flattened(offset(body.half, RIM)) for body in bodies), *plating])
        pods.append(place_pods(engines, style.pod, aftmost, clear))
        hull_frame = hull_frame._replace(pod=pods[0].rect)
    centre = [part for part in podded if part.engine == "center"]
    pods += [place_centre_pod(part, aftmost, edge) for part in centre]
    fittings = (*(style.struts if engines else style.bare), *(() if centre else style.stern))
    pieces = [piece for fitting in fittings for piece in fitting(hull_frame)]
    pieces += [("strut", pod.tail) for pod in pods] + [("engine", pod.casing) for pod in pods]
    for n, body in reversed(list(enumerate(bodies))):
        pieces += _body_pieces(body, bodies[n - 1] if n else None)
    pieces += [("accent", pod.trim) for pod in pods]
    outlines = [[*flattened(path), path.start] for role, path in pieces if role not in ("deck", "line")]
    return Hull(_shapes(pieces), blocks + [block for pod in pods for block in pod.blocks], outlines)


def _stacked(units: list[Unit], style: HullStyle, stretch: float) -> list[_Body]:
    bodies: list[_Body] = []
    start = 0.0
    for body_style in style.bodies:
        own = [unit for unit in units if start <= unit.position < body_style.until]
        positions, start = (start, min(1, body_style.until)), body_style.until
        if own:
            profile = body_style.profile
            aspect = profile.aspect * stretch * _SLIMMER_PLAN
            stack = BodyGrid(plan_decks(own, profile, aspect, positions))
            cost, profile, frame = _snuggest(stack, body_style, stretch)
            while narrower := stack.narrowed(profile, frame):
                new_cost, new_frame = profile.frame_round(narrower.spans, profile.aspect * stretch)
                if new_cost > _WORTH_NARROWING * cost:
                    break
                stack, cost, frame = narrower, new_cost, new_frame
            top = math.ceil(bodies[-1].frame.y(1) + RIM - 0.1) if bodies else 0
            frame = frame._replace(top=frame.top + top)
            lines = range(top if bodies else math.ceil(frame.top + 0.3), math.floor(frame.y(1) - 0.3))
            blocks = stack.spread(profile, frame, top, lines)
            bodies.append(_Body(body_style._replace(profile=profile), frame, blocks))
    return bodies or [_Body(style.bodies[0], _EMPTY_FRAME, [])]


def _snuggest(stack: BodyGrid, style: BodyStyle, stretch: float) -> tuple[float, Profile, Frame]:
    fits = []
    for rank, profile in enumerate((style.profile, *style.stouter)):
        cost, frame = profile.frame_round(stack.spans, profile.aspect * stretch)
        fits.append((cost * _PENALTY_OF_STOUTNESS**rank, rank, cost, profile, frame))
    return min(fits)[2:]


def _shapes(starboard: Iterable[tuple[ShapeRole, Path]]) -> list[Shape]:
    """Mirrors each piece. A shape is one path on the page, so neighbours of one role share one if they cannot
    overlap. Accents are drawn so as never to."""
    shapes: list[Shape] = []
    taken: list[Rect] = []
    for role, path in starboard:
        room = bounds(path)
        if shapes and shapes[-1].role == role and (role == "accent" or not any(map(room.overlaps, taken))):
            shapes[-1] = Shape(role, shapes[-1].paths + _both_sides(path, room))
            taken.append(room)
        else:
            shapes.append(Shape(role, _both_sides(path, room)))
            taken = [room]
    return shapes


def _both_sides(path: Path, room: Rect) -> tuple[Path, ...]:
    """A piece that runs from the keel to the keel is a half; one that straddles it is whole already."""
    if path.start[0] == end_of(path)[0] == 0:
        return (whole(path),)
    return (path, backwards(mirrored(path))) if room.x + room.right > 0.01 else (path,)


def _body_pieces(body: _Body, ahead: _Body | None) -> Pieces:
    style = body.style
    deck = _tucked(body.half, ahead) if ahead else body.half
    yield "hull", offset(deck, RIM)
    yield "deck", deck
    for start, end in style.plates:
        yield "accent", _plate(deck, body.frame.y(start), body.frame.y(end), style.plating)
    tip = body.frame.top
    spare = min((block.y for block in body.blocks), default=tip) - tip
    if style.capped and not ahead and spare > _SHORTEST_CAP:
        nose = between(deck, tip - 1, tip + min(spare - 0.5, _LONGEST_CAP * body.frame.length))
        x, y = end_of(nose)
        yield "accent", joined(nose, trace((0, y - 0.25 * x)))


def _tucked(half: Path, ahead: _Body) -> Path:
    """Carries a body's neck forward, under the body ahead."""
    neck, (_, top) = half.steps[0][0], half.start
    root, y = min(neck, 0.7 * ahead.frame.half_width), ahead.frame.y(0.66)
    return trace((0, y), (root, y), (root, min(top, ahead.frame.y(1)) - 0.01), *half.steps)


def _plate(half: Path, top: float, bottom: float, plating: float) -> Path:
    edge, chamfer = between(half, top, bottom), min(0.2 + plating, (bottom - top) / 5)
    outer = offset(between(half, top + chamfer, bottom - (chamfer if edge.start[0] else 0)), RIM + plating)
    return joined(edge, backwards(outer))
