"""A question about one shot, as `cardgen fire` asks it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.library.edition import Library
from cardgen.library.problems import did_you_mean
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.firing import chosen_option, fire
from cardgen.rules.weapons.mounted import Mounted, Refused
from cardgen.rules.weapons.sequences import quickest_energy
from cardgen.rules.weapons.shots import Aimed, Shot
from cardgen.rules.weapons.state import new_box, next_turn


class Answer(NamedTuple):
    aimed: Aimed
    energy: Fraction
    """All that was put in."""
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
    return [weapon for weapon in found if game in (None, weapon.game)]


def ask(gun: Mounted, shot: Shot, mode: str | None = None, arm: Sequence[Fraction] | None = None) -> Answer:
    """Raises Refused. `arm` is the energy of each turn up to the shot, by default the quickest."""
    box = new_box(gun)
    if arm is None:
        wanted = chosen_option(box, mode) if mode or not gun.options else gun.options[0]
        mode, arm = wanted.name, quickest_energy(wanted) or (Fraction(),)
    for energy in arm:
        box = next_turn(box, energy)
    option = chosen_option(box, mode)
    if gun.weapon.paid_on_firing and option.mode.arm and not box.loads:
        raise Refused(f"{option.title} needs {option.mode.charge} energy as it fires", option.rule("arm"))
    fired, aimed = fire(box, option, shot)
    paid_for = ("arm", "hold") if len(arm) > len(option.mode.arm) else ("arm",)
    provisional = any(option.weapon.is_provisional("modes", option.key, key) for key in paid_for)
    return Answer(aimed, fired.energy, provisional, box.lost)
