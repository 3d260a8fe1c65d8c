"""The order of a book: its own chapters and one for each empire, then what they share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.book.contents import Listing
from cardgen.documents.book.pictures import crest
from cardgen.documents.book.ships import in_roster_order
from cardgen.documents.carried_weapons import carried_weapons, designs_by_empire
from cardgen.documents.entry import SheetEntry
from cardgen.documents.kinds import KINDS
from cardgen.documents.phrases import joined
from cardgen.documents.prose.texts import TextEntry
from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.prose.rule_numbers import rule_order
from cardgen.library.scenario import Scenario
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon


class Chapter(NamedTuple):
    listing: Listing
    entries: tuple[SheetEntry, ...]
    ships: tuple[tuple[str, Design], ...] = ()
    """Its roster: each ship, with its card or else its form."""


def chapters_of(printer: SheetPrinter, sheet_ids: Sequence[str]) -> list[Chapter]:
    library, fleets = printer.library, designs_by_empire(printer.library)
    owners, paths = _sole_owners(fleets, library), set[str]()
    chapters: dict[str, Chapter] = {}
    by_empire: dict[str, list[SheetEntry]] = {}
    others: list[SheetEntry] = []
    for entry in map(printer.entries.__getitem__, sheet_ids):
        if isinstance(entry, TextEntry):
            # Several may name one file.
            if entry.prose.path in paths:
                continue
            paths.add(entry.prose.path)
        owner = owners.get(entry.subject) if isinstance(entry.subject, Weapon) else entry.empire
        if isinstance(entry, TextEntry) and entry.is_chapter:
            listing = Listing(entry.sheet_id, entry.title, below=entry.headings)
            chapters[entry.prose.path] = Chapter(listing, (entry,))
        else:
            (others if owner is None else by_empire.setdefault(owner.casefold(), [])).append(entry)
    for name in sorted(by_empire, key=lambda name: (not name, name)):
        if any(
            KINDS[e.kind].of_each_ship or (isinstance(e, TextEntry) and not e.section)
            for e in by_empire[name]
        ):
            chapters[name] = _empire_chapter(name, by_empire[name], fleets, library)
        else:
            others += by_empire[name]
    listed = [each if each in library.texts else each.casefold() for each in library.settings.chapters]
    ordered = [chapters[name] for name in dict.fromkeys([*listed, *chapters]) if name in chapters]
    sections: dict[str, list[SheetEntry]] = {}
    positions = {sheet_id: number for number, sheet_id in enumerate(sheet_ids)}
    for entry in sorted(others, key=lambda entry: (_place(entry, library), positions[entry.sheet_id])):
        sections.setdefault(entry.section, []).append(entry)
    return ordered + [
        Chapter(Listing(entries[0].sheet_id, title, below=_section_listings(entries)), tuple(entries))
        for title, entries in sections.items()
    ]


def _empire_chapter(
    name: str, entries: Sequence[SheetEntry], fleets: dict[str, list[Design]], library: Library
) -> Chapter:
    """Its texts come first, so that they share pages with its opening. Weapons' pages follow their rules."""
    fleet = in_roster_order(fleets.get(name, ()))
    order = {design.ship.id: number for number, design in enumerate(fleet)}
    own = [entry for entry in entries if KINDS[entry.kind].of_each_ship]
    own.sort(key=lambda entry: (list(KINDS).index(entry.kind), order[entry.name]))

    rules = {entry.subject.digest: _rule_order(entry) for entry in entries if isinstance(entry, TextEntry)}

    def place(entry: SheetEntry) -> tuple[object, ...]:
        ship = order[entry.subject.id] if isinstance(entry.subject, Ship) else -1
        if isinstance(entry, TextEntry):
            return 0, not entry.empire, ship, _rule_order(entry)
        number = rules.get(entry.subject.digest, ())
        return 1, bool(entry.empire), not number, number

    in_order = (*sorted((e for e in entries if not KINDS[e.kind].of_each_ship), key=place), *own)
    below = tuple(_listing(entry, in_its_chapter=True) for entry in in_order)
    first_sheets = {entry.name: entry.sheet_id for entry in reversed(own)}
    ships = tuple((first_sheets[ship], library.designs[ship]) for ship in order if ship in first_sheets)
    title = ships[0][1].ship.empire if ships else in_order[0].empire
    title = title or ("Other ships" if len(fleets) > 1 else "Ships")
    listing = Listing(below[0].part, title, crest=crest(title, library.empires.get(name)), below=below)
    return Chapter(listing, in_order, ships)


def _sole_owners(fleets: dict[str, list[Design]], library: Library) -> dict[Weapon, str]:
    """A weapon of the library's own that only one empire carries goes in that empire's chapter."""
    carriers: dict[Weapon, list[str]] = {}
    for name, fleet in fleets.items():
        for weapon in carried_weapons(fleet, library):
            carriers.setdefault(weapon, []).append(name)
    return {
        w: names[0]
        for w, names in carriers.items()
        if not names[1:] and (w.game, w.label) in library.own_weapons
    }


def _place(entry: SheetEntry, library: Library) -> tuple[int, int, bool, tuple[str, ...]]:
    """Weapons' texts stand together before their tables, and a scenario's text follows its map."""
    is_text, subject = isinstance(entry, TextEntry), entry.subject
    if isinstance(subject, Scenario):
        return -1, list(library.scenarios).index(subject.id), is_text, ()
    kind = list(KINDS).index("tables" if is_text else entry.kind)
    return (
        kind,
        GAMES.index(subject.game) if isinstance(subject, Weapon) else -1,
        not is_text,
        _rule_order(entry),
    )


def _rule_order(entry: SheetEntry) -> tuple[str, ...]:
    return rule_order(entry.code) if isinstance(entry, TextEntry) else ()


def _section_listings(entries: Sequence[SheetEntry]) -> tuple[Listing, ...]:
    """A text that only goes on from the sheet before it has no line of its own."""
    rest = (
        entry
        for last, entry in pairwise(entries)
        if (entry.subject, entry.title) != (last.subject, last.title) or not isinstance(entry, TextEntry)
    )
    return tuple(map(_listing, (entries[0], *rest)))


def _listing(entry: SheetEntry, in_its_chapter: bool = False) -> Listing:
    """An empire's sheet needs that empire's name only outside its chapter."""
    is_the_empires = in_its_chapter and entry.title == entry.empire and entry.section
    listing = Listing(entry.sheet_id, entry.section if is_the_empires else entry.title, entry.code)
    if isinstance(entry, TextEntry) and isinstance(entry.subject, Weapon):
        return listing._replace(title=f"{entry.title}: rules")
    if not KINDS[entry.kind].of_each_ship:
        return listing
    return listing._replace(
        full_title=joined([entry.empire, entry.title, entry.code and f"({entry.code})"], " ")
    )
