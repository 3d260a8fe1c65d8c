"""Ways to make a body shorter or longer, by moving units off its keel or onto it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.units import USUAL_COUNTS, Member, Unit, unit_of

_HARM = 0.026
_FURTHEST_APART = 0.3
_NEAREST_FEW = 6


class Spine(NamedTuple):
    units: list[Unit]
    """Each has a deck of its own, in this order."""
    flanks: list[Unit]
    harm: float = 0
    """How much worse its folds make it, as a share of the hull's area."""

    @property
    def length(self) -> float:
        return sum(max(unit.size.height, 2.7) for unit in self.units)


def spines(units: Sequence[Unit], shortest: float, longest: float) -> list[Spine]:
    """From short to long, and as far as those lengths if possible."""
    natural = Spine([unit for unit in units if unit.on_keel], [unit for unit in units if not unit.on_keel])
    options = [natural]
    while options[-1].flanks and options[-1].length < longest:
        options.append(_lengthened(options[-1]))
    while options[0].length > shortest and (shorter := _folded(options[0])):
        options.insert(0, shorter)
    return [spine for spine in options if spine.units]


def _lengthened(spine: Spine) -> Spine:
    """A pair can straddle the keel. Weapons would rather stay at the edge."""

    def isolation(unit: Unit) -> float:
        return min((abs(unit.station - other.station) for other in spine.units), default=0)

    inner = max(spine.flanks, key=lambda unit: (not unit.firm, unit.size.decks, isolation(unit)))
    units = sorted([*spine.units, inner], key=lambda unit: unit.station)
    return Spine(units, [unit for unit in spine.flanks if unit is not inner])


def _folded(spine: Spine) -> Spine | None:
    """Splits one unit across the keel, or pairs two, whichever does less harm."""
    loose = [(unit, m) for unit in spine.units if unit.on_keel and not unit.row and (m := unit.members[0])]
    harm, leaving = min(_folds(loose), key=lambda fold: fold[0], default=(0, ()))
    if not leaving:
        return None
    gone, members = [id(loose[n][0]) for n in leaving], [loose[n][1] for n in leaving]
    flank = unit_of(*(members if len(members) == 2 else _halves(members[0])))
    staying = [unit for unit in spine.units if id(unit) not in gone]
    return Spine(staying, [*spine.flanks, flank], spine.harm + _HARM * harm)


def _folds(loose: Sequence[tuple[Unit, Member]]) -> Iterator[tuple[float, tuple[int, ...]]]:
    reluctance = [_reluctance(member.part) for _, member in loose]
    for n, (unit, member) in enumerate(loose):
        if _can_split(member):
            yield (
                (1.4 if member.part.family == "weapon" or unit.size.decks > 1 else 2.2) + reluctance[n],
                (n,),
            )
    for a, b in combinations(range(len(loose)), 2):
        if b - a > _NEAREST_FEW:
            continue
        (one, (first, _)), (other, (second, _)) = loose[a], loose[b]
        apart = other.station - one.station
        if apart < _FURTHEST_APART and not first.moved and not second.moved:
            unlike = (
                abs(one.size.columns - other.size.columns) / 3 + abs(one.size.height - other.size.height) / 4
            )
            unlike += 2 * abs(one.size.decks - other.size.decks)
            # A weapon that fires equally to both sides looks wrong on one of them.
            unlike += 0.7 * (bool(first.arc) + bool(second.arc)) + 0.3 * (first.family != second.family)
            yield 0.3 + 4 * apart + unlike + reluctance[a] + reluctance[b], (a, b)


def _reluctance(part: Part) -> float:
    if part.key in ("bridge", "impulse", "center_warp"):
        return 4
    return 0.5 if part.family in ("weapon", "hull") and not 0.4 < part.station < 0.7 else 0


def _can_split(member: Member) -> bool:
    part, planned = member
    if part.remarks or part.columns or (part.key in USUAL_COUNTS and planned <= USUAL_COUNTS[part.key][-1]):
        return False
    return len(part.boxes) % 2 == 0 if part.family == "weapon" else planned > 4


def _halves(member: Member) -> list[Member]:
    part, planned = member
    middle = (len(part.boxes) + 1) // 2
    halves = (part.boxes[:middle], part.boxes[middle:])
    return [Member(part._replace(boxes=boxes), (planned + 1) // 2) for boxes in halves]
