"""Looks up the values that rule text quotes, such as HDR.modes.overload.hold."""

from typing import TYPE_CHECKING, NamedTuple

from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, did_you_mean
from cardgen.library.prose.markdown import LIVE_VALUE, WEAPON_TABLE, parsed
from cardgen.library.prose.model import Passage
from cardgen.library.reading.documents import document_shape
from cardgen.library.resolving.paths import locate
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.prose.names import labels, named
from cardgen.rules.prose.value_text import value_text

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


class LiveValue(NamedTuple):
    text: str
    """Without the dagger."""
    provisional: bool


class Quoted(NamedTuple):
    definition: Definition
    path: KeyPath
    node: Node | None


def live_value(library: Library, dotted: str) -> LiveValue:
    """Raises Invalid, which `check` reports, if there is no such value."""
    definition, path, node = quoted(library, dotted)
    try:
        return LiveValue(value_text(definition, path, node), definition.has_provisional(*path))
    except Invalid as fault:
        siblings = definition.source.tree.nearest(path)[0].entries
        fix = fault.fix or did_you_mean(str(path[-1]), siblings, "give it a value, or write it in words")
        raise Invalid(fault.code, f"{dotted} {fault.message}", fix) from None


def quoted(library: Library, dotted: str) -> Quoted:
    steps = dotted.split(".")
    # A label or an id may have dots of its own.
    for count in range(len(steps) - 1, 0, -1):
        if found := named(library, ".".join(steps[:count])):
            tree = _with_borrowed_values(found.definition)
            try:
                spot = locate(tree, document_shape(found.kind), ".".join(steps[count:]))
            except Invalid as fault:
                raise Invalid(fault.code, f"in {dotted}, {fault.message}", fault.fix) from None
            return Quoted(found.definition, spot.path, spot.node)
    if dotted.lower().split()[:1] == ["table"]:
        fix = "write it like {{ table HDR }}, on a line of its own"
        raise Invalid("bad-path", f"{{{{ {dotted} }}}} cannot place a table here", fix)
    if len(steps) == 1:
        fix = "write a name and a path, like {{ HDR.repair }}; or \\{{ for the brackets themselves"
        raise Invalid(
            "bad-path", f"{{{{ {dotted} }}}} names no value" if dotted else "{{ opens no value", fix
        )
    fix = did_you_mean(steps[0], [*labels(library), *library.designs], "start with a label or a ship's id")
    raise Invalid("unknown-name", f"unknown weapon or ship {steps[0]}", fix)


def _with_borrowed_values(definition: Definition) -> Node:
    """A mode has the values of the one that it is `based_on`, though they are typed only there."""
    tree = definition.source.tree
    for name, mode in definition.modes.items() if isinstance(definition, Weapon) else ():
        base = tree.find("modes", mode.based_on) if mode.based_on else None
        for key, node in base.entries.items() if base else ():
            if mode.borrows(key):
                tree = tree.put(("modes", name, key), node)
    return tree


def plain_words(passage: Passage, library: Library) -> str:
    """As a reader sees it, on one line, with its number and its values. A struck clause has no words."""
    return "" if passage.struck else " ".join(words_in(parsed(passage.markdown), library).split())


def words_in(node: "SyntaxTreeNode", library: Library) -> str:
    if node.type == LIVE_VALUE:
        try:
            text, provisional = live_value(library, node.content)
        except Invalid:  # Earlier editions are not checked.
            return node.markup
        return text + "†" * provisional
    if node.type == WEAPON_TABLE:
        return f" [{node.content} table] "
    if node.children:
        inside = "".join(words_in(child, library) for child in node.children)
        return inside if node.is_root or not node.block else f" {inside} "
    return " " if node.is_root or node.type.endswith("break") else node.content
