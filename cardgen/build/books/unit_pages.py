"""The card and the form of one unit of a force, as it is named and fitted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.cards.flotilla import BOATS, flotilla_sheet, is_flotilla
from cardgen.documents.catalogue import catalogue
from cardgen.documents.footer import Footer
from cardgen.documents.kinds import KINDS
from cardgen.layout.imposition import SheetPages
from cardgen.layout.pagination import pages_of
from cardgen.library.edition import Library
from cardgen.library.resolving.force import ForceShip


def flotillas_in(units: Sequence[ForceShip], library: Library) -> dict[int, list[int]]:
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


def flotilla_part(
    printer: SheetPrinter, boats: Sequence[ForceShip], name: str, page_number: float = 0.0
) -> SheetPages:
    design = boats[0].design
    sheet = flotilla_sheet(design, printer.library, boats=[boat.name for boat in boats])
    footer = _footer(printer, f"{KINDS['cards'].folder}/{design.ship.id}", page_number)
    pages = pages_of(replace(sheet, sources=(design.ship,)), footer, printer.paper, printer.renderer)
    return SheetPages(name, pages, loose=True)


def own_parts(
    printer: SheetPrinter, member: ForceShip, name: str, kinds: Sequence[str], page_number: float = 0.0
) -> list[SheetPages]:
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
            footer = _footer(printer, entry.sheet_id, page_number)
            pages = pages_of(sheet, footer, printer.paper, printer.renderer)
            parts.append(SheetPages(f"{name} {entry.kind}", pages, loose=True))
    return parts


@lru_cache(maxsize=64)
def _footer(printer: SheetPrinter, sheet_id: str, page_number: float) -> Footer:
    return Footer(
        printer.library.settings, printer.revision(sheet_id, printer.code(sheet_id))[1], page_number
    )
