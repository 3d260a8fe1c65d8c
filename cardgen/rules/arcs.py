"""Firing arcs. Every arc of both games is a set of 30-degree wedges, counted clockwise from the bow."""

from dataclasses import dataclass
from functools import lru_cache

WEDGE_DEGREES = 30
WEDGES = 360 // WEDGE_DEGREES

# First and last bearing, clockwise.
SECTORS = {
    "RF": (0, 60),
    "R": (60, 120),
    "RR": (120, 180),
    "LR": (180, 240),
    "L": (240, 300),
    "LF": (300, 360),
}
HALF_CIRCLES = {"FH": (270, 450), "RH": (90, 270)}
PLASMA_ARCS = {"FP": (270, 450), "RP": (330, 510), "LP": (210, 390)}
UNIONS = {
    "FA": "LF+RF",
    "FX": "FA+L+R",
    "RA": "LR+RR",
    "RX": "RA+L+R",
    "LS": "LF+L+LR",
    "RS": "RF+R+RR",
    "360": "LS+RS",
}
_SPANS = SECTORS | HALF_CIRCLES | PLASMA_ARCS
ARC_NAMES = (*_SPANS, *UNIONS)


@dataclass(frozen=True)
class Arc:
    wedges: frozenset[int]

    def covers(self, bearing: float) -> bool:
        """An edge belongs to the arcs on both sides of it."""
        wedge, past_edge = divmod(bearing % 360, WEDGE_DEGREES)
        return wedge in self.wedges or (not past_edge and (wedge - 1) % WEDGES in self.wedges)

    def mirrored(self) -> "Arc":
        return Arc(frozenset(WEDGES - 1 - wedge for wedge in self.wedges))


@lru_cache(maxsize=1024)
def parse_arc(name: str) -> Arc | None:
    """The arc that a name such as `LF+L` covers, or None if any part of it is unknown."""
    wedges: set[int] = set()
    for part in name.split("+"):
        if part in _SPANS:
            first, last = _SPANS[part]
            wedges.update(bearing % 360 // WEDGE_DEGREES for bearing in range(first, last, WEDGE_DEGREES))
        elif part in UNIONS and (union := parse_arc(UNIONS[part])):
            wedges.update(union.wedges)
        else:
            return None
    return Arc(frozenset(wedges))
