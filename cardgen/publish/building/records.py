"""A sheet's files, and what the manifest records of them and of their definitions."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache, lru_cache
from hashlib import sha256

from cardgen.cache import code_digest
from cardgen.compose.page import Block, Page, PlacedPanel
from cardgen.definitions.arc import Arc
from cardgen.definitions.base import Definition
from cardgen.definitions.empire import Empire
from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import Ship
from cardgen.definitions.system import System
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.digests import digest, digest_bytes
from cardgen.publish.building.manifest import Record
from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.publish.shop import file_pages
from cardgen.render.press import Press

KEY_LENGTH = 12
FOOTER, REVISION = "footer", "revision"

_font_digest = lru_cache(maxsize=8)(digest_bytes)


def printed_files(printer: Printer, stem: str) -> dict[str, tuple[bytes, Record]]:
    """By path within the build."""
    from cardgen.compose.pdf import pdf_of

    draft, pages = printer.draft(stem), printer.pages(stem)
    printed = file_pages(printer, stem, pages)
    pdf = pdf_of(printed, printer.press, draft.sheet.title)
    files = {f"{stem}.pdf": (pdf, pages)}
    if printer.options.format == "png":
        from cardgen.compose.png import pngs_of

        pictures = enumerate(zip(pngs_of(pdf, printer.options.dpi), printed, strict=True), 1)
        files = {
            f"{stem}{f'-{n}' if n > 1 else ''}.png": (picture, [page]) for n, (picture, page) in pictures
        }
    common = {
        "kind": printer.entries[stem].kind,
        "sheet": stem,
        "title": draft.sheet.title,
        "code": draft.sheet.code,
        "revision": draft.revision and draft.revision.id,
        "stamp": draft.footer.stamp,
        "inputs": inputs_of(printer, stem),
        "look": look_of(printer),
        "options": options_record(printer),
    }
    return {
        path: (
            content,
            {
                "sha256": digest_bytes(content),
                **common,
                "pages": [panel_records(p, printer.press) for p in shown],
            },
        )
        for path, (content, shown) in files.items()
    }


def options_record(printer: Printer) -> Record:
    """The paper, the theme, and each other option that is not as usual."""
    usual, chosen = asdict(Options()), asdict(printer.options.finish())
    unusual = {name: value for name, value in chosen.items() if value != usual[name]}
    return {"paper": printer.paper, "theme": printer.theme} | unusual


def inputs_of(printer: Printer, stem: str) -> str:
    return printer.revisions.history(stem)[:KEY_LENGTH]


def look_of(printer: Printer) -> str:
    """Names all that shapes a file besides its options, its content code and its revision."""
    settings = printer.library.settings
    return digest(printer.press.style.digest, settings.notice, settings.logo, _release())[:KEY_LENGTH]


@cache
def _release() -> str:
    """Unlike the cache's digest of the program, it is the same wherever this release is installed."""
    from importlib.metadata import version

    libraries = [version(name) for name in ("weasyprint", "pikepdf", "uharfbuzz", "pypdfium2")]
    # Python's own arithmetic counts too: `sum` rounds floats differently from 3.12.
    return digest(code_digest(), libraries, sys.version_info[:2])


def patches(page: Page, press: Press) -> Iterator[PlacedPanel]:
    """The parts of a page that a slip can replace: its panels, with the revision apart from the footer."""
    for panel in page.panels:
        if panel.name != FOOTER or len(panel.block.pieces) < 2:
            yield panel
            continue
        frame, stamp, *others = panel.block.pieces
        x, y, width, height = press.ink(frame.piece).slots["stamp"]
        yield panel._replace(block=Block(panel.block.width, panel.block.height, (frame, *others)))
        alone = Block(width, height, (stamp._replace(x=stamp.x - x, y=stamp.y - y),))
        yield PlacedPanel(REVISION, alone, x, y).moved(panel.x, panel.y, panel.scale)


def panel_records(page: Page, press: Press) -> dict[str, list[object]]:
    """A key to each patch's ink, then its x, y, width and height in points from the top left."""
    return {
        panel.name: [_ink_key(panel.block, press), *(round(n, 2) for n in panel.rectangle)]
        for panel in patches(page, press)
    }


@lru_cache(maxsize=256)
def _ink_key(block: Block, press: Press) -> str:
    drawn = sha256("".join(map(_font_digest, press.style.fonts.values())).encode())
    for piece, x, y, scale, _, _ in block.pieces:
        ink = press.ink(piece)
        drawn.update(b"%.2f %.2f %.4f %s" % (x, y, scale, ink.document or ink.operators))
    return drawn.hexdigest()[:KEY_LENGTH]


def definition_name(definition: Definition) -> str:
    match definition:
        case Ship():
            return f"ship {definition.id}"
        case Weapon():
            return f"weapon {definition.game} {definition.label}"
        case Empire():
            return f"empire {definition.name.casefold()}"
        case GameRules():
            return f"rules {definition.game}"
        case System():
            return f"system {definition.game} {definition.key}"
        case Arc():
            return f"arc {definition.game} {definition.name}"
    return "settings"


def definition_record(definition: Definition) -> Record:
    rules = [[list(path), rule] for path, rule in definition.source.rules.items()]
    return {"digest": definition.digest, "data": definition.source.data, "rules": rules}
