"""The kinds of box that a ship can have besides its weapons."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.definitions.problems import Invalid, closest

Family = Literal["weapon", "power", "battery", "control", "system", "hull", "shield", "track", "used"]


class System(NamedTuple):
    name: str
    family: Family
    sfb_label: str | None
    fc_label: str | None

    def label(self, game: str) -> str | None:
        """What the game prints beside the boxes, or None if it lacks the system."""
        return self.sfb_label if game == "sfb" else self.fc_label


SYSTEMS = {
    "bridge": System("bridge", "control", "BRIDGE", "BRDG"),
    "flag_bridge": System("flag bridge", "control", "FLAG", "FLAG"),
    "emergency_bridge": System("emergency bridge", "control", "EMER", "EMER"),
    "aux_control": System("auxiliary control", "control", "AUX", "AUX"),
    "security": System("security", "control", "SCTY", None),
    "forward_hull": System("forward hull", "hull", "F HULL", "F HULL"),
    "center_hull": System("center hull", "hull", "C HULL", "C HULL"),
    "aft_hull": System("aft hull", "hull", "A HULL", "R HULL"),
    "cargo": System("cargo", "hull", "CARGO", "CARGO"),
    "barracks": System("barracks", "hull", "BRKS", "BRKS"),
    "armor": System("armor", "hull", "ARMOR", "ARMOR"),
    "left_warp": System("left warp", "power", "L WARP", "L WARP"),
    "center_warp": System("center warp", "power", "C WARP", "C WARP"),
    "right_warp": System("right warp", "power", "R WARP", "R WARP"),
    "impulse": System("impulse", "power", "IMPULSE", "IMP"),
    "apr": System("APR", "power", "APR", None),
    "awr": System("AWR", "power", "AWR", None),
    "reactor": System("reactor", "power", None, "REAC"),
    "battery": System("battery", "battery", "BTTY", "BTTY"),
    "lab": System("lab", "system", "LAB", "LAB"),
    "transporter": System("transporter", "system", "TRAN", "TRAN"),
    "tractor": System("tractor", "system", "TRAC", "TRAC"),
    "shuttle": System("shuttle bay", "system", "SHUTTLE", "SHTL"),
    "probe": System("probe launcher", "system", "PRB", "PRB"),
    "repair": System("repair", "system", "REPAIR", "REPAIR"),
    "special_sensor": System("special sensor", "system", "SEN", "SEN"),
}

OTHER_NAMES = {
    "emergency_bridge": ("emer bridge", "emergency"),
    "aux_control": ("aux con", "auxiliary"),
    "forward_hull": ("fwd hull", "fore hull", "front hull"),
    "center_hull": ("centre hull", "hull"),
    "aft_hull": ("rear hull",),
    "armor": ("armour",),
    "center_warp": ("centre warp",),
    "battery": ("batteries", "batt", "bat"),
    "transporter": ("trans",),
    "tractor": ("tractor beam",),
    "shuttle": ("shttl",),
    "repair": ("rep",),
}


def _letters(name: str) -> str:
    return re.sub(r"[\s_.-]+", "", name.lower())


_BY_SPELLING = {
    _letters(spelling): key
    for key, system in SYSTEMS.items()
    for spelling in (key, system.name, system.sfb_label, system.fc_label, *OTHER_NAMES.get(key, ()))
    if spelling
}


@lru_cache(maxsize=1024)
def find_system(name: str) -> str | None:
    """The key of a system typed by its name, its plural or its label on a sheet (BTTY, F HULL)."""
    return _BY_SPELLING.get(_letters(name)) or _BY_SPELLING.get(_letters(name).removesuffix("s"))


def parse_system(name: object) -> str:
    if key := find_system(str(name)):
        return key
    close = closest(_letters(str(name)), _BY_SPELLING)
    fix = f"did you mean {_BY_SPELLING[close]}?" if close else f"the systems are {', '.join(SYSTEMS)}"
    raise Invalid("unknown-system", f"unknown system {name}", fix)
