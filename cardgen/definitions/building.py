"""A version becomes its definition: a ship in each of its forms, a weapon, an empire, a game's charts."""

from dataclasses import dataclass, field

from cardgen.definitions.assets import with_assets
from cardgen.definitions.base import Definition, Source
from cardgen.definitions.binding import bind
from cardgen.definitions.documents import MODELS
from cardgen.definitions.files import Folder
from cardgen.definitions.library import Design
from cardgen.definitions.nodes import Node
from cardgen.definitions.problems import Invalid, Problem
from cardgen.definitions.provisional import with_marks_listed
from cardgen.definitions.resolving import Version, changed
from cardgen.definitions.scalars import check_weapon_label
from cardgen.definitions.ship import Ship

# What a ship cannot do without, to stand in for a faulty value while the rest is checked.
STAND_INS = {"ship": "faulty", "name": "", "shields": ["1"] * 6, "systems": {}}
PRUNED_BY_ITEM = ("systems", "weapons", "refits")


@dataclass
class Built:
    product: Definition | Design | None = None
    """With problems, a ship is what is left of it without its faulty values."""
    problems: list[Problem] = field(default_factory=list)
    assets: dict[str, bytes] = field(default_factory=dict)
    pruned: set[str | int] = field(default_factory=set)
    """The top-level keys that lost something."""


def build(version: Version, folder: Folder) -> Built:
    built, kind = Built(), version.key.kind
    if kind == "ship":
        built.product = _design(version.tree, folder, built)
        return built
    tree = with_marks_listed(with_assets(version.tree, kind, folder, built.assets, built.problems))
    built.product, faults = bind(MODELS[kind], Source(tree, version.patched, version.built_in))
    built.problems += map(tree.explain, faults)
    if kind == "weapon":
        aliases = tree.entries.get("aliases")
        for label in (tree.entries["weapon"], *(aliases.listed if aliases else ())):
            try:
                check_weapon_label(label.text)
            except Invalid as fault:
                built.problems.append(label.explain(fault))
    return built


def _design(tree: Node, folder: Folder, built: Built) -> Design | None:
    tree, ship = _ship(tree, folder, built)
    if ship is None:
        return None
    refitted, fleet, form = [], None, tree
    for refit in tree.entries["refits"].items if ship.refits else ():
        form, after = _ship(_changed(form, refit, built), folder, built)
        refitted.append(after or ship)
    if ship.fleet_scale:
        scale = tree.entries["fleet_scale"]
        form = tree.put(("points",), scale.find("points")).without("refits")
        fleet = _ship(_changed(form, scale, built), folder, built)[1]
    return Design(ship, tuple(refitted), fleet)


def _changed(tree: Node, owner: Node, built: Built) -> Node:
    changes = owner.entries.get("changes")
    if changes is None:
        return tree
    problems: list[Problem] = []
    result = changed(tree, "ship", changes, problems)
    # A change cannot find a value that was faulty.
    if not (built.pruned & {"systems", "weapons"}):
        built.problems += problems
    return result


def _ship(tree: Node, folder: Folder, built: Built) -> tuple[Node, Ship | None]:
    """A model reports faults between values only once each value is sound, so this may take a few rounds."""
    for _ in range(3):
        shown = with_marks_listed(with_assets(tree, "ship", folder, built.assets, built.problems))
        ship, faults = bind(Ship, Source(shown))
        if ship:
            return tree, ship
        built.problems += (shown.explain(fault) for fault in faults if fault.at or not built.pruned)
        tree = _pruned(tree, faults, built)
    return tree, None


def _pruned(tree: Node, faults: list[Invalid], built: Built) -> Node:
    paths = {fault.at[: 2 if fault.at[0] in PRUNED_BY_ITEM else 1] for fault in faults if fault.at}
    built.pruned |= {path[0] for path in paths} | (STAND_INS.keys() - tree.entries.keys())
    # From the end of each list, so that the positions before stay true.
    for path in sorted(paths, key=lambda path: [str(step).zfill(9) for step in path], reverse=True):
        tree = tree.put(path, None)
    return tree.holding({key: _node(value, tree) for key, value in STAND_INS.items()} | tree.entries)


def _node(value: object, at: Node) -> Node:
    if isinstance(value, list):
        return at.holding([at.holding(item) for item in value])
    return at.holding(value if isinstance(value, str) else {})
