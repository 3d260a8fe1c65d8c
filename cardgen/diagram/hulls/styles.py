"""The hull styles. Their curves are drawn in unit frames, which are then stretched round a ship's boxes."""

import zlib
from typing import NamedTuple

from cardgen.diagram.curves import trace
from cardgen.diagram.hulls import fittings
from cardgen.diagram.model import Path
from cardgen.diagram.profiles import Profile
from cardgen.library.empire import Empire
from cardgen.library.ship import Ship


class BodyStyle(NamedTuple):
    profile: Profile
    plates: tuple[tuple[float, float], ...] = ()
    """Stretches of its edge that are plated in the empire's colour, as shares of its length."""
    until: float = 2
    """It holds the groups forward of this position that no earlier body does."""
    capped: bool = False
    """Whether a nose too narrow for boxes is painted in the empire's colour."""
    plating: float = 0.3
    """How far its plates stand out."""
    stouter: tuple[Profile, ...] = ()
    """Profiles to use instead where they hold the same decks in a smaller hull."""
    neck: int = 0
    """The length of a bare boom between it and the body ahead."""
    behind_part: Profile | None = None
    """Its profile astern of a named part, if its usual one has a long neck."""
    light: Profile | None = None
    """Its profile on a frigate."""
    heavy: Profile | None = None
    """Its profile on a dreadnought."""

    def for_size(self, band: int) -> "BodyStyle":
        """A frigate has less plating than a cruiser, and a dreadnought has each plate in two."""
        if band == 1:
            return self
        plates = self.plates[:1]
        if band:
            halves = ((start, (start + end) / 2, end) for start, end in self.plates)
            plates = tuple(
                plate
                for start, middle, end in halves
                for plate in (
                    ((start, middle - 0.012), (middle + 0.012, end))
                    if 0 < start < end - 0.2
                    else ((start, end),)
                )
            )
        return self._replace(
            profile=(self.heavy if band else self.light) or self.profile,
            plates=plates,
            neck=self.neck and self.neck + (1 if band else -1),
        )


class PodStyle(NamedTuple):
    """The starboard engine, in half-widths. Its nose runs from (-1, 0) to (1, 0), and its tail back."""

    nose: Path
    tail: Path
    gap: float = 0.9
    """From the hull."""
    aft: float = 1
    """Where its tail ends, as a share of the aftmost body's length."""
    length: float = 0.75
    """The most of that body's length that its boxes should take."""
    trails: bool = False
    """Whether it moves aft, not outwards, to clear the body ahead."""


class HullStyle(NamedTuple):
    bodies: tuple[BodyStyle, ...]
    pod: PodStyle | None = None
    """With none, the warp engines are inside the hull."""
    struts: tuple[fittings.Fitting, ...] = ()
    bare: tuple[fittings.Fitting, ...] = (fittings.fins,)
    """In place of the struts, on a ship that has no engines in pods."""
    stern: tuple[fittings.Fitting, ...] = (fittings.nozzles,)
    """Left off if a centre engine is there."""
    wing: fittings.Carrier = fittings.stub_wing
    holds: tuple[float, float] = (0, 0)
    """The systems between these positions go in its wings, and its engines inside, if they are enough."""
    varies: bool = True
    """Whether its plating depends on the ship's size."""
    stern_pod: bool = True
    """Otherwise a centre engine is inside the hull, where it takes less height."""

    def for_size(self, band: int) -> "HullStyle":
        return (
            self._replace(bodies=tuple(body.for_size(band) for body in self.bodies)) if self.varies else self
        )


_DOME = trace((-1, 0), (-1, -0.6, -0.55, -0.95, 0, -0.95), (0.55, -0.95, 1, -0.6, 1, 0))
_OGIVE = trace((-1, 0), (-1, -0.6, -0.5, -1.2, 0, -1.6), (0.5, -1.2, 1, -0.6, 1, 0))
_BLADE = trace((-1, 0), (-1, -1.3), (-0.45, -1.3), (1, -0.2), (1, 0))
_CHISEL = trace((-1, 0), (-0.5, -0.8), (0.5, -0.8), (1, 0))
_CLAW = trace((-1, 0), (-0.7, -0.6, -0.6, -1.4, -0.8, -2.2), (0.4, -1.6, 1, -0.8, 1, 0))
_TAPER = trace((1, 0), (0.55, 0.8), (-0.55, 0.8), (-1, 0))
_SWEPT = trace((1, 0), (1, 1.2), (0.3, 0.5), (-0.7, 0.5), (-1, 0))
_STING = trace((1, 0), (1, 0.6, 0.4, 0.9, 0, 1.6), (-0.4, 0.9, -1, 0.6, -1, 0))

