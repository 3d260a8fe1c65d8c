"""A whole ship list as the files of a library, not yet written."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cardgen.importer.carried import craft_name
from cardgen.importer.codes import WeaponCode, codes, destroyed_on
from cardgen.importer.findings import Findings
from cardgen.importer.ship_row import USUAL_COLUMNS, ShipRow, has_ssd
from cardgen.importer.table import ListRow, read_rows
from cardgen.importer.yaml_text import document_text
from cardgen.library import limits
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.problems import Invalid, Place, Problem
from cardgen.library.reading.document_index import SETTINGS_FILES
from cardgen.library.scalars import parse_id
from cardgen.library.settings import Uncharted
from cardgen.library.ship import Ship

SIGNS = {"+": "-plus-", "*": "-star-", "!": "-bang-"}
SHIP_COMMENT = "Imported from a ship list. Correct the provisional values, then take them off that list."


@dataclass
class Conversion:
    rules: GameRules
    existing: Library
    """What the folder defines already, which is not written again."""
    has_settings: bool
    gunboats: frozenset[str] = frozenset()
    unused_columns: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    """Text by path within the library."""
    problems: list[Problem] = field(default_factory=list)
    ships: dict[str, int] = field(default_factory=dict)
    """The line of each id."""
    ship_files: set[str] = field(default_factory=set)
    without_ssd: int = 0
    weapons: dict[str, WeaponCode] = field(default_factory=dict)
    """The uncharted ones, by label."""
    fighters: dict[str, str] = field(default_factory=dict)
    """The name of each type that was given stand-in figures, by its craft's key."""
    inferred: set[str] = field(default_factory=set)
    _arcs: set[str] = field(default_factory=set)
    _turn_modes: set[str] = field(default_factory=set)
    _folders: dict[str, str] = field(default_factory=dict)
    _repeats: Counter[str] = field(default_factory=Counter)

    @property
    def uncharted(self) -> Uncharted:
        return Uncharted(arcs=tuple(sorted(self._arcs)), turn_modes=tuple(sorted(self._turn_modes)))

    def add_row(self, row: ListRow) -> None:
        if not has_ssd(row):
            self.without_ssd += 1
            return
        found, wanted = Findings(row), file_name(row.text("Class"))
        ship_id = wanted
        while ship_id in self.ships:
            self._repeats[wanted] += 1
            ship_id = f"{wanted}-{self._repeats[wanted] + 1}"
        try:
            document = ShipRow(row, self.rules, found, self.gunboats).document(ship_id)
            _validate(document)
        except Invalid as fault:
            message = f"{row.text('Class')[:40] or 'this row'} is not imported: {fault.message}"
            self.problems.append(Problem(row.place, fault.code, message, fault.fix))
            return
        if ship_id != wanted:
            message = f"line {self.ships[wanted]} already has the id {wanted}, so this ship is {ship_id}"
            self.problems.append(Problem(row.place, "repeated-class", message, severity="warning"))
        self.problems += found.warnings
        self.ships[ship_id] = row.place.line
        path = f"{self._folder(document['empire'])}/{ship_id}.yaml"
        if self.has_settings and (lacking := self._undeclared(found)):
            document["uncharted"] = lacking
        self.files[path] = document_text(document, SHIP_COMMENT)
        self.ship_files.add(path)
        self._arcs |= found.arcs
        self._turn_modes |= found.turn_modes
        self.inferred |= found.inferred
        for key, name in found.fighters.items():
            if key not in self.rules.craft and key not in self.fighters:
                self._declare_fighter(key, name)
        for weapon in sorted(found.weapons, key=lambda weapon: weapon.uncharted):
            known = self.existing.armoury[self.rules.game].get(weapon.label)
            if (
                not (known and known.has_chart)
                and self.weapons.setdefault(weapon.label, weapon) is weapon
                and not known
            ):
                self._declare(weapon)

    def _undeclared(self, found: Findings) -> dict[str, tuple[str, ...]]:
        """The user's settings are kept as they are, so a ship declares the codes that they lack."""
        known, used = self.existing.settings.uncharted, {"arcs": found.arcs, "turn_modes": found.turn_modes}
        lacking = {key: tuple(sorted(codes.difference(getattr(known, key)))) for key, codes in used.items()}
        return {key: codes for key, codes in lacking.items() if codes}

    def _folder(self, empire: str) -> str:
        if empire.casefold() not in self._folders:
            turn, tables = len(self._folders), codes()
            folder = file_name(empire)
            while folder in ("templates", "weapons", "craft", *self._folders.values()):
                folder += "-ships"
            self._folders[empire.casefold()] = folder
            looks = {"hull": tables.hulls, "colour": tables.colours, "emblem": tables.emblems}
            document = {"empire": empire} | {key: each[turn % len(each)] for key, each in looks.items()}
            document["hull"] = tables.hull_by_race.get(empire.upper(), document["hull"])
            comment = "The ship list does not say how an empire looks: choose what you like."
            if empire.casefold() not in self.existing.empires:
                self.files[f"{folder}/empire.yaml"] = document_text(document, comment)
        return self._folders[empire.casefold()]

    def _declare(self, weapon: WeaponCode) -> None:
        name = weapon.uncharted[: limits.NAME_LENGTH]
        document: dict[str, Any] = {
            "weapon": weapon.label,
            "name": name,
            "game": self.rules.game,
            "chart": "none",
        }
        if hit := destroyed_on(name):
            document |= {"destroyed_on": hit, "provisional": ("destroyed_on",)}
        comment = "No chart is known for this weapon, so cards give it a blank table."
        self.files[f"weapons/{self.rules.game}-{weapon.label.lower()}.yaml"] = document_text(
            document, comment
        )

    def _declare_fighter(self, key: str, name: str) -> None:
        self.fighters[key] = name
        document = {
            "craft": key,
            "name": craft_name(name),
            "game": self.rules.game,
            "kind": "fighter",
            "damage": codes().stand_in_fighter_damage,
            "provisional": ("damage",),
        }
        comment = "Correct its damage, and add its speed, crippled, dfr, points, weapons and stores."
        self.files[f"craft/{self.rules.game}-{key.replace('_', '-')}.yaml"] = document_text(document, comment)


