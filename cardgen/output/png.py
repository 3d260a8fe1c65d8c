"""Pictures of a PDF's pages."""

import io

import png
import pypdfium2
from isal import isal_zlib

# What each row starts with.
UNFILTERED = b"\0"

POINTS_PER_INCH, METRES_PER_INCH = 72, 0.0254


def pngs_of(pdf: bytes, dpi: int) -> list[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [_png(page.render(scale=dpi / POINTS_PER_INCH, rev_byteorder=True), dpi) for page in document]


def png_of_page(pdf: bytes, number: int, width: int) -> bytes:
    """`number` counts from 1, and `width` is in pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        scale = width / page.get_width()
        return _png(page.render(scale=scale, rev_byteorder=True), round(scale * POINTS_PER_INCH))


def _png(bitmap: pypdfium2.PdfBitmap, dpi: int) -> bytes:
    """Pillow would filter each row, which gains nothing on flat colours, and deflate it five times slower."""
    per_metre, pixels = round(dpi / METRES_PER_INCH), memoryview(bitmap.buffer).cast("B")
    writer = png.Writer(
        bitmap.width,
        bitmap.height,
        greyscale=False,
        x_pixels_per_unit=per_metre,
        y_pixels_per_unit=per_metre,
        unit_is_meter=True,
    )
    rows = (pixels[start : start + 3 * bitmap.width] for start in range(0, len(pixels), bitmap.stride))
    writer.write_preamble(picture := io.BytesIO())
    png.write_chunk(picture, b"IDAT", isal_zlib.compress(UNFILTERED.join([b"", *rows]), 1))
    png.write_chunk(picture, b"IEND")
    return picture.getvalue()
