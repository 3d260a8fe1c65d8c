"""A ship's weapon boxes, each followed through the refits. Stage 0 is the ship as built."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagram.model import Diagram
from cardgen.library.edition import Library
from cardgen.library.mount import Mount
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon


class WeaponBox(NamedTuple):
    """One weapon in one box. A refit may put another in the same box."""

    mark: str
    weapon: Weapon
    mounts: tuple[tuple[int, Mount], ...]
    """The stage that brings it and each that changes it, with its mount from then on."""
    lost_by: int = 0
    """The stage that removes or replaces it, if one does."""
    rounds_are_provisional: bool = False


def guns_of(diagram: Diagram, stages: Sequence[Ship], library: Library) -> list[WeaponBox]:
    armoury = library.armoury[stages[0].game]
    removed_by = {c.mark: c.removed_by for g in diagram.groups if g.id == "weapon" for c in g.cells}
    guns: dict[tuple[str, str], WeaponBox] = {}
    in_box: dict[str, WeaponBox] = {}
    for marked in diagram.mounts:
        ship = stages[marked.stage]
        mount = ship.weapons[marked.index]
        weapon = armoury[mount.weapon]
        if mount.rounds is None:
            provisional = weapon.is_provisional("ammunition", "rounds")
        else:
            provisional = ship.is_provisional("weapons", marked.index, "rounds")
        for mark in marked.marks:
            if (old := in_box.get(mark)) and old.weapon is not weapon:
                guns[mark, old.weapon.label] = old._replace(lost_by=marked.stage)
            earlier = guns.get((mark, weapon.label)) or WeaponBox(mark, weapon, ())
            mounts = (*earlier.mounts, (marked.stage, mount))
            guns[mark, weapon.label] = in_box[mark] = WeaponBox(
                mark, weapon, mounts, removed_by[mark], provisional or earlier.rounds_are_provisional
            )
    return sorted(guns.values(), key=lambda gun: (not gun.mark.isdigit(), len(gun.mark), gun.mark))


def by_weapon(guns: Sequence[WeaponBox]) -> list[list[WeaponBox]]:
    groups: dict[str, list[WeaponBox]] = {}
    for gun in guns:
        groups.setdefault(gun.weapon.label, []).append(gun)
    return list(groups.values())


def is_uncharted(weapon: Weapon) -> bool:
    return not (weapon.modes or weapon.tables or weapon.option_mount)


def is_stand_in(weapon: Weapon) -> bool:
    """Nothing is known of it. One that its designer describes may simply have no use for a chart."""
    return is_uncharted(weapon) and not (weapon.description or weapon.notes or weapon.reminders)
