"""What a weapon's rules say about its targets, its mounts and its repair."""

from collections.abc import Iterator

from cardgen.definitions.library import Library
from cardgen.rules.weapons.charts import own_options
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import Mounted
from cardgen.rules.weapons.reach import true_ranges
from cardgen.sheets.numbers import amount, daggered
from cardgen.sheets.weapons import words
from cardgen.sheets.weapons.facts import Fact, fact
from cardgen.sheets.weapons.words import cite, counted, listed, said, spaced

MARKINGS = {"numbered": "and numbered", "lettered": "and lettered", "rack": "each a rack"}


def is_shifted(gun: Mounted) -> bool:
    rolled = any(option.mode.hit or option.mode.rolls for option in own_options(gun))
    return rolled and gun.game.fire.ew_shift and not gun.weapon.ignores_ew


def target_facts(gun: Mounted) -> Iterator[Fact]:
    weapon, options = gun.weapon, own_options(gun)
    if weapon.ignores_ew:
        yield fact("EW", said(weapon, "ECM does not shift its roll", "ignores_ew"), cite(gun, "ignores_ew"))
    elif is_shifted(gun):
        text = "add the shift to the roll"
        if any(option.mode.rolls for option in options):
            text += "; past the last row, move a column to the right instead"
        yield fact("EW", text, cite(gun, "ew_shift"), routine=True)
    if bonus := weapon.target_ecm:
        sizes = bonus.size_classes and said(weapon, bonus.size_classes, "target_ecm", "size_classes")
        text = f"a target {f'of size class {sizes} ' if sizes else ''}gains ECM: {words.ecm_formula(weapon)}"
        if bonus.shuttles_use_dfr:
            text += (
                f". {said(weapon, 'Shuttles and fighters count their DFR', 'target_ecm', 'shuttles_use_dfr')}"
            )
        yield fact("Size", text, cite(gun, "target_ecm"))
    if is_shifted(gun):
        yield from _small_targets(gun)
    if weapon.equipment:
        aids = said(weapon, listed(weapon.equipment), "equipment")
        yield fact("Aids", f"a mount may have {aids}", cite(gun, "equipment"))
    elif rule := weapon.rule_for("equipment"):
        yield fact("Aids", said(weapon, "it cannot use fire control aids", "equipment"), rule)


def _small_targets(gun: Mounted) -> Iterator[Fact]:
    farthest = max(reach.high for option in own_options(gun) if (reach := true_ranges(option)))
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
        text = f"small targets gain ECM with range: {cases}"
        yield fact("Size", text, cite(gun, "small_targets"), routine=True)


def mount_facts(gun: Mounted) -> Iterator[Fact]:
    weapon = gun.weapon
    labels = said(weapon, listed([weapon.label, *weapon.aliases], "or"), "aliases")
    marking = said(weapon, MARKINGS[weapon.marking], "boxes")
    yield fact("Boxes", f"labelled {labels}, {marking}", cite(gun, "boxes", "aliases"), routine=True)
    if weapon.arcs is not None:
        arcs = f"only {listed(weapon.arcs, 'or')}" if weapon.arcs else "it fires all round"
        yield fact("Arcs", said(weapon, arcs, "arcs"), cite(gun, "arcs"), routine=True)
    if weapon.mount_ranges:
        ranges = said(weapon, listed(map(str, weapon.mount_ranges), "or"), "mount_ranges")
        yield fact("Mounts", f"each reaches to range {ranges}", cite(gun, "mount_ranges"), routine=True)
    if weapon.bases_only:
        yield fact("Mounts", said(weapon, "only bases carry it", "bases_only"), cite(gun, "bases_only"))
    if ammunition := weapon.ammunition:
        uses = [(o, said(o, amount(o.mode.uses), "uses")) for o in own_options(gun) if o.mode.uses != 1]
        unit = "space" if uses else "round"
        text = f"{counted(said(weapon, ammunition.rounds, 'ammunition', 'rounds'), unit)} in each box"
        if ammunition.sizes:
            sizes = said(weapon, listed(map(str, ammunition.sizes), "or"), "ammunition", "sizes")
            text += f", unless its mount says; it may have {sizes}"
        text += "".join(f"; {words.mode_name(option)} takes {cost}" for option, cost in uses if weapon.ranges)
        yield fact("Ammo", text, weapon.rule_for("ammunition", "rounds"))
        if ammunition.reload is not None:
            cost = counted(said(weapon, amount(ammunition.reload), "ammunition", "reload"), "repair point")
            yield fact("Reload", f"{cost} for an empty mount", weapon.rule_for("ammunition", "reload"))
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
        costs.append(f"{counted(said(weapon, amount(weapon.repair), 'repair'), 'point')} a box")
    for key, wording in (("repair_by_range", "{} at range {}"), ("repair_by_rounds", "{} with {} rounds")):
        by_size = sorted(getattr(weapon, key).items())
        costs.append(
            ", ".join(wording.format(said(weapon, amount(c), key, size), size) for size, c in by_size)
        )
    if text := "; ".join(filter(None, costs)):
        yield fact("Repair", text, cite(gun, "repair", "repair_by_range", "repair_by_rounds"), routine=True)
    for label in weapon.repair_as:
        lesser = library.armoury[weapon.game].get(label)
        cost = lesser and repair_cost(lesser)
        price = f", for {daggered(amount(cost.value), cost.provisional)}" if cost else ""
        yield fact(
            "Repair",
            f"may be restored as a {said(weapon, label, 'repair_as')}{price}",
            cite(gun, "repair_as"),
        )
    if not weapon.repair_as and (rule := weapon.rule_for("repair_as")):
        yield fact("Repair", said(weapon, "never as a lesser weapon", "repair_as"), rule)
