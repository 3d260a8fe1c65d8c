"""A ship as its designer states it."""

import re
from fractions import Fraction
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, PlainValidator, field_validator, model_validator

from cardgen.library import limits
from cardgen.library.base import Definition, Model, Shorthand
from cardgen.library.craft import Carried
from cardgen.library.mount import Mount
from cardgen.library.numbers import parse_amount, parse_cost, parse_count
from cardgen.library.problems import Invalid
from cardgen.library.refit import Changes, Refit, Year
from cardgen.library.scalars import (
    Cost,
    Count,
    FileName,
    Flag,
    Folded,
    Game,
    Id,
    Label,
    Name,
    Ratio,
    Text,
    Word,
)
from cardgen.library.settings import Uncharted
from cardgen.library.ship_layout import HullPart, Layout
from cardgen.library.system import SystemKey
from cardgen.library.typed_table import TypedTables

T = TypeVar("T")


def all_six(shields: list[T]) -> list[T]:
    """Four shields stand for six: 5 mirrors 3, and 6 mirrors 2."""
    return [*shields, shields[2], shields[1]] if len(shields) == 4 else shields


def _breakdown(text: object) -> int:
    if not (found := re.fullmatch(r"([1-6])( ?- ?6| ?\+)?", str(text))):
        raise Invalid("bad-breakdown", f"{text} is not a breakdown rating", "write the rolls, like 5-6 or 6")
    return int(found[1])


def _separate_ratings(track: object) -> object:
    """`0139` and `6 5 3 0` are tracks that have lost their commas."""
    typed = str(track[0]) if isinstance(track, list | tuple) and len(track) == 1 else ""
    if re.fullmatch(r"0[0-9]+|[0-9]{3,}|[0-9]+([-,/. ]+[0-9]+)+", typed):
        raise run_together(typed)
    return track


def run_together(typed: str) -> Invalid:
    ratings = typed if typed.isdigit() else re.findall("[0-9]+", typed)
    return Invalid("bad-track", f"{typed} would be one box", f"write the track as [{', '.join(ratings)}]")


def _point_value(text: object) -> Fraction:
    if re.fullmatch(r"[1-9][0-9]?\.[0-9]{3}", typed := str(text).strip()) and typed[-1] == "0":
        fix = f"write {typed.replace('.', '')} or {float(typed):g}"
        raise Invalid("two-values", f"the dot in {typed} may mark thousands or decimals", fix)
    return parse_amount(text)


def _control(text: object) -> int | str:
    word = str(text).strip().lower()
    return word if word in ("half", "double") else parse_count(word)


Track = Annotated[tuple[Count, ...], Field(max_length=limits.TRACK_BOXES)]
PointValue = Annotated[Fraction, PlainValidator(_point_value)]


class Points(Shorthand):
    """Written `138`, or `100/80` where the economic and combat values differ."""

    economic: PointValue
    """What it costs to build."""
    combat: PointValue
    """What it is worth in a fight."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        economic, slash, combat = text.partition("/")
        return {"economic": economic, "combat": combat if slash else economic}


class CloakCost(Shorthand):
    """Written `20`, or `20/4` where it costs less with the warp engines off."""

    cost: Cost
    """Energy for a turn."""
    warp_off: Cost | None = None
    """Energy for a turn with the warp engines off."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        pair = re.fullmatch(r"([^/\s]+) ?/ ?([^/\s]+)", text)
        if not pair or parse_cost(pair[1]) < parse_cost(pair[2]):  # 1/2 is a fraction.
            return {"cost": text}
        return {"cost": pair[1], "warp_off": pair[2]}


class FleetScale(Model):
    points: Points | None = None
    """The point value at Fleet scale."""
    changes: Changes = ()
    """What turns the Squadron scale ship into the Fleet scale one."""


