"""The firing arcs that a ship uses, each drawn on hexes."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, cos, degrees, radians, sin, sqrt

from cardgen.diagram.label_sizes import label_width
from cardgen.diagram.model import Rect
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.abridging import abridged
from cardgen.documents.cards.box_fragments import mark, text
from cardgen.documents.carried_weapons import mounts_with_craft
from cardgen.documents.model import (
    BOX_PITCH,
    Column,
    Drawing,
    Panel,
    Tiles,
    VariableWidth,
    fragment,
    span_for,
)
from cardgen.documents.numbers import daggered
from cardgen.fonts import Font
from cardgen.library.arc import ALL_ROUND, ArcShape
from cardgen.library.edition import Library

# In hexes, from the ship.
RADIUS = 3
# In boxes. The smaller is for arcs that would not otherwise fit in a row.
TILE_SIZES = (3, 4)
WIDEST_SPAN = 5
# In ems.
LONGEST_NAME = 22


def arc_panels(history: RefitHistory, library: Library) -> Iterator[Panel]:
    """Of the ship's mounts, its systems and its craft, in every refit. An uncharted arc cannot be drawn."""
    rules, names = history.rules, list[str | None]()
    for ship in history.stages:
        names += [mount.arc for mount in ship.weapons]
        of_craft = (mount.arc for mount in mounts_with_craft(ship, library))
        names += [arc for arc in of_craft if arc and rules.arc_shapes[arc] != ALL_ROUND]
        names += [rules.systems[key].arc for key in ship.systems]
    shapes = {name: shape for name in names if name and (shape := rules.arc_shapes[name])}
    labelled = [
        (
            daggered(
                abridged(name, history.font, LONGEST_NAME),
                any(rules.arcs[part].is_doubtful for part in name.split("+")),
            ),
            shape,
        )
        for name, shape in sorted(shapes.items(), key=lambda each: _place(each[1]))
    ]
    if labelled:
        small, large = (
            Tiles(tuple(_tile(*each, size, history.font) for each in labelled), gap=0) for size in TILE_SIZES
        )
        small_row, large_row = (len(labelled) * size * BOX_PITCH for size in TILE_SIZES)
        content = Column(
            (fragment("cards/title", title="Firing arcs"), VariableWidth(small, large, large_row))
        )
        yield Panel("arc diagram", content, min(span_for(small_row), WIDEST_SPAN))


def on_circle(bearing: float) -> tuple[float, float]:
    angle = radians(bearing)
    return round(sin(angle), 3), round(-cos(angle), 3)


def _hexes() -> Iterator[tuple[float, float]]:
    """Their centres, but for the ship's own. The ship faces a hex's side."""
    for column in range(-RADIUS, RADIUS + 1):
        for row in range(-RADIUS, RADIUS + 1):
            if abs(column + row) <= RADIUS and (column or row):
                yield 1.5 * column, sqrt(3) * (row + column / 2)


def hex_centres(shape: ArcShape, inside: bool = True) -> tuple[tuple[float, float], ...]:
    return tuple(
        (x, round(y, 3)) for x, y in _hexes() if shape.covers(round(degrees(atan2(x, -y)), 6)) == inside
    )


@lru_cache(maxsize=256)
def _place(shape: ArcShape) -> tuple[bool, float, int, float]:
    """From bow to stern, each left arc before its twin, and all round last."""
    centres = hex_centres(shape)
    across, along = (round(sum(centre[axis] for centre in centres), 1) for axis in (0, 1))
    return shape == ALL_ROUND, round(abs(atan2(across, -along)), 2), len(centres), across


@lru_cache(maxsize=256)
def _tile(name: str, shape: ArcShape, size: int, font: Font) -> Drawing:
    width = max(size, label_width(name, font))
    hexes = fragment("cards/arc_hexes", inside=hex_centres(shape), outside=hex_centres(shape, inside=False))
    marks = (
        mark(hexes, Rect((width - size) / 2 + 0.15, 0.15, size - 0.3, size + 0.1), name=f"arc.{name}"),
        mark(
            text(name, "row-name"),
            Rect(0, size + 0.2, width, 0.8),
            name=f"arc.{name}.name",
        ),
    )
    return Drawing(width * BOX_PITCH, (size + 1) * BOX_PITCH, marks)
