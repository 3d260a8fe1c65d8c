"""A ship as its designer states it."""

from typing import Any

from pydantic import Field

from cardgen.definitions.base import Definition, Model
from cardgen.definitions.scalars import Amount, Count, Game, Label, Text


class Mount(Model):
    """Written `4 HDR FA`, or `{mount: 4 DISR FA, range: 22, with: [UIM]}`."""

    count: Count
    weapon: Label
    arc: Label | None = None
    range: Count | None = None
    """The mount's maximum range, if less than the weapon's."""
    equipment: tuple[Label, ...] = Field(default=(), alias="with")
    """Fire control fitted to it, such as UIM or DERFACS."""
    rounds: Count | None = None
    """Ammunition for each box."""
    reloads: Count | None = None
    """Sets of spare ammunition."""


class Change(Model):
    """One step of a refit, a Fleet scale or an erratum."""

    set: str | None = None
    add: str | None = None
    remove: str | None = None
    replace: str | None = None
    old: Any = Field(default=None, alias="from")
    to: Any = None
    value: Any = None


class Refit(Model):
    name: Text
    year: Count | None = None
    points: int | None = None
    """What it adds to the point value."""
    changes: tuple[Change, ...] = ()


class Points(Model):
    """Written `138`, or `100/80` where the economic and combat values differ."""

    economic: Amount
    combat: Amount


class FleetScale(Model):
    points: Points | None = None
    changes: tuple[Change, ...] = ()


class Placement(Model):
    """Written `aft`, or `{section: aft, row: 2, columns: 3}`."""

    section: str | None = None
    row: Count | None = None
    """Its row within the section, from 1 at the bow."""
    columns: Count | None = None
    """How many boxes wide the group is."""


class Layout(Model):
    hull: str | None = None
    """A hull style, or an SVG file with an outline of your own."""
    place: dict[str, Placement] = Field(default_factory=dict)
    """Moves or reshapes groups, by system (`lab`) or weapon (`HDR`, `BLH LS`)."""


class Ship(Definition):
    id: str = Field(alias="ship")
    """The ship's id, and its file's name in the output."""
    name: Text
    type: Text = ""
    empire: Text = ""
    game: Game
    base: bool = False
    """A base does not move, and is drawn radially."""
    points: Points | None = None
    year: Count | None = None
    rule: str = ""
    size_class: Count | None = None
    move_cost: Amount | None = None
    turn_mode: Label | None = None
    turn_modes: tuple[Count, Count, Count] | None = None
    """FC: hexes between turns at speeds 8, 16 and 24."""
    breakdown: Count | None = None
    """The lowest roll that breaks the ship down: `5-6` is 5."""
    cloak_cost: Amount | None = None
    crew: Count = 0
    minimum_crew: Count | None = None
    boarding_parties: Count = 0
    marines: Count = 0
    frame: Count = 0
    fighters: Count = 0
    shuttles: Count | None = None
    """Shuttles carried. By default, one for each shuttle box that no fighter takes."""
    probes: Count | None = None
    t_bombs: Count | None = None
    shields: tuple[Count, Count, Count, Count, Count, Count]
    """Shields 1, 2 and 6, 3 and 5, 4; or all six."""
    systems: dict[str, Count]
    weapons: tuple[Mount, ...] = ()
    sensor: tuple[Count, ...] = ()
    scanner: tuple[Count, ...] = ()
    damage_control: tuple[Count, ...] = ()
    """The rating track; on an FC ship, a single rating."""
    excess_damage: Count = 0
    refits: tuple[Refit, ...] = ()
    fleet_scale: FleetScale | None = None
    layout: Layout = Field(default_factory=Layout)
    notes: tuple[Text, ...] = ()
    description: Text = ""
    accept: tuple[str, ...] = ()
    """Codes of warnings that are intended on this ship."""
