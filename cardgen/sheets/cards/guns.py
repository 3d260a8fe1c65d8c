"""A ship's weapon boxes, each followed through the refits. Stage 0 is the ship as built."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.definitions.library import Library
from cardgen.definitions.mount import Mount
from cardgen.definitions.ship import Ship
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.diagram.model import Diagram


class Gun(NamedTuple):
    """One weapon in one box. A refit may put another in the same box."""

    mark: str
    weapon: Weapon
    mounts: tuple[tuple[int, Mount], ...]
    """The stage that brings it and each that changes it, with its mount from then on."""
    lost_by: int = 0
    """The stage that removes or replaces it, if one does."""
    rounds_are_provisional: bool = False


def guns_of(diagram: Diagram, stages: Sequence[Ship], library: Library) -> list[Gun]:
    armoury = library.armoury[stages[0].game]
    removed_by = {c.mark: c.removed_by for g in diagram.groups if g.id == "weapon" for c in g.cells}
    guns: dict[tuple[str, str], Gun] = {}
    in_box: dict[str, Gun] = {}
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
            earlier = guns.get((mark, weapon.label)) or Gun(mark, weapon, ())
            mounts = (*earlier.mounts, (marked.stage, mount))
            guns[mark, weapon.label] = in_box[mark] = Gun(
                mark, weapon, mounts, removed_by[mark], provisional or earlier.rounds_are_provisional
            )
    return sorted(guns.values(), key=lambda gun: (not gun.mark.isdigit(), len(gun.mark), gun.mark))


def by_weapon(guns: Sequence[Gun]) -> list[list[Gun]]:
    groups: dict[str, list[Gun]] = {}
    for gun in guns:
        groups.setdefault(gun.weapon.label, []).append(gun)
    return list(groups.values())
