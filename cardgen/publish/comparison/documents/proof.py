"""The changed sheets, with each changed cell and box marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.compose.blocks import at_width, block_of
from cardgen.compose.page import MARGIN, Page, PlacedPanel
from cardgen.diagram.model import Rect
from cardgen.publish.building.manifest import Record
from cardgen.publish.building.records import panel_records, patches
from cardgen.publish.comparison.documents.highlights import changes_within
from cardgen.publish.comparison.editions.baseline import Reprint
from cardgen.render.press import Press
from cardgen.sheets.errata.proof import Highlight, highlights_piece, proof_caption
from cardgen.sheets.model import Piece


def _highlights(old: Sequence[Page], new: Sequence[Page], press: Press) -> Iterator[list[Highlight]]:
    """For each new page. A panel is known by its name, even on another page of its face."""
    for number, page in enumerate(new):
        nearest_last = sorted(enumerate(old), key=lambda each: -abs(each[0] - number))
        earlier = {p.name: p.block for _, each in nearest_last if each.face == page.face for p in each.panels}
        marks = []
        for panel in page.panels:
            if panel.name not in earlier:
                marks.append(Highlight(Rect(*panel.rectangle), "area"))
            elif earlier[panel.name].key != panel.block.key:
                for mark in changes_within(earlier[panel.name], panel.block, press):
                    rect = Rect(*(side * panel.scale for side in mark.rect)).moved(panel.x, panel.y)
                    marks.append(mark._replace(rect=rect))
        yield marks


def _restyled(record: Record, remade: Page, new: Page, press: Press) -> Iterator[Highlight]:
    """The panels that a template, font, picture or notice has changed."""
    inks = {name: ink for name, (ink, *_) in panel_records(remade, press).items()}
    for panel in patches(new, press):
        if panel.name in record and panel.name in inks and record[panel.name][0] != inks[panel.name]:
            yield Highlight(Rect(*panel.rectangle), "area")


class Proof(NamedTuple):
    page: Page
    caption: Piece
    highlights: Piece


def proofs_of(
    sheet: Reprint,
    old: Sequence[Page] | None,
    records: Sequence[Record] | None,
    new: Sequence[Page],
    press: Press,
) -> Iterator[Proof]:
    """`old` is the older sheet made again in today's look, and `records` are of it as it was printed."""
    marked = list(_highlights(old, new, press)) if old else [[] for _ in new]
    if old and records and len(old) == len(records) == len(new):
        for marks, record, remade, page in zip(marked, records, old, new, strict=True):
            marks += _restyled(record, remade, page, press)
    kept = {panel.name for page in new for panel in page.panels}
    lost = list(dict.fromkeys(p.name for page in old or () for p in page.panels if p.name not in kept))
    for page, marks in zip(new, marked, strict=True):
        caption = proof_caption(sheet.paths[0], sheet.reason, sheet.old_stamp, bool(old), lost, marks)
        overlay = highlights_piece(marks, page.width, page.height)
        yield Proof(page, at_width(caption, int(page.width - 2 * MARGIN)), at_width(overlay, page.width))


def proof_page(proof: Proof, press: Press) -> Page:
    """The sheet is made a little smaller, to leave room for the caption."""
    page, pieces = proof.page, (proof.caption, proof.highlights)
    caption, overlay = (block_of(piece, piece.width or 0, press) for piece in pieces)
    scale = 1 - (caption.height + MARGIN / 2) / (page.height - MARGIN)
    right, down = page.width * (1 - scale) / 2, (page.height - MARGIN) * (1 - scale)
    panels = [p.moved(right, down, scale) for p in (*page.panels, PlacedPanel("highlights", overlay, 0, 0))]
    return replace(page, panels=(PlacedPanel("caption", caption, MARGIN, MARGIN), *panels))
