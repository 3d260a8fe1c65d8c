"""The changed sheets, with each changed cell and box marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.build.folder.manifest import Record
from cardgen.build.folder.records import panel_records, patches
from cardgen.diagram.model import Rect
from cardgen.documents.errata.proof import Highlight, highlights_fragment, proof_caption
from cardgen.documents.model import Fragment
from cardgen.errata.editions.older_edition import Reprint
from cardgen.errata.printing.highlights import changes_within
from cardgen.layout.blocks import at_width, block_of
from cardgen.layout.page import MARGIN, Page, PlacedPanel
from cardgen.output.pdf.renderer import PdfRenderer


def _highlights(old: Sequence[Page], new: Sequence[Page], renderer: PdfRenderer) -> Iterator[list[Highlight]]:
    """For each new page. A panel is known by its name, even on another page of its face."""
    for number, page in enumerate(new):
        nearest_last = sorted(enumerate(old), key=lambda each: -abs(each[0] - number))
        earlier = {p.name: p.block for _, each in nearest_last if each.face == page.face for p in each.panels}
        marks = []
        for panel in page.panels:
            if panel.name not in earlier:
                marks.append(Highlight(Rect(*panel.rectangle), "area"))
            elif earlier[panel.name].key != panel.block.key:
                for mark in changes_within(earlier[panel.name], panel.block, renderer):
                    rect = Rect(*(side * panel.scale for side in mark.rect)).moved(panel.x, panel.y)
                    marks.append(mark._replace(rect=rect))
        yield marks


def _restyled(record: Record, remade: Page, new: Page, renderer: PdfRenderer) -> Iterator[Highlight]:
    """The panels that a template, font, picture or notice has changed."""
    renderings = {name: rendered for name, (rendered, *_) in panel_records(remade, renderer).items()}
    for panel in patches(new, renderer):
        if (
            panel.name in record
            and panel.name in renderings
            and record[panel.name][0] != renderings[panel.name]
        ):
            yield Highlight(Rect(*panel.rectangle), "area")


class Proof(NamedTuple):
    page: Page
    caption: Fragment
    highlights: Fragment


def proofs_of(
    sheet: Reprint,
    old: Sequence[Page] | None,
    records: Sequence[Record] | None,
    new: Sequence[Page],
    renderer: PdfRenderer,
) -> Iterator[Proof]:
    """`old` is the older sheet made again in today's look, and `records` are of it as it was printed."""
    marked = list(_highlights(old, new, renderer)) if old else [[] for _ in new]
    if old and records and len(old) == len(records) == len(new):
        for marks, record, remade, page in zip(marked, records, old, new, strict=True):
            marks += _restyled(record, remade, page, renderer)
    kept = {panel.name for page in new for panel in page.panels}
    lost = list(dict.fromkeys(p.name for page in old or () for p in page.panels if p.name not in kept))
    for page, marks in zip(new, marked, strict=True):
        caption = proof_caption(sheet.paths[0], sheet.reason, sheet.old_stamp, bool(old), lost, marks)
        overlay = highlights_fragment(marks, page.width, page.height)
        yield Proof(page, at_width(caption, int(page.width - 2 * MARGIN)), at_width(overlay, page.width))


def proof_page(proof: Proof, renderer: PdfRenderer) -> Page:
    """The sheet is made a little smaller, to leave room for the caption."""
    page, fragments = proof.page, (proof.caption, proof.highlights)
    caption, overlay = (block_of(fragment, fragment.width or 0, renderer) for fragment in fragments)
    scale = 1 - (caption.height + MARGIN / 2) / (page.height - MARGIN)
    right, down = page.width * (1 - scale) / 2, (page.height - MARGIN) * (1 - scale)
    panels = [p.moved(right, down, scale) for p in (*page.panels, PlacedPanel("highlights", overlay, 0, 0))]
    return replace(page, panels=(PlacedPanel("caption", caption, MARGIN, MARGIN), *panels))
