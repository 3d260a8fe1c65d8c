from cardgen.definitions.library import Library
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Sheet


def game_sheet(game: str, library: Library) -> Sheet:
    return Sheet(game, (Face("portrait", page_title(game), ()),))
