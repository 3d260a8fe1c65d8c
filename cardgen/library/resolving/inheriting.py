"""Merges a document with the one that its `like` key names."""

from cardgen.library.nodes import Node
from cardgen.library.problems import ProblemsError
from cardgen.library.reading.spelling import DROP
from cardgen.library.resolving.paths import in_chart_row
from cardgen.library.resolving.provisional import confirmed

NOT_INHERITED = {
    "weapon": ("name", "rule", "aliases", "examples", "rulings", "description", "text"),
    "ship": ("text",),
    "system": ("name", "label", "aliases", "pairs_with", "text"),
    "craft": ("name",),
    "empire": ("description", "text"),
}


def merged(under: Node | None, over: Node, keep_rules: bool) -> Node:
    """`keep_rules` is for a patch of the same definition, whose values stay under their rule numbers."""
    if under is None:
        dropped = [key for key, node in over.entries.items() if node.value == DROP]
        return over.without(*dropped) if dropped else over
    if not (under.entries and over.entries):
        if keep_rules and under.rule and not over.rule:
            over = over.holding(over.value)
            over.rule = under.rule
        return over
    entries = dict(under.entries)
    for key in _displaced(under.entries, over.entries):
        entries.pop(key, None)
    for key, node in over.entries.items():
        if node.text == DROP:
            entries.pop(key, None)
        else:
            entries[key] = merged(entries.get(key), node, keep_rules)
    return confirmed(over.holding(entries))


def _displaced(under: dict[str, Node], over: dict[str, Node]) -> tuple[str, ...]:
    """Each way of giving damage excludes the others, as a roll grid does one grouped differently."""
    if "rolls" in over:
        regrouped = "rolls" in under and not over["rolls"].entries.keys() <= under["rolls"].entries.keys()
        return ("hit", "damage", "by_energy", *(["rolls"] if regrouped else []))
    if "by_energy" in over:
        return ("damage", "rolls")
    if "damage" in over:
        return ("rolls", "by_energy")
    if "hit" in over:
        return ("rolls",)
    if over.keys() & {"modes", "ranges"}:
        return ("chart",)
    return ("ranges", "modes") if "chart" in over and over["chart"].text == "none" else ()


def without_stranded_modes(weapon: Node, typed: Node) -> Node:
    """Without the inherited modes that rest on something which the variant has dropped or replaced."""
    modes = weapon.under("modes").entries
    kept: dict[str, Node] = {}
    for name, mode in modes.items():
        base = mode.text_of("based_on").lower()
        has_lost_base = base and (base not in kept or "dice" in typed.entries)
        has_lost_loads = "launches" in mode.entries and "fires_as" in typed.entries
        if typed.find("modes", name) or not (has_lost_base or has_lost_loads):
            kept[name] = mode
    return weapon if kept == modes else weapon.put(("modes",), weapon.entries["modes"].holding(kept))


def for_new_bands(weapon: Node, original: Node) -> Node:
    """The weapon, less the `printed_rows` made for the original's bands. Other such rows are problems."""
    problems = []
    for path, row in weapon.walk():
        if path[:1] != ("modes",) or not row.items or row is not original.find(*path):
            continue
        if path[2:3] == ("printed_rows",):
            weapon = weapon.put(path, None)
        elif in_chart_row(path):
            message = f"there are new range bands, but no new {' '.join(map(str, path[1:]))} row"
            fix = f"add that row, or drop the mode with `{path[1]}: ~` under modes"
            problems.append(weapon.entries["ranges"].problem("incomplete-chart", message, fix))
    if problems:
        raise ProblemsError(problems)
    return weapon
