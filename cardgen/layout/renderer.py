"""All that layout needs of whatever renders fragments: their sizes, and the widths of text."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, Protocol

from cardgen.documents.model import Fragment
from cardgen.errors import CardgenError

POINTS_PER_PIXEL = 0.75

Rectangle = tuple[float, float, float, float]
"""x, y, width and height."""


class RenderedFragment(NamedTuple):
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
    """A fragment with images or gradients stays a whole PDF, since those cannot be shared as fonts are."""

    @property
    def smallest_type(self) -> float:
        return min([size for _, size in self.type_sizes], default=math.inf)


Ruler = Callable[[str, str], float]
"""The width of a text, set as a given letter is in some sample. So no CSS is repeated in Python."""


class Renderer(Hashable, Protocol):
    @property
    def least_zoom(self) -> float:
        """The smallest scale that the theme lets a page be printed at."""

    @property
    def breadth(self) -> float:
        """How much wider the house font is than the bundled one."""

    def render(self, fragment: Fragment) -> RenderedFragment: ...

    def prepare(self, fragments: Iterable[Fragment]) -> None:
        """Renders in batches what would otherwise be rendered one at a time."""

    def ruler(self, sample: Fragment) -> Ruler: ...

    def measure_like(self, zero: Fragment) -> Callable[[str], float]:
        """For text that is set as this fragment's 0 is."""


class RenderError(CardgenError):
    def __init__(self, fragment: Fragment, code: str, message: str, fix: str = "", text: str = "") -> None:
        """`text` is the part of the user's own text that is at fault, if that is known."""
        super().__init__(fragment, code, message, fix, text)
        self.fragment, self.code, self.message, self.fix, self.text = fragment, code, message, fix, text

    def __str__(self) -> str:
        return self.message
