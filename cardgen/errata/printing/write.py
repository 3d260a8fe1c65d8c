"""Prints the documents of a comparison, and writes them into a folder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardgen.build.atomic_write import write_whole
from cardgen.build.books.checksum import checksummed, reason_to_keep
from cardgen.build.folder.files import locked
from cardgen.build.folder.plan import Progress
from cardgen.build.options import LARGEST_CHUNK
from cardgen.build.print_options import file_pages
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.build.worker_pool import print_each
from cardgen.documents.article import Article
from cardgen.documents.book.contents import Listing
from cardgen.documents.footer import Footer
from cardgen.documents.model import Sheet
from cardgen.errata.book_pages import BookPages
from cardgen.errata.compare import Comparison
from cardgen.errata.printing.bulletin import bulletin_of, list_of_slips
from cardgen.errata.printing.proof import Proof, fragments_to_search, proof_page, proofs_of
from cardgen.errata.printing.slip_plan import Patch, patch_for
from cardgen.errata.printing.slips import slip_pages, within_page
from cardgen.errata.values.history import definitions_of
from cardgen.errors import CardgenError
from cardgen.layout.article import blaming, flowed
from cardgen.layout.imposition import SheetPages, as_they_are
from cardgen.layout.page import Page
from cardgen.output.pdf.volume import Volume, volume_pdf

BULLETIN, BOOK_PAGES = "bulletin.pdf", "book-pages.pdf"
OF_SHEETS = REPRINT, PROOF, SLIPS = "reprint.pdf", "proof.pdf", "slips.pdf"


class Changed(NamedTuple):
    """One sheet's share of the documents."""

    pages: list[Page]
    proofs: list[Proof]
    patch: Patch


def write_documents(
    comparison: Comparison, folder: Path, jobs: int | None, say: Callable[[str], None], progress: Progress
) -> list[str]:
    """With nothing to reprint there is only a bulletin, and the others of an earlier run are removed."""
    wanted = [BULLETIN, *(OF_SHEETS if comparison.reprints else ())]
    wanted += [BOOK_PAGES] if comparison.book and comparison.book.reprint else []
    with locked(folder, say):
        for name in wanted:
            if reason := reason_to_keep(folder / name):
                raise CardgenError(
                    f"{folder / name} is in the way, and {reason}; move it, or use another folder"
                )
        for name, content in dict(_documents(comparison, jobs, progress)).items():
            write_whole(folder / name, content)
        for name in (*OF_SHEETS, BOOK_PAGES):
            if name not in wanted and (folder / name).is_file() and not reason_to_keep(folder / name):
                (folder / name).unlink()
    return wanted


def _documents(comparison: Comparison, jobs: int | None, progress: Progress) -> Iterator[tuple[str, bytes]]:
    printer = comparison.baseline.printer
    renderer, settings = printer.renderer, printer.library.settings
    with blaming(Sheet("Errata", (), (settings,))):
        changed = _changed_sheets(comparison, jobs, progress)
        renderer.prepare(
            fragment for each in changed for _, *fragments in each.proofs for fragment in fragments
        )
        proofs = [[proof_page(proof, renderer) for proof in each.proofs] for each in changed]
        patches = [each.patch for each in changed]
        slips = slip_pages(patches, Footer(settings), printer.paper, renderer)
    yield (
        BULLETIN,
        _pdf(printer, "errata bulletin", [_flowed(bulletin_of(comparison, patches, slips), printer)]),
    )
    if comparison.book and comparison.book.reprint:
        yield BOOK_PAGES, _book_pages(comparison.book)
    if changed:
        titles = [patch.title for patch in patches]
        yield REPRINT, _pdf(printer, "reprint pack", [each.pages for each in changed], titles)
        yield PROOF, _pdf(printer, "proof", proofs, titles)
        yield (
            SLIPS,
            _pdf(printer, "slips", [_flowed(list_of_slips(settings, patches, slips), printer), slips.pages]),
        )


def _changed_sheets(comparison: Comparison, jobs: int | None, progress: Progress) -> list[Changed]:
    baseline, sheets = comparison.baseline, {sheet.sheet_id: sheet for sheet in comparison.reprints}
    printer, renderer, changed = baseline.printer, baseline.printer.renderer, {}
    printed = print_each(printer, list(sheets), _title_and_pages, jobs)
    while chunk := list(islice(printed, LARGEST_CHUNK)):
        old = {
            sheet_id: (baseline.pages(sheet_id), baseline.panel_records(sheet_id)) for sheet_id, _ in chunk
        }
        renderer.prepare(f for s, (_, pages) in chunk for f in fragments_to_search(old[s][0] or (), pages))
        for sheet_id, (title, pages) in chunk:
            sheet, (old_pages, old_records) = sheets[sheet_id], old[sheet_id]
            changed[sheet_id] = Changed(
                file_pages(printer, sheet_id, pages),
                list(proofs_of(sheet, old_pages, old_records, pages, renderer)),
                within_page(patch_for(sheet, title, old_records, pages, renderer)),
            )
        progress(len(changed), len(sheets))
    return [changed[sheet_id] for sheet_id in sheets]


def _title_and_pages(printer: SheetPrinter, sheet_id: str) -> tuple[str, list[Page]]:
    return printer.draft(sheet_id).sheet.title, printer.pages(sheet_id)


def _flowed(article: Article, printer: SheetPrinter) -> list[Page]:
    """It may quote any definition, so any may be to blame for a character that the font lacks."""
    quoting = article._replace(sources=(*article.sources, *definitions_of(printer.library).values()))
    return flowed(quoting, Footer(printer.library.settings), printer.paper, printer.renderer)


def _book_pages(book: BookPages) -> bytes:
    """Without links, most of which lead to pages that are not there."""
    pages = (book.binding.sides[number - 1].page for number in book.reprint)
    unlinked = [[replace(page, panels=tuple(p._replace(link="") for p in page.panels))] for page in pages]
    return _pdf(book.printer, "new pages", unlinked, [f"Page {n}" for n in book.reprint], book.is_duplex)


def _pdf(
    printer: SheetPrinter,
    title: str,
    parts: Sequence[list[Page]],
    bookmarks: Sequence[str] = (),
    duplex: bool = False,
) -> bytes:
    settings = printer.library.settings
    sides = as_they_are(SheetPages(str(number), pages) for number, pages in enumerate(parts))
    outline = [Listing(str(number), name) for number, name in enumerate(bookmarks)]
    volume = Volume.of(f"{settings.title}: {title}", settings, sides, outline, duplex)
    return checksummed(volume_pdf(volume, printer.renderer))
