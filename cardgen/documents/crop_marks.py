"""The crop marks that show a print shop where to cut."""

from collections.abc import Iterable

from cardgen.documents.model import Fragment, fragment

Line = tuple[float, float, float, float]
"""From x, y to x, y."""


def cutting_marks(width: float, height: float, lines: Iterable[Line]) -> Fragment:
    rounded = tuple(tuple(round(n, 2) for n in line) for line in lines)
    return fragment("book/cutting_marks", width=round(width, 2), height=round(height, 2), lines=rounded)
