"""Firing arcs. Each is a set of 30-degree wedges and single rows of hexes, counted clockwise from the bow."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import Field, field_validator

from cardgen.library import limits
from cardgen.library.base import Definition
from cardgen.library.problems import Invalid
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
    less: tuple[Label, ...] = Field(default=(), max_length=WEDGES)
    """Single rows of hexes that it leaves out, such as astern."""
    shown_on: Literal["dial", "card", "reference", "ship"] = "reference"
    """The quick-reference sheet has it on its `dial` or in its key (`reference`, `card`). With `ship` it is
    only on the card of a ship that uses it."""

    @field_validator("less")
    @classmethod
    def _only_rows(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        for index, row in enumerate(rows):
            if parse_row(row) is None:
                fix = "write ahead, astern or a bearing in steps of 30, like row 120"
                raise Invalid("unknown-arc", f"{row} is not a row of hexes", fix, (index,))
        return rows

    @property
    def is_doubtful(self) -> bool:
        """Whether any of its shape is provisional."""
        return self.has_provisional("covers") or self.has_provisional("less")


class ArcShape(NamedTuple):
    wedges: tuple[int, ...]
    rows: tuple[int, ...] = ()
    """The bearings of single rows of hexes."""
    gaps: tuple[int, ...] = ()
    """The bearings of single rows that are left out of its wedges."""

    def covers(self, bearing: float) -> bool:
        """An edge belongs to the arcs on both sides of it."""
        wedge, past_edge = divmod(bearing % 360, WEDGE_DEGREES)
        on_edge = not past_edge and ((wedge - 1) % WEDGES in self.wedges or bearing % 360 in self.rows)
        return (wedge in self.wedges or on_edge) and bearing % 360 not in self.gaps

    def mirrored(self) -> "ArcShape":
        wedges = (WEDGES - 1 - wedge for wedge in self.wedges)
        rows, gaps = (tuple(sorted(-row % 360 for row in each)) for each in (self.rows, self.gaps))
        return ArcShape(tuple(sorted(wedges)), rows, gaps)


ALL_ROUND = ArcShape(tuple(range(WEDGES)))


def parse_bearings(text: str) -> tuple[int, int] | None:
    """The first and the last, clockwise, so the last may be past 360."""
    found = re.fullmatch(r"([0-9]{1,3})°? ?- ?([0-9]{1,3})°?", text)
    if not found or any(int(end) % WEDGE_DEGREES or int(end) > 360 for end in found.groups()):
        return None
    first, last = map(int, found.groups())
    return first, last if last > first else last + 360


def parse_row(text: str) -> int | None:
    found = re.fullmatch(r"ROW ([0-9]{1,3})", NAMED_ROWS.get(text, text))
    return int(found[1]) % 360 if found and int(found[1]) % WEDGE_DEGREES == 0 else None


class ArcShapes(dict[str, ArcShape | None]):
    """By a name such as `LF+L`, worked out when first asked for. None if any part of it is unknown."""

    def __init__(self, arcs: Mapping[str, Arc]) -> None:
        self._arcs = arcs

    def __missing__(self, name: str) -> ArcShape | None:
        parts = name.split("+")
        self[name] = shape = self.union(parts) if all(part in self._arcs for part in parts) else None
        return shape

    def union(self, parts: list[str]) -> ArcShape | None:
        wedges, rows = set[int](), set[int]()
        # For each part met, the rows that every way of reaching it leaves out.
        left_out: dict[str, frozenset[int]] = {}
        waiting = [(part, frozenset[int]()) for part in parts]
        while waiting:
            part, less = waiting.pop()
            if part in left_out and left_out[part] <= less:
                continue
            left_out[part] = less = left_out.get(part, less) & less
            if part in self._arcs:
                arc = self._arcs[part]
                less |= {row for row in map(parse_row, arc.less) if row is not None}
                waiting += ((each, less) for each in arc.covers)
            elif "+" in part:
                waiting += ((each.strip(), less) for each in part.split("+"))
            elif bearings := parse_bearings(part):
                wedges.update(at % 360 // WEDGE_DEGREES for at in range(*bearings, WEDGE_DEGREES))
                rows.update({at % 360 for at in range(bearings[0], bearings[1] + 1, WEDGE_DEGREES)} - less)
            elif (row := parse_row(part)) is not None:
                rows.update({row} - less)
            else:
                return None
        whole = ArcShape(tuple(sorted(wedges)))
        edges = {row for row in range(0, 360, WEDGE_DEGREES) if whole.covers(row)}
        shape = ArcShape(whole.wedges, tuple(sorted(rows - edges)), tuple(sorted(edges - rows)))
        return shape if wedges or rows else None
