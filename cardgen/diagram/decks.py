"""Plans one body of a hull as decks: a spine of units down the keel, and the rest on their flanks."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.diagram.fitting import Profile, fit
from cardgen.diagram.stations import section_at
from cardgen.diagram.units import Unit, folded

_USUAL_FILL = 0.86
_FIRM_PULL, _LOOSE_PULL = 2.2, 0.45
_HARM_OF_FOLDING = 0.025


class Berth(NamedTuple):
    unit: Unit
    deck: int

    @property
    def decks(self) -> range:
        return range(self.deck, self.deck + self.unit.size.decks)


def plan_decks(units: Sequence[Unit], profile: Profile, aspect: float) -> list[Berth]:
    """Berths in order from the keel outwards, on as many decks as suits the profile best."""
    first, last = profile.usable
    area = sum(2 * unit.width * max(unit.size.height, 2.6) for unit in units) / _USUAL_FILL
    length = math.sqrt(area / (aspect * sum(profile.widths) / len(profile.widths)))
    wanted = length * (last - first) * 0.92
    options = sorted(_spines(units, wanted), key=lambda option: abs(_length(option[0]) - wanted))
    plans = []
    for spine, flanks, folds in options[:3]:
        berths = _berth(spine, flanks, profile, length * aspect / 2)
        heights = deck_heights(berths, [berth.unit.size.height for berth in berths])
        widths = [0.0] * len(heights)
        for berth in berths:
            _widen(widths, berth)
        reaches = [width - 0.5 for width, lines in zip(widths, heights, strict=True) for _ in range(lines)]
        plans.append((fit(profile, reaches, aspect)[0] * (1 + _HARM_OF_FOLDING * folds), berths))
    return min(plans, key=lambda plan: plan[0])[1]


def deck_heights(berths: Sequence[Berth], needs: Sequence[int]) -> list[int]:
    heights = [0] * max(berth.decks.stop for berth in berths)
    for berth, need in sorted(zip(berths, needs, strict=True), key=lambda pair: len(pair[0].decks)):
        for _ in range(need - sum(heights[deck] for deck in berth.decks)):
            heights[min(berth.decks, key=heights.__getitem__)] += 1
    return heights


def _widen(widths: list[float], berth: Berth) -> None:
    decks = berth.decks
    widths[decks.start : decks.stop] = [max(widths[decks.start : decks.stop]) + berth.unit.width] * len(decks)


def _length(spine: Sequence[Unit]) -> float:
    return sum(max(unit.size.height, 2.7) for unit in spine)


def _spines(units: Sequence[Unit], wanted: float) -> Iterator[tuple[list[Unit], list[Unit], int]]:
    """Ways to share the units between spine and flanks, until the spine is past the wanted length."""
    natural = [unit for unit in units if unit.on_keel], [unit for unit in units if not unit.on_keel]
    spine, flanks = natural
    if spine:
        yield spine, flanks, 0
    folds = 0
    while _length(spine) > wanted - 2 and (fold := folded(spine)) and fold[0]:
        spine, flanks, folds = fold[0], [*flanks, fold[1]], folds + 1
        yield spine, flanks, folds
    spine, flanks = natural
    while flanks and (not spine or _length(spine) < wanted + 2):
        # A pair can straddle the keel. Weapons would rather stay at the edge.
        inner = min(flanks, key=lambda unit: (unit.firm, -unit.size.decks, -_isolation(unit, spine)))
        spine = sorted([*spine, inner], key=lambda unit: unit.station)
        flanks = [unit for unit in flanks if unit is not inner]
        yield spine, flanks, 0


def _isolation(unit: Unit, spine: Sequence[Unit]) -> float:
    return min((abs(unit.station - other.station) for other in spine), default=0)


def _index_of_row(unit: Unit, spine: Sequence[Unit]) -> int:
    """A row past the end of its section is the last."""
    section = section_at(unit.station)
    ahead = sum(other.station < unit.station and section_at(other.station) != section for other in spine)
    rows = sum(section_at(other.station) == section for other in spine)
    return ahead + min((unit.row or 1) - 1, rows)


def _berth(units: list[Unit], flanks: list[Unit], profile: Profile, half_width: float) -> list[Berth]:
    spine = [unit for unit in units if not unit.row]
    for unit in sorted((unit for unit in units if unit.row), key=lambda unit: unit.row or 0):
        spine.insert(_index_of_row(unit, spine), unit)
    starts = [0, *accumulate(unit.size.decks for unit in spine)]
    berths = list(map(Berth, spine, starts))
    count = max([starts[-1], *(unit.size.decks for unit in flanks)])
    first, last = profile.usable
    edges = [first + (last - first) * (0.03 + 0.94 * deck / count) for deck in range(count + 1)]
    rooms = [half_width * profile.narrowest(edges[deck], edges[deck + 1]) for deck in range(count)]
    widths = [0.0] * count
    for berth in berths:
        _widen(widths, berth)
    stations = [unit.station for unit in spine + flanks]
    foremost, spread = min(stations), max(stations) - min(stations) or 1

    def best_berth(unit: Unit) -> Berth:
        span, width = unit.size.decks, unit.width
        if unit.row:
            return Berth(unit, min(starts[_index_of_row(unit, spine)], count - span))
        aim, pull = (unit.station - foremost) / spread, _FIRM_PULL if unit.firm else _LOOSE_PULL

        def cost(deck: int) -> float:
            crowding = (max(widths[deck : deck + span]) + width) / min(rooms[deck : deck + span])
            return crowding**2 + pull * abs((deck + span / 2) / count - aim)

        return Berth(unit, min(range(count - span + 1), key=cost))

    outer = []
    for unit in sorted(flanks, key=lambda unit: (-unit.size.decks, not unit.firm, -unit.width)):
        outer.append(best_berth(unit))
        _widen(widths, outer[-1])
    # Those that chose early choose again, now that the decks are full.
    for n, (unit, deck) in enumerate(outer):
        if unit.size.decks == 1:
            widths[deck] -= unit.width
            outer[n] = best_berth(unit)
            _widen(widths, outer[n])
    return berths + sorted(outer, key=lambda berth: (-len(berth.decks), berth.unit.firm, berth.unit.station))
