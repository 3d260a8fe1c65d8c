"""All that decides how a piece looks, besides its own data: templates, theme, fonts and images."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from cardgen.definitions.library import Library
from cardgen.definitions.problems import ProblemsError, did_you_mean
from cardgen.digests import digest, digest_bytes
from cardgen.render.originals import original_templates

OWN_FONTS = {"regular": "fonts/RobotoCondensed-Regular.ttf", "bold": "fonts/RobotoCondensed-Bold.ttf"}


@dataclass(frozen=True)
class Style:
    templates: Mapping[str, bytes]
    """By path under templates/: the originals, with the library's own in their place."""
    assets: Mapping[str, bytes]
    fonts: Mapping[str, bytes]
    """By weight: regular and bold."""
    theme: Mapping[str, Any]

    @cached_property
    def digest(self) -> str:
        folders = (self.templates, self.assets, self.fonts)
        contents = [{name: digest_bytes(folder[name]) for name in sorted(folder)} for folder in folders]
        return digest(contents, self.theme)


def style_of(library: Library, theme_name: str, own_templates: Mapping[str, bytes]) -> Style:
    settings = library.settings
    templates = original_templates() | dict(own_templates)
    theme = yaml.load(original_templates()[f"themes/{theme_name}.yaml"], yaml.CSafeLoader)
    base = yaml.load(original_templates()["themes/colour.yaml"], yaml.CSafeLoader)
    colours = base["colours"] | theme.get("colours", {})
    if unknown := [name for name in settings.colours if name not in colours]:
        choices = f"the colours are {', '.join(colours)}"
        raise ProblemsError(
            settings.problem(
                ("colours", name),
                "unknown-colour",
                f"unknown colour {name}",
                did_you_mean(name, colours, choices),
            )
            for name in unknown
        )
    theme = base | theme
    # Low ink stays pure black whatever the house colours are.
    theme["colours"] = colours | (settings.colours if theme["fills"] else {})
    chosen = {"regular": settings.fonts.regular, "bold": settings.fonts.bold or settings.fonts.regular}
    fonts = {
        weight: library.assets[path] if path else templates[OWN_FONTS[weight]]
        for weight, path in chosen.items()
    }
    return Style(templates, library.assets, fonts, theme)