_DISC = trace((0, 0), (0.57, 0, 1, 0.215, 1, 0.5), (1, 0.785, 0.57, 1, 0, 1))
_KEEL_HULL = trace((0, 0), (0.7, 0), (0.76, 0.1, 1, 0.1, 1, 0.34), (1, 0.62, 0.94, 0.84, 0.7, 1), (0, 1))
_ARROWHEAD = trace((0, 0), (0.3, 0.09), (1, 0.86), (0.86, 1), (0, 1))
_STERN_BLOCK = trace((0, 0), (0.9, 0), (1, 0.12), (1, 0.76), (0.66, 1), (0, 1))
_BLUNT_ARROWHEAD = trace((0, 0), (0.5, 0.14), (1, 0.86), (0.86, 1), (0, 1))
_CONE = trace((0, 0), (0.12, 0, 0.24, 0.04, 0.31, 0.12), (1, 0.88), (0.85, 0.97, 0.4, 1, 0, 1))
_HAMMER = trace((0, 0), (0.35, 0, 0.7, 0.05, 0.9, 0.2), (1, 0.42), (1, 0.86), (0.92, 1), (0, 1))
_RAY = trace((0, 0), (0.6, 0, 1, 0.14, 1, 0.36), (1, 0.6, 0.7, 0.72, 0.54, 0.92), (0.48, 0.98, 0.3, 1, 0, 1))
_SPINDLE = trace((0, 0), (0.6, 0.08, 1, 0.28, 1, 0.52), (1, 0.72, 0.76, 0.9, 0.4, 1), (0, 1))
_BEAK = trace((0, 0), (0.6, 0.2), (1, 0.62), (0.7, 1), (0, 1))
_HALF_DISC = trace((0, 0), (0.6, 0, 1, 0.28, 1, 0.68), (1, 0.84, 0.92, 0.95, 0.8, 1), (0, 1))
_SPADE = trace((0, 0), (0.5, 0.02, 1, 0.24, 1, 0.6), (1, 0.8), (0.62, 1), (0, 1))
_DART = trace((0, 0), (0.5, 0.14, 0.9, 0.5, 1, 1), (0, 1))
_BARBED = trace((0, 0), (0.36, 0.08), (0.72, 0.4), (0.72, 0.5), (1, 0.68), (1, 0.9), (0.86, 1), (0, 1))
_BULLET = trace((0, 0), (0.4, 0.02, 0.9, 0.4, 1, 0.88), (0.85, 0.97, 0.4, 1, 0, 1))
_TIERED = trace(
    (0, 0), (0.2, 0, 0.34, 0.04, 0.4, 0.12), (0.72, 0.6), (0.94, 0.66), (1, 0.88), (0.85, 0.97, 0.4, 1, 0, 1)
)
_MALLET = trace((0, 0), (0.6, 0, 1, 0.2, 1, 0.7), (0.9, 1), (0, 1))
_ANVIL = trace((0, 0), (0.3, 0), (0.4, 0.1), (0.88, 0.14), (1, 0.36), (1, 0.86), (0.92, 1), (0, 1))
_SKATE = trace((0, 0), (0.5, 0.04, 1, 0.18, 1, 0.42), (1, 0.72, 0.86, 1, 0.3, 1), (0, 1))
_DEVIL_RAY = trace(
    (0, 0),
    (0.45, 0),
    (0.8, 0.06, 1, 0.16, 1, 0.36),
    (1, 0.56, 0.7, 0.68, 0.66, 0.8),
    (0.66, 0.94),
    (0.45, 1),
    (0, 1),
)
_TEARDROP = trace((0, 0), (0.7, 0.02, 1, 0.2, 1, 0.42), (1, 0.68, 0.76, 0.9, 0.4, 1), (0, 1))
_BOBBIN = trace(
    (0, 0),
    (0.4, 0.04, 0.72, 0.12, 0.76, 0.28),
    (1, 0.36),
    (1, 0.7),
    (0.78, 0.78),
    (0.76, 0.88, 0.6, 0.96, 0.4, 1),
    (0, 1),
)
_BILL = trace((0, 0), (0.6, 0.14, 1, 0.4, 1, 0.7), (0.7, 1), (0, 1))
_CRESTED = trace((0, 0), (0.5, 0.14), (0.72, 0.4), (1, 0.5), (1, 0.82), (0.7, 1), (0, 1))
_BULB = trace((0, 0), (0.55, 0, 1, 0.25, 1, 0.62), (1, 0.86, 0.8, 1, 0.45, 1), (0, 1))
_BULB_AND_NECK = trace((0, 0), (0.6, 0, 1, 0.12, 1, 0.36), (1, 0.58, 0.62, 0.62, 0.5, 0.72), (0.5, 1), (0, 1))
_DELTA_HULL = trace((0, 0), (0.5, 0), (1, 0.28), (1, 0.88), (0.8, 1), (0, 1))
_TRIANGLE = trace((0, 0), (0.2, 0.04), (1, 0.9), (0.94, 1), (0, 1))
_BROAD_TRIANGLE = trace((0, 0), (0.3, 0.05), (0.74, 0.62), (1, 0.8), (1, 0.94), (0.9, 1), (0, 1))
_PLUMP = trace((0, 0), (0.5, 0), (0.5, 0.08, 1, 0.12, 1, 0.42), (1, 0.7, 0.8, 0.88, 0.5, 1), (0, 1))
_CAB = trace((0, 0), (0.55, 0), (1, 0.4), (1, 0.86), (0.88, 1), (0, 1))
_FREIGHT_SPINE = trace((0, 0), (0.6, 0), (1, 0.16), (1, 0.94), (0.82, 1), (0, 1))
_CAPSULE = trace((0, 0), (0.7, 0, 1, 0.05, 1, 0.16), (1, 0.84), (1, 0.95, 0.7, 1, 0, 1))
_CRATE = trace((0, 0), (0.8, 0), (1, 0.1), (1, 0.9), (0.8, 1), (0, 1))
_STATION = trace((0, 0), (0.52, 0), (1, 0.23), (1, 0.77), (0.52, 1), (0, 1))
_SKIFF = trace((0, 0), (0.5, 0.02, 1, 0.1, 1, 0.34), (1, 0.88), (0.86, 1), (0, 1))


