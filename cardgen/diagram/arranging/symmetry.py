"""Makes a ship symmetric: each group lies on the keel, faces a partner across it, or is split in two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import GroupSize, larger, size_of
from cardgen.diagram.arranging.parts import Part

# Rows are planned for typical numbers of boxes, not the true ones, so that a few more or fewer move nothing
# else. Up to MOST_USUAL boxes, a system is given the room that is usual on a ship of that size.
MOST_USUAL = 13
# Beyond that: the most boxes in each step, and the number planned for it.
_STEPS = ((22, 20), (37, 30), (58, 50), (85, 70), (130, 100), (190, 160))
_LAST_STEP = 80
_SIZE_BANDS = (33, 68, 115)
_NEAR_ENOUGH = 0.25


class Member(NamedTuple):
    part: Part
    planned: int


class Unit(NamedTuple):
    """What is given a row: one group, or two that face each other."""

    members: tuple[Member | None, ...]
    """One on the keel; or port and starboard."""
    position: float
    size: GroupSize
    """As planned, of the larger member."""
    decks: int
    firm: bool
    """Whether it matters that it is near its position."""
    row: int | None

    @property
    def on_keel(self) -> bool:
        return len(self.members) == 1

    @property
    def parts(self) -> list[Part]:
        return [member.part for member in self.members if member]

    @property
    def rank(self) -> int:
        """From the keel outwards: systems, then weapons, then those that fire to one side."""
        return max(bool(part.arc) + abs(part.side) for part in self.parts)

    @property
    def area(self) -> float:
        """The deck that it takes, with the gaps round it."""
        width = max(self.size.columns + 1, 2 * self.size.half_width + 0.6)
        return len(self.members) * width * max(self.size.height, 2.6)


def unit_of(*members: Member | None) -> Unit:
    present = [member for member in members if member]
    (one, count), (other, its_count) = present[0], present[-1]
    size = size_of(one, count, len(members) == 1)
    if other is not one:
        size = larger(size, size_of(other, its_count, False))
    firm = any(part.moved or part.arc or part.is_side_engine for part in (one, other))
    row = max(one.row or 0, other.row or 0) or None
    return Unit(members, (one.position + other.position) / 2, size, size.decks, firm, row)


def size_band(parts: Sequence[Part]) -> int:
    """0 for a frigate, 1 for a cruiser, 2 for a dreadnought, 3 for anything greater."""
    bulk = sum(
        len(part.boxes) if part.is_weapon or part.engine else _stepped(len(part.boxes)) / 2 for part in parts
    )
    return sum(bulk > limit for limit in _SIZE_BANDS)


def units_of(parts: Sequence[Part], band: int) -> list[Unit]:
    members = [Member(part, _planned(part, band)) for part in parts]
    systems: dict[str, Member] = {}
    units = []
    for member in (member for member in members if not member.part.is_weapon):
        # Two groups of one system, such as bays, face each other.
        if (twin := systems.pop(member.part.key, None)) and _face_each_other(twin, member):
            units.append(unit_of(twin, member))
        else:
            units += [unit_of(twin)] if twin else []
            systems[member.part.key] = member
    pairs = [(part.key, part.partner) for part in parts if part.partner and part.partner != part.key]
    units += [
        unit_of(systems.pop(port), systems.pop(starboard))
        for port, starboard in pairs
        if port in systems and starboard in systems and _face_each_other(systems[port], systems[starboard])
    ]
    units += map(unit_of, systems.values())
    units += _weapon_units([member for member in members if member.part.is_weapon])
    return sorted(_balanced(units), key=lambda unit: unit.position)


def _balanced(units: list[Unit]) -> list[Unit]:
    """Gives a weapon that has no partner a small system to face, if there is one near."""
    for lone in [unit for unit in units if None in unit.members and not unit.row]:
        systems = [
            (abs(unit.position - lone.position) + abs(unit.size.columns - lone.size.columns) / 20, n)
            for n, unit in enumerate(units)
            if unit.on_keel and not unit.firm and unit.decks == 1 and not unit.parts[0].on_keel
        ]
        unlike, n = min(systems, default=(1, 0))
        if unlike < _NEAR_ENOUGH:
            (partner,) = units.pop(n).members
            pair = unit_of(*(member or partner for member in lone.members))
            units[units.index(lone)] = pair._replace(position=lone.position)
    return units


def _face_each_other(port: Member, starboard: Member) -> bool:
    smaller, larger = sorted((port.planned, starboard.planned))
    alike = larger <= max(MOST_USUAL, 2 * smaller) or port.part.is_side_engine
    return alike and (port.part.position, port.part.row) == (starboard.part.position, starboard.part.row)


def _stepped(count: int) -> int:
    """The number planned for a large group; 0 for a usual one."""
    if count <= MOST_USUAL:
        return 0
    return next(
        (planned for most, planned in _STEPS if count <= most), round(count / _LAST_STEP + 0.2) * _LAST_STEP
    )


def _planned(part: Part, band: int) -> int:
    if part.is_weapon or part.columns or part.engine or not part.usual_boxes:
        return len(part.boxes)
    return _stepped(len(part.boxes)) or max(1, min(part.usual_boxes[band], MOST_USUAL))


def _mirrors(port: Part, starboard: Part) -> bool:
    return (port.shape and port.shape.mirrored()) == starboard.shape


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
                near = abs(port.part.position - starboard.part.position) < 0.15
                if near and port.part.row == starboard.part.row and matches(port.part, starboard.part):
                    units.append(unit_of(port, starboard))
                    to_port.remove(port)
                    to_starboard.remove(starboard)
                    break
    return units + [unit_of(port, None) for port in to_port] + [unit_of(None, one) for one in to_starboard]
