"""What a ship's diagram has to show: each group of boxes, with what the refits do to it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.definitions.library import Design
from cardgen.definitions.ship import Ship
from cardgen.definitions.systems import SYSTEMS, Family
from cardgen.diagram.lettering import text_width
from cardgen.diagram.model import Cell

_LONGEST_REFIT_NAME = 2.6


class Part(NamedTuple):
    key: str
    family: Family
    name: str
    boxes: tuple[Cell, ...]
    """Not yet given their columns and rows."""
    arc: str | None = None
    remarks: tuple[str, ...] = ()
    station: float = 0.5
    """Where it belongs, from 0 at the bow to 1 at the stern."""
    side: int = 0
    """-1 to port, 1 to starboard."""
    moved: bool = False
    row: int | None = None
    columns: int | None = None


class History(NamedTuple):
    """A ship as built and after each refit, with a short name for each refit."""

    stages: tuple[Ship, ...]
    refit_names: tuple[str, ...]

    def remark(self, stage: int, text: object) -> str:
        return f"{self.refit_names[stage - 1]}: {text}"

    def changing(self, *keys: str) -> Iterator[tuple[int, Ship]]:
        """The ship as built, then after each refit that changes one of these values, with its stage."""
        yield 0, self.stages[0]
        for stage, (before, after) in enumerate(pairwise(self.stages), 1):
            if any(getattr(before, key) != getattr(after, key) for key in keys):
                yield stage, after

    def titled(self, stage: int, title: str) -> str:
        return f"{title} ({self.refit_names[stage - 1]})" if stage else title


def history_of(design: Design, fleet_scale: bool) -> History:
    if fleet_scale and design.fleet:
        return History((design.fleet,), ())
    refits = design.ship.refits
    choices = (
        [refit.name for refit in refits if text_width(refit.name) <= _LONGEST_REFIT_NAME],
        [f"Y{refit.year}" for refit in refits if refit.year],
        [f"Refit {number}" for number in range(1, len(refits) + 1)],
    )
    names = ["Refit"] if len(refits) == 1 else next(c for c in choices if len(set(c)) == len(refits))
    return History((design.ship, *design.refitted), tuple(names))


def boxes_over_time(counts: Sequence[int]) -> tuple[Cell, ...]:
    """Every box that is there at some stage. A refit takes away the newest first."""
    boxes = [Cell(0, 0)] * counts[0]
    present = list(range(counts[0]))
    for stage, count in enumerate(counts[1:], 1):
        while len(present) > count:
            gone = present.pop()
            boxes[gone] = boxes[gone]._replace(removed_by=stage)
        while len(present) < count:
            present.append(len(boxes))
            boxes.append(Cell(0, 0, added_by=stage))
    return tuple(boxes)


def count_remarks(counts: Sequence[int], history: History) -> tuple[str, ...]:
    """Hatching says it all where a ship's only refit adds boxes."""
    return tuple(
        history.remark(stage, f"{change:+}".replace("-", "−"))
        for stage in range(1, len(counts))
        if (change := counts[stage] - counts[stage - 1]) < 0 or (change and len(counts) > 2)
    )


def system_parts(history: History) -> Iterator[Part]:
    for key, system in SYSTEMS.items():
        counts = [ship.systems.get(key, 0) for ship in history.stages]
        if any(counts):
            name = system.label(history.stages[0].game) or system.name.upper()
            yield Part(
                key, system.family, name, boxes_over_time(counts), None, count_remarks(counts, history)
            )
