from cardgen.definitions.library import Design, Library
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Sheet


def empire_sheet(designs: list[Design], library: Library) -> Sheet:
    return Sheet(designs[0].ship.empire, (Face("portrait", page_title(designs[0].ship.empire), ()),))
