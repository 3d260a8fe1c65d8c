"""The order of a book: a chapter for each empire, then what they share."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.book.contents import Listing
from cardgen.documents.book.pictures import crest
from cardgen.documents.carried_weapons import carried_weapons, designs_by_empire
from cardgen.documents.entry import SheetEntry
from cardgen.documents.kinds import KINDS
from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.weapons.weapon import Weapon


class Chapter(NamedTuple):
    listing: Listing
    ships: tuple[tuple[str, Design], ...] = ()
    """Its roster: each ship, with its card or else its form."""


def chapters_of(printer: SheetPrinter, sheet_ids: Sequence[str]) -> list[Chapter]:
    library, fleets = printer.library, designs_by_empire(printer.library)
    waiting = {sheet_id: printer.entries[sheet_id] for sheet_id in sheet_ids}
    owners = _sole_owners(fleets, library)
    by_empire: dict[str, list[SheetEntry]] = {}
    for entry in waiting.values():
        owner = owners.get(entry.subject) if isinstance(entry.subject, Weapon) else entry.empire
        if owner is not None:
            by_empire.setdefault(owner.casefold(), []).append(entry)
    chapters = []
    for name in sorted(by_empire, key=lambda name: (not name, name)):
        order = {design.ship.id: n for n, design in enumerate(sorted(fleets[name], key=_smallest_first))}
        own = [entry for entry in by_empire[name] if KINDS[entry.kind].of_each_ship]
        own.sort(key=lambda entry: (list(KINDS).index(entry.kind), order[entry.name]))
        if not own:
            continue
        shared = sorted(
            (e for e in by_empire[name] if not KINDS[e.kind].of_each_ship), key=lambda e: not e.empire
        )
        below = tuple(_listing(waiting.pop(entry.sheet_id), in_its_chapter=True) for entry in (*shared, *own))
        first_sheets = {entry.name: entry.sheet_id for entry in reversed(own)}
        ships = tuple((first_sheets[ship], library.designs[ship]) for ship in order if ship in first_sheets)
        ship = ships[0][1].ship
        title = ship.empire or ("Other ships" if len(fleets) > 1 else "Ships")
        listing = Listing(below[0].part, title, crest=crest(title, library.empire_of(ship)), below=below)
        chapters.append(Chapter(listing, ships))
    sections: dict[str, list[Listing]] = {}
    for entry in sorted(waiting.values(), key=_kind_and_game):
        sections.setdefault(entry.section, []).append(_listing(entry))
    return chapters + [Chapter(Listing(b[0].part, title, below=tuple(b))) for title, b in sections.items()]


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


def _smallest_first(design: Design) -> tuple[object, ...]:
    ship = design.ship
    return GAMES.index(ship.game), ship.base, ship.points.economic if ship.points else 0, ship.id


def _kind_and_game(entry: SheetEntry) -> tuple[int, int]:
    return list(KINDS).index(entry.kind), GAMES.index(entry.subject.game) if isinstance(
        entry.subject, Weapon
    ) else 0


def _listing(entry: SheetEntry, in_its_chapter: bool = False) -> Listing:
    """An empire's sheet needs that empire's name only outside its chapter."""
    is_the_empires = in_its_chapter and entry.title == entry.empire and entry.section
    return Listing(entry.sheet_id, entry.section if is_the_empires else entry.title, entry.code)
