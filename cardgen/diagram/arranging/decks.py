"""Plans one body of a hull as rows, called decks: units down the keel, and the rest on each side."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardgen.diagram.arranging.row_assignment import RowAssignment, assign_rows
from cardgen.diagram.arranging.spine import spine_near
from cardgen.diagram.arranging.symmetry import Unit
from cardgen.diagram.profiles import Profile

_USUAL_FILL = 0.8


def plan_decks(
    units: Sequence[Unit], profile: Profile, aspect: float, positions: tuple[float, float]
) -> list[RowAssignment]:
    """Assignments in order from the keel outwards, on as many decks as suits the profile."""
    first, last = profile.usable
    area = sum(unit.area for unit in units) / _USUAL_FILL
    spine = spine_near(units, (last - first) * math.sqrt(area / (aspect * profile.fullness)))
    return assign_rows(spine, positions, _likely_rooms(profile, spine.decks, area / spine.length))


def _likely_rooms(profile: Profile, decks: int, breadth: float) -> list[float]:
    """Each deck's half-width, in a hull of that mean breadth."""
    first, last = profile.usable
    edges = [first + (last - first) * (0.04 + 0.92 * n / decks) for n in range(decks + 1)]
    shares = [profile.narrowest(*deck) for deck in pairwise(edges)]
    half_width = 0.45 * breadth * decks / sum(shares)
    return [half_width * share for share in shares]
