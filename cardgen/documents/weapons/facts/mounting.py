"""What a weapon's rules say about its targets, its mounts and its repair."""

from collections.abc import Iterator

from cardgen.documents.numbers import amount, daggered
from cardgen.documents.phrases import listed, spaced, with_unit
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.facts.fact import Fact, fact
from cardgen.documents.weapons.lines import is_shifted
from cardgen.documents.weapons.wording import cite, said
from cardgen.library.edition import Library
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Mounted
from cardgen.rules.weapons.ranges import true_ranges

MARKINGS = {
    "numbered": "with a number in each box",
    "lettered": "with a letter in each box",
    "rack": "among the racks",
}


def target_facts(gun: Mounted) -> Iterator[Fact]:
    weapon, ways = gun.weapon, own_ways(gun)
    if weapon.ignores_ew:
        yield fact("EW", said(weapon, "ECM does not shift its roll", "ignores_ew"), cite(gun, "ignores_ew"))
    elif is_shifted(gun):
        text = "add the ECM shift to the roll"
        if any(way.mode.rolls for way in ways):
            text += "; each point past the last row moves one column to the right"
        yield fact("EW", text, cite(gun, "ew_shift"), routine=True)
    if bonus := weapon.target_ecm:
        text = wording.ecm_gain(weapon)
        if bonus.shuttles_use_dfr:
            by_dfr = "Shuttles and fighters use their DFR in place of size class"
            text += f". {said(weapon, by_dfr, 'target_ecm', 'shuttles_use_dfr')}"
        yield fact("Size", text, cite(gun, "target_ecm"))
    if weapon.hit_modifier:
        yield fact("Size", wording.hit_modifier(weapon), cite(gun, "hit_modifier"))
    if weapon.ecm_for:
        yield fact("Size", f"{wording.ecm_for(weapon)} at any range", cite(gun, "ecm_for"))
    if is_shifted(gun):
        yield from _small_targets(gun)
    if weapon.equipment:
        aids = said(weapon, listed(weapon.equipment), "equipment")
        yield fact("Aids", f"a mount may have {aids}", cite(gun, "equipment"))
    elif rule := weapon.rule_for("equipment"):
        yield fact("Aids", said(weapon, "it cannot use fire control aids", "equipment"), rule)


def _small_targets(gun: Mounted) -> Iterator[Fact]:
    farthest = max((r.high for way in own_ways(gun) if (r := true_ranges(way))), default=0)
    alike: dict[str, list[str]] = {}
    for target, steps in gun.game.fire.small_targets.items():
        at = ("fire", "small_targets", target)
        gains = (
            f"+{daggered(str(ecm), gun.game.is_provisional(*at, start))} from {start}"
            for start, ecm in sorted(steps.items())
            if start <= farthest
        )
        if text := ", ".join(gains):
            alike.setdefault(text, []).append(f"{spaced(target)}s")
    if cases := "; ".join(f"{listed(targets)} {text}" for text, targets in alike.items()):
        text = f"small targets gain ECM by range: {cases}"
        yield fact("Size", text, cite(gun, "small_targets"), routine=True)


def mount_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    labels = said(weapon, listed([weapon.label, *weapon.aliases], "or"), "aliases")
    marking = said(weapon, MARKINGS[weapon.marking], "boxes")
    if weapon.aliases or weapon.boxes:
        text = f"a ship’s card shows it as {labels}, {marking}"
        yield fact("Boxes", text, cite(gun, "boxes", "aliases"), routine=True)
    if weapon.arcs is not None:
        arcs = f"only {listed(weapon.arcs, 'or')}" if weapon.arcs else "it fires all round"
        yield fact("Arcs", said(weapon, arcs, "arcs"), cite(gun, "arcs"), routine=True)
    if weapon.mount_ranges:
        ranges = said(weapon, listed(map(str, weapon.mount_ranges), "or"), "mount_ranges")
        yield fact("Mounts", f"a mount’s maximum range is {ranges}", cite(gun, "mount_ranges"), routine=True)
    if weapon.family:
        yield fact("Family", said(weapon, weapon.family, "family"), routine=True)
    if weapon.option_mount:
        text = said(weapon, "it is empty until the player fills it with another weapon", "option_mount")
        yield fact("Mounts", text, cite(gun, "option_mount"))
    if weapon.bases_only:
        yield fact("Mounts", said(weapon, "only bases carry it", "bases_only"), cite(gun, "bases_only"))
    if ammunition := weapon.ammunition:
        uses = [
            (way, said(way, amount(way.mode.uses), "uses")) for way in own_ways(gun) if way.mode.uses != 1
        ]
        unit = "space" if uses else "round"
        text = f"{with_unit(said(weapon, ammunition.rounds, 'ammunition', 'rounds'), unit)} in each box"
        if ammunition.rounds is None:
            text = f"each mount says how many {unit}s it holds"
        if ammunition.sizes:
            sizes = said(weapon, listed(map(str, ammunition.sizes), "or"), "ammunition", "sizes")
            text += f", unless the ship’s card says otherwise ({sizes})"
        text += "".join(f"; {wording.mode_name(way)} takes {cost}" for way, cost in uses if weapon.ranges)
        yield fact("Ammo", text, weapon.rule_for("ammunition", "rounds"))
        if ammunition.reload is not None:
            cost = with_unit(said(weapon, amount(ammunition.reload), "ammunition", "reload"), "repair point")
            yield fact("Reload", f"{cost} to refill an empty mount", weapon.rule_for("ammunition", "reload"))
    if weapon.impulse_track:
        text = said(weapon, "mark each shot on the box’s Impulse Used track", "impulse_track")
        yield fact("Track", text, cite(gun, "impulse_track"))


def repair_facts(gun: Mounted, library: Library) -> Iterator[Fact]:
    weapon = gun.weapon
    if weapon.destroyed_on:
        result = said(weapon, spaced(weapon.destroyed_on), "destroyed_on")
        yield fact("Damage", f"destroyed on {result} hits", cite(gun, "destroyed_on"), routine=True)
    costs = []
    if weapon.repair is not None:
        costs.append(f"{with_unit(said(weapon, amount(weapon.repair), 'repair'), 'point')} a box")
    for key, pattern in (("repair_by_range", "{} for range {}"), ("repair_by_rounds", "{} with {} rounds")):
        by_size = sorted(getattr(weapon, key).items())
        costs.append(
            ", ".join(pattern.format(said(weapon, amount(c), key, size), size) for size, c in by_size)
        )
    if text := "; ".join(filter(None, costs)):
        yield fact("Repair", text, cite(gun, "repair", "repair_by_range", "repair_by_rounds"), routine=True)
    for label in weapon.repair_as:
        lesser = library.armoury[weapon.game].get(label)
        cost = lesser and repair_cost(lesser)
        price = f", for {with_unit(daggered(amount(cost.value), cost.provisional), 'point')}" if cost else ""
        text = f"it may be repaired as {said(weapon, label, 'repair_as')}{price}"
        yield fact("Repair", text, cite(gun, "repair_as"))
    if not weapon.repair_as and (rule := weapon.rule_for("repair_as")):
        yield fact("Repair", said(weapon, "it cannot be repaired as a lesser weapon", "repair_as"), rule)
