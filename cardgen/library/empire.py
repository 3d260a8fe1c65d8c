"""What an empire's ships have in common."""

from pydantic import Field

from cardgen.library.base import Definition
from cardgen.library.scalars import Colour, FileName, Label, Name, Text


class Empire(Definition):
    name: Name = Field(alias="empire")
    """The name that its ships give as their `empire`."""
    hull: FileName | None = None
    """A hull style, or an SVG file with an outline of your own."""
    colour: Colour | None = None
    """Such as "#1f4e79", in quotes."""
    emblem: FileName | None = None
    """A built-in emblem, or an SVG, PNG or JPEG file."""
    always_carries: tuple[Label, ...] = ()
    """Weapons that each of its ships must have."""
    never_carries: tuple[Label, ...] = ()
    """Weapons that none of its ships may have."""
    description: Text = ""
    """Printed in the book."""
    text: FileName | None = None
    """A Markdown file with its history, for the book."""