def _breast(neck: float) -> Path:
    return trace((0, 0), (neck, 0), (neck, 0.12), (1, 0.36), (1, 0.72), (0.55, 1), (0, 1))


def _haft(neck: float, shoulder: float) -> Path:
    return trace(
        (0, 0), (neck, 0), (neck, shoulder), (1, shoulder + (1 - neck) / 3), (1, 0.88), (0.72, 1), (0, 1)
    )


_SAUCER = BodyStyle(
    Profile(_DISC, 1.08, 2.5, 0.88),
    ((-1, 0.08), (0.34, 0.66)),
    0.55,
    light=Profile(_HALF_DISC, 1.1, 2, 0.85),
    heavy=Profile(_SPADE, 1.1, 2, 0.85),
)
_POD = BodyStyle(Profile(_CAPSULE, 0.62), ((0.18, 0.32), (0.68, 0.82)))
_MODULE = BodyStyle(Profile(_CRATE, 1), ((0.3, 0.7),))
# The outlines of a hull's named parts.
PART_SHAPES = {
    "boom": BodyStyle(Profile(_BULB_AND_NECK, 0.8), ((0.14, 0.5),), capped=True),
    "saucer": _SAUCER,
    "pod": _POD,
    "module": _MODULE._replace(profile=Profile(_CRATE, 1.6)),
}