def convert(file: Path, existing: Library, has_settings: bool) -> Conversion:
    header, lines = read_rows(file)
    rows = list(lines)
    gunboats = frozenset(row.text("Class").upper() for row in rows if row.text("Class Type").upper() == "PF")
    conversion = Conversion(existing.games[codes().game], existing, has_settings, gunboats)
    if missing := [column for column in USUAL_COLUMNS if header.index(column) is None]:
        message = f"the header lacks {', '.join(missing)}, so no ship has any"
        conversion.problems.append(Problem(Place(str(file)), "missing-column", message, severity="warning"))
    for row in rows:
        conversion.add_row(row)
    lines_taken = set(conversion.ships.values())
    taken = [row for row in rows if row.place.line in lines_taken]
    unused = (
        index for index in header.unread_columns() if any(r.text(index) not in ("", "0") for r in taken)
    )
    conversion.unused_columns = [header.cells[index].strip() or f"column {index + 1}" for index in unused]
    if conversion.ships and not conversion.has_settings:
        uncharted = {key: found for key, found in conversion.uncharted if found}
        settings = {"title": "Imported ships"} | ({"uncharted": uncharted} if uncharted else {})
        comment = "Uncharted codes have no known meaning. They pass `cardgen check` and print as they are."
        conversion.files[SETTINGS_FILES[0]] = document_text(settings, comment if uncharted else "")
    return conversion


def file_name(text: str) -> str:
    """`F-POL+` is f-pol-plus. Signs are spelled out, since classes may differ by nothing else."""
    spelled = re.sub(r"-$", "-minus", unicodedata.normalize("NFKC", text).lower())
    spelled = "".join(SIGNS.get(character, character) for character in spelled)
    name = re.sub(r"[\W_]+", "-", spelled).strip("-")[:45].rstrip("-") or "unnamed"
    try:
        return f"{name}-ship" if name in ("empire", "null") else parse_id(name)
    except Invalid:
        return f"{name}-ship"


def _validate(document: dict[str, Any]) -> None:
    try:
        Ship.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        raise cause if isinstance(cause, Invalid) else Invalid("bad-row", first["msg"]) from None
