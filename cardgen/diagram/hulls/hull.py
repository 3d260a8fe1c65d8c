"""Gives a ship its bodies, wings and engine pods, and draws the hull round them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import LabelledGroup
from cardgen.diagram.arranging.parts import NamedPart, Part
from cardgen.diagram.arranging.symmetry import size_band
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
    trace,
    whole,
)
from cardgen.diagram.hulls.engines import place_centre_pod, place_pods
from cardgen.diagram.hulls.fittings import HullFrame, Pieces, coupling
from cardgen.diagram.hulls.outboard import place_wings
from cardgen.diagram.hulls.stacking import RIM, Body, stacked
from cardgen.diagram.hulls.styles import HullStyle
from cardgen.diagram.model import Label, Path, Point, Rect, Shape, ShapeRole

_SHORTEST_CAP = 1.7
_LONGEST_CAP = 0.2  # of the body's length
_LEAST_CARGO = 2 / 3  # of the side engines' boxes


class Hull(NamedTuple):
    shapes: list[Shape]
    blocks: list[LabelledGroup]
    outlines: list[list[Point]]
    """The flattened edges of its starboard side."""
    titles: Sequence[Label] = ()


def build_hull(parts: Sequence[Part], named: Sequence[NamedPart], style: HullStyle, stretch: float) -> Hull:
    """The keel is x = 0."""
    band = size_band(parts)
    style, homes = style.for_size(band), _homes(parts, style)
    bodies = stacked(homes["hull"], named, style, band, stretch)
    blocks = [block for body in bodies for block in body.blocks]
    main = next((body for body in reversed(bodies) if not body.title), bodies[-1])
    plated = [list(_body_pieces(body, bodies[n - 1] if n else None)) for n, body in enumerate(bodies)]
    flat = {id(path): flattened(path) for own in plated for role, path in own if role != "deck"}
    rims = [flat[id(path)] for own in plated for role, path in own if role == "hull"]
    edge = Silhouette(rims)
    frame = HullFrame(
        main.frame, lambda y: edge.reach(y, y), Rect(main.frame.half_width, main.frame.y(0.55), 0, 0), band
    )
    # What lies beside the hull must also clear its plating.
    obstacles = list(flat.values())
    wings: list[tuple[ShapeRole, Path]] = []
    if homes["wing"]:
        room, carried = place_wings(homes["wing"], main.frame, Silhouette(obstacles))
        wings, blocks = list(style.wing(frame, room)), blocks + carried
        obstacles += [flattened(path) for _, path in wings]
    pods = []
    if style.pod and homes["pod"]:
        pods.append(place_pods(homes["pod"], homes["engine"], style.pod, main.frame, Silhouette(obstacles)))
        frame = frame._replace(pod=pods[0].rect)
    pieces = [piece for fitting in (style.struts if pods else style.bare) for piece in fitting(frame)]
    pods += [place_centre_pod(part, bodies[-1].frame, edge) for part in homes["stern"]]
    stern = frame._replace(body=bodies[-1].frame)
    pieces += [piece for fitting in (() if homes["stern"] else style.stern) for piece in fitting(stern)]
    for ahead, body in pairwise(bodies):
        pieces += coupling(ahead.frame, body.frame, bool(body.style.neck)) if body.apart else ()
    pieces += wings + [("strut", pod.tail) for pod in pods] + [("engine", pod.casing) for pod in pods]
    pieces += [piece for own in reversed(plated) for piece in own] + [("accent", pod.trim) for pod in pods]
    outlines = [
        [*(flat.get(id(path)) or flattened(path)), path.start] for role, path in pieces if role != "deck"
    ]
    blocks += [block for pod in pods for block in pod.blocks]
    return Hull(_shapes(pieces), blocks, outlines, [body.title for body in bodies if body.title])


def _homes(parts: Sequence[Part], style: HullStyle) -> dict[str, list[Part]]:
    """The groups in the hull, in the side pods and the stern pod, and riding on the engines and the wings."""

    def in_hold(part: Part) -> bool:
        is_free = not (part.moved or part.is_weapon or part.hull_part or part.rides_on)
        return is_free and style.holds[0] <= part.position < style.holds[1]

    held = sum(len(part.boxes) for part in parts if in_hold(part))
    # Pods for a few boxes of cargo would look absurd on a ship with great engines.
    has_holds = held and held >= _LEAST_CARGO * sum(len(part.boxes) for part in parts if part.is_side_engine)
    has_pods = style.pod and not has_holds

    def home(part: Part) -> str:
        if part.hull_part:
            return "hull"
        if part.engine:
            is_inside = part.moved or not has_pods or not (part.is_side_engine or style.stern_pod)
            return "hull" if is_inside else "pod" if part.is_side_engine else "stern"
        return part.rides_on or ("wing" if has_holds and in_hold(part) else "hull")

    homes: dict[str, list[Part]] = {name: [] for name in ("hull", "pod", "stern", "engine", "wing")}
    for part in parts:
        homes[home(part)].append(part)
    # There is one pod astern, however many systems are centre engines.
    homes["hull"] += homes["stern"][1:]
    del homes["stern"][1:]
    if not homes["pod"]:
        homes["wing"] += homes.pop("engine")
    return homes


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


def _body_pieces(body: Body, ahead: Body | None) -> Pieces:
    style = body.style
    deck = _tucked(body.half, ahead) if ahead and not body.apart else body.half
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


def _tucked(half: Path, ahead: Body) -> Path:
    """Carries a body's neck forward, under the body ahead."""
    neck, (_, top) = half.steps[0][0], half.start
    root, y = min(neck, 0.7 * ahead.frame.half_width), ahead.frame.y(0.66)
    return trace((0, y), (root, y), (root, min(top, ahead.frame.y(1)) - 0.01), *half.steps)


def _plate(half: Path, top: float, bottom: float, plating: float) -> Path:
    edge, chamfer = between(half, top, bottom), min(0.2 + plating, (bottom - top) / 5)
    outer = offset(between(half, top + chamfer, bottom - (chamfer if edge.start[0] else 0)), RIM + plating)
    return joined(edge, backwards(outer))
