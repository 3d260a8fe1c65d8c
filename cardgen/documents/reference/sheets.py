"""Which quick-reference sheets a library has: one for each game that it uses, and one for each empire."""

import re
from collections.abc import Iterator
from functools import partial

from cardgen.digests import digest
from cardgen.documents.carried_weapons import designs_by_empire
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.reference.empire import empire_sheet
from cardgen.documents.reference.game import game_sheet
from cardgen.library.edition import Library

SECTION = "Quick reference"
LONGEST_IN_FILE_NAME = 50


def entries(library: Library) -> Iterator[SheetEntry]:
    for game in sorted(
        {game for game, _ in library.own_weapons} | {d.ship.game for d in library.designs.values()}
    ):
        standard = [
            library.armoury[game][label] for own, label in sorted(library.standard_weapons) if own == game
        ]
        part, rules = narrowed(library, weapons=standard, games=[game]), library.games[game]
        yield SheetEntry(game, rules, part, partial(game_sheet, game), rules.name, section=SECTION)
    for name, designs in designs_by_empire(library).items():
        if name:
            ship, make = designs[0].ship, partial(empire_sheet, designs)
            subject, part = library.empire_of(ship) or library.games[ship.game], narrowed(library, designs)
            yield SheetEntry(
                _file_name(name), subject, part, make, ship.empire, section=SECTION, empire=ship.empire
            )


def _file_name(empire: str) -> str:
    words = re.findall(r"[^\W_]+", empire[:LONGEST_IN_FILE_NAME])
    # Names that differ only in their signs or their ends must not share a file.
    distinct = [] if " ".join(words) == empire else [digest(empire)[:6]]
    return "-".join(["empire", *words, *distinct])
