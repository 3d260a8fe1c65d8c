"""A book's page numbers."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.compose.blocks import block_of
from cardgen.compose.page import Page, PlacedPanel, live_area
from cardgen.render.press import Press
from cardgen.sheets.book.article import page_number
from cardgen.sheets.model import Drawing, Mark

FOLIO_WIDTH, FOLIO_HEIGHT = 24.0, 9.0


def numbered(pages: Sequence[Page], press: Press) -> list[Page]:
    """Each number goes at the bottom right, in the room that the footer left."""
    folios = [page_number(number, "folio") for number in range(1, len(pages) + 1)]
    press.prepare(folios)
    done = []
    for page, folio in zip(pages, folios, strict=True):
        room = Drawing(FOLIO_WIDTH, FOLIO_HEIGHT, (Mark(folio, 0, 0, FOLIO_WIDTH, FOLIO_HEIGHT, "end"),))
        width, height = live_area("landscape" if page.width > page.height else "portrait")
        top, height = (page.cuts[-1], live_area("half")[1]) if page.cuts else (0, height)
        x, y = (page.width + width) / 2 - FOLIO_WIDTH, (top + page.height + height) / 2 - FOLIO_HEIGHT
        panel = PlacedPanel("page number", block_of(room, FOLIO_WIDTH, press), x, y)
        done.append(replace(page, panels=(*page.panels, panel)))
    return done
