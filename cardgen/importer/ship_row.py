"""One row of a ship list as a ship's document."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.importer.carried import SHUTTLES_COLUMN, CarriedCraft
from cardgen.importer.codes import as_label, codes
from cardgen.importer.findings import Findings
from cardgen.importer.mounts import mounts_of
from cardgen.importer.table import ListRow
from cardgen.library import limits
from cardgen.library.game import GameRules
from cardgen.library.numbers import typed_amount
from cardgen.library.problems import Invalid
from cardgen.library.ship import all_six

SYSTEM_COLUMNS = codes().system_columns
COUNT_COLUMNS = {
    "crew": "Total Crew",
    "minimum_crew": "Min Crew",
    "boarding_parties": "Boarding Parties Base",
}
# Here 0 is stated, since leaving the key out would give the game's usual number.
STORE_COLUMNS = {"t_bombs": "T Bombs Base"}
TRACK_COLUMNS = {"sensor": "Sensors", "scanner": "Scanners", "damage_control": "Damage Control"}
SHIELD_COLUMNS = ("Shield 1", "Shield 2 _ 6", "Shield 3 _ 5", "Shield 4")
USUAL_COLUMNS = (
    *dict.fromkeys(column for key, column in SYSTEM_COLUMNS.items() if key not in codes().counted_among),
    *COUNT_COLUMNS.values(),
    SHUTTLES_COLUMN,
    *STORE_COLUMNS.values(),
    *TRACK_COLUMNS.values(),
    *("BPV", "HET Breakdown", "Extra Damage"),
)
HET_COLUMN = "HET +2 Turns & Nimble"
# Editions of the list differ in what they call the board game's year.
YEAR_COLUMNS = ("YFA", "SFB Year First Available")
SOURCE_NOTE = "Figures are from the video game Starfleet Command."


def has_ssd(row: ListRow) -> bool:
    hull, kind = row.text("Hull Type").upper(), row.text("Class Type").upper()
    if codes().no_ssd & {row.text("Race").upper(), hull, kind}:
        return False
    if any(hull in hulls for hulls in codes().hull_types.values()):
        return True
    # Fast patrol ships share the fighters' hull type, but have an SSD.
    return kind == "PF" if hull == "FTR" else row.text("Bridge") not in ("", "0")


@dataclass
class ShipRow:
    """`document()` raises Invalid for a bad row."""

    row: ListRow
    rules: GameRules
    found: Findings
    gunboats: Container[str]
    """The list's classes of fast patrol ship, in capitals."""

    def document(self, ship_id: str) -> dict[str, Any]:
        row = self.row
        self._check_width()
        code = row.text("Class")
        if not code:
            raise Invalid("bad-cell", "Class is empty", "give the class a code")
        movement, systems = self._movement(), self._systems()
        self.found.fighters = self.craft.types
        document: dict[str, Any] = {
            "ship": ship_id,
            "name": (row.text("Full Name") or code)[: limits.NAME_LENGTH],
            "type": re.sub(r"^[^\W\d]-(?=.)", "", code)[: limits.NAME_LENGTH],
            "empire": row.text("Race")[: limits.NAME_LENGTH],
            "game": self.rules.game,
            "unit": "gunboat" if code.upper() in self.gunboats else "",
            "points": self._points(),
            "year": self._year(),
            "size_class": self._size_class(),
            **movement,
            **self._het_bonus(moves=bool(row.amount("Move Cost"))),
            "cloak_cost": self._cloak_cost(),
            "seeking_control": codes().seeking_control.get(control := row.count("Drone Control"), control),
            "explosion": row.count("Explosion Strength") or None,
            "data": {"Stealth": f"+{ecm} ECM"} if (ecm := row.count("Stealth (+ECM)")) else {},
            **{key: row.count(column) or None for key, column in COUNT_COLUMNS.items()},
            "deck_crews": row.count("Deck Crews") or None,
            **self.craft.ship_keys(row.count(SYSTEM_COLUMNS[codes().hangar])),
            **{key: row.count(name) for key, name in STORE_COLUMNS.items() if row.header.index(name)},
            "shields": self._shields(),
            "systems": systems,
            "weapons": mounts_of(row, self.rules, self.found),
            "destroyed_on": self._stand_in_hits(systems, "bases" if movement["base"] else "ships"),
            **{key: self._track(key, column) for key, column in TRACK_COLUMNS.items()},
            "excess_damage": row.count("Extra Damage") or None,
            "tracks": self._own_tracks(),
            "layout": {"hull": hull}
            if (hull := codes().hull_by_type.get(row.text("Hull Type").upper()))
            else {},
            "notes": self._notes(),
            "description": self._description(),
        }
        # The video game's shuttles are not the boxes of a shuttle bay.
        if codes().hangar in systems:
            self.found.provisional.append(f"systems.{codes().hangar}")
        if any(each.endswith(f" {codes().shuttle}") for each in document["carries"]):
            self.found.provisional.append(f"carries.{len(document['carries'])}")
        document["provisional"] = tuple(self.found.provisional)
        return {key: value for key, value in document.items() if value or value == 0}

    @cached_property
    def craft(self) -> CarriedCraft:
        return CarriedCraft.of(self.row, self.gunboats)

    def _check_width(self) -> None:
        header, cells = self.row.header, self.row.cells
        last_needed = max(header.index(column) or 0 for column in USUAL_COLUMNS)
        if len(cells) <= last_needed or any(cell.strip() for cell in cells[len(header.cells) :]):
            message = f"the row has {len(cells)} cells under {len(header.cells)} headers"
            raise Invalid("bad-row", message, "look for a lost or extra separator")

    def _points(self) -> str:
        if re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}", self.row.text("BPV")):
            raise self.row.bad_cell("BPV", "clear about whether its mark separates thousands or decimals")
        points = self.row.amount("BPV")
        return f"{float(points):g}" if points else ""

    def _year(self) -> int | None:
        # The video game has years in the thousands for ships that it never offers.
        column = max(YEAR_COLUMNS, key=lambda column: bool(self.row.text(column)))
        year = self.row.amount(column) if not self.row.text(column).startswith("-") else 0
        return int(year) if 0 < year < limits.COUNT else None

    def _size_class(self) -> int:
        size_class = self.row.count("Size Class")
        if size_class not in self.rules.life_support:
            sizes = self.rules.life_support
            raise self.row.bad_cell("Size Class", f"a ship's size class ({min(sizes)} to {max(sizes)})")
        return size_class

    def _movement(self) -> dict[str, Any]:
        row, hull_types = self.row, codes().hull_types
        hull, cost = row.text("Hull Type").upper(), row.amount("Move Cost")
        base = hull in hull_types["bases"] or not (cost or hull in hull_types["ships"])
        turn_mode = as_label(row.text("Turn mode")) if cost or row.text("Turn mode") else ""
        if turn_mode and turn_mode not in self.rules.turn_modes:
            self.found.turn_modes.add(turn_mode)
        if not (cost or base):
            self.found.provisional.append("move_cost")
            self.found.warn("blank-cell", "Move Cost is empty, so the ship cannot move", "set its move_cost")
        if (breakdown := row.count("HET Breakdown")) > 6:
            self.found.warn(
                "dropped-cell", f"no die can roll the HET Breakdown of {breakdown}", "set its breakdown"
            )
        return {
            "base": "yes" if base else "",
            "move_cost": typed_amount(cost) if cost or not base else "",
            "turn_mode": turn_mode,
            "breakdown": f"{breakdown}-6".replace("6-6", "6") if 1 <= breakdown <= 6 else "",
        }

    def _het_bonus(self, moves: bool) -> dict[str, Any]:
        """The column counts HET bonuses. A second one marks a nimble ship, or else an X-ship."""
        row, records = self.row, self.rules.records
        if row.header.index(HET_COLUMN) is None or not moves:
            return {}
        bonuses = row.count(HET_COLUMN)
        is_x_ship = row.text("Xtech") or any(
            row.text(mount.weapon).upper() == codes().x_ship_weapon for mount in row.header.mount_columns
        )
        if nimble := bonuses >= records.nimble_het_boxes and not is_x_ship:
            self.found.provisional.append("nimble")
        usual = records.nimble_het_boxes if nimble else records.het_boxes
        return {"nimble": "yes" if nimble else "", "het_boxes": None if bonuses == usual else bonuses}

    def _cloak_cost(self) -> str:
        is_pair = re.fullmatch("[0-9]{1,3}/[0-9]{1,3}", typed := self.row.text("Cloak"))
        if not (is_pair or self.row.amount("Cloak")):
            return ""
        self.found.provisional.append("cloak_cost")
        return typed if is_pair else typed_amount(self.row.amount("Cloak"))

    def _shields(self) -> tuple[int, ...]:
        shields = [self.row.count(column) for column in SHIELD_COLUMNS]
        total, stated = sum(all_six(shields)), self.row.text("Shield Total")
        if stated and re.sub(r"[.,]0{0,2}$|[., ]", "", stated) != str(total):
            message = f"the shields add up to {total}, but Shield Total is {stated[:40]}"
            self.found.warn("shield-total", message, "check the ship's shields, which are marked provisional")
            self.found.provisional.append("shields")
        return tuple(shields)

    def _systems(self) -> dict[str, int]:
        if not self.row.count("Bridge"):
            raise self.row.bad_cell("Bridge", "at least the one control box that a ship needs")
        systems = {key: self.row.count(column) for key, column in SYSTEM_COLUMNS.items()}
        systems[codes().hangar] = self.craft.hangar_boxes(systems[codes().hangar])
        for part, whole in codes().counted_among.items():
            if 0 < systems[part] <= systems[whole]:
                systems[whole] -= systems[part]
                self.found.provisional += [f"systems.{whole}"] if systems[whole] else []
        return {key: boxes for key, boxes in systems.items() if boxes}

    def _stand_in_hits(self, systems: dict[str, int], kind: str) -> dict[str, tuple[str]]:
        hits = {key: (hit,) for key, hit in codes().stand_in_hits[kind].items() if key in systems}
        if hits:
            self.found.provisional.append("destroyed_on")
        return hits

    def _track(self, key: str, column: str) -> tuple[int, ...]:
        if (length := self.row.count(column)) > limits.TRACK_BOXES:
            raise self.row.bad_cell(column, f"a track's length (up to {limits.TRACK_BOXES})")
        if length:
            self.found.provisional.append(key)
        return stand_in_track(key, length)

    def _own_tracks(self) -> dict[str, int]:
        counts = {"Mines": self.row.count("Nuclear Mine Base"), "Gunboats": self.craft.gunboats.total()}
        return {name: count for name, count in counts.items() if count}

    def _notes(self) -> list[str]:
        notes = [SOURCE_NOTE]
        if gunboats := ", ".join(f"{count} {name}" for name, count in self.craft.gunboats.items()):
            notes.append(f"Its gunboats have their own sheets: {gunboats}.")
        if self.found.inferred:
            notes.append(f"Not confirmed: the import reads {', '.join(sorted(self.found.inferred))}.")
        return notes

    def _description(self) -> str:
        refitted = self.row.text("Refit Base Class")
        return (refitted and f"A refit of {refitted}.")[: limits.TEXT_LENGTH]


def stand_in_track(key: str, length: int) -> tuple[int, ...]:
    """A list gives only a track's length, so a typical track is stretched to it."""
    shapes = codes().stand_in_tracks[key]
    typical = shapes[max(least for least in shapes if least <= length)]
    return tuple(typical[box * (len(typical) - 1) // max(1, length - 1)] for box in range(length))
