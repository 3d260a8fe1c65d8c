"""Writes many sheets as one PDF, with links and bookmarks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from cardgen.documents.book.contents import Listing
from cardgen.layout.imposition import Side
from cardgen.layout.page import Page, PlacedPanel
from cardgen.library.settings import Settings
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.output.pdf.writer import PdfWriter

CHECKSUM_NAME = "cardgen-seal:"
BLANK_CHECKSUM = CHECKSUM_NAME + "0" * 64
"""Stands once in each file, for a checksum to replace."""


class Volume(NamedTuple):
    title: str
    author: str
    subject: str
    pages: Sequence[Page]
    numbers: Mapping[str, int]
    """The page on which each part starts, from 1."""
    outline: Sequence[Listing]
    duplex: bool

    @classmethod
    def of(
        cls,
        title: str,
        settings: Settings,
        sides: Sequence[Side],
        outline: Sequence[Listing],
        duplex: bool = False,
    ) -> "Volume":
        pages = [side.page for side in sides]
        return cls(title, settings.author, settings.notice, pages, starting_pages(sides), outline, duplex)


def starting_pages(sides: Sequence[Side]) -> dict[str, int]:
    return {part: number for number, side in reversed(list(enumerate(sides, 1))) for part in side.parts}


def volume_pdf(volume: Volume, renderer: PdfRenderer, flatten: bool = False) -> bytes:
    writer = PdfWriter(renderer, volume.title)
    pdf = writer.pdf
    added = [writer.add(page).obj for page in volume.pages]

    def destination(part: str) -> Array:
        return Array([added[volume.numbers[part] - 1], Name.Fit])

    def bookmark(listing: Listing) -> pikepdf.OutlineItem:
        item = pikepdf.OutlineItem(f"{listing.code} {listing.title}".strip(), destination(listing.part))
        item.children += map(bookmark, listing.below)
        item.is_closed = True
        return item

    for page, kept in zip(volume.pages, added, strict=True):
        if linked := [panel for panel in page.panels if panel.link]:
            kept.Annots = [pdf.make_indirect(_link(panel, page, destination(panel.link))) for panel in linked]
    if volume.outline:
        pdf.Root.PageMode = Name.UseOutlines
        with pdf.open_outline() as outline:
            outline.root.extend(map(bookmark, volume.outline))
    pdf.Root.Lang = "en"
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    if volume.duplex:
        pdf.Root.ViewerPreferences.Duplex = Name.DuplexFlipLongEdge
    for key, value in (("/Author", volume.author), ("/Subject", volume.subject)):
        if value:
            pdf.docinfo[key] = value
    content = writer.finish()
    if flatten:
        from cardgen.output.pdf.flattening import flattened

        content = flattened(content)
    # A comment after the trailer moves nothing that the cross-reference table points to.
    body, keyword, end = content.rpartition(b"startxref")
    return b"".join([body, f"%{BLANK_CHECKSUM}\n".encode(), keyword, end])


def _link(panel: PlacedPanel, page: Page, destination: Array) -> Dictionary:
    x, y, width, height = panel.rectangle
    corners = [round(n, 2) for n in (x, page.height - y - height, x + width, page.height - y)]
    return Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=corners, Border=[0, 0, 0], Dest=destination)
