"""How two versions of a typed table differ, by the headings of its rows and columns."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from cardgen.errata.values.model import Difference, Steps
from cardgen.library.nodes import Node
from cardgen.library.problems import KeyPath
from cardgen.library.typed_table import names_every_column

MOST_CELLS_LISTED = 3
BLANK = "blank"


def row_differences(old: Node, new: Node, steps: Steps, at: KeyPath) -> Iterator[Difference]:
    before, after = ([tuple(cell.text for cell in row.listed) for row in rows.items] for rows in (old, new))
    width = max(map(len, after), default=0)
    headings = next((row for row in after if names_every_column(row, width)), ())
    for _, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        was, now = before[start:end], after[first:last]
        if len(was) != len(now):
            yield from (Difference(steps, _text(row), None, at, "item") for row in was)
            yield from (Difference(steps, None, _text(row), at, "item") for row in now)
            continue
        for index, (one, other) in enumerate(zip(was, now, strict=True), first):
            # The row that heads the columns cannot name its own cells.
            columns = () if other is headings else headings
            name = other[0] if other and other[0] and one[:1] == other[:1] else str(index + 1)
            yield from _cells(one, other, columns, (*steps, name), (*at, index))


def _cells(
    old: tuple[str, ...], new: tuple[str, ...], columns: tuple[str, ...], steps: Steps, at: KeyPath
) -> Iterator[Difference]:
    changed = [n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one != other]
    if len(old) != len(new) or len(changed) > MOST_CELLS_LISTED:
        yield Difference(steps, _text(old), _text(new), at)
        return
    for n in changed:
        column = columns[n] if n < len(columns) and columns[n] else str(n + 1)
        yield Difference((*steps, column), old[n] or BLANK, new[n] or BLANK, (*at, n))


def _text(row: tuple[str, ...]) -> str:
    return ", ".join(cell or BLANK for cell in row) or BLANK
