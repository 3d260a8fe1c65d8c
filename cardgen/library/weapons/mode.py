"""One way of arming and firing a weapon."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import Field

from cardgen.library.base import Model, Shorthand
from cardgen.library.problems import Invalid
from cardgen.library.scalars import Cost, Count, Flag, Folded, Label, Name, Ratio, Text, Word
from cardgen.library.weapons.cells import Energy, Rounding
from cardgen.library.weapons.rows import (
    Arming,
    BandCell,
    DamageCell,
    DamageRows,
    EnergyCell,
    EnergyRows,
    HitCell,
    HitRow,
    Hold,
    Listed,
    RollRows,
    Rows,
)
from cardgen.library.weapons.targets import Target

ROW_KEYS = ("rolls", "by_energy", "damage")
"""The keys under which a mode may give what it scores."""
CHART_ROWS = ("hit", "damage", "rolls", "by_energy")


class Launches(Shorthand):
    count: Count
    """How many."""
    weapon: Label
    """One of the lesser weapons under `fires_as`."""

    @classmethod
    def spelled_out(cls, text: str) -> dict[str, str]:
        if len(words := text.split()) != 2:
            raise Invalid("bad-launch", f"{text} is not a number and a weapon", "write it like 3 PL-F")
        return {"count": words[0], "weapon": words[1]}


class Flight(Model):
    speed: Count
    """Hexes a turn."""
    turns: Count | None = None
    """Turns before it runs out."""
    destroyed_by: Count | None = None
    """Damage that shoots it down."""


class Mode(Model):
    name: Name = ""
    """What sheets call the mode, if not its key."""
    based_on: Folded | None = None
    """An earlier mode whose `arm`, `hold` and damage it has, unless it gives its own."""
    times: Ratio = Fraction(1)
    """Multiplies the damage that it takes from `based_on`."""
    arm: Arming = ()
    """The energy of each turn of arming: `2`, `2+2`, `1-5` for any amount between, or `any`."""
    extra: EnergyCell | None = None
    """Further energy, spread over the turns of arming as the player likes: `0.5-4`."""
    step: Cost | None = None
    """A variable charge goes up by this much at a time."""
    hold: Hold = None
    """Energy for each turn that it is kept armed, the turn of firing too; or `never`, the default."""
    hold_note: Name = ""
    """A condition or exception, printed wherever the hold cost is."""
    hold_as_lesser: Cost | None = None
    """What holding costs when another weapon is armed as this one, if that differs."""
    reserve: Flag = True
    """Whether reserve power can arm this mode, or raise a lesser load to it for the difference in cost."""
    shots: Count | None = None
    """Shots a turn, if not the weapon's."""
    refire: Count | None = None
    """Impulses from one shot to the next, if not the weapon's."""
    uses: Cost = Fraction(1)
    """Rounds, or spaces in the rack, that a shot takes."""
    phase: Word | None = None
    """The only phase in which the mode can fire, such as `defensive`."""
    targets: Annotated[tuple[Target, ...], Listed] | None = None
    """All that the mode can fire at. By default, anything that has a damage row."""
    min_true_range: Count | None = None
    """The nearest true range. By default, where the chart starts."""
    max_true_range: Count | None = None
    """The farthest true range. Effective range may then run past the mode's last band."""
    feedback: dict[BandCell, DamageCell] = Field(default_factory=dict)
    """By true range: damage to the firer's facing shield on a hit."""
    feedback_on: Name = ""
    """Where feedback falls, if not on the facing shield: `each shield`."""
    destroys_weapon: Flag = False
    """Firing in this mode destroys the weapon's own box."""
    salvo_alone: Flag = False
    """It cannot share a narrow salvo with another mode."""
    seeking: Flag | None = None
    """Whether this mode is launched and flies to its target, if not as the weapon says."""
    flight: Flight | None = None
    """How a seeking weapon flies."""
    hit: HitRow | None = None
    """The rolls that hit: one cell, a row, or a map by range. Cells: `1-4`, `9`, or `-` for no shot."""
    damage: DamageRows = ()
    """One value, a row, or a map from target to either. Cells: `8`, `1/2`, `2d6+3`, `2 x energy`, `kill`."""
    by_energy: EnergyRows = ()
    """In place of `damage`: a row for each amount of energy. A charge between two reads the lower."""
    energy_loss: dict[BandCell, Cost] = Field(default_factory=dict)
    """By true range: energy taken off the charge before its damage is read."""
    rolls: RollRows = ()
    """In place of `hit` and `damage`: a row for each roll or run of rolls, or such a grid for each target."""
    rounding: Rounding | None = None
    """How a fraction of a point is rounded: `down`, `up` or `nearest`. By default, it is kept."""
    scores: Name = ""
    """What the chart's numbers are, if they are not damage: `web strength`."""
    effect: Name = ""
    """What a hit does besides damage, or in its place, to follow "a hit": `displaces the target`."""
    envelops: Literal["evenly", "weakest"] | None = None
    """Its damage falls on every shield: `evenly`, or mostly on the `weakest`."""
    launches: Launches | None = None
    """In place of a chart: the lesser weapons that one load becomes, each at its own target: `3 PL-F`."""
    aided: dict[Label, dict[BandCell, HitCell]] = Field(default_factory=dict, alias="with")
    """By equipment, then by range: the rolls that hit with its help."""
    printed_rows: dict[Name, tuple[Text, ...]] = Field(default_factory=dict)
    """More rows to print under the chart, by heading. They do not change the odds."""

    def armed_for_its_grid(self) -> "Mode":
        """With no `arm`, a grid by energy takes any amount that it has a row for."""
        energies = [row.energy for row in self.rows if row.energy is not None]
        if self.arm or self.based_on or not energies:
            return self
        return self._implying({"arm": (Energy(min(energies), max(energies)),)})

    def _implying(self, values: dict[str, Any]) -> "Mode":
        """With values that were not typed, and so stay out of `model_fields_set`."""
        mode = self.model_copy()
        mode.__dict__.update(values)
        return mode

    def borrows(self, key: str) -> bool:
        """Whether the value is that of the mode which it is based on."""
        typed = self.model_fields_set
        if key in ROW_KEYS:
            return bool(self.based_on) and typed.isdisjoint((*ROW_KEYS, "launches"))
        # A load that is armed another way is not held in the usual way either.
        is_of_the_load = key in ("arm", "extra", "step", "hold", "hold_note")
        return bool(self.based_on) and is_of_the_load and typed.isdisjoint((key, "arm"))

    def built_on(self, base: "Mode") -> "Mode":
        values = {key: value for key, value in base if self.borrows(key)}
        if base.rows_key in values:
            values[base.rows_key] = tuple(
                replace(row, cells=tuple(c and c.scaled(self.times, self.rounding) for c in row.cells))
                for row in base.rows
            )
        return self._implying(values)

    @property
    def rows_key(self) -> str:
        return "rolls" if self.rolls else "by_energy" if self.by_energy else "damage"

    @property
    def rows(self) -> Rows:
        """What it scores, under whichever key."""
        return self.rolls or self.by_energy or self.damage

    @property
    def does_damage(self) -> bool:
        return bool(self.rows) and not self.scores

    @property
    def charge(self) -> Energy:
        """The energy in a finished load."""
        parts = [*self.arm, *([self.extra] if self.extra else [])]
        return Energy(sum((p.least for p in parts), Fraction()), sum((p.most for p in parts), Fraction()))

    def charts(self, column: int) -> bool:
        """Whether the chart lets the mode fire in this range band."""
        can_hit = not self.hit or bool(self.hit.bands or self.hit.at(column))
        return can_hit and (not self.rows or any(row.at(column) is not None for row in self.rows))
