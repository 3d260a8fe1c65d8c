"""A library's optional cardgen.yaml."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from cardgen.library import limits
from cardgen.library.base import Definition, Model
from cardgen.library.scalars import Colour, FileName, Label, Name, Text, Word, snake


def _choice(text: object) -> str:
    word = snake(str(text)).replace("_", "-")
    return {"color": "colour", "large-print": "large", "us-letter": "letter"}.get(word, word)


class Uncharted(Model):
    """Codes whose meaning is unknown. They pass `check` and print as they are."""

    arcs: tuple[Label, ...] = ()
    """Firing arcs."""
    turn_modes: tuple[Label, ...] = ()
    """Turn modes."""

    @model_validator(mode="before")
    @classmethod
    def _one_list_for_both(cls, data: object) -> object:
        return {"arcs": data, "turn_modes": data} if isinstance(data, list) else data


class Fonts(Model):
    regular: FileName | None = None
    """The face for ordinary text."""
    bold: FileName | None = None
    """The face for headings and labels."""
    italic: FileName | None = None
    """The face for emphasis in Markdown. Without it, `regular` is slanted."""
    bold_italic: FileName | None = None
    """The face for emphasis in bold text. Without it, `bold` is slanted."""


class Settings(Definition):
    title: Name = "Ship library"
    """The book's title."""
    author: Name = ""
    """Named on the book's cover and in its metadata."""
    notice: Text = "Unofficial fan material. The games belong to Amarillo Design Bureau."
    """Printed at the foot of every page."""
    paper: Annotated[Literal["letter", "a4"], BeforeValidator(_choice)] = "letter"
    """The paper size, unless --paper says otherwise."""
    theme: Annotated[Literal["colour", "low-ink", "large"], BeforeValidator(_choice)] = "colour"
    """The theme, unless --theme says otherwise."""
    colours: dict[Word, Colour] = Field(default_factory=dict)
    """Replaces colours of the theme, by name."""
    fonts: Fonts = Field(default_factory=Fonts)
    """TrueType or OpenType files in the library, to print in."""
    logo: FileName | None = None
    """An SVG, PNG or JPEG file in the library, printed in each footer and on the cover."""
    cover: FileName | None = None
    """An SVG, PNG or JPEG file in the library, printed on the book's cover."""
    chapters: tuple[FileName, ...] = Field(default=(), max_length=limits.CHAPTERS)
    """Markdown files and empires, in the book's order. What is not listed follows."""
    uncharted: Uncharted = Field(default_factory=Uncharted)
    """Arcs and turn modes that cardgen does not know."""
