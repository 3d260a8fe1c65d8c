"""What a sheet says, before anything is measured. Lengths are points, and y runs down the page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from math import ceil
from typing import Any, Literal, NamedTuple

from cardgen.diagram.model import Cell
from cardgen.digests import digest, digest_rows
from cardgen.library.base import Definition

DAGGER = "†"
BOX_PITCH = 11.0
# The grid on which panels are packed.
COLUMN, GUTTER = 56.0, 10.0

Align = Literal["start", "middle", "end"]
PageSize = Literal["landscape", "portrait", "half"]


def span_width(span: float) -> float:
    return span * (COLUMN + GUTTER) - GUTTER


def span_for(width: float) -> int:
    return ceil((width + GUTTER) / (COLUMN + GUTTER))


class Fragment:
    """One template with its data: the unit that WeasyPrint lays out and the cache keeps.

    The data is plain values in tuples, NamedTuples and dicts. It holds all that the fragment prints and
    nothing else, because two sheets count as the same exactly when their fragments' keys are.
    """

    __slots__ = ("daggered", "data", "key", "template", "width")

    def __init__(self, template: str, data: Mapping[str, object], width: float | None = None) -> None:
        spelled = repr(data)
        self.template, self.data, self.width = template, data, width
        self.key = digest(template, spelled, width)
        self.daggered = DAGGER in spelled

    def __repr__(self) -> str:
        return self.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fragment) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def fragment(template: str, /, **data: object) -> Fragment:
    """`template` is a path under templates/, without `.html`."""
    return Fragment(template, data)


class Boxes(NamedTuple):
    """A group of boxes to cross off."""

    id: str
    """What each box's id starts with: see `Cell.id_within`."""
    name: str
    cells: tuple[Cell, ...]
    colours: tuple[str, ...]
    """A theme colour for each shade."""
    written_in: bool = False
    """Players write in them, so any hatching keeps to their corners."""
    row_names: tuple[str, ...] = ()
    """On a track, that of each cell's row. Each row is numbered by itself."""

    def ids(self) -> Iterator[str]:
        """For each cell, such as lab.3 or DRN-A.ammunition.2.1. A repeated one ends in ~2, ~3 and so on."""
        seen = Counter[str]()
        for cell, row in zip_longest(self.cells, self.row_names):
            seen[name := cell.id_within(f"{self.id}.{row}" if row else self.id)] += 1
            yield f"{name}~{seen[name]}" if seen[name] > 1 else name


class Mark(NamedTuple):
    """A fragment in a rectangle: centred on its height, and shrunk if it is too wide."""

    fragment: Fragment
    x: float
    y: float
    width: float
    height: float
    align: Align = "middle"
    id: str = ""
    """Empty for a backdrop, or for what is written in a box."""
    boxes: Boxes | None = None


class Drawing(NamedTuple):
    """Small fragments at known positions. They repeat across a fleet, so each is rendered once."""

    width: float
    height: float
    marks: tuple[Mark, ...]

    def scaled(self, scale: float) -> "Drawing":
        """Smaller, since layout shrinks a fragment to its mark and never enlarges it."""
        marks = (
            Mark(m.fragment, m.x * scale, m.y * scale, m.width * scale, m.height * scale, *m[5:])
            for m in self.marks
        )
        return Drawing(self.width * scale, self.height * scale, tuple(marks))

    def __repr__(self) -> str:
        return digest_rows([self[:2], *((mark.fragment.key, *mark[1:6]) for mark in self.marks)])


class Fill(NamedTuple):
    slot: str
    fragment: Fragment
    align: Align = "middle"
    id: str = ""
    """By default, its slot's."""


class Filled(NamedTuple):
    """A frame that many sheets share, with this sheet's values set into its empty slots."""

    frame: Fragment
    fills: tuple[Fill, ...]


class Tiles(NamedTuple):
    """Drawings of whole boxes, to be packed on one grid at whatever width there is."""

    drawings: tuple[Drawing, ...]
    gap: int = 1
    """Empty columns between two of them. With none, they bring their own margins, and are set in rows."""


class Column(NamedTuple):
    """Contents one under another. A page may end between two of them."""

    parts: tuple["Content", ...]


class Divisible(NamedTuple):
    """A fragment with a `title` and a list of rows. If it is too tall, it is printed in several parts."""

    whole: Fragment
    rows: str
    """The key of that list in its data."""


class VariableHeight(NamedTuple):
    """The same thing at several heights. It is printed at the tallest that there is room for."""

    choices: tuple[tuple[float, Fragment], ...]
    """From the lowest, each with how much taller it is than that."""


