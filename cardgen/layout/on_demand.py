"""Pages as a print-on-demand printer binds them: all upright, of one size, and clear of the spine."""

from collections.abc import Container, Iterable, Sequence
from itertools import accumulate, groupby

from cardgen.documents.article import page_number
from cardgen.documents.counters.sheet import STRIP
from cardgen.layout.imposition import SheetPages, Side, two_sided
from cardgen.layout.page import Block, Page, Placed, PlacedPanel, live_area, page_size
from cardgen.layout.page_numbers import PAGE_NUMBER
from cardgen.layout.renderer import Renderer

SAFE_MARGIN = 36.0
"""Nothing is printed nearer to a trimmed edge."""
# The room under the page's contents for its number.
NUMBER_LINE = 12.0


def in_chapters(parts: Iterable[SheetPages], openers: Container[str], paper: str, duplex: bool) -> list[Side]:
    """Each part among `openers` starts on a right-hand page, and the count of pages is even."""
    parts = [part._replace(loose=part.loose and (duplex or part.is_cut_up)) for part in parts]
    chapters = accumulate(part.name in openers for part in parts)
    sides: list[Side] = []
    for _, chapter in groupby(zip(chapters, parts, strict=True), lambda each: each[0]):
        sides += two_sided((part for _, part in chapter), paper)
        sides += [Side(Page(*page_size(paper, "portrait"), ()), ())] * (len(sides) % 2)
    return sides


def for_binding(pages: Sequence[Page], paper: str, gutter: float, renderer: Renderer) -> list[Page]:
    """Each page's number stands upright at its outer foot, whichever way the page is turned."""
    width, height = page_size(paper, "portrait")
    room = width - gutter - SAFE_MARGIN, height - 2 * SAFE_MARGIN - NUMBER_LINE
    bound = []
    for number, page in enumerate(pages, 1):
        is_right_hand = number % 2
        # A blank page has no footer or number, and the title page has no number.
        is_blank = all(panel.name in ("footer", PAGE_NUMBER) for panel in page.panels)
        left = gutter if is_right_hand else SAFE_MARGIN
        panels = [] if is_blank else _fitted(page, (left + room[0] / 2, SAFE_MARGIN + room[1] / 2), room)
        if panels and number > 1:
            figures = page_number(number, "folio")
            shown = renderer.render(figures)
            x = left + room[0] - shown.width if is_right_hand else left
            block = Block(shown.width, shown.height, (Placed(figures),))
            panels.append(PlacedPanel(PAGE_NUMBER, block, x, height - SAFE_MARGIN - shown.height))
        bound.append(Page(width, height, tuple(panels)))
    return bound


def _fitted(page: Page, centre: tuple[float, float], room: tuple[float, float]) -> list[PlacedPanel]:
    """What is inside the page's margins, reduced to the room. A wide page has its top at the left."""
    across, down = live_area("portrait")
    if page.cuts:
        down = round(page.height / 2) + live_area("half")[1]
    # A point on each side, for the outer half of a line on the edge.
    scale = min(room[0] / (across + 2), room[1] / (down + 2))
    fitted = []
    for panel in (panel for panel in page.panels if panel.name != PAGE_NUMBER):
        panel = panel.moved(-page.width * scale / 2, -page.height * scale / 2, scale)
        if panel.name.startswith(STRIP):
            x, y, width, height = panel.rectangle
            x, y = x + (width - panel.block.width) / 2, y + (height - panel.block.height) / 2
            panel = panel._replace(x=x, y=y, scale=1)
        if page.width > page.height:
            panel = panel._replace(x=panel.y, y=-panel.x, turned=True)
        fitted.append(panel.moved(*centre))
    return fitted
