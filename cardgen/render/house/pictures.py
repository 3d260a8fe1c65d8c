"""A library's pictures, vetted so that printing one needs nothing beyond its own bytes."""

import io
import re
import warnings
from functools import lru_cache
from xml.etree import ElementTree

from PIL import Image

from cardgen.definitions.problems import Invalid

MOST_PIXELS = 40_000_000
# Pillow knows many more, and hands some of them to other programs.
RASTER_KINDS = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG"}
JPEG_SCAN, JPEG_END = b"\xff\xda", b"\xff\xd9"
SVG = "{http://www.w3.org/2000/svg}"
LETTERED = (f"{SVG}text", f"{SVG}tspan", f"{SVG}textPath", f"{SVG}a")


@lru_cache(maxsize=32)
def printable_picture(content: bytes) -> tuple[bytes, str]:
    """The picture as WeasyPrint is to have it, and its media type. Its name has no say in either."""
    for start, kind in RASTER_KINDS.items():
        if content.startswith(start):
            _vet_raster(content, kind)
            return content, f"image/{kind.lower()}"
    return _printable_svg(content), "image/svg+xml"


def _unusable(reason: str, fix: str = "save it again as SVG, PNG or JPEG") -> Invalid:
    return Invalid("bad-picture", reason, fix)


def _vet_raster(content: bytes, kind: str) -> None:
    too_large = _unusable(f"it has more than {MOST_PIXELS // 10**6} million pixels", "scale it down")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=[kind]) as image,
        ):
            pixels = image.width * image.height
            # Decoding would not tell, since WeasyPrint has Pillow accept a picture that is cut short.
            image.verify()
            if kind == "JPEG" and content.rfind(JPEG_END) < content.rfind(JPEG_SCAN):
                raise EOFError
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise _unusable(f"it is a damaged {kind}") from None
    if pixels > MOST_PIXELS:
        raise too_large


def _printable_svg(content: bytes) -> bytes:
    try:
        # Expat reads no external entity, and stops internal ones that swell.
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError) as fault:
        raise _unusable(f"it is not a PNG, a JPEG or well-formed SVG ({fault})") from None
    if root.tag not in (f"{SVG}svg", "svg"):
        raise _unusable("it is XML, but not SVG")
    for element in root.iter():
        if isinstance(element.tag, str) and not element.tag.startswith("{"):
            element.tag = SVG + element.tag
        if link := _link_in(element):
            raise _unusable(f"it links to {link[:100]}", "embed what it links to, in your drawing program")
        if element.tag in LETTERED:
            # The computer's own fonts differ from one to the next, and are not the library's to publish.
            element.set("style", element.get("style", "") + ";font-family:cardgen!important")
        if element.tag == LETTERED[0]:
            # Opacity keeps the piece out of batches, whose other text could alter this text's spacing.
            element.attrib.setdefault("opacity", "0.999")
    try:
        return bytes(ElementTree.tostring(root))
    except RecursionError:
        raise _unusable("its groups are nested too deeply") from None


def _link_in(element: ElementTree.Element) -> str | None:
    if element.tag == f"{SVG}style":
        return next(iter(re.findall(r"@import\s*([^;]+)", element.text or "", re.IGNORECASE)), None)
    links = (link.strip() for key, link in element.items() if key.rpartition("}")[2] == "href")
    outside = (link for link in links if not link.startswith(("#", "data:")))
    return None if element.tag == f"{SVG}a" else next(outside, None)
