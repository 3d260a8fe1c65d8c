"""Damage to a weapon box, its repair, and reloading."""

from dataclasses import replace
from fractions import Fraction

from cardgen.library.edition import Library
from cardgen.library.vocabulary import OTHER_HITS
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.state import BoxState, check_working, discharge, new_box


def damaged(box: BoxState, result: str) -> BoxState:
    """`result` is a cell of the damage allocation chart. The energy in the box goes with it."""
    weapon = box.gun.weapon
    if result != weapon.destroyed_on and not (result in OTHER_HITS and OTHER_HITS[result].takes_any_weapon):
        raise Refused(f"a {result} hit does not destroy {weapon.label}", box.gun.rule("destroyed_on"))
    return replace(discharge(box), destroyed=True)


def repaired(box: BoxState, library: Library, label: str | None = None) -> tuple[BoxState, Fraction]:
    """The box, as itself or as the lesser weapon of that label, and the repair points that it took."""
    gun, weapon = box.gun, box.gun.weapon
    armoury = library.armoury[weapon.game]
    becomes = armoury.get(label) if label else weapon
    if becomes is None or (
        becomes.label != weapon.label and becomes not in map(armoury.get, weapon.repair_as)
    ):
        raise Refused(f"{weapon.label} cannot be repaired as {label}", gun.rule("repair_as"))
    if becomes.label != weapon.label:
        gun = mounted(becomes, library)._replace(arc=gun.arc)
        box = replace(box, gun=gun, rounds=new_box(gun).rounds)
    if not (cost := repair_cost(becomes, gun.range, gun.rounds)):
        raise Refused(f"{becomes.label} has no repair cost", becomes.rule)
    return replace(discharge(box), destroyed=False), cost.value


def reloaded(box: BoxState) -> tuple[BoxState, Fraction]:
    """The box with a full magazine, and the repair points that it took."""
    gun, ammunition = box.gun, box.gun.weapon.ammunition
    check_working(box)
    if not ammunition or ammunition.reload is None:
        raise Refused(f"{gun.weapon.label} has no rule for reloading", gun.rule("ammunition"))
    if box.rounds:
        raise Refused(f"{gun.weapon.label} is reloaded only when empty", gun.rule("ammunition", "reload"))
    return replace(box, rounds=new_box(gun).rounds), ammunition.reload
