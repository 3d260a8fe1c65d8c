"""Gets a volume's sheets ready to bind. Only those that have changed since the last time are laid out."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from cardgen.compose.imposition import Part
from cardgen.compose.page import Block, Page, PlacedPanel, Plate
from cardgen.compose.pages import pages_of
from cardgen.compose.pdf import Form, form_of
from cardgen.compose.web.document import Cast, web_writer_for
from cardgen.publish.books.bindery import Job
from cardgen.publish.building.plan import Progress
from cardgen.publish.printer import Printer
from cardgen.publish.workers import print_each
from cardgen.render.press import Press
from cardgen.sheets.kinds import KINDS

Flat = tuple[Any, ...]
"""A page or a block as plain values, which a worker can send and the cache can hold."""


def print_parts(
    printer: Printer, stems: Sequence[str], job: Job, progress: Progress, folio: float = 0.0
) -> dict[str, Part]:
    """`folio` is the room that each footer leaves for a page number."""
    task = partial(_flat_pages, is_web=job.is_web, folio=folio)
    parts: dict[str, Part] = {}
    plates: dict[str, Plate] = {}

    def add(stem: str, flat_pages: list[Flat]) -> None:
        pages = [_page(flat, plates, job.is_web) for flat in flat_pages]
        has_a_back = any(page.face for page in pages)
        parts[stem] = Part(stem, pages, has_a_back or KINDS[printer.entries[stem].kind].of_each_ship)

    for stem in stems:
        if remembered := printer.recall(task, stem):
            add(stem, remembered)
    changed = [stem for stem in stems if stem not in parts]
    for stem, flat_pages in print_each(printer, changed, task, job.jobs):
        printer.remember(task, stem, flat_pages)
        add(stem, flat_pages)
        progress(len(parts), len(stems))
    return parts


def _flat_pages(printer: Printer, stem: str, is_web: bool, folio: float) -> list[Flat]:
    draft, press = printer.draft(stem), printer.press
    flat_pages: list[Flat] = []
    for page in pages_of(draft.sheet, draft.footer._replace(folio=folio), printer.paper, press):
        panels = [(name, _flat_block(block, press, is_web), *place) for name, block, *place in page.panels]
        flat_pages.append((page.width, page.height, page.face, panels))
    return flat_pages


@lru_cache(maxsize=512)
def _flat_block(block: Block, press: Press, is_web: bool) -> Flat:
    content = web_writer_for(press).cast(block) if is_web else form_of(block, press)
    return block.key, block.width, block.height, tuple(content)


def _page(flat: Flat, plates: dict[str, Plate], is_web: bool) -> Page:
    """Pages share their plates, so that a large book holds each once."""
    page_width, page_height, face, flat_panels = flat
    panels = []
    for name, (key, width, height, content), *place in flat_panels:
        if key not in plates:
            plates[key] = Plate(width, height, (), key, (Cast if is_web else Form)(*content))
        panels.append(PlacedPanel(name, plates[key], *place))
    return Page(page_width, page_height, tuple(panels), face)
