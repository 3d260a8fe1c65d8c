"""The page numbers of a book or a pack."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.documents.article import LINK, PageNumbers, page_number
from cardgen.documents.model import Drawing, Mark
from cardgen.layout.blocks import block_of
from cardgen.layout.page import Page, PlacedPanel, live_area
from cardgen.layout.renderer import Renderer

PAGE_NUMBER_WIDTH, PAGE_NUMBER_HEIGHT = 24.0, 9.0
PAGE_NUMBER = "page number"
ANCHOR = "anchor:"
"""With the name of a part, it names an empty panel that stands wherever that part starts or resumes."""


def anchor_pages(pages: Sequence[Page]) -> dict[str, list[int]]:
    """By the name of each part within an article, every page that it is on, from 1."""
    found: dict[str, list[int]] = {}
    for number, page in enumerate(pages, 1):
        for name in dict.fromkeys(panel.name for panel in page.panels if panel.name.startswith(ANCHOR)):
            found.setdefault(name.removeprefix(ANCHOR), []).append(number)
    return found


def linked(page: Page, numbers: PageNumbers) -> Page:
    """A reference in prose is a link only if the book has the clause."""
    panels = (
        panel._replace(link=part)
        if (part := panel.name.removeprefix(LINK)) != panel.name and part in numbers
        else panel
        for panel in page.panels
    )
    return replace(page, panels=tuple(panels))


def numbered(pages: Sequence[Page], renderer: Renderer, first: int = 1) -> list[Page]:
    """Each number goes at the bottom right, in the room that the footer left. A blank page has none."""
    page_numbers = {n: page_number(n + 1, "folio") for n in range(first - 1, len(pages)) if pages[n].panels}
    renderer.prepare(page_numbers.values())
    done = list(pages)
    for index, number in page_numbers.items():
        page = pages[index]
        room = Drawing(
            PAGE_NUMBER_WIDTH,
            PAGE_NUMBER_HEIGHT,
            (Mark(number, 0, 0, PAGE_NUMBER_WIDTH, PAGE_NUMBER_HEIGHT, "end"),),
        )
        width, height = live_area("landscape" if page.width > page.height else "portrait")
        top, height = (page.cuts[-1], live_area("half")[1]) if page.cuts else (0, height)
        x, y = (
            (page.width + width) / 2 - PAGE_NUMBER_WIDTH,
            (top + page.height + height) / 2 - PAGE_NUMBER_HEIGHT,
        )
        panel = PlacedPanel(PAGE_NUMBER, block_of(room, PAGE_NUMBER_WIDTH, renderer), x, y)
        done[index] = replace(page, panels=(*page.panels, panel))
    return done
