"""Whether a library's font file can be printed in and embedded."""

import io
import string
from functools import lru_cache

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from cardgen.library.problems import Invalid

SINGLE_FONTS = (b"\0\1\0\0", b"true", b"OTTO")
NEEDED_TABLES = ("head", "hhea", "maxp", "hmtx", "cmap", "name")


@lru_cache(maxsize=8)
def vet_font(content: bytes) -> None:
    if not content.startswith(SINGLE_FONTS):
        raise Invalid("bad-font", "it is not a TrueType or OpenType font", "use a single .ttf or .otf font")
    damaged = Invalid("bad-font", "the font is damaged", "download it again")
    try:
        with TTFont(io.BytesIO(content), lazy=True) as tables:
            stored = {tag: tables.reader[tag] for tag in tables.reader.tables}
            for tag in NEEDED_TABLES:
                tables[tag]
    except Exception:  # fontTools raises whatever its parsing runs into.
        raise damaged from None
    if stored.keys() & {"fvar", "CFF2"}:
        fix = "use a file for each weight: downloads often have them in a folder called static"
        raise Invalid("variable-font", "it is a variable font, which a PDF cannot hold", fix)
    font = hb.Font(hb.Face(content))
    for character in string.ascii_letters + string.digits:
        if not (glyph := font.get_nominal_glyph(ord(character))):
            raise Invalid("bad-font", f"the font has no {character}", "use one with Latin letters and digits")
        if not getattr(font.get_glyph_extents(glyph), "width", 0):
            raise damaged
