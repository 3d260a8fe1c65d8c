"""Follows each weapon box through the refits, numbers or letters it, and gathers like boxes in groups."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.positions import bearing
from cardgen.diagram.model import Cell, MarkedMount
from cardgen.diagram.refit_history import RefitHistory, count_remarks
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.weapons.weapon import Weapon


class _FittedMount(NamedTuple):
    weapon: str
    arc: str | None
    marking: str


@dataclass(eq=False)
class _Box:
    fits: dict[int, _FittedMount] = field(default_factory=dict)
    """By stage, for the stages at which the box is aboard."""
    mounts: dict[int, int] = field(default_factory=dict)
    mark: str = ""
    hull_part: str = ""

    @property
    def first(self) -> _FittedMount:
        return next(iter(self.fits.values()))

    @property
    def changes(self) -> tuple[tuple[int, _FittedMount], ...]:
        return tuple((n, fit) for n, fit in self.fits.items() if self.fits.get(n - 1, fit) != fit)

    def is_fitted_by(self, stages: tuple[int, ...]) -> bool:
        return any(n in self.fits and self.fits.get(n - 1) != self.fits[n] for n in stages)


# A refitted weapon keeps its box if it is the same, or differs in its type, or in its arc, or in both.
_LIKENESSES: tuple[Callable[[_FittedMount], object], ...] = (
    lambda fit: fit,
    lambda fit: (fit.arc, fit.marking),
    lambda fit: fit.weapon,
    lambda fit: fit.marking,
)


def armament(
    history: RefitHistory, armoury: Mapping[str, Weapon]
) -> tuple[list[Part], tuple[MarkedMount, ...]]:
    boxes = _follow_boxes(history, armoury)
    _mark(boxes, history.rules)
    _share_among_parts(boxes, history)
    alike: dict[object, list[_Box]] = {}
    for box in boxes:
        alike.setdefault((box.first, box.changes, box.hull_part), []).append(box)
    return [_part(group, history) for group in alike.values()], tuple(_marked_mounts(boxes, history))


def _follow_boxes(history: RefitHistory, armoury: Mapping[str, Weapon]) -> list[_Box]:
    boxes: list[_Box] = []
    for stage, ship in enumerate(history.stages):
        unhoused = [
            (index, _FittedMount(mount.weapon, mount.arc, _marking(armoury.get(mount.weapon))))
            for index, mount in enumerate(ship.weapons)
            for _ in range(mount.count)
        ]
        # Those that an unrelated refit fitted are the first to be kept as they are.
        by_claim = boxes[::-1] if stage else []
        by_claim.sort(key=lambda box: box.is_fitted_by(history.unrelated[stage]))
        for likeness in _LIKENESSES if stage else ():
            vacant: dict[object, list[_Box]] = {}
            for box in by_claim:
                if stage - 1 in box.fits and stage not in box.fits:
                    vacant.setdefault(likeness(box.fits[stage - 1]), []).append(box)
            waiting, unhoused = unhoused, []
            for index, fit in waiting:
                if places := vacant.get(likeness(fit)):
                    box = places.pop()
                    box.fits[stage], box.mounts[stage] = fit, index
                else:
                    unhoused.append((index, fit))
        boxes += [_Box({stage: fit}, {stage: index}) for index, fit in unhoused]
    return boxes


# A part's mount means that weapon and arc; failing that, what a refit has put in its place.
_CLAIMS: tuple[Callable[[Mount, _FittedMount], bool], ...] = (
    lambda mount, fit: (mount.weapon, mount.arc) == fit[:2],
    lambda mount, fit: mount.weapon == fit.weapon and not mount.arc,
    lambda mount, fit: mount.arc == fit.arc,
    lambda mount, fit: mount.weapon == fit.weapon,
)


def _share_among_parts(boxes: list[_Box], history: RefitHistory) -> None:
    """A box stays in the part of the hull that it was built in."""
    for stage, ship in enumerate(history.stages):
        wanted = [
            (name, m) for name, part in ship.parts.items() for m in part.weapons for _ in range(m.count)
        ]
        free = [box for box in boxes if stage in box.fits] if wanted else []
        # Those that a part has already come first.
        free.sort(key=lambda box: not box.hull_part)
        for claims in _CLAIMS:
            waiting, wanted = wanted, []
            for name, mount in waiting:
                open_to_it = (box for box in free if box.hull_part == name or min(box.fits) == stage)
                if box := next((box for box in open_to_it if claims(mount, box.fits[stage])), None):
                    box.hull_part = name
                    free.remove(box)
                else:
                    wanted.append((name, mount))


def _marking(weapon: Weapon | None) -> str:
    return weapon.marking if weapon else "lettered"


def _mark(boxes: list[_Box], rules: GameRules) -> None:
    """Phasers are numbered and other weapons lettered; FC's racks take the end of the alphabet."""
    boxes = _port_first(boxes, rules)
    racks = [box for box in boxes if rules.card.racks_last and box.first.marking == "rack"]
    phasers = [box for box in boxes if box.first.marking == "numbered"]
    for number, box in enumerate(phasers, 1):
        box.mark = str(number)
    first_rack = len(ascii_uppercase) - max(3, len(racks))
    if len(boxes) - len(phasers) - len(racks) <= first_rack:
        for box, letter in zip(racks, ascii_uppercase[first_rack:], strict=False):
            box.mark = letter
    letters = ("".join(word) for length in count(1) for word in product(ascii_uppercase, repeat=length))
    for box in boxes:
        box.mark = box.mark or next(letters)


