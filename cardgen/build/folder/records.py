"""Makes the manifest's record of each sheet and of the definitions behind it."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cache, lru_cache

from cardgen.build.flat_pages import Flat, keep_for_books, page_from
from cardgen.build.folder.book_record import text_record
from cardgen.build.folder.manifest import FORMAT_1_KINDS, Record
from cardgen.build.options import Options
from cardgen.build.print_options import file_pages
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.cache import code_digest
from cardgen.digests import digest, digest_bytes
from cardgen.documents.prose.texts import TextEntry
from cardgen.layout.page import Block, Page, PlacedPanel
from cardgen.library.arc import Arc
from cardgen.library.base import Definition, Source
from cardgen.library.craft import Craft
from cardgen.library.empire import Empire
from cardgen.library.game import GameRules
from cardgen.library.scenario import Scenario
from cardgen.library.settings import Settings
from cardgen.library.ship import Ship
from cardgen.library.system import System
from cardgen.library.weapons.weapon import Weapon
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.output.pdf.writer import XObject, form_of, pdf_of

KEY_LENGTH = 12
FOOTER, REVISION = "footer", "revision"

_font_digest = lru_cache(maxsize=8)(digest_bytes)


def printed_files(printer: SheetPrinter, sheet_id: str) -> dict[str, tuple[bytes, Record]]:
    """By path within the build."""
    if built := built_as_pdf(printer, sheet_id):
        pages, record = built
        pdf = pdf_of((page_from(flat, XObject) for flat in pages), printer.renderer, record["title"])
    else:
        pdf, record = _printed_pdf(printer, sheet_id)
    if printer.options.format != "png":
        return {f"{sheet_id}.pdf": (pdf, record | {"sha256": digest_bytes(pdf)})}
    from cardgen.output.png import pngs_of

    files, pictures = {}, pngs_of(pdf, printer.options.dpi)
    for n, (picture, panels) in enumerate(zip(pictures, record["pages"], strict=True), 1):
        own = {"sha256": digest_bytes(picture), "options": options_record(printer), "pages": [panels]}
        files[f"{sheet_id}{f'-{n}' if n > 1 else ''}.png"] = picture, record | own
        record.pop("text", None)  # Only the first picture has the words.
    return files


def built_as_pdf(printer: SheetPrinter, sheet_id: str) -> tuple[list[Flat], Record] | None:
    """For a picture: the pages and the record of a plain PDF of the same sheet, if one has been built."""
    if printer.options.finish() != Options(format="png", dpi=printer.options.dpi):
        return None
    built, records = (
        printer.recall(task, sheet_id, Options()) for task in (SheetPrinter.pages, printed_files)
    )
    return ([flat for flat, _ in built[1]], records[f"{sheet_id}.pdf"]) if built and records else None


def _printed_pdf(printer: SheetPrinter, sheet_id: str) -> tuple[bytes, Record]:
    entry, draft, pages = printer.entries[sheet_id], printer.draft(sheet_id), printer.pages(sheet_id)
    printed, is_png = file_pages(printer, sheet_id, pages), printer.options.format == "png"
    if not is_png:
        keep_for_books(printer, sheet_id, pages)
    record: Record = {
        "sha256": "",
        "kind": entry.kind,
        "sheet": sheet_id,
        "title": draft.sheet.title,
        "code": draft.sheet.code,
        "revision": draft.revision and draft.revision.id,
        "stamp": draft.footer.stamp,
        "inputs": inputs_of(printer, sheet_id),
        "look": look_of(printer),
        "options": options_record(printer),
        "pages": [panel_records(page, printer.renderer) for page in (printed if is_png else pages)],
    }
    # Its words are in the manifest for just as long as its file is in the folder.
    if isinstance(entry, TextEntry):
        record["text"] = text_record(entry.prose)
    return pdf_of(printed, printer.renderer, draft.sheet.title), record


def options_record(printer: SheetPrinter) -> Record:
    """The paper, the theme, and each other option that is not as usual."""
    usual, chosen = asdict(Options()), asdict(printer.options.finish())
    unusual = {name: value for name, value in chosen.items() if value != usual[name]}
    return {"paper": printer.paper, "theme": printer.theme} | unusual


def inputs_of(printer: SheetPrinter, sheet_id: str) -> str:
    return printer.revisions.history(sheet_id)[:KEY_LENGTH]


def look_of(printer: SheetPrinter) -> str:
    """Names all that shapes a file besides its options, its content code and its revision."""
    settings = printer.library.settings
    return digest(printer.renderer.style.digest, settings.notice, settings.logo, _release())[:KEY_LENGTH]


@cache
def _release() -> str:
    """Unlike the cache's digest of the program, it is the same wherever this release is installed."""
    from importlib.metadata import version

    libraries = [
        version(name) for name in ("weasyprint", "isal", "pikepdf", "pydyf", "uharfbuzz", "pypdfium2")
    ]
    # Python's own arithmetic counts too: `sum` rounds floats differently from 3.12.
    return digest(code_digest(), libraries, sys.version_info[:2])


