"""Embeds a font once in a PDF, for all of its fragments. The subset depends on that PDF alone."""

import zlib
from functools import lru_cache
from itertools import groupby

from pikepdf import Dictionary, Name, Object, Pdf, Stream

from cardgen.digests import digest
from cardgen.fonts import Font

SYMBOLIC = 4
MOST_MAPPINGS_A_BLOCK = 100
CMAP = (
    "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
    "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
    "1 begincodespacerange<0000><ffff>endcodespacerange\n{}"
    "endcmap CMapName currentdict/CMap defineresource pop end end"
)


def deflated_stream(pdf: Pdf, deflated: bytes, **entries: object) -> Stream:
    return Stream(pdf, deflated, Filter=Name.FlateDecode, **entries)


def _unicode_map(font: Font, glyphs: list[int]) -> bytes:
    pairs = [
        f"<{g:04x}><{font.characters[g].encode('utf-16-be').hex()}>" for g in glyphs if g in font.characters
    ]
    blocks = [pairs[i : i + MOST_MAPPINGS_A_BLOCK] for i in range(0, len(pairs), MOST_MAPPINGS_A_BLOCK)]
    return CMAP.format("".join(f"{len(b)} beginbfchar\n{' '.join(b)}\nendbfchar\n" for b in blocks)).encode()


def embed(pdf: Pdf, font: Font, glyphs: frozenset[int]) -> Object:
    # With all of ASCII in it, most sheets of a fleet come to the same subset, which is then made once.
    _, made = _made(font, glyphs | font.ascii_glyphs)
    return pdf.copy_foreign(made)


@lru_cache(maxsize=64)
def _made(font: Font, glyphs: frozenset[int]) -> tuple[Pdf, Object]:
    """A composite font whose codes are glyph numbers (PDF 1.7, 9.7), in a PDF of its own."""
    pdf, ordered = Pdf.new(), sorted(glyphs)
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in digest(font.metrics.name, ordered)[:6])
    name, (_, ascent, descent, cap_height, bounds) = Name(f"/{tag}+{font.metrics.name}"), font.metrics
    file = font.subset(glyphs)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=SYMBOLIC,
        FontBBox=list(bounds),
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=cap_height,
        StemV=80,
    )
    if font.is_postscript:
        descriptor.FontFile3 = deflated_stream(pdf, zlib.compress(file), Subtype=Name.OpenType)
    else:
        descriptor.FontFile2 = deflated_stream(pdf, zlib.compress(file), Length1=len(file))
    runs = [[glyph for _, glyph in run] for _, run in groupby(enumerate(ordered), lambda n: n[1] - n[0])]
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType0 if font.is_postscript else Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=[entry for run in runs for entry in (run[0], [font.width(glyph) for glyph in run])],
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    return pdf, pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(descendant)],
            ToUnicode=deflated_stream(pdf, zlib.compress(_unicode_map(font, ordered))),
        )
    )
