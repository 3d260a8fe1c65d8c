"""Finds the boxes, labels and arcs that differ between two drawings. What has only moved is not a change."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator

from cardgen.compose.page import Block
from cardgen.diagram.model import Rect
from cardgen.publish.comparison.documents.parts import Part, Spot, centre, gap, parts_of
from cardgen.render.press import Press
from cardgen.sheets.errata.proof import Highlight
from cardgen.sheets.model import BOX_PITCH

# From the surest way to know a part again in the other drawing, to the least sure.
LIKENESSES: tuple[Callable[[Part], Hashable], ...] = (
    lambda part: (part.sort, part.group, part.side, part.look),
    lambda part: (part.sort, part.group, part.side),
    lambda part: (part.sort, part.group, part.look),
    lambda part: (part.sort, part.group),
    lambda part: (part.sort, part.look),
)


def changed_boxes(old: Block, new: Block, press: Press) -> Iterator[Highlight]:
    earlier, drawn = parts_of(old, press), parts_of(new, press)
    was, now = _by_name(earlier), _by_name(drawn)
    # The layout may split a group in two, or join two, when something else changes.
    regrouped = {
        name for name in was if len(was[name]) != len(now[name]) and _boxes(was[name]) == _boxes(now[name])
    }
    seen = {(part.group, part.look) for part in earlier}

    def kept(parts: list[Part]) -> list[Part]:
        return [p for p in parts if p.group not in regrouped or not (p.cells or (p.group, p.look) in seen)]

    shortfall = {name: _boxes(was[name]).total() - _boxes(now[name]).total() for name in was}
    for mark in _unmatched(kept(earlier), kept(drawn), drawn, (new.width - old.width) / 2):
        if not mark.lost:
            yield mark
        elif (count := min(mark.lost[1], shortfall[name := mark.lost[0]])) > 0:
            shortfall[name] -= count
            yield mark._replace(lost=(name, count))


def _by_name(parts: list[Part]) -> defaultdict[str, list[Part]]:
    groups = defaultdict(list)
    for part in (part for part in parts if part.cells):
        groups[part.group].append(part)
    return groups


def _boxes(groups: list[Part]) -> Counter[Hashable]:
    return Counter(look for group in groups for _, look in group.cells)


def _unmatched(old: list[Part], new: list[Part], drawn: list[Part], shift: float) -> Iterator[Highlight]:
    """`shift` is how far the centre line has moved."""
    before, after = dict(enumerate(old)), dict(enumerate(new))
    for likeness in LIKENESSES:
        alike: dict[Hashable, list[int]] = {}
        for index, part in before.items():
            alike.setdefault(likeness(part), []).append(index)
        pairs = sorted(
            (math.dist(centre(before[i].rect.moved(shift, 0)), centre(part.rect)), i, j)
            for j, part in after.items()
            for i in alike.get(likeness(part), ())
        )
        for _, i, j in pairs:
            if i in before and j in after:
                yield from _differing(before.pop(i), after.pop(j))
    for part in after.values():
        yield from (_box(part, spot) for spot, _ in part.cells) if part.cells else [Highlight(part.rect)]
    for part in (part for part in before.values() if part.cells):
        place = part.rect.moved(shift, 0)
        is_vacant = all(gap(place, other.rect) > 0 for other in drawn)
        yield Highlight(place, "loss" if is_vacant else "unseen", (part.group, len(part.cells)))


def _box(group: Part, spot: Spot) -> Highlight:
    column, row = spot
    return Highlight(
        Rect(group.rect.x + column * BOX_PITCH, group.rect.y + row * BOX_PITCH, BOX_PITCH, BOX_PITCH), "box"
    )


def _differing(old: Part, new: Part) -> Iterator[Highlight]:
    if not new.cells:
        yield from [Highlight(new.rect)] if old.look != new.look else []
        return
    was, now = [look for _, look in old.cells], [look for _, look in new.cells]
    if len(was) == len(now):
        yield from (
            _box(new, spot) for (spot, look), earlier in zip(new.cells, was, strict=True) if look != earlier
        )
        return
    # Of boxes that look alike, the new ones are those where there was none before, and then the last.
    surplus, in_place = Counter(now) - Counter(was), set(old.cells)
    for spot, look in sorted(new.cells, key=lambda cell: (cell in in_place, -cell[0][1], -cell[0][0])):
        if surplus[look] > 0:
            surplus[look] -= 1
            yield _box(new, spot)
    if len(now) < len(was):
        yield Highlight(new.rect, "loss", (new.group, len(was) - len(now)))
