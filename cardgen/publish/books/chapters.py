"""The order of a book: a chapter for each empire, then what they share."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from cardgen.definitions.library import Design, Library
from cardgen.definitions.ship import Ship
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.publish.printer import Printer
from cardgen.sheets.book.contents import Listing
from cardgen.sheets.book.pictures import crest
from cardgen.sheets.book.ships import GAME_NAMES
from cardgen.sheets.carried import carried_weapons
from cardgen.sheets.catalogue import designs_by_empire, empire_stem, weapon_stem


class Chapter(NamedTuple):
    listing: Listing
    ships: tuple[tuple[str, Design], ...] = ()
    """Its roster: each ship, with its card or else its form."""


def chapters_of(printer: Printer, stems: Sequence[str]) -> list[Chapter]:
    library = printer.library
    fleets = designs_by_empire(library)
    carried = {
        name: list(map(weapon_stem, carried_weapons(fleet, library))) for name, fleet in fleets.items()
    }
    users = Counter(stem for stems in carried.values() for stem in stems)
    own = {weapon_stem(library.armoury[game][label]) for game, label in library.own_weapons}
    waiting = {stem: _listing(printer, stem) for stem in stems}

    def take(wanted: list[str]) -> tuple[Listing, ...]:
        return tuple(waiting.pop(stem) for stem in wanted if stem in waiting)

    chapters = []
    for name in sorted(fleets, key=lambda name: not name):
        fleet = sorted(fleets[name], key=_smallest_first)
        if ships := tuple(_roster(fleet, waiting)):
            weapons = sorted(stem for stem in carried[name] if stem in own and users[stem] == 1)
            sheets = [f"{folder}/{design.ship.id}" for folder in ("ships", "forms") for design in fleet]
            below = take([empire_stem(name), *weapons, *sheets])
            chapters.append(Chapter(_empire_listing(fleet[0], library, len(fleets), below), ships))
    # With no ships in the book, an empire's sheet has no chapter to say whose it is.
    for name, fleet in fleets.items():
        if listing := waiting.get(empire_stem(name)):
            waiting[listing.part] = listing._replace(title=fleet[0].ship.empire)
    shared = {f"{game.upper()} weapons": f"weapons/{game}-" for game in GAME_NAMES}
    for title, folder in (shared | {"Quick reference": "reference/"}).items():
        if below := take([stem for stem in waiting if stem.startswith(folder)]):
            chapters.append(Chapter(Listing(below[0].part, title, below=below)))
    return chapters


def _smallest_first(design: Design) -> tuple[object, ...]:
    ship = design.ship
    return ship.game != "sfb", ship.base, ship.points.economic if ship.points else 0, ship.id


def _roster(fleet: list[Design], wanted: Container[str]) -> Iterator[tuple[str, Design]]:
    for design in fleet:
        sheets = (f"{folder}/{design.ship.id}" for folder in ("ships", "forms"))
        if stem := next((stem for stem in sheets if stem in wanted), None):
            yield stem, design


def _empire_listing(design: Design, library: Library, empires: int, below: tuple[Listing, ...]) -> Listing:
    title = design.ship.empire or ("Other ships" if empires > 1 else "Ships")
    return Listing(below[0].part, title, crest=crest(title, library.empire_of(design.ship)), below=below)


def _listing(printer: Printer, stem: str) -> Listing:
    entry = printer.entries[stem]
    match entry.sources[0]:
        case Weapon() as weapon if entry.kind == "tables":
            return Listing(stem, weapon.name, weapon.label)
        case Ship() as ship if entry.kind != "reference":
            return Listing(
                stem, ship.name if entry.kind == "cards" else f"{ship.name}: energy form", ship.type
            )
    return Listing(stem, GAME_NAMES.get(stem.partition("/")[2], "Quick reference"))
