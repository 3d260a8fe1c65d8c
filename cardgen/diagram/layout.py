"""Lays a ship out, in the proportions that its card has room for."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgen.definitions.library import Design, Library
from cardgen.definitions.ship import Ship
from cardgen.diagram.arranging.armament import armament
from cardgen.diagram.arranging.blocks import Drawing, draw
from cardgen.diagram.arranging.parts import History, Part, history_of, system_parts
from cardgen.diagram.arranging.stations import stationed
from cardgen.diagram.arranging.units import size_band
from cardgen.diagram.curves import flattened, mapped
from cardgen.diagram.hulls.hull import Hull, build_hull
from cardgen.diagram.hulls.styles import STYLES, style_by_lot
from cardgen.diagram.model import BoxGroup, Diagram, MarkedMount, Rect, Rose, Shape
from cardgen.diagram.shields import draw_shields

# The most boxes across and down that the cards can print: on half a page, beside the tables, and alone.
HALF_PAGE, BESIDE_TABLES, WHOLE_PAGE = (38, 40), (42, 58), (88, 58)
_ABOVE_MOVEMENT_STRIP = (42, 55)
_HALF_PAGE_BOXES = 125
_HALF_PAGE_STRETCH = 1.25
_STRETCH_BY_BAND = (1, 1, 1.15, 1.3)
_STRETCH_STEP, _LEAST_STRETCH, _MOST_STRETCH = 1.22, 0.8, 5
_BORDER = 0.1


def lay_out(design: Design, library: Library, fleet_scale: bool = False) -> Diagram:
    history = history_of(design, fleet_scale)
    ship = history.stages[0]
    parts, mounts = parts_of(history, library)
    hull_at = _hull_builder(ship, parts, library)
    drawn: dict[float, Diagram] = {}

    def fitted(room: tuple[int, int], stretch: float) -> Diagram | None:
        """Broadens a ship that is too long for the room, or lengthens one that is too broad."""
        direction = 0
        while _LEAST_STRETCH < stretch < _MOST_STRETCH:
            if stretch not in drawn:
                drawn[stretch] = _drawn(history, hull_at(stretch), mounts)
            too_broad, too_long = drawn[stretch].width > room[0], drawn[stretch].height > room[1]
            if not too_broad and not too_long:
                return drawn[stretch]
            if too_broad == too_long or direction == too_broad - too_long:
                return None
            direction = too_long - too_broad
            stretch = round(stretch * _STRETCH_STEP**direction, 2)
        return None

    usual = 1 if ship.base else _STRETCH_BY_BAND[size_band(parts)]
    small = ship.game == "fc" and sum(len(part.boxes) for part in parts) <= _HALF_PAGE_BOXES
    diagram = (
        (fitted(HALF_PAGE, 1 if ship.base else _HALF_PAGE_STRETCH) if small else None)
        or fitted(_ABOVE_MOVEMENT_STRIP, usual)
        or fitted(BESIDE_TABLES, usual)
        or fitted(WHOLE_PAGE, usual)
        or min(drawn.values(), key=lambda d: max(d.width / WHOLE_PAGE[0], d.height / WHOLE_PAGE[1]))
    )
    return diagram._replace(fleet_scale=fleet_scale)


def parts_of(history: History, library: Library) -> tuple[list[Part], tuple[MarkedMount, ...]]:
    ship = history.stages[0]
    weapons, mounts = armament(history, library.armoury.get(ship.game, {}))
    return stationed([*weapons, *system_parts(history)], ship.layout.place), mounts


def _hull_builder(ship: Ship, parts: Sequence[Part], library: Library) -> Callable[[float], Hull]:
    """What builds the ship's hull at a given stretch."""
    empire = library.empire_of(ship)
    name = (
        ship.layout.hull or ("radial" if ship.base else empire and empire.hull) or style_by_lot(ship.empire)
    )
    if name in library.assets:
        from cardgen.diagram.hulls.own_hull import build_own_hull

        hull = build_own_hull(parts, library.assets[name])
        return lambda stretch: hull
    return partial(build_hull, parts, STYLES[name])


def _drawn(history: History, hull: Hull, mounts: tuple[MarkedMount, ...]) -> Diagram:
    drawing = Drawing([], [], [])
    for block in hull.blocks:
        draw(block, drawing)
    paths = [path for shape in hull.shapes if shape.role != "deck" for path in shape.paths]
    outlines = [[*flattened(path), path.start] for path in paths]
    draw_shields(history, outlines, drawing)
    rects = [thing.rect for things in drawing for thing in things]
    xs = [x for outline in outlines for x, _ in outline] + [x for r in rects for x in (r.x, r.right)]
    ys = [y for outline in outlines for _, y in outline] + [y for r in rects for y in (r.y, r.bottom)]
    # The keel stays in the middle, whatever a lopsided ship does.
    dx, dy = round(max(map(abs, xs)) + _BORDER, 2), round(_BORDER - min(ys), 2)

    def moved(x: float, y: float) -> tuple[float, float]:
        return round(x + dx, 2), round(y + dy, 2)

    return Diagram(
        2 * dx,
        round(max(ys) + dy + _BORDER, 2),
        tuple(Shape(role, tuple(mapped(path, moved) for path in paths)) for role, paths in hull.shapes),
        tuple(BoxGroup(*moved(x, y), family, key, cells) for x, y, family, key, cells in drawing.groups),
        tuple(
            label._replace(rect=Rect(*moved(*label.rect[:2]), *label.rect[2:])) for label in drawing.labels
        ),
        tuple(Rose(*moved(x, y), radius, wedges) for x, y, radius, wedges in drawing.roses),
        mounts,
    )
