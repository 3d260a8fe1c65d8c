"""Sets facts under headings, in columns that are each well under a page deep."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from cardgen.sheets.measures import runs, width_of
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.phrases import continued, paragraphs
from cardgen.sheets.weapons.facts.fact import Fact
from cardgen.sheets.weapons.table import CELL_TYPE, SMALL_TYPE, STUB_PADDING

Entry = tuple[str, Fact]
"""A fact and the heading that it stands under."""

COLUMN_SPAN = 3
LETTERS_IN_A_LINE = 72
HEADING_LINES = 1.8
BETWEEN_FACTS = 0.25
MOST_LINES = 28
LONGEST_FACT = 600
# In points. A wider topic or rule is run into its sentence.
NARROWEST_TOPIC, WIDEST_ASIDE = 30, 52
# What it is worth, in lines, to keep a section in one column.
UNBROKEN = 3


class Section(NamedTuple):
    heading: str
    topic_width: int
    rule_width: int
    rows: tuple[tuple[str, str, str], ...]
    """Topic, text and rule. A topic is named only where it changes."""


def entries_of(heading: str, facts: Iterable[Fact]) -> list[Entry]:
    return [(heading, part) for fact in facts for part in _printable(fact)]


def _printable(fact: Fact) -> Iterator[Fact]:
    if width_of(fact.topic, CELL_TYPE) > WIDEST_ASIDE:
        fact = fact._replace(topic="", text=f"{fact.topic}: {fact.text}")
    if width_of(fact.rule, SMALL_TYPE, bold=False) > WIDEST_ASIDE:
        fact = fact._replace(rule="", text=f"{fact.text} ({fact.rule})")
    return (fact._replace(text=text) for text in paragraphs(fact.text, LONGEST_FACT))


def sections_of(entries: Iterable[Entry]) -> tuple[Section, ...]:
    sections = []
    for heading, section in groupby(entries, key=lambda entry: entry[0]):
        topics = groupby((fact for _, fact in section), key=lambda fact: fact.topic)
        rows = [("" if n else topic, f.text, f.rule) for topic, facts in topics for n, f in enumerate(facts)]
        topic = max(width_of(topic, CELL_TYPE) for topic, _, _ in rows)
        rule = max(width_of(rule, SMALL_TYPE, bold=False) for _, _, rule in rows)
        widths = (
            width and ceil(width + STUB_PADDING) for width in (topic and max(topic, NARROWEST_TOPIC), rule)
        )
        topic_width, rule_width = map(int, widths)
        sections.append(Section(heading, topic_width, rule_width, tuple(rows)))
    return tuple(sections)


def _lines(text: str, rule: str) -> float:
    return ceil(len(text + rule) / LETTERS_IN_A_LINE) + BETWEEN_FACTS


def sections_depth(sections: Iterable[Section]) -> float:
    """In lines, by estimate."""
    return sum(HEADING_LINES + sum(_lines(text, rule) for _, text, rule in each.rows) for each in sections)


def depth(entries: Iterable[Entry]) -> float:
    return sections_depth(sections_of(entries))


def cut_to(lines: float, entries: Iterable[Entry]) -> Iterator[tuple[Entry, ...]]:
    return runs(entries, lambda entry: _lines(entry[1].text, entry[1].rule), lines)


def column(name: str, entries: Iterable[Entry], roomy: bool = True) -> Panel:
    return Panel(name, piece("weapons/facts", sections=sections_of(entries), roomy=roomy), COLUMN_SPAN)


def column_pairs(name: str, entries: Iterable[Entry]) -> Iterator[list[Panel]]:
    """The two of a pair stand side by side, and are of about equal depth."""
    for number, run in enumerate(cut_to(2 * MOST_LINES, entries)):
        cut = _best_cut(run)
        # A section that runs on into the second column is not headed again.
        right = [("" if heading == run[cut - 1][0] else heading, fact) for heading, fact in run[cut:]]
        halves = filter(None, (list(run[:cut]), right))
        yield [column(continued(name, 2 * number + side), half) for side, half in enumerate(halves)]


def _best_cut(run: Sequence[Entry]) -> int:
    def cost(cut: int) -> float:
        breaks_section = cut < len(run) and run[cut - 1][0] == run[cut][0] and run[0][0] != run[-1][0]
        return max(depth(run[:cut]), depth(run[cut:])) + UNBROKEN * breaks_section

    return min(range(len(run), 0, -1), key=cost)
