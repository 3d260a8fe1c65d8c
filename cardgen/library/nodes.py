"""A document as a tree of text, lists and maps, in which every value knows where it came from.

Nodes are never changed once built: editions and variants share all that they have in common.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardgen.library.problems import Invalid, KeyPath, Place, Problem


@dataclass(slots=True, eq=False)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    file: str
    line: int = 1
    column: int = 1
    """A list or map under a key has its key's line and column."""
    key_column: int = 0
    rule: str = ""
    erratum: str = ""
    """The erratum that gave the value, if one did."""
    provisional: bool = False

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    @property
    def key_place(self) -> Place:
        return Place(self.file, self.line, self.key_column or self.column)

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def items(self) -> "list[Node]":
        return self.value if isinstance(self.value, list) else []

    @property
    def listed(self) -> "list[Node]":
        """A single value stands for a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def holding(self, value: "str | list[Node] | dict[str, Node]") -> "Node":
        return Node(
            value,
            self.file,
            self.line,
            self.column,
            self.key_column,
            self.rule,
            self.erratum,
            self.provisional,
        )

    def without(self, *keys: str) -> "Node":
        entries = dict(self.entries)
        for key in keys:
            entries.pop(key, None)
        return self.holding(entries)

    def text_of(self, key: str) -> str:
        child = self.entries.get(key)
        return child.text if child else ""

    def children(self) -> "Iterator[tuple[str | int, Node]]":
        return iter(self.value.items()) if isinstance(self.value, dict) else enumerate(self.items)

    def child(self, step: str | int) -> "Node | None":
        if isinstance(step, int) and isinstance(self.value, list):
            return self.value[step] if 0 <= step < len(self.value) else None
        return self.entries.get(str(step))

    def nearest(self, path: KeyPath) -> "tuple[Node, KeyPath]":
        """The deepest node on the path, and the steps that lead to it."""
        node = self
        for depth, step in enumerate(path):
            if (child := node.child(step)) is None:
                return node, path[:depth]
            node = child
        return node, path

    def find(self, *path: str | int) -> "Node | None":
        node, reached = self.nearest(path)
        return node if reached == path else None

    def under(self, *path: str | int) -> "Node":
        """The node at the path, or else an empty list."""
        return self.find(*path) or self.holding([])

    def walk(self, path: KeyPath = ()) -> "Iterator[tuple[KeyPath, Node]]":
        yield path, self
        for step, child in self.children():
            yield from child.walk((*path, step))

    def put(self, path: KeyPath, new: "Node | None") -> "Node":
        """A copy with `new` at the path, or with nothing there. Missing maps on the way are made."""
        step = path[0]
        if path[1:]:
            new = (self.child(step) or self.holding({})).put(path[1:], new)
        if isinstance(step, int) and isinstance(self.value, list):
            return self.holding([*self.value[:step], *([new] if new else []), *self.value[step + 1 :]])
        return self.holding(self.entries | {str(step): new}) if new else self.without(str(step))

    def stamped(self, erratum: str | None = None, provisional: bool | None = None) -> "Node":
        """A copy with these marks on it and on all inside it."""
        value = self.value
        if isinstance(value, dict):
            value = {key: child.stamped(erratum, provisional) for key, child in value.items()}
        elif isinstance(value, list):
            value = [child.stamped(erratum, provisional) for child in value]
        copy = self.holding(value)
        copy.erratum = self.erratum if erratum is None else erratum
        copy.provisional = self.provisional if provisional is None else provisional
        return copy

    def plain(self) -> Any:
        value = self.value
        if isinstance(value, dict):
            return {key: n.value if type(n.value) is str else n.plain() for key, n in value.items()}
        if isinstance(value, list):
            return [n.value if type(n.value) is str else n.plain() for n in value]
        return value

    def spelled(self) -> str:
        """The value as one would type it on a line."""
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{key}: {node.spelled()}" for key, node in self.value.items()) + "}"
        if isinstance(self.value, list):
            return "[" + ", ".join(node.spelled() for node in self.value) + "]"
        return self.value

    def problem(self, code: str, message: str, fix: str = "") -> Problem:
        return Problem(self.place, code, message, fix)

    def explain(self, fault: Invalid) -> Problem:
        return fault.placed(self.nearest(fault.at)[0].place)
