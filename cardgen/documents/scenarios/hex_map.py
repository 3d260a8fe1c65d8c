"""A scenario's map: numbered hexes, terrain, and a marker for the ships in each hex."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist, sqrt
from statistics import fmean
from typing import NamedTuple

from cardgen.diagram.model import Point
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.model import Drawing, Fragment, Mark, fragment, span_width
from cardgen.library.edition import Library
from cardgen.library.empire import Empire
from cardgen.library.hexes import FACINGS, Hex, MapSize
from cardgen.library.resolving.force import ForceShip, ForceSide
from cardgen.library.scenario import Terrain
from cardgen.library.vocabulary import BODIES
from cardgen.plurals import number_runs

# In points.
WIDTH, TALLEST = span_width(8), 450.0
LARGEST_SIDE = 17.0
# A hex with a shorter side has no room for its number, so the map's edges are numbered instead.
LEAST_NUMBERED_SIDE, RULER, RULER_STEP = 8.0, 12.0, 5
LEAST_MARKER, LARGEST_MARKER = 8.0, 12.0
# In sides of a hex.
HEIGHT = sqrt(3)
MARKER_REACH, ARROW_REACH = 1.5, 2.3
SHAPES = ("round", "square", "six-sided")


class Marker(NamedTuple):
    label: str
    colour: str
    shape: str
    """Tells the sides apart where colour cannot."""
    arrives_later: bool = False
    facings: tuple[int, ...] = ()
    """In degrees, clockwise from the top."""


class Feature(NamedTuple):
    kind: str
    letter: str
    """What the map's key knows it by."""
    hexes: tuple[Point, ...]
    bodies: tuple[Point, ...]
    """The centres of what was typed."""
    radius: float
    edge: tuple[tuple[float, float, int], ...]
    """Each outer hexside: its hex's centre, and which way it faces."""


def marker_of(member: ForceShip, sides: Sequence[ForceSide], index: int, library: Library) -> Marker:
    side, start = sides[index].side, member.start
    own = Empire.model_construct(name=side.name, colour=side.colour) if side and side.colour else None
    colour = empire_colours_of(own or library.empire_of(member.ship)).colour
    return Marker(str(member.number), colour, SHAPES[index % len(SHAPES)], bool(start and start.arrives > 1))


def centre(spot: Hex) -> Point:
    """In sides of a hex, from the map's top left corner."""
    return 1.5 * spot.column - 0.5, round(HEIGHT * (spot.row - spot.column % 2 / 2), 3)


def feature_of(terrain: Terrain, size: MapSize, letter: str) -> Feature:
    covered = terrain.covers(size)
    edge = (
        (*centre(spot), direction)
        for spot in sorted(covered)
        for direction, neighbour in enumerate(spot.neighbours())
        if neighbour not in covered
    )
    return Feature(
        terrain.kind.casefold() if terrain.has_symbol else "",
        letter,
        tuple(map(centre, sorted(covered))),
        tuple(map(centre, sorted(terrain.centres(size)))),
        round(HEIGHT * (terrain.radius + 0.5), 3),
        tuple(edge),
    )


