"""What an empire's ships have in common."""

from pydantic import Field

from cardgen.definitions.base import Definition
from cardgen.definitions.scalars import Label, Text


class Empire(Definition):
    name: Text = Field(alias="empire")
    hull: str | None = None
    """A hull style, or an SVG file with an outline of your own."""
    colour: str | None = None
    """Such as "#1f4e79", in quotes."""
    emblem: str | None = None
    """A built-in emblem, or an SVG or PNG file."""
    always_carries: tuple[Label, ...] = ()
    never_carries: tuple[Label, ...] = ()
    description: Text = ""
