"""Checks a library's colours, themes, fonts, pictures and templates, without printing anything.

Most libraries have few of these, so each check imports what it needs only when it has something to check.
"""

from collections.abc import Iterable, Iterator

from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.problems import Invalid, KeyPath, Place, Problem, did_you_mean
from cardgen.library.reading.files import FONT_SUFFIXES, PICTURE_SUFFIXES, TEMPLATES, Folder
from cardgen.output.house_style.glyphs import missing_glyphs, missing_signs
from cardgen.output.template_files import STYLESHEETS, THEMES, original_templates, own_templates
from cardgen.output.themes import BASE, theme_of, unknown_colour

MARKUP_SUFFIXES = (".html", ".css")
COVER = "book/cover.html"
# Templates of an earlier release, each with the one that does its work now.
REPLACED = {
    "book/amendment.html": "errata/change.html",
    "book/amendment_head.html": "errata/change_head.html",
    "book/erratum.html": "errata/heading.html",
    "cards/arcs.html": "cards/arc_hexes.html",
    "cards/refits.html": "cards/refit_table.html",
    "cards/strip.html": "cards/movement_line.html",
    "cards/turn_mode.html": "cards/movement_line.html",
    "reference/arcs.html": "reference/arc_key.html",
    "weapons/launch_record.html": "weapons/record.html",
}
# Text that only an earlier release's template has, and what has changed in that template's data since.
OUTDATED = {"marks/boxes.html": (b"hatches[hatch]", "`hatch` now counts past 2, for a fourth refit")}


def check_house_style(library: Library, folder: Folder, errata: Iterable[Erratum] = ()) -> list[Problem]:
    own = own_templates(folder)
    problems = [*_colour_problems(library, folder), *_asset_problems(library)]
    if not problems:
        problems += (*missing_glyphs(library, errata, own), *missing_signs(library))
    for name, content in own.items():
        place = Place(folder.prefix + TEMPLATES + name)
        if content == original_templates().get(name):
            continue
        for message, fix in _outdated(name, content, library):
            problems.append(Problem(place, "outdated-template", message, fix, severity="warning"))
        if name in REPLACED:
            continue
        if name not in original_templates() and not _is_used(name, own, library):
            fix = did_you_mean(
                name, original_templates(), f"include it, or put CSS in {TEMPLATES}{STYLESHEETS}"
            )
            problems.append(
                Problem(place, "unused-template", "nothing uses this file", fix, severity="warning")
            )
        elif fault := _fault_in(name, content):
            problems.append(Problem(place, fault.code, fault.message, fault.fix))
        elif name.endswith(MARKUP_SUFFIXES):
            from cardgen.output.templates import syntax_problems

            problems += syntax_problems(place.file, content)
    return problems


def _outdated(name: str, content: bytes, library: Library) -> Iterator[tuple[str, str]]:
    """What is wrong with it, and the fix."""
    copy_again = f"move it away, run `cardgen templates {name}`, and make your changes again"
    if name in OUTDATED and OUTDATED[name][0] in content:
        yield f"this was copied from an earlier release: {OUTDATED[name][1]}", copy_again
    if name == COVER and library.settings.cover and b"(art)" not in content:
        yield "this does not print the `cover` of cardgen.yaml", copy_again
    if name in REPLACED:
        yield "this template is no longer used", f"delete it, and copy out {REPLACED[name]}"


def _is_used(name: str, own: dict[str, bytes], library: Library) -> bool:
    is_named = any(name.rpartition("/")[2].encode() in own[other] for other in own if other != name)
    is_stylesheet = name.startswith(STYLESHEETS) and name.endswith(".css")
    return is_named or is_stylesheet or TEMPLATES + name in library.assets


def _colour_problems(library: Library, folder: Folder) -> Iterator[Problem]:
    problems: list[Problem] = []
    colours = {name: theme_of(name, folder, problems) for name in THEMES}[BASE]["colours"]
    yield from dict.fromkeys(problems)
    for name in library.settings.colours:
        if name not in colours:
            fault = unknown_colour(name, colours)
            yield library.settings.problem(("colours", name), fault.code, fault.message, fault.fix)


def _asset_problems(library: Library) -> Iterator[Problem]:
    settings = library.settings
    named: list[tuple[Definition, KeyPath, str | None]] = [
        (settings, ("logo",), settings.logo),
        *((settings, ("fonts", face), path) for face, path in settings.fonts),
        *((empire, ("emblem",), empire.emblem) for empire in library.empires.values()),
    ]
    for owner, at, name in named:
        if name and name in library.assets and (fault := _fault_in(name, library.assets[name])):
            yield owner.problem(at, fault.code, f"cannot use {name}: {fault.message}", fault.fix)


def _fault_in(name: str, content: bytes) -> Invalid | None:
    try:
        if name.lower().endswith(FONT_SUFFIXES):
            from cardgen.output.house_style.font_checks import vet_font

            vet_font(content)
        elif name.lower().endswith(PICTURE_SUFFIXES):
            from cardgen.output.house_style.pictures import LONGEST_BADGE, printable_picture

            printable_picture(content, LONGEST_BADGE)
    except Invalid as fault:
        return fault
    return None
