"""Makes a ship symmetric: each group lies on the keel, faces a partner across it, or is split in two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.blocks import Size, size_of
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.stations import ENGINES, PARTNERS
from cardgen.rules.arcs import parse_arc

# Room is planned for round numbers of boxes, so that a box more or less moves nothing else. The small paired
# systems, which designers adjust most, are given the room that is usual on a ship of that size.
_ROUND_NUMBERS = (2, 4, 6, 8, 12, 16, 20, 24, 30, 40, 50, 60, 80, 100)
USUAL_COUNTS = {
    "lab": (4, 6, 6, 8),
    "battery": (2, 4, 6, 8),
    "transporter": (2, 4, 6, 8),
    "tractor": (2, 2, 4, 6),
}
_MOST_USUAL = 12
_SIZE_BANDS = (70, 135, 190)


class Member(NamedTuple):
    part: Part
    planned: int


class Unit(NamedTuple):
    members: tuple[Member | None, ...]
    """One on the keel; or port and starboard."""
    station: float
    size: Size
    """As planned, of the larger member."""
    firm: bool
    """Whether it matters that it is near its station."""
    row: int | None

    @property
    def on_keel(self) -> bool:
        return len(self.members) == 1

    @property
    def outboard(self) -> int:
        """Its rank from the keel outwards: systems, then weapons, then those that fire to one side."""
        return max(bool(member.part.arc) + abs(member.part.side) for member in self.members if member)

    @property
    def area(self) -> float:
        """The deck that it takes, with the gaps round it."""
        width = self.size.columns + max(1, 2 * self.size.overhang + 0.6)
        return len(self.members) * width * max(self.size.height, 2.6)


def unit_of(*members: Member | None) -> Unit:
    present = [member for member in members if member]
    sizes = [size_of(part, planned, len(members) == 1) for part, planned in present]
    return Unit(
        members,
        sum(part.station for part, _ in present) / len(present),
        largest(sizes),
        any(part.moved or part.arc or part.key in ENGINES for part, _ in present),
        max(part.row or 0 for part, _ in present) or None,
    )


def largest(sizes: Sequence[Size]) -> Size:
    columns = max(size.columns for size in sizes)
    overhang = max(size.overhang - (columns - size.columns) // 2 for size in sizes)
    return Size(columns, max(size.height for size in sizes), max(0, overhang))


def size_band(parts: Sequence[Part]) -> int:
    """0 for a frigate, 1 for a cruiser, 2 for a dreadnought, 3 for anything greater."""
    bulk = sum(_rounded_up(len(part.boxes)) for part in parts if part.key not in USUAL_COUNTS)
    return sum(bulk > limit for limit in _SIZE_BANDS)


def units_of(parts: Sequence[Part], band: int) -> list[Unit]:
    members = [Member(part, _planned(part, band)) for part in parts]
    systems = {m.part.key: m for m in members if m.part.family != "weapon"}
    units = [
        unit_of(systems.pop(port), systems.pop(starboard))
        for port, starboard in PARTNERS
        if port in systems and starboard in systems and _face_each_other(systems[port], systems[starboard])
    ]
    units += map(unit_of, systems.values())
    units += _weapon_units([member for member in members if member.part.family == "weapon"])
    return sorted(units, key=lambda unit: unit.station)


def _face_each_other(port: Member, starboard: Member) -> bool:
    smaller, larger = sorted((port.planned, starboard.planned))
    alike = larger <= max(_MOST_USUAL, 2 * smaller) or port.part.key in ENGINES
    return alike and (port.part.station, port.part.row) == (starboard.part.station, starboard.part.row)


def _rounded_up(count: int) -> int:
    return next((number for number in _ROUND_NUMBERS if number >= count), -(-count // 25) * 25)


def _planned(part: Part, band: int) -> int:
    count = len(part.boxes)
    if part.family == "weapon" or part.columns:
        return count
    if part.key in USUAL_COUNTS and count <= _MOST_USUAL:
        return USUAL_COUNTS[part.key][band]
    return _rounded_up(count)


def _mirrors(port: Part, starboard: Part) -> bool:
    arc = parse_arc(port.arc or "")
    return (arc and arc.mirrored()) == parse_arc(starboard.arc or "")


_MATCHES: tuple[Callable[[Part, Part], bool], ...] = (
    lambda port, starboard: port.key == starboard.key and _mirrors(port, starboard),
    _mirrors,
    lambda port, starboard: True,
)


def _weapon_units(weapons: list[Member]) -> list[Unit]:
    units = [unit_of(member) for member in weapons if not member.part.side]
    to_port = [member for member in weapons if member.part.side < 0]
    to_starboard = [member for member in weapons if member.part.side > 0]
    for matches in _MATCHES:
        for port in list(to_port):
            for starboard in to_starboard:
                near = abs(port.part.station - starboard.part.station) < 0.15
                if near and port.part.row == starboard.part.row and matches(port.part, starboard.part):
                    units.append(unit_of(port, starboard))
                    to_port.remove(port)
                    to_starboard.remove(starboard)
                    break
    return units + [unit_of(port, None) for port in to_port] + [unit_of(None, one) for one in to_starboard]
