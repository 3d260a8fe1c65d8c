"""The groups of boxes that a diagram must show, and the named parts of the hull that hold some."""

from typing import NamedTuple

from cardgen.diagram.label_sizes import label_width
from cardgen.diagram.model import Cell
from cardgen.diagram.refit_history import RefitHistory
from cardgen.fonts import Font
from cardgen.library.arc import ArcShape
from cardgen.library.game import GameRules
from cardgen.library.scalars import snake
from cardgen.library.system import Family
from cardgen.library.vocabulary import bare_letters

# The positions that each section spans.
SECTIONS = {"forward": (0.0, 0.38), "center": (0.38, 0.62), "aft": (0.62, 1.01)}
# The other places that `layout.place` can name.
OUTBOARD = ("engine", "wing")


class Part(NamedTuple):
    """Like boxes under one name, before they have a place."""

    key: str
    family: Family
    name: str
    boxes: tuple[Cell, ...]
    """Not yet given their columns and rows."""
    arc: str | None = None
    remarks: tuple[str, ...] = ()
    position: float = 0.5
    """Where it belongs, from 0 at the bow to 1 at the stern."""
    side: int = 0
    """-1 to port, 1 to starboard."""
    moved: bool = False
    row: int | None = None
    columns: int | None = None
    shape: ArcShape | None = None
    """Of its arc, if that is known."""
    widths: tuple[float, ...] = ()
    """Of its name, its arc if it has one, its notes and its remarks."""
    is_weapon: bool = False
    engine: str | None = None
    on_keel: bool = False
    partner: str | None = None
    """The key of the system that it faces, from the port side."""
    usual_boxes: tuple[int, ...] = ()
    """For each size of ship. With none, rows are planned for the boxes that it has."""
    notes: tuple[str, ...] = ()
    hull_part: str = ""
    """The name of the boom or saucer that it is in."""
    rides_on: str = ""
    """One of `OUTBOARD`, if it is not in the hull."""

    @property
    def id(self) -> str:
        return self.boxes[0].id_within("weapon") if self.is_weapon else self.key

    @property
    def is_side_engine(self) -> bool:
        return self.engine in ("left", "right")


class NamedPart(NamedTuple):
    """A part of the hull that has its own outline, such as a boom."""

    name: str
    width: float
    """Of its title."""
    shape: str
    is_aft: bool

    @property
    def title(self) -> str:
        return self.name.upper()

    @property
    def id(self) -> str:
        return f"part.{snake(self.name)}"


def named_parts(history: RefitHistory) -> tuple[NamedPart, ...]:
    """A part that gives no shape has the one that its name ends in, if any."""
    parts = {name: part for ship in history.stages for name, part in ship.parts.items()}
    return tuple(
        NamedPart(
            name,
            label_width(name.upper(), history.font),
            part.shape or snake(name).rpartition("_")[2],
            part.section == "aft",
        )
        for name, part in parts.items()
    )


def system_meant(name: str, rules: GameRules) -> str:
    """The key of a system that a part names, perhaps by the label or alias that the library gave it."""
    if name in rules.systems:
        return name
    alike = (
        key
        for key, system in rules.systems.items()
        if bare_letters(name) in map(bare_letters, system.spellings)
    )
    return next(alike, name)


def middle_of(section: str) -> float:
    return sum(SECTIONS[section]) / 2 - 0.01


def measured(part: Part, font: Font) -> Part:
    texts = (part.name, *([part.arc] if part.arc else []), *part.notes, *part.remarks)
    return part._replace(widths=tuple(label_width(text, font) for text in texts))
