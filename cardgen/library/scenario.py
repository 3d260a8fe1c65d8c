"""A battle: its sides, their ships, and where everything starts."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Definition, Model, Shorthand
from cardgen.library.hexes import Dimensions, FacingLetter, Hex, HexNumber, HexRange, MapSize
from cardgen.library.problems import Invalid
from cardgen.library.refit import Year
from cardgen.library.scalars import Colour, Count, FileName, Game, Id, Name, ParsedBy, Text, Verbatim
from cardgen.library.vocabulary import BODIES, TERRAIN

MOST_SHIPS = 200
NUMERALS = {"1": "I", "2": "II", "3": "III"}


def _weapon_status(text: object) -> str:
    """WS-III, ws3 and 3 are all III."""
    status = re.sub("^WS[- ]?", "", str(text).strip().upper())
    return NUMERALS.get(status, status)


WeaponStatus = Annotated[str, ParsedBy(_weapon_status)]
Remark = Annotated[str, Verbatim(limits.REMARK_LENGTH, one_line=True)]


class ShipStart(Shorthand):
    """A ship of a side, and how it starts."""

    ship: Annotated[str, Verbatim(limits.FITTED_SHIP_LENGTH, one_line=True)] = Field(min_length=1)
    """As `pack` takes it: lan-dd, lan-dd:2 or tartelles-ca+Plus=Iron Duke."""
    hex: HexNumber | None = None
    """Where it starts or arrives, such as 0525. Leave it out if its player chooses."""
    facing: FacingLetter | None = None
    """From A, the top of the map, clockwise to F."""
    speed: Count | None = None
    """Its speed on the turn before."""
    weapon_status: WeaponStatus | None = None
    """How ready its weapons are, if not as the rest of its side."""
    arrives: Count = Field(default=1, ge=1)
    """The turn on which it enters the map."""
    note: Remark = ""
    """Printed under its line of the set-up."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {"ship": text}


class ScenarioSide(Model):
    name: Name = Field(min_length=1)
    """Such as Tartelles, or The raiders."""
    colour: Colour | None = None
    """For its ships on the map. By default, each has its empire's."""
    weapon_status: WeaponStatus | None = None
    """How ready its ships' weapons are: 0, I, II or III."""
    objective: Remark = ""
    """What it must do to win, in a sentence or two."""
    ships: tuple[ShipStart, ...] = Field(min_length=1, max_length=MOST_SHIPS)
    """Its ships, and how each starts."""


class Terrain(Model):
    kind: Name = Field(min_length=1)
    """Planet, moon, star, black hole, asteroids, mines and beacon have symbols. Others are shaded."""
    name: Name = ""
    """What the map's key calls it."""
    hex: tuple[HexRange, ...] = Field(min_length=1, max_length=limits.TERRAIN_BLOCKS)
    """A hex, a block such as 0101-0430, or a list of them."""
    radius: Count = 0
    """It also covers every hex within this many."""
    note: Remark = ""
    """Printed in the map's key."""

    @model_validator(mode="after")
    def _has_one_body_to_a_hex(self) -> Self:
        if self.kind.casefold() in BODIES and any(block.first != block.last for block in self.hex):
            fix = "give the hex at its centre, and a `radius`"
            raise Invalid("bad-hex", f"a {self.kind} cannot be a block of hexes", fix, ("hex",))
        return self

    def most_hexes(self, size: MapSize) -> int:
        """No fewer than it covers, and quick to work out."""
        reach = 2 * self.radius + 1
        return sum(
            min(size.columns, last.column - first.column + reach)
            * min(size.rows, last.row - first.row + reach)
            for first, last in self.hex
        )

    @property
    def has_symbol(self) -> bool:
        return self.kind.casefold() in TERRAIN

    def centres(self, size: MapSize) -> set[Hex]:
        return {spot for block in set(self.hex) for spot in block.hexes(size)}

    def covers(self, size: MapSize) -> set[Hex]:
        covered = self.centres(size)
        ring = set(covered)
        for _ in range(self.radius):
            ring = {near for spot in ring for near in spot.neighbours() if size.holds(near)} - covered
            covered |= ring
        return covered


class Scenario(Definition):
    id: Id = Field(alias="scenario")
    """Its number, such as SL1, which also names its file."""
    name: Name = Field(min_length=1)
    """Its title."""
    game: Game
    """`sfb` or `fc`."""
    year: Year | None = None
    """When it is fought. No ship or refit in it may be later."""
    turns: Count | None = Field(default=None, ge=1)
    """How many turns it lasts, if there is a limit."""
    scale: Literal["squadron", "fleet"] = "squadron"
    """FC: the scale that its ships fight at."""
    map: Dimensions | None = None
    """Columns and rows, such as 42 x 30. By default, the game's usual map."""
    description: Text = ""
    """A few plain sentences, printed above the map."""
    text: FileName | None = None
    """A Markdown file with its story, special rules and victory conditions."""
    terrain: tuple[Terrain, ...] = Field(default=(), max_length=limits.TERRAIN_FEATURES)
    """Planets, asteroids, set-up zones and whatever else is on the map."""
    sides: tuple[ScenarioSide, ...] = Field(min_length=1, max_length=limits.SIDES)
    """Who fights, and with what."""

    @model_validator(mode="after")
    def _sides_differ(self) -> Self:
        names = [side.name.casefold() for side in self.sides]
        for index, side in enumerate(self.sides):
            if names[index] in names[:index]:
                message = f"there is already a side called {side.name}"
                raise Invalid("repeated-id", message, "rename one of them", ("sides", index, "name"))
        return self

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})"
