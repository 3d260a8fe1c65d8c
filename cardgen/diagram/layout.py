"""Lays a ship out, in the proportions that its card has room for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupDrawing, draw
from cardgen.diagram.arranging.symmetry import size_band
from cardgen.diagram.arranging.systems import FIGHTER_MARK
from cardgen.diagram.blueprint import Blueprint
from cardgen.diagram.curves import mapped
from cardgen.diagram.hulls.hull import Hull, build_hull
from cardgen.diagram.hulls.styles import STYLES
from cardgen.diagram.model import BoxGroup, Diagram, Label, Shape
from cardgen.diagram.shields import draw_shields

# The most boxes across and down that the cards can print: on half a page, beside the tables, and alone.
HALF_PAGE, BESIDE_TABLES, WHOLE_PAGE = (38, 40), (42, 55), (88, 58)
_BESIDE_USUAL_TABLES, _ABOVE_MOVEMENT_STRIP, _BESIDE_TRACKS = (36.2, 49), (40, 49), (62.5, 58)
# Beside its record tracks, with room under it for its damage tracks.
_OVER_TRACKS = (66, 54)
# Each of six gunboats on a page.
IN_FLOTILLA = (22, 17)
# In square boxes. A boat that its pods make larger would push its flotilla's tables off the page.
_LARGEST_WITH_PODS = 420
_HALF_PAGE_BOXES = 125
# A stretch above 1 makes a hull broader and shorter than its style has it.
_HALF_PAGE_STRETCH = 1.25
_STRETCH_BY_BAND = (0.95, 1, 1.15, 1.25)
_STRETCH_FOR_HEIGHT = 0.18
# A base has many tables beside it, unless it is so large that they go overleaf.
_STRETCH_OF_BASE, _STRETCH_OF_STARBASE, _STARBASE_BOXES = 0.9, 1.12, 520
# With this many kinds of weapon, their tables leave it only a narrow column.
_STRETCH_OF_ARMED_BASE, _MANY_WEAPONS, _SMALL_BASE_BOXES = 0.72, 4, 300
_STRETCH_STEP, _LEAST_STRETCH, _MOST_STRETCH = 1.22, 0.7, 5
_NEAR_MISS, _SECOND_TRIES = 1.25, (0.9, 1.1, 0.8, 1.2, 0.7, 1.35, 0.6, 1.5, 0.5, 1.75)
_FLOTILLA_STRETCHES = (1, 1.25, 0.8, 1.55, 1.12, 0.9, 2, 2.6)
_BORDER = 0.1


class _Trial(NamedTuple):
    """A hull in its shields, with the keel at x = 0."""

    hull: Hull
    shields: GroupDrawing
    width: float
    height: float
    top: float

    def excess(self, room: tuple[float, float]) -> float:
        return max(self.width / room[0], self.height / room[1])


def diagram_from(blueprint: Blueprint) -> Diagram:
    return _drawn(blueprint, _best_trial(blueprint))


def _best_trial(blueprint: Blueprint, has_pods: bool = True) -> _Trial:
    hull_at = _hull_builder(blueprint, has_pods)
    tried: dict[float, _Trial] = {}

    def first_within(room: tuple[float, float], stretches: Iterable[float]) -> _Trial | None:
        for stretch in stretches:
            if stretch not in tried:
                tried[stretch] = _with_shields(blueprint, hull_at(stretch))
            if tried[stretch].excess(room) <= 1:
                return tried[stretch]
        return None

    def fitted(room: tuple[float, float], stretch: float, thorough: bool = False) -> _Trial | None:
        return first_within(room, _stretches(tried, room, stretch, thorough))

    def nearest(room: tuple[float, float]) -> _Trial:
        return min(tried.values(), key=lambda trial: trial.excess(room))

    if blueprint.in_flotilla:
        boat = first_within(IN_FLOTILLA, _FLOTILLA_STRETCHES) or nearest(IN_FLOTILLA)
        if has_pods and blueprint.hull == "gunboat" and boat.width * boat.height > _LARGEST_WITH_PODS:
            return _best_trial(blueprint, has_pods=False)
        if boat.excess(BESIDE_TABLES) <= 1:
            return boat
    usual, is_round = _usual_stretch(blueprint), blueprint.hull == "radial"
    small = blueprint.prefers_half_page and blueprint.box_count <= _HALF_PAGE_BOXES
    return (
        (fitted(HALF_PAGE, 1 if is_round else _HALF_PAGE_STRETCH) if small else None)
        or (None if blueprint.is_base else fitted(_BESIDE_USUAL_TABLES, usual))
        or fitted(_ABOVE_MOVEMENT_STRIP, usual)
        or fitted(BESIDE_TABLES, usual, thorough=not blueprint.is_base)
        or fitted(_OVER_TRACKS, usual, thorough=True)
        or fitted(_BESIDE_TRACKS, usual, thorough=True)
        or fitted(WHOLE_PAGE, usual, thorough=True)
        or nearest(WHOLE_PAGE)
    )


def _usual_stretch(blueprint: Blueprint) -> float:
    """It is the height of a card that most often limits a ship, so whatever takes height makes it broader."""
    if blueprint.hull == "radial":
        kinds = {part.name for part in blueprint.parts if part.is_weapon}
        if len(kinds) >= _MANY_WEAPONS and blueprint.box_count <= _SMALL_BASE_BOXES:
            return _STRETCH_OF_ARMED_BASE
        return _STRETCH_OF_STARBASE if blueprint.box_count > _STARBASE_BOXES else _STRETCH_OF_BASE
    parts = blueprint.parts
    has_stern_pod = any(part.engine and not part.is_side_engine for part in parts)
    has_fighters = any(part.boxes[-1].mark == FIGHTER_MARK for part in parts if not part.is_weapon)
    taking_height = sum(map(bool, (blueprint.named, has_stern_pod, has_fighters)))
    band = size_band(parts)
    # A frigate has height to spare.
    return round(_STRETCH_BY_BAND[band] + _STRETCH_FOR_HEIGHT * min(taking_height, band + 1), 2)


def _stretches(
    tried: Mapping[float, _Trial], room: tuple[float, float], stretch: float, thorough: bool
) -> Iterator[float]:
    """Those worth trying, each of which the caller adds to `tried`. They broaden a ship that is too long for
    the room, or lengthen one that is too broad."""
    direction = 0
    while _LEAST_STRETCH < stretch < _MOST_STRETCH:
        yield stretch
        too_broad, too_long = tried[stretch].width > room[0], tried[stretch].height > room[1]
        if too_broad == too_long or direction == too_broad - too_long:
            break
        direction = too_long - too_broad
        stretch = round(stretch * _STRETCH_STEP**direction, 2)
    nearest = min(tried, key=lambda stretch: tried[stretch].excess(room))
    if thorough and tried[nearest].excess(room) < _NEAR_MISS:
        # Each stretch packs differently, so a neighbour may just fit.
        yield from (round(nearest * factor, 2) for factor in _SECOND_TRIES)


def _hull_builder(blueprint: Blueprint, has_pods: bool) -> Callable[[float], Hull]:
    """What builds the hull at a given stretch."""
    if blueprint.outline is not None:
        from cardgen.diagram.hulls.fit_svg_outline import build_own_hull

        hull = build_own_hull(blueprint.parts, blueprint.outline)
        return lambda stretch: hull
    style = STYLES[blueprint.hull]
    return partial(
        build_hull, blueprint.parts, blueprint.named, style if has_pods else style._replace(pod=None)
    )


def _with_shields(blueprint: Blueprint, hull: Hull) -> _Trial:
    shields = GroupDrawing([], [], [])
    if blueprint.shields:
        draw_shields(blueprint.shields, hull.outlines, shields, blueprint.in_flotilla)
    # What is inside the hull cannot enlarge the diagram.
    rects = [thing.rect for things in shields for thing in things]
    corners = [(x, y) for x, y, _, _ in rects] + [(x + width, y + height) for x, y, width, height in rects]
    xs, ys = zip(*corners, *chain.from_iterable(hull.outlines), strict=True)
    # The keel stays in the middle, whatever a lopsided ship does.
    half_width, top = round(max(max(xs), -min(xs)) + _BORDER, 2), round(min(ys) - _BORDER, 2)
    return _Trial(hull, shields, 2 * half_width, round(max(ys) + _BORDER - top, 2), top)


def _drawn(blueprint: Blueprint, trial: _Trial) -> Diagram:
    hull, shields, dx, dy = trial.hull, trial.shields, trial.width / 2, -trial.top

    def moved(x: float, y: float) -> tuple[float, float]:
        # To hundredths, several times quicker than round(x, 2).
        return round(100 * (x + dx)) / 100, round(100 * (y + dy)) / 100

    def moved_label(label: Label) -> Label:
        return Label(label.text, label.role, label.rect.moved(dx, dy), label.align, label.id)

    drawing = GroupDrawing([], list(map(moved_label, hull.titles)), [])
    for block in hull.blocks:
        draw(block, dx, dy, drawing)
    return Diagram(
        trial.width,
        trial.height,
        tuple(Shape(role, tuple(mapped(path, moved) for path in paths)) for role, paths in hull.shapes),
        (
            *drawing.groups,
            *(BoxGroup(*moved(x, y), family, key, cells) for x, y, family, key, cells in shields.groups),
        ),
        (*drawing.labels, *map(moved_label, shields.labels)),
        tuple(drawing.roses),
        blueprint.mounts,
        blueprint.fleet_scale,
    )
