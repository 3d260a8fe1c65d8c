"""The hull styles. Their curves are drawn in unit frames, which are then stretched round a ship's boxes."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

from cardgen.diagram import wings
from cardgen.diagram.curves import trace
from cardgen.diagram.fitting import Profile
from cardgen.diagram.model import Path


class BodyStyle(NamedTuple):
    profile: Profile
    plates: tuple[tuple[float, float], ...] = ()
    """Stretches of its edge that are plated in the empire's colour, as shares of its length."""
    until: float = 2
    """It holds the groups forward of this station that no earlier body does."""


class PodStyle(NamedTuple):
    """The starboard engine, in units of its half-width. Its nose runs from (-1, 0) to (1, 0), its tail back."""

    nose: Path
    tail: Path
    gap: float = 0.9
    """From the hull."""
    aft: float = 1
    """Where its tail ends, as a share of the aftmost body's length."""
    length: float = 0.75
    """The most of that body's length that its boxes should take."""


class Style(NamedTuple):
    bodies: tuple[BodyStyle, ...]
    pod: PodStyle | None = None
    """With none, the warp engines are inside the hull."""
    struts: Callable[[wings.Airframe], wings.Pieces] | None = None


_DOME = trace((-1, 0), (-1, -0.6, -0.55, -0.95, 0, -0.95), (0.55, -0.95, 1, -0.6, 1, 0))
_OGIVE = trace((-1, 0), (-1, -0.6, -0.5, -1.2, 0, -1.6), (0.5, -1.2, 1, -0.6, 1, 0))
_BLADE = trace((-1, 0), (-1, -1.3), (-0.45, -1.3), (1, -0.2), (1, 0))
_CHISEL = trace((-1, 0), (-0.5, -0.8), (0.5, -0.8), (1, 0))
_CLAW = trace((-1, 0), (-0.7, -0.6, -0.6, -1.4, -0.8, -2.2), (0.4, -1.6, 1, -0.8, 1, 0))
_TAPER = trace((1, 0), (0.55, 0.8), (-0.55, 0.8), (-1, 0))
_SWEPT = trace((1, 0), (1, 1.2), (0.3, 0.5), (-0.7, 0.5), (-1, 0))
_STING = trace((1, 0), (1, 0.6, 0.4, 0.9, 0, 1.6), (-0.4, 0.9, -1, 0.6, -1, 0))
_ROUND = trace((1, 0), (1, 0.45, 0.55, 0.7, 0, 0.7), (-0.55, 0.7, -1, 0.45, -1, 0))

_DISC = trace((0, 0), (0.57, 0, 1, 0.215, 1, 0.5), (1, 0.785, 0.57, 1, 0, 1))
_KEEL_HULL = trace((0, 0), (0.66, 0), (0.72, 0.1, 1, 0.1, 1, 0.36), (1, 0.62, 0.92, 0.84, 0.68, 1), (0, 1))
_ARROWHEAD = trace((0, 0), (0.26, 0.07), (1, 0.84), (1, 1), (0, 1))
_STERN_BLOCK = trace((0, 0), (1, 0), (1, 0.76), (0.66, 1), (0, 1))
_CONE = trace((0, 0), (0.1, 0, 0.2, 0.05, 0.27, 0.13), (1, 0.87), (0.85, 0.96, 0.4, 1, 0, 1))
_HAMMER = trace((0, 0), (0.35, 0, 0.7, 0.06, 0.92, 0.24), (1, 0.44), (1, 0.86), (0.92, 1), (0, 1))
_HAFT = trace((0, 0), (0.52, 0), (0.52, 0.27), (1, 0.45), (1, 0.88), (0.72, 1), (0, 1))
_RAY = trace(
    (0, 0), (0.6, 0, 1, 0.17, 1, 0.42), (1, 0.66, 0.62, 0.78, 0.4, 0.93), (0.3, 0.98, 0.1, 0.98, 0, 1)
)
_SPINDLE = trace((0, 0), (0.55, 0.09, 1, 0.28, 1, 0.52), (1, 0.72, 0.72, 0.9, 0.36, 1), (0, 1))
_BEAK = trace((0, 0), (0.6, 0.2), (1, 0.62), (0.66, 1), (0, 1))
_BREAST = trace((0, 0), (0.55, 0), (0.55, 0.1), (1, 0.36), (1, 0.72), (0.5, 1), (0, 1))
_HEXAGON = trace((0, 0), (0.52, 0), (1, 0.5), (0.52, 1), (0, 1))

STYLES = {
    "wedge": Style(
        (
            BodyStyle(Profile(_ARROWHEAD, 1.15), ((0.5, 0.84),), 0.55),
            BodyStyle(Profile(_STERN_BLOCK, 1.1)),
        ),
        PodStyle(_BLADE, _SWEPT, 0.7, 1.12),
        wings.twin_braces,
    ),
    "cone": Style(
        (BodyStyle(Profile(_CONE, 0.66, 1.2), ((0.2, 0.3), (0.34, 0.44), (0.48, 0.58))),),
        PodStyle(_OGIVE, _STING, 0.35, 1.08, 0.3),
        wings.tendons,
    ),
    "saucer": Style(
        (
            BodyStyle(Profile(_DISC, 1.08, 3), ((-1, 0.07), (0.36, 0.64)), 0.55),
            BodyStyle(Profile(_KEEL_HULL, 0.85)),
        ),
        PodStyle(_DOME, _TAPER, 1.3, 1.14),
        wings.swept_pylon,
    ),
    "hammerhead": Style(
        (
            BodyStyle(Profile(_HAMMER, 2.7, 1.5), ((0.24, 0.86),), 0.3),
            BodyStyle(Profile(_HAFT, 0.68)),
        ),
        PodStyle(_CHISEL, _TAPER, 0.7, 1.04, 0.45),
        wings.twin_braces,
    ),
    "manta": Style(
        (BodyStyle(Profile(_RAY, 0.5)),),
        PodStyle(_DOME, _ROUND, 0.3, 0.72, 0.25),
        wings.manta_wing,
    ),
    "spindle": Style(
        (BodyStyle(Profile(_SPINDLE, 0.48), ((0.1, 0.22), (0.82, 0.94))),),
        PodStyle(_OGIVE, _STING, 0.8, 0.76, 0.3),
        wings.hoop,
    ),
    "talon": Style(
        (
            BodyStyle(Profile(_BEAK, 1.1), ((0.24, 0.62),), 0.35),
            BodyStyle(Profile(_BREAST, 0.85)),
        ),
        PodStyle(_CLAW, _TAPER, 1.2, 0.72, 0.45),
        wings.forward_wing,
    ),
    "radial": Style((BodyStyle(Profile(_HEXAGON, 1.12, 4)),)),
}
# Adding to these would change the look of every empire that names no style.
_BY_LOT = ("wedge", "cone", "saucer", "hammerhead", "manta", "spindle", "talon")


def style_by_lot(empire: str) -> str:
    return _BY_LOT[zlib.crc32(empire.casefold().encode()) % len(_BY_LOT)]
