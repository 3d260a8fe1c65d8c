"""A sheet before it is made: what it is called, and the part of the library that it is made from."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from cardgen.diagram.hulls.styles import hull_name
from cardgen.digests import digest, digest_bytes
from cardgen.documents.carried_weapons import carried_weapons, with_fired_as
from cardgen.documents.model import Sheet
from cardgen.library.base import Definition
from cardgen.library.edition import Design, Library
from cardgen.library.weapons.weapon import Weapon

LONGEST_IN_FILE_NAME = 50
_asset_digest = lru_cache(maxsize=64)(digest_bytes)


@dataclass
class SheetEntry:
    name: str
    """Its file's name, without the folder or the file type."""
    subject: Definition
    library: Library
    """All that `make` can read, so if none of this has changed, nor has the sheet. See `narrowed`."""
    make: Callable[..., Sheet]
    """Takes the library and, for a ship's own sheet, perhaps that ship's name."""
    title: str
    code: str = ""
    """A ship's type or a weapon's label."""
    section: str = ""
    """Its chapter in a book, unless it goes in an empire's."""
    empire: str | None = None
    kind: str = ""
    """The catalogue fills in this and the next."""
    sheet_id: str = ""

    @cached_property
    def sources(self) -> tuple[Definition, ...]:
        """Its subject first."""
        return (self.subject, *(each for each in self.library.definitions() if each is not self.subject))

    @cached_property
    def inputs(self) -> str:
        assets = map(_asset_digest, self.library.assets.values())
        return digest(self.sheet_id, [source.digest for source in self.sources], *assets)

    def sheet(self, *ship_name: str) -> Sheet:
        return replace(self.make(self.library, *ship_name), sources=self.sources)


def file_name(kind: str, title: str) -> str:
    words = re.findall(r"[^\W_]+", title[:LONGEST_IN_FILE_NAME])
    # Titles that differ only in their signs or their ends must not share a file.
    distinct = [] if " ".join(words) == title else [digest(title)[:6]]
    return "-".join([kind, *words, *distinct])


def narrowed(
    library: Library,
    designs: Sequence[Design] = (),
    weapons: Iterable[Weapon] = (),
    games: Iterable[str] = (),
) -> Library:
    """Those ships, weapons and games, with all that they refer to."""
    aboard = with_fired_as([*weapons, *carried_weapons(designs, library)], library)
    lesser = (library.armoury[weapon.game].get(label) for weapon in aboard for label in weapon.repair_as)
    armoury: dict[str, dict[str, Weapon]] = {game: {} for game in (*games, *(d.ship.game for d in designs))}
    for weapon in (*aboard, *filter(None, lesser)):
        labels = (
            label
            for label in (weapon.label, *weapon.aliases)
            if library.armoury[weapon.game][label] is weapon
        )
        armoury.setdefault(weapon.game, {}).update(dict.fromkeys(labels, weapon))
    ships = [ship for design in designs for ship in (design.ship, design.fleet) if ship]
    empires = {ship.empire.casefold(): empire for ship in ships if (empire := library.empire_of(ship))}
    files = [hull_name(ship, library.empire_of(ship)) for ship in ships if library.assets]
    files += [path for _, path in library.settings.fonts if path] if library.assets else []
    return Library(
        library.settings,
        {design.ship.id: design for design in designs},
        armoury,
        frozenset(),
        library.standard_weapons,
        empires,
        {game: library.games[game] for game in armoury},
        {path: library.assets[path] for path in files if path in library.assets},
    )