def patches(page: Page, renderer: PdfRenderer) -> Iterator[PlacedPanel]:
    """The parts of a page that a slip can replace: its panels, with the revision apart from the footer."""
    for panel in page.panels:
        if panel.name != FOOTER or len(panel.block.fragments) < 2:
            yield panel
            continue
        frame, stamp, *others = panel.block.fragments
        x, y, width, height = renderer.render(frame.fragment).slots["stamp"]
        yield panel._replace(block=Block(panel.block.width, panel.block.height, (frame, *others)))
        alone = Block(width, height, (stamp._replace(x=stamp.x - x, y=stamp.y - y),))
        yield PlacedPanel(REVISION, alone, x, y).moved(panel.x, panel.y, panel.scale)


def panel_records(page: Page, renderer: PdfRenderer) -> dict[str, list[object]]:
    """A key to what each patch prints, then its x, y, width and height in points from the top left."""
    return {
        panel.name: [_rendered_key(panel.block, renderer), *(round(n, 2) for n in panel.rectangle)]
        for panel in patches(page, renderer)
    }


@lru_cache(maxsize=256)
def _rendered_key(block: Block, renderer: PdfRenderer) -> str:
    fonts = map(_font_digest, renderer.style.fonts.values())
    return digest(*fonts, form_of(block, renderer).digest)[:KEY_LENGTH]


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
        case Craft():
            return f"craft {definition.game} {definition.key}"
        case Arc():
            return f"arc {definition.game} {definition.name}"
        case Scenario():
            return f"scenario {definition.id}"
    return "settings"


def sources_behind(printer: SheetPrinter, sheet_ids: Iterable[str]) -> dict[str, Definition]:
    sources = {
        source.digest: source for sheet_id in sheet_ids for source in printer.entries[sheet_id].sources
    }
    return {definition_name(source): source for source in sources.values()}


def printed_definitions(printer: SheetPrinter, sheet_ids: Iterable[str]) -> set[str]:
    """Their digests. A counter, a scenario or rule text only mentions a ship, and must not give it away."""
    printed: list[Definition] = [printer.library.settings]
    for entry in map(printer.entries.__getitem__, sheet_ids):
        if entry.kind in FORMAT_1_KINDS:
            printed += entry.sources
        elif entry.kind == "scenarios":
            printed.append(entry.subject)
    return {definition.digest for definition in printed}


def definition_record(definition: Definition, is_whole_library: bool) -> Record:
    source, withheld = definition.source, {}
    if isinstance(definition, Settings) and definition.chapters and not is_whole_library:
        # They may name an empire that this folder leaves out.
        source, withheld = Source(source.tree.without("chapters")), {"withheld": ["chapters"]}
    rules = [[list(path), rule] for path, rule in source.rules.items()]
    return {"digest": source.digest, "data": source.data, "rules": rules, **withheld}
