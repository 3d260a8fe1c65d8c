"""Takes all transparency out of a PDF, and keeps its look.

Everything is first made opaque. Wherever a page then looks different, a picture of how it looked is laid over
it. So text and drawings stay as they are, except close to something that was seen through.
"""

import io
import re
import zlib
from collections.abc import Iterator

import pikepdf
import pypdfium2
from pikepdf import Array, Dictionary, Name, Object, Stream
from PIL import Image, ImageChops, ImageFilter

# Each key that can bring transparency (PDF 1.7, section 11), with the values that bring none.
OPAQUE: dict[str, tuple[object, ...]] = {
    "/ca": (1,),
    "/CA": (1,),
    "/SMask": (Name("/None"),),
    "/BM": (Name.Normal, Name.Compatible),
}
RESOURCE_KINDS = ("/ExtGState", "/XObject", "/Pattern")
NAME = re.compile(rb"(/[^\s/]+)\s+(?:gs|Do|scn|SCN)\b")
# Pages are compared at this many pixels a point, and patched in squares of this many points.
COMPARED_AT, SQUARE = 2, 6
# A patch of up to this many square points has the finer of the two resolutions.
SMALL_PATCH, FINE_DPI, COARSE_DPI = 12 * 72 * 72, 600, 300

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in points from the top left of the page."""


def flattened(content: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        known: dict[tuple[int, int], bool] = {}
        suspects = [(n, page) for n, page in enumerate(pdf.pages) if _shows_through(page.obj, known)]
        for each in (inner for outer in pdf.objects for inner in _dictionaries(outer)):
            for key in {*OPAQUE, "/Group"}.intersection(each.keys()):
                del each[key]
        if suspects:
            pictures: dict[bytes, Object] = {}
            with pypdfium2.PdfDocument(content) as before, pypdfium2.PdfDocument(_saved(pdf)) as after:
                for number, page in suspects:
                    for box in _differences(before[number], after[number]):
                        _patch(pdf, page, before[number], box, pictures)
        return _saved(pdf)


def _saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(written := io.BytesIO(), deterministic_id=True, fix_metadata_version=False)
    return written.getvalue()


def _dictionaries(item: object) -> Iterator[Object]:
    """It and those written within it, but none that it only refers to."""
    if isinstance(item, Dictionary | Stream):
        yield item
    if isinstance(item, Dictionary | Stream | Array):
        for inner in list(item) if isinstance(item, Array) else [value for _, value in item.items()]:
            if isinstance(inner, Object) and not inner.is_indirect:
                yield from _dictionaries(inner)


def _shows_through(item: Object, known: dict[tuple[int, int], bool]) -> bool:
    """Of a page or a resource. Forms share their resources, so only those that one names count."""
    if item.is_indirect and item.objgen in known:
        return known[item.objgen]
    found = any(key in item and item[key] not in values for key, values in OPAQUE.items())
    if not found and (resources := item.get("/Resources")) is not None:
        names = {name.decode() for name in NAME.findall(item.get("/Contents", item).read_bytes())}
        kinds = [resources[kind] for kind in RESOURCE_KINDS if kind in resources]
        found = any(_shows_through(kind[name], known) for kind in kinds for name in names if name in kind)
    known[item.objgen] = found
    return found


def _differences(before: pypdfium2.PdfPage, after: pypdfium2.PdfPage) -> Iterator[Box]:
    pictures = [page.render(scale=COMPARED_AT, draw_annots=False).to_pil() for page in (before, after)]
    changed = ImageChops.difference(*pictures).point(lambda level: 255 * (level > 1)).convert("L")
    squares = changed.point(lambda level: 255 * bool(level)).reduce(COMPARED_AT * SQUARE)
    # A square to spare on each side covers edges that were too faint to show.
    squares = squares.point(lambda level: 255 * bool(level)).filter(ImageFilter.MaxFilter(3))
    width, height = before.get_size()
    for top, bottom in _runs(squares.getprojection()[1]):
        for left, right in _runs(squares.crop((0, top, squares.width, bottom)).getprojection()[0]):
            yield (
                left * SQUARE,
                top * SQUARE,
                min(right * SQUARE, int(width)),
                min(bottom * SQUARE, int(height)),
            )


def _runs(flags: list[int]) -> list[tuple[int, int]]:
    return [run.span() for run in re.finditer(b"\x01+", bytes(flags))]


def _patch(
    pdf: pikepdf.Pdf, page: pikepdf.Page, before: pypdfium2.PdfPage, box: Box, pictures: dict[bytes, Object]
) -> None:
    (left, top, right, bottom), (width, height) = box, before.get_size()
    dpi = FINE_DPI if (right - left) * (bottom - top) <= SMALL_PATCH else COARSE_DPI
    # PDFium rounds a crop up to whole pixels, so a hair over would cost one.
    crop = [max(side - 0.001, 0) for side in (left, height - bottom, width - right, top)]
    picture: Image.Image = before.render(scale=dpi / 72, crop=crop, draw_annots=False).to_pil().convert("RGB")
    deflated = zlib.compress(picture.tobytes())
    if deflated not in pictures:  # A logo is on every page, and is stored once.
        pictures[deflated] = Stream(
            pdf,
            deflated,
            Filter=Name.FlateDecode,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=picture.width,
            Height=picture.height,
            ColorSpace=Name.DeviceRGB,
            BitsPerComponent=8,
        )
    name = page.add_resource(pictures[deflated], Name.XObject, Name(f"/Flat{left}x{top}"))
    place = right - left, bottom - top, left, height - bottom
    page.contents_add(b"\nq %d 0 0 %d %d %.3f cm %s Do Q" % (*place, name.unparse()))