def _port_first(boxes: list[_Box], rules: GameRules) -> list[_Box]:
    """Like weapons that face each other across the keel change places, if need be, to read left to right."""
    arcs = {box.first.arc for box in boxes if box.first.arc}
    bearings = {arc: bearing(arc, rules.arc_shapes[arc], arcs) for arc in arcs}
    facing: dict[object, list[int]] = {}
    for n, box in enumerate(boxes):
        if box.first.arc and bearings[box.first.arc].side:
            facing.setdefault((box.first.weapon, min(box.fits), bearings[box.first.arc].position), []).append(
                n
            )
    ordered = list(boxes)
    for places in facing.values():
        by_side = sorted(places, key=lambda n: bearings[boxes[n].first.arc or ""].side)
        for place, n in zip(places, by_side, strict=True):
            ordered[place] = boxes[n]
    return ordered


def _part(boxes: list[_Box], history: RefitHistory) -> Part:
    last = len(history.stages) - 1
    cells = tuple(
        Cell(0, 0, box.mark, min(box.fits), 0 if last in box.fits else max(box.fits) + 1) for box in boxes
    )
    remarks = count_remarks([sum(n in box.fits for box in boxes) for n in range(last + 1)], history)
    first = before = boxes[0].first
    for stage, fit in boxes[0].changes:
        changed = [new or "no arc" for old, new in zip(before[:2], fit[:2], strict=True) if old != new]
        remarks += (history.remark(stage, " ".join(changed)),)
        before = fit
    # Heavy weapons stand just ahead of phasers with the same arc.
    position = 0 if first.marking != "numbered" else 0.05
    shape = history.rules.arc_shapes[first.arc] if first.arc else None
    return Part(
        first.weapon,
        "weapon",
        first.weapon,
        cells,
        first.arc,
        remarks,
        position,
        shape=shape,
        is_weapon=True,
        hull_part=boxes[0].hull_part,
    )


def _marked_mounts(boxes: list[_Box], history: RefitHistory) -> Iterator[MarkedMount]:
    before: set[object] = set()
    for stage, ship in enumerate(history.stages):
        marks: list[tuple[str, ...]] = [() for _ in ship.weapons]
        for box in boxes:
            if stage in box.mounts:
                marks[box.mounts[stage]] += (box.mark,)
        for index, mount in enumerate(ship.weapons):
            if (mount, marks[index]) not in before:
                yield MarkedMount(mount.weapon, mount.arc, marks[index], stage, index)
        before = set(zip(ship.weapons, marks, strict=True))
