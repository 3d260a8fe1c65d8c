"""Makes a body shorter or longer by moving units off its centre line or onto it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.symmetry import MOST_USUAL, Member, Unit, unit_of

# What a point of penalty is worth, as a share of the hull's area. Pairing two like neighbours costs
# 0.3 points, and splitting a group in two 1.4 or, if it is a small system, 2.2.
_PENALTY = 0.026
_FURTHEST_APART = 0.3
_NEAREST_FEW = 4


class Spine(NamedTuple):
    units: list[Unit]
    """Each has a deck of its own, in this order."""
    flanks: list[Unit]
    penalty: float = 0
    """How much worse its folds make it, as a share of the hull's area."""

    @property
    def length(self) -> float:
        return sum(max(unit.size.height, 2.7) for unit in self.units)


def natural_spine(units: Sequence[Unit]) -> Spine:
    spine = Spine([unit for unit in units if unit.on_keel], [unit for unit in units if not unit.on_keel])
    return spine if spine.units else lengthened(spine) or spine


def lengthened(spine: Spine) -> Spine | None:
    """A pair can straddle the keel. Weapons would rather stay at the edge."""
    if not spine.flanks:
        return None

    def isolation(unit: Unit) -> float:
        return min((abs(unit.position - other.position) for other in spine.units), default=0)

    inner = max(spine.flanks, key=lambda unit: (not unit.firm, unit.decks, isolation(unit)))
    units = sorted([*spine.units, inner], key=lambda unit: unit.position)
    return Spine(units, [unit for unit in spine.flanks if unit is not inner])


def folded(spine: Spine) -> Spine | None:
    """Splits one unit across the keel, or pairs two, whichever costs less."""
    loose = [(unit, m) for unit in spine.units if unit.on_keel and not unit.row and (m := unit.members[0])]
    penalty, leaving = min(_folds(loose), key=lambda fold: fold[0], default=(0, ()))
    if not leaving or len(leaving) == len(spine.units):
        return None
    gone, members = [id(loose[n][0]) for n in leaving], [loose[n][1] for n in leaving]
    flank = unit_of(*(members if len(members) == 2 else _halves(members[0])))
    staying = [unit for unit in spine.units if id(unit) not in gone]
    return Spine(staying, [*spine.flanks, flank], spine.penalty + _PENALTY * penalty)


def _folds(loose: Sequence[tuple[Unit, Member]]) -> Iterator[tuple[float, tuple[int, ...]]]:
    reluctance = [_reluctance(member.part) for _, member in loose]
    for n, (unit, member) in enumerate(loose):
        if _can_split(member):
            yield (
                (1.4 if member.part.is_weapon or unit.decks > 1 else 2.2) + reluctance[n],
                (n,),
            )
    neighbours = ((a, b) for b in range(len(loose)) for a in range(max(0, b - _NEAREST_FEW), b))
    for a, b in neighbours:
        (one, (first, _)), (other, (second, _)) = loose[a], loose[b]
        apart = other.position - one.position
        if apart < _FURTHEST_APART and not first.moved and not second.moved:
            unlike = (
                abs(one.size.columns - other.size.columns) / 3 + abs(one.size.height - other.size.height) / 4
            )
            unlike += 2 * abs(one.decks - other.decks)
            # A weapon that fires equally to both sides looks wrong on one of them.
            unlike += 0.7 * (bool(first.arc) + bool(second.arc)) + 0.3 * (first.family != second.family)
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
