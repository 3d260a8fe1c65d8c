"""What a sheet says, before anything is measured. Lengths are points, and y runs down the page."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.definitions.base import Definition
from cardgen.digests import digest, digest_rows

DAGGER = "†"
BOX_PITCH = 11.0

Align = Literal["start", "middle", "end"]
PageSize = Literal["landscape", "portrait", "half"]


class Piece:
    """One template with its data: the unit that WeasyPrint lays out and the cache keeps.

    The data is plain values in tuples, NamedTuples and dicts. It holds all that the piece prints and
    nothing else, because two sheets count as the same exactly when their pieces' keys are.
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
        return isinstance(other, Piece) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def piece(template: str, /, **data: object) -> Piece:
    """`template` is a path under templates/, without `.html`."""
    return Piece(template, data)


class Mark(NamedTuple):
    """A piece in a rectangle: centred on its height, and shrunk if it is too wide."""

    piece: Piece
    x: float
    y: float
    width: float
    height: float
    align: Align = "middle"


class Drawing(NamedTuple):
    """Small pieces at known positions. They repeat across a fleet, so each is rendered once."""

    width: float
    height: float
    marks: tuple[Mark, ...]

    def __repr__(self) -> str:
        return digest_rows([self[:2], *((mark.piece.key, *mark[1:]) for mark in self.marks)])


class Fill(NamedTuple):
    slot: str
    piece: Piece
    align: Align = "middle"


class Filled(NamedTuple):
    """A frame that many sheets share, with this sheet's values set into its empty slots."""

    frame: Piece
    fills: tuple[Fill, ...]


class Tiles(NamedTuple):
    """Drawings of whole boxes, to be packed on one grid at whatever width there is."""

    drawings: tuple[Drawing, ...]


class Column(NamedTuple):
    """Pieces one under another. One that has a width keeps it, and so is rendered only once."""

    pieces: tuple[Piece, ...]


Content = Piece | Filled | Column | Drawing | Tiles


def pieces_of(content: Content) -> Iterator[Piece]:
    match content:
        case Piece():
            yield content
        case Filled():
            yield content.frame
            yield from (fill.piece for fill in content.fills)
        case Column():
            yield from content.pieces
        case Drawing():
            yield from (mark.piece for mark in content.marks)
        case Tiles():
            yield from (piece for drawing in content.drawings for piece in pieces_of(drawing))


class Panel(NamedTuple):
    """The unit of page layout and of paste-over slips."""

    name: str
    """In a player's words, and unique on its face: "HDR table"."""
    content: Content
    span: int = 2
    """The fewest grid columns that it needs (see compose/grid.py). It may be given more."""
    optional: bool = False
    """Printed only where there is room to spare."""
    whole_row: bool = False
    """It takes every column that there is."""
    in_order: bool = False
    """It is one part of a longer text, so it must come after the part before it."""


def in_reading_order(parts: Iterable[Panel]) -> list[Panel]:
    panels = list(parts)
    return [panel._replace(in_order=len(panels) > 1) for panel in panels]


@dataclass(frozen=True)
class Face:
    """One side of a sheet. What does not fit runs on to further pages, under the same header."""

    size: PageSize
    header: Panel | None
    panels: tuple[Panel, ...]
    columns: tuple[int, ...] = (8,)
    """Grids to try, until one holds the face on a page. The grid is scaled to the page's width, so
    fewer columns mean larger type. A face with a figure finds its own."""
    ordered: bool = False
    """Keep the panels in reading order, instead of packing them tightly."""
    figure: Panel | None = None
    """A Drawing that stands at the right and grows to fill the room."""
    strip: Panel | None = None
    """Runs along the bottom edge of the first page."""
    edge: Panel | None = None
    """A Drawing that runs down the right edge of the first page."""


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
