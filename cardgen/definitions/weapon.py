"""A weapon as data."""

from pydantic import Field

from cardgen.definitions.base import Definition
from cardgen.definitions.scalars import Game, Label, Text


class Weapon(Definition):
    label: Label = Field(alias="weapon")
    name: Text = ""
    game: Game
    aliases: tuple[Label, ...] = ()
    destroyed_on: str | None = None
