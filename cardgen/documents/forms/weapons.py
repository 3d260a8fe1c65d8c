"""The weapons on an energy allocation form: which need a line, and what they cost."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagram.arranging.armament import armament
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.carried_weapons import carried_weapons
from cardgen.documents.numbers import DASH, amount
from cardgen.documents.phrases import joined, listed
from cardgen.documents.weapons.wording import arming, hold_note, holding, power, said, short_name
from cardgen.library.edition import Design, Library
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.mounted import Mounted, WayToFire, mounted


class ArmedBox(NamedTuple):
    mark: str
    """As on the SSD."""
    name: str
    remark: str
    weapons: tuple[Weapon, ...]
    """What it is at first, then what refits make it."""


def _shares_capacitor(weapon: Weapon) -> bool:
    return bool(weapon.has_chart and weapon.capacitor and weapon.capacitor.shared)


def _needs_a_line(weapon: Weapon) -> bool:
    """What a system with no chart costs is not known, so it gets a line unless it is a rack."""
    if not weapon.has_chart or weapon.unknown_energy:
        return weapon.marking == "lettered"
    return not _shares_capacitor(weapon) and any(mode.charge.most for mode in weapon.modes.values())


def armed_boxes(history: RefitHistory, library: Library) -> list[ArmedBox]:
    armoury = library.armoury[history.stages[0].game]
    parts, mounts = armament(history, armoury)
    removals = {cell.mark: cell.removed_by for part in parts for cell in part.boxes}
    boxes: dict[str, ArmedBox] = {}
    latest: dict[str, str] = {}
    for mount in (mount for mount in mounts if _needs_a_line(armoury[mount.weapon])):
        weapon, name = armoury[mount.weapon], joined([mount.weapon, mount.arc], " ")
        for mark in mount.marks:
            if mark not in boxes:
                arrival = history.remark(mount.stage, "added") if mount.stage else ""
                boxes[mark] = ArmedBox(mark, name, arrival, (weapon,))
            elif name != latest[mark]:
                change = " ".join(word for word in name.split() if word not in latest[mark].split())
                box = _with_remark(boxes[mark], history.remark(mount.stage, change or "no arc"))
                boxes[mark] = box._replace(weapons=(*box.weapons, weapon))
            latest[mark] = name
    return [
        _with_remark(box, history.remark(removals[mark], "removed")) if removals[mark] else box
        for mark, box in sorted(boxes.items(), key=lambda pair: (len(pair[0]), pair[0]))
    ]


def _with_remark(box: ArmedBox, remark: str) -> ArmedBox:
    return box._replace(remark=joined([box.remark, remark], " · "))


def gathered(boxes: Sequence[ArmedBox], by_arc: bool) -> Iterator[ArmedBox]:
    """Like boxes on one line, for a ship with too many to have a line each."""
    groups: dict[tuple[str, str], list[ArmedBox]] = {}
    for box in boxes:
        groups.setdefault((box.name, box.remark) if by_arc else (box.weapons[0].label, ""), []).append(box)
    for (name, remark), alike in groups.items():
        if len(alike) == 1:
            yield alike[0]
        else:
            first = boxes.index(alike[0])
            is_a_run = list(boxes[first : first + len(alike)]) == alike
            marks = f" ({alike[0].mark}{DASH}{alike[-1].mark})" if is_a_run else ""
            yield ArmedBox("", f"{len(alike)} {name}{marks}", remark, alike[0].weapons)


def usual_cost(weapon: Weapon, library: Library) -> tuple[str, str]:
    """A figure and its unit."""
    gun = mounted(weapon, library)
    if not gun.ways or weapon.unknown_energy:
        return "", ""
    if weapon.capacitor:
        return said(weapon, amount(gun.capacitor), "capacitor", "holds"), "at most"
    usual = gun.ways[0]
    unit = "a shot" if gun.pays_by_shot else "" if usual.mode.hold is None else f"hold {holding(usual)}"
    return said(usual, "+".join(map(str, usual.mode.arm)), "arm"), unit


def shot_costs(design: Design, library: Library) -> str:
    guns = (
        mounted(weapon, library) for weapon in carried_weapons([design], library) if _shares_capacitor(weapon)
    )
    by_cost: dict[str, list[str]] = {}
    for gun in guns:
        by_cost.setdefault(arming(gun.ways[0]) or "0", []).append(gun.weapon.label)
    costs = " · ".join(f"{cost} for {listed(labels, 'or')}" for cost, labels in by_cost.items())
    return costs and f"A shot draws {costs}"


def arming_costs(weapon: Weapon, library: Library) -> str:
    return _arming_costs(mounted(weapon, library))


@lru_cache(maxsize=256)
def _arming_costs(gun: Mounted) -> str:
    # A mode that only fires another's load in a new way has no cost of its own.
    weapon = gun.weapon
    ways = [way for way in own_ways(gun) if not (weapon.unknown_energy or way.mode.borrows("arm"))]

    def cost(way: WayToFire) -> str:
        name = f"{short_name(way).lower()} " if len(ways) > 1 else ""
        held = "" if way.mode.hold is None else f", hold {holding(way)}{hold_note(way)}"
        return f"{name}{arming(way) or 'free'}{' a shot' if gun.pays_by_shot else held}"

    phrases = [cost(way) for way in ways] or ["see its own rules"]
    if ways and not gun.pays_by_shot and all(way.mode.hold is None for way in ways):
        phrases.append("cannot be held" + hold_note(ways[0]))
    if weapon.rolling_delay is not None:
        phrases.append(f"rolling delay {said(weapon, amount(weapon.rolling_delay), 'rolling_delay')}")
    if weapon.power:
        phrases.append(power(weapon))
    return f"{weapon.label}: {' · '.join(phrases)}"
