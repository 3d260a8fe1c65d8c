"""How much room a label needs, in the font that will print it."""

from functools import lru_cache
from math import ceil

from cardgen.bundled_fonts import bundled_font
from cardgen.fonts import Font, font_from
from cardgen.library.edition import Library

# In boxes.
TYPE_SIZE = 0.66
LINE_HEIGHT = 0.8


def bold_font(library: Library) -> Font:
    fonts = library.settings.fonts
    return font_from(library.assets.get(fonts.bold or fonts.regular or "") or bundled_font("bold"))


@lru_cache(maxsize=4096)
def label_width(text: str, font: Font) -> float:
    return ceil(100 * TYPE_SIZE * font.ems(text)) / 100
