"""Lays slips out at their true size, each with cut marks and a caption."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.compose.blocks import at_width, block_of
from cardgen.compose.page import Page, PlacedPanel, live_area, page_size
from cardgen.publish.comparison.patching import Patch, Slip
from cardgen.publish.records import REVISION
from cardgen.render.press import Press
from cardgen.sheets.model import PageSize, Piece
from cardgen.sheets.slips import BORDER, MARKS_REACH, cut_marks, slip_caption, slips_heading

SIZES: tuple[PageSize, ...] = ("portrait", "landscape")
HEADING = 24.0
NARROWEST_CAPTION = 116
MOST_CAPTION = 30.0
SURROUND = BORDER + MARKS_REACH
GAP = 2 * SURROUND + 4


class SlipPages(NamedTuple):
    pages: list[Page]
    numbers: dict[str, list[int]]
    """The pages that each sheet's slips are on, by its stem."""


def size_for(slip: Slip) -> PageSize | None:
    _, _, width, height = slip.panel.rectangle
    tall = HEADING + MOST_CAPTION + height + 2 * SURROUND
    return next(
        (size for size in SIZES if width <= live_area(size)[0] + 0.5 and tall <= live_area(size)[1]), None
    )


def slip_pages(patches: Sequence[Patch], paper: str, press: Press) -> SlipPages:
    """Each card gets its own copy of a slip. Identical slips lie together, and the revisions come last."""
    alike: dict[tuple[str, str], list[tuple[str, Slip]]] = {}
    for patch in patches:
        for slip in patch.slips:
            alike.setdefault((slip.panel.name, slip.ink), []).append((patch.sheet.stem, slip))
    # Like heights side by side waste the least paper.
    groups = sorted(
        alike.values(),
        key=lambda g: (
            g[0][1].panel.name == REVISION,
            -int(g[0][1].panel.rectangle[3] / 12),
            g[0][1].panel.name,
        ),
    )
    laid = SlipPages([], {})
    for size in SIZES:
        slips = [(stem, slip) for group in groups for stem, slip in group if size_for(slip) == size]
        width, height = live_area(size)
        for stems, panels in _shelved(slips, width, height, press):
            number = len(laid.pages) + 1
            heading = PlacedPanel("header", block_of(slips_heading(number), width, press), 0, 0)
            laid.pages.append(Page(width, height, (heading, *panels)).centred_on(*page_size(paper, size)))
            for stem in dict.fromkeys(stems):
                laid.numbers.setdefault(stem, []).append(number)
    return laid


def _shelved(
    slips: Sequence[tuple[str, Slip]], width: float, height: float, press: Press
) -> Iterator[tuple[list[str], list[PlacedPanel]]]:
    """Each page's sheets and panels."""
    stems: list[str] = []
    panels: list[PlacedPanel] = []
    x, y, bottom = 0.0, HEADING, HEADING
    cells = [_pieces(slip) for _, slip in slips]
    press.prepare(piece for cell in cells for piece in cell)
    for (stem, slip), (words, marks) in zip(slips, cells, strict=True):
        _, _, across, down = slip.panel.rectangle
        caption, frame = (block_of(piece, piece.width or 0, press) for piece in (words, marks))
        # A caption stands between the upper cut marks. Slips on a shelf line up unless one has a long caption.
        top = max(caption.height + BORDER + 2, 20.0)
        if x and x + caption.width > width + 0.5:
            x, y = 0.0, bottom
        if panels and y + top + down + SURROUND > height:
            yield stems, panels
            stems, panels, x, y, bottom = [], [], 0.0, HEADING, HEADING
        stems.append(stem)
        panels += [
            PlacedPanel("caption", caption, x, y + top - caption.height - BORDER - 2),
            PlacedPanel("cut marks", frame, x - SURROUND, y + top - SURROUND),
            slip.panel._replace(x=x, y=y + top),
        ]
        x, bottom = x + max(across, caption.width) + GAP, max(bottom, y + top + down + SURROUND + 4)
    if panels:
        yield stems, panels


def _pieces(slip: Slip) -> tuple[Piece, Piece]:
    _, _, width, height = slip.panel.rectangle
    caption = slip_caption(slip.card, slip.panel.name, slip.where)
    marks = cut_marks(width, height)
    return at_width(caption, max(int(width), NARROWEST_CAPTION)), at_width(
        marks, round(width + 2 * SURROUND, 2)
    )
