"""Applies the print shop's options to pages."""

from collections.abc import Iterable

from cardgen.compose.imposition import Part, is_half, two_sided
from cardgen.compose.page import Page
from cardgen.compose.trim import trimmed
from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.sheets.kinds import KINDS


def finished(pages: Iterable[Page], options: Options) -> list[Page]:
    return [trimmed(page, options.bleed, options.crop_marks) for page in pages]


def file_pages(printer: Printer, stem: str, pages: list[Page]) -> list[Page]:
    """A sheet in a file of its own. In duplex, a half-page card fills its paper with a second copy."""
    options = printer.options
    if options.duplex and KINDS[printer.entries[stem].kind].of_each_ship:
        part = Part(stem, pages, loose=True)
        copies = 2 if is_half(part, printer.paper) else 1
        pages = [side.page for side in two_sided([part] * copies, printer.paper)]
    return finished(pages, options)
