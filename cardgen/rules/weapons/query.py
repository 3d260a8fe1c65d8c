"""A question about one shot, as `cardgen fire` asks it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.library.edition import Library
from cardgen.library.problems import did_you_mean
from cardgen.library.scalars import snake
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.firing import chosen_way, fire
from cardgen.rules.weapons.mounted import Mounted, Refused
from cardgen.rules.weapons.sequences import quickest_energy
from cardgen.rules.weapons.shots import Aimed, Shot, aim
from cardgen.rules.weapons.state import new_box, next_turn

PSEUDO = "pseudo"


class Answer(NamedTuple):
    aimed: Aimed
    energy: Fraction | None
    """All that was put in. None if the definition does not say what the weapon takes."""
    energy_is_provisional: bool
    lost: Refused | None
    """Why an earlier load was lost on the way, if one was."""


def weapons_labelled(library: Library, label: str, game: str | None = None) -> list[Weapon]:
    """One for each game that has the label."""
    label = label.strip().upper()
    found = [armoury[label] for armoury in library.armoury.values() if label in armoury]
    if found and game and all(weapon.game != game for weapon in found):
        raise CardgenError(f"{label} is a weapon of {library.games[found[0].game].name} only.")
    if not found:
        known = [
            each for name, armoury in library.armoury.items() if game in (None, name) for each in armoury
        ]
        raise CardgenError(f"Unknown weapon {label}; {did_you_mean(label, known, 'is --library right?')}")
    # The library's own weapon is meant before a standard one of the other game.
    own = [weapon for weapon in found if (weapon.game, weapon.label) not in library.standard_weapons]
    return [weapon for weapon in (found if game else own or found) if game in (None, weapon.game)]


def at_speed(gun: Mounted, speed: int) -> Mounted:
    """With its seekers upgraded to that speed. Raises Refused if they do not come in it."""
    weapon, offered = gun.weapon, [each.speed for each in gun.weapon.speed_upgrades]
    if speed not in offered:
        hint = f"; it has {' and '.join(map(str, offered))}" if offered else ""
        raise Refused(f"{weapon.label} has no upgrade to speed {speed}{hint}", gun.rule("speed_upgrades"))
    modes = {
        key: mode.model_copy(update={"flight": mode.flight.model_copy(update={"speed": speed})})
        if mode.flight
        else mode
        for key, mode in weapon.modes.items()
    }
    faster = weapon.model_copy(update={"modes": modes})
    ways = tuple(each._replace(weapon=faster) if each.weapon is weapon else each for each in gun.ways)
    return gun._replace(weapon=faster, ways=ways)


def impulses_to_fly(gun: Mounted, aimed: Aimed, hexes: int) -> int | None:
    """For a seeker launched just before the first movement of a turn."""
    flight = aimed.chart.mode.flight
    if not (aimed.chart.seeking and flight and flight.speed):
        return None
    return -(-hexes * gun.game.movement.impulses // flight.speed)


def _decoy(gun: Mounted, shot: Shot, arm: Sequence[Fraction] | None) -> Answer:
    """It flies as the usual load does, and scores nothing."""
    if arm and any(arm):
        raise Refused("a pseudo-torpedo takes no energy", gun.rule("pseudo"))
    real = aim(gun, gun.ways[0], shot)
    harmless = dict.fromkeys(real.results, Damage())
    decoy = replace(real, way=real.way._replace(name=PSEUDO), results=harmless, feedback=None, cells=())
    return Answer(decoy, Fraction(), False, None)


def ask(gun: Mounted, shot: Shot, mode: str | None = None, arm: Sequence[Fraction] | None = None) -> Answer:
    """Raises Refused. `arm` is the energy of each turn up to the shot, by default the quickest."""
    box = new_box(gun)
    if gun.weapon.pseudo and gun.ways and snake(mode or "") == PSEUDO and PSEUDO not in gun.weapon.modes:
        return _decoy(gun, shot, arm)
    if arm is None:
        wanted = chosen_way(box, mode) if mode or not gun.ways else gun.ways[0]
        if wanted.mode.charge.is_open:
            raise Refused(
                f"{wanted.title} takes any amount of energy: give it with --arm", wanted.rule("arm")
            )
        mode, arm = wanted.name, quickest_energy(wanted) or (Fraction(),)
    for energy in arm:
        box = next_turn(box, energy)
    way = chosen_way(box, mode)
    if gun.weapon.paid_on_firing and way.mode.arm and not box.loads:
        raise Refused(f"{way.title} needs {way.mode.charge} energy as it fires", way.rule("arm"))
    fired, aimed = fire(box, way, shot)
    paid_for = ("arm", "hold") if len(arm) > len(way.mode.arm) else ("arm",)
    provisional = any(way.weapon.is_provisional("modes", way.key, key) for key in paid_for)
    is_known = bool(way.mode.arm) or not way.weapon.unknown_energy
    return Answer(aimed, fired.energy if is_known else None, provisional, box.lost)
