"""Bleed, and the marks that show where to cut a page."""

from dataclasses import replace

from cardgen.documents.crop_marks import Line, cutting_marks
from cardgen.layout.page import MARGIN, Block, Page, Placed, PlacedPanel

MARK = 18.0
# Marks stand clear of the trim even with no bleed, so that a cut a little off leaves none on the card.
LEAST_CLEARANCE = 6.0


def trimmed(page: Page, bleed: float, crop_marks: bool) -> Page:
    """The page on paper large enough for its bleed and crop marks. Its cuts are marked in any case."""
    waste = max(bleed, LEAST_CLEARANCE) + MARK if crop_marks else bleed
    width, height = page.width + 2 * waste, page.height + 2 * waste
    cuts = tuple(cut + waste for cut in page.cuts)
    lines: list[Line] = []
    if crop_marks:
        lines += [(x, y, x + MARK, y) for y in (waste, *cuts, height - waste) for x in (0, width - MARK)]
        lines += [(x, y, x, y + MARK) for x in (waste, width - waste) for y in (0, height - MARK)]
    else:
        # A home printer cannot reach the paper's edge.
        starts = (waste + MARGIN, (width - MARK) / 2, width - waste - MARGIN - MARK)
        lines += [(x, y, x + MARK, y) for y in cuts for x in starts]
    panels = tuple(panel.moved(waste, waste) for panel in page.panels)
    if lines:
        marks = Block(width, height, (Placed(cutting_marks(width, height, lines)),))
        panels = (PlacedPanel("cutting marks", marks, 0, 0), *panels)
    return replace(page, width=width, height=height, panels=panels, cuts=cuts, waste=waste, bleed=bleed)