def hex_map(
    size: MapSize, features: Sequence[Feature], sides: Sequence[ForceSide], library: Library
) -> Drawing:
    across, down = 1.5 * size.columns + 0.5, round(HEIGHT * (size.rows + 0.5), 3)
    fits = [min(LARGEST_SIDE, (WIDTH - edge) / across, (TALLEST - edge) / down) for edge in (0, RULER)]
    is_numbered = fits[0] >= LEAST_NUMBERED_SIDE
    side, top = (int(fits[0] * 100) / 100, 0.0) if is_numbered else (int(fits[1] * 100) / 100, RULER)
    width, height = round(across * side, 2), round(down * side, 2)
    left = (WIDTH - width + top) / 2
    unit = min(max(side, LEAST_MARKER), LARGEST_MARKER)
    markers = dict(_markers(sides, library))

    def layer(template: str, name: str, **data: object) -> Mark:
        drawn = fragment(f"scenarios/{template}", across=across, down=down, side=side, **data)
        return Mark(drawn, left, top, width + 1, height, "start", name)

    def at(content: Fragment, point: Point, reach: float, name: str = "") -> Mark:
        x, y = left + point[0] * side, top + point[1] * side
        return Mark(content, round(x - reach, 2), round(y - reach, 2), 2 * reach, 2 * reach, id=name)

    marks = [layer("terrain", "", features=tuple(features), is_ground=True)] if features else []
    marks.append(layer("grid", "", columns=size.columns, rows=size.rows))
    if is_numbered:
        marks.append(layer("hex_numbers", "", columns=size.columns, rows=size.rows))
    else:
        marks += (at(_ruler(number), point, RULER) for number, point in _rulers(size, RULER / 2 / side))
    if features:
        # A moon under a marker is drawn large enough to show around it.
        under = {centre(spot): round(MARKER_REACH * unit / side, 2) for spot in markers}
        marks.append(layer("terrain", "terrain", features=tuple(features), is_ground=False, under=under))
    for feature in (each for each in features if each.letter and each.bodies):
        tag = fragment("scenarios/terrain_tag", letter=feature.letter)
        middle = [fmean(axis) for axis in zip(*feature.bodies, strict=True)]
        x, y = min(feature.bodies, key=partial(dist, middle))
        # It would hide a symbol that is no larger than a hex.
        lift = HEIGHT * (len(feature.hexes) == len(feature.bodies) and feature.kind in BODIES)
        marks.append(at(tag, (x, y - lift if y > lift else y + lift), RULER, f"terrain.{feature.letter}"))
    for spot, marker in markers.items():
        drawn = fragment("scenarios/marker", marker=marker._replace(facings=()), unit=unit)
        marks.append(at(drawn, centre(spot), MARKER_REACH * unit + 1, f"hex.{spot}"))
    for spot, marker in markers.items():
        for angle in marker.facings:
            # It stops short of the number on a marker ahead.
            is_short = spot.neighbours()[angle // 60] in markers
            arrow = fragment("scenarios/arrow", colour=marker.colour, angle=angle, unit=unit, short=is_short)
            marks.append(at(arrow, centre(spot), ARROW_REACH * unit + 1, f"hex.{spot}.facing.{angle}"))
    return Drawing(WIDTH, top + height, tuple(marks))


def _ruler(number: int) -> Fragment:
    return fragment("marks/text", text=f"{number:02}", role="map-ruler")


def _rulers(size: MapSize, outside: float) -> Iterator[tuple[int, Point]]:
    for number in (1, *range(RULER_STEP, max(size) + 1, RULER_STEP)):
        if number <= size.columns:
            yield number, (centre(Hex(number, 1))[0], -outside)
        if number <= size.rows:
            yield number, (-outside, centre(Hex(1, number))[1])


def _markers(sides: Sequence[ForceSide], library: Library) -> Iterator[tuple[Hex, Marker]]:
    """Ships that share a hex share a marker, which points each way that one of them faces."""
    stacks: dict[Hex, list[Marker]] = {}
    for index, side in enumerate(sides):
        for member in side.ships:
            if (start := member.start) and start.hex:
                facings = (60 * FACINGS.index(start.facing),) if start.facing else ()
                marker = marker_of(member, sides, index, library)._replace(facings=facings)
                stacks.setdefault(start.hex, []).append(marker)
    for spot, stack in stacks.items():
        first = stack[0]
        yield (
            spot,
            Marker(
                _stack_label([int(each.label) for each in stack]),
                first.colour if all(each.colour == first.colour for each in stack) else "",
                first.shape,
                all(each.arrives_later for each in stack),
                tuple(sorted({facing for each in stack for facing in each.facings})),
            ),
        )


def _stack_label(numbers: Sequence[int]) -> str:
    """3, 3–5 or 3,7. Where that is too long for a marker, 3+ leaves the rest to the set-up table."""
    label = ",".join(number_runs(numbers))
    return (
        label
        if len(label) <= len("10–12") and numbers[-1] < 100
        else f"{numbers[0]}{'+' * bool(numbers[1:])}"
    )
