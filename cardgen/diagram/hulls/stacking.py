"""Shares a ship's groups among the bodies of its hull, and sets the bodies one behind another."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.decks import plan_decks
from cardgen.diagram.arranging.labelled_groups import LabelledGroup
from cardgen.diagram.arranging.parts import NamedPart, Part
from cardgen.diagram.arranging.symmetry import Unit, units_of
from cardgen.diagram.curves import scaled
from cardgen.diagram.hulls.body_grid import BodyGrid
from cardgen.diagram.hulls.styles import PART_SHAPES, BodyStyle, HullStyle
from cardgen.diagram.label_sizes import LINE_HEIGHT
from cardgen.diagram.model import Label, Path, Rect
from cardgen.diagram.profiles import Frame, Profile

RIM = 0.45
_PENALTY_OF_STOUTNESS = 1.12
_SLIMMER_PLAN = 0.9  # True counts make a body broader than planned more often than longer.
_WORTH_NARROWING = 0.96
_EMPTY_FRAME = Frame(4, 0, 10)


class Body(NamedTuple):
    style: BodyStyle
    frame: Frame
    blocks: list[LabelledGroup]
    title: Label | None = None
    """The name of a part of the hull."""
    apart: bool = False
    """Whether a coupling joins it to the body ahead, and not its own neck."""

    @property
    def half(self) -> Path:
        return scaled(self.style.profile.half, self.frame.half_width, self.frame.length, 0, self.frame.top)


class _Load(NamedTuple):
    style: BodyStyle
    units: list[Unit]
    positions: tuple[float, float]
    named: NamedPart | None = None


def stacked(
    parts: Sequence[Part], named: Sequence[NamedPart], style: HullStyle, band: int, stretch: float
) -> list[Body]:
    """From bow to stern."""
    bodies: list[Body] = []
    for load in _loads(parts, named, style, band):
        if load.units:
            bodies.append(_body(load, bodies[-1] if bodies else None, stretch))
    return bodies or [Body(style.bodies[0], _EMPTY_FRAME, [])]


def _loads(parts: Sequence[Part], named: Sequence[NamedPart], style: HullStyle, band: int) -> Iterator[_Load]:
    def load_of(each: NamedPart) -> _Load:
        units = units_of([part for part in parts if part.hull_part == each.name], band)
        usual = style.bodies[0] if len(style.bodies) > 1 and not each.is_aft else PART_SHAPES["module"]
        positions = (units[0].position - 0.05, units[-1].position + 0.05) if units else (0, 1)
        return _Load(PART_SHAPES.get(each.shape, usual), units, positions, each)

    ahead = [load for each in named if not each.is_aft and (load := load_of(each)).units]
    yield from ahead
    units, start = units_of([part for part in parts if not part.hull_part], band), 0.0
    # A part at the bow takes the place of the style's own head.
    for body in style.bodies[-1:] if ahead else style.bodies:
        own = [unit for unit in units if start <= unit.position < body.until]
        if ahead and body.behind_part:
            body = body._replace(profile=body.behind_part, stouter=())
        yield _Load(body, own, (start, min(1, body.until)))
        start = body.until
    yield from (load_of(each) for each in named if each.is_aft)


def _body(load: _Load, ahead: Body | None, stretch: float) -> Body:
    style, named = load.style, load.named
    decks = plan_decks(
        load.units, style.profile, style.profile.aspect * stretch * _SLIMMER_PLAN, load.positions
    )
    stack = BodyGrid(decks, named.width if named else 0)
    cost, profile, frame = _snuggest(stack, style, stretch)
    while narrower := stack.narrowed(profile, frame):
        new_cost, new_frame = profile.frame_round(narrower.spans, profile.aspect * stretch)
        if new_cost > _WORTH_NARROWING * cost:
            break
        stack, cost, frame = narrower, new_cost, new_frame
    # A named part has a neck of its own, if it wants one.
    neck = style.neck if ahead and not ahead.title else 0
    apart = bool(neck or (ahead and (named or ahead.title)))
    top = math.ceil(ahead.frame.y(1) + RIM + (0.2 + neck - frame.top if apart else -0.1)) if ahead else 0
    frame = frame._replace(top=frame.top + top)
    lines = range(top if ahead and not apart else math.ceil(frame.top + 0.3), math.floor(frame.y(1) - 0.3))
    title = None
    if named:
        last = top + stack.lines - 1
        line = max([last, *(y for y, room in profile.rooms(frame, lines).items() if room >= named.width / 2)])
        room = Rect(-named.width / 2, line + 1 - LINE_HEIGHT, named.width, LINE_HEIGHT)
        title, lines = Label(named.title, "part", room, id=named.id), range(lines.start, line)
    return Body(
        style._replace(profile=profile, neck=neck),
        frame,
        stack.spread(profile, frame, top, lines),
        title,
        apart,
    )


def _snuggest(stack: BodyGrid, style: BodyStyle, stretch: float) -> tuple[float, Profile, Frame]:
    fits = []
    for rank, profile in enumerate((style.profile, *style.stouter)):
        cost, frame = profile.frame_round(stack.spans, profile.aspect * stretch)
        fits.append((cost * _PENALTY_OF_STOUTNESS**rank, rank, cost, profile, frame))
    return min(fits)[2:]
