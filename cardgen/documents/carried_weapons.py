"""The weapons that a set of ships carries."""

from collections.abc import Iterable

from cardgen.library.edition import Design, Library
from cardgen.library.mount import Mount
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import mounted
from cardgen.rules.weapons.outclassed import outclassed


def carried_weapons(designs: Iterable[Design], library: Library) -> list[Weapon]:
    """Those aboard in any refit or scale, each once."""
    ships = (ship for d in designs for ship in (d.ship, *d.refitted, d.fleet) if ship)
    found = (
        library.armoury[ship.game].get(m.weapon) for ship in ships for m in mounts_with_craft(ship, library)
    )
    return list({(weapon.game, weapon.label): weapon for weapon in found if weapon}.values())


def mounts_with_craft(ship: Ship, library: Library) -> list[Mount]:
    """Its own, then those of the craft that it carries. A store that is named for a weapon counts as one."""
    known, armoury = library.games[ship.game].craft, library.armoury[ship.game]
    mounts = list(ship.weapons)
    for craft in (known[each.craft] for each in ship.carries if each.craft in known):
        stores = (name.upper() for name in craft.stores if name.upper() in armoury)
        mounts += [*craft.weapons, *(Mount(count=1, weapon=label) for label in stores)]
    return mounts


def with_fired_as(weapons: Iterable[Weapon], library: Library, only_useful: bool = False) -> list[Weapon]:
    """The weapons, then those whose charts they may fire on, each once."""
    found = {(weapon.game, weapon.label): weapon for weapon in weapons}
    waiting = list(found.values())
    for weapon in waiting:
        useless = outclassed(mounted(weapon, library)) if only_useful and weapon.fires_as[1:] else ()
        for label in weapon.fires_as if weapon.has_chart else ():
            lesser = library.armoury[weapon.game].get(label)
            if lesser and lesser.label not in useless and (lesser.game, lesser.label) not in found:
                found[lesser.game, lesser.label] = lesser
                waiting.append(lesser)
    return list(found.values())


def designs_by_empire(library: Library) -> dict[str, list[Design]]:
    """By case-folded name, in order of name and then id. Ships of no empire are under ""."""
    empires: dict[str, list[Design]] = {}
    for _, design in sorted(library.designs.items()):
        empires.setdefault(design.ship.empire.casefold(), []).append(design)
    return dict(sorted(empires.items()))
