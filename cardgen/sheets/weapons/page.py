from cardgen.definitions.library import Library
from cardgen.definitions.weapon import Weapon
from cardgen.sheets.common import page_title
from cardgen.sheets.model import Face, Sheet


def weapon_sheet(weapon: Weapon, library: Library) -> Sheet:
    return Sheet(weapon.name, (Face("portrait", page_title(weapon.name), ()),))
