"""Lays a ship out, in the proportions that its card has room for."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from cardgen.diagram.arranging.armament import armament
from cardgen.diagram.arranging.labelled_groups import GroupDrawing, draw
from cardgen.diagram.arranging.parts import NamedPart, Part, history_of, measured, named_parts
from cardgen.diagram.arranging.positions import positioned
from cardgen.diagram.arranging.symmetry import size_band
from cardgen.diagram.arranging.systems import system_parts
from cardgen.diagram.curves import mapped
from cardgen.diagram.hulls.hull import Hull, build_hull
from cardgen.diagram.hulls.styles import STYLES, hull_name
from cardgen.diagram.model import BoxGroup, Diagram, Label, MarkedMount, Rect, Rose, Shape
from cardgen.diagram.shields import Shield, draw_shields
from cardgen.library.edition import Design, Library

# The most boxes across and down that the cards can print: on half a page, beside the tables, and alone.
HALF_PAGE, BESIDE_TABLES, WHOLE_PAGE = (38, 40), (42, 55), (88, 58)
_BESIDE_USUAL_TABLES, _ABOVE_MOVEMENT_STRIP, _BESIDE_TRACKS = (36.2, 49), (40, 49), (62.5, 58)
# Each of six gunboats on a page.
IN_FLOTILLA = (22, 17)
_HALF_PAGE_BOXES = 125
_HALF_PAGE_STRETCH = 1.25
_STRETCH_BY_BAND = (1, 0.92, 1, 1.1)
_STRETCH_WITH_PARTS = 1.2
_STRETCH_STEP, _LEAST_STRETCH, _MOST_STRETCH = 1.22, 0.7, 5
_NEAR_MISS, _SECOND_TRIES = 1.25, (0.9, 1.1, 0.8, 1.2, 0.7, 1.35, 0.6, 1.5, 0.5, 1.75)
_FLOTILLA_STRETCHES = (1, 1.25, 0.8, 1.55, 1.12, 0.9, 2, 2.6)
_BORDER = 0.1


class Blueprint(NamedTuple):
    """All that a diagram is drawn from, as plain values. Diagrams are cached by it."""

    parts: tuple[Part, ...]
    named: tuple[NamedPart, ...]
    mounts: tuple[MarkedMount, ...]
    shields: tuple[Shield, ...]
    """All six, or none."""
    hull: str
    outline: bytes | None
    """The hull's SVG file, if it is no built-in style."""
    is_base: bool
    in_flotilla: bool
    prefers_half_page: bool
    fleet_scale: bool


def blueprint_of(design: Design, library: Library, fleet_scale: bool = False) -> Blueprint:
    history = history_of(design, library, fleet_scale)
    ship = history.stages[0]
    weapons, mounts = armament(history, library.armoury[ship.game])
    parts = positioned([*weapons, *system_parts(history)], ship.layout.place)
    if ship.unit == "gunboat":
        parts = [part._replace(usual_boxes=(), on_keel=False) for part in parts]
    hull = hull_name(ship, library.empire_of(ship))
    if hull in library.assets:
        # A designer's own outline is one piece, so each group says which part it is in.
        parts = [p._replace(notes=(*p.notes, p.hull_part)) if p.hull_part else p for p in parts]
    shielded = any(any(stage.shields) for stage in history.stages)
    return Blueprint(
        tuple(measured(part, history.font) for part in parts),
        named_parts(history),
        mounts,
        tuple(Shield.of(number, history) for number in range(1, 7) if shielded),
        hull,
        library.assets.get(hull),
        ship.base,
        ship.unit == "gunboat",
        history.rules.card.layout == "half_page",
        fleet_scale,
    )


