"""Writes many sheets as one PDF, with links and bookmarks."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pydyf import PDF, Array, Dictionary, String

from cardgen.documents.book.contents import Listing
from cardgen.layout.imposition import Side
from cardgen.layout.page import Page, PlacedPanel
from cardgen.library.settings import Settings
from cardgen.output.pdf.objects import added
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
    written = [writer.add(page) for page in volume.pages]
    destinations = {part: Array([written[n - 1].reference, "/Fit"]) for part, n in volume.numbers.items()}
    for page, entries in zip(volume.pages, written, strict=True):
        if links := [_link(panel, page, destinations[panel.link]) for panel in page.panels if panel.link]:
            entries["Annots"] = Array(added(pdf, link) for link in links)
    if volume.outline:
        outlines = Dictionary({"Type": "/Outlines", "Count": len(volume.outline)})
        pdf.catalog.update(PageMode="/UseOutlines", Outlines=added(pdf, outlines))
        _add_bookmarks(pdf, outlines, volume.outline, destinations)
    preferences = Dictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
    if volume.duplex:
        preferences["Duplex"] = "/DuplexFlipLongEdge"
    pdf.catalog.update(Lang=String("en"), ViewerPreferences=preferences)
    for key, value in (("Author", volume.author), ("Subject", volume.subject)):
        if value:
            pdf.info[key] = String(value)
    content = writer.finish(identified=True)
    if flatten:
        from cardgen.output.pdf.flattening import flattened

        content = flattened(content)
    # A comment after the trailer moves nothing that the cross-reference table points to.
    body, keyword, end = content.rpartition(b"startxref")
    return b"".join([body, f"%{BLANK_CHECKSUM}\n".encode(), keyword, end])


def _add_bookmarks(
    pdf: PDF, parent: Dictionary, listings: Sequence[Listing], destinations: Mapping[str, Array]
) -> None:
    """PDF 1.7, 12.3.3. A bookmark with a negative count is closed."""
    items = []
    for listing in listings:
        title = String(f"{listing.code} {listing.title}".strip())
        items.append(
            Dictionary({"Title": title, "Dest": destinations[listing.part], "Parent": parent.reference})
        )
        pdf.add_object(items[-1])
        if listing.below:
            items[-1]["Count"] = -len(listing.below)
            _add_bookmarks(pdf, items[-1], listing.below, destinations)
    for before, after in pairwise(items):
        before["Next"], after["Prev"] = after.reference, before.reference
    parent.update(First=items[0].reference, Last=items[-1].reference)


def _link(panel: PlacedPanel, page: Page, destination: Array) -> Dictionary:
    x, y, width, height = panel.rectangle
    corners = [round(n, 2) for n in (x, page.height - y - height, x + width, page.height - y)]
    return Dictionary(
        {
            "Type": "/Annot",
            "Subtype": "/Link",
            "Rect": Array(corners),
            "Border": "[0 0 0]",
            "Dest": destination,
        }
    )
