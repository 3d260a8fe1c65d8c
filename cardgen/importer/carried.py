"""A row's fighters, shuttles and gunboats."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, Self

from cardgen.importer.codes import codes
from cardgen.importer.table import ListRow
from cardgen.library import limits

FIGHTER_BAYS = range(1, 5)
SHUTTLES_COLUMN = "General Base"


def craft_key(name: str) -> str:
    """`V-Gnat.II` is v_gnat_ii. It is empty for a name with no letter or digit that a key can hold."""
    key = re.sub(r"[^a-z0-9]+", "_", name.lower().replace("+", " plus ")).strip("_")[:40].rstrip("_")
    return f"fighter_{key}" if key[:1].isdigit() or key in ("null", codes().shuttle) else key


def craft_name(name: str) -> str:
    """`H-KillerBee.III` is Killer Bee III. A name of any other form is kept."""
    if not (parts := re.fullmatch(r"[A-Z]-([A-Z][a-z][A-Za-z]*)\.([IVX]+)", name)):
        return name
    return f"{re.sub('(?<=[a-z])(?=[A-Z])', ' ', parts[1])} {parts[2]}"


@dataclass(frozen=True)
class CarriedCraft:
    fighters: Counter[str]
    """By the list's name for their type, which may be empty."""
    gunboats: Counter[str]
    shuttles: int | None
    """None if this edition of the list does not count them."""

    @classmethod
    def of(cls, row: ListRow, gunboat_classes: Container[str]) -> Self:
        fighters, gunboats = Counter[str](), Counter[str]()
        for bay in FIGHTER_BAYS:
            name = row.text(f"Fighter Type {bay}")[: limits.NAME_LENGTH]
            is_gunboat = name.upper() in gunboat_classes or re.search(r"-(PF|INT)", name.upper())
            (gunboats if is_gunboat else fighters)[name] += row.count(f"Fighter Bay {bay}")
        counted = row.header.index(SHUTTLES_COLUMN) is not None
        return cls(+fighters, +gunboats, row.count(SHUTTLES_COLUMN) if counted else None)

    @property
    def types(self) -> dict[str, str]:
        """The name of each type of fighter, by its craft's key."""
        return {key: name for name in self.fighters if (key := craft_key(name))}

    def hangar_boxes(self, listed: int) -> int:
        """The list's bay is for shuttles alone, but on an SSD each fighter has a box too."""
        return max(listed, self.shuttles or 0) + self.fighters.total()

    def ship_keys(self, listed_boxes: int) -> dict[str, Any]:
        by_key = Counter[str]()
        for name, count in self.fighters.items():
            by_key[craft_key(name)] += count
        untyped = by_key.pop("", None)
        shuttles = listed_boxes if self.shuttles is None else self.shuttles
        by_key[codes().shuttle] = shuttles
        return {
            "carries": tuple(f"{count} {key}" for key, count in by_key.items() if count),
            "fighters": untyped,
            # Without this, each spare box would hold a shuttle.
            "shuttles": 0 if shuttles < listed_boxes else None,
        }
