"""Finished pages: fragments in panels, panels on paper. Lengths are points, and y runs down the page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.digests import digest_rows
from cardgen.documents.model import Boxes, Fragment, PageSize

WHOLE = "*"
MARGIN = 6 / 25.4 * 72
PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}


def page_size(paper: str, size: PageSize) -> tuple[float, float]:
    short, long = PAPERS[paper]
    return {"portrait": (short, long), "landscape": (long, short), "half": (short, long / 2)}[size]


def live_area(size: PageSize) -> tuple[int, int]:
    """The room inside the margins of every paper, so that one layout serves them all."""
    width, height = (min(sides) for sides in zip(*(page_size(paper, size) for paper in PAPERS), strict=True))
    # A point to spare for the outer half of a line on the edge.
    return int(width - 2 * MARGIN - 1), int(height - 2 * MARGIN - 1)


class Placed(NamedTuple):
    """A fragment's top left corner within its block."""

    fragment: Fragment
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    id: str = ""
    """Empty for a backdrop, and WHOLE for a fragment whose template gives ids to what is in it."""
    boxes: Boxes | None = None


@dataclass(frozen=True, eq=False)
class Block:
    """A panel with every fragment measured and in place. A PDF stores each distinct block once."""

    width: float
    height: float
    fragments: tuple[Placed, ...]

    @cached_property
    def key(self) -> str:
        return digest_rows([(fragment.key, x, y, scale) for fragment, x, y, scale, _, _ in self.fragments])

    def scaled(self, scale: float) -> "Block":
        if scale == 1:
            return self
        placed = (
            Placed(
                p.fragment, round(p.x * scale, 2), round(p.y * scale, 2), round(p.scale * scale, 4), *p[4:]
            )
            for p in self.fragments
        )
        return Block(self.width * scale, self.height * scale, tuple(placed))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Block) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


@dataclass(frozen=True, eq=False)
class PreparedBlock(Block):
    """A block that a worker has made ready for one type of file. It travels without its fragments."""

    name: str
    content: Any

    @cached_property
    def key(self) -> str:
        return self.name


class PlacedPanel(NamedTuple):
    name: str
    block: Block
    x: float
    y: float
    scale: float = 1.0
    link: str = ""
    """The part of a book that a click on it goes to."""
    turned: bool = False
    """A quarter turn anticlockwise about `x`, `y`, so that its top is at the left."""

    @property
    def rectangle(self) -> tuple[float, float, float, float]:
        width, height = self.block.width * self.scale, self.block.height * self.scale
        return (self.x, self.y - width, height, width) if self.turned else (self.x, self.y, width, height)

    def moved(self, right: float, down: float, scale: float = 1.0) -> "PlacedPanel":
        """Scaled about the origin, then moved."""
        return PlacedPanel(
            self.name,
            self.block,
            self.x * scale + right,
            self.y * scale + down,
            self.scale * scale,
            self.link,
            self.turned,
        )


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    panels: tuple[PlacedPanel, ...]
    face: int = 0
    """Which face of its sheet it belongs to."""
    cuts: tuple[float, ...] = ()
    """How far down it is to be cut across."""
    waste: float = 0.0
    """What is trimmed off each edge."""
    bleed: float = 0.0
    """How much of the waste is bleed."""

    def centred_on(self, width: float, height: float) -> "Page":
        right, down = (width - self.width) / 2, (height - self.height) / 2
        return replace(
            self, width=width, height=height, panels=tuple(p.moved(right, down) for p in self.panels)
        )
