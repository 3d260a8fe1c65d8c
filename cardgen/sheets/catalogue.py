"""Which sheets a library has, where each goes, and what each is made from."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from cardgen.definitions.base import Definition
from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.diagram.hulls.styles import hull_name
from cardgen.digests import digest, digest_bytes
from cardgen.sheets.cards.card import card_sheet
from cardgen.sheets.carried import carried_weapons, with_fired_as
from cardgen.sheets.forms.form import energy_form_sheet
from cardgen.sheets.model import Sheet
from cardgen.sheets.reference.empire import empire_sheet
from cardgen.sheets.reference.game import game_sheet
from cardgen.sheets.weapons.page import weapon_sheet

LONGEST_IN_FILE_NAME = 50


@dataclass(frozen=True)
class Entry:
    kind: str
    """As `--sheets` names it."""
    stem: str
    """Its path in a build, without the file type."""
    sources: tuple[Definition, ...]
    """Every definition that it may print from, its subject first. If none changed, nor did the sheet."""
    make: Callable[[], Sheet]
    outlines: tuple[str, ...] = ()
    """Digests of the hull outline files that it draws, which its sources only name."""

    @cached_property
    def inputs(self) -> str:
        return digest(self.stem, [source.digest for source in self.sources], *self.outlines)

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
    words = re.findall(r"[^\W_]+", name.casefold()[:LONGEST_IN_FILE_NAME])
    # Names that differ only in their signs or their ends must not share a file.
    distinct = [] if " ".join(words) == name.casefold() else [digest(name.casefold())[:6]]
    return "-".join(["reference/empire", *words, *distinct])


def catalogue(library: Library) -> dict[str, Entry]:
    """By stem."""
    ships = (ship_entries(name, library) for name in sorted(library.designs))
    return {entry.stem: entry for entries in (*ships, shared_entries(library)) for entry in entries}


def ship_entries(name: str, library: Library) -> Iterator[Entry]:
    design = library.designs[name]
    sources = (design.ship, *_context([design], library))
    outlines = _outlines([design], library)
    yield Entry("cards", f"ships/{name}", sources, partial(card_sheet, design, library), outlines)
    if design.ship.game == "sfb":
        yield Entry("forms", f"forms/{name}", sources, partial(energy_form_sheet, design, library))


def shared_entries(library: Library) -> Iterator[Entry]:
    """The sheets that are no one ship's."""
    own = [library.armoury[game][label] for game, label in library.own_weapons]
    weapons = {weapon_stem(w): w for w in (*own, *carried_weapons(library.designs.values(), library))}
    for stem, weapon in sorted(weapons.items()):
        compared = library.armoury[weapon.game].get(weapon.compare_with or "")
        shown = _with_lesser([weapon, *filter(None, [compared])], library)
        sources = (*shown, library.games[weapon.game], library.settings)
        yield Entry("tables", stem, sources, partial(weapon_sheet, weapon, library))

    for game in sorted({w.game for w in own} | {design.ship.game for design in library.designs.values()}):
        standard = [library.armoury[g][label] for g, label in sorted(library.standard_weapons) if g == game]
        sources = (library.games[game], *_with_lesser(standard, library), library.settings)
        yield Entry("reference", f"reference/{game}", sources, partial(game_sheet, game, library))

    for name, designs in designs_by_empire(library).items():
        if name:
            sources = (*_context(designs, library), *(design.ship for design in designs))
            make = partial(empire_sheet, designs, library)
            yield Entry("reference", empire_stem(name), sources, make, _outlines(designs, library))


def _context(designs: list[Design], library: Library) -> tuple[Definition, ...]:
    """What ships of one empire are printed from, besides themselves."""
    empire = library.empire_of(designs[0].ship)
    games = [library.games[game] for game in sorted({design.ship.game for design in designs})]
    weapons = _with_lesser(carried_weapons(designs, library), library)
    return (*filter(None, [empire]), *weapons, *games, library.settings)


def _outlines(designs: list[Design], library: Library) -> tuple[str, ...]:
    if not library.assets:
        return ()
    ships = (ship for design in designs for ship in (design.ship, design.fleet) if ship)
    hulls = dict.fromkeys(hull_name(ship, library.empire_of(ship)) for ship in ships)
    return tuple(digest_bytes(library.assets[hull]) for hull in hulls if hull in library.assets)


def _with_lesser(weapons: list[Weapon], library: Library) -> list[Weapon]:
    """The weapons, then those that they may fire as or be repaired as."""
    weapons = with_fired_as(weapons, library)
    labels = ((w.game, label) for w in weapons for label in w.repair_as)
    lesser = filter(None, (library.armoury[game].get(label) for game, label in labels))
    return list({id(weapon): weapon for weapon in (*weapons, *lesser)}.values())
