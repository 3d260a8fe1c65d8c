"""A game's own charts and costs. A value that a game does not have is left out."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Self

from pydantic import Field, field_validator

from cardgen.library import limits
from cardgen.library.arc import Arc, ArcShapes
from cardgen.library.base import Definition, Model
from cardgen.library.card_rules import CardRules, RecordTrack, ShipKeys
from cardgen.library.craft import Craft
from cardgen.library.game_charts import Damageable, DamageAllocation, SpeedBrackets
from cardgen.library.hexes import Dimensions
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Cost, Count, Flag, Game, Label, Text, Word
from cardgen.library.system import System
from cardgen.library.vocabulary import OTHER_HITS
from cardgen.library.weapons.fire_rules import FireRules


class PlayStep(Model):
    name: Text
    """Its heading."""
    rule: str = ""
    """Its rule number."""
    description: Text = ""
    """What happens, in a sentence."""


class Phase(PlayStep):
    each_impulse: Flag = False
    """Its steps are repeated on every impulse of the turn."""
    steps: tuple[PlayStep, ...] = ()
    """Its steps, in order."""


class Manoeuvre(Model):
    name: Text
    """As cards print it."""
    cost: Cost
    """In hexes of movement or, if it does not scale, in energy."""
    scales: Flag = True
    """The cost is multiplied by the ship's move cost."""
    fleet_cost: Cost | None = None
    """The cost at Fleet scale, where that differs."""
    nimble_cost: Cost | None = None
    """The cost for a nimble ship, where that differs."""
    description: Text = ""
    """Its effect, for the quick-reference sheet."""


class Movement(Model):
    impulses: Count
    """Impulses in a turn."""
    warp_limit: Count = 0
    """The most hexes a turn that warp power can buy."""
    impulse_limit: Count = 0
    """The further hexes a turn that impulse power can buy."""
    baseline_speeds: tuple[Count, ...] = ()
    """The speeds that a card gives a turn mode and a cost for."""
    sub_pulses: dict[str, tuple[Count, ...]] = Field(default_factory=dict)
    """By speed: the sub-pulses of each impulse in which a ship moves."""

    @field_validator("impulses", "warp_limit")
    @classmethod
    def _fits_a_chart(cls, count: int) -> int:
        if not 1 <= count <= limits.MOVEMENT_CHART:
            raise Invalid(
                "bad-count", f"a movement chart cannot run to {count}", f"use 1 to {limits.MOVEMENT_CHART}"
            )
        return count


class ShieldCost(Model):
    minimum: Cost
    """Energy for minimum shields."""
    full: Cost
    """Further energy for full shields."""


class Quantity(Model):
    name: Text
    """What is counted, as the sheet prints it."""
    value: Cost
    """The cost or limit."""


class Records(Model):
    probes: Count = 0
    """Probes for each launcher."""
    t_bombs: dict[Count, Count] = Field(default_factory=dict)
    """By size class. A ship has as many dummies again."""
    shuttle_damage: Count = 0
    """Damage that destroys a shuttle."""
    het_boxes: Count = 0
    """Boxes that record the use of the high energy turn bonus."""
    nimble_het_boxes: Count = 0
    """The same for a nimble ship."""
    breakdown_boxes: Count = 0
    """Boxes that record breakdowns."""


class FormPart(Model):
    name: Text
    """The heading of the line."""
    holds: Word = ""
    """What a ship's own form fills in on this line: a kind of power, a system, a rating track or a cost."""


class FormLine(FormPart):
    parts: tuple[FormPart, ...] = ()
    """Lines under it that have no number of their own."""


GamePart = System | Arc | Craft


