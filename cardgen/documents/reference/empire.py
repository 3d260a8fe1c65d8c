"""An empire's quick-reference sheet: its ships, and its weapons and their procedures."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.documents.book.pictures import crest, portrait
from cardgen.documents.book.ships import in_roster_order
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.carried_weapons import carried_weapons, with_fired_as
from cardgen.documents.model import Panel, Sheet, fragment, large_print_face, reading_face
from cardgen.documents.phrases import paragraphs
from cardgen.documents.reference import comparisons, equipment
from cardgen.documents.reference.roster import ROSTER_SPAN, roster_of
from cardgen.documents.weapons.card_table import card_tables, without_rules
from cardgen.documents.weapons.fact_panels import Entry, Facts
from cardgen.documents.weapons.procedure import procedure_entries
from cardgen.documents.weapons.table import Chart
from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.weapons.weapon import Weapon

COLUMNS = 8
MARKINGS = ("lettered", "rack", "numbered")
MOST_IN_A_LINE_UP = 9
# A longer roster comes after the weapons, since what is needed in play must not be pages down.
SHORT_ROSTER = 19
LINE_UP_WIDTH, LINE_UP_HEIGHT = 380, 96
# With so few weapons there is room for a taller line-up.
FEW_WEAPONS, TALL_LINE_UP = 2, 170
LARGEST_BOX = 4
LONGEST_LEDE = 400


def empire_sheet(designs: list[Design], library: Library) -> Sheet:
    """An empire with ships in both games has a face for each."""
    empire = library.empire_of(designs[0].ship)
    name, colour = empire.name if empire else designs[0].ship.empire, empire_colours_of(empire).colour
    # A book prints the whole description.
    lede = next(paragraphs(empire.description if empire else "", LONGEST_LEDE), "")
    faces = []
    for game in GAMES:
        if fleet := [design for design in designs if design.ship.game == game]:
            header = fragment(
                "reference/empire_header",
                crest=crest(name, empire),
                kicker=library.games[game].name,
                lede=lede,
            )
            title, rows = Panel("header", header), _rows(fleet, library, colour)
            # Large print takes a second page anyway, which has room for everything.
            whole = ([_in_large_print(panel) for panel in row] for row in rows)
            faces.append((reading_face(title, rows, (COLUMNS,)), large_print_face(title, whole)))
    usual, large = zip(*faces, strict=True)
    return Sheet(f"{name} quick reference", usual, large=large)


def _place(weapon: Weapon) -> tuple[int, float, str]:
    """As on a card, where phasers run from the longest range."""
    reach = weapon.bands[-1].high if weapon.marking == "numbered" and weapon.has_chart else 0
    return MARKINGS.index(weapon.marking), -reach, weapon.label


def _in_large_print(panel: Panel) -> Panel:
    """A family's table has a row to itself, and so the width for larger type."""
    if panel.whole_row and isinstance(panel.content, Chart):
        return panel._replace(content=panel.content._replace(roomy=True, widest=ROSTER_SPAN))
    # The comparisons would be cramped side by side.
    return panel._replace(optional=False, whole_row=panel.optional and isinstance(panel.content, Chart))


def _rows(designs: Sequence[Design], library: Library, colour: str) -> list[list[Panel]]:
    weapons = sorted(carried_weapons(designs, library), key=_place)
    ships = roster_of(designs, library.games[designs[0].ship.game], colour)
    roster, armoury = (
        [Panel("roster", ships, ROSTER_SPAN)],
        _armoury(with_fired_as(weapons, library), library),
    )
    armoury += equipment.of_fleet(designs, library)
    if len(ships.lines) > SHORT_ROSTER:
        return [*armoury, roster]
    height = TALL_LINE_UP if len(weapons) <= FEW_WEAPONS else LINE_UP_HEIGHT
    extras = [*comparisons.of_weapons(weapons, library), *comparisons.of_ships(designs, library)]
    return [list(_line_up(designs, library, height)), roster, *armoury, extras]


def _armoury(weapons: Sequence[Weapon], library: Library) -> list[list[Panel]]:
    """The tables, then the procedures. Standard phasers and families need none: their tables say it all."""
    by_label = {weapon.label: weapon for weapon in weapons}
    wide: list[list[Panel]] = []
    tables: list[Panel] = []
    procedures: list[Entry] = []
    for labels, panels in card_tables({}, weapons, library):
        weapon = by_label[labels[0]]
        is_standard = all((weapon.game, label) in library.standard_weapons for label in labels)
        if not (is_standard and (weapon.marking == "numbered" or weapon.family)):
            procedures += (entry for label in labels for entry in procedure_entries(by_label[label], library))
            panels = list(map(without_rules, panels))
        if weapon.family and weapon.ranges:
            wide.append([panels[0]._replace(whole_row=True), *panels[1:]])
        else:
            tables += panels
    using = [Panel("procedures", Facts(tuple(procedures), columns=2, roomy=False), span=6)]
    return [*wide, *_in_pairs(tables), using if procedures else []]


def _in_pairs(tables: list[Panel]) -> list[list[Panel]]:
    """An odd one joins the last pair, so as not to be stretched across the page."""
    starts = range(0, max(len(tables) - 1, 1), 2)
    return [tables[start:end] for start, end in pairwise([*starts, len(tables)])]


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
    ships = tuple((name, picture.framed(scale)) for name, picture in shown)
    yield Panel("line-up of ships", fragment("reference/line_up", ships=ships), span=6, optional=True)
