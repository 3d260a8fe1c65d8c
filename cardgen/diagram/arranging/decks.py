"""Plans one body of a hull as decks: a spine of units down the keel, and the rest on their flanks."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from cardgen.diagram.arranging.berths import Berth, Berthing, deck_heights
from cardgen.diagram.arranging.folding import Spine, spines
from cardgen.diagram.arranging.units import Unit
from cardgen.diagram.hulls.fitting import Profile, spans_of

_USUAL_FILL = 0.8
_HARM_OF_STRAYING = 0.07


def plan_decks(
    units: Sequence[Unit], profile: Profile, aspect: float, stations: tuple[float, float] = (0, 1)
) -> list[Berth]:
    """Berths in order from the keel outwards, on as many decks as suits the profile best."""
    first, last = profile.usable
    area = sum(unit.area for unit in units) / _USUAL_FILL
    length = math.sqrt(area / (aspect * sum(profile.widths) / len(profile.widths)))
    wanted = length * (last - first)
    options = spines(units, 0.7 * wanted, 1.3 * wanted)

    @cache
    def plan(option: int) -> tuple[float, list[Berth]]:
        return _plan(options[option], profile, aspect, stations, area)

    best = min(range(len(options)), key=lambda n: abs(options[n].length - wanted))
    while True:
        neighbours = range(max(0, best - 1), min(len(options), best + 2))
        better = min(neighbours, key=lambda n: plan(n)[0])
        if better == best:
            return plan(best)[1]
        best = better


def _plan(
    spine: Spine, profile: Profile, aspect: float, stations: tuple[float, float], area: float
) -> tuple[float, list[Berth]]:
    berthing = Berthing(spine, stations)
    first, last = profile.usable
    edges = [first + (last - first) * (0.04 + 0.92 * n / berthing.decks) for n in range(berthing.decks + 1)]
    shares = [profile.narrowest(edges[deck], edges[deck + 1]) for deck in range(berthing.decks)]
    half_width = 0.9 * area / spine.length / 2 / (sum(shares) / len(shares))
    rooms = [half_width * share for share in shares]
    plans: list[tuple[float, list[Berth]]] = []
    # The hull that fits a first berthing shows how much room each deck really has for a second.
    while len(plans) < 2 and berthing.improve(rooms):
        berths = berthing.berths()
        heights = deck_heights(berths, [berth.unit.size.height for berth in berths])
        reaches = [
            reach for reach, lines in zip(berthing.reaches, heights, strict=True) for _ in range(lines)
        ]
        cost, frame = profile.frame_round(spans_of(reaches), aspect)
        plans.append((cost * (1 + spine.harm + _HARM_OF_STRAYING * berthing.straying()), berths))
        tops = [0, *accumulate(heights)]
        rooms = [max(0.1, profile.room(frame, tops[deck], tops[deck + 1])) for deck in range(len(heights))]
    return min(plans, key=lambda plan: plan[0])
