"""Firing arcs. Each is a set of 30-degree wedges and single rows of hexes, counted clockwise from the bow."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import Field

from cardgen.library import limits
from cardgen.library.base import Definition
from cardgen.library.scalars import Game, Label

WEDGE_DEGREES = 30
WEDGES = 360 // WEDGE_DEGREES
NAMED_ROWS = {"AHEAD": "ROW 0", "ASTERN": "ROW 180"}


class Arc(Definition):
    name: Label = Field(alias="arc", max_length=limits.ARC_LENGTH, pattern=r"^\w[\w-]*$")
    """What a mount calls it, such as BFX."""
    game: Game
    """`sfb` or `fc`."""
    covers: tuple[Label, ...] = Field(min_length=1, max_length=2 * WEDGES)
    """Other arcs; bearings such as 90-270, in steps of 30; single rows of hexes: ahead, astern, row 120."""
    shown_on: Literal["dial", "card", "reference"] = "reference"
    """The dial of sectors, the key on every card, or only the quick-reference sheet."""


class ArcShape(NamedTuple):
    wedges: tuple[int, ...]
    rows: tuple[int, ...] = ()
    """The bearings of single rows of hexes."""

    def covers(self, bearing: float) -> bool:
        """An edge belongs to the arcs on both sides of it."""
        wedge, past_edge = divmod(bearing % 360, WEDGE_DEGREES)
        on_edge = not past_edge and ((wedge - 1) % WEDGES in self.wedges or bearing % 360 in self.rows)
        return wedge in self.wedges or on_edge

    def mirrored(self) -> "ArcShape":
        wedges = (WEDGES - 1 - wedge for wedge in self.wedges)
        return ArcShape(tuple(sorted(wedges)), tuple(sorted(-row % 360 for row in self.rows)))


ALL_ROUND = ArcShape(tuple(range(WEDGES)))


def parse_bearings(text: str) -> tuple[int, int] | None:
    """The first and the last, clockwise, so the last may be past 360."""
    found = re.fullmatch(r"([0-9]{1,3})°? ?- ?([0-9]{1,3})°?", text)
    if not found or any(int(end) % WEDGE_DEGREES or int(end) > 360 for end in found.groups()):
        return None
    first, last = map(int, found.groups())
    return first, last if last > first else last + 360


class ArcShapes(dict[str, ArcShape | None]):
    """By a name such as `LF+L`, worked out when first asked for. None if any part of it is unknown."""

    def __init__(self, arcs: Mapping[str, Arc]) -> None:
        self._arcs = arcs

    def __missing__(self, name: str) -> ArcShape | None:
        parts = name.split("+")
        self[name] = shape = self.union(parts) if all(part in self._arcs for part in parts) else None
        return shape

    def union(self, parts: list[str]) -> ArcShape | None:
        wedges, rows, seen = set[int](), set[int](), set[str]()
        waiting = list(parts)
        while waiting:
            if (part := waiting.pop()) in seen:
                continue
            seen.add(part)
            row = re.fullmatch(r"ROW ([0-9]{1,3})", NAMED_ROWS.get(part, part))
            if part in self._arcs:
                waiting += self._arcs[part].covers
            elif "+" in part:
                waiting += (each.strip() for each in part.split("+"))
            elif bearings := parse_bearings(part):
                wedges.update(at % 360 // WEDGE_DEGREES for at in range(*bearings, WEDGE_DEGREES))
            elif row and int(row[1]) % WEDGE_DEGREES == 0:
                rows.add(int(row[1]) % 360)
            else:
                return None
        whole = ArcShape(tuple(sorted(wedges)))
        rows = {row for row in rows if not whole.covers(row)}
        return whole._replace(rows=tuple(sorted(rows))) if wedges or rows else None
