"""Sets facts under headings, in one column or in two of about equal depth."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil

from cardgen.sheets.model import Panel, piece
from cardgen.sheets.weapons.facts import Fact

Entry = tuple[str, Fact]
"""A fact and the heading that it stands under."""

LETTERS_IN_A_LINE = 52
HEADING_LINES = 2
MOST_LINES = 60


def depth(entries: Iterable[Entry]) -> float:
    """In lines, by estimate."""
    return sum(
        HEADING_LINES + sum(ceil(len(fact.text) / LETTERS_IN_A_LINE) + 0.3 for _, fact in section)
        for _, section in groupby(entries, key=lambda entry: entry[0])
    )


def _sections(entries: Iterable[Entry]) -> tuple[tuple[str, tuple[tuple[str, str, str], ...]], ...]:
    """A topic is named only where it changes."""
    sections = []
    for heading, section in groupby(entries, key=lambda entry: entry[0]):
        facts = [fact for _, fact in section]
        topics = ["", *(fact.topic for fact in facts)]
        rows = (
            ("" if f.topic == last else f.topic, f.text, f.rule)
            for f, last in zip(facts, topics, strict=False)
        )
        sections.append((heading, tuple(rows)))
    return tuple(sections)


def one_column(name: str, entries: Sequence[Entry], span: int) -> Panel:
    return Panel(name, piece("weapons/facts", columns=(_sections(entries),), roomy=False), span)


def two_columns(name: str, entries: Sequence[Entry], span: int) -> Iterator[Panel]:
    """As many panels as keep each well under a page."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if not runs or depth([*runs[-1], entry]) > MOST_LINES:
            runs.append([])
        runs[-1].append(entry)
    for number, run in enumerate(runs, 1):
        cut = _best_cut(run)
        columns = tuple(_sections(half) for half in (run[:cut], run[cut:]) if half)
        yield Panel(numbered(name, number), piece("weapons/facts", columns=columns, roomy=True), span)


def _best_cut(run: Sequence[Entry]) -> int:
    """Between two headings, unless that is much deeper."""

    def cost(cut: int) -> float:
        breaks_section = cut < len(run) and run[cut - 1][0] == run[cut][0]
        has_others = run[0][0] != run[-1][0]
        return max(depth(run[:cut]), depth(run[cut:])) + 5 * (breaks_section and has_others)

    return min(range(len(run), 0, -1), key=cost)


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}, part {number}"
