"""Finds the errors that only follow from one already reported, so that each mistake is named once."""

from dataclasses import dataclass, field
from typing import Self

from cardgen.library.edition import Design
from cardgen.library.nodes import Node
from cardgen.library.problems import Place, Problem
from cardgen.library.reading.document_index import DocumentIndex
from cardgen.library.reading.documents import GAME_PARTS, Key, key_for
from cardgen.library.resolving.resolver import Version
from cardgen.library.resolving.to_definition import Built

CODES_THAT_NEED = {
    "ship": ("unknown-ship",),
    "empire": ("unknown-empire", "unknown-chapter"),
    "settings": ("unknown-arc", "unknown-turn-mode"),
    "system": ("unknown-system", "unknown-hit", "unknown-name"),
    "arc": ("unknown-arc",),
    "craft": ("unknown-craft", "unknown-name"),
}
CODES_THAT_NAME_A_WEAPON = (
    "unknown-weapon",
    "unknown-name",
    "wrong-game-weapon",
    "example-fails",
    "example-superseded",
)


@dataclass
class KnockOnErrors:
    faulty_weapons: set[str] = field(default_factory=set)
    """Case-folded labels of weapons that are defined, but could not be read."""
    no_errors_at: set[Place] = field(default_factory=set)
    no_warnings_at: set[Place] = field(default_factory=set)
    no_codes: set[str] = field(default_factory=set)

    @classmethod
    def of_unreadable(cls, documents: DocumentIndex) -> Self:
        lost = documents.unreadable - documents.own.keys()
        read = {key.name for key in documents.own if key.kind == "weapon"}
        return cls(
            faulty_weapons={key.name for key in lost if key.kind == "weapon"} - read,
            no_codes={code for key in lost for code in CODES_THAT_NEED.get(key.kind, ())},
        )

    def note(self, key: Key, typed: Node, version: Version | None, built: Built) -> None:
        if key.kind == "weapon" and built.product is None:
            aliases = (version.tree if version else typed).under("aliases").listed
            self.faulty_weapons |= {key.name, *(key_for("weapon", alias.text).name for alias in aliases)}
        if key.kind == "ship" and (built.product is None or "refits" in built.pruned):
            self.no_codes.add("unknown-refit" if built.product else "unknown-ship")
        if key.kind in GAME_PARTS and built.product is None:
            self.no_codes.update(CODES_THAT_NEED[key.kind])
        if not (version and (version.faulty or built.pruned)):
            return
        tree = version.tree
        if isinstance(built.product, Design):
            self.no_warnings_at |= {node.place for _, node in tree.walk()}
            lacking = built.pruned | ({"systems"} if version.faulty else set())
            self.no_errors_at |= {tree.place} | {tree.nearest((section,))[0].place for section in lacking}
        elif key.kind == "weapon":
            # With a key lost, its examples would fail for that reason alone.
            self.no_errors_at |= {node.place for path, node in tree.walk() if path[:1] == ("examples",)}

    def explains(self, problem: Problem) -> bool:
        if problem.place in self.no_errors_at or problem.code in self.no_codes:
            return True
        if problem.severity != "error" and problem.place in self.no_warnings_at:
            return True
        labels = (key_for("weapon", word.strip(",;:")).name for word in problem.message.split())
        return problem.code in CODES_THAT_NAME_A_WEAPON and not self.faulty_weapons.isdisjoint(labels)
