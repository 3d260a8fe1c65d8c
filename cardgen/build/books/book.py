"""Binds a library's sheets as one book."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.build.books.book_writer import BookRequest, printer_for, write_volume
from cardgen.build.books.chapters import Chapter, chapters_of
from cardgen.build.books.on_demand import write_for_printer
from cardgen.build.books.sheet_pages import print_parts
from cardgen.build.changed_values import marked_rows
from cardgen.build.folder.plan import Progress
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.article import CLAUSE, Article, PageNumbers
from cardgen.documents.book.chapter import ChapterOpening
from cardgen.documents.book.contents import Listing, contents_article
from cardgen.documents.book.cover import cover_article
from cardgen.documents.book.wrap import title_page
from cardgen.documents.footer import Footer
from cardgen.documents.model import Sheet
from cardgen.documents.prose.index import INDEX, INDEX_TITLE, RuleIndex
from cardgen.documents.prose.rows import title_row
from cardgen.documents.prose.texts import TextEntry
from cardgen.errors import CardgenError
from cardgen.layout.article import blaming, flowed, footed
from cardgen.layout.imposition import SheetPages, Side, as_they_are, one_sided, two_sided
from cardgen.layout.on_demand import in_chapters
from cardgen.layout.page import Page
from cardgen.layout.page_numbers import PAGE_NUMBER_WIDTH, anchor_pages, linked, numbered
from cardgen.library.empire import Empire
from cardgen.output.pdf.volume import Volume, starting_pages

Writer = Callable[[PageNumbers], Article]
"""Writes an article that may cite page numbers."""
ErrataChapter = Callable[[SheetPrinter, Sequence[str], Selection], Article | None]

CONTENTS, ERRATA = "contents", "errata"


class Reading(NamedTuple):
    """Articles that follow one another, and so share pages."""

    name: str
    writers: list[Writer]

    def article(self, numbers: PageNumbers) -> Article:
        articles = [write(numbers) for write in self.writers]
        rows = tuple(row for article in articles for row in article.rows)
        return articles[0]._replace(rows=rows, sources=tuple(s for each in articles for s in each.sources))


class Binding(NamedTuple):
    """A book's sides, before they are written to a file."""

    sides: list[Side]
    outline: list[Listing]
    cover: Article | None = None

    @property
    def numbers(self) -> dict[str, int]:
        """The page on which each part starts, from 1."""
        within = anchor_pages([side.page for side in self.sides])
        return {part: pages[0] for part, pages in within.items()} | starting_pages(self.sides)

    @property
    def clause_pages(self) -> dict[str, list[int]]:
        """By rule number, without any `.0`, every page that the clause is on."""
        found = anchor_pages([side.page for side in self.sides]).items()
        return {part.removeprefix(CLAUSE): pages for part, pages in found if part.startswith(CLAUSE)}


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
    volume = volume._replace(numbers=binding.numbers)
    if job.on_demand and binding.cover:
        write_for_printer(volume, binding.cover, printer, job, say)
    else:
        write_volume(volume, printer, job)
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
    is_deck = set(selection.kinds) == {"cards"} and not job.on_demand
    sheets = [sheet_id for sheet_id in sheet_ids if not isinstance(printer.entries[sheet_id], TextEntry)]
    printed = print_parts(printer, sheets, job, progress, page_number=0 if is_deck else PAGE_NUMBER_WIDTH)
    chapters = chapters_of(printer, sheet_ids)
    if is_deck:
        return _deck(printer, chapters, printed)
    with job.started.pool.rendering_for(printer) if job.started else nullcontext():
        return _book(printer, job, chapters, printed, errata(printer, sheet_ids, selection))


def _deck(printer: SheetPrinter, chapters: Sequence[Chapter], printed: Mapping[str, SheetPages]) -> Binding:
    """The cards alone, each page as `build` prints it."""
    outline = [chapter.listing for chapter in chapters]
    parts = [printed[entry.part] for listing in outline for entry in listing.below]
    sides = two_sided(parts, printer.paper) if printer.options.duplex else as_they_are(parts)
    return Binding(sides, outline)


