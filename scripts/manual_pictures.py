"""Remakes the pictures that show what the manual's own examples print."""

import re
import shlex
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from textwrap import dedent

import pypdfium2
from card_pictures import ROOT, picture, printer_for, save
from PIL import Image, ImageChops, ImageOps

from cardgen.cli import main

sys.path.insert(0, str(ROOT))

from tests.test_tutorial import follow_the_tutorial

CLOSE_UP = 2.2
DIAGRAM = "ship diagram"
SCRATCH = tempfile.TemporaryDirectory()
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
    '<path d="M5 0 10 10 5 7 0 10z" fill="#7a1f1f"/></svg>'
)


def examples(page, language="yaml"):
    (path,) = (ROOT / "docs").rglob(f"{page}.md")
    found = re.findall(rf"```{language}\n(.*?)```", path.read_text("utf-8"), re.DOTALL)
    return [dedent(block).strip() + "\n" for block in found]


def library(*definitions, files=None, copy_of=None):
    folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))
    if copy_of:
        shutil.copytree(copy_of, folder, dirs_exist_ok=True)
    for name, text in {"examples.yaml": "---\n".join(definitions), **(files or {})}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return printer_for(folder)


def inked(image):
    """Without the blank paper around it."""
    image = image.convert("RGB")
    box = ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()
    return ImageOps.expand(image.crop(box), 8, "white")


def cut_out(printer, sheet, scale, *names):
    """The part of a page that holds these panels."""
    panels = [each.rectangle for each in printer.pages(sheet)[0].panels if each.name in names]
    near = [min(each[axis] for each in panels) - 1 for axis in (0, 1)]
    far = [max(each[axis] + each[axis + 2] for each in panels) + 1 for axis in (0, 1)]
    return inked(picture(printer, sheet, scale).crop([round(side * scale) for side in near + far]))


def close_up(name, *panels, scale=CLOSE_UP):
    """Each panel is a printer, a sheet's id and the panel's name."""
    save(name, [cut_out(printer, sheet, scale, panel) for printer, sheet, panel in panels], 1, "white")


def ships():
    cruiser = examples("ships")[0]
    plain = cruiser.partition("refits:")[0]
    card = "ships/example-ca"
    save("example-cruiser", [picture(library(cruiser), card, 1.3)])
    close_up("refits", (library(plain + examples("refits")[0]), card, "refit table"))
    close_up("typed-table", (library(plain + examples("chart-files")[0]), card, "shock table"))
    close_up("card-table", (library(plain), card, "HDR table"))
    close_up("turn-modes", (library(plain, examples("game-charts")[0]), "reference/sfb", "turn modes table"))

    parts = examples("systems-and-arcs")
    fitted = plain.replace("shuttle: 4", "shuttle: 6, greenhouse: 4").replace(
        "{mount: 1 ADD, rounds: 12}", "2 PH-1 BFX"
    )
    save("example-parts", [picture(library(parts[0], fitted + "carries: [4 dart]\n"), card, 1.3)])
    arcs = plain.replace("LF+L", "BEAMS").replace("RF+R", "SPLIT").replace("  - 4 HDR FA\n", "")
    close_up("example-arcs", (library(parts[3], arcs), card, "arc diagram"))

    settings = examples("house-style")[0].partition("fonts:")[0]
    styled = library(plain, files={"cardgen.yaml": settings, "art/logo.svg": LOGO})
    save("house-style", [picture(each, card, 0.75) for each in (library(plain), styled)], 2)


def shapes(bundled):
    plain = examples("ships")[0].partition("refits:")[0]
    placed, parted, _ = examples("layout")
    hulls = [
        picture(library(plain + more), "ships/example-ca", 1.1, DIAGRAM) for more in ("", placed, parted)
    ]
    save("layout", hulls[:2], 2, "white")
    save("parts", hulls[2:], 1, "white")
    close_up("diagram", (bundled, "ships/manitutanka-cvl", DIAGRAM), scale=1.5)
    close_up("damage-chart", (bundled, "ships/tartelles-ca", "damage chart"))
    save("flotilla", [picture(bundled, "ships/wicasa-pf", 1.1)])


def pages_with(pdf, scale, *phrases):
    """The first page that has each phrase."""
    pages = list(pypdfium2.PdfDocument(pdf))
    texts = [page.get_textpage().get_text_bounded() for page in pages]
    found = (next(page for page, text in zip(pages, texts, strict=True) if each in text) for each in phrases)
    return [page.render(scale=scale).to_pil() for page in found]


def books():
    book = Path(SCRATCH.name, "book.pdf")
    main(["book", "@bundled", "-o", str(book)], standalone_mode=False)
    save("book", pages_with(book, 0.75, "Six Fleets", "Contents", "The Lan Commonwealth"), 3)
    save("book-page", pages_with(book, 1.0, "Six Fleets", "(E02TH.32)"), 2)


def tutorial():
    folder = Path(SCRATCH.name, "tutorial")
    folder.mkdir()
    with chdir(folder):
        main(["new", "first", "--empire", "Vexari"], standalone_mode=False)
        save("tutorial-card", [picture(printer_for("first"), "ships/vexari-ca", 1.3)])
        follow_the_tutorial()
        save("tutorial-book", pages_with("vexari.pdf", 0.75, "Thursday Club", "(E90.2)", "Hex Facing"), 3)


def weapons(bundled):
    ion = library(examples("weapons")[0])
    save("example-weapon", [cut_out(ion, "weapons/sfb-ion", 1.5, "header", "arming table", "damage plot")])
    save("weapon-page", [picture(bundled, "weapons/sfb-hdr", 1.3)])
    charts = library(*examples("weapon-charts"))
    for labels in (["bolt"], ["flak"], ["grav"], ["surge", "snag"]):
        close_up(
            f"chart-{labels[0]}", *((charts, f"weapons/sfb-{each}", "chart") for each in labels), scale=1.5
        )
    real = library(*examples("real-charts"), files={"hdr.csv": examples("real-charts", "csv")[0]})
    close_up("real-chart", *((each, "weapons/sfb-hdr", "chart") for each in (bundled, real)), scale=1.5)
    lance = library(examples("rule-text")[0], files={"lance.md": examples("rule-text", "markdown")[0]})
    page = picture(lance, "text/sfb-gl", 1.5)
    save("rule-text", [inked(page.crop((0, 0, page.width, page.height // 2)))])


def for_the_table(bundled):
    aids = ("reference/sfb", "reference/empire-lan", "forms/lan-ca")
    save("reference-sheets", [picture(bundled, sheet, 0.7) for sheet in aids], 3)
    raid = library(examples("scenarios")[0], copy_of=ROOT / "ships")
    save("scenario", [picture(raid, "scenarios/SL3", 1.3)])
    pack = Path(SCRATCH.name, "pack.pdf")
    main([*shlex.split(examples("printing", "sh")[0])[1:], "-o", str(pack)], standalone_mode=False)
    roster, card = (pypdfium2.PdfDocument(pack)[page].render(scale=0.9).to_pil() for page in (0, 1))
    save("pack", [roster.crop((0, 0, roster.width, card.height)), card], 2)


if __name__ == "__main__":
    with SCRATCH:
        bundled = printer_for("@bundled")
        ships()
        shapes(bundled)
        weapons(bundled)
        for_the_table(bundled)
        books()
        tutorial()
