"""Arranges boxes in rows."""

from collections.abc import Sequence

from cardgen.definitions.systems import Family
from cardgen.diagram.model import BoxGroup, Cell


def box_group(family: Family, key: str, marks: Sequence[str], columns: int) -> BoxGroup:
    """A box for each mark (`[""] * n` for plain boxes), in reading order."""
    cells = tuple(Cell(n % columns, n // columns, mark) for n, mark in enumerate(marks))
    return BoxGroup(0, 0, family, key, cells)
