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
from cardgen.errata.printing.highlights import changes_within, to_look_into
from cardgen.layout.article import is_running_text
from cardgen.layout.blocks import at_width, block_of
from cardgen.layout.page import MARGIN, Block, Page, PlacedPanel
from cardgen.output.pdf.renderer import PdfRenderer, with_ids


def _changed_panels(
    old: Sequence[Page], new: Sequence[Page]
) -> Iterator[tuple[int, Block | None, PlacedPanel]]:
    """Each with its page's index, and what it was. A panel is known by its name, even on another page.

    Paragraphs of running text have no lasting names, so each is either as it was or new.
    """
    as_before = {panel.block for page in old for panel in page.panels}
    for number, page in enumerate(new):
        for panel in page.panels:
            if is_running_text(panel):
                if panel.block not in as_before:
                    yield number, None, panel
                continue
            namesakes = [
                (abs(n - number), p.block)
                for n, each in enumerate(old)
                for p in each.panels
                if (each.face, p.name) == (page.face, panel.name)
            ]
            earlier = min(namesakes, key=lambda each: each[0])[1] if namesakes else None
            if earlier != panel.block:
                yield number, earlier, panel


def fragments_to_search(old: Sequence[Page], new: Sequence[Page]) -> Iterator[Fragment]:
    """What marking the changes will ask for, so that it can be rendered in batches."""
    for _, earlier, panel in _changed_panels(old, new):
        yield from map(with_ids, to_look_into(earlier, panel.block) if earlier else ())


def _highlights(old: Sequence[Page], new: Sequence[Page], renderer: PdfRenderer) -> list[list[Highlight]]:
    """For each new page."""
    marks: list[list[Highlight]] = [[] for _ in new]
    for number, earlier, panel in _changed_panels(old, new):
        if not earlier:
            marks[number].append(Highlight(Rect(*panel.rectangle), "area"))
        for mark in changes_within(earlier, panel.block, renderer) if earlier else ():
            rect = Rect(*(side * panel.scale for side in mark.rect)).moved(panel.x, panel.y)
            marks[number].append(mark._replace(rect=rect))
    return marks


def _restyled(record: Record, remade: Page, new: Page, renderer: PdfRenderer) -> Iterator[Highlight]:
    """The panels that a template, font, picture or notice has changed."""
    renderings = {name: rendered for name, (rendered, *_) in panel_records(remade, renderer).items()}
    for panel in patches(new, renderer):
        if (
            not is_running_text(panel)
            and panel.name in record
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
    marked = _highlights(old, new, renderer) if old else [[] for _ in new]
    if old and records and len(old) == len(records) == len(new):
        for marks, record, remade, page in zip(marked, records, old, new, strict=True):
            marks += _restyled(record, remade, page, renderer)
    kept = {panel.name for page in new for panel in page.panels}
    kept |= {panel.name for page in old or () for panel in page.panels if is_running_text(panel)}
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