STYLES = {
    "wedge": HullStyle(
        (
            BodyStyle(
                Profile(_ARROWHEAD, 1),
                ((0.42, 0.78),),
                0.55,
                capped=True,
                stouter=(Profile(_BLUNT_ARROWHEAD, 1),),
                light=Profile(_DART, 1),
                heavy=Profile(_BARBED, 1),
            ),
            BodyStyle(Profile(_STERN_BLOCK, 0.8)),
        ),
        PodStyle(_BLADE, _SWEPT, 0.7, 1.15, trails=True),
        (fittings.delta,),
    ),
    "cone": HullStyle(
        (
            BodyStyle(
                Profile(_CONE, 0.52, 0.9, 0.8),
                ((0.18, 0.3), (0.32, 0.44), (0.46, 0.58)),
                capped=True,
                light=Profile(_BULLET, 0.52, 0.9, 0.8),
                heavy=Profile(_TIERED, 0.52, 0.9, 0.8),
            ),
        ),
        PodStyle(_OGIVE, _STING, 0.3, 1.06, 0.5),
        (fittings.tendons,),
    ),
    "saucer": HullStyle(
        (
            _SAUCER,
            BodyStyle(Profile(_KEEL_HULL, 0.8)),
        ),
        PodStyle(_DOME, _TAPER, 1.2, 1.14, trails=True),
        (fittings.swept_pylon,),
    ),
    "hammerhead": HullStyle(
        (
            BodyStyle(
                Profile(_HAMMER, 2.1, 0.8),
                ((0.17, 0.99),),
                0.315,
                plating=0.8,
                light=Profile(_MALLET, 1.9, 0.8),
                heavy=Profile(_ANVIL, 2.1, 0.8),
            ),
            BodyStyle(
                Profile(_haft(0.56, 0.22), 0.6),
                stouter=(Profile(_haft(0.74, 0.2), 0.56),),
                behind_part=Profile(_haft(0.5, 0.01), 0.8),
            ),
        ),
        PodStyle(_CHISEL, _TAPER, 0.7, 1.04, 0.42),
        (fittings.twin_braces,),
    ),
    "manta": HullStyle(
        (BodyStyle(Profile(_RAY, 0.56), light=Profile(_SKATE, 0.5), heavy=Profile(_DEVIL_RAY, 0.56)),),
        PodStyle(_DOME, _STING, 0.4, 1.02, 0.38),
        (fittings.twin_braces, fittings.manta_wing),
        (fittings.manta_wing,),
        (fittings.sting,),
    ),
    "spindle": HullStyle(
        (
            BodyStyle(
                Profile(_SPINDLE, 0.44),
                ((0.09, 0.24), (0.82, 0.96)),
                capped=True,
                light=Profile(_TEARDROP, 0.42),
                heavy=Profile(_BOBBIN, 0.45),
            ),
        ),
        PodStyle(_OGIVE, _STING, 0.8, 0.76, 0.3),
        (fittings.hoop,),
        (fittings.hoop,),
    ),
    "talon": HullStyle(
        (
            BodyStyle(
                Profile(_BEAK, 0.95),
                ((0.22, 0.62),),
                0.35,
                capped=True,
                light=Profile(_BILL, 0.95),
                heavy=Profile(_CRESTED, 0.95),
            ),
            BodyStyle(
                Profile(_breast(0.58), 0.65),
                stouter=(Profile(_breast(0.8), 0.6),),
                behind_part=Profile(_haft(0.5, 0.01), 0.8),
            ),
        ),
        PodStyle(_CLAW, _TAPER, 1.1, 0.8, 0.42),
        (fittings.forward_wing,),
    ),
    "boom": HullStyle(
        (
            BodyStyle(
                Profile(_BULB, 1.3, 1.2), ((0.4, 0.8), (-1, 0.08)), 0.24, heavy=Profile(_SPADE, 1.3, 1.2)
            ),
            BodyStyle(Profile(_DELTA_HULL, 0.78), ((0.04, 0.24),), neck=3),
        ),
        PodStyle(_CHISEL, _SWEPT, 1.2, 1.12, 0.5),
        (fittings.gull_wing,),
    ),
    "raptor": HullStyle(
        (
            BodyStyle(Profile(_BILL, 1.15), ((-1, 0.3),), 0.2, heavy=Profile(_CRESTED, 1.15)),
            BodyStyle(Profile(_PLUMP, 0.58)),
        ),
        PodStyle(_OGIVE, _STING, 3, 0.78, 0.45),
        (fittings.feathered_wing,),
        (fittings.feathered_wing,),
        (fittings.tail_fan,),
    ),
    "triangle": HullStyle(
        (
            BodyStyle(
                Profile(_TRIANGLE, 0.8, 0.9, 0.8),
                ((0.6, 0.88), (0.26, 0.5)),
                capped=True,
                heavy=Profile(_BROAD_TRIANGLE, 0.8, 0.9, 0.8),
            ),
        ),
        bare=(),
    ),
    "freighter": HullStyle(
        (BodyStyle(Profile(_CAB, 1.4), ((0.06, 0.36),), 0.3), BodyStyle(Profile(_FREIGHT_SPINE, 0.56))),
        PodStyle(_CHISEL, _TAPER, 0.5, 1.04, 0.42),
        (fittings.twin_braces,),
        bare=(),
        wing=fittings.cargo_pod,
        holds=(0.62, 0.69),
    ),
    "radial": HullStyle(
        (BodyStyle(Profile(_STATION, 0.95, 0.8, 0.78), ((0.38, 0.62),), plating=0.1),),
        bare=(fittings.docks,),
        stern=(),
        varies=False,
    ),
    "pod": HullStyle((_POD,), bare=(), stern=(), varies=False),
    "module": HullStyle((_MODULE,), bare=(), stern=(), varies=False),
    "gunboat": HullStyle(
        (BodyStyle(Profile(_SKIFF, 1, 1.2), ((-1, 0.2),), plating=0.1),),
        PodStyle(_OGIVE, _TAPER, 0, 1.04, 0.6),
        (fittings.twin_braces,),
        bare=(),
        stern_pod=False,
        stern=(),
        varies=False,
    ),
}
# Adding to these would change the look of every empire that names no style.
_BY_LOT = ("wedge", "cone", "saucer", "hammerhead", "manta", "spindle", "talon")


def hull_name(ship: Ship, empire: Empire | None) -> str:
    """A style, or an SVG file."""
    special = ship.unit if ship.unit != "ship" else "radial" if ship.base else None
    return ship.layout.hull or special or (empire and empire.hull) or style_by_lot(ship.empire)


def style_by_lot(empire: str) -> str:
    return _BY_LOT[zlib.crc32(empire.casefold().encode()) % len(_BY_LOT)]