class Ship(Definition):
    id: Id = Field(alias="ship")
    """The ship's id, and its file's name in the output."""
    name: Name = Field(min_length=1)
    """The class, such as Heavy Cruiser."""
    type: Name = ""
    """The class's code, such as CA."""
    empire: Name = ""
    """Whose ship it is. An `empire` document of that name gives it a hull style and colour."""
    game: Game
    """sfb for Star Fleet Battles, fc for Federation Commander."""
    base: Flag = False
    """A base does not move, and is drawn radially."""
    unit: Literal["ship", "gunboat", "pod", "module"] = "ship"
    """A gunboat prints as a flotilla. A pod or a module needs no bridge, engines or movement."""
    points: Points | None = None
    """The point value: 138, or 100/80 for economic and combat values."""
    year: Year | None = None
    """When it enters service."""
    rule: str = ""
    """The number of the rule that describes it."""
    size_class: Count | None = None
    """From 1, a starbase, down through 3, a cruiser."""
    move_cost: Ratio | None = None
    """Energy for each hex moved, such as 1 or 2/3."""
    turn_mode: Label | None = None
    """The turn mode's letter."""
    turn_modes: tuple[Count, Count, Count] | None = None
    """FC: hexes between turns at speeds 8, 16 and 24."""
    breakdown: Annotated[int, PlainValidator(_breakdown)] | None = None
    """The rolls that break the ship down, such as 5-6. The model holds the lowest."""
    nimble: Flag = False
    """SFB: a nimble ship pays less for erratic manoeuvres, and has two HET bonuses."""
    cloak_cost: CloakCost | None = None
    """Energy to run the cloaking device for a turn: 20, or 20/4 with the cost when the warp is off."""
    het_boxes: Count | None = None
    """SFB: boxes for the HET bonus, if not the usual number. 0 means that it has no bonus."""
    seeking_control: Annotated[int | Literal["half", "double"], PlainValidator(_control)] | None = None
    """SFB: how many seeking weapons it can control: a number, or half or double its sensor rating."""
    explosion: Count | None = None
    """Its explosion strength."""
    docking: Count | None = None
    """Its docking points."""
    command_rating: Count | None = None
    """How many ships it can command."""
    data: dict[Name, Name] = Field(default_factory=dict, max_length=limits.HEADER_FACTS)
    """More facts for the header: {Stealth: +2 ECM}."""
    crew: Count = 0
    """SFB: crew units."""
    minimum_crew: Count | None = None
    """SFB: the fewest crew units that can work the ship."""
    boarding_parties: Count = 0
    """SFB: boarding parties."""
    marines: Count = 0
    """FC: marine squads."""
    frame: Count = 0
    """FC: frame damage boxes."""
    deck_crews: Count = 0
    """SFB: deck crews."""
    carries: tuple[Carried, ...] = Field(default=(), max_length=limits.CRAFT_TYPES)
    """Its craft by type, such as [8 dart, 2 admin]. Each takes a shuttle box."""
    bays: tuple[Count, ...] = Field(default=(), max_length=limits.CRAFT_TYPES)
    """How many shuttle boxes are in each bay, if it has several."""
    pods: tuple[Id, ...] = Field(default=(), max_length=limits.HULL_PARTS)
    """The ids of the pods or modules that it carries."""
    fighters: Count = 0
    """Fighters of no stated type. Each takes a shuttle box."""
    shuttles: Count | None = None
    """Shuttles carried. By default, one for each shuttle box that no fighter takes."""
    probes: Count | None = None
    """Probes carried, if not the game's usual number."""
    t_bombs: Count | None = None
    """SFB: transporter bombs, if not the usual number for the size class."""
    shields: tuple[Count, Count, Count, Count, Count, Count]
    """Shields 1, 2 and 6, 3 and 5, 4; or all six; or `none`."""
    systems: dict[SystemKey, Count]
    """Boxes of each system, by name (forward_hull) or by label (F HULL)."""
    weapons: tuple[Mount, ...] = Field(default=(), max_length=limits.MOUNTS)
    """Its mounts, such as 4 HDR FA."""
    parts: dict[Name, HullPart] = Field(default_factory=dict, max_length=limits.HULL_PARTS)
    """Named parts of the hull, such as a boom, and which of the ship's boxes are in each."""
    destroyed_on: dict[SystemKey, tuple[Word, ...]] = Field(default_factory=dict)
    """The hit that destroys a system on this ship: one for all its boxes, or one for each."""
    hit_and_run: tuple[Name, ...] = Field(default=(), max_length=limits.OWN_TRACKS)
    """Equipment that only a raid can destroy, besides its cloak and fire control."""
    sensor: Track = ()
    """SFB: the sensor track, best rating first."""
    scanner: Track = ()
    """SFB: the scanner track, best rating first."""
    damage_control: Track = ()
    """The rating track; on an FC ship, a single rating."""
    excess_damage: Count = 0
    """SFB: excess damage boxes."""
    tracks: dict[Name, Count] = Field(default_factory=dict, max_length=limits.OWN_TRACKS)
    """More record tracks, each with its number of boxes: {Mines: 4}."""
    tables: TypedTables = ()
    """Tables to print on its card as they are typed."""
    refits: tuple[Refit, ...] = Field(default=(), max_length=limits.REFITS)
    """Later improvements, in order. Their boxes print hatched."""
    fleet_scale: FleetScale | None = None
    """FC: the ship at Fleet scale, for the back of its card."""
    layout: Layout = Field(default_factory=Layout)
    """Overrides for the automatic layout."""
    notes: tuple[Text, ...] = Field(default=(), max_length=limits.NOTES)
    """Printed on the card."""
    description: Text = ""
    """Printed in the book."""
    text: FileName | None = None
    """A Markdown file with its history or rules, for the book."""
    accept: tuple[Folded, ...] = ()
    """Codes of warnings that are intended on this ship."""

    uncharted: Uncharted = Field(default_factory=Uncharted)
    """Arcs and turn modes of this ship that cardgen does not know."""

    _has_commas = field_validator("sensor", "scanner", "damage_control", mode="before")(_separate_ratings)

    @field_validator("shields", mode="before")
    @classmethod
    def _four_or_six(cls, shields: object) -> object:
        if (
            str(shields[0] if isinstance(shields, list | tuple) and len(shields) == 1 else shields).lower()
            == "none"
        ):
            return [0] * 6
        if not isinstance(shields, list | tuple) or len(shields) not in (4, 6):
            fix = "list shields 1, 2 and 6, 3 and 5, 4, like [30, 24, 20, 20]; or all six; or none"
            raise Invalid("bad-shields", "shields needs four or six numbers", fix)
        return all_six(list(shields))

    @field_validator("systems")
    @classmethod
    def _only_with_boxes(cls, systems: dict[str, int]) -> dict[str, int]:
        return {key: boxes for key, boxes in systems.items() if boxes}

    @model_validator(mode="after")
    def _fits_on_paper(self) -> Self:
        if (strongest := max(self.shields)) > limits.SHIELD_BOXES:
            message = f"a shield of {strongest} boxes is past the limit of {limits.SHIELD_BOXES}"
            raise Invalid("over-limit", message, at=("shields", self.shields.index(strongest)))
        boxes = sum(self.systems.values()) + sum(mount.count for mount in self.weapons)
        if boxes > limits.INTERNAL_BOXES:
            message = f"{boxes} internal boxes are past the limit of {limits.INTERNAL_BOXES}"
            raise Invalid("over-limit", message, at=("systems",))
        for key, most in {
            "probes": limits.STORES,
            "t_bombs": limits.STORES,
            "move_cost": limits.MOVE_COST,
        }.items():
            if (getattr(self, key) or 0) > most:
                raise Invalid("over-limit", f"{key} is past the limit of {most}", at=(key,))
        return self
