"""Binds all that one player needs for a game night."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.compose.flow import flowed
from cardgen.compose.imposition import Part, one_sided, two_sided
from cardgen.compose.pages import pages_of
from cardgen.compose.volume import Volume
from cardgen.definitions.library import Design
from cardgen.games import GAMES
from cardgen.publish.books.bindery import Job, printer_for, write_volume
from cardgen.publish.books.muster import muster
from cardgen.publish.books.plates import print_parts
from cardgen.publish.building.plan import Progress
from cardgen.publish.printer import Printer
from cardgen.sheets.book.contents import Listing
from cardgen.sheets.book.force import Vessel, force_article
from cardgen.sheets.carried import carried_weapons
from cardgen.sheets.footer import Footer
from cardgen.sheets.kinds import KINDS


class Order(NamedTuple):
    ships: Sequence[str]
    """As typed: see muster.py."""
    kinds: Sequence[str]
    title: str
    fleet_scale: bool


def make_pack(job: Job, order: Order, say: Callable[[str], None], progress: Progress) -> int:
    """Returns the number of pages."""
    printer = printer_for(job, say)
    library, paper, settings = printer.library, printer.paper, printer.library.settings
    # Half-page cards come together, to share their paper.
    force = sorted(muster(order.ships, library, order.fleet_scale), key=lambda v: GAMES.index(v.ship.game))
    stems = _shared_stems(printer, force, order.kinds)
    steps = len(stems) + len(force)
    shared = print_parts(printer, stems, job, lambda done, _: progress(done, steps))
    parts, lines = [], []
    outline = [Listing("roster", "Roster")]
    for number, vessel in enumerate(force, 1):
        own = _own_parts(printer, vessel, f"ship {number}", order.kinds)
        parts += own
        lines.append((own[0].name if own else "", vessel))
        outline += [Listing(part.name, vessel.name or vessel.ship.name) for part in own[:1]]
        progress(len(stems) + number, steps)
    outline += [Listing(stem, printer.draft(stem).sheet.title) for stem in stems]
    roster = flowed(force_article(order.title, lines, library), Footer(settings), paper, printer.press)
    impose = two_sided if job.options.duplex else one_sided
    sides = impose([Part("roster", roster), *parts, *(shared[stem] for stem in stems)], paper)
    write_volume(Volume.of(order.title, settings, sides, outline, job.options.duplex), printer, job)
    return len(sides)


def _shared_stems(printer: Printer, force: Sequence[Vessel], kinds: Sequence[str]) -> list[str]:
    weapons = carried_weapons((Design(vessel.ship) for vessel in force), printer.library)
    needed = {each.digest for each in (*weapons, *(printer.library.games[v.ship.game] for v in force))}
    entries = (entry for entry in printer.entries.values() if entry.kind in kinds and entry.empire is None)
    return [entry.stem for entry in entries if entry.subject.digest in needed]


def _own_parts(printer: Printer, vessel: Vessel, name: str, kinds: Sequence[str]) -> list[Part]:
    """Its card and its form bear its name, and the revision of its design's, for an opponent to compare."""
    parts = []
    for kind, (folder, _, of_each_ship) in KINDS.items():
        if (
            of_each_ship
            and kind in kinds
            and (stem := f"{folder}/{vessel.design.ship.id}") in printer.entries
        ):
            draft = printer.draft(stem)
            sheet = printer.entries[stem].sheet(vessel.name)
            if vessel.design.fleet and len(sheet.faces) > 1 and not printer.options.duplex:
                side = slice(1, 2) if vessel.fleet_scale else slice(1)
                sheet = replace(sheet, faces=sheet.faces[side], roomier=sheet.roomier[side])
            pages = pages_of(sheet, draft.footer, printer.paper, printer.press)
            parts.append(Part(f"{name} {kind}", pages, loose=True))
    return parts
