"""A number that is printed, with whether it is provisional."""

from fractions import Fraction
from typing import NamedTuple


class Figure(NamedTuple):
    value: Fraction
    provisional: bool = False
