from cardgen.definitions.library import Library
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Sheet
from cardgen.sheets.reference.damage_allocation import damage_allocation_panel


def game_sheet(game: str, library: Library) -> Sheet:
    chart = damage_allocation_panel(library.games[game])
    return Sheet(game, (Face("portrait", page_title(game), (chart,) if chart else (), (6,)),))
