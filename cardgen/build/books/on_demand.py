"""Writes the two files that a print-on-demand printer asks for: the interior and the cover."""

from collections.abc import Callable

from cardgen.build.books.book_writer import BookRequest, write_files
from cardgen.build.print_options import finished
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.article import Article
from cardgen.documents.book.wrap import back_and_spine, front
from cardgen.documents.model import Sheet
from cardgen.layout.article import blaming
from cardgen.layout.blocks import block_of
from cardgen.layout.on_demand import for_binding
from cardgen.layout.page import Block, Page, Placed, PlacedPanel, page_size
from cardgen.layout.renderer import Renderer
from cardgen.output.pdf.renderer import renderer_for
from cardgen.output.pdf.volume import Volume, volume_pdf
from cardgen.output.style import style_of
from cardgen.output.themes import BASE

INCH = 72
COVER_BLEED = INCH / 8
PAGES_TO_THE_INCH = 444
"""A guess at the paper, for when no spine is given."""


def write_for_printer(
    volume: Volume, cover: Article, printer: SheetPrinter, job: BookRequest, say: Callable[[str], None]
) -> None:
    assert job.on_demand
    gutter, spine = job.on_demand
    width = spine or round(INCH * len(volume.pages) / PAGES_TO_THE_INCH, 3)
    # A cover is printed in colour even when the pages are not.
    in_colour = renderer_for(style_of(printer.library, BASE, printer.opened.inputs.own))
    with blaming(Sheet(cover.title, (), cover.sources)):
        pages = finished(for_binding(volume.pages, printer.paper, gutter, printer.renderer), job.options)
        wrap = _wrap(volume, cover, width, job.options.bleed or COVER_BLEED, printer, in_colour)
    interior = volume._replace(pages=pages, duplex=True)
    outside = volume._replace(pages=[wrap], numbers={}, outline=(), duplex=False)
    write_files(
        [volume_pdf(interior, printer.renderer, flatten=True), volume_pdf(outside, in_colour, flatten=True)],
        job,
    )
    guess = f" That assumes {PAGES_TO_THE_INCH} pages to the inch: give your printer's figure with --spine."
    measure = f"{width / INCH:.3f} in ({width / INCH * 25.4:.1f} mm)"
    say(f"{job.files[-1]}: the spine is {measure}.{'' if spine else guess}")


def _wrap(
    volume: Volume, cover: Article, spine: float, bleed: float, printer: SheetPrinter, renderer: Renderer
) -> Page:
    width, height = trim = page_size(printer.paper, "portrait")
    size = 2 * (width + bleed) + spine, height + 2 * bleed
    ground = Block(*size, (Placed(back_and_spine(printer.library, volume.outline, trim, spine, bleed)),))
    poster = front(cover, width + bleed, height + bleed)
    block = block_of(poster, poster.width or width, renderer)
    panels = (
        PlacedPanel("back and spine", ground, 0, 0),
        PlacedPanel("front", block, bleed + width + spine, 0, (width + bleed) / block.width),
    )
    return Page(*size, panels, waste=bleed, bleed=bleed)
