"""An empire's quick-reference sheet: its ships, and its weapons beside their procedures."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.library import Design, Library
from cardgen.definitions.weapon import Weapon
from cardgen.rules.firepower import USUAL_RANGES
from cardgen.rules.mounted import mounted
from cardgen.rules.weapon_figures import average_damage, turns_to_arm
from cardgen.sheets.book.pictures import crest, portrait
from cardgen.sheets.book.ships import games_of
from cardgen.sheets.cards.livery import livery_of
from cardgen.sheets.carried import carried_weapons
from cardgen.sheets.model import Face, Panel, Sheet, piece
from cardgen.sheets.numbers import DASH, average, daggered
from cardgen.sheets.reference.parts import table_panels
from cardgen.sheets.reference.roster import in_roster_order, roster_panels
from cardgen.sheets.weapons.card_table import card_table
from cardgen.sheets.weapons.procedure import weapon_procedure
from cardgen.sheets.weapons.words import said, title_of

COLUMNS = 8
MARKINGS = ("lettered", "numbered", "rack")
MOST_IN_A_LINE_UP = 9
LINE_UP_WIDTH, LINE_UP_HEIGHT = 380, 96
LONGEST_LEDE = 600


def empire_sheet(designs: list[Design], library: Library) -> Sheet:
    empire = library.empire_of(designs[0].ship)
    name, colour = empire.name if empire else designs[0].ship.empire, livery_of(empire).colour
    lede = " ".join(empire.description.split()) if empire else ""
    header = piece(
        "reference/empire_header",
        crest=crest(name, empire),
        kicker=games_of(design.ship for design in designs),
        lede=lede if len(lede) <= LONGEST_LEDE else "",
    )
    weapons = sorted(
        carried_weapons(designs, library), key=lambda w: (w.game != "sfb", MARKINGS.index(w.marking), w.label)
    )
    has_both_games = len({design.ship.game for design in designs}) > 1
    roster = list(roster_panels(designs, colour))
    armoury = [panel for weapon in weapons for panel in _side_by_side(weapon, library, has_both_games)]
    if len(roster) == 1:
        panels = [*_line_up(designs, library), *roster, *armoury, *_comparison(weapons, library)]
    else:
        panels = [*armoury, *roster]
    face = Face("portrait", Panel("header", header), tuple(panels), (COLUMNS, COLUMNS + 1), ordered=True)
    return Sheet(f"{name} quick reference", (face,))


def _side_by_side(weapon: Weapon, library: Library, name_game: bool) -> Iterator[Panel]:
    """The two fill a row of the grid, so that no procedure stands beside another weapon's table."""
    table, procedure = card_table(weapon, library), weapon_procedure(weapon, library)
    span = max(table.span, COLUMNS // 2)
    for panel, columns in ((table, span), (procedure, COLUMNS - span)):
        name = f"{weapon.game.upper()} {panel.name}" if name_game else panel.name
        yield panel._replace(name=name, span=columns)


def _line_up(designs: Sequence[Design], library: Library) -> Iterator[Panel]:
    """To one scale, so that a frigate looks small beside a dreadnought."""
    if len(designs) > MOST_IN_A_LINE_UP:
        return
    shown = [(design.ship.type, portrait(design, library)) for design in in_roster_order(designs)]
    scale = min(
        LINE_UP_WIDTH / sum(picture.width + 2 for _, picture in shown),
        LINE_UP_HEIGHT / max(picture.height for _, picture in shown),
    )
    ships = []
    for name, picture in shown:
        width, height = round(picture.width * scale + 1), round(picture.height * scale + 1)
        ships.append((name, (width, height), (picture, width / 2, height / 2, round(scale, 3))))
    content = piece("reference/line_up", ships=tuple(ships))
    yield Panel("line-up of ships", content, span=6, optional=True, whole_row=True)


def _comparison(weapons: Sequence[Weapon], library: Library) -> Iterator[Panel]:
    rows = []
    for weapon in (weapon for weapon in weapons if weapon.has_chart and not weapon.seeking):
        damage = [average_damage(mounted(weapon, library), distance) for distance in USUAL_RANGES]
        if any(figure.value for figure in damage):
            cells = (daggered(average(f.value), f.provisional) if f.value else DASH for f in damage)
            turns = said(weapon, max(1, turns_to_arm(weapon)), "modes", next(iter(weapon.modes)), "arm")
            rows.append([title_of(weapon), turns, *cells])
    head = ["Weapon", "Turns to arm", *(f"Range {distance}" for distance in USUAL_RANGES)]
    remark = "a box’s shots of one turn at a cruiser, in its usual mode"
    for panel in table_panels("Average damage", head, rows if len(rows) > 1 else [], 6, remark):
        yield panel._replace(optional=True, whole_row=True)
