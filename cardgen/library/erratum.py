"""A dated correction to weapons, ships, empires, a game's charts or the words of a rule."""

import datetime
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from cardgen.library import limits
from cardgen.library.base import Definition
from cardgen.library.change import Change
from cardgen.library.dates import parse_date
from cardgen.library.markdown_names import is_markdown
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Game, Id, Label, Name, Text, Word

TARGET_KEYS = ("weapon", "ship", "empire", "rules", "system", "arc", "craft", "scenario", "clause", "chapter")


class Correction(Change):
    """A change, and the definition that it is made to."""

    weapon: Label | None = None
    """The label of the weapon to change."""
    game: Game | None = None
    """The weapon's game, where both have the label."""
    ship: str | None = None
    """The id of the ship to change."""
    empire: Name | None = None
    """The name of the empire to change."""
    rules: Game | None = None
    """The game whose charts to change."""

    system: Word | None = None
    """The key of the system to change."""
    arc: Label | None = None
    """The name of the arc to change."""
    craft: Word | None = None
    """The key of the fighter or shuttle to change."""
    clause: str | None = None
    """The number of the clause whose `text` to change."""
    scenario: str | None = None
    """The id of the scenario to change."""
    chapter: str | None = None
    """The Markdown file, among the `chapters`, in whose `text` to replace words."""

    @property
    def is_to_markdown(self) -> bool:
        """A definition's `text` names a file, so `replace: text` with any other words means what is in it."""
        in_file = (self.replace or "").lower() == "text" and not is_markdown(str(self.old))
        return in_file or self.clause is not None or self.chapter is not None

    def is_to_chapter(self, path: str) -> bool:
        """The file's ending may be left off."""
        names = path.casefold(), path.casefold().rpartition(".")[0]
        return self.chapter is not None and self.chapter.replace("\\", "/").casefold() in names

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if sum(getattr(self, key) is not None for key in TARGET_KEYS) != 1:
            raise Invalid("bad-change", f"an erratum's change names exactly one of {', '.join(TARGET_KEYS)}")
        if self.chapter is not None and (self.replace or "").lower() != "text":
            fix = "write `replace: text` with `from` and `to`, or name a clause"
            raise Invalid("bad-change", "only words can be replaced in a chapter", fix)
        return self


class Erratum(Definition):
    id: Id = Field(alias="erratum")
    """Its number, such as E-3, printed in the footer of each sheet that it touches."""
    date: Annotated[datetime.date, PlainValidator(parse_date)]
    """Such as 2027-03-01. Errata apply in date order."""
    why: Text = ""
    """The reason, for the errata bulletin."""
    rule: str = ""
    """The number of the rule that it clarifies."""
    changes: tuple[Correction, ...] = Field(default=(), max_length=limits.CHANGES_IN_LIST)
    """What it sets, adds, removes or replaces. With none, it is a clarification."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.changes or self.why):
            raise Invalid(
                "missing-key", "changes is missing", "add `changes:`, or `why:` for a clarification"
            )
        return self

    def typed_changes(self) -> Iterator[tuple[Correction, Node]]:
        """Each with the node that it was read from."""
        return zip(self.changes, self.source.tree.under("changes").items, strict=True)

    @property
    def is_about_markdown(self) -> bool:
        return bool(self.rule) or any(change.is_to_markdown for change in self.changes)
