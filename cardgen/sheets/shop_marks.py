"""Marks for the guillotine."""

from collections.abc import Iterable

from cardgen.sheets.model import Piece, piece

Line = tuple[float, float, float, float]
"""From x, y to x, y."""


def cutting_marks(width: float, height: float, lines: Iterable[Line]) -> Piece:
    rounded = tuple(tuple(round(n, 2) for n in line) for line in lines)
    return piece("book/cutting_marks", width=round(width, 2), height=round(height, 2), lines=rounded)
