"""Plans one body of a hull as rows, called decks: units down the keel, and the rest on each side."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.diagram.arranging.keel_moves import Spine, folded, lengthened, natural_spine
from cardgen.diagram.arranging.row_assignment import RowAssigner, RowAssignment, deck_heights
from cardgen.diagram.arranging.symmetry import Unit
from cardgen.diagram.profiles import Frame, Profile, spans_of

_USUAL_FILL = 0.8
_PENALTY_OF_STRAYING = 0.07


class _Trial(NamedTuple):
    cost: float
    spine: Spine
    assigner: RowAssigner
    assignments: list[RowAssignment]
    heights: list[int]
    frame: Frame


def plan_decks(
    units: Sequence[Unit], profile: Profile, aspect: float, positions: tuple[float, float] = (0, 1)
) -> list[RowAssignment]:
    """Assignments in order from the keel outwards, on as many decks as suits the profile best."""
    first, last = profile.usable
    area = sum(unit.area for unit in units) / _USUAL_FILL
    spines, start = _spines_up_to(units, (last - first) * math.sqrt(area / (aspect * profile.fullness)))

    def attempt(spine: Spine) -> _Trial:
        assigner = RowAssigner(spine, positions)
        return _tried(
            spine, assigner, _likely_rooms(profile, assigner.decks, area / spine.length), profile, aspect
        )

    best = attempt(spines[start])
    for known, step in ((reversed(spines[:start]), folded), (iter(spines[start + 1 :]), lengthened)):
        while (spine := next(known, None) or step(best.spine)) and (trial := attempt(spine)).cost < best.cost:
            best = trial
        if best.spine is not spines[start]:
            break
    if not best.spine.flanks:
        return best.assignments
    # The hull that fits a first assignment shows how much room each deck really has for a second.
    tops = [0, *accumulate(best.heights)]
    rooms = [max(0.1, profile.room(best.frame, *lines)) for lines in pairwise(tops)]
    again = _tried(best.spine, best.assigner, rooms, profile, aspect)
    return again.assignments if again.cost < best.cost else best.assignments


def _spines_up_to(units: Sequence[Unit], length: float) -> tuple[list[Spine], int]:
    """From short to long, between the natural spine and that length; and which is nearest to it."""
    spines = [natural_spine(units)]
    while spines[-1].length < length and (longer := lengthened(spines[-1])):
        spines.append(longer)
    while spines[0].length > length and (shorter := folded(spines[0])):
        spines.insert(0, shorter)
    return spines, min(range(len(spines)), key=lambda n: abs(spines[n].length - length))


def _likely_rooms(profile: Profile, decks: int, breadth: float) -> list[float]:
    """Each deck's half-width, in a hull of that mean breadth."""
    first, last = profile.usable
    edges = [first + (last - first) * (0.04 + 0.92 * n / decks) for n in range(decks + 1)]
    shares = [profile.narrowest(*deck) for deck in pairwise(edges)]
    half_width = 0.45 * breadth * decks / sum(shares)
    return [half_width * share for share in shares]


def _tried(
    spine: Spine, assigner: RowAssigner, rooms: Sequence[float], profile: Profile, aspect: float
) -> _Trial:
    assignments, reaches, straying = assigner.plan(rooms)
    heights = deck_heights(assignments, [unit.size.height for unit, _ in assignments])
    cost, frame = profile.frame_round(spans_of(zip(reaches, heights, strict=True)), aspect, roughly=True)
    return _Trial(
        cost * (1 + spine.penalty + _PENALTY_OF_STRAYING * straying),
        spine,
        assigner,
        assignments,
        heights,
        frame,
    )
