"""A ship's diagram as plain geometry. The unit is one box; x runs right and y down."""

from dataclasses import dataclass
from operator import itemgetter
from typing import Literal, NamedTuple

from cardgen.library.arc import ArcShape
from cardgen.library.system import Family

Point = tuple[float, float]
ShapeRole = Literal["strut", "engine", "hull", "accent", "deck"]
LabelRole = Literal["name", "arc", "shield", "refit", "hit", "part"]


_COLUMN_OF, _ROW_OF = itemgetter(0), itemgetter(1)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)


class Path(NamedTuple):
    start: Point
    steps: tuple[tuple[float, ...], ...]
    """Each is a line to `x, y`, or a cubic Bézier curve `x1, y1, x2, y2, x, y`."""
    closed: bool = True
    """Always so. Templates that were copied out still read it."""


class Shape(NamedTuple):
    """Struts, engines, hulls and accents (in the empire's colour) are filled and outlined. A deck is the pale
    floor that boxes stand on, faintly outlined."""

    role: ShapeRole
    paths: tuple[Path, ...]


class Cell(NamedTuple):
    column: int
    row: int
    mark: str = ""
    added_by: int = 0
    """The refit that adds this box, from 1; 0 if the ship is built with it."""
    removed_by: int = 0
    shade: int = 0
    """1 in every other block of five of an FC shield, 2 in its remainder."""
    number: int = 0
    """Which of its system's, shield's or track's boxes it is, from 1. A weapon's box goes by its mark."""

    def is_aboard(self, stage: int) -> bool:
        """After that many refits."""
        return self.added_by <= stage and not 0 < self.removed_by <= stage

    def id_within(self, group: str) -> str:
        """Such as lab.3 or weapon.A. It stays the same wherever the layout puts the box."""
        return f"{group}.{self.number or self.mark}"


class BoxGroup(NamedTuple):
    x: float
    y: float
    family: Family
    key: str
    """A system's key, a weapon's label or a shield's number."""
    cells: tuple[Cell, ...]

    @property
    def id(self) -> str:
        """What its boxes' ids start with."""
        if self.family == "shield":
            return f"shield_{self.key}"
        return self.key if self.cells[0].number else "weapon"

    @property
    def columns(self) -> int:
        return int(self.rect.width)

    @property
    def rows(self) -> int:
        return int(self.rect.height)

    @property
    def rect(self) -> Rect:
        if not self.cells:
            return Rect(self.x, self.y, 0, 0)
        return Rect(self.x, self.y, max(map(_COLUMN_OF, self.cells)) + 1, max(map(_ROW_OF, self.cells)) + 1)


class Label(NamedTuple):
    text: str
    role: LabelRole
    rect: Rect
    """The room kept for it. The capitals are centred in its height."""
    align: Literal["left", "centre", "right"] = "centre"
    id: str = ""
    """Such as lab.name, shield_1.shield or weapon.A.arc."""


class Rose(NamedTuple):
    x: float
    y: float
    radius: float
    shape: ArcShape
    id: str = ""

    @property
    def rect(self) -> Rect:
        return Rect(self.x - self.radius, self.y - self.radius, 2 * self.radius, 2 * self.radius)


@dataclass(frozen=True)
class MarkedMount:
    """Weapons of one mount, with the number or letter on each of their boxes."""

    weapon: str
    arc: str | None
    marks: tuple[str, ...]
    stage: int
    """The refit that brings these weapons, from 1; 0 if the ship is built with them."""
    index: int
    """Which of that stage's `Ship.weapons` this is."""


class Diagram(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    """In paint order."""
    groups: tuple[BoxGroup, ...]
    labels: tuple[Label, ...]
    roses: tuple[Rose, ...]
    mounts: tuple[MarkedMount, ...]
    fleet_scale: bool = False
