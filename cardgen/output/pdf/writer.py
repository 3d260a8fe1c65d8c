"""Writes pages as a PDF. Each distinct block is a form XObject, and each font is there once."""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Object

from cardgen.fonts import font_from
from cardgen.layout.page import Block, Page, PreparedBlock
from cardgen.layout.renderer import POINTS_PER_PIXEL
from cardgen.output.pdf.font_embedding import deflated_stream, embed
from cardgen.output.pdf.renderer import PdfRenderer

# A form is clipped to its box, and lines on a block's edge reach past it.
OVERSHOOT = 6


def _placement(x: float, y: float, scale: float, operators: bytes, turned: bool = False) -> bytes:
    if turned:
        return b"q 0 %.5f %.5f 0 %.2f %.2f cm\n%s\nQ\n" % (-scale, scale, x, y, operators)
    return b"q %.5f 0 0 %.5f %.2f %.2f cm\n%s\nQ\n" % (scale, scale, x, y, operators)


class XObject(NamedTuple):
    """A block's drawing operators, and the resources that they name."""

    deflated: bytes
    glyphs: dict[str, set[int]]
    opacities: set[str]
    documents: dict[str, bytes]


@lru_cache(maxsize=256)
def form_of(block: Block, renderer: PdfRenderer) -> XObject:
    form, drawn = XObject(b"", {}, set(), {}), []
    for fragment, x, y, scale, _, _ in block.fragments:
        rendered = renderer.render(fragment)
        for weight, glyphs in rendered.glyphs.items():
            form.glyphs.setdefault(weight, set()).update(glyphs)
        form.opacities.update(rendered.opacities)
        operators = rendered.operators
        if rendered.document:
            name = f"/D{fragment.key[:12]}"
            form.documents[name], operators = rendered.document, rendered.operators + f" {name} Do".encode()
        drawn.append(_placement(x, y, scale * POINTS_PER_PIXEL, operators))
    return form._replace(deflated=zlib.compress(b"".join(drawn), 3))


def _box(page: Page, inset: float) -> list[float]:
    return [round(side, 3) for side in (inset, inset, page.width - inset, page.height - inset)]


class PdfWriter:
    def __init__(self, renderer: PdfRenderer, title: str) -> None:
        self.pdf = pikepdf.new()
        self.pdf.docinfo.Title, self.pdf.docinfo.Creator = title, "cardgen"
        self._renderer = renderer
        self._forms: dict[str, Object] = {}
        self._glyphs: dict[str, set[int]] = {}
        self._opacities: set[str] = set()
        self._documents: dict[str, pikepdf.Pdf] = {}
        self._pictures: dict[bytes, Object] = {}
        self._resources = self.pdf.make_indirect(Dictionary(XObject=Dictionary()))

    def add(self, page: Page) -> pikepdf.Page:
        forms = {f"/P{number}": self._form(panel.block) for number, panel in enumerate(page.panels)}
        drawn = (
            _placement(panel.x, panel.y, panel.scale, f"{name} Do".encode(), panel.turned)
            for name, panel in zip(forms, page.panels, strict=True)
        )
        y_down = b"1 0 0 -1 0 %.3f cm\n" % page.height
        added = Dictionary(
            Type=Name.Page,
            MediaBox=_box(page, 0),
            Contents=deflated_stream(self.pdf, zlib.compress(b"q " + y_down + b"".join(drawn) + b"Q")),
            Resources=Dictionary(XObject=Dictionary(forms)),
        )
        if page.waste:
            added.TrimBox, added.BleedBox = _box(page, page.waste), _box(page, page.waste - page.bleed)
        # Kept, since finding a page by its number takes longer the more pages there are.
        kept = pikepdf.Page(self.pdf.make_indirect(added))
        self.pdf.pages.append(kept)
        return kept

    def _form(self, block: Block) -> Object:
        if block.key not in self._forms:
            form = block.content if isinstance(block, PreparedBlock) else form_of(block, self._renderer)
            for weight, glyphs in form.glyphs.items():
                self._glyphs.setdefault(weight, set()).update(glyphs)
            self._opacities.update(form.opacities)
            for name, document in form.documents.items():
                self._adopt(name, document)
            self._forms[block.key] = deflated_stream(
                self.pdf,
                form.deflated,
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=[-OVERSHOOT, -OVERSHOOT, int(block.width) + OVERSHOOT, int(block.height) + OVERSHOOT],
                Resources=self._resources,
            )
        return self._forms[block.key]

    def _adopt(self, name: str, document: bytes) -> None:
        if name not in self._documents:
            # qpdf copies stream data only when it saves, so the source stays open until then.
            source = self._documents[name] = pikepdf.open(io.BytesIO(document))
            form = self._resources.XObject[name] = self.pdf.copy_foreign(source.pages[0].as_form_xobject())
            # A logo is in several fragments, and is stored once.
            pictures = form.Resources.get("/XObject", Dictionary())
            for key, picture in list(pictures.items()):
                if picture.get("/Subtype") == Name.Image:
                    mask = picture.SMask.read_raw_bytes() if "/SMask" in picture else b""
                    pictures[key] = self._pictures.setdefault(picture.read_raw_bytes() + mask, picture)

    def finish(self) -> bytes:
        fonts = self._renderer.style.faces
        self._resources.Font = Dictionary(
            {
                f"/{w}": embed(self.pdf, font_from(fonts[w]), frozenset(self._glyphs[w]))
                for w in sorted(self._glyphs)
            }
        )
        self._resources.ExtGState = Dictionary(
            {
                f"/{name}": {"/ca" if name[0] == "a" else "/CA": float(name[1:])}
                for name in sorted(self._opacities)
            }
        )
        written = io.BytesIO()
        self.pdf.save(written, deterministic_id=True, min_version="1.7", fix_metadata_version=False)
        return written.getvalue()


def pdf_of(pages: Iterable[Page], renderer: PdfRenderer, title: str) -> bytes:
    writer = PdfWriter(renderer, title)
    for page in pages:
        writer.add(page)
    return writer.finish()
