"""What a font file holds, and the part of it that one PDF needs."""

import struct
from functools import cached_property, lru_cache
from typing import NamedTuple

import uharfbuzz as hb

PDF_UNITS = 1000
# Where xMin is in OpenType's `head` table.
HEAD_BOUNDS = 36
# Text is already shaped by the time that it is embedded.
SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF")


class Metrics(NamedTuple):
    name: str
    ascent: int
    descent: int
    cap_height: int
    bounds: tuple[int, ...]
    """Left, bottom, right and top of all its glyphs."""


class Font:
    def __init__(self, content: bytes) -> None:
        self._face = hb.Face(content)
        self._font = hb.Font(self._face)
        self.is_postscript = content.startswith(b"OTTO")
        self.ems = lru_cache(maxsize=8192)(self._ems)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    @cached_property
    def characters(self) -> dict[int, str]:
        """By glyph. Where characters share a glyph, the first of them."""
        codes = sorted((code for code in self._face.unicodes if code >= ord(" ")), reverse=True)
        return {self._font.get_nominal_glyph(code): chr(code) for code in codes}

    @cached_property
    def ascii_glyphs(self) -> frozenset[int]:
        return frozenset(glyph for glyph, character in self.characters.items() if character.isascii())

    @cached_property
    def metrics(self) -> Metrics:
        extents = self._font.get_font_extents("ltr")
        name = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        capitals = self._font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
        capitals = capitals or self._font.get_glyph_extents(self._font.get_nominal_glyph(ord("H"))).y_bearing
        bounds = struct.unpack_from(">4h", self._face.reference_table("head").data, HEAD_BOUNDS)
        ascent, descent, capitals = map(self._in_pdf_units, (extents.ascender, extents.descender, capitals))
        return Metrics(name, ascent, descent, capitals, tuple(map(self._in_pdf_units, bounds)))

    def width(self, glyph: int) -> int:
        return self._in_pdf_units(self._font.get_glyph_h_advance(glyph))

    def _ems(self, text: str) -> float:
        """The width of a line, as it is shaped and kerned for printing."""
        line = hb.Buffer()
        line.add_str(text)
        line.guess_segment_properties()
        hb.shape(self._font, line, {"liga": False})
        return float(sum(glyph.x_advance for glyph in line.glyph_positions or ()) / self._face.upem)

    def _in_pdf_units(self, length: int) -> int:
        return round(length * PDF_UNITS / int(self._face.upem))

    def subset(self, glyphs: frozenset[int]) -> bytes:
        """Glyphs keep their numbers, as they do in WeasyPrint's own subsets."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = (
            hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        )
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in SHAPING_TABLES)
        return bytes(hb.subset(self._face, wanted).blob.data)

    def web_subset(self, characters: frozenset[str]) -> bytes:
        """For a browser, which shapes the text itself."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(frozenset(map(ord, characters)))
        wanted.flags = hb.SubsetFlags.NO_HINTING
        return bytes(hb.subset(self._face, wanted).blob.data)


font_from = lru_cache(maxsize=8)(Font)
