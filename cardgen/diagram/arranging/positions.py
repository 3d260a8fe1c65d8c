"""Decides where on a ship each group belongs, so that it is in the same place on every card."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from cardgen.diagram.arranging.parts import OUTBOARD, SECTIONS, Part, middle_of
from cardgen.library.arc import WEDGE_DEGREES, ArcShape
from cardgen.library.ship_layout import Placement
from cardgen.library.system import SECTION_SPELLINGS

# Where a weapon stands whose arc points nowhere in particular, and one with no arc.
_ALL_ROUND, _NO_ARC = 0.44, 0.6


def section_named(name: str) -> str | None:
    word = name.casefold()
    return word if word in SECTIONS else SECTION_SPELLINGS.get(word)


def outboard_named(name: str) -> str | None:
    word = name.casefold().removesuffix("s")
    return word if word in OUTBOARD else None


def section_at(position: float) -> str:
    return next(name for name, (_, end) in SECTIONS.items() if position < end)


def is_called(part: Part, name: str) -> bool:
    """Whether a key of `layout.place` means this group: `lab`, `F HULL`, `HDR` or `BLH LS`."""
    names = (part.key, part.name, f"{part.key} {part.arc}")
    return _plain(name) in map(_plain, names)


def _plain(name: str) -> str:
    return name.casefold().replace("_", " ").replace(" + ", "+")


def positioned(parts: Iterable[Part], place: Mapping[str, Placement]) -> list[Part]:
    parts = list(parts)
    arcs = {part.arc for part in parts if part.arc}
    placed = []
    for part in parts:
        if part.is_weapon:
            position, side = bearing(part.arc, part.shape, arcs)
            part = part._replace(position=min(position + part.position, 0.97), side=side)
        # The more exact name has the last word.
        for name in sorted((name for name in place if is_called(part, name)), key=len):
            part = _moved(part, place[name])
        placed.append(part)
    return placed


def _moved(part: Part, placement: Placement) -> Part:
    if rides_on := outboard_named(placement.section or ""):
        return part._replace(rides_on=rides_on, row=None, columns=placement.columns or part.columns)
    section = section_named(placement.section or "")
    if placement.row:
        # Rows count from the start of the section, which may be in another body of the hull.
        part = part._replace(position=SECTIONS[section or section_at(part.position)][0])
    elif section and section != section_at(part.position):
        part = part._replace(position=middle_of(section))
    return part._replace(
        moved=part.moved or bool(section or placement.row),
        rides_on="" if section or placement.row else part.rides_on,
        row=placement.row or part.row,
        columns=placement.columns or part.columns,
    )


class Bearing(NamedTuple):
    position: float
    side: int


def bearing(name: str | None, shape: ArcShape | None, arcs_aboard: set[str]) -> Bearing:
    """Where on the ship an arc points to."""
    if not name:
        return Bearing(_NO_ARC, 0)
    if shape:
        return _charted_bearing(shape)
    return Bearing(0.1 if name.startswith("F") else _ALL_ROUND, _side_by_name(name, arcs_aboard))


@cache
def _charted_bearing(arc: ArcShape) -> Bearing:
    bearings = list(map(math.radians, [(wedge + 0.5) * WEDGE_DEGREES for wedge in arc.wedges] or arc.rows))
    across, ahead = sum(map(math.sin, bearings)), sum(map(math.cos, bearings))
    if math.hypot(across, ahead) < 0.1:
        return Bearing(_ALL_ROUND, 0)
    aftward = abs(math.atan2(across, ahead)) / math.pi
    position = 0.76 * aftward if aftward < 0.55 else 0.5 + 0.42 * aftward
    return Bearing(round(position + len(bearings) / 1000, 3), (across > 0.1) - (across < -0.1))


def _side_by_name(name: str, arcs_aboard: set[str]) -> int:
    """Uncharted codes that differ by an L and an R, such as LQ and RQ, are drawn as a pair."""
    for at, letter in enumerate(name):
        if letter in "LR" and name[:at] + ("R" if letter == "L" else "L") + name[at + 1 :] in arcs_aboard:
            return -1 if letter == "L" else 1
    for this, other, side in (("L", "R", -1), ("R", "L", 1)):
        if this in name and name.replace(this, other) in arcs_aboard:
            return side
    return 0
