"""One way of arming and firing a weapon."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from cardgen.library.base import Model
from cardgen.library.scalars import Cost, Count, Flag, Label, Name, Text, Word
from cardgen.library.weapons.cells import Energy
from cardgen.library.weapons.rows import (
    Arming,
    BandCell,
    DamageCell,
    DamageRow,
    DamageRows,
    EnergyCell,
    HitCell,
    HitRow,
    Hold,
    Listed,
)
from cardgen.library.weapons.targets import Target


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
    arm: Arming = ()
    """The energy of each turn of arming: `2`, `2+2`, or `1-5` for any amount between. By default, none."""
    extra: EnergyCell | None = None
    """Further energy, spread over the turns of arming as the player likes: `0.5-4`."""
    step: Cost | None = None
    """A variable charge goes up by this much at a time."""
    hold: Hold = None
    """Energy for each turn that it is kept armed, the turn of firing too; or `never`, the default."""
    hold_note: Name = ""
    """A condition or exception, printed wherever the hold cost is."""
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
    flight: Flight | None = None
    """How a seeking weapon flies."""
    hit: HitRow | None = None
    """The rolls that hit, by band or for all: `1-4`, `9`, or `-` for no shot. With none it always hits."""
    damage: DamageRows = ()
    """One value, a row, or a map from target to either. Cells: `8`, `1/2`, `2d6+3`, `2 x energy`, `kill`."""
    rolls: dict[BandCell, DamageRow] = Field(default_factory=dict)
    """In place of `hit` and `damage`: a row of damage for each roll or run of rolls."""
    aided: dict[Label, dict[BandCell, HitCell]] = Field(default_factory=dict, alias="with")
    """By equipment, then by range: the rolls that hit with its help."""
    printed_rows: dict[Name, tuple[Text, ...]] = Field(default_factory=dict)
    """More rows to print under the chart, by heading. They do not change the odds."""

    @property
    def charge(self) -> Energy:
        """The energy in a finished load."""
        parts = [*self.arm, *([self.extra] if self.extra else [])]
        return Energy(sum((p.least for p in parts), Fraction()), sum((p.most for p in parts), Fraction()))

    def charts(self, column: int) -> bool:
        """Whether the chart lets the mode fire in this range band."""
        rows = self.rolls.values() or self.damage
        return (not self.hit or bool(self.hit.at(column))) and any(row.at(column) is not None for row in rows)
