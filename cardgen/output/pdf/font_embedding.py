"""Embeds a font once in a PDF, for all of its fragments. The subset depends on that PDF alone."""

import zlib
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pydyf

from cardgen.digests import digest
from cardgen.fonts import Font
from cardgen.output.pdf.objects import added, added_stream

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
    """The parts of an embedded font that are slow to make, as a PDF spells them."""

    name: bytes
    deflated_file: bytes
    length: int
    widths: bytes
    deflated_unicode_map: bytes


def _unicode_map(font: Font, glyphs: list[int]) -> bytes:
    pairs = [
        f"<{g:04x}><{font.characters[g].encode('utf-16-be').hex()}>" for g in glyphs if g in font.characters
    ]
    blocks = [pairs[i : i + MOST_MAPPINGS_A_BLOCK] for i in range(0, len(pairs), MOST_MAPPINGS_A_BLOCK)]
    return CMAP.format("".join(f"{len(b)} beginbfchar\n{' '.join(b)}\nendbfchar\n" for b in blocks)).encode()


@lru_cache(maxsize=64)
def _subset(font: Font, glyphs: frozenset[int]) -> Subset:
    ordered, file = sorted(glyphs), font.subset(glyphs)
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in digest(font.metrics.name, ordered)[:6])
    runs = [[glyph for _, glyph in run] for _, run in groupby(enumerate(ordered), lambda n: n[1] - n[0])]
    widths = pydyf.Array(entry for run in runs for entry in (run[0], pydyf.Array(map(font.width, run))))
    name, unicode_map = pydyf.name(f"{tag}+{font.metrics.name}"), _unicode_map(font, ordered)
    return Subset(name, zlib.compress(file), len(file), widths.data, zlib.compress(unicode_map))


def embed(pdf: pydyf.PDF, font: Font, glyphs: frozenset[int]) -> bytes:
    """Adds a composite font whose codes are glyph numbers (PDF 1.7, 9.7), and returns the reference to it."""
    # With all of ASCII in it, most sheets of a fleet come to the same subset, which is then made once.
    subset = _subset(font, glyphs | font.ascii_glyphs)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": subset.name,
        "Flags": SYMBOLIC,
        "FontBBox": pydyf.Array(font.metrics.bounds),
        "ItalicAngle": 0,
        "Ascent": font.metrics.ascent,
        "Descent": font.metrics.descent,
        "CapHeight": font.metrics.cap_height,
        "StemV": 80,
    }
    if font.is_postscript:
        descriptor["FontFile3"] = added_stream(pdf, subset.deflated_file, Subtype="/OpenType")
    else:
        descriptor["FontFile2"] = added_stream(pdf, subset.deflated_file, Length1=subset.length)
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0" if font.is_postscript else "/CIDFontType2",
        "BaseFont": subset.name,
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "CIDToGIDMap": "/Identity",
        "W": subset.widths,
        "FontDescriptor": added(pdf, pydyf.Dictionary(descriptor)),
    }
    composite = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": subset.name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([added(pdf, pydyf.Dictionary(descendant))]),
        "ToUnicode": added_stream(pdf, subset.deflated_unicode_map),
    }
    return added(pdf, pydyf.Dictionary(composite))
