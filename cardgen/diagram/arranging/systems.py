"""Marks each system's boxes, and gathers them in groups: one for each bay and each part of the hull."""

from collections.abc import Iterator, Sequence

from cardgen.diagram.arranging.parts import Part, middle_of, system_meant
from cardgen.diagram.model import Cell
from cardgen.diagram.refit_history import RefitHistory, boxes_over_time, count_remarks
from cardgen.library.system import System
from cardgen.plurals import number_runs

FIGHTER_MARK = "="


def system_parts(history: RefitHistory) -> Iterator[Part]:
    aboard = {key for ship in history.stages for key in ship.systems}
    systems = [system for key, system in history.rules.systems.items() if key in aboard]
    hangar = next((system for system in systems if system.holds_craft), None)
    states_hits = any(ship.destroyed_on for ship in history.stages)
    for system in systems:
        boxes = boxes_over_time(
            tuple(ship.systems.get(system.key, 0) for ship in history.stages), history.unrelated
        )
        hits = _hits(system, boxes, history) if states_hits else {}
        if system.numbered or len(set(hits.values())) > 1:
            boxes = tuple(box._replace(mark=str(box.number)) for box in boxes)
        elif system is hangar:
            boxes = _with_fighters(boxes, history)
        bays = _bays(boxes, history) if system is hangar else {}
        groups = _divided(boxes, _hull_parts(system, boxes, history), bays)
        for (hull_part, bay), own in groups.items():
            yield Part(
                system.key,
                system.family,
                f"{system.printed} {bay}" if bay else system.printed,
                own,
                system.arc,
                count_remarks(_counts(own, history), history) if len(history.stages) > 1 else (),
                middle_of(system.section) if system.position is None else float(system.position),
                shape=history.rules.arc_shapes[system.arc] if system.arc else None,
                engine=system.engine,
                on_keel=system.on_keel and not bay,
                partner=system.pairs_with,
                usual_boxes=system.usual_boxes if len(groups) == 1 else (),
                notes=_hit_notes(own, hits) if hits else (),
                hull_part=hull_part,
            )


def _counts(boxes: Sequence[Cell], history: RefitHistory) -> list[int]:
    return [sum(box.is_aboard(stage) for box in boxes) for stage in range(len(history.stages))]


def _divided(
    boxes: tuple[Cell, ...], hull_parts: dict[int, str], bays: dict[int, int]
) -> dict[tuple[str, int], tuple[Cell, ...]]:
    if not hull_parts and not bays:
        return {("", 0): boxes}
    groups: dict[tuple[str, int], tuple[Cell, ...]] = {}
    for box in boxes:
        home = hull_parts.get(box.number, ""), bays.get(box.number, 0)
        groups[home] = (*groups.get(home, ()), box)
    return groups


def _hull_parts(system: System, boxes: Sequence[Cell], history: RefitHistory) -> dict[int, str]:
    """By box number. Parts take the first boxes, and a refit can give them only those that it adds."""
    homes: dict[int, str] = {}
    for stage, ship in enumerate(history.stages):
        for name, part in ship.parts.items():
            held = sum(homes.get(box.number) == name and box.is_aboard(stage) for box in boxes)
            free = [box.number for box in boxes if box.added_by == stage and box.number not in homes]
            wanted = sum(
                n for key, n in part.systems.items() if system_meant(key, history.rules) == system.key
            )
            homes |= dict.fromkeys(free[: max(0, wanted - held)], name)
    return homes


def _bays(boxes: Sequence[Cell], history: RefitHistory) -> dict[int, int]:
    """By box number. A box that no bay has room for is in the last."""
    homes: dict[int, int] = {}
    for stage, ship in enumerate(history.stages):
        sizes = [size for size in ship.bays if size] or [0]
        free = [box.number for box in boxes if box.added_by == stage]
        for bay, size in enumerate(sizes, 1):
            room = max(0, size - sum(homes.get(box.number) == bay and box.is_aboard(stage) for box in boxes))
            homes |= dict.fromkeys(free[:room], bay)
            free = free[room:]
        homes |= dict.fromkeys(free, len(sizes))
    return homes if len(set(homes.values())) > 1 else {}


def _with_fighters(boxes: tuple[Cell, ...], history: RefitHistory) -> tuple[Cell, ...]:
    """Fighters take the last boxes, so those that a refit brings take the boxes that it adds."""
    craft = history.rules.craft
    taken: set[int] = set()
    for stage, ship in enumerate(history.stages):
        typed = (each for each in ship.carries if each.craft in craft and craft[each.craft].kind == "fighter")
        fighters = ship.fighters + sum(each.count for each in typed)
        free = [box.number for box in reversed(boxes) if box.added_by == stage]
        held = sum(box.number in taken and box.is_aboard(stage) for box in boxes)
        taken.update(free[: max(0, fighters - held)])
    return tuple(box._replace(mark=FIGHTER_MARK) if box.number in taken else box for box in boxes)


def _hits(system: System, boxes: Sequence[Cell], history: RefitHistory) -> dict[int, str]:
    """What the ship says destroys each box, by its number."""
    hits = {}
    for box in boxes:
        if stated := history.stages[box.added_by].destroyed_on.get(system.key):
            hits[box.number] = stated[min(box.number, len(stated)) - 1].replace("_", " ")
    return hits


def _hit_notes(boxes: Sequence[Cell], hits: dict[int, str]) -> tuple[str, ...]:
    numbers = [box.number for box in boxes]
    own = {
        hit: [n for n in numbers if hits.get(n) == hit]
        for hit in dict.fromkeys(map(hits.get, numbers))
        if hit
    }
    if list(own.values()) == [numbers]:
        return (f"{next(iter(own))} hit",)
    return tuple(f"{', '.join(number_runs(hit_numbers))}: {hit} hit" for hit, hit_numbers in own.items())
