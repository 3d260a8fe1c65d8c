"""Draws the wings, struts, tails and docks behind a hull. Each gives its starboard shapes, in paint order."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.diagram.curves import backwards, circle, half_oval, joined, rectangle, trace
from cardgen.diagram.model import Path, Rect, ShapeRole
from cardgen.diagram.profiles import Frame

Pieces = Iterator[tuple[ShapeRole, Path]]


class HullFrame(NamedTuple):
    body: Frame
    """The aftmost."""
    edge: Callable[[float], float]
    """The hull's half-width at a height."""
    pod: Rect
    """The starboard engine between its nose and its tail. Its width is 0 on a ship with none."""
    band: int
    """0 for a frigate, 1 for a cruiser, and more for a greater ship."""

    @property
    def tip(self) -> float:
        return self.pod.x + self.pod.width / 2

    def along_pod(self, share: float) -> float:
        return self.pod.y + share * self.pod.height


Fitting = Callable[[HullFrame], Pieces]
Carrier = Callable[[HullFrame, Rect], Pieces]
"""Draws what holds the groups that ride beside the hull, round their room."""


def coupling(ahead: Frame, behind: Frame, is_boom: bool) -> Pieces:
    half = min(1.8, 0.3 * ahead.half_width, 0.3 * behind.half_width)
    top, bottom = ahead.y(0.8), behind.y(0.3)
    if is_boom:
        yield (
            "hull",
            trace((0, top), (half, top), (half, behind.top - 1.6), (half + 1, behind.top), (0, bottom)),
        )
        yield "accent", rectangle(0, top, 0.3 * half, bottom)
    else:
        yield "strut", rectangle(0, top, half, bottom)


def stub_wing(ship: HullFrame, room: Rect) -> Pieces:
    shoulder = max(room.y - 0.45 * room.right, ship.body.top + 0.5)
    root = (0, min(room.bottom, ship.body.y(0.9)))
    tip = (room.right, room.y), (room.right, room.bottom)
    yield "hull", trace((0, shoulder), *tip, (room.x, room.bottom), root)
    yield (
        "accent",
        trace(tip[0], (room.right + 0.6, room.y + 0.9), (room.right + 0.6, room.bottom + 0.6), tip[1]),
    )


def cargo_pod(ship: HullFrame, room: Rect) -> Pieces:
    left, right = room.x, room.right
    reach = min(room.bottom, ship.body.y(0.9)) - room.y
    for share in (0.25, 0.75) if reach > 4 else (0.5,):
        y = room.y + share * reach
        yield "strut", rectangle(0, y - 0.5, left + 1, y + 0.5)
    yield "engine", rectangle(left, room.y, right, room.bottom)
    for y, cap in ((room.y, room.y - 1.3), (room.bottom, room.bottom + 1.3)):
        yield "accent", trace((left, y), (left, cap, right, cap, right, y))


def nozzles(ship: HullFrame) -> Pieces:
    """One on a frigate, two on a cruiser and four on a dreadnought."""
    stern = ship.body.y(1)
    outer = min(max(1.2, 0.75 * ship.edge(stern - 0.2)), 4.5)
    top, bottom = stern - 1.5, stern + 1
    if not ship.band:
        yield "strut", trace((0, top), (0.6 * outer + 0.4, top), (0.6 * outer - 0.2, bottom), (0, bottom))
        return
    for near, far in ((0.12, 1),) if ship.band == 1 else ((0.04, 0.5), (0.62, 1.1)):
        inner, edge = near * outer, far * outer
        yield "strut", trace((inner, top), (edge + 0.3, top), (edge - 0.3, bottom), (inner + 0.15, bottom))


def sting(ship: HullFrame) -> Pieces:
    y = ship.body.y
    yield "strut", trace((0, y(0.95)), (1.2, y(0.95)), (0.8, y(1) + 0.6, 0.2, y(1) + 1, 0, y(1) + 2))


