"""Lays out the sheets of a book or pack, reusing those that have not changed since a book or a build."""

from collections.abc import Sequence
from functools import partial

from cardgen.build.books.book_writer import BookRequest
from cardgen.build.flat_pages import Flat, as_built, flat_page, page_from
from cardgen.build.folder.plan import Progress
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.build.worker_pool import print_each
from cardgen.documents.kinds import KINDS
from cardgen.layout.imposition import SheetPages
from cardgen.layout.page import Block, PreparedBlock
from cardgen.output.html.writer import BlockMarkup, web_writer_for
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.output.pdf.writer import XObject, form_of


def print_parts(
    printer: SheetPrinter,
    sheet_ids: Sequence[str],
    job: BookRequest,
    progress: Progress,
    page_number: float = 0.0,
) -> dict[str, SheetPages]:
    """`page_number` is the room that each footer leaves for a page number."""
    task = partial(_flat_pages, is_web=job.is_web, page_number=page_number)
    parts: dict[str, SheetPages] = {}
    prepared: dict[str, PreparedBlock] = {}

    def add(sheet_id: str, flat_pages: list[Flat]) -> None:
        pages = [page_from(flat, BlockMarkup if job.is_web else XObject, prepared) for flat in flat_pages]
        kind = KINDS[printer.entries[sheet_id].kind]
        is_loose = kind.of_each_ship or any(page.face for page in pages)
        parts[sheet_id] = (
            SheetPages.cut_up(sheet_id, pages) if kind.is_cut_up else SheetPages(sheet_id, pages, is_loose)
        )

    for sheet_id in sheet_ids:
        if remembered := printer.recall(task, sheet_id):
            add(sheet_id, remembered)
        elif not job.is_web and (built := as_built(printer, sheet_id, page_number)):
            printer.remember(task, sheet_id, built)
            add(sheet_id, built)
    changed = [sheet_id for sheet_id in sheet_ids if sheet_id not in parts]
    printing = job.started.pool.print_each if job.started else partial(print_each, jobs=job.jobs)
    for sheet_id, flat_pages in printing(printer, changed, task):
        printer.remember(task, sheet_id, flat_pages)
        add(sheet_id, flat_pages)
        progress(len(parts), len(sheet_ids))
    return parts


def _flat_pages(printer: SheetPrinter, sheet_id: str, is_web: bool, page_number: float) -> list[Flat]:
    prepare = _markup_of if is_web else form_of
    return [flat_page(page, prepare, printer.renderer) for page in printer.pages(sheet_id, page_number)]


def _markup_of(block: Block, renderer: PdfRenderer) -> BlockMarkup:
    return web_writer_for(renderer).block_markup(block)
