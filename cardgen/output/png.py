"""Pictures of a PDF's pages."""

import io

import pypdfium2

POINTS_PER_INCH = 72


def pngs_of(pdf: bytes, dpi: int) -> list[bytes]:
    pictures = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            picture = io.BytesIO()
            page.render(scale=dpi / POINTS_PER_INCH).to_pil().save(
                picture, "PNG", dpi=(dpi, dpi), compress_level=3
            )
            pictures.append(picture.getvalue())
    return pictures