def fins(ship: HullFrame) -> Pieces:
    y = ship.body.y
    top = y(1) - min(0.7 * ship.body.length, 10)
    tip, root = max(ship.edge(y(0.8)), ship.edge(top)) + 2, 0.6 * ship.edge(y(0.9))
    yield "accent", trace((0.9 * ship.edge(top), top), (tip, y(1) - 2), (tip, y(1) + 1), (root, y(1) - 1.6))


def swept_pylon(ship: HullFrame) -> Pieces:
    root, tip, y = 0.4 * ship.body.half_width, ship.tip, ship.along_pod
    rake = 0.5 * (tip - root)
    fore = max(y(0.3) - rake, ship.body.top)
    aft = min(max(y(0.85) - rake, fore + 2.5), ship.body.y(0.85))
    yield "strut", trace((root, fore), (tip, y(0.3)), (tip, y(0.7)), (root, aft))


def twin_braces(ship: HullFrame) -> Pieces:
    root, tip = 0.3 * ship.body.half_width, ship.tip
    for share in ((0.45,), (0.25, 0.7), (0.15, 0.48, 0.81))[min(ship.band, 2)]:
        y = ship.along_pod(share)
        foot = min(y - 0.3 * (tip - root), ship.body.y(0.9))
        yield "strut", trace((root, foot - 0.7), (tip, y - 0.5), (tip, y + 0.5), (root, foot + 0.7))


def delta(ship: HullFrame) -> Pieces:
    root, tip, y = 0.4 * ship.body.half_width, ship.tip, ship.along_pod
    shoulder = min(ship.body.y(0.1), y(0) - 2)
    yield (
        "strut",
        trace((root, shoulder), (tip, y(0.15)), (tip, y(0.8)), (root, min(y(0.3), ship.body.y(0.7)))),
    )


def tendons(ship: HullFrame) -> Pieces:
    tip = ship.tip
    for share in ((0.3,), (0.15, 0.6), (0.05, 0.38, 0.71))[min(ship.band, 2)]:
        y = min(ship.along_pod(share), ship.body.y(0.92))
        root = 0.8 * ship.edge(y - 3)
        bend = (root + tip) / 2
        yield (
            "strut",
            trace(
                (root, y - 3.4),
                (bend, y - 2, bend, y - 0.4, tip, y),
                (tip, y + 1),
                (bend, y + 0.2, bend, y - 0.8, root, y - 0.9),
            ),
        )


def manta_wing(ship: HullFrame) -> Pieces:
    y, half_width = ship.body.y, ship.body.half_width
    tip = max(ship.pod.right + 1.8, half_width + 4.4)
    point = max(y(0.5), min(y(0.62), ship.pod.y - 1.5)) if ship.pod.width else y(0.68)
    horn, shoulder = 0.36 * half_width, (0.9 * half_width + 1, y(0.14))
    leading_edge = trace(
        (horn, y(0) - 1.3),
        (horn + 0.35 * half_width, y(0) - 0.8, shoulder[0] - 0.8, y(0.07), *shoulder),
        (shoulder[0] + 1, y(0.25), 0.92 * tip, y(0.36), tip, point),
    )
    trailing_edge = trace(
        (tip, point), (0.75 * tip, point - 2.6, 0.45 * tip, point, 0.3 * half_width, y(0.9))
    )
    yield "hull", joined(leading_edge, trailing_edge, trace((horn + 0.5, y(0.04))))
    stripe = trace((tip, point), (0.86 * tip, y(0.42), half_width + 0.6, y(0.33), 0.8 * half_width, y(0.18)))
    yield "accent", joined(leading_edge, stripe, trace((horn + 0.5, y(0.04))))


