"""A library's optional cardgen.yaml."""

from typing import Literal

from pydantic import Field

from cardgen.definitions.base import Definition, Model
from cardgen.definitions.scalars import Label, Text


class Uncharted(Model):
    """Codes whose meaning is unknown. They pass `check` and print as they are."""

    arcs: tuple[Label, ...] = ()
    turn_modes: tuple[Label, ...] = ()


class Fonts(Model):
    regular: str | None = None
    bold: str | None = None


class Settings(Definition):
    title: Text = "Ship library"
    author: Text = ""
    notice: Text = "Unofficial fan material. The games belong to Amarillo Design Bureau."
    """Printed at the foot of every page."""
    paper: Literal["letter", "a4"] = "letter"
    theme: Literal["colour", "low-ink", "large"] = "colour"
    colours: dict[str, str] = Field(default_factory=dict)
    """Replaces colours of the theme, by name."""
    fonts: Fonts = Field(default_factory=Fonts)
    """TrueType or OpenType files in the library, to print in."""
    logo: str | None = None
    """An SVG, PNG or JPEG file in the library, printed in each footer and on the cover."""
    uncharted: Uncharted = Field(default_factory=Uncharted)
