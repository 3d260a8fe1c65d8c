"""The order of a book: a chapter for each empire, then what they share."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapon import Weapon
from cardgen.publish.bindery import Printed
from cardgen.publish.printer import Printer
from cardgen.sheets.book.contents import Listing
from cardgen.sheets.book.pictures import crest
from cardgen.sheets.catalogue import carried_weapons, designs_by_empire, empire_stem, weapon_stem


class Chapter(NamedTuple):
    listing: Listing
    ships: tuple[tuple[str, Design], ...] = ()
    """Its roster: each ship, with its card or else its form."""


def chapters_of(printer: Printer, printed: Mapping[str, Printed]) -> list[Chapter]:
    library = printer.library
    fleets = designs_by_empire(library)
    carried = {
        name: list(map(weapon_stem, carried_weapons(fleet, library))) for name, fleet in fleets.items()
    }
    users = Counter(stem for stems in carried.values() for stem in stems)
    own = {weapon_stem(library.armoury[game][label]) for game, label in library.own_weapons}
    waiting = {
        stem: _listing(printer, stem, printed[stem].title) for stem in printer.entries if stem in printed
    }

    def take(stems: list[str]) -> tuple[Listing, ...]:
        return tuple(waiting.pop(stem) for stem in stems if stem in waiting)

    chapters = []
    for name in sorted(fleets, key=lambda name: not name):
        fleet = sorted(fleets[name], key=_smallest_first)
        if ships := tuple(_roster(fleet, printed)):
            weapons = sorted(stem for stem in carried[name] if stem in own and users[stem] == 1)
            sheets = [f"{folder}/{design.ship.id}" for folder in ("ships", "forms") for design in fleet]
            below = take([empire_stem(name), *weapons, *sheets])
            chapters.append(Chapter(_empire_listing(fleet[0], library, len(fleets), below), ships))
    for title, folder in (("Weapons", "weapons/"), ("Quick reference", "reference/")):
        if below := take([stem for stem in waiting if stem.startswith(folder)]):
            chapters.append(Chapter(Listing(below[0].part, title, below=below)))
    return chapters


def _smallest_first(design: Design) -> tuple[object, ...]:
    ship = design.ship
    return ship.game != "sfb", ship.base, ship.points.economic if ship.points else 0, ship.id


def _roster(fleet: list[Design], printed: Mapping[str, Printed]) -> Iterator[tuple[str, Design]]:
    for design in fleet:
        sheets = (f"{folder}/{design.ship.id}" for folder in ("ships", "forms"))
        if stem := next((stem for stem in sheets if stem in printed), None):
            yield stem, design


def _empire_listing(design: Design, library: Library, empires: int, below: tuple[Listing, ...]) -> Listing:
    title = design.ship.empire or ("Other ships" if empires > 1 else "Ships")
    return Listing(below[0].part, title, crest=crest(title, library.empire_of(design.ship)), below=below)


def _listing(printer: Printer, stem: str, title: str) -> Listing:
    entry = printer.entries[stem]
    if isinstance(weapon := entry.sources[0], Weapon) and entry.kind == "tables":
        is_in_both_games = all(weapon.label in armoury for armoury in printer.library.armoury.values())
        return Listing(stem, f"{title} ({weapon.game.upper()})" if is_in_both_games else title, weapon.label)
    if entry.kind == "reference":
        return Listing(stem, title)
    ship = printer.library.designs[stem.partition("/")[2]].ship
    return Listing(stem, ship.name if entry.kind == "cards" else f"{ship.name}: energy form", ship.type)