def hoop(ship: HullFrame) -> Pieces:
    middle, tip = ship.along_pod(0.5), max(ship.tip + 1.2, ship.body.half_width + 3)
    height = max(3, min(1.1 * tip, 0.85 * (ship.body.y(1) - middle)))
    yield "strut", rectangle(0, middle - 0.6, tip - 0.6, middle + 0.6)
    yield (
        "strut",
        joined(half_oval(tip, height, middle), backwards(half_oval(tip - 1.2, height - 1.2, middle))),
    )


def forward_wing(ship: HullFrame) -> Pieces:
    body, tip, y = ship.body, ship.tip, ship.along_pod
    root, crook = 0.3 * body.half_width, (body.half_width + tip) / 2
    stern = max(body.y(0.92), y(1))
    yield (
        "hull",
        trace(
            (root, min(y(0.8), body.y(0.6))), (tip, y(0.2)), (tip, y(1)), (crook, stern), (root, body.y(0.88))
        ),
    )


def gull_wing(ship: HullFrame) -> Pieces:
    """Swept down and back from the shoulders to an engine at each tip."""
    body, tip, y = ship.body, ship.tip, ship.along_pod
    root = 0.3 * body.half_width
    fore, aft = min(body.y(0.2), y(0) - 1), min(body.y(0.9), y(0.6))
    yield (
        "hull",
        trace((root, fore), (body.half_width + 0.6, fore + 0.6), (tip, y(0.05)), (tip, y(0.7)), (root, aft)),
    )


def feathered_wing(ship: HullFrame) -> Pieces:
    """Spread, with more feathers on a greater ship."""
    body, pod = ship.body, ship.pod
    root, edge = 0.3 * body.half_width, body.half_width
    tip = pod.x + 0.3 if pod.width else edge + 4
    wrist, end = (pod.y + 0.2, pod.bottom - 0.5) if pod.width else (body.y(0.2), body.y(0.55))
    shoulder, hip = body.y(0.28), body.y(0.8)
    count = 3 + min(ship.band, 2)
    inner = 0.75 * edge

    def along(n: float, fore: float, aft: float) -> tuple[float, float]:
        return tip + (inner - tip) * n / count, fore + (aft - fore) * n / count

    for n in range(count):
        (outer_x, outer_y), (inner_x, inner_y) = along(n, end, hip), along(n + 1, end, hip)
        quills = (along(m, wrist + 0.5, shoulder + 0.5) for m in (n + 1, n))
        yield "accent", trace((outer_x, outer_y + 1.8), (inner_x, inner_y), *quills)
    coverts = (tip, (wrist + end) / 2), (inner, (shoulder + hip) / 2), (root, (shoulder + hip) / 2)
    crook = (edge + tip) / 2, min(shoulder, wrist) - 1.6
    yield "hull", trace((root, shoulder), (inner, shoulder - 0.3), crook, (tip, wrist), *coverts)


def tail_fan(ship: HullFrame) -> Pieces:
    stern = ship.body.y(1)
    root = max(0.8, 0.6 * ship.edge(stern - 0.2))
    yield (
        "accent",
        trace(
            (0, stern - 1),
            (root, stern - 1),
            (root + 1.4, stern + 1.5),
            (0.5 * root, stern + 1.1),
            (0, stern + 1.6),
        ),
    )


def docks(ship: HullFrame) -> Pieces:
    """One on an arm at each corner of a base, where there is room to spare."""
    body = ship.body
    radius = min(0.35 + 0.09 * body.half_width, 2.2)
    x, fore, aft = body.half_width + 0.5 - radius, body.top - 0.5 + radius, body.y(1) + 0.5 - radius
    arm = 0.7 * radius
    for y, aftward in ((fore, 1), (aft, -1)):
        end = (x - arm, y), (x, y + arm * aftward)
        yield "strut", trace(*end, *((u - 3 * radius, v + 3 * radius * aftward) for u, v in end[::-1]))
    yield from (("accent", circle(radius, x, y)) for y in (fore, aft))
    yield from (("deck", circle(0.55 * radius, x, y)) for y in (fore, aft))
