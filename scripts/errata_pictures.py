"""Remakes the pictures in docs/how-to/errata.md from the bundled errata."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from cardgen.cli import main

IMAGES = Path(__file__).parents[1] / "docs/images"
COLOURS = 128


def page_with(pdf, words, scale):
    pages = pypdfium2.PdfDocument(pdf)
    page = next(page for page in pages if words in page.get_textpage().get_text_bounded())
    return page.render(scale=scale).to_pil().convert("RGB")


def save(name, *pictures):
    """Side by side."""
    framed = [ImageOps.expand(picture, 6, "#d5d9df") for picture in pictures]
    whole = Image.new(
        "RGB", (sum(each.width for each in framed), max(each.height for each in framed)), "#d5d9df"
    )
    for number, each in enumerate(framed):
        whole.paste(each, (sum(other.width for other in framed[:number]), 0))
    whole.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(IMAGES / f"errata-{name}.png", optimize=True)


def remake(folder):
    arguments = ["diff", "@bundled", "--since", "2026-01-01", "-o", str(folder)]
    main(arguments, standalone_mode=False)
    bulletin, proof, slips = (folder / f"{name}.pdf" for name in ("bulletin", "proof", "slips"))
    save("bulletin", page_with(bulletin, "Erratum SF-1", 1.1))
    save("proof", *(page_with(proof, f"ships/{ship}.pdf", 1.0) for ship in ("symbiote-ca", "manitutanka-ca")))
    save(
        "slips",
        *(page_with(slips, words, 0.85) for words in ("Sheets to patch", "Slip page 1", "Slip page 3")),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        remake(Path(temporary))
