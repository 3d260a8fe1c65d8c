"""What joins a style's engines to its hull. Each gives starboard shapes, in paint order."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.diagram.curves import trace
from cardgen.diagram.fitting import Frame
from cardgen.diagram.model import Path, Rect, ShapeRole

Pieces = Iterator[tuple[ShapeRole, Path]]


class Airframe(NamedTuple):
    body: Frame
    """The aftmost."""
    pod: Rect
    """The starboard engine between its nose and its tail; on a ship with none, the tip of a fin."""

    @property
    def tip(self) -> float:
        return self.pod.x + self.pod.width / 2

    def along_pod(self, share: float) -> float:
        return self.pod.y + share * self.pod.height


def swept_pylon(ship: Airframe) -> Pieces:
    root, tip, y = 0.5 * ship.body.half_width, ship.tip, ship.along_pod
    rake = 0.42 * (tip - root)
    yield "strut", trace((root, y(0.3) - rake), (tip, y(0.3)), (tip, y(0.75)), (root, y(0.95) - rake))


def twin_braces(ship: Airframe) -> Pieces:
    root, tip, y = 0.5 * ship.body.half_width, ship.tip, ship.along_pod
    for fore, aft in ((0.1, 0.36), (0.56, 0.82)):
        yield "strut", trace((root, y(fore)), (tip, y(fore)), (tip, y(aft)), (root, y(aft)))


def delta(ship: Airframe) -> Pieces:
    root, tip, y = 0.4 * ship.body.half_width, ship.tip, ship.along_pod
    shoulder = min(ship.body.y(0.2), y(0) - 2)
    yield (
        "strut",
        trace((root, shoulder), (tip, y(0.3)), (tip, y(0.85)), (root, min(y(0.7), ship.body.y(0.8)))),
    )


def tendons(ship: Airframe) -> Pieces:
    root, tip, y = 0.4 * ship.body.half_width, ship.tip, ship.along_pod
    middle, rake = (root + 2 * tip) / 3, 0.4 * (tip - root)
    for share in (0.2, 0.7):
        top, bottom = y(share) - 0.8, y(share) + 0.8
        yield (
            "strut",
            trace(
                (root, top - rake),
                (middle, top - rake / 2, middle, top + 0.3, tip, top + 0.3),
                (tip, bottom + 0.3),
                (middle, bottom - 0.6, middle, bottom - rake / 2, root, bottom - rake / 2),
            ),
        )


def manta_wing(ship: Airframe) -> Pieces:
    body, y = ship.body, ship.along_pod
    root, tip = 0.5 * body.half_width, ship.pod.right + 1.3
    shoulder, point, waist = body.y(0.1), y(1) + 1.2, body.y(0.86)
    elbow = min(y(0) - 1.5, body.y(0.4))
    for role, back in (("accent", 0), ("hull", 0.9)):
        yield (
            "accent" if role == "accent" else "hull",
            trace(
                (root, shoulder + back),
                (0.75 * tip - back / 3, (shoulder + elbow) / 2 + back, tip - back, elbow, tip, point),
                (0.85 * tip, y(0.8), 0.55 * tip, y(0.7), 0.3 * body.half_width, waist),
            ),
        )


def hoop(ship: Airframe) -> Pieces:
    tip, middle = ship.tip + 0.4, ship.along_pod(0.5)
    reach = min(0.3 * ship.body.length, 0.9 * tip)
    band = 1.1
    outer, inner = (tip, reach), (tip - band, reach - band)

    def arc(width: float, height: float) -> tuple[tuple[float, ...], ...]:
        return (
            (0.55 * width, middle - height, width, middle - 0.55 * height, width, middle),
            (width, middle + 0.55 * height, 0.55 * width, middle + height, 0, middle + height),
        )

    yield "strut", trace((0, middle - 0.7), (tip, middle - 0.7), (tip, middle + 0.7), (0, middle + 0.7))
    back = arc(inner[0], -inner[1])
    yield "accent", trace((0, middle - reach), *arc(*outer), (0, middle + inner[1]), *back)


def forward_wing(ship: Airframe) -> Pieces:
    body, tip, y = ship.body, ship.tip, ship.along_pod
    root, crook = 0.4 * body.half_width, (body.half_width + tip) / 2
    stern = body.y(0.92)
    yield "hull", trace((root, y(0.75)), (tip, y(0.25)), (tip, y(1)), (crook, stern - 0.8), (root, stern))
