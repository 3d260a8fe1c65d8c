"""The worked examples in a weapon's definition, which `check` plays through."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Model, Shorthand
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Amount, Cost, Count, Flag, Folded, Label, Ratio, Signed, Text, Word
from cardgen.library.vocabulary import USUAL_TARGET
from cardgen.library.weapons.rows import Listed
from cardgen.library.weapons.targets import SizeClass, Target

_NO_DETAIL = ("", "yes", "true")


class ExampleBox(Model):
    arc: Label | None = None
    """Its firing arc, for shots that give a bearing."""
    range: Count | None = None
    """The mount's maximum range."""
    equipment: Annotated[tuple[Label, ...], Listed] = Field(default=(), alias="with")
    """Fire control fitted to it."""
    rounds: Count | None = None
    """The ammunition that it holds."""


class Action(Shorthand):
    box: Annotated[tuple[Label, ...], Listed] = ()
    """The example's boxes that take part. By default, all of them."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {} if text.lower() in _NO_DETAIL else {"box": text}


class Power(Action):
    energy: Cost
    """Energy put into each box."""
    source: Word | None = None
    """Where the energy comes from, such as `warp`."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {"energy": text}


class Turn(Power):
    times: Count = 1
    """Plays this many turns alike."""


class Fire(Action):
    range: Count
    """True range."""
    effective_range: Count | None = None
    """The range at which the chart is read, if greater."""
    column: Count | None = None
    """The value at which the chart is read, if its columns are not range."""
    impulse: Count | None = None
    """By default, the first on which the weapon may fire."""
    mode: Folded | None = None
    """By default, the first that the load and the phase allow."""
    phase: Word | None = None
    """The phase of the impulse, such as `defensive`."""
    target: Target = USUAL_TARGET
    """What is fired at."""
    size_class: SizeClass | None = None
    """The target's size class."""
    dfr: Count = 0
    """A shuttle's or fighter's dogfight rating."""
    nimble: Flag = False
    """Whether the target is a nimble ship."""
    takes: Amount | None = None
    """Damage that would destroy the target, for `remaining`."""
    ecm: Signed = 0
    """The target's ECM, net of ECCM."""
    bearing: Count | None = None
    """Degrees clockwise from the bow to the target."""
    roll: Count | None = None
    """The roll, before any shift."""
    damage_roll: Count | None = None
    """The total of the damage dice, where damage is rolled."""
    narrow: Flag = False
    """The boxes fire as a narrow salvo."""


class Damaged(Action):
    by: Word
    """The result on the damage allocation chart, such as `torpedo`."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {"by": text}


class Repair(Action):
    into: Label | None = Field(default=None, alias="as")
    """A lesser weapon to repair the box as."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        return {} if text.lower() in _NO_DETAIL else {"as": text}


class Expectation(Shorthand):
    refused: Flag = False
    """The step is against the rules. `expect: refused` says the same."""
    rule: str | None = None
    """The rule that the refusal names."""
    mode: Folded | None = None
    """The mode fired."""
    armed: Flag | None = None
    """Whether the weapon has the energy to fire after this step."""
    destroyed: Flag | None = None
    """Whether the weapon's own box is destroyed."""
    energy: Cost | None = None
    """All the energy put in so far."""
    stored: Cost | None = None
    """Energy left in the capacitor."""
    rounds: Amount | None = None
    """Ammunition left."""
    cost: Cost | None = None
    """Repair points that a repair or a reload takes."""
    ecm: Signed | None = None
    """The target's total ECM."""
    shift: Count | None = None
    """The shift to the roll."""
    hit_chance: Ratio | None = None
    """The chance that a shot hits."""
    average: Ratio | None = None
    """Average damage."""
    hit: Flag | None = None
    """Whether the roll hits."""
    damage: Amount | None = None
    """Damage scored by the roll."""
    feedback: Amount | None = None
    """Damage to the firer's own shield."""
    remaining: Amount | None = None
    """Damage that the target can still take."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        if text.lower() not in ("refused", "legal"):
            fix = "write refused, or values such as {hit: true}"
            raise Invalid("bad-example", f"{text} is not something to expect", fix)
        return {"refused": str(text.lower() == "refused")}


class Step(Shorthand):
    turn: Turn | None = None
    """Starts the next turn, and allocates energy to arm or hold."""
    reserve: Power | None = None
    """Adds reserve power during the turn."""
    discharge: Action | None = None
    """Empties the weapon without firing it."""
    fire: Fire | None = None
    """Fires."""
    reload: Action | None = None
    """Refills an empty mount."""
    damaged: Damaged | None = None
    """Scores a hit on the weapon's box."""
    repair: Repair | None = None
    """Repairs the box."""
    expect: Expectation = Field(default_factory=Expectation)
    """What must be true of this step. A step that is not expected to be refused must be legal."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        if text.lower() not in ("discharge", "reload", "repair"):
            raise Invalid("bad-example", f"{text} is not a step of a play", "write it like turn: {energy: 2}")
        return {text.lower(): "yes"}

    @property
    def actions(self) -> dict[str, Action]:
        return {name: value for name, value in self if isinstance(value, Action)}

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if len(self.actions) != 1:
            message = "a step does one of turn, reserve, discharge, fire, reload, damaged and repair"
            raise Invalid("bad-example", message, "start each step with its own dash")
        return self


class Example(Model):
    rule: str = ""
    """The clause that the play shows."""
    name: Text = ""
    """What it shows, in a few words."""
    overruled: Text = ""
    """Why the clause does not stand. The play must then fail, and this prints as a ruling."""
    boxes: dict[Label, ExampleBox] = Field(default_factory=dict)
    """The weapon's boxes, by name, if the play needs several, or an arc, a range or equipment."""
    play: tuple[Step, ...]
    """The steps in order."""

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        steps = sum(step.turn.times if step.turn else 1 for step in self.play)
        if steps * max(len(self.boxes), 1) > limits.EXAMPLE_STEPS:
            message = f"the play has more than {limits.EXAMPLE_STEPS} steps, counting each turn of each box"
            raise Invalid("over-limit", message, at=("play",))
        return self
