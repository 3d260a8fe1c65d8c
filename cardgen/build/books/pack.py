"""Makes a pack: all the sheets that one player needs for a game, in one file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.build.books.book_writer import BookRequest, printer_for, write_volume
from cardgen.build.books.force_list import read_sides
from cardgen.build.books.sheet_pages import print_parts
from cardgen.build.folder.plan import Progress
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.book.contents import Listing
from cardgen.documents.book.force import ForceShip, force_article
from cardgen.documents.cards.flotilla import BOATS, flotilla_sheet, is_flotilla
from cardgen.documents.carried_weapons import carried_weapons
from cardgen.documents.catalogue import catalogue
from cardgen.documents.footer import Footer
from cardgen.documents.kinds import KINDS
from cardgen.layout.article import flowed
from cardgen.layout.imposition import SheetPages, one_sided, two_sided
from cardgen.layout.pagination import pages_of
from cardgen.library.edition import Design, Library
from cardgen.output.pdf.volume import Volume


class PackRequest(NamedTuple):
    ships: Sequence[str]
    """As typed: see force_list.py."""
    kinds: Sequence[str]
    title: str
    fleet_scale: bool


def make_pack(job: BookRequest, order: PackRequest, say: Callable[[str], None], progress: Progress) -> int:
    """Returns the number of pages."""
    printer = printer_for(job, say)
    library, paper, settings = printer.library, printer.paper, printer.library.settings
    force = read_sides(order.ships, library, order.fleet_scale, say)[0].ships
    units = [unit for member in force for unit in (member, *member.pods)]
    sheet_ids = _shared_sheet_ids(printer, units, order.kinds)
    steps = len(sheet_ids) + len(units)
    shared = print_parts(printer, sheet_ids, job, lambda done, _: progress(done, steps))
    parts, links = list[SheetPages](), dict[int, str]()
    outline = [Listing("roster", "Roster")]
    flotillas = _flotillas(units, library) if "cards" in order.kinds else {}
    for position, unit in enumerate(units):
        kinds = order.kinds
        if boats := flotillas.get(position):
            kinds = [kind for kind in kinds if kind != "cards"]
            links[position] = f"flotilla {boats[0] + 1}"
            if position == boats[0]:
                parts.append(_flotilla_part(printer, [units[boat] for boat in boats], links[position]))
                outline.append(Listing(links[position], f"{unit.ship.name} flotilla"))
        if own := _own_parts(printer, unit, f"ship {position + 1}", kinds):
            parts += own
            links.setdefault(position, own[0].name)
            outline.append(Listing(own[0].name, unit.name or unit.ship.name))
        progress(len(sheet_ids) + position + 1, steps)
    outline += [Listing(sheet_id, printer.draft(sheet_id).sheet.title) for sheet_id in sheet_ids]
    roster = flowed(
        force_article(order.title, force, links, library), Footer(settings), paper, printer.renderer
    )
    impose = two_sided if job.options.duplex else one_sided
    sides = impose(
        [SheetPages("roster", roster), *parts, *(shared[sheet_id] for sheet_id in sheet_ids)], paper
    )
    write_volume(Volume.of(order.title, settings, sides, outline, job.options.duplex), printer, job)
    return len(sides)


def _shared_sheet_ids(printer: SheetPrinter, force: Sequence[ForceShip], kinds: Sequence[str]) -> list[str]:
    weapons = carried_weapons((Design(member.ship) for member in force), printer.library)
    needed = {each.digest for each in (*weapons, *(printer.library.games[v.ship.game] for v in force))}
    entries = (entry for entry in printer.entries.values() if entry.kind in kinds and entry.empire is None)
    return [entry.sheet_id for entry in entries if entry.subject.digest in needed]


def _flotillas(units: Sequence[ForceShip], library: Library) -> dict[int, list[int]]:
    """For each gunboat's position, the positions of all on its sheet. They are fitted alike."""
    alike: dict[object, list[int]] = {}
    for position, unit in enumerate(units):
        if unit.ship.unit == "gunboat":
            chosen = unit.design.fitting and unit.design.fitting.chosen
            alike.setdefault((unit.ship.digest, chosen), []).append(position)
    sheets = (
        boats[first : first + BOATS]
        for boats in alike.values()
        if is_flotilla(units[boats[0]].design, library)
        for first in range(0, len(boats), BOATS)
    )
    return {position: boats for boats in sheets for position in boats}


def _flotilla_part(printer: SheetPrinter, boats: Sequence[ForceShip], name: str) -> SheetPages:
    design = boats[0].design
    sheet = flotilla_sheet(design, printer.library, boats=[boat.name for boat in boats])
    footer = printer.draft(f"{KINDS['cards'].folder}/{design.ship.id}").footer
    pages = pages_of(replace(sheet, sources=(design.ship,)), footer, printer.paper, printer.renderer)
    return SheetPages(name, pages, loose=True)


def _own_parts(printer: SheetPrinter, member: ForceShip, name: str, kinds: Sequence[str]) -> list[SheetPages]:
    """Its card and its form bear its name, and the revision of its design's, for an opponent to compare."""
    design, library, parts = member.design, printer.library, []
    designs = {each.ship.id: each for each in (*(pod.design for pod in member.pods), design)}
    # At Fleet scale a tug may have other pods than its Squadron side names.
    designs = {pod: library.designs[pod] for pod in design.ship.pods} | designs
    own_kinds = [kind for kind in KINDS if KINDS[kind].of_each_ship and kind in kinds]
    for entry in catalogue(replace(library, designs=designs), own_kinds).values():
        if entry.subject is design.ship:
            sheet = entry.sheet(member.name)
            if design.fleet and len(sheet.faces) > 1 and not printer.options.duplex:
                side = slice(1, 2) if member.fleet_scale else slice(1)
                sheet = replace(sheet, faces=sheet.faces[side], roomier=sheet.roomier[side])
            pages = pages_of(sheet, printer.draft(entry.sheet_id).footer, printer.paper, printer.renderer)
            parts.append(SheetPages(f"{name} {entry.kind}", pages, loose=True))
    return parts
