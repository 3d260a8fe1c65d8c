"""The kinds of box that a ship can have besides its weapons."""

from typing import Literal, NamedTuple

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
