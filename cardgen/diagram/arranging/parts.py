"""Lists the groups of boxes that a diagram must show, with what the refits do to each."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.diagram.label_sizes import bold_font, label_width
from cardgen.diagram.model import Cell
from cardgen.fonts import Font
from cardgen.library.arc import ArcShape
from cardgen.library.edition import Design, Library
from cardgen.library.game import GameRules
from cardgen.library.scalars import snake
from cardgen.library.ship import Ship
from cardgen.library.system import Family
from cardgen.library.vocabulary import bare_letters

# The positions that each section spans.
SECTIONS = {"forward": (0.0, 0.38), "center": (0.38, 0.62), "aft": (0.62, 1.01)}
# The other places that `layout.place` can name.
OUTBOARD = ("engine", "wing")
_LONGEST_REFIT_NAME = 2.6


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


class RefitHistory(NamedTuple):
    """A ship as built and after each refit, with a short name for each refit."""

    stages: tuple[Ship, ...]
    refit_names: tuple[str, ...]
    rules: GameRules
    font: Font
    unrelated: tuple[tuple[int, ...], ...] = ()
    """For each stage, the earlier refits that it does not need."""
    alone: tuple[tuple[Ship, Ship], ...] = ()
    """For each refit, the ship with only the refits that it needs, and then with it too."""

    def remark(self, stage: int, text: object) -> str:
        return f"{self.refit_names[stage - 1]}: {text}"

    def changing(self, *keys: str) -> Iterator[tuple[int, Ship]]:
        """The ship as built, then after each refit that changes one of these values, with its stage."""
        yield 0, self.stages[0]
        for stage, (before, after) in enumerate(self.alone or pairwise(self.stages), 1):
            if any(getattr(before, key) != getattr(after, key) for key in keys):
                yield stage, after

    def titled(self, stage: int, title: str) -> str:
        return f"{title} ({self.refit_names[stage - 1]})" if stage else title


def history_of(design: Design, library: Library, fleet_scale: bool = False) -> RefitHistory:
    rules, font = library.games[design.ship.game], bold_font(library)
    if fleet_scale and design.fleet:
        return RefitHistory((design.fleet,), (), rules, font)
    refits = design.ship.refits
    choices = (
        [refit.name for refit in refits if label_width(refit.name, font) <= _LONGEST_REFIT_NAME],
        [f"Y{refit.year}" for refit in refits if refit.year],
        [f"Refit {number}" for number in range(1, len(refits) + 1)],
    )
    names = ["Refit"] if len(refits) == 1 else next(c for c in choices if len(set(c)) == len(refits))
    unrelated = (tuple(n + 1 for n in range(at) if n not in design.needs(at)) for at in range(len(refits)))
    return RefitHistory(
        (design.ship, *design.refitted), tuple(names), rules, font, ((), *unrelated), design.alone
    )


@lru_cache(maxsize=2048)
def boxes_over_time(counts: tuple[int, ...], unrelated: tuple[tuple[int, ...], ...]) -> tuple[Cell, ...]:
    """Every box that is there at some stage. A refit takes away the newest that it is sure to find."""
    boxes = [Cell(0, 0)] * counts[0]
    present = list(range(counts[0]))
    for stage, count in enumerate(counts[1:], 1):
        while len(present) > count:
            gone = max(present, key=lambda n: (boxes[n].added_by not in unrelated[stage], n))
            present.remove(gone)
            boxes[gone] = boxes[gone]._replace(removed_by=stage)
        while len(present) < count:
            present.append(len(boxes))
            boxes.append(Cell(0, 0, added_by=stage))
    return tuple(box._replace(number=number) for number, box in enumerate(boxes, 1))


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def count_remarks(counts: Sequence[int], history: RefitHistory) -> tuple[str, ...]:
    """Hatching says it all where a ship's only refit adds boxes."""
    return tuple(
        history.remark(stage, signed(change))
        for stage in range(1, len(counts))
        if (change := counts[stage] - counts[stage - 1]) < 0 or (change and len(counts) > 2)
    )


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
