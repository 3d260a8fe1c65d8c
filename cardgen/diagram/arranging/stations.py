"""Where on a ship each group belongs, so that a player who knows one card knows them all."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from cardgen.definitions.ship import Placement
from cardgen.diagram.arranging.parts import Part
from cardgen.rules.arcs import WEDGE_DEGREES, Arc, parse_arc

# The stations that each section spans.
SECTIONS = {"forward": (0.0, 0.38), "center": (0.38, 0.62), "aft": (0.62, 1.01)}
_SECTION_SPELLINGS = {"fore": "forward", "centre": "center", "middle": "center", "rear": "aft"}
ENGINES = ("left_warp", "right_warp")
CENTRE_ENGINE = "center_warp"

_STATIONS = {
    "armor": 0.12,
    "special_sensor": 0.14,
    "bridge": 0.18,
    "flag_bridge": 0.22,
    "security": 0.22,
    "transporter": 0.26,
    "tractor": 0.26,
    "forward_hull": 0.32,
    "lab": 0.36,
    "battery": 0.36,
    "probe": 0.42,
    "center_hull": 0.56,
    "emergency_bridge": 0.57,
    "aux_control": 0.57,
    "barracks": 0.63,
    "cargo": 0.66,
    "repair": 0.68,
    "aft_hull": 0.7,
    "apr": 0.76,
    "awr": 0.76,
    "reactor": 0.76,
    "shuttle": 0.82,
    "left_warp": 0.85,
    "right_warp": 0.85,
    "center_warp": 0.88,
    "impulse": 1.0,
}
KEEL_SYSTEMS = ("bridge", "impulse", CENTRE_ENGINE)
# Port, then starboard.
PARTNERS = (
    ENGINES,
    ("flag_bridge", "security"),
    ("transporter", "tractor"),
    ("lab", "battery"),
    ("emergency_bridge", "aux_control"),
    ("apr", "awr"),
)
_ALL_ROUND, _NO_ARC = 0.44, 0.6


def section_named(name: str) -> str | None:
    word = name.casefold()
    return word if word in SECTIONS else _SECTION_SPELLINGS.get(word)


def section_at(station: float) -> str:
    return next(name for name, (_, end) in SECTIONS.items() if station < end)


def is_called(part: Part, name: str) -> bool:
    """Whether a key of `layout.place` means this group: `lab`, `F HULL`, `HDR` or `BLH LS`."""
    names = (part.key, part.name, f"{part.key} {part.arc}")
    return _plain(name) in map(_plain, names)


def _plain(name: str) -> str:
    return name.casefold().replace("_", " ").replace(" + ", "+")


def stationed(parts: Iterable[Part], place: Mapping[str, Placement]) -> list[Part]:
    parts = list(parts)
    arcs = {part.arc for part in parts if part.arc}
    placed = []
    for part in parts:
        if part.family == "weapon":
            station, side = bearing(part.arc, arcs)
            part = part._replace(station=min(station + part.station, 0.97), side=side)
        else:
            part = part._replace(station=_STATIONS[part.key])
        # The more exact name has the last word.
        for name in sorted((name for name in place if is_called(part, name)), key=len):
            part = _moved(part, place[name])
        placed.append(part)
    return placed


def _moved(part: Part, placement: Placement) -> Part:
    section = section_named(placement.section or "")
    if placement.row:
        # Rows count from the start of the section, which may be in another body of the hull.
        part = part._replace(station=SECTIONS[section or section_at(part.station)][0])
    elif section and section != section_at(part.station):
        part = part._replace(station=sum(SECTIONS[section]) / 2 - 0.01)
    return part._replace(
        moved=part.moved or bool(section or placement.row),
        row=placement.row or part.row,
        columns=placement.columns or part.columns,
    )


class Bearing(NamedTuple):
    station: float
    side: int


def bearing(name: str | None, arcs_aboard: set[str]) -> Bearing:
    """Where on the ship an arc points to."""
    if not name:
        return Bearing(_NO_ARC, 0)
    if arc := parse_arc(name):
        return _charted_bearing(arc)
    return Bearing(0.1 if name.startswith("F") else _ALL_ROUND, _side_by_name(name, arcs_aboard))


@cache
def _charted_bearing(arc: Arc) -> Bearing:
    bearings = [math.radians((wedge + 0.5) * WEDGE_DEGREES) for wedge in sorted(arc.wedges)]
    across, ahead = sum(map(math.sin, bearings)), sum(map(math.cos, bearings))
    if math.hypot(across, ahead) < 0.1:
        return Bearing(_ALL_ROUND, 0)
    aftward = abs(math.atan2(across, ahead)) / math.pi
    station = 0.76 * aftward if aftward < 0.55 else 0.5 + 0.42 * aftward
    return Bearing(round(station + len(bearings) / 1000, 3), (across > 0.1) - (across < -0.1))


def _side_by_name(name: str, arcs_aboard: set[str]) -> int:
    """Uncharted codes that differ by an L and an R, such as LW and RW, are drawn as a pair."""
    for at, letter in enumerate(name):
        if letter in "LR" and name[:at] + ("R" if letter == "L" else "L") + name[at + 1 :] in arcs_aboard:
            return -1 if letter == "L" else 1
    for this, other, side in (("L", "R", -1), ("R", "L", 1)):
        if this in name and name.replace(this, other) in arcs_aboard:
            return side
    return 0
