"""Remakes the pictures of ship cards in docs/images, and the gallery page."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.diagram.hulls.styles import STYLES
from cardgen.documents.carried_weapons import designs_by_empire
from cardgen.output.pdf.writer import pdf_of

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs/images"
GAP = 12


def printer_for(library, **options):
    return SheetPrinter(open_library(str(library)).or_raise(), Options(**options))


def picture(printer, sheet_id, scale, panel=None):
    page = printer.pages(sheet_id)[0]
    whole = pypdfium2.PdfDocument(pdf_of([page], printer.renderer, ""))[0].render(scale=scale).to_pil()
    if not panel:
        return whole
    x, y, width, height = next(each.rectangle for each in page.panels if each.name == panel)
    return whole.crop([round(side * scale) for side in (x, y, x + width, y + height)])


def save(name, pictures, columns=1, background="#d5d9df"):
    width, height = (max(sides) + GAP for sides in zip(*(each.size for each in pictures), strict=True))
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * width + GAP, rows * height + GAP), background)
    for number, each in enumerate(pictures):
        x, y = number % columns * width, number // columns * height
        sheet.paste(each, (x + (width + GAP - each.width) // 2, y + (height + GAP - each.height) // 2))
    sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def gallery(bundled):
    page = [
        "# Gallery",
        "These are the bundled library's ships, which are our own example designs. To print them all, run\n"
        "`cardgen build @bundled`. The id in brackets is the name of the ship's file.",
    ]
    for name, designs in designs_by_empire(bundled.library).items():
        ships = sorted((design.ship for design in designs), key=lambda ship: (ship.base, ship.points.combat))
        scale = 1.05 if ships[0].game == "fc" else 0.85
        save(f"gallery-{name}", [picture(bundled, f"ships/{ship.id}", scale) for ship in ships], 2)
        page += [f"## {ships[0].empire}", ", ".join(f"{ship.name} (`{ship.id}`)" for ship in ships) + "."]
        page.append(f"![{ships[0].empire} ship cards](images/gallery-{name}.png)")
    (ROOT / "docs/gallery.md").write_text("\n\n".join(page) + "\n", encoding="utf-8")


def from_texts(folder):
    readme = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    cruiser = (ROOT / "ships/wicasa/wicasa-ca.yaml").read_text("utf-8")
    styled = [f"ship: {style}\nlike: wicasa-ca\nrefits: []\nlayout: {{hull: {style}}}" for style in STYLES]
    (folder / "ships.yaml").write_text("\n---\n".join([readme, cruiser, *styled]), encoding="utf-8")
    printer = printer_for(folder)
    save("example-frigate", [picture(printer, "ships/kestrel", 1.3)])
    save(
        "hull-styles", [picture(printer, f"ships/{name}", 0.9, "ship diagram") for name in STYLES], 5, "white"
    )


if __name__ == "__main__":
    bundled = printer_for("@bundled")
    save("ssd", [picture(bundled, "ships/tartelles-ca", 2)])
    save("fc-card", [picture(bundled, "ships/aurora-bc", 2)])
    themes = [printer_for("@bundled", theme=theme) for theme in ("low-ink", "large")]
    save("themes", [picture(printer, "ships/symbiote-ca", 0.9) for printer in themes], 2)
    gallery(bundled)
    with tempfile.TemporaryDirectory() as scratch:
        from_texts(Path(scratch))
