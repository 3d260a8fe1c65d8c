"""Binds a library's sheets as one book."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardgen.compose.flow import blaming, flowed, footed
from cardgen.compose.folios import FOLIO_WIDTH, numbered
from cardgen.compose.imposition import Part, Side, as_they_are, one_sided, two_sided
from cardgen.compose.page import Page
from cardgen.compose.volume import Volume, starting_pages
from cardgen.errors import CardgenError
from cardgen.publish.books.bindery import Job, printer_for, write_volume
from cardgen.publish.books.chapters import Chapter, chapters_of
from cardgen.publish.books.plates import print_parts
from cardgen.publish.building.plan import Progress
from cardgen.publish.comparison.editions.baseline import sources_behind
from cardgen.publish.comparison.values.changes import changes_by_erratum, public_errata, some_of
from cardgen.publish.comparison.values.history import definitions_of
from cardgen.publish.options import Selection
from cardgen.publish.printer import Printer
from cardgen.sheets.book.article import Article, PageNumbers
from cardgen.sheets.book.chapter import Opening
from cardgen.sheets.book.contents import Listing, contents_article
from cardgen.sheets.book.cover import cover_article
from cardgen.sheets.book.errata import errata_article
from cardgen.sheets.errata.bulletin import Amendment
from cardgen.sheets.footer import Footer
from cardgen.sheets.model import Sheet

Section = Part | tuple[str, Callable[[PageNumbers], Article]]
"""A finished part, or the name of one that cites page numbers, with what writes it."""


def make_book(job: Job, selection: Selection, say: Callable[[str], None], progress: Progress) -> int:
    """Returns the number of pages."""
    printer = printer_for(job, say)
    if not (stems := printer.stems(selection)):
        only = "".join(f" --only {glob}" for glob in selection.only)
        raise CardgenError(
            f"the library has no sheet that matches --sheets {','.join(selection.kinds)}{only}"
        )
    is_deck = set(selection.kinds) == {"cards"}
    printed = print_parts(printer, stems, job, progress, folio=0 if is_deck else FOLIO_WIDTH)
    chapters = chapters_of(printer, stems)
    if is_deck:
        sides, outline = _deck(printer, chapters, printed)
    else:
        sides, outline = _book(printer, chapters, printed, _errata(printer, stems, selection))
    settings = printer.library.settings
    write_volume(Volume.of(settings.title, settings, sides, outline, job.options.duplex), printer, job)
    return len(sides)


def _deck(
    printer: Printer, chapters: Sequence[Chapter], printed: Mapping[str, Part]
) -> tuple[list[Side], list[Listing]]:
    """The cards alone, each page as `build` prints it."""
    outline = [chapter.listing for chapter in chapters]
    parts = [printed[entry.part] for listing in outline for entry in listing.below]
    sides = two_sided(parts, printer.paper) if printer.options.duplex else as_they_are(parts)
    return sides, outline


def _book(
    printer: Printer, chapters: Sequence[Chapter], printed: Mapping[str, Part], errata: Article | None
) -> tuple[list[Side], list[Listing]]:
    library, paper, press = printer.library, printer.paper, printer.press
    footer = Footer(library.settings, folio=FOLIO_WIDTH)
    outline: list[Listing] = []
    cover = cover_article([[design for _, design in c.ships] for c in chapters if c.ships], library)
    # The cover has the logo already, and larger.
    plain_footer = footer._replace(settings=library.settings.model_copy(update={"logo": None}))
    sections: list[Section] = [
        Part("cover", flowed(cover, plain_footer, paper, press), loose=True),
        ("contents", lambda numbers: contents_article(outline, library, numbers)),
    ]
    for number, (listing, ships) in enumerate(chapters):
        if ships:
            listing = listing._replace(part=f"chapter {number}")
            sections.append((listing.part, Opening(listing.title, ships, library).article))
        outline.append(listing)
        sections += [printed[entry.part] for entry in listing.below]
    if errata:
        outline.append(Listing("errata", "Errata"))
        sections.append(("errata", lambda numbers: errata))

    def bound(numbers: PageNumbers) -> list[Side]:
        parts = (
            s if isinstance(s, Part) else Part(s[0], flowed(s[1](numbers), footer, paper, press))
            for s in sections
        )
        return (two_sided if printer.options.duplex else one_sided)(parts, paper)

    # The first binding finds the page numbers that the second prints.
    sides = bound(starting_pages(bound({})))
    with blaming(Sheet(cover.title, (), cover.sources)):
        pages = numbered(list(_with_notices(sides, footer, printer)), press)
    sides = [side._replace(page=page) for side, page in zip(sides, pages, strict=True)]
    return sides, [Listing("contents", "Contents"), *outline]


def _errata(printer: Printer, stems: Sequence[str], selection: Selection) -> Article | None:
    """A book of part of a library has only the errata to that part."""
    opened, library = printer.opened, printer.library
    is_whole = not selection.only and "cards" in selection.kinds
    shown = definitions_of(library) if is_whole else sources_behind(printer, stems)
    amendments = {
        erratum: [
            Amendment(some_of([c.subject, *c.likewise]), c.what, c.old, c.new, c.rule, c.provisional)
            for c in changes
        ]
        for erratum, changes in changes_by_erratum(opened, shown).items()
    }
    errata = [erratum for erratum in opened.errata if is_whole or amendments[erratum.id]]
    hidden = [name for name in library.designs if f"ship {name}" not in shown]
    return errata_article(public_errata(errata, hidden), amendments, library) if errata else None


def _with_notices(sides: Sequence[Side], footer: Footer, printer: Printer) -> Iterator[Page]:
    blank = footed((), footer, printer.paper, printer.press)
    for side in sides:
        yield side.page if side.parts else replace(blank, cuts=side.page.cuts)