class VariableWidth(NamedTuple):
    """The same thing drawn in two ways. The wide one is printed where there is room."""

    narrow: Tiles
    wide: Tiles
    wide_from: float

    def within(self, width: float) -> Tiles:
        return self.wide if width >= self.wide_from else self.narrow


Content = Fragment | tuple[Any, ...]
"""One of the above, or any NamedTuple that layout knows how to fit to a width."""


class Panel(NamedTuple):
    """The unit of page layout and of paste-over slips."""

    name: str
    """In a player's words, and unique on its face: "HDR table"."""
    content: Content
    span: float = 2
    """The fewest grid columns that it needs (see layout/grid.py). It may be given more."""
    optional: bool = False
    """Printed only where there is room to spare."""
    needs_spare: float = 0.0
    """With less spare height than this, an optional panel is not even rendered."""
    expected: bool = False
    """Beside a figure, an optional panel that is worth smaller type. Only a full page goes without it."""
    whole_row: bool = False
    """It takes every column that there is."""
    starts_row: bool = False
    """On a face that is in reading order."""
    joins_previous: bool = False
    """There, it stays beside the panel before it, or else close under it."""
    wraps: bool = False
    """There, it makes do with a grid that is narrower than its `span`."""
    filler: Fragment | None = None
    """Repeated under it, down to the foot of a taller panel beside it."""
    looser: Content | None = None
    """The same on more lines, printed instead wherever that takes no room from another panel."""


class Foot(NamedTuple):
    """The strip along the bottom of a card."""

    wide: Panel
    heading: Panel
    lines: Panel
    """Under `heading`, the same with its speeds in two halves, for a narrower room."""
    end: Panel | None = None
    """A Drawing that stands at the right of `wide`, or of `heading`."""

    @property
    def folded(self) -> Panel:
        """The heading and the lines as one panel."""
        return Panel(self.lines.name, Column((self.heading.content, self.lines.content)), self.lines.span)


@dataclass(frozen=True)
class Face:
    """One side of a sheet. What does not fit runs on to further pages, under the same header."""

    size: PageSize
    header: Panel | None
    panels: tuple[Panel, ...]
    columns: tuple[float, ...] = (8,)
    """Grids to try, until one holds the face on a page. The grid is scaled to the page's width, so
    fewer columns mean larger type."""
    ordered: bool = False
    """Keep the panels in reading order, instead of packing them tightly."""
    figure: Panel | None = None
    """A Drawing that stands at the right and grows to fill the room."""
    under_figure: Panel | None = None
    """Tiles that stand under it."""
    above_foot: tuple[Panel, ...] = ()
    """Panels that run across the page, if the figure leaves them room."""
    foot: Foot | None = None
    edge: Panel | None = None
    """A Drawing that runs down the right edge of the first page."""
    actual_size: bool = False
    """Its panels are never enlarged or reduced, in any theme."""
    spread: tuple[Panel, ...] = field(default=(), repr=False)
    """The same as `panels`, to share out and enlarge over all its pages if one does not hold it."""


LARGE_PRINT_COLUMNS = 6


def in_reading_order(rows: Iterable[Iterable[Panel]]) -> tuple[Panel, ...]:
    """The panels of a row stand side by side, or on further rows if they cannot."""
    return tuple(panel._replace(starts_row=not n) for row in rows for n, panel in enumerate(row))


def reading_face(
    header: Panel, rows: Iterable[Iterable[Panel]], grids: tuple[int, ...] = (LARGE_PRINT_COLUMNS,)
) -> Face:
    return Face("portrait", header, in_reading_order(rows), grids, ordered=True)


def large_print_face(
    header: Panel, rows: Iterable[Iterable[Panel]], grids: tuple[int, ...] = (LARGE_PRINT_COLUMNS,)
) -> Face:
    """If it needs several pages, each is enlarged until it is full."""
    face = reading_face(header, rows, grids)
    return replace(face, spread=tuple(panel._replace(wraps=True) for panel in face.panels))


def reading_faces(
    header: Panel, rows: Sequence[Iterable[Panel]], grids: tuple[int, ...]
) -> tuple[Face, Face]:
    """As usual, and in large print."""
    return reading_face(header, rows, grids), large_print_face(header, rows)


@dataclass(frozen=True)
class Sheet:
    title: str
    faces: tuple[Face, ...]
    sources: tuple[Definition, ...] = field(default=(), compare=False)
    """The definitions that it prints, its subject first, for a problem to name."""
    roomier: tuple[Face, ...] = ()
    """The same on larger pages, for when `faces` would not each fit on one."""
    large: tuple[Face, ...] = ()
    """The same again for large print, where another shape of page lets the figure grow."""

    @cached_property
    def code(self) -> str:
        """Names all that it prints above the footer, on any paper and in any theme."""
        return digest(self.title, self.faces)
