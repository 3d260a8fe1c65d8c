"""The models for those keys of a weapon whose values are maps, such as `capacitor`."""

from typing import Annotated

from pydantic import PlainValidator

from cardgen.library.base import Model
from cardgen.library.numbers import parse_count
from cardgen.library.scalars import Cost, Count, Flag, Ratio, Text
from cardgen.library.weapons.rows import BandCell, Listed


class Capacitor(Model):
    holds: Cost | None = None
    """The most energy that it stores. By default, enough for a turn's shots."""
    turns: Count | None = None
    """Turns for which unused energy keeps, after the turn it was put in. By default, for ever."""
    shared: Flag = False
    """It is this box's share of the ship's phaser capacitor."""


class Ammunition(Model):
    rounds: Annotated[
        int | None, PlainValidator(lambda text: None if str(text).lower() == "unknown" else parse_count(text))
    ]
    """Rounds, or spaces, in a box whose mount does not say. `unknown` leaves it to each mount."""
    sizes: Annotated[tuple[Count, ...], Listed] = ()
    """The numbers of rounds that a mount may have. By default, any."""
    reload: Cost | None = None
    """Repair points that refill an empty mount."""


class SpeedUpgrade(Model):
    speed: Count
    """Hexes a turn."""
    year: Count | None = None
    """The first year in which it can be had."""
    points: Cost | None = None
    """What it costs for each one."""


class TargetEcm(Model):
    """The target gains its size class times `per_size_class`, rounded up, and then `plus`."""

    per_size_class: Ratio
    """ECM for each size class, such as 1/2."""
    plus: Count = 0
    """ECM added after rounding."""
    size_classes: BandCell | None = None
    """The only size classes that gain it, such as 6-7."""
    shuttles_use_dfr: Flag = False
    """Shuttles and fighters count their dogfight rating in place of their size class."""


class Ruling(Model):
    rule: str = ""
    """The clause that is silent or unclear."""
    why: Text
    """How it is read."""


class Reminder(Model):
    rule: str = ""
    """The clause that says so."""
    text: Text
    """What a player must know, in a sentence."""


class Burst(Model):
    shots: Count
    """The most shots."""
    impulses: Count
    """In any run of this many impulses, across turns too."""
