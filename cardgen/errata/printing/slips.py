"""Lays slips out at their true size, each with cut marks and a caption."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.build.folder.records import REVISION
from cardgen.documents.errata.slips import BORDER, MARKS_REACH, cut_marks, slip_caption, slips_heading
from cardgen.documents.footer import Footer
from cardgen.documents.model import Fragment, PageSize
from cardgen.errata.printing.slip_plan import Patch, Slip
from cardgen.layout.blocks import at_width, block_of
from cardgen.layout.packing import Item, corners, pack, shelf_height
from cardgen.layout.page import Page, PlacedPanel, live_area, page_size
from cardgen.output.pdf.renderer import PdfRenderer

SIZES: tuple[PageSize, ...] = ("portrait", "landscape")
HEADING = 24.0
NARROWEST_CAPTION = 116
MOST_CAPTION, MOST_FOOTER = 30.0, 16.0
SURROUND = BORDER + MARKS_REACH
GAP, ABOVE = 2 * SURROUND + 2, BORDER + 2


class SlipPages(NamedTuple):
    pages: list[Page]
    numbers: dict[str, list[int]]
    """The pages that each sheet's slips are on, by its sheet id."""


def within_page(patch: Patch) -> Patch:
    if large := [slip.panel.name for slip in patch.slips if not _page_for(slip)]:
        return patch._replace(slips=(), obstacle=f"the {large[0]} is too large for a slip")
    return patch


def _page_for(slip: Slip) -> PageSize | None:
    _, _, width, height = slip.panel.rectangle
    tall = HEADING + MOST_CAPTION + height + SURROUND + MOST_FOOTER
    return next(
        (size for size in SIZES if width <= live_area(size)[0] + 0.5 and tall <= live_area(size)[1]), None
    )


def _in_order(patches: Sequence[Patch]) -> Iterator[tuple[str, Slip]]:
    """Slips of one panel lie together, identical ones side by side, and a sheet's revision after its last."""
    alike: dict[tuple[str, str], dict[tuple[str, float], list[tuple[str, Slip]]]] = {}
    revisions: dict[str, list[Slip]] = {}
    namesakes = Counter(patch.title for patch in patches)
    for patch in patches:
        sheet_id = patch.sheet.sheet_id
        card = f"{patch.title}, {sheet_id}" if namesakes[patch.title] > 1 else patch.title
        for slip in (slip._replace(card=card) for slip in patch.slips):
            if slip.panel.name == REVISION:
                revisions.setdefault(sheet_id, []).append(slip)
            else:
                kind = alike.setdefault((sheet_id.partition("/")[0], slip.panel.name), {})
                kind.setdefault((slip.rendered, slip.panel.scale), []).append((sheet_id, slip))
    # Cards come first, as those are what players laminate.
    kinds = sorted(alike, key=lambda kind: (kind[0] != "ships", kind[0]))
    slips = [each for kind in kinds for group in alike[kind].values() for each in group]
    last = {sheet_id: number for number, (sheet_id, _) in enumerate(slips)}
    for number, (sheet_id, slip) in enumerate(slips):
        yield sheet_id, slip
        if last[sheet_id] == number:
            yield from ((sheet_id, revision) for revision in revisions.pop(sheet_id, ()))
    yield from ((sheet_id, revision) for sheet_id, left in revisions.items() for revision in left)


def slip_pages(patches: Sequence[Patch], footer: Footer, paper: str, renderer: PdfRenderer) -> SlipPages:
    """Each sheet gets a copy of its own of every slip that it needs."""
    laid, ordered = SlipPages([], {}), list(_in_order(patches))
    for size in SIZES:
        slips = [(sheet_id, slip) for sheet_id, slip in ordered if _page_for(slip) == size]
        width, height = live_area(size)
        notice = block_of(footer.frame(daggered=True), width, renderer)
        foot = PlacedPanel("footer", notice, 0, height - notice.height)
        shelved, first = list(_shelved(slips, width, foot.y, renderer)), len(laid.pages) + 1
        renderer.prepare(at_width(slips_heading(first + n), width) for n in range(len(shelved)))
        for sheet_ids, panels in shelved:
            number = len(laid.pages) + 1
            heading = PlacedPanel("header", block_of(slips_heading(number), width, renderer), 0, 0)
            laid.pages.append(
                Page(width, height, (heading, *panels, foot)).centred_on(*page_size(paper, size))
            )
            for sheet_id in dict.fromkeys(sheet_ids):
                laid.numbers.setdefault(sheet_id, []).append(number)
    return laid


def _shelved(
    slips: Sequence[tuple[str, Slip]], width: float, height: float, renderer: PdfRenderer
) -> Iterator[tuple[list[str], list[PlacedPanel]]]:
    """Each page's sheets and panels."""
    cells = [_fragments(slip) for _, slip in slips]
    renderer.prepare(fragment for cell in cells for fragment in cell)
    blocks = [[block_of(fragment, fragment.width or 0, renderer) for fragment in cell] for cell in cells]
    waiting = []
    for number, ((_, slip), (caption, _)) in enumerate(zip(slips, blocks, strict=True)):
        _, _, across, down = slip.panel.rectangle
        span = min(ceil(max(across, caption.width) + GAP), ceil(width + GAP))
        waiting.append(Item(number, span, caption.height + ABOVE + down + SURROUND + 2))
    while waiting:
        shelves, waiting = pack(
            waiting, ceil(width + GAP), max(height - HEADING, waiting[0].height), ordered=True
        )
        sheet_ids, panels, top = [], [], HEADING
        for shelf in shelves:
            for item, x, _ in corners(shelf):
                (sheet_id, slip), (caption, frame) = slips[item.order], blocks[item.order]
                y = top + caption.height + ABOVE
                sheet_ids.append(sheet_id)
                panels += [
                    PlacedPanel("caption", caption, x, top),
                    PlacedPanel("cut marks", frame, x - SURROUND, y - SURROUND),
                    slip.panel._replace(x=x, y=y),
                ]
            top += shelf_height(shelf)
        yield sheet_ids, panels


def _fragments(slip: Slip) -> tuple[Fragment, Fragment]:
    _, _, width, height = slip.panel.rectangle
    caption = slip_caption(slip.card, slip.panel.name, slip.where)
    marks = cut_marks(width, height)
    return at_width(caption, max(int(width), NARROWEST_CAPTION)), at_width(
        marks, round(width + 2 * SURROUND, 2)
    )
