"""A player's words for the keys and values of a definition."""

import re
from typing import NamedTuple

from cardgen.library.nodes import Node
from cardgen.library.problems import KeyPath
from cardgen.library.reading.spelling import even_text
from cardgen.library.resolving.paths import CHART_ROWS
from cardgen.library.vocabulary import find_system, system_names

Steps = tuple[str, ...]

QUOTED = ("description", "why", "notes", "notice")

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
    },
    "empire": {"hull": "hull style"},
    "rules": {"turn_modes": "turn mode", "sequence": "sequence of play", "repair": "repair cost"},
}
COMMON_NAMES = {"notes": "note", "why": "wording", "rule": "rule number"}

# A path's pattern, in which * is any one step, and its name.
PHRASES = {
    "weapon": {
        "hit.*": "roll to hit at range {0}",
        "damage.#": "damage at range {0}",
        "damage.*": "damage to a {0}",
        "damage.*.*": "damage to a {0} at range {1}",
        "rolls.*": "damage on a roll of {0}",
        "rolls.*.*": "damage on a roll of {0} at range {1}",
        "feedback.*": "feedback at range {0}",
        "with.*.*": "roll to hit with {0} at range {1}",
        "printed_rows.*": "{0}",
        "printed_rows.*.*": "{0} at range {1}",
        "repair_by_range.*": "repair cost of a range {0} mount",
        "repair_by_rounds.*": "repair cost of a {0}-round mount",
        "rulings.*.why": "ruling on {0}",
    },
    "ship": {"shields.*": "shield {0}", "weapons.*": "weapons"},
    "rules": {
        "life_support.*": "life support for size class {0}",
        "shield_cost.*.*": "{1} shield cost for size class {0}",
        "records.t_bombs.*": "T-bombs for size class {0}",
        "damage_allocation.rows.*": "damage allocation on a roll of {0}",
        "damage_allocation.rows.*.*": "damage allocation on a roll of {0}, column {1}",
        "quantities.*.value": "{0}",
    },
}


class Difference(NamedTuple):
    steps: Steps
    """Its path as an erratum would write it: a cell by its range band, a refit by its name."""
    old: str | None
    new: str | None
    at: KeyPath
    """Where it is in the newer version, or where it was."""
    aspect: str = "value"
    """Or `item` of a list, `rule` number, `order` of a list, or `provisional` mark."""

    def is_same_as(self, other: "Difference") -> bool:
        return (self.steps, self.old, self.new) == (other.steps, other.old, other.new)

    def overlaps(self, other: "Difference") -> bool:
        """One is at or within the other. Two items of a list are apart."""
        shared = min(len(self.steps), len(other.steps))
        return self.steps[:shared] == other.steps[:shared] and not self.aspect == other.aspect == "item"


def name_of(kind: str, steps: Steps) -> str:
    """A weapon's mode is no part of `steps`."""
    if kind == "ship" and len(steps) == 2 and steps[0] == "systems":
        return f"{system_names().get(find_system(steps[1]) or '', _plain(steps[1]))} boxes"
    for pattern, phrase in PHRASES.get(kind, {}).items():
        expression = re.escape(pattern).replace(r"\*", "([^\0]+)").replace(r"\#", "([0-9][^\0]*)")
        if found := re.fullmatch(expression.replace(r"\.", "\0"), "\0".join(steps)):
            return phrase.format(*(_plain(step) for step in found.groups()))
    names = COMMON_NAMES | NAMES.get(kind, {})
    return " ".join(names.get(step, _plain(step)) for step in steps)


def _plain(step: str) -> str:
    return re.sub(r"(?<=[0-9])-(?=[0-9])", "–", step).replace("_", " ")


def value_text(node: Node, steps: Steps) -> str:
    if isinstance(node.value, str):
        text = " ".join(even_text(node.text).split())
        if steps[-1] in QUOTED:
            return f"“{text}”"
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
    if "mount" in node.entries:
        return f"{node.text_of('mount')} {mount_text(node)}".strip()
    kind = "weapon" if steps[0] == "modes" else "ship"
    return "; ".join(
        f"{name_of(kind, (key,))}{':' * key[0].isdigit()} {value_text(child, (*steps, key))}".removeprefix(
            "name "
        )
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
    verb = next((verb for verb in ("set", "add", "remove", "replace") if verb in change.entries), "set")
    steps = tuple(change.text_of(verb).split("."))
    name = name_of("ship", steps)
    old, to, value = (
        value_text(change.entries[key], steps) if key in change.entries else ""
        for key in ("from", "to", "value")
    )
    amount = value if steps == ("weapons",) else f"{value} {name}".strip()
    return {"set": f"{name} {to}", "add": f"add {amount}", "remove": f"remove {amount}"}.get(
        verb, f"{to} for {old}"
    )
