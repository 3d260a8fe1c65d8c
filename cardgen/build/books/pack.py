"""Makes a pack: all the sheets that a force or a whole scenario needs, in one file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from cardgen.build.books.book_writer import BookRequest, printer_for, write_volume
from cardgen.build.books.force_list import find_scenario, read_sides
from cardgen.build.books.sheet_pages import print_parts
from cardgen.build.books.unit_pages import flotilla_part, flotillas_in, own_parts
from cardgen.build.changed_values import marked_rows
from cardgen.build.folder.plan import Progress
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.article import Article, PageNumbers
from cardgen.documents.book.contents import Listing
from cardgen.documents.book.force import force_article
from cardgen.documents.carried_weapons import carried_weapons
from cardgen.documents.counters.sheet import force_counters
from cardgen.documents.entry import SheetEntry
from cardgen.documents.footer import Footer
from cardgen.documents.kinds import KINDS
from cardgen.documents.model import Sheet
from cardgen.documents.prose.texts import TextEntry
from cardgen.documents.scenarios.sheet import start_in_words
from cardgen.layout.article import blaming, flowed
from cardgen.layout.imposition import SheetPages, Side, one_sided, two_sided
from cardgen.layout.page import Page
from cardgen.layout.page_numbers import PAGE_NUMBER_WIDTH, numbered
from cardgen.layout.pagination import pages_of
from cardgen.library.edition import Design
from cardgen.library.resolving.force import ForceShip, ForceSide
from cardgen.output.pdf.volume import Volume, starting_pages

RULES = "Weapon rules"

CardMarker = Callable[
    [SheetPrinter, Sequence[ForceShip], Mapping[int, str], list[SheetPages]], list[SheetPages]
]
"""Given every unit, the name of each one's card by its position, and the parts, it writes on the cards."""


class PackRequest(NamedTuple):
    ships: Sequence[str]
    """As typed: see library/resolving/force.py."""
    kinds: Sequence[str]
    title: str
    """Empty for the usual one."""
    fleet_scale: bool
    scenario: str = ""
    """Its id, in place of `ships`."""
    mark_cards: CardMarker | None = None


def make_pack(job: BookRequest, order: PackRequest, say: Callable[[str], None], progress: Progress) -> int:
    """Returns the number of pages."""
    printer = printer_for(job, say)
    library, settings = printer.library, printer.library.settings
    scenario = find_scenario(order.scenario, library) if order.scenario else None
    sides = read_sides(scenario or order.ships, library, order.fleet_scale, say)
    title = order.title or (scenario.title if scenario else "Force roster")
    units = [unit for side in sides for unit in side.units]
    opening = [key for key, e in printer.entries.items() if e.subject is scenario and e.kind in order.kinds]
    opening.sort(key=lambda sheet_id: isinstance(printer.entries[sheet_id], TextEntry))
    needed = [printer.entries[sheet_id] for sheet_id in _shared_sheet_ids(printer, units, order.kinds)]
    closing = [entry.sheet_id for entry in needed if not isinstance(entry, TextEntry)]
    steps, done = len(opening) + len(closing) + len(units), count(len(opening) + len(closing) + 1)
    shared = print_parts(
        printer, [*opening, *closing], job, lambda finished, _: progress(finished, steps), PAGE_NUMBER_WIDTH
    )

    parts = [shared[sheet_id] for sheet_id in opening]
    outline = [_listing(printer.entries[sheet_id]) for sheet_id in opening]
    cards: list[str] = []
    rosters: dict[str, Callable[[PageNumbers], Article]] = {}
    for number, side in enumerate(sides, 1):
        own = _side_parts(printer, side, len(cards), order.kinds, lambda: progress(next(done), steps))
        start_of = partial(start_in_words, scenario, number - 1) if scenario else lambda unit: ""
        name = f"roster {number}" if scenario else "roster"
        rosters[name] = partial(force_article, title, side, own.cards, library, start_of)
        # Each player takes a roster away.
        parts += [SheetPages(name, (), loose=bool(scenario)), *own.parts]
        listing = Listing(name, side.name or "Roster")
        outline += [listing._replace(below=tuple(own.outline))] if scenario else [listing, *own.outline]
        cards += own.cards
    if order.mark_cards:
        parts = order.mark_cards(printer, units, {n: card for n, card in enumerate(cards) if card}, parts)
    parts += (shared[sheet_id] for sheet_id in closing)
    outline += (_listing(printer.entries[sheet_id]) for sheet_id in closing)
    if texts := [entry for entry in needed if isinstance(entry, TextEntry)]:
        parts.append(_rules_part(printer, texts))
        outline.append(Listing(parts[-1].name, RULES))
    if "counters" in order.kinds:
        parts.append(_counters_part(printer, sides))
        outline.append(Listing("counters", "Counters"))
    imposed = _imposed(printer, parts, rosters)
    write_volume(Volume.of(title, settings, imposed, outline, job.options.duplex), printer, job)
    return len(imposed)


