"""Which sheets a library has, where each goes, and what each is made from."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from cardgen.definitions.base import Definition
from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.digests import digest
from cardgen.sheets.cards.card import card_sheet
from cardgen.sheets.carried import carried_weapons as carried_weapons
from cardgen.sheets.forms.form import energy_form_sheet
from cardgen.sheets.model import Sheet
from cardgen.sheets.reference.empire import empire_sheet
from cardgen.sheets.reference.game import game_sheet
from cardgen.sheets.weapons.page import weapon_sheet


@dataclass(frozen=True)
class Entry:
    kind: str
    """As `--sheets` names it."""
    stem: str
    """Its path in a build, without the file type."""
    sources: tuple[Definition, ...]
    """Every definition that it may print from, its subject first. If none changed, nor did the sheet."""
    make: Callable[[], Sheet]

    @cached_property
    def inputs(self) -> str:
        return digest(self.stem, [source.digest for source in self.sources])

    def sheet(self) -> Sheet:
        return replace(self.make(), sources=self.sources)


def designs_by_empire(library: Library) -> dict[str, list[Design]]:
    """By case-folded name, in order of name and then id. Ships of no empire are under ""."""
    empires: dict[str, list[Design]] = {}
    for _, design in sorted(library.designs.items()):
        empires.setdefault(design.ship.empire.casefold(), []).append(design)
    return dict(sorted(empires.items()))


def weapon_stem(weapon: Weapon) -> str:
    return f"weapons/{weapon.game}-{weapon.label.lower()}"


def empire_stem(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.casefold())
    # Names that differ only in their signs must not share a file.
    distinct = [] if " ".join(words) == name.casefold() else [digest(name.casefold())[:6]]
    return "-".join(["reference/empire", *words, *distinct])


def catalogue(library: Library) -> dict[str, Entry]:
    return {entry.stem: entry for entry in _entries(library)}


def _entries(library: Library) -> Iterator[Entry]:
    related = _RelatedWeapons(library)

    def context(designs: list[Design]) -> tuple[Definition, ...]:
        ship = designs[0].ship
        games = [library.games[game] for game in sorted({design.ship.game for design in designs})]
        weapons = [other for weapon in carried_weapons(designs, library) for other in related.of(weapon)]
        return (*filter(None, [library.empire_of(ship)]), *weapons, *games, library.settings)

    for name, design in sorted(library.designs.items()):
        sources = (design.ship, *context([design]))
        yield Entry("cards", f"ships/{name}", sources, partial(card_sheet, design, library))
        if design.ship.game == "sfb":
            yield Entry("forms", f"forms/{name}", sources, partial(energy_form_sheet, design, library))

    own = [library.armoury[game][label] for game, label in library.own_weapons]
    weapons = {weapon_stem(w): w for w in (*own, *carried_weapons(library.designs.values(), library))}
    for stem, weapon in sorted(weapons.items()):
        sources = (*related.of(weapon), library.games[weapon.game], library.settings)
        yield Entry("tables", stem, sources, partial(weapon_sheet, weapon, library))

    for game in sorted({w.game for w in own} | {design.ship.game for design in library.designs.values()}):
        armoury = [weapon for _, weapon in sorted(library.armoury[game].items())]
        sources = (library.games[game], *armoury, library.settings)
        yield Entry("reference", f"reference/{game}", sources, partial(game_sheet, game, library))

    for name, designs in designs_by_empire(library).items():
        if name:
            sources = (*context(designs), *(design.ship for design in designs))
            yield Entry("reference", empire_stem(name), sources, partial(empire_sheet, designs, library))


class _RelatedWeapons:
    """A weapon, then each that it names: to fire as, be repaired as, or be compared with."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._known: dict[tuple[str, str], list[Weapon]] = {}

    def of(self, weapon: Weapon) -> list[Weapon]:
        if (weapon.game, weapon.label) not in self._known:
            armoury, found = self._library.armoury[weapon.game], [weapon]
            for known in found:
                named = (armoury.get(word.upper()) for word in _words(known.source.data))
                found += {w.label: w for w in named if w and all(w is not other for other in found)}.values()
            self._known[weapon.game, weapon.label] = found
        return self._known[weapon.game, weapon.label]


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for child in [*value, *value.values()] if isinstance(value, Mapping) else value:
            yield from _words(child)
