"""The font files that ship with cardgen. Naming them does not load HarfBuzz."""

from functools import cache
from importlib.resources import files

BUNDLED_FONTS = {"regular": "fonts/RobotoCondensed-Regular.ttf", "bold": "fonts/RobotoCondensed-Bold.ttf"}
# Each with its upright face.
BUNDLED_ITALICS = {
    "italic": ("regular", "fonts/RobotoCondensed-Italic.ttf"),
    "bold-italic": ("bold", "fonts/RobotoCondensed-BoldItalic.ttf"),
}


@cache
def bundled_font(weight: str) -> bytes:
    return files("cardgen.templates").joinpath(BUNDLED_FONTS[weight]).read_bytes()
