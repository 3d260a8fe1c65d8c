"""Binds a library's sheets as one book."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.build.books.book_writer import BookRequest, printer_for, write_volume
from cardgen.build.books.chapters import Chapter, chapters_of
from cardgen.build.books.sheet_pages import print_parts
from cardgen.build.folder.plan import Progress
from cardgen.build.options import Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.article import Article, PageNumbers
from cardgen.documents.book.chapter import ChapterOpening
from cardgen.documents.book.contents import Listing, contents_article
from cardgen.documents.book.cover import cover_article
from cardgen.documents.footer import Footer
from cardgen.documents.model import Sheet
from cardgen.errors import CardgenError
from cardgen.layout.article import blaming, flowed, footed
from cardgen.layout.imposition import SheetPages, Side, as_they_are, one_sided, two_sided
from cardgen.layout.page import Page
from cardgen.layout.page_numbers import PAGE_NUMBER_WIDTH, clause_pages, numbered
from cardgen.output.pdf.volume import Volume, starting_pages

Section = SheetPages | tuple[str, Callable[[PageNumbers], Article]]
"""A finished part, or the name of one that cites page numbers, with what writes it."""

ErrataChapter = Callable[[SheetPrinter, Sequence[str], Selection], Article | None]


class Binding(NamedTuple):
    """A book's sides, before they are written to a file."""

    sides: list[Side]
    outline: list[Listing]

    @property
    def numbers(self) -> dict[str, int]:
        """The page on which each part starts, from 1."""
        return starting_pages(self.sides)

    @property
    def clause_pages(self) -> dict[str, list[int]]:
        """By rule number, every page that the clause is on."""
        return clause_pages([side.page for side in self.sides])


def make_book(
    job: BookRequest,
    selection: Selection,
    errata: ErrataChapter,
    say: Callable[[str], None],
    progress: Progress,
) -> int:
    """Returns the number of pages."""
    printer = printer_for(job, say)
    binding, settings = bind_book(printer, job, selection, errata, progress), printer.library.settings
    volume = Volume.of(settings.title, settings, binding.sides, binding.outline, job.options.duplex)
    write_volume(volume._replace(numbers=binding.numbers), printer, job)
    return len(binding.sides)


def bind_book(
    printer: SheetPrinter,
    job: BookRequest,
    selection: Selection,
    errata: ErrataChapter,
    progress: Progress = lambda done, total: None,
) -> Binding:
    """Works out every side of the printer's edition. It writes nothing."""
    if not (sheet_ids := printer.sheet_ids(selection)):
        only = "".join(f" --only {glob}" for glob in selection.only)
        raise CardgenError(
            f"the library has no sheet that matches --sheets {','.join(selection.kinds)}{only}"
        )
    is_deck = set(selection.kinds) == {"cards"}
    printed = print_parts(printer, sheet_ids, job, progress, page_number=0 if is_deck else PAGE_NUMBER_WIDTH)
    chapters = chapters_of(printer, sheet_ids)
    if is_deck:
        return _deck(printer, chapters, printed)
    return _book(printer, chapters, printed, errata(printer, sheet_ids, selection))


def _deck(printer: SheetPrinter, chapters: Sequence[Chapter], printed: Mapping[str, SheetPages]) -> Binding:
    """The cards alone, each page as `build` prints it."""
    outline = [chapter.listing for chapter in chapters]
    parts = [printed[entry.part] for listing in outline for entry in listing.below]
    sides = two_sided(parts, printer.paper) if printer.options.duplex else as_they_are(parts)
    return Binding(sides, outline)


def _book(
    printer: SheetPrinter,
    chapters: Sequence[Chapter],
    printed: Mapping[str, SheetPages],
    errata: Article | None,
) -> Binding:
    library, paper, renderer = printer.library, printer.paper, printer.renderer
    footer = Footer(library.settings, page_number=PAGE_NUMBER_WIDTH)
    outline: list[Listing] = []
    cover = cover_article([[design for _, design in c.ships] for c in chapters if c.ships], library)
    # The cover has the logo already, and larger.
    plain_footer = footer._replace(settings=library.settings.model_copy(update={"logo": None}))
    sections: list[Section] = [
        SheetPages("cover", flowed(cover, plain_footer, paper, renderer), loose=True),
        ("contents", lambda numbers: contents_article(outline, library, numbers)),
    ]
    for number, (listing, ships) in enumerate(chapters):
        if ships:
            listing = listing._replace(part=f"chapter {number}")
            sections.append((listing.part, ChapterOpening(listing.title, ships, library).article))
        outline.append(listing)
        sections += [printed[entry.part] for entry in listing.below]
    if errata:
        outline.append(Listing("errata", "Errata"))
        sections.append(("errata", lambda numbers: errata))

    def bound(numbers: PageNumbers) -> list[Side]:
        parts = (
            s
            if isinstance(s, SheetPages)
            else SheetPages(s[0], flowed(s[1](numbers), footer, paper, renderer))
            for s in sections
        )
        return (two_sided if printer.options.duplex else one_sided)(parts, paper)

    # The first binding finds the page numbers that the second prints.
    sides = bound(starting_pages(bound({})))
    with blaming(Sheet(cover.title, (), cover.sources)):
        pages = numbered(list(_with_notices(sides, footer, printer)), renderer)
    sides = [side._replace(page=page) for side, page in zip(sides, pages, strict=True)]
    return Binding(sides, [Listing("contents", "Contents"), *outline])


def _with_notices(sides: Sequence[Side], footer: Footer, printer: SheetPrinter) -> Iterator[Page]:
    blank = footed((), footer, printer.paper, printer.renderer)
    for side in sides:
        yield side.page if side.parts else replace(blank, cuts=side.page.cuts)
