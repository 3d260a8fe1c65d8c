from cardgen.definitions.library import Design, Library
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Sheet


def energy_form_sheet(design: Design, library: Library) -> Sheet:
    return Sheet(design.ship.name, (Face("portrait", page_title(design.ship.name), ()),))
