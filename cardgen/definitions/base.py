"""What every definition has: plain typed values, and a record of where each came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from cardgen.definitions.problems import KeyPath, Place, Problem


class Model(BaseModel):
    """A field's docstring is its hover help in the JSON Schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


@dataclass(frozen=True)
class Source:
    data: Mapping[str, Any] = field(default_factory=dict)
    """The document as plain text, lists and maps, after `like`, chart files and errata."""
    places: Mapping[KeyPath, Place] = field(default_factory=dict)
    rules: Mapping[KeyPath, str] = field(default_factory=dict)


class Definition(Model):
    provisional: tuple[str, ...] = Field(default=())
    """Dotted paths of the values that are not confirmed. They print with a dagger."""

    _source: Source = PrivateAttr(default_factory=Source)

    @property
    def source(self) -> Source:
        return self._source

    def place(self, *path: str | int) -> Place:
        """Where the value was typed or, failing that, its nearest parent."""
        places = self.source.places
        return next((places[path[:n]] for n in range(len(path), -1, -1) if path[:n] in places), Place("?"))

    def rule_for(self, *path: str | int) -> str:
        """The rule number in brackets after the value, or after a value inside it."""
        rules = self.source.rules
        return rules.get(path) or next((rule for at, rule in rules.items() if at[: len(path)] == path), "")

    def is_provisional(self, *path: str | int) -> bool:
        dotted = ".".join(map(str, path)) + "."
        return any(dotted.startswith(f"{mark}.") for mark in self.provisional)

    def problem(
        self,
        at: KeyPath,
        code: str,
        message: str,
        fix: str = "",
        rule: str = "",
        severity: Literal["error", "warning", "note"] = "error",
    ) -> Problem:
        return Problem(self.place(*at), code, message, fix, rule, severity)
