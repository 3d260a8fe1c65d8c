"""Finds the characters in a library's text that its fonts cannot print."""

import json
import string
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice

from cardgen.bundled_fonts import BUNDLED_FONTS
from cardgen.library import limits
from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.game import GameRules
from cardgen.library.numbers import FRACTION_GLYPHS
from cardgen.library.problems import KeyPath, Place, Problem, Severity
from cardgen.library.prose.markdown import LIVE_VALUE, RULE_REFERENCE
from cardgen.library.prose.model import Prose
from cardgen.library.scalars import COMMENT_MARK
from cardgen.library.ship import Ship
from cardgen.output.template_files import original_templates
from cardgen.plurals import listed
from cardgen.rules.prose.live_values import words_in

FIX = "use another character, or name a font that has it under `fonts` in cardgen.yaml"
NEVER_PRINTED = (
    "ship",
    "layout",
    "hull",
    "emblem",
    "logo",
    "cover",
    "chapters",
    "text",
    "fonts",
    "accept",
    "provisional",
    "examples",
)
# Only a book prints these, so they do not stop a build.
BOOK_ONLY = ("title", "author")
# Maps whose keys are printed. A sheet may call a mode or a part of the hull by another name, or by none.
PRINTED_KEYS: dict[str | int, Severity] = {
    **dict.fromkeys(("data", "tracks", "stores", "printed_rows"), "error"),
    **dict.fromkeys(("modes", "parts"), "warning"),
}
OWN_SIGNS = string.punctuation + "†·–−×°•…‘’“”½¼¾⅓⅔\N{NO-BREAK SPACE}\N{EN SPACE}"
"""What cardgen itself prints, besides letters, digits and the fractions of a ship's move cost."""


def no_glyph(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"the font has no {character} ({name})"


def missing_glyphs(
    library: Library, errata: Iterable[Erratum], own_templates: Mapping[str, bytes]
) -> Iterator[Problem]:
    chosen = [path for _, path in library.settings.fonts if path in library.assets]
    if any(name in own_templates for name in BUNDLED_FONTS.values()) and not chosen:
        return  # Those files are checked as templates, and their glyphs as each sheet is printed.
    files = [library.assets[path] for path in chosen]
    files += [
        original_templates()[name] for name in BUNDLED_FONTS.values() if not library.settings.fonts.regular
    ]
    weapons = (library.armoury[game][label] for game, label in sorted(library.own_weapons))
    ships = (design.ship for design in library.designs.values())
    for definition in (
        library.settings,
        *library.empires.values(),
        *library.games.values(),
        *(part for rules in library.games.values() for part in rules.own_parts),
        *weapons,
        *ships,
        *library.scenarios.values(),
        *errata,
    ):
        text = "" if definition.source.built_in else json.dumps(definition.source.data, ensure_ascii=False)
        if text and (chosen or not text.isascii()):
            yield from _in_definition(definition, files)
    for prose in library.texts.values():
        yield from islice(_in_prose(prose, library, files), limits.PROBLEMS_IN_DOCUMENT)


def missing_signs(library: Library) -> Iterator[Problem]:
    """Only a warning, since a library may never print the sheets that need them."""
    settings = library.settings
    for face in (face for face in BUNDLED_FONTS if getattr(settings.fonts, face) in library.assets):
        from cardgen.fonts import font_from

        font = font_from(library.assets[path := getattr(settings.fonts, face)])
        parts = {Fraction(design.ship.move_cost or 1).denominator for design in library.designs.values()}
        fractions = (sign for part, sign in FRACTION_GLYPHS.items() if part.denominator in parts)
        if lacking := [sign for sign in dict.fromkeys([*OWN_SIGNS, *fractions]) if not font.has(sign)]:
            names = listed(f"{sign} (U+{ord(sign):04X})" for sign in lacking)
            message = f"{path} lacks {names}, so a sheet on which cardgen needs one will not print"
            fix = "choose a font with more signs"
            yield settings.problem(("fonts", face), "missing-glyph", message, fix, severity="warning")


def _in_prose(prose: Prose, library: Library, files: list[bytes]) -> Iterator[Problem]:
    from cardgen.fonts import font_from

    fonts = list(map(font_from, files))
    for node, place in prose.placed("text", LIVE_VALUE, RULE_REFERENCE, "code_inline", "code_block", "fence"):
        for character in sorted(set(words_in(node, library)) - set("\t\n\xad")):
            if not all(font.has(character) for font in fonts):
                yield Problem(place, "missing-glyph", no_glyph(character), FIX)


def _in_definition(definition: Definition, files: list[bytes]) -> Iterator[Problem]:
    from cardgen.fonts import font_from

    fonts = list(map(font_from, files))
    for text, place, severity in _printed_texts(definition):
        characters = text.replace(COMMENT_MARK, "").replace("\n", "")
        if lacking := [c for c in characters if not all(font.has(c) for font in fonts)]:
            yield Problem(place, "missing-glyph", no_glyph(lacking[0]), FIX, severity=severity)


def _printed_texts(definition: Definition) -> Iterator[tuple[str, Place, Severity]]:
    # What an erratum changes is checked in the definition that it changes.
    for path, node in definition.source.tree.without("changes").walk():
        if path and (path[0] not in NEVER_PRINTED or path[-1] == "overruled"):
            yield node.text + node.rule, node.place, "warning" if _is_book_only(definition, path) else "error"
            if path[-1] in PRINTED_KEYS and not isinstance(definition, GameRules):
                yield from (
                    (key, each.key_place, PRINTED_KEYS[path[-1]]) for key, each in node.entries.items()
                )


def _is_book_only(definition: Definition, path: KeyPath) -> bool:
    if isinstance(definition, Erratum):
        return path != ("erratum",) or not definition.changes
    return path[0] in BOOK_ONLY or (isinstance(definition, Ship) and path[0] == "description")
