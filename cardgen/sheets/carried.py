"""The weapons that a set of ships carries."""

from collections.abc import Iterable

from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapons.weapon import Weapon


def carried_weapons(designs: Iterable[Design], library: Library) -> list[Weapon]:
    """Those aboard in any refit or scale, each once."""
    ships = (ship for d in designs for ship in (d.ship, *d.refitted, d.fleet) if ship)
    found = (library.armoury[ship.game].get(mount.weapon) for ship in ships for mount in ship.weapons)
    return list({(weapon.game, weapon.label): weapon for weapon in found if weapon}.values())