def _imposed(
    printer: SheetPrinter,
    parts: Sequence[SheetPages],
    rosters: Mapping[str, Callable[[PageNumbers], Article]],
) -> list[Side]:
    """`rosters` writes each of the parts that cite page numbers."""

    def sides(numbers: PageNumbers) -> list[Side]:
        pages = {name: _flowed(write(numbers), printer) for name, write in rosters.items()}
        filled = (part._replace(pages=pages.get(part.name, part.pages)) for part in parts)
        return (two_sided if printer.options.duplex else one_sided)(filled, printer.paper)

    # The first pass finds the page numbers that the second prints.
    imposed = sides(starting_pages(sides({})))
    with blaming(Sheet("Pack", (), (printer.library.settings,))):
        pages = numbered([side.page for side in imposed], printer.renderer)
    return [side._replace(page=page) for side, page in zip(imposed, pages, strict=True)]


def _footer(printer: SheetPrinter) -> Footer:
    return Footer(printer.library.settings, page_number=PAGE_NUMBER_WIDTH)


def _flowed(article: Article, printer: SheetPrinter) -> list[Page]:
    return flowed(article, _footer(printer), printer.paper, printer.renderer)


class _SideParts(NamedTuple):
    parts: list[SheetPages]
    outline: list[Listing]
    cards: list[str]
    """For each unit, the name of the first part that shows it, if any does."""


def _side_parts(
    printer: SheetPrinter, side: ForceSide, first: int, kinds: Sequence[str], advance: Callable[[], None]
) -> _SideParts:
    """`first` counts the units of the sides before it."""
    made, units = _SideParts([], [], []), side.units
    flotillas = flotillas_in(units, printer.library) if "cards" in kinds else {}
    for position, unit in enumerate(units):
        card, own_kinds = "", kinds
        if boats := flotillas.get(position):
            card, own_kinds = f"flotilla {first + boats[0] + 1}", [kind for kind in kinds if kind != "cards"]
            if position == boats[0]:
                made.parts.append(
                    flotilla_part(printer, [units[boat] for boat in boats], card, PAGE_NUMBER_WIDTH)
                )
                made.outline.append(Listing(card, f"{unit.ship.name} flotilla"))
        if own := own_parts(printer, unit, f"ship {first + position + 1}", own_kinds, PAGE_NUMBER_WIDTH):
            made.parts.extend(own)
            made.outline.append(Listing(own[0].name, unit.name or unit.ship.name))
        made.cards.append(card or (own[0].name if own else ""))
        advance()
    return made


def _listing(entry: SheetEntry) -> Listing:
    return Listing(
        entry.sheet_id,
        f"{entry.title} quick reference" if entry.kind == "reference" else entry.title,
        entry.code,
    )


def _rules_part(printer: SheetPrinter, texts: Sequence[TextEntry]) -> SheetPages:
    """They run on from one another, since most are shorter than a page."""
    rows = tuple(row for text in texts for row in marked_rows(text, printer.opened))
    article = Article(RULES, None, rows, tuple(each for text in texts for each in text.article.sources))
    return SheetPages("rules", _flowed(article, printer))


def _counters_part(printer: SheetPrinter, sides: Sequence[ForceSide]) -> SheetPages:
    sheet = force_counters([(side.name, side.ships) for side in sides], printer.library)
    pages = pages_of(sheet, _footer(printer), printer.paper, printer.renderer)
    return SheetPages.cut_up("counters", pages)


def _shared_sheet_ids(printer: SheetPrinter, force: Sequence[ForceShip], kinds: Sequence[str]) -> list[str]:
    weapons = carried_weapons((Design(member.ship) for member in force), printer.library)
    needed = {each.digest for each in (*weapons, *(printer.library.games[v.ship.game] for v in force))}
    entries = (entry for entry in printer.entries.values() if entry.kind in kinds and entry.empire is None)
    return [e.sheet_id for e in entries if e.subject.digest in needed and not KINDS[e.kind].is_cut_up]
