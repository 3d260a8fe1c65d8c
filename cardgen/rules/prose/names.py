"""Finds the weapon, ship, system or craft that rule text names."""

from typing import NamedTuple

from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.scalars import snake
from cardgen.library.weapons.weapon import Weapon

KINDS = ("weapon", "ship", "system", "craft")


class Named(NamedTuple):
    kind: str
    game: str
    name: str
    definition: Definition
    is_standard: bool = False


def named(library: Library, typed: str, kinds: tuple[str, ...] = KINDS) -> Named | None:
    """A game or a kind may come first, as in fc:PH-1 and ship:d7. Raises Invalid if it could be several."""
    *prefixes, name = map(str.strip, typed.split(":"))
    found = [
        each
        for each in _all_called(library, name)
        if each.kind in kinds and all(prefix.lower() in (each.kind, each.game) for prefix in prefixes)
    ]
    found = [each for each in found if each.name == name] or found
    found = [each for each in found if not each.is_standard] or found
    if len(found) > 1:
        games = {design.ship.game for design in library.designs.values()}
        games |= {game for game, _ in library.own_weapons}
        found = [each for each in found if each.game in games] or found
    if len(found) > 1:
        first, second = found[:2]
        apart = (first.game, second.game) if first.kind == second.kind else (first.kind, second.kind)
        fix = f"write {' or '.join(f'{prefix}:{typed}' for prefix in apart)}"
        raise Invalid("ambiguous-name", f"{typed} names more than one thing", fix)
    return found[0] if found else None


def weapon_named(library: Library, name: str) -> Weapon:
    """The weapon of `{{ table NAME }}`. Raises Invalid."""
    found = named(library, name, ("weapon",))
    if not (found and isinstance(found.definition, Weapon)):
        raise Invalid("unknown-weapon", f"unknown weapon {name}", did_you_mean(name, labels(library)))
    return found.definition


def labels(library: Library) -> list[str]:
    return [label for armoury in library.armoury.values() for label in armoury]


def _all_called(library: Library, name: str) -> list[Named]:
    found = []
    for game, armoury in library.armoury.items():
        if weapon := armoury.get(name.upper()):
            key = (game, weapon.label)
            is_standard = key in library.standard_weapons and key not in library.own_weapons
            found.append(Named("weapon", game, name.upper(), weapon, is_standard))
    folded = name.casefold()
    ships = (design.ship for key, design in library.designs.items() if key.casefold() == folded)
    found += (Named("ship", ship.game, ship.id, ship) for ship in ships)
    for game, rules in library.games.items():
        parts = {"system": rules.systems.get(snake(name)), "craft": rules.craft.get(snake(name))}
        found += (Named(kind, game, p.key, p, p.source.built_in) for kind, p in parts.items() if p)
    return found
