"""A game's own charts."""

from pydantic import Field

from cardgen.definitions.base import Definition
from cardgen.definitions.scalars import Game


class GameRules(Definition):
    game: Game = Field(alias="rules")
