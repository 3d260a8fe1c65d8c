"""What every definition has: plain typed values, and a record of where each came from."""

import hashlib
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, model_validator

from cardgen.library.nodes import Node
from cardgen.library.problems import KeyPath, Place, Problem, Severity


class Model(BaseModel):
    """A field's docstring is its hover help in the JSON Schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Shorthand(Model):
    """A model that may also be written as one piece of text."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        raise NotImplementedError

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: object) -> object:
        return cls.spelled_out(data) if isinstance(data, str) else data


def is_marked(marks: Container[str], path: Iterable[str | int]) -> bool:
    """Whether those dotted paths name this value, or a list or map around it."""
    dotted = ".".join(map(str, path))
    while dotted and dotted not in marks:
        dotted = dotted.rpartition(".")[0]
    return bool(dotted)


def is_marked_within(marks: Iterable[str], path: Iterable[str | int]) -> bool:
    """Whether any of those dotted paths names this value, or one inside it."""
    start = ".".join(map(str, path)) + "."
    return any(f"{mark}.".startswith(start) for mark in marks)


@dataclass(frozen=True)
class Source:
    tree: Node = field(default_factory=lambda: Node({}, "?"))
    patched: bool = False
    """Whether the library's own document patches a built-in one."""
    built_in: bool = False
    """Whether it is just as cardgen ships it, so that there is no need to check it."""

    @cached_property
    def data(self) -> dict[str, Any]:
        """The document as plain text, lists and maps, after `like`, chart files and errata."""
        return dict(self.tree.plain())

    @cached_property
    def rules(self) -> dict[KeyPath, str]:
        return {path: node.rule for path, node in self.tree.walk() if node.rule}

    @cached_property
    def nearest_rules(self) -> dict[KeyPath, str]:
        """By path: the value's own rule number, or else the first one inside it."""
        rules = reversed(self.rules.items())
        return {path[:depth]: rule for path, rule in rules for depth in range(len(path) + 1)}

    @cached_property
    def digest(self) -> str:
        parts: list[str] = []
        _spell(self.tree, parts)
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]


_NO_SOURCE = Source()


def _spell(node: Node, parts: list[str]) -> None:
    # Control characters cannot occur in values, so they delimit without escaping.
    for step, child in node.children():
        value = child.value
        if isinstance(value, str):
            parts.append(f"{step}\1{value}\1{child.rule}")
        else:
            parts.append(f"{step}\2{child.rule}")
            _spell(child, parts)
            parts.append("\3")


class Definition(Model):
    provisional: tuple[str, ...] = Field(default=())
    """Dotted paths of the values that are not confirmed. They print with a dagger."""

    _source: Source = PrivateAttr(default_factory=lambda: _NO_SOURCE)

    @property
    def source(self) -> Source:
        # Pydantic's own look-up of a private attribute takes ten times as long.
        source: Source = (self.__pydantic_private__ or {})["_source"]
        return source

    @property
    def digest(self) -> str:
        """A hash of the data, rule numbers and provisional marks, wherever they were typed."""
        return self.source.digest

    def place(self, *path: str | int) -> Place:
        """Where the value was typed or, failing that, its nearest parent."""
        return self.source.tree.nearest(path)[0].place

    def rule_for(self, *path: str | int) -> str:
        """The rule number in brackets after the value, or after a value inside it."""
        return self.source.nearest_rules.get(path, "")

    def is_provisional(self, *path: str | int) -> bool:
        return bool(self.provisional) and is_marked(self.provisional, path)

    def has_provisional(self, *path: str | int) -> bool:
        """Whether the value is provisional, or any part of it is."""
        marks = self.provisional
        return bool(marks) and (is_marked(marks, path) or is_marked_within(marks, path))

    def problem(
        self,
        at: KeyPath,
        code: str,
        message: str,
        fix: str = "",
        rule: str = "",
        severity: Severity = "error",
    ) -> Problem:
        return Problem(self.place(*at), code, message, fix, rule, severity)
