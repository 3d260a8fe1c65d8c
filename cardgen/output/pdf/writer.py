"""Writes pages as a PDF. Each distinct block is a form XObject, and each font is there once."""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pydyf import PDF, Array, Dictionary, String

from cardgen.digests import digest_bytes
from cardgen.fonts import font_from
from cardgen.layout.page import Block, Page, PreparedBlock
from cardgen.layout.renderer import POINTS_PER_PIXEL
from cardgen.output.pdf.font_embedding import embed
from cardgen.output.pdf.objects import added_stream
from cardgen.output.pdf.renderer import PdfRenderer

# A form is clipped to its box, and lines on a block's edge reach past it.
OVERSHOOT = 6


def _placement(x: float, y: float, scale: float, operators: bytes, turned: bool = False) -> bytes:
    if turned:
        return b"q 0 %.5f %.5f 0 %.2f %.2f cm\n%s\nQ\n" % (-scale, scale, x, y, operators)
    return b"q %s %.2f %.2f cm\n%s\nQ\n" % (_scaling(scale), x, y, operators)


@lru_cache(maxsize=64)
def _scaling(scale: float) -> bytes:
    return b"%.5f 0 0 %.5f" % (scale, scale)


class XObject(NamedTuple):
    """A block's drawing operators, and the resources that they name."""

    deflated: bytes
    glyphs: dict[str, set[int]]
    opacities: set[str]
    documents: dict[str, bytes]
    digest: str
    """Of all that it draws, apart from the fonts."""


@lru_cache(maxsize=256)
def form_of(block: Block, renderer: PdfRenderer) -> XObject:
    fragments = {placed.fragment.key: placed.fragment for placed in block.fragments}
    glyphs, opacities, documents = dict[str, set[int]](), set[str](), dict[str, bytes]()
    operators = {}
    for key, fragment in fragments.items():
        rendered = renderer.render(fragment)
        for weight, used in rendered.glyphs.items():
            glyphs.setdefault(weight, set()).update(used)
        opacities |= rendered.opacities
        operators[key] = rendered.operators
        if rendered.document:
            documents[name := f"/D{key[:12]}"] = rendered.document
            operators[key] += f" {name} Do".encode()
    drawn = b"".join(
        [
            _placement(x, y, scale * POINTS_PER_PIXEL, operators[fragment.key])
            for fragment, x, y, scale, _, _ in block.fragments
        ]
    )
    digest = digest_bytes(b"".join([drawn, *documents.values()]))
    return XObject(zlib.compress(drawn, 3), glyphs, opacities, documents, digest)


def _box(page: Page, inset: float) -> Array:
    return Array(round(side, 3) for side in (inset, inset, page.width - inset, page.height - inset))


class PdfWriter:
    def __init__(self, renderer: PdfRenderer, title: str) -> None:
        self.pdf = PDF()
        self.pdf.info.update(Title=String(title), Creator=String("cardgen"))
        self._renderer = renderer
        self._forms: dict[str, bytes] = {}
        """The reference to each, by its block's key."""
        self._glyphs: dict[str, set[int]] = {}
        self._opacities: set[str] = set()
        self._documents: dict[str, bytes] = {}
        self._resources = Dictionary()
        self.pdf.add_object(self._resources)

    def add(self, page: Page) -> Dictionary:
        forms = {f"P{number}": self._form(panel.block) for number, panel in enumerate(page.panels)}
        drawn = (
            _placement(panel.x, panel.y, panel.scale, f"/{name} Do".encode(), panel.turned)
            for name, panel in zip(forms, page.panels, strict=True)
        )
        y_down = b"1 0 0 -1 0 %.3f cm\n" % page.height
        entries = Dictionary({"Type": "/Page", "Parent": self.pdf.pages.reference})
        entries.update(
            MediaBox=_box(page, 0),
            Contents=added_stream(self.pdf, zlib.compress(b"q " + y_down + b"".join(drawn) + b"Q")),
            Resources=Dictionary({"XObject": Dictionary(forms)}),
        )
        if page.waste:
            entries.update(TrimBox=_box(page, page.waste), BleedBox=_box(page, page.waste - page.bleed))
        self.pdf.add_page(entries)
        return entries

    def _form(self, block: Block) -> bytes:
        if block.key not in self._forms:
            form = block.content if isinstance(block, PreparedBlock) else form_of(block, self._renderer)
            for weight, glyphs in form.glyphs.items():
                self._glyphs.setdefault(weight, set()).update(glyphs)
            self._opacities.update(form.opacities)
            self._documents.update(form.documents)
            bounds = -OVERSHOOT, -OVERSHOOT, block.width + OVERSHOOT, block.height + OVERSHOOT
            self._forms[block.key] = added_stream(
                self.pdf,
                form.deflated,
                Type=b"/XObject",
                Subtype=b"/Form",
                BBox=b"[%d %d %d %d]" % bounds,
                Resources=self._resources.reference,
            )
        return self._forms[block.key]

    def finish(self, identified: bool = False) -> bytes:
        """Print shops look for a file identifier, which takes as long to make as the file does."""
        faces = self._renderer.style.faces
        self._resources["Font"] = Dictionary(
            {
                w: embed(self.pdf, font_from(faces[w]), frozenset(self._glyphs[w]))
                for w in sorted(self._glyphs)
            }
        )
        self._resources["ExtGState"] = Dictionary(
            {
                name: Dictionary({"ca" if name[0] == "a" else "CA": float(name[1:])})
                for name in sorted(self._opacities)
            }
        )
        self.pdf.write(written := io.BytesIO(), identifier=identified)
        if not self._documents:
            return written.getvalue()
        from cardgen.output.pdf.pictures import with_pictures

        return with_pictures(written.getvalue(), self._resources.number, self._documents)


def pdf_of(pages: Iterable[Page], renderer: PdfRenderer, title: str) -> bytes:
    writer = PdfWriter(renderer, title)
    for page in pages:
        writer.add(page)
    return writer.finish()
