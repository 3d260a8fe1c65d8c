"""Looks up the values that rule text quotes, such as HDR.modes.overload.hold."""

from typing import TYPE_CHECKING, NamedTuple

from cardgen.library.edition import Library
from cardgen.library.problems import Invalid
from cardgen.library.prose.markdown import LIVE_VALUE, WEAPON_TABLE, parsed
from cardgen.library.prose.model import Passage
from cardgen.library.reading.documents import document_shape
from cardgen.library.resolving.paths import locate
from cardgen.library.weapons.weapon import Weapon

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


class LiveValue(NamedTuple):
    text: str
    """Without the dagger."""
    provisional: bool


def live_value(library: Library, dotted: str) -> LiveValue:
    """Raises Invalid, which `check` reports, if there is no such value."""
    name, _, path = dotted.partition(".")
    design = library.designs.get(name)
    owner = design.ship if design else weapon_named(library, name)
    spot = locate(owner.source.tree, document_shape("ship" if design else "weapon"), path)
    if spot.node is None:
        raise Invalid("bad-path", f"{dotted} is not given")
    return LiveValue(spot.node.spelled(), owner.has_provisional(*spot.path))


def weapon_named(library: Library, name: str) -> Weapon:
    """The weapon of `{{ table NAME }}`. Raises Invalid."""
    for armoury in library.armoury.values():
        if name.upper() in armoury:
            return armoury[name.upper()]
    raise Invalid("unknown-weapon", f"unknown weapon {name}")


def plain_words(passage: Passage, library: Library) -> str:
    """As a reader sees it, on one line, with its number and its values. A struck clause has no words."""
    return "" if passage.struck else " ".join(_words(parsed(passage.markdown), library).split())


def _words(node: "SyntaxTreeNode", library: Library) -> str:
    if node.type == LIVE_VALUE:
        try:
            text, provisional = live_value(library, node.content)
        except Invalid:  # Earlier editions are not checked.
            return node.markup
        return text + "†" * provisional
    if node.type == WEAPON_TABLE:
        return f" [{node.content} table] "
    if node.children:
        inside = "".join(_words(child, library) for child in node.children)
        return inside if node.is_root or not node.block else f" {inside} "
    return " " if node.is_root or node.type.endswith("break") else node.content