class GameRules(Definition):
    game: Game = Field(alias="rules")
    """The game whose charts these supply or override: sfb or fc."""
    name: Text
    """The game's name in full."""
    sequence: tuple[Phase, ...] = ()
    """The sequence of play."""
    movement: Movement
    """Impulses and limits on speed."""
    map: Dimensions | None = None
    """The columns and rows of its usual map, for a scenario that gives none."""
    weapon_statuses: tuple[Label, ...] = ()
    """The states of readiness in which a scenario may start a ship."""
    turn_categories: tuple[Label, ...] = ()
    """The turn mode letters that a ship may have, besides those with a chart."""
    turn_modes: dict[Label, SpeedBrackets] = Field(default_factory=dict)
    """By letter: the speeds at which the turn mode is 1, 2, 3 and so on."""
    baseline_turn_modes: dict[Label, tuple[Count, Count, Count]] = Field(default_factory=dict)
    """By letter: the turn mode at each baseline speed."""
    manoeuvres: dict[Word, Manoeuvre] = Field(default_factory=dict)
    """Special movement and its costs, by key."""
    life_support: dict[Count, Cost] = Field(default_factory=dict)
    """Energy a turn, by size class."""
    shield_cost: dict[Count, ShieldCost] = Field(default_factory=dict)
    """Energy a turn, by size class."""
    fire_control: Cost = Fraction()
    """Energy a turn for active fire control."""
    pays_no: dict[Word, tuple[Word, ...]] = Field(default_factory=dict)
    """By kind of unit: the running costs that it is spared."""
    quantities: dict[Word, Quantity] = Field(default_factory=dict)
    """Other costs and limits, listed on the quick-reference sheet."""
    fire: FireRules = Field(default_factory=FireRules)
    """The rules of fire that all weapons share."""
    records: Records = Field(default_factory=Records)
    """The usual sizes of a card's record tracks."""
    track_rules: dict[Word, str] = Field(default_factory=dict)
    """The rule for each rating track."""
    damage_allocation: DamageAllocation
    """The damage allocation chart. It prints once every row is given."""
    gunboat_damage: DamageAllocation | None = None
    """The damage allocation chart for gunboats."""
    repair: dict[Damageable, Count] = Field(default_factory=dict)
    """Repair points for a box, by system. Each weapon states its own."""
    energy_form: tuple[FormLine, ...] = ()
    """The lines of the energy allocation form, numbered from 1."""
    notes: dict[Word, tuple[PlayStep, ...]] = Field(default_factory=dict)
    """Reminders for the quick-reference sheet, by topic: movement, fire, damage and repair."""
    ship_keys: ShipKeys = Field(default_factory=ShipKeys)
    """Which keys its ships have."""
    tracks: dict[Word, RecordTrack] = Field(default_factory=dict)
    """The record tracks of a card, in order."""
    card: CardRules = Field(default_factory=CardRules)
    """What its cards show."""

    @cached_property
    def systems(self) -> dict[str, System]:
        """By key. They are documents of their own, which `with_parts` adds."""
        return {}

    @cached_property
    def arcs(self) -> dict[str, Arc]:
        return {}

    @cached_property
    def craft(self) -> dict[str, Craft]:
        return {}

    @cached_property
    def arc_shapes(self) -> ArcShapes:
        return ArcShapes(self.arcs)

    @property
    def has_scales(self) -> bool:
        return "fleet_scale" not in self.ship_keys.unused

    def with_parts(self, parts: Iterable[GamePart]) -> Self:
        whole, own = self.model_copy(), [part for part in parts if part.game == self.game]
        for derived in ("arc_shapes", "own_parts"):
            vars(whole).pop(derived, None)
        vars(whole)["systems"] = {part.key: part for part in own if isinstance(part, System)}
        vars(whole)["arcs"] = {part.name: part for part in own if isinstance(part, Arc)}
        vars(whole)["craft"] = {part.key: part for part in own if isinstance(part, Craft)}
        return whole

    def __eq__(self, other: object) -> bool:
        """Caches of what follows from a game must tell a changed system or arc too."""
        if not isinstance(other, GameRules):
            return False
        ours, theirs = ([each.digest for each in (rules, *rules.own_parts)] for rules in (self, other))
        return ours == theirs

    def __hash__(self) -> int:
        return hash(self.game)

    @property
    def parts(self) -> list[GamePart]:
        return [*self.systems.values(), *self.arcs.values(), *self.craft.values()]

    @cached_property
    def own_parts(self) -> list[GamePart]:
        return [part for part in self.parts if not part.source.built_in]

    def hit_label(self, target: str) -> str:
        """What a damage allocation chart or a repair table prints for a system or other target."""
        if target in OTHER_HITS:
            return OTHER_HITS[target].label
        return self.systems[target].printed if target in self.systems else target.replace("_", " ").upper()

    def hit_family(self, target: str) -> str:
        known = OTHER_HITS.get(target) or self.systems.get(target)
        return known.family if known else "system"
