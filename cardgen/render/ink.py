"""A rendered piece, and the error for one that cannot be rendered."""

import math
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.sheets.model import Piece

POINTS_PER_PIXEL = 0.75

Rectangle = tuple[float, float, float, float]
"""x, y, width and height."""


class Ink(NamedTuple):
    width: float
    height: float
    slots: dict[str, Rectangle]
    operators: bytes
    """PDF drawing operators, in CSS pixels from the top left. Fonts are named `/regular` and `/bold`."""
    glyphs: dict[str, frozenset[int]]
    """By font."""
    opacities: frozenset[str]
    """The graphics states in use, as WeasyPrint names them: `a1.0` fills, `A1.0` strokes."""
    type_sizes: dict[tuple[str, float], frozenset[int]]
    """By font and size in points: the glyphs that are set in it."""
    document: bytes = b""
    """A piece with images or gradients stays a whole PDF, since those cannot be shared as fonts are."""

    @property
    def smallest_type(self) -> float:
        return min([size for _, size in self.type_sizes], default=math.inf)


class RenderError(CardgenError):
    def __init__(self, piece: Piece, code: str, message: str, fix: str = "", text: str = "") -> None:
        """`text` is the part of the user's own text that is at fault, if that is known."""
        super().__init__(piece, code, message, fix, text)
        self.piece, self.code, self.message, self.fix, self.text = piece, code, message, fix, text

    def __str__(self) -> str:
        return self.message
