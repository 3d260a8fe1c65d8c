"""A sheet's files, and what the manifest records of them and of their definitions."""

from cardgen.compose.page import Page
from cardgen.definitions.base import Definition
from cardgen.definitions.empire import Empire
from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import Ship
from cardgen.definitions.weapon import Weapon
from cardgen.digests import digest_bytes
from cardgen.publish.manifest import Record
from cardgen.publish.printer import Printer
from cardgen.publish.shop import file_pages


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
        "paper": printer.paper,
        "theme": printer.theme,
    }
    return {
        path: (
            content,
            {"sha256": digest_bytes(content), **common, "pages": [panel_records(p) for p in shown]},
        )
        for path, (content, shown) in files.items()
    }


def panel_records(page: Page) -> dict[str, list[object]]:
    """Each panel's content key, then its x, y, width and height in points from the top left."""
    return {p.name: [p.block.key[:12], *(round(n, 2) for n in p.rectangle)] for p in page.panels}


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
    return "settings"


def definition_record(definition: Definition) -> Record:
    rules = [[list(path), rule] for path, rule in definition.source.rules.items()]
    return {"digest": definition.digest, "data": definition.source.data, "rules": rules}
