"""Adds bleed and crop marks to pages, as a print shop asks for them."""

from collections.abc import Iterable

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.kinds import KINDS
from cardgen.layout.bleed import trimmed
from cardgen.layout.imposition import SheetPages, is_half, two_sided
from cardgen.layout.page import Page


def finished(pages: Iterable[Page], options: Options) -> list[Page]:
    return [trimmed(page, options.bleed, options.crop_marks) for page in pages]


def file_pages(printer: SheetPrinter, sheet_id: str, pages: list[Page]) -> list[Page]:
    """A sheet in a file of its own. In duplex, a half-page card fills its paper with a second copy."""
    options = printer.options
    if options.duplex and KINDS[printer.entries[sheet_id].kind].of_each_ship:
        part = SheetPages(sheet_id, pages, loose=True)
        copies = 2 if is_half(part, printer.paper) else 1
        pages = [side.page for side in two_sided([part] * copies, printer.paper)]
    return finished(pages, options)
