"""A number on a card, and whether it needs a dagger."""

from fractions import Fraction
from typing import NamedTuple


class Figure(NamedTuple):
    value: Fraction
    provisional: bool = False
