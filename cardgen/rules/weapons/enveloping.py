"""How damage that envelops a target falls on its shields."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.library.weapons.mode import Mode

SHIELDS = 6


class Shares(NamedTuple):
    by_shield: tuple[Fraction, ...]
    left_over: Fraction = Fraction()
    """Points that the target's owner places, one to a shield."""


def enveloped(mode: Mode, points: Fraction, shields: Sequence[int] | None = None) -> Shares:
    """`shields` are the target's strengths. By default the first is the weakest, and alone in that."""
    strengths = shields or (0, *[1] * (SHIELDS - 1))
    weakest = [strength == min(strengths) for strength in strengths]
    if mode.envelops == "evenly" or all(weakest):
        each, left_over = divmod(points, len(strengths))
        return Shares((Fraction(each),) * len(strengths), left_over)
    # No source says how these shares are rounded, so they are kept exact.
    share = points / (sum(weakest) + 1)
    return Shares(tuple(share if is_weakest else share / weakest.count(False) for is_weakest in weakest))
