"""What a designer says about how a ship is drawn."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cardgen.library import limits
from cardgen.library.base import Model, Shorthand
from cardgen.library.mount import Mount
from cardgen.library.scalars import Count, FileName, Word
from cardgen.library.system import SystemKey, parse_section
from cardgen.library.vocabulary import find_system


def _group(name: object) -> str:
    return find_system(str(name)) or str(name).upper()


class Placement(Shorthand):
    """Written `aft`, or `{section: aft, row: 2, columns: 3}`."""

    section: Word | None = None
    """What holds the group: forward, center, aft, engine or wing."""
    row: Count | None = None
    """Its row within the section, from 1 at the bow."""
    columns: Count | None = None
    """How many boxes wide the group is."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {"section": text}


class Layout(Model):
    hull: FileName | None = None
    """A hull style, or an SVG file with an outline of your own."""
    place: dict[Annotated[str, BeforeValidator(_group)], Placement] = Field(default_factory=dict)
    """Moves or reshapes groups, by system (`lab`) or weapon (`HDR`, `BLH LS`)."""


class HullPart(Model):
    """A boom or a saucer. Its boxes are among the ship's own, but have an outline of their own."""

    systems: dict[SystemKey, Count] = Field(default_factory=dict)
    """How many of the ship's boxes of each system are in it."""
    weapons: tuple[Mount, ...] = Field(default=(), max_length=limits.MOUNTS)
    """Which of the ship's mounts are on it."""
    shape: Annotated[Literal["boom", "saucer", "pod", "module"], BeforeValidator(parse_section)] | None = None
    """Its outline. By default, the one that its name ends in, or else the head of the ship's hull style."""
    section: Annotated[Literal["forward", "aft"], BeforeValidator(parse_section)] = "forward"
    """Whether it is ahead of the main hull or astern of it."""
