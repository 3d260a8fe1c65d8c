"""Plans one body of a hull as decks: a spine of units down the keel, and the rest on their flanks."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.diagram.arranging.berths import Berth, Berthing, deck_heights
from cardgen.diagram.arranging.folding import Spine, folded, lengthened, natural_spine
from cardgen.diagram.arranging.units import Unit
from cardgen.diagram.hulls.profiles import Frame, Profile, spans_of

_USUAL_FILL = 0.8
_HARM_OF_STRAYING = 0.07


class _Trial(NamedTuple):
    cost: float
    spine: Spine
    berthing: Berthing
    berths: list[Berth]
    heights: list[int]
    frame: Frame


def plan_decks(
    units: Sequence[Unit], profile: Profile, aspect: float, stations: tuple[float, float] = (0, 1)
) -> list[Berth]:
    """Berths in order from the keel outwards, on as many decks as suits the profile best."""
    first, last = profile.usable
    area = sum(unit.area for unit in units) / _USUAL_FILL
    spines, start = _spines_up_to(units, (last - first) * math.sqrt(area / (aspect * profile.fullness)))

    def attempt(spine: Spine) -> _Trial:
        berthing = Berthing(spine, stations)
        return _tried(
            spine, berthing, _likely_rooms(profile, berthing.decks, area / spine.length), profile, aspect
        )

    best = attempt(spines[start])
    for known, step in ((reversed(spines[:start]), folded), (iter(spines[start + 1 :]), lengthened)):
        while (spine := next(known, None) or step(best.spine)) and (trial := attempt(spine)).cost < best.cost:
            best = trial
        if best.spine is not spines[start]:
            break
    if not best.spine.flanks:
        return best.berths
    # The hull that fits a first berthing shows how much room each deck really has for a second.
    tops = [0, *accumulate(best.heights)]
    rooms = [max(0.1, profile.room(best.frame, *lines)) for lines in pairwise(tops)]
    again = _tried(best.spine, best.berthing, rooms, profile, aspect)
    return again.berths if again.cost < best.cost else best.berths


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
    spine: Spine, berthing: Berthing, rooms: Sequence[float], profile: Profile, aspect: float
) -> _Trial:
    berths, reaches, straying = berthing.plan(rooms)
    heights = deck_heights(berths, [unit.size.height for unit, _ in berths])
    cost, frame = profile.frame_round(spans_of(zip(reaches, heights, strict=True)), aspect, roughly=True)
    return _Trial(
        cost * (1 + spine.harm + _HARM_OF_STRAYING * straying), spine, berthing, berths, heights, frame
    )
