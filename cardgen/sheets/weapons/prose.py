"""Sets facts under headings, in one column or in two of about equal depth."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil

from cardgen.sheets.model import Panel, piece
from cardgen.sheets.weapons.facts import Fact
from cardgen.sheets.weapons.words import numbered

Entry = tuple[str, Fact]
"""A fact and the heading that it stands under."""
Column = tuple[tuple[str, tuple[tuple[str, str, str], ...]], ...]
"""Headings, each with the topic, text and rule of its facts."""

LETTERS_IN_A_LINE = 72
HEADING_LINES = 1.8
BETWEEN_FACTS = 0.25
MOST_LINES = 60
# What it is worth, in lines, to keep a section in one column.
UNBROKEN = 3


def column_of(entries: Iterable[Entry]) -> Column:
    """A topic is named only where it changes."""
    sections = []
    for heading, section in groupby(entries, key=lambda entry: entry[0]):
        topics = groupby((fact for _, fact in section), key=lambda fact: fact.topic)
        rows = [("" if n else topic, f.text, f.rule) for topic, facts in topics for n, f in enumerate(facts)]
        sections.append((heading, tuple(rows)))
    return tuple(sections)


def column_depth(column: Column) -> float:
    """In lines, by estimate."""
    lengths = (len(text) + len(rule) for _, rows in column for _, text, rule in rows)
    return HEADING_LINES * len(column) + sum(ceil(n / LETTERS_IN_A_LINE) + BETWEEN_FACTS for n in lengths)


def depth(entries: Iterable[Entry]) -> float:
    return column_depth(column_of(entries))


def one_column(name: str, entries: Sequence[Entry], span: int, roomy: bool = False) -> Panel:
    return Panel(name, piece("weapons/facts", columns=(column_of(entries),), roomy=roomy), span)


def two_columns(name: str, entries: Iterable[Entry], span: int) -> Iterator[Panel]:
    """As many panels as keep each well under a page."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if not runs or depth([*runs[-1], entry]) > MOST_LINES:
            runs.append([])
        runs[-1].append(entry)
    for number, run in enumerate(runs, 1):
        cut = _best_cut(run)
        # A section that runs on into the second column is not headed again.
        right = [("" if heading == run[cut - 1][0] else heading, fact) for heading, fact in run[cut:]]
        columns = tuple(column_of(half) for half in (run[:cut], right) if half)
        yield Panel(numbered(name, number), piece("weapons/facts", columns=columns, roomy=True), span)


def _best_cut(run: Sequence[Entry]) -> int:
    def cost(cut: int) -> float:
        breaks_section = cut < len(run) and run[cut - 1][0] == run[cut][0] and run[0][0] != run[-1][0]
        return max(depth(run[:cut]), depth(run[cut:])) + UNBROKEN * breaks_section

    return min(range(len(run), 0, -1), key=cost)
