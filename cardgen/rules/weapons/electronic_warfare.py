"""The ECM that a target has against a shot, and the shift that it gives."""

from math import ceil, isqrt

from cardgen.library.vocabulary import TARGETS
from cardgen.library.weapons.cells import Band
from cardgen.library.weapons.fire_rules import FireRules
from cardgen.library.weapons.weapon import Weapon


def shift_for(ecm: int) -> int:
    """D6.34."""
    return isqrt(max(ecm, 0))


def ecm_for(shift: int) -> Band:
    """The net ECM that gives this shift."""
    return Band(shift**2, (shift + 1) ** 2 - 1)


def natural_ecm(weapon: Weapon, target: str, size_class: int, dfr: int = 0) -> int:
    """What the weapon's own rules give the target for its size."""
    bonus = weapon.target_ecm
    if not bonus or (bonus.size_classes and size_class not in bonus.size_classes):
        return 0
    rating = dfr if bonus.shuttles_use_dfr and TARGETS[target].has_dfr else size_class
    return ceil(rating * bonus.per_size_class) + bonus.plus


def small_target_ecm(rules: FireRules, target: str, effective_range: int, nimble: bool = False) -> int:
    """E1.7."""
    kind = TARGETS[target]
    name = (nimble and kind.if_nimble) or target
    steps = rules.small_targets.get(name) or rules.small_targets.get(kind.ecm_as, {})
    return max((ecm for start, ecm in steps.items() if effective_range >= start), default=0)