def _book(
    printer: SheetPrinter,
    job: BookRequest,
    chapters: Sequence[Chapter],
    printed: Mapping[str, SheetPages],
    errata: Article | None,
) -> Binding:
    library, paper, renderer = printer.library, printer.paper, printer.renderer
    footer = Footer(library.settings, page_number=PAGE_NUMBER_WIDTH)
    cover = cover_article([[design for _, design in c.ships] for c in chapters if c.ships], library)
    # The cover has the logo already, and larger.
    plain_footer = footer._replace(settings=library.settings.model_copy(update={"logo": None}))
    first_page = title_page(cover) if job.on_demand else cover
    front = SheetPages("cover", flowed(first_page, plain_footer, paper, renderer), loose=True)
    sections, outline = _sections(chapters, printed, errata, printer.opened, apart=bool(job.on_demand))

    def bound(numbers: PageNumbers) -> Binding:
        contents = Reading(CONTENTS, [lambda numbers: contents_article(outline, library, numbers)])
        parts = (
            s
            if isinstance(s, SheetPages)
            else SheetPages(s.name, flowed(s.article(numbers), footer, paper, renderer))
            for s in (front, contents, *sections)
        )
        listed = [Listing(CONTENTS, "Contents"), *outline]
        if job.on_demand:
            sides = in_chapters(parts, {listing.part for listing in listed}, paper, printer.options.duplex)
        else:
            sides = (two_sided if printer.options.duplex else one_sided)(parts, paper)
        return Binding(sides, listed, cover)

    # The first binding finds the page numbers that the second prints.
    binding = bound(numbers := bound({}).numbers)
    with blaming(Sheet(cover.title, (), cover.sources)):
        pages = numbered(list(_with_notices(binding.sides, footer, printer)), renderer, first=2)
    sides = [
        side._replace(page=linked(page, numbers)) for side, page in zip(binding.sides, pages, strict=True)
    ]
    return binding._replace(sides=sides)


def _sections(
    chapters: Sequence[Chapter],
    printed: Mapping[str, SheetPages],
    errata: Article | None,
    opened: OpenLibrary,
    apart: bool,
) -> tuple[list[SheetPages | Reading], list[Listing]]:
    """All that follows the contents. With `apart`, no two chapters share a page."""
    library, sections = opened.library, list[SheetPages | Reading]()
    outline: list[Listing] = []

    def run_on(name: str, writer: Writer) -> None:
        if sections and isinstance(sections[-1], Reading) and not (apart and name == outline[-1].part):
            sections[-1].writers.append(writer)
        else:
            sections.append(Reading(name, [writer]))

    for number, (listing, entries, ships) in enumerate(chapters):
        if ships:
            listing = listing._replace(part=f"chapter {number}")
            first = entries[0]
            history = (
                marked_rows(first, opened)
                if isinstance(first, TextEntry) and isinstance(first.subject, Empire)
                else ()
            )
            sections.append(
                Reading(listing.part, [ChapterOpening(listing.title, ships, history, library).article])
            )
            entries = entries[bool(history) :]
            outline.append(listing)
        elif isinstance(entries[0], TextEntry) and not entries[0].is_chapter:
            outline.append(listing._replace(part=f"chapter {number}"))
            title = title_row(listing.title, library.settings.title)._replace(parts=(outline[-1].part,))
            run_on(outline[-1].part, partial(_as_written, Article(listing.title, None, (title,), ())))
        else:
            outline.append(listing)
        for entry in entries:
            if isinstance(entry, TextEntry):
                run_on(
                    entry.sheet_id,
                    partial(_as_written, entry.article._replace(rows=marked_rows(entry, opened))),
                )
            else:
                sections.append(printed[entry.sheet_id])
    if errata:
        outline.append(Listing(ERRATA, "Errata"))
        sections.append(Reading(ERRATA, [partial(_as_written, errata)]))
    texts = (entry for chapter in chapters for entry in chapter.entries if isinstance(entry, TextEntry))
    if (index := RuleIndex(texts, library)).lines:
        outline.append(Listing(INDEX, INDEX_TITLE))
        run_on(INDEX, index.article)
    return sections, outline


def _as_written(article: Article, numbers: PageNumbers) -> Article:
    return article


def _with_notices(sides: Sequence[Side], footer: Footer, printer: SheetPrinter) -> Iterator[Page]:
    blank = footed((), footer, printer.paper, printer.renderer)
    for side in sides:
        yield side.page if side.parts else replace(blank, cuts=side.page.cuts)