def diagram_from(blueprint: Blueprint) -> Diagram:
    parts, hull_at = blueprint.parts, _hull_builder(blueprint)
    drawn: dict[float, Diagram] = {}

    def fitted(room: tuple[float, float], stretch: float, thorough: bool = False) -> Diagram | None:
        for attempt in _stretches(drawn, room, stretch, thorough):
            if attempt not in drawn:
                drawn[attempt] = _drawn(blueprint, hull_at(attempt))
            if _excess(drawn[attempt], room) <= 1:
                return drawn[attempt]
        return None

    if blueprint.in_flotilla:
        for stretch in _FLOTILLA_STRETCHES:
            drawn[stretch] = _drawn(blueprint, hull_at(stretch))
            if _excess(drawn[stretch], IN_FLOTILLA) <= 1:
                break
        boat = min(drawn.values(), key=lambda diagram: _excess(diagram, IN_FLOTILLA))
        if _excess(boat, BESIDE_TABLES) <= 1:
            return boat._replace(fleet_scale=blueprint.fleet_scale)
    is_round = blueprint.hull == "radial"
    usual = 1 if is_round else _STRETCH_BY_BAND[size_band(parts)]
    usual *= _STRETCH_WITH_PARTS if blueprint.named and not is_round else 1
    small = blueprint.prefers_half_page and sum(len(part.boxes) for part in parts) <= _HALF_PAGE_BOXES
    diagram = (
        (fitted(HALF_PAGE, 1 if is_round else _HALF_PAGE_STRETCH) if small else None)
        or (None if blueprint.is_base else fitted(_BESIDE_USUAL_TABLES, usual))
        or fitted(_ABOVE_MOVEMENT_STRIP, usual)
        or fitted(BESIDE_TABLES, usual, thorough=not blueprint.is_base)
        or fitted(_BESIDE_TRACKS, usual, thorough=True)
        or fitted(WHOLE_PAGE, usual, thorough=True)
        or min(drawn.values(), key=lambda diagram: _excess(diagram, WHOLE_PAGE))
    )
    return diagram._replace(fleet_scale=blueprint.fleet_scale)


def _excess(diagram: Diagram, room: tuple[float, float]) -> float:
    return max(diagram.width / room[0], diagram.height / room[1])


def _stretches(
    drawn: Mapping[float, Diagram], room: tuple[float, float], stretch: float, thorough: bool
) -> Iterator[float]:
    """Those worth trying, each of which the caller adds to `drawn`. They broaden a ship that is too long for
    the room, or lengthen one that is too broad."""
    direction = 0
    while _LEAST_STRETCH < stretch < _MOST_STRETCH:
        yield stretch
        too_broad, too_long = drawn[stretch].width > room[0], drawn[stretch].height > room[1]
        if too_broad == too_long or direction == too_broad - too_long:
            break
        direction = too_long - too_broad
        stretch = round(stretch * _STRETCH_STEP**direction, 2)
    nearest = min(drawn, key=lambda stretch: _excess(drawn[stretch], room))
    if thorough and _excess(drawn[nearest], room) < _NEAR_MISS:
        # Each stretch packs differently, so a neighbour may just fit.
        yield from (round(nearest * factor, 2) for factor in _SECOND_TRIES)


def _hull_builder(blueprint: Blueprint) -> Callable[[float], Hull]:
    """What builds the hull at a given stretch."""
    if blueprint.outline is not None:
        from cardgen.diagram.hulls.fit_svg_outline import build_own_hull

        hull = build_own_hull(blueprint.parts, blueprint.outline)
        return lambda stretch: hull
    return partial(build_hull, blueprint.parts, blueprint.named, STYLES[blueprint.hull])


def _drawn(blueprint: Blueprint, hull: Hull) -> Diagram:
    drawing = GroupDrawing([], list(hull.titles), [])
    for block in hull.blocks:
        draw(block, drawing)
    # What is inside the hull cannot enlarge the diagram.
    shields = GroupDrawing([], [], [])
    if blueprint.shields:
        draw_shields(blueprint.shields, hull.outlines, shields, blueprint.in_flotilla)
    drawing.groups.extend(shields.groups)
    drawing.labels.extend(shields.labels)
    rects = [thing.rect for things in shields for thing in things]
    points = [point for outline in hull.outlines for point in outline]
    points += [(x, y) for x, y, _, _ in rects] + [(x + width, y + height) for x, y, width, height in rects]
    xs, ys = zip(*points, strict=True)
    # The keel stays in the middle, whatever a lopsided ship does.
    dx, dy = round(max(max(xs), -min(xs)) + _BORDER, 2), round(_BORDER - min(ys), 2)

    def moved(x: float, y: float) -> tuple[float, float]:
        # To hundredths, several times quicker than round(x, 2).
        return round(100 * (x + dx)) / 100, round(100 * (y + dy)) / 100

    return Diagram(
        2 * dx,
        round(max(ys) + dy + _BORDER, 2),
        tuple(Shape(role, tuple(mapped(path, moved) for path in paths)) for role, paths in hull.shapes),
        tuple(BoxGroup(*moved(x, y), family, key, cells) for x, y, family, key, cells in drawing.groups),
        tuple(
            Label(text, role, Rect(*moved(x, y), width, height), align, name)
            for text, role, (x, y, width, height), align, name in drawing.labels
        ),
        tuple(Rose(*moved(x, y), radius, shape, name) for x, y, radius, shape, name in drawing.roses),
        blueprint.mounts,
    )
