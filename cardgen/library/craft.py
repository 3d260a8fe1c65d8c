"""Fighters and shuttles, and how many of each a ship carries."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Definition, Shorthand
from cardgen.library.mount import Mount
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Amount, Count, Game, Name, Text, Word


class Craft(Definition):
    key: Word = Field(alias="craft")
    """What a ship's `carries` calls it, such as dart."""
    name: Name = ""
    """Its name on a card."""
    game: Game
    """`sfb` or `fc`."""
    kind: Literal["fighter", "shuttle"] = "fighter"
    """A fighter or a shuttle."""
    speed: Count | None = None
    """Its top speed."""
    damage: Count = Field(ge=1, le=limits.CRAFT_DAMAGE)
    """The damage that destroys it."""
    crippled: Count | None = None
    """The damage that cripples it."""
    dfr: Count | None = None
    """Its dogfight rating."""
    points: Amount | None = None
    """The point value of one."""
    weapons: tuple[Mount, ...] = Field(default=(), max_length=limits.CRAFT_STORES)
    """Its mounts, such as 2 PH-3 FA."""
    stores: dict[Name, Count] = Field(default_factory=dict)
    """What it carries and uses up, with a box for each: {DRN: 2, Chaff: 1}."""
    notes: tuple[Text, ...] = Field(default=(), max_length=limits.NOTES)
    """Printed with its data."""

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if self.crippled is not None and not 0 < self.crippled < self.damage:
            message = f"crippled must be from 1 to {self.damage - 1}, since {self.damage} destroys it"
            raise Invalid("bad-count", message, at=("crippled",))
        if sum(self.stores.values()) > limits.CRAFT_STORES:
            raise Invalid("over-limit", f"stores are past the limit of {limits.CRAFT_STORES}", at=("stores",))
        return self

    @property
    def title(self) -> str:
        return self.name or self.key.replace("_", " ").title()


class Carried(Shorthand):
    """Written `8 dart`."""

    count: Count = Field(ge=1, le=limits.STORES)
    """How many."""
    craft: Word
    """The craft's key."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        found = re.fullmatch(r"([0-9]+) ?[x×]? (.+)", text.strip(), re.IGNORECASE)
        return {"count": found[1], "craft": found[2]} if found else {"count": "1", "craft": text}
