"""A house style: the templates, theme, fonts and images that decide how fragments look."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from cardgen.bundled_fonts import BUNDLED_FONTS, BUNDLED_ITALICS, bundled_font
from cardgen.digests import digest, digest_bytes
from cardgen.fonts import font_from
from cardgen.library.edition import Library
from cardgen.library.reading.files import Folder
from cardgen.output.template_files import original_templates, own_templates
from cardgen.output.themes import theme_of


@dataclass(frozen=True)
class HouseStyle:
    templates: Mapping[str, bytes]
    """By path under templates/: the originals, with the library's own in their place."""
    assets: Mapping[str, bytes]
    fonts: Mapping[str, bytes]
    """By weight: regular and bold."""
    theme: Mapping[str, Any]
    prefix: str = ""
    """What goes before a path within the library, in a problem."""
    badges: tuple[str, ...] = ()
    """The pictures that are only printed small: the logo and emblems."""
    italics: Mapping[str, bytes] = field(default_factory=dict)
    """Only prose uses them. Where one is lacking, its upright face is slanted."""

    @cached_property
    def faces(self) -> dict[str, bytes]:
        slanted = {name: self.fonts[upright] for name, (upright, _) in BUNDLED_ITALICS.items()}
        return {**self.fonts, **slanted, **self.italics}

    @cached_property
    def own(self) -> dict[str, bytes]:
        """The templates that the library changed or added."""
        return {name: text for name, text in self.templates.items() if text != original_templates().get(name)}

    @cached_property
    def has_own_fonts(self) -> bool:
        return any(self.fonts[weight] != bundled_font(weight) for weight in BUNDLED_FONTS)

    @cached_property
    def breadth(self) -> float:
        """How many times wider than ours the fonts are, and so how much smaller a label may be set."""
        labels = product(BUNDLED_FONTS, (string.ascii_uppercase, string.ascii_lowercase, string.digits))
        return max(
            1, *(font_from(self.fonts[w]).ems(t) / font_from(bundled_font(w)).ems(t) for w, t in labels)
        )

    @cached_property
    def digest(self) -> str:
        folders = (self.templates, self.assets, self.fonts, self.italics)
        contents = [{name: digest_bytes(folder[name]) for name in sorted(folder)} for folder in folders]
        return digest(contents, self.theme, self.badges)


def style_of(library: Library, theme_name: str, folder: Folder) -> HouseStyle:
    """Of a library that has passed `check_house_style`."""
    settings = library.settings
    templates = original_templates() | own_templates(folder)
    theme = theme_of(theme_name, folder, [])
    # Low ink stays pure black whatever the house colours are.
    theme["colours"] |= settings.colours if theme["fills"] else {}
    chosen = {"regular": settings.fonts.regular, "bold": settings.fonts.bold or settings.fonts.regular}
    fonts = {
        weight: library.assets[path] if path else templates[BUNDLED_FONTS[weight]]
        for weight, path in chosen.items()
    }
    italics = {}
    for name, (upright, file) in BUNDLED_ITALICS.items():
        if path := getattr(settings.fonts, name.replace("-", "_")):
            italics[name] = library.assets[path]
        elif fonts[upright] == bundled_font(upright):
            italics[name] = templates[file]
    small = {settings.logo, *(empire.emblem for empire in library.empires.values())} - {settings.cover}
    badges = tuple(name for name in sorted(library.assets) if name in small)
    return HouseStyle(templates, library.assets, fonts, theme, folder.prefix, badges, italics)
