"""Sets a weapon's rules in one column or two, with their topics and rule numbers at the sides."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from cardgen.documents.model import GUTTER, Fragment, span_width
from cardgen.documents.phrases import continued
from cardgen.documents.rows import runs, wrapped
from cardgen.documents.weapons.fact_panels import Entry, Facts
from cardgen.documents.weapons.facts.fact import Fact
from cardgen.layout.renderer import Renderer, Ruler
from cardgen.layout.tables import WORD_GAP

# In lines: the deepest column of one block, a heading, and what it is worth to keep a section in one column.
MOST_LINES, HEADING_LINES, UNBROKEN = 30, 2, 2.5
ROW_PADDING = 0.25
# In points. A wider topic or rule is run into its sentence.
NARROWEST_TOPIC, WIDEST_ASIDE = 30, 52
# Of a column's width. Beside a wider rule, the text would break every few words.
RULE_SHARE = 0.18
# The letter that stands for each kind of text in the sample.
TOPIC, TEXT, RULE = "TBR"


class Section(NamedTuple):
    heading: str
    topic_width: int
    rule_width: int
    rows: tuple[tuple[str, str, str], ...]
    """Topic, text and rule. A topic is named only where it changes."""


def fact_columns(facts: Facts, width: float, renderer: Renderer) -> Iterator[tuple[Fragment, ...]]:
    """Each block's columns, which are of about equal depth."""

    def column(sections: tuple[Section, ...], measure: float) -> Fragment:
        return Fragment("weapons/facts", {"sections": sections, "roomy": facts.roomy}, measure)

    ruler = renderer.ruler(column((Section("", 20, 20, ((TOPIC, TEXT, RULE),)),), span_width(2)))
    measure = (width - GUTTER * (facts.columns - 1)) / facts.columns
    entries = [(heading, _with_narrow_asides(fact, ruler, measure)) for heading, fact in facts.entries]

    def lines(entry: Entry) -> int:
        room = measure - NARROWEST_TOPIC - ruler(entry[1].rule, RULE) - 2 * WORD_GAP
        return len(wrapped(entry[1].text, room, lambda text: ruler(text, TEXT)))

    for run in runs(entries, lines, MOST_LINES * facts.columns):
        cut = _even_cut(run, list(map(lines, run))) if facts.columns > 1 else len(run)
        again = continued(broken := run[cut - 1][0])
        right = [(again if heading == broken else heading, fact) for heading, fact in run[cut:]]
        yield tuple(column(_sections(half, ruler), measure) for half in (run[:cut], right) if half)


def _with_narrow_asides(fact: Fact, ruler: Ruler, measure: float) -> Fact:
    if ruler(fact.topic, TOPIC) > WIDEST_ASIDE:
        fact = fact._replace(topic="", text=f"{fact.topic}: {fact.text}")
    if ruler(fact.rule, RULE) > min(WIDEST_ASIDE, RULE_SHARE * measure):
        fact = fact._replace(rule="", text=f"{fact.text} ({fact.rule})")
    return fact


def _even_cut(run: Sequence[Entry], lines: Sequence[int]) -> int:
    def depth(part: slice) -> float:
        return (
            sum(lines[part])
            + ROW_PADDING * len(lines[part])
            + HEADING_LINES * len({heading for heading, _ in run[part]})
        )

    def cost(cut: int) -> float:
        breaks_section = cut < len(run) and run[cut - 1][0] == run[cut][0] and run[0][0] != run[-1][0]
        return max(depth(slice(cut)), depth(slice(cut, None))) + UNBROKEN * breaks_section

    return min(range(len(run), 0, -1), key=cost)


def _sections(entries: Sequence[Entry], ruler: Ruler) -> tuple[Section, ...]:
    sections = []
    for heading, section in groupby(entries, key=lambda entry: entry[0]):
        topics = groupby((fact for _, fact in section), key=lambda fact: fact.topic)
        rows = [("" if n else topic, f.text, f.rule) for topic, facts in topics for n, f in enumerate(facts)]
        topic, rule = (max(ruler(row[at], like) for row in rows) for at, like in ((0, TOPIC), (2, RULE)))
        widths = (ceil(w + WORD_GAP) if w else 0 for w in (topic and max(topic, NARROWEST_TOPIC), rule))
        sections.append(Section(heading, next(widths), next(widths), tuple(rows)))
    return tuple(sections)
