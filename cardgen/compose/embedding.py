"""Embeds a font once in a PDF, for all of its pieces. The subset depends on that PDF alone."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from pikepdf import Dictionary, Name, Object, Pdf, Stream

from cardgen.digests import digest
from cardgen.render.fonts import PDF_UNITS, Font

SYMBOLIC = 4
MOST_MAPPINGS_A_BLOCK = 100
CMAP = (
    "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
    "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
    "1 begincodespacerange<0000><ffff>endcodespacerange\n{}"
    "endcmap CMapName currentdict/CMap defineresource pop end end"
)


class Subset(NamedTuple):
    name: str
    length: int
    deflated_file: bytes
    deflated_cmap: bytes
    widths: bytes


def deflated_stream(pdf: Pdf, deflated: bytes, **entries: object) -> Stream:
    return Stream(pdf, deflated, Filter=Name.FlateDecode, **entries)


@lru_cache(maxsize=64)
def _subset(font: Font, glyphs: frozenset[int]) -> Subset:
    ordered = sorted(glyphs)
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in digest(font.metrics.name, ordered)[:6])
    pairs = [
        f"<{g:04x}><{font.characters[g].encode('utf-16-be').hex()}>" for g in ordered if g in font.characters
    ]
    blocks = [pairs[i : i + MOST_MAPPINGS_A_BLOCK] for i in range(0, len(pairs), MOST_MAPPINGS_A_BLOCK)]
    cmap = CMAP.format(
        "".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar\n" for block in blocks)
    )
    widths = f"[{''.join(f'{glyph}[{font.width(glyph)}]' for glyph in ordered)}]"
    file = font.subset(glyphs)
    name = f"/{tag}+{font.metrics.name}"
    return Subset(name, len(file), zlib.compress(file), zlib.compress(cmap.encode()), widths.encode())


def embed(pdf: Pdf, font: Font, glyphs: frozenset[int]) -> Object:
    """A composite font whose codes are glyph numbers (PDF 1.7, 9.7)."""
    # With all of ASCII in it, most sheets of a fleet come to the same subset, which is then made once.
    subset = _subset(font, glyphs | font.ascii_glyphs)
    name, (_, ascent, descent) = Name(subset.name), font.metrics
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=SYMBOLIC,
        FontBBox=[0, descent, PDF_UNITS, ascent],
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=ascent,
        StemV=80,
    )
    if font.is_postscript:
        descriptor.FontFile3 = deflated_stream(pdf, subset.deflated_file, Subtype=Name.OpenType)
    else:
        descriptor.FontFile2 = deflated_stream(pdf, subset.deflated_file, Length1=subset.length)
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType0 if font.is_postscript else Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=Object.parse(subset.widths),
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(descendant)],
            ToUnicode=deflated_stream(pdf, subset.deflated_cmap),
        )
    )
