"""A ship as built and after each refit, and which boxes each refit adds or takes away."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.diagram.label_sizes import bold_font, label_width
from cardgen.diagram.model import Cell
from cardgen.fonts import Font
from cardgen.library.edition import Design, Library
from cardgen.library.game import GameRules
from cardgen.library.ship import Ship

_LONGEST_REFIT_NAME = 2.6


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
