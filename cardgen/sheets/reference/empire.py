"""An empire's quick-reference sheet: its ships, and its weapons beside their procedures."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapons.weapon import Weapon
from cardgen.sheets.book.pictures import crest, portrait
from cardgen.sheets.cards.livery import livery_of
from cardgen.sheets.carried import carried_weapons
from cardgen.sheets.model import Face, Panel, Sheet, piece
from cardgen.sheets.reference import comparisons
from cardgen.sheets.reference.roster import in_roster_order, roster_panels
from cardgen.sheets.weapons.card_table import card_table
from cardgen.sheets.weapons.procedure import weapon_procedure

COLUMNS = 8
MARKINGS = ("lettered", "numbered", "rack")
MOST_IN_A_LINE_UP = 9
LINE_UP_WIDTH, LINE_UP_HEIGHT = 380, 96
# With so few weapons there is room for a taller line-up.
FEW_WEAPONS, TALL_LINE_UP = 2, 170
LARGEST_BOX = 4
LONGEST_LEDE = 600


def empire_sheet(designs: list[Design], library: Library) -> Sheet:
    """An empire with ships in both games has a face for each."""
    empire = library.empire_of(designs[0].ship)
    name, colour = empire.name if empire else designs[0].ship.empire, livery_of(empire).colour
    lede = " ".join(empire.description.split()) if empire else ""
    faces = []
    for game, rules in sorted(library.games.items(), reverse=True):
        if fleet := [design for design in designs if design.ship.game == game]:
            header = piece(
                "reference/empire_header",
                crest=crest(name, empire),
                kicker=rules.name,
                lede=lede if len(lede) <= LONGEST_LEDE else "",
            )
            panels = _panels(fleet, library, colour)
            faces.append(Face("portrait", Panel("header", header), panels, (COLUMNS,), ordered=True))
    return Sheet(f"{name} quick reference", tuple(faces))


def _panels(designs: Sequence[Design], library: Library, colour: str) -> tuple[Panel, ...]:
    weapons = sorted(carried_weapons(designs, library), key=lambda w: (MARKINGS.index(w.marking), w.label))
    roster, armoury = list(roster_panels(designs, colour)), _armoury(weapons, library)
    if len(roster) > 1:
        # What is needed in play must not be pages down.
        return (*armoury, *roster)
    height = TALL_LINE_UP if len(weapons) <= FEW_WEAPONS else LINE_UP_HEIGHT
    extras = [*comparisons.of_weapons(weapons, library), *comparisons.of_ships(designs, library)]
    return (*_line_up(designs, library, height), *roster, *armoury, *extras)


def _armoury(weapons: Sequence[Weapon], library: Library) -> list[Panel]:
    """A table and its procedure fill a row, so that no procedure stands beside another weapon's table."""
    pairs: list[Panel] = []
    phasers: list[Panel] = []
    for weapon in weapons:
        table = card_table(weapon, library)
        if weapon.marking == "numbered" and (weapon.game, weapon.label) in library.standard_weapons:
            # Its table says all that a player needs.
            phasers.append(table)
        else:
            span = max(table.span, COLUMNS // 2)
            pairs += [
                table._replace(span=span),
                weapon_procedure(weapon, library)._replace(span=COLUMNS - span),
            ]
    return pairs + phasers


def _line_up(designs: Sequence[Design], library: Library, tallest: float) -> Iterator[Panel]:
    """To one scale, so that a frigate looks small beside a dreadnought."""
    if len(designs) > MOST_IN_A_LINE_UP:
        return
    shown = [(design.ship.type, portrait(design, library)) for design in in_roster_order(designs)]
    scale = min(
        LARGEST_BOX,
        LINE_UP_WIDTH / sum(picture.width + 2 for _, picture in shown),
        tallest / max(picture.height for _, picture in shown),
    )
    ships = []
    for name, picture in shown:
        width, height = round(picture.width * scale + 1), round(picture.height * scale + 1)
        ships.append((name, (width, height), (picture, width / 2, height / 2, round(scale, 3))))
    content = piece("reference/line_up", ships=tuple(ships))
    yield Panel("line-up of ships", content, span=6, optional=True, whole_row=True)
