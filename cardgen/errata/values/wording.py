"""A player's words for the keys and values of a definition."""

import re

from cardgen.errata.values.model import Steps
from cardgen.library.change import VERBS
from cardgen.library.nodes import Node
from cardgen.library.reading.spelling import even_text
from cardgen.library.vocabulary import find_system, system_names
from cardgen.library.weapons.mode import CHART_ROWS

QUOTED = ("description", "why", "notes", "note", "notice", "objective")
# Their values are the keys of systems or hits.
NAMING_SYSTEMS = ("destroyed_on", "pairs_with", "comes_with")

# By kind of definition. Any other key reads well enough as it is typed.
NAMES = {
    "weapon": {
        "arm": "arming cost",
        "extra": "extra energy",
        "step": "energy step",
        "hold": "hold cost",
        "reserve": "arming from reserve power",
        "hit": "roll to hit",
        "rolls": "damage chart",
        "ranges": "range bands",
        "repair": "repair cost",
        "shots": "shots a turn",
        "refire": "impulses between shots",
        "uses": "rounds a shot",
        "min_true_range": "minimum true range",
        "max_true_range": "maximum true range",
        "holds": "capacity",
        "boxes": "box marking",
        "arcs": "permitted arcs",
        "targets": "permitted targets",
        "cooling": "turns of cooling",
        "power": "kind of power",
        "target_ecm": "target ECM",
        "ignores_ew": "immunity to EW",
        "modes": "mode",
        "rulings": "ruling",
        "examples": "example",
    },
    "ship": {
        "points": "point value",
        "crew": "crew units",
        "frame": "frame boxes",
        "sensor": "sensor track",
        "scanner": "scanner track",
        "excess_damage": "excess damage boxes",
        "breakdown": "breakdown rating",
        "t_bombs": "T-bombs",
        "year": "year in service",
        "turn_modes": "turn modes at each speed",
        "refits": "refit",
        "fleet_scale": "Fleet scale",
        "changes": "change",
        "accept": "accepted warnings",
        "unit": "kind of unit",
        "het_boxes": "HET bonuses",
        "seeking_control": "seeking weapons controlled",
        "explosion": "explosion strength",
        "docking": "docking points",
        "bays": "boxes in each shuttle bay",
        "pods": "pods carried",
        "hit_and_run": "hit-and-run box",
        "needs": "prerequisite",
    },
    "craft": {
        "speed": "top speed",
        "damage": "damage to destroy it",
        "crippled": "damage to cripple it",
        "dfr": "dogfight rating",
        "points": "point value",
    },
    "system": {
        "family": "colour family",
        "destroyed_on": "hit that destroys it",
        "repair": "repair cost",
        "power": "kind of power",
        "energy": "energy to use a box",
        "steers": "control space",
        "numbered": "numbered boxes",
        "track": "record track",
        "form_line": "line on the energy form",
        "section": "section of the hull",
    },
    "arc": {"covers": "coverage", "less": "hex rows left out", "shown_on": "place in the arc keys"},
    "empire": {"hull": "hull style"},
    "scenario": {"sides": "side", "turns": "length in turns", "map": "size of the map"},
    "rules": {"turn_modes": "turn mode", "sequence": "sequence of play", "repair": "repair cost"},
}
COMMON_NAMES = {
    "notes": "note",
    "why": "wording",
    "rule": "rule number",
    "tables": "table",
    "text": "Markdown file",
    "carries": "craft carried",
}

# A path's pattern, in which * is any one step, and its name.
PHRASES = {
    "weapon": {
        "hit.*": "roll to hit at range {0}",
        "damage.#": "damage at range {0}",
        "damage.*": "damage to a {0}",
        "damage.*.*": "damage to a {0} at range {1}",
        "rolls.*": "damage on a roll of {0}",
        "rolls.*.*": "damage on a roll of {0} at range {1}",
        "by_energy.*": "damage for {0} energy",
        "by_energy.*.*": "damage for {0} energy at range {1}",
        "feedback.*": "feedback at range {0}",
        "with.*.*": "roll to hit with {0} at range {1}",
        "printed_rows.*": "{0}",
        "printed_rows.*.*": "{0} at range {1}",
        "repair_by_range.*": "repair cost of a range {0} mount",
        "repair_by_rounds.*": "repair cost of a {0}-round mount",
        "rulings.*.why": "ruling on {0}",
    },
    "ship": {
        "shields.*": "shield {0}",
        "weapons.*": "weapons",
        "carries.*": "{0} craft carried",
        "data.*": "{0}",
        "tracks.*": "boxes on the {0} track",
        "destroyed_on.*": "hit that destroys {0}",
        "parts.*": "hull part {0}",
        "parts.*.systems.*": "{1} boxes in the {0}",
        "parts.*.weapons": "weapons on the {0}",
        "parts.*.weapons.*": "weapons on the {0}",
    },
    "scenario": {
        "sides.*.ships": "ship of {0}",
        "sides.*.ships.*.arrives": "turn of arrival of {1} ({0})",
        "sides.*.ships.*.*": "{2} of {1} ({0})",
        "sides.*.*": "{1} of {0}",
        "terrain.*.*": "{1} of {0}",
    },
    "craft": {"weapons.*": "weapons", "stores.*": "{0} carried"},
    "system": {"track.name": "heading of its record track", "track.each": "track boxes for each box"},
    "rules": {
        "life_support.*": "life support for size class {0}",
        "shield_cost.*.*": "{1} shield cost for size class {0}",
        "records.t_bombs.*": "T-bombs for size class {0}",
        "damage_allocation.rows.*": "damage allocation on a roll of {0}",
        "damage_allocation.rows.*.*": "damage allocation on a roll of {0}, column {1}",
        "quantities.*.value": "{0}",
    },
}
COMMON_PHRASES = {
    "tables.*.rows": "{0} table row",
    "tables.*.rows.*": "{0} table, row {1}",
    "tables.*.rows.*.*": "{0} table, row {1}, column {2}",
    "tables.*.*": "{0} table {1}",
}


