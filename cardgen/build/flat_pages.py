"""Pages as plain values, which a worker can send, the cache can hold, and a build can leave for a book."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.footer import Footer
from cardgen.documents.model import Fragment
from cardgen.layout.blocks import block_of
from cardgen.layout.page import Block, Page, PlacedPanel, PreparedBlock
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.output.pdf.writer import form_of

Flat = tuple[Any, ...]
Prepare = Callable[[Block, PdfRenderer], tuple[Any, ...]]
"""Makes a block ready for one type of file."""


def flat_page(page: Page, prepare: Prepare, renderer: PdfRenderer) -> Flat:
    panels = [(name, _flat_block(block, prepare, renderer), *place) for name, block, *place in page.panels]
    return page.width, page.height, page.face, panels


@lru_cache(maxsize=512)
def _flat_block(block: Block, prepare: Prepare, renderer: PdfRenderer) -> Flat:
    return block.key, block.width, block.height, tuple(prepare(block, renderer))


def page_from(
    flat: Flat, content_type: Callable[..., object], known: dict[str, PreparedBlock] | None = None
) -> Page:
    """Pages that are made with the same `known` share their blocks, so that a large book holds each once."""
    page_width, page_height, face, flat_panels = flat
    panels, known = [], {} if known is None else known
    for name, (key, width, height, content), *place in flat_panels:
        if key not in known:
            known[key] = PreparedBlock(width, height, (), key, content_type(*content))
        panels.append(PlacedPanel(name, known[key], *place))
    return Page(page_width, page_height, tuple(panels), face)


def keep_for_books(printer: SheetPrinter, sheet_id: str, pages: Sequence[Page]) -> None:
    kept = [(flat_page(page, form_of, printer.renderer), _is_daggered(page)) for page in pages]
    printer.remember(SheetPrinter.pages, sheet_id, (printer.draft(sheet_id).footer.stamp, kept))


def _is_daggered(page: Page) -> bool:
    return any(placed.fragment.daggered for panel in page.panels[:-1] for placed in panel.block.fragments)


def as_built(printer: SheetPrinter, sheet_id: str, page_number: float) -> list[Flat] | None:
    """What a build laid out, with that much room for a page number in each footer, if that moves nothing."""
    if not (built := printer.recall(SheetPrinter.pages, sheet_id)):
        return None
    stamp, pages = built
    footer, renderer = Footer(printer.library.settings, stamp, page_number), printer.renderer
    flat_pages = []
    for number, ((*page, panels), daggered) in enumerate(pages, 1):
        name, (_, width, _, _), *place = panels[-1]
        widths = float(round(width)), round(width) - page_number
        if any(_wraps_again(footer.frame(each), widths, renderer) for each in {True, daggered}):
            return None
        foot = block_of(footer.panel(daggered, number, len(pages)).content, widths[1], renderer)
        flat_pages.append((*page, [*panels[:-1], (name, _flat_block(foot, form_of, renderer), *place)]))
    return flat_pages


@lru_cache(maxsize=16)
def _wraps_again(frame: Fragment, widths: tuple[float, float], renderer: PdfRenderer) -> bool:
    return len({block_of(frame, width, renderer).height for width in widths}) > 1
