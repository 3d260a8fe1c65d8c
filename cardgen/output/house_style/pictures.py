"""A library's pictures, vetted so that printing one needs nothing beyond its own bytes."""

import base64
import binascii
import io
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from urllib.error import URLError
from urllib.request import urlopen
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps

from cardgen.library.problems import Invalid

MOST_PIXELS = 40_000_000
# Pillow knows many more, and hands some of them to other programs.
RASTER_KINDS = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG"}
# In pixels.
LONGEST_SIDE = 3400
LONGEST_BADGE = 800
JPEG_QUALITY = 92
JPEG_SCAN, JPEG_END = b"\xff\xda", b"\xff\xd9"
SVG = "{http://www.w3.org/2000/svg}"
LETTERED = (f"{SVG}text", f"{SVG}tspan", f"{SVG}textPath", f"{SVG}a")


NOT_DRAWN = (f"{SVG}metadata", f"{SVG}title", f"{SVG}desc", f"{SVG}script")
DRAWING_NAMESPACES = ("{http://www.w3.org/1999/xlink}", "{http://www.w3.org/XML/1998/namespace}space")


@lru_cache(maxsize=32)
def printable_picture(content: bytes, longest: int = LONGEST_SIDE) -> tuple[bytes, str]:
    """Only what the picture draws, and its media type. Its name has no say in either."""
    for start, kind in RASTER_KINDS.items():
        if content.startswith(start):
            _vet_raster(content, kind)
            return _pixels_alone(content, kind, longest), f"image/{kind.lower()}"
    return _printable_svg(content), "image/svg+xml"


def longest_side(is_badge: bool) -> int:
    """A logo or an emblem is under two inches across. Any other picture may fill a page."""
    return LONGEST_BADGE if is_badge else LONGEST_SIDE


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


def _pixels_alone(content: bytes, kind: str, longest: int) -> bytes:
    """A camera or an editor also records a place, an author and file paths."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=[kind]) as file,
        ):
            file.draft(None, (longest, longest))
            image, profile = ImageOps.exif_transpose(file), file.info.get("icc_profile")
    except (OSError, ValueError, SyntaxError):
        raise _unusable(f"it is a damaged {kind}") from None
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    image = image.convert(mode)
    image.thumbnail((longest, longest))
    image.info.clear()
    image.save(saved := io.BytesIO(), kind, quality=JPEG_QUALITY, subsampling=0)
    return saved.getvalue()


def printable_data_url(url: str) -> str:
    with urlopen(url) as data:  # A `data:` URL holds its own content.
        content, kind = printable_picture(data.read())
    return data_url(kind, content)


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _drop_what_is_not_drawn(root: ElementTree.Element, text: bytes) -> None:
    used = {name.decode(errors="replace") for name in re.findall(rb"#([^\s\"')(,{.:;]+)", text)}
    for element in list(root.iter()):
        for key, value in element.items():
            is_foreign = key.startswith(("{", "data-", "aria-")) and not key.startswith(DRAWING_NAMESPACES)
            if is_foreign or (key == "id" and value.isidentifier() and value not in used):
                del element.attrib[key]
            elif key.endswith("href") and value.strip().startswith("data:"):
                element.set(key, printable_data_url(value.strip()))
        element[:] = [child for child in element if _is_drawn(child, used)]


def _is_drawn(element: ElementTree.Element, used: set[str]) -> bool:
    is_hidden = element.get("display") == "none" or re.search(r"display: *none", element.get("style", ""))
    if is_hidden and not any(inner.get("id") in used for inner in element.iter()):
        return False
    return element.tag.startswith(SVG) and element.tag not in NOT_DRAWN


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
    if root.find(f".//{SVG}text") is not None:
        # Opacity keeps the fragment out of batches, whose other text could alter this text's spacing.
        # On the text itself, it would have WeasyPrint clip the letters.
        ElementTree.SubElement(root, f"{SVG}g", opacity="0.999")
    try:
        _drop_what_is_not_drawn(root, ElementTree.tostring(root))
        return bytes(ElementTree.tostring(root))
    except (URLError, binascii.Error):
        raise _unusable("a picture that is embedded in it is damaged") from None
    except RecursionError:
        raise _unusable("its groups are nested too deeply") from None


def _link_in(element: ElementTree.Element) -> str | None:
    if element.tag == f"{SVG}style":
        return next(iter(re.findall(r"@import\s*([^;]+)", element.text or "", re.IGNORECASE)), None)
    links = (link.strip() for key, link in element.items() if key.rpartition("}")[2] == "href")
    outside = (link for link in links if not link.startswith(("#", "data:")))
    return None if element.tag == f"{SVG}a" else next(outside, None)