def name_of(kind: str, steps: Steps) -> str:
    """A weapon's mode is no part of `steps`."""
    if kind == "ship" and len(steps) == 2 and steps[0] == "systems":
        return f"{_system_name(steps[1])} boxes"
    for pattern, phrase in (PHRASES.get(kind, {}) | COMMON_PHRASES).items():
        expression = re.escape(pattern).replace(r"\*", "([^\0]+)").replace(r"\#", "([0-9][^\0]*)")
        if found := re.fullmatch(expression.replace(r"\.", "\0"), "\0".join(steps)):
            return phrase.format(*(_plain(step) for step in found.groups()))
    names = COMMON_NAMES | NAMES.get(kind, {})
    return " ".join(names.get(step, _plain(step)) for step in steps)


def _system_name(key: str) -> str:
    return system_names().get(find_system(key) or "", _plain(key))


def _plain(step: str) -> str:
    return re.sub(r"(?<=[0-9])-(?=[0-9])", "–", step).replace("_", " ")


def value_text(node: Node, steps: Steps) -> str:
    if isinstance(node.value, str):
        text = " ".join(even_text(node.text).split())
        if steps[-1] in QUOTED:
            return f"“{text}”"
        if any(step in NAMING_SYSTEMS for step in steps):
            return _plain(text)
        if steps[0] == "refits" and steps[2:] == ("points",) and text.isdigit():
            return f"+{text}"
        is_span = re.fullmatch("[0-9]+-[0-9]+", text)
        return text.replace("-", "–") if is_span or (text == "-" and set(steps) & set(CHART_ROWS)) else text
    if isinstance(node.value, list):
        separator = "; " if any(item.entries for item in node.items) else ", "
        return separator.join(value_text(item, steps) for item in node.items) or "none"
    if steps[-1] == "changes":
        return _change_text(node)
    if steps[-1] == "examples":
        return " ".join(filter(None, [node.text_of("rule"), node.text_of("name")])) or "a play"
    if steps[-1] == "points":
        return "/".join(dict.fromkeys(node.text_of(key) for key in ("economic", "combat")))
    if steps[-1] == "cloak_cost":
        return "/".join(filter(None, map(node.text_of, ("cost", "warp_off"))))
    if steps[-1] == "tables":
        return node.text_of("title")
    if steps == ("track",):
        return f"{node.text_of('name')}, {node.text_of('each')} for each box"
    if steps[:-1] == ("parts",):
        systems = node.under("systems").entries
        boxes = [f"{count.text} {_system_name(key)}" for key, count in systems.items()]
        weapons = node.under("weapons").listed
        return ", ".join([*boxes, *(value_text(mount, ("weapons",)) for mount in weapons)])
    if "mount" in node.entries or {"count", "weapon"} <= node.entries.keys() or "craft" in node.entries:
        parts = (*map(node.text_of, ("mount", "count", "craft", "weapon", "arc")), mount_text(node))
        return " ".join(filter(None, parts))
    kind = "weapon" if steps[0] == "modes" else "ship"
    # A colon keeps a key such as "size class 5" apart from its value.
    names = {
        key: name_of(kind, (key,)) + ":" * (key[:1].isdigit() or key[-1:].isdigit()) for key in node.entries
    }
    return "; ".join(
        f"{names[key]} {value_text(child, (*steps, key))}".removeprefix("name ")
        for key, child in node.entries.items()
    )


def mount_text(mount: Node) -> str:
    """What a mount has besides its count, weapon and arc."""
    phrases = {"range": "range {}", "with": "with {}", "rounds": "{} rounds", "reloads": "{} reloads"}
    extras = [
        phrases[key].format(value_text(mount.entries[key], (key,))) for key in phrases if key in mount.entries
    ]
    return f"({', '.join(extras)})" if extras else ""


def _change_text(change: Node) -> str:
    """One step of a refit or of a Fleet scale."""
    verb = next((verb for verb in VERBS if verb in change.entries), "set")
    steps = tuple(change.text_of(verb).split("."))
    name = name_of("ship", steps)
    old, to, value = (
        value_text(change.entries[key], steps) if key in change.entries else ""
        for key in ("from", "to", "value")
    )
    is_listed = value and steps in (("weapons",), ("carries",), ("pods",))
    amount = value if is_listed else f"{value} {name}".strip()
    if value and steps in (("notes",), ("tables",), ("hit_and_run",)):
        amount = f"{name} {value}"
    return {"set": f"{name} {to}", "add": f"add {amount}", "remove": f"remove {amount}"}.get(
        verb, f"{to} for {old}"
    )
