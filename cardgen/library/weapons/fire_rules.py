"""The rules of fire that all of a game's weapons share."""

from pydantic import Field

from cardgen.library.base import Model
from cardgen.library.scalars import Count, Flag, Word
from cardgen.library.weapons.targets import Target


class FireRules(Model):
    shots: Count = 1
    """Shots a turn, for a weapon that does not say."""
    refire: Count = 0
    """Impulses from one shot to the next, across turns too, for a weapon that does not say."""
    effective_range: Flag = False
    """Whether the game tells true range from effective range, so that its sheets say which is meant."""
    ew_shift: Flag = False
    """Whether net ECM shifts the roll, by its square root rounded down."""
    narrow_salvo: Flag = False
    """Whether several weapons may share one roll."""
    small_targets: dict[Word, dict[Count, Count]] = Field(default_factory=dict)
    """By target (or `nimble_ship`), then by the effective range at which it starts: the ECM that it gains."""
    destroyed_by: dict[Target, Count] = Field(default_factory=dict)
    """Damage that destroys a target, which is also what a `kill` counts for in averages."""
