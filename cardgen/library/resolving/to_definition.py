"""Makes the finished definitions from a resolved document, such as a ship with each of its refits."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from cardgen.library.base import Definition, Source
from cardgen.library.edition import Design
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem
from cardgen.library.reading.assets import with_assets
from cardgen.library.reading.documents import MODELS
from cardgen.library.reading.files import Folder
from cardgen.library.refit import faulty_needs
from cardgen.library.resolving.provisional import with_marks_listed
from cardgen.library.resolving.refit_combinations import RefitStages
from cardgen.library.resolving.resolver import Version, changed
from cardgen.library.resolving.to_model import D, bind
from cardgen.library.scalars import check_weapon_label
from cardgen.library.ship import Ship

# The kinds that are still checked without their faulty values, and what stands in for the required ones.
STAND_INS: dict[str, dict[str, Any]] = {
    "ship": {"ship": "faulty", "name": "faulty", "shields": ["1"] * 6, "systems": {}},
    "empire": {},
    "settings": {},
}
PRUNED_BY_ITEM = ("systems", "weapons", "refits")


@dataclass
class Built:
    product: Definition | Design | None = None
    """With problems, it may be what is left without the faulty values."""
    problems: list[Problem] = field(default_factory=list)
    assets: dict[str, bytes] = field(default_factory=dict)
    pruned: set[str | int] = field(default_factory=set)
    """The top-level keys that lost something."""


_SELF_CONTAINED: WeakKeyDictionary[Version, Built] = WeakKeyDictionary()
"""Kept from one opening of a library to the next."""


def build(version: Version, folder: Folder) -> Built:
    built = _SELF_CONTAINED.get(version) or _build(version, folder)
    if not (built.assets or built.problems):
        _SELF_CONTAINED[version] = built
    return built


def _build(version: Version, folder: Folder) -> Built:
    built, kind = Built(), version.key.kind
    if kind == "ship":
        built.product = _design(version.tree, folder, built)
    elif kind in STAND_INS:
        built.product = _salvaged(MODELS[kind], kind, version.tree, folder, built)[1]
    else:
        tree = with_marks_listed(with_assets(version.tree, kind, folder, built.assets, built.problems))
        built.product, faults = bind(MODELS[kind], Source(tree, version.patched, version.built_in))
        built.problems += map(tree.explain, faults)
        built.problems += _label_problems(tree) if kind == "weapon" else ()
    return built


def _label_problems(weapon: Node) -> Iterator[Problem]:
    for label in (weapon.entries["weapon"], *weapon.under("aliases").listed):
        try:
            check_weapon_label(label.text)
        except Invalid as fault:
            yield label.explain(fault)


def _design(tree: Node, folder: Folder, built: Built) -> Design | None:
    tree, ship = bound_ship(tree, folder, built)
    if ship is None:
        return None
    problems: list[Problem] = []
    refitted, alone = _refitted(tree, ship, folder, built, problems) if ship.refits else ((), ())
    fleet = None
    if ship.fleet_scale:
        scale = tree.entries["fleet_scale"]
        form = tree.put(("points",), scale.find("points")).without("refits")
        form = changed(form, "ship", scale.under("changes"), problems)
        fleet = bound_ship(form, folder, built)[1]
    # A change cannot find a value that was faulty.
    if not (built.pruned & {"systems", "weapons"}):
        built.problems += problems
    return Design(ship, refitted, fleet, alone, tree, files=Folder(folder.prefix, built.assets))


def _refitted(
    tree: Node, ship: Ship, folder: Folder, built: Built, problems: list[Problem]
) -> tuple[tuple[Ship, ...], tuple[tuple[Ship, Ship], ...]]:
    faults = list(faulty_needs(ship.refits))
    # A need cannot find a refit that was faulty.
    is_whole = "refits" not in built.pruned
    built.problems += map(tree.entries["refits"].explain, faults if is_whole else ())
    stages = RefitStages(
        tree, ship, lambda form: bound_ship(form, folder, built), in_series=bool(faults) or not is_whole
    )
    problems += stages.problems()
    positions = range(len(ship.refits))
    return tuple(stages.having(range(n + 1)).ship for n in positions), tuple(map(stages.alone, positions))


def bound_ship(tree: Node, folder: Folder, built: Built) -> tuple[Node, Ship | None]:
    return _salvaged(Ship, "ship", tree, folder, built)


def _salvaged(model: type[D], kind: str, tree: Node, folder: Folder, built: Built) -> tuple[Node, D | None]:
    """A model reports faults between values only once each value is sound, so this may take a few rounds."""
    for _ in range(3):
        shown = with_marks_listed(with_assets(tree, kind, folder, built.assets, built.problems))
        definition, faults = bind(model, Source(shown))
        if definition:
            return tree, definition
        built.problems += (shown.explain(fault) for fault in faults if fault.at or not built.pruned)
        tree = _pruned(tree, faults, STAND_INS[kind], built)
    return tree, None


def _pruned(tree: Node, faults: list[Invalid], stand_ins: dict[str, Any], built: Built) -> Node:
    paths = {fault.at[: 2 if fault.at[0] in PRUNED_BY_ITEM else 1] for fault in faults if fault.at}
    built.pruned |= {path[0] for path in paths} | (stand_ins.keys() - tree.entries.keys())
    # From the end of each list, so that the positions before stay true.
    for path in sorted(paths, key=lambda path: [str(step).zfill(9) for step in path], reverse=True):
        tree = tree.put(path, None)
    return tree.holding({key: _node(value, tree) for key, value in stand_ins.items()} | tree.entries)


def _node(value: Any, at: Node) -> Node:
    return at.holding([at.holding(item) for item in value] if isinstance(value, list) else value)
