"""A ship's energy allocation form."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.abridging import abridged
from cardgen.documents.cards.header import facts_of, header_panel
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.forms.lines import MOST_CROWDING, FormLines, FormRow
from cardgen.documents.model import Face, Panel, Sheet
from cardgen.documents.phrases import joined
from cardgen.library.edition import Design, Library

SPAN, TURNS = 8, 10
# Fewer turns leave room for larger type, and each turn still adds up on one page.
LARGE_SPAN, LARGE_TURNS = 6.5, 8
# In ems: what the line for its name holds in the smallest type.
LONGEST_NAME = 32
# A form of no more lines than this needs no more crowded version.
FEW_LINES = 36
IN_THE_HEADER = ("size_class", "move_cost", "turn_mode", "breakdown")


class EnergyForm(NamedTuple):
    choices: tuple[tuple[FormRow, ...], ...]
    """Its lines, from the fullest to the most crowded."""
    ship_name: str
    span: float = SPAN
    turns: int = TURNS


def entries(library: Library) -> Iterator[SheetEntry]:
    for design in library.designs.values():
        ship, make = design.ship, partial(energy_form_sheet, design)
        if library.games[ship.game].energy_form:
            title = f"{ship.name}: energy form"
            yield SheetEntry(
                ship.id, ship, narrowed(library, [design]), make, title, ship.type, empire=ship.empire
            )


def energy_form_sheet(design: Design, library: Library, ship_name: str = "") -> Sheet:
    ship, source = design.ship, FormLines(design, library)
    choices = [tuple(source.lines(0))]
    while len(choices[-1]) > FEW_LINES and len(choices) <= MOST_CROWDING:
        choices.append(tuple(source.lines(len(choices))))
    # In a pack, the form agrees with the card and the roster on what the ship costs as fitted.
    keys = ("points", *IN_THE_HEADER) if design.fitting else IN_THE_HEADER
    header = header_panel(ship, list(facts_of(ship, library.games[ship.game], keys)), library, "")
    form = EnergyForm(tuple(choices), abridged(ship_name, bold_font(library), LONGEST_NAME))
    usual, large = (
        Face(
            "portrait",
            header,
            (Panel("energy allocation form", each, each.span),),
            (each.span,),
            ordered=True,
        )
        for each in (form, form._replace(span=LARGE_SPAN, turns=LARGE_TURNS))
    )
    return Sheet(
        joined([ship.empire, ship_name or ship.name, "energy allocation form"], " "),
        (usual,),
        large=(large,),
    )
