"""Makes one ship as a player brings it: with a choice of its refits, and with its option mounts filled."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.library.edition import Design, Fitting
from cardgen.library.mount import Mount
from cardgen.library.nodes import Node
from cardgen.library.numbers import typed_amount
from cardgen.library.problems import KeyPath, ProblemsError
from cardgen.library.refit import with_needs
from cardgen.library.resolving.refit_combinations import RefitStage, RefitStages
from cardgen.library.resolving.to_definition import Built, bound_ship
from cardgen.library.weapons.weapon import Weapon


def fitted(
    design: Design,
    refits: Sequence[int],
    options: Sequence[Weapon],
    armoury: Mapping[str, Weapon],
) -> Design:
    """A design with no refits left to choose, whose points include those that it has.

    `options` go into its option mounts in order, one for each box. Any that are left over are ignored.
    """
    chosen, built, folder = with_needs(design.ship.refits, refits), Built(), design.files
    if not (design.ship.refits or options):
        return replace(design, fitting=Fitting(design, ()))
    stages = RefitStages(design.tree, design.ship, lambda tree: bound_ship(tree, folder, built))
    steps = [stages.having(chosen[:count]) for count in range(len(chosen) + 1)]
    tree = _filled(steps[-1], options, armoury).without("refits")
    if points := _points(design, chosen, steps):
        tree = tree.put(("points",), points)
    # Fleet scale is worked out from the ship as built, so it is not this ship's other side.
    fleet = None if chosen or options else design.fleet
    tree, ship = bound_ship(tree if fleet else tree.without("fleet_scale"), folder, built)
    problems = [*built.problems, *(problem for step in steps for problem in step.problems)]
    if problems or ship is None:
        raise ProblemsError(problems)
    return Design(ship, fleet=fleet, tree=tree, fitting=Fitting(design, chosen))


def _points(design: Design, chosen: Sequence[int], steps: Sequence[RefitStage]) -> Node | None:
    ship, (tree, last, _) = design.ship, steps[-1]
    # A refit that changes `points` itself has its price in that change.
    priced = [n for step, n in enumerate(chosen) if steps[step].ship.points == steps[step + 1].ship.points]
    if not (last.points and priced):
        return None
    added, node = sum(ship.refits[n].points or 0 for n in priced), tree.entries["points"]
    if min(value for _, value in last.points) + added < 0:
        message = f"its refits take off {-added} points, which is more than it costs"
        raise ProblemsError([node.problem("bad-number", message, "correct their points")])
    total = node.holding({key: node.holding(typed_amount(value + added)) for key, value in last.points})
    is_unsure = last.has_provisional("points") or any(
        ship.is_provisional("refits", n, "points") for n in priced
    )
    return total.stamped(provisional=is_unsure)


def is_option_mount(mount: Mount, armoury: Mapping[str, Weapon]) -> bool:
    return mount.weapon in armoury and armoury[mount.weapon].option_mount


def _filled(stage: RefitStage, options: Sequence[Weapon], armoury: Mapping[str, Weapon]) -> Node:
    tree, ship, waiting = stage.tree, stage.ship, list(options)
    if not options:
        return tree
    placed: dict[tuple[str, str | None], list[Weapon]] = {}
    for mount in (mount for mount in ship.weapons if is_option_mount(mount, armoury)):
        placed.setdefault((mount.weapon, mount.arc), []).extend(waiting[: mount.count])
        del waiting[: mount.count]
    tree = _with_weapons(tree, ("weapons",), ship.weapons, {key: list(each) for key, each in placed.items()})
    for name, part in ship.parts.items():
        tree = _with_weapons(tree, ("parts", name, "weapons"), part.weapons, placed)
    return tree


def _with_weapons(
    tree: Node, path: KeyPath, mounts: Sequence[Mount], placed: Mapping[tuple[str, str | None], list[Weapon]]
) -> Node:
    """Takes the weapons out of `placed` as it uses them."""
    if not (listing := tree.find(*path)):
        return tree
    items = []
    for node, mount in zip(listing.items, mounts, strict=True):
        waiting = placed.get((mount.weapon, mount.arc), [])
        if not waiting:
            items.append(node)
            continue
        boxes = [
            f"{weapon.label} {mount.arc if mount.arc and _takes_arc(weapon) else ''}".strip()
            for weapon in waiting[: mount.count]
        ]
        del waiting[: mount.count]
        boxes += [f"{mount.weapon} {mount.arc or ''}".strip()] * (mount.count - len(boxes))
        items += (node.holding(f"{boxes.count(box)} {box}") for box in dict.fromkeys(boxes))
    return tree.put(path, listing.holding(items))


def _takes_arc(weapon: Weapon) -> bool:
    """A rack launches all round, wherever it is mounted."""
    return weapon.needs_arc or (weapon.arcs is None and weapon.marking != "rack")
