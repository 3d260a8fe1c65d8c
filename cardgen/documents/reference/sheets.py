"""Which quick-reference sheets a library has: one for each game that it uses, and one for each empire."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from cardgen.documents.carried_weapons import designs_by_empire
from cardgen.documents.entry import SheetEntry, file_name, narrowed
from cardgen.documents.reference.empire import empire_sheet
from cardgen.documents.reference.game import game_sheet
from cardgen.games import GAMES
from cardgen.library.edition import Library
from cardgen.library.game import GameRules

SECTION = "Quick reference"
# How the file of a definition from the bundled library starts.
EXAMPLES = "@bundled"


def entries(library: Library) -> Iterator[SheetEntry]:
    used = {game for game, _ in library.own_weapons} | {d.ship.game for d in library.designs.values()}
    for game in (game for game in GAMES if game in used):
        standard = [
            library.armoury[game][label] for own, label in sorted(library.standard_weapons) if own == game
        ]
        part, rules = narrowed(library, weapons=standard, games=[game]), library.games[game]
        part = replace(part, games={game: _without_examples(rules, library)})
        yield SheetEntry(game, rules, part, partial(game_sheet, game), rules.name, section=SECTION)
    for name, designs in designs_by_empire(library).items():
        if name:
            ship, make = designs[0].ship, partial(empire_sheet, designs)
            subject, part = library.empire_of(ship) or library.games[ship.game], narrowed(library, designs)
            yield SheetEntry(
                file_name("empire", name),
                subject,
                part,
                make,
                ship.empire,
                section=SECTION,
                empire=ship.empire,
            )


def _without_examples(rules: GameRules, library: Library) -> GameRules:
    """Every library may use the bundled systems and craft, but its sheet lists only those that it does."""
    ships = [ship for design in library.designs.values() for ship in (design.ship, *design.refitted)]
    used = {key for ship in ships for key in (*ship.systems, *(each.craft for each in ship.carries))}
    unused = [
        part
        for key, part in chain(rules.systems.items(), rules.craft.items())
        if part.source.built_in and part.place().file.startswith(EXAMPLES) and key not in used
    ]
    return rules.with_parts(part for part in rules.parts if not any(part is each for each in unused))
