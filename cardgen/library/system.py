"""A kind of box that a ship can have besides its weapons."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from cardgen.library import limits
from cardgen.library.base import Definition, Model
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Amount, Cost, Count, FileName, Flag, Game, Label, Name, Text, Word, snake
from cardgen.library.typed_table import TypedTables
from cardgen.library.vocabulary import find_system

SystemFamily = Literal["weapon", "power", "battery", "control", "system", "hull"]
Family = SystemFamily | Literal["shield", "track", "used"]
SECTION_SPELLINGS = {"fore": "forward", "centre": "center", "middle": "center", "rear": "aft"}


@lru_cache(maxsize=1024)
def parse_system(name: str) -> str:
    """A standard system's key, however it is spelled. Any other word is left for the library to define."""
    return find_system(name) or snake(name)


def parse_section(text: object) -> str:
    return SECTION_SPELLINGS.get(word := snake(str(text)), word)


SystemKey = Annotated[str, BeforeValidator(parse_system)]


class SystemTrack(Model):
    name: Name
    """Its heading."""
    each: Count = Field(ge=1, le=limits.TRACK_BOXES)
    """How many boxes it has for each box of the system."""


class System(Definition):
    key: Word = Field(alias="system")
    """What a ship's `systems` call it, such as mine_rack."""
    name: Name = ""
    """Its name in a sentence."""
    label: Label | None = Field(default=None, max_length=limits.LABEL_LENGTH)
    """What a card prints over its boxes. By default, its name in capitals."""
    game: Game
    """`sfb` or `fc`."""
    aliases: tuple[Name, ...] = ()
    """Other names that ships may call it by."""
    family: Annotated[SystemFamily, BeforeValidator(lambda text: snake(str(text)))] = "system"
    """Its colour: weapon, power, battery, control, system or hull."""
    destroyed_on: Annotated[str, BeforeValidator(lambda text: parse_system(str(text)))] | None = None
    """The result on the damage allocation chart that takes it, if the chart does not name it."""
    repair: Count | None = None
    """Repair points for a box, in place of any that the game's `repair` gives."""
    power: Word | None = None
    """The kind of power that each box gives a point of: warp, impulse, reactor or battery."""
    also_arms: Word | None = None
    """Another kind of power that it counts as when arming a weapon."""
    steers: Flag = False
    """It is a control space, and a ship needs one."""
    engine: Literal["left", "center", "right"] | None = None
    """It goes in that engine pod, on a hull that has pods."""
    section: Annotated[Literal["forward", "center", "aft"], BeforeValidator(parse_section)] = "center"
    """The part of the hull that holds it."""
    position: Amount | None = None
    """More exactly, from 0 at the bow to 1 at the stern."""
    on_keel: Flag = False
    """It stays on the centre line."""
    pairs_with: Word | None = None
    """The system that faces it across the centre line, to starboard."""
    numbered: Flag = False
    """Each box has a number."""
    arc: Label | None = None
    """Its arc, such as FH."""
    holds_craft: Flag = False
    """Each box holds a shuttle or a fighter."""
    comes_with: Word | None = None
    """A key of a ship, such as cloak_cost. A ship that states it has the system, even with no boxes."""
    track: SystemTrack | None = None
    """A record track that comes with it."""
    form_line: Name = ""
    """The heading of a line for it on the energy form."""
    energy: Cost | None = None
    """What a box costs to use for a turn."""
    tables: TypedTables = ()
    """Tables to print, as they are typed, on the card of a ship that has it."""
    notes: tuple[Text, ...] = Field(default=(), max_length=limits.NOTES)
    """Printed on the card of a ship that has it."""
    text: FileName | None = None
    """A Markdown file with its rules, for the book."""
    usual_boxes: tuple[Count, Count, Count, Count] = (4, 4, 6, 8)
    """On a frigate, a cruiser, a dreadnought and a base. Rows are planned for these, so that one box more
    moves nothing else."""

    @field_validator("key")
    @classmethod
    def _is_not_taken(cls, key: str) -> str:
        if (meant := parse_system(key)) != key:
            fix = f"write {meant} to take its place, or choose another key"
            raise Invalid("repeated-id", f"{key} already means {meant}", fix)
        return key

    @property
    def is_battery(self) -> bool:
        """It stores power, and so adds nothing to the total."""
        return bool(self.power) and "battery" in (self.power, self.family)

    @property
    def title(self) -> str:
        return self.name or self.key.replace("_", " ")

    @property
    def printed(self) -> str:
        return self.label or self.title.upper()

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.key, self.title, self.printed, *self.aliases
