"""Chooses the units that lie down a body's centre line, which set its length."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.symmetry import MOST_USUAL, Member, Unit, unit_of

_FURTHEST_APART = 0.3
_NEAREST_FEW = 6


class Spine(NamedTuple):
    units: list[Unit]
    """Each has a deck of its own, in this order."""
    flanks: list[Unit]

    @property
    def length(self) -> float:
        return sum(max(unit.size.height, 2.7) for unit in self.units)

    @property
    def decks(self) -> int:
        return max([sum(unit.decks for unit in self.units), *(unit.decks for unit in self.flanks)])


def spine_near(units: Sequence[Unit], length: float) -> Spine:
    spine = Spine([unit for unit in units if unit.on_keel], [unit for unit in units if not unit.on_keel])
    for other in (_shorter_spines if spine.length > length else _longer_spines)(spine):
        if spine.units and abs(other.length - length) >= abs(spine.length - length):
            break
        spine = other
    return spine


def _longer_spines(spine: Spine) -> Iterator[Spine]:
    """Each has one more pair that straddles the keel. Weapons would rather stay at the edge."""

    def isolation(unit: Unit) -> float:
        return min((abs(unit.position - other.position) for other in spine.units), default=0)

    while spine.flanks:
        inner = max(spine.flanks, key=lambda unit: (not unit.firm, unit.decks, isolation(unit)))
        units = sorted([*spine.units, inner], key=lambda unit: unit.position)
        yield (spine := Spine(units, [unit for unit in spine.flanks if unit is not inner]))


def _shorter_spines(spine: Spine) -> Iterator[Spine]:
    """Each splits one more unit across the keel, or pairs two more, whichever costs least."""
    loose = [(unit, m) for unit in spine.units if unit.on_keel and not unit.row and (m := unit.members[0])]
    gone: set[int] = set()
    for _, leaving in sorted(_folds(loose)):
        if gone.isdisjoint(leaving) and len(leaving) < len(spine.units):
            gone.update(leaving)
            ids, members = [id(loose[n][0]) for n in leaving], [loose[n][1] for n in leaving]
            flank = unit_of(*(members if len(members) == 2 else _halves(members[0])))
            staying = [unit for unit in spine.units if id(unit) not in ids]
            yield (spine := Spine(staying, [*spine.flanks, flank]))


def _folds(loose: Sequence[tuple[Unit, Member]]) -> Iterator[tuple[float, tuple[int, ...]]]:
    """The penalty of each, and which units it takes off the keel. Pairing two like neighbours costs
    least."""
    reluctance = [_reluctance(member.part) for _, member in loose]
    for a, (one, member) in enumerate(loose):
        first = member.part
        if _can_split(member):
            yield (1.4 if first.is_weapon or one.decks > 1 else 2.2) + reluctance[a], (a,)
        for b, (other, (second, _)) in enumerate(loose[a + 1 : a + 1 + _NEAREST_FEW], a + 1):
            apart = other.position - one.position
            if apart < _FURTHEST_APART and not first.moved and not second.moved:
                unlike = abs(one.size.columns - other.size.columns) / 3 + 2 * abs(one.decks - other.decks)
                unlike += abs(one.size.height - other.size.height) / 4 + 0.3 * (first.family != second.family)
                # A weapon that fires equally to both sides looks wrong on one of them.
                unlike += 0.7 * (bool(first.arc) + bool(second.arc))
                yield 0.3 + 4 * apart + unlike + reluctance[a] + reluctance[b], (a, b)


def _reluctance(part: Part) -> float:
    """Further penalty for taking off the keel what belongs there, or a weapon or hull near either end."""
    if part.on_keel:
        return 4
    return 0.5 if part.family in ("weapon", "hull") and not 0.4 < part.position < 0.7 else 0


def _can_split(member: Member) -> bool:
    part, planned = member
    if part.remarks or part.notes or part.columns:
        return False
    return len(part.boxes) % 2 == 0 if part.is_weapon else planned > MOST_USUAL


def _halves(member: Member) -> list[Member]:
    part, planned = member
    middle = (len(part.boxes) + 1) // 2
    halves = (part.boxes[:middle], part.boxes[middle:])
    return [Member(part._replace(boxes=boxes), (planned + 1) // 2) for boxes in halves]
