"""Ships and emblems as illustrations, for templates/book/pictures.html."""

import math
from typing import NamedTuple

from cardgen.diagram.cached import checked_diagram
from cardgen.diagram.curves import flattened
from cardgen.diagram.emblems import EMBLEMS
from cardgen.diagram.model import Path, Point, Shape
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire

MARGIN = 2


class Portrait(NamedTuple):
    """A ship with no shields or lettering, measured in boxes."""

    centre: Point
    width: float
    height: float
    radius: float
    shapes: tuple[Shape, ...]
    paints: dict[str, str]
    boxes: dict[str, list[Point]]
    """By family."""

    def framed(self, scale: float, width: int = 0) -> "Framed":
        width, height = width or round(self.width * scale + MARGIN), round(self.height * scale + MARGIN)
        return Framed(width, height, (self, width / 2, height / 2, round(scale, 3)))


class Framed(NamedTuple):
    """In points."""

    width: int
    height: int
    placed: tuple[Portrait, float, float, float]
    """With its centre and its scale."""


class Crest(NamedTuple):
    name: str
    colour: str
    paths: tuple[Path, ...]
    file: str


def portrait(design: Design, library: Library) -> Portrait:
    diagram = checked_diagram(design, library)
    points = [point for shape in diagram.shapes for path in shape.paths for point in flattened(path)]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    boxes: dict[str, list[Point]] = {}
    for group in diagram.groups:
        if group.family != "shield":
            corners = (
                (round(group.x + cell.column, 2), round(group.y + cell.row, 2)) for cell in group.cells
            )
            boxes.setdefault(group.family, []).extend(corners)
    centre = round((left + right) / 2, 2), round((top + bottom) / 2, 2)
    paints = dict(empire_colours_of(library.empire_of(design.ship)).paints)
    sizes = right - left, bottom - top, max(math.dist(centre, point) for point in points)
    width, height, radius = (round(size, 2) for size in sizes)
    return Portrait(centre, width, height, radius, diagram.shapes, paints, boxes)


def crest(name: str, empire: Empire | None) -> Crest:
    emblem = (empire and empire.emblem) or ""
    return Crest(
        name, empire_colours_of(empire).colour, EMBLEMS.get(emblem, ()), "" if emblem in EMBLEMS else emblem
    )
