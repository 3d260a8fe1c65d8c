"""Fits a weapon's tables to a panel: how wide each column is, and where a table too wide is folded."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from cardgen.documents.model import Fragment, span_for, span_width
from cardgen.documents.numbers import DASH
from cardgen.documents.phrases import capital, continued, joined, sentence
from cardgen.documents.rows import in_even_parts
from cardgen.documents.weapons.table import Chart, Line, Note, Table
from cardgen.layout.renderer import Renderer, Ruler

# The least that parts two cells, and two columns of words.
CELL_GAP, WORD_GAP = 2.4, 4.4
# Asked for besides, for each heading such as 9–15, so that two of them do not read as one.
BETWEEN_BANDS = 1.5
# Wider text is set on several lines.
WIDEST_TEXT = 100
# A word that is any wider has enough letters to be broken.
WIDEST_WORD = 150
# Notes that would run to more lines than this get a wider panel.
NOTE_LINES = 5
JOINT = " · "
# The letter that stands for each kind of text in the sample, by which such text is measured.
TITLE, REMARK, NOTE, CORNER, HEAD, GROUP, LABEL, RULE = "TMNCHGLX"
CELLS = {"plain": "1", "hit": "1", "aid": "1", "damage": "2", "average": "3"}


class Widths(NamedTuple):
    group: float
    label: float
    rule: float
    pitch: float
    """Of every range column."""
    wraps: bool
    broken: tuple[str, ...]
    """The headings that break after their dash, as they are too wide for one line."""
    uneven: tuple[float, ...] = ()
    """Of each range column instead, where that keeps every heading on one line."""

    @property
    def words(self) -> float:
        return self.group + self.label + self.rule


def _ruler(chart: Chart, renderer: Renderer) -> Ruler:
    return renderer.ruler(_sample(chart.roomy))


@lru_cache(maxsize=2)
def _sample(roomy: bool) -> Fragment:
    lines = Line(LABEL, ("1",), "hit", GROUP, RULE), Line("", ("2",), "damage"), Line("", ("3",), "average")
    # Without a group, a label is bold, which is the wider.
    tables = (Table(CORNER, (HEAD,), lines), 20), (Table("", ("",), (Line("B", ("",)),)), 0)
    sized = tuple((table, Widths(group, 20, group, 20, False, ())) for table, group in tables)
    data = {"title": TITLE, "remark": REMARK, "tables": sized, "notes": (Note("", NOTE),), "roomy": roomy}
    return Fragment("weapons/chart", data | {"breaks_words": False}, span_width(2))


@lru_cache(maxsize=2048)
def _widths(table: Table, ruler: Ruler, room: float = 0) -> Widths:
    """Spare room goes to the range columns."""
    halves = (half for text in table.head for half in text.replace(DASH, f"{DASH} ").split())
    cells = [ruler(half, HEAD) for half in halves]
    cells += [max(_cell_widths(line, ruler), default=0) for line in table.lines]
    named = (*table.lines, *table.in_line_with)
    groups = [ruler(line.group, GROUP) for line in named]
    labels = [
        ruler(
            line.label,
            CELLS["average"] if line.kind == "average" and not any(groups) else LABEL if any(groups) else "B",
        )
        for line in named
    ]
    rules = [ruler(text, RULE) for line in table.lines if line.rule for text in (line.rule, table.aside)]
    wanted = [max(each, default=0) for each in (groups, [ruler(table.corner, CORNER), *labels], rules, cells)]
    widest = _widest_column(table, ruler) if max(wanted) > WIDEST_TEXT else WIDEST_TEXT
    *words, cell = (min(width, widest) for width in wanted)
    group, label, rule = (round(width and width + WORD_GAP, 1) for width in words)
    pitch = round(max(cell + CELL_GAP, (room - group - label - rule) / len(table.head) - 0.1), 1)
    broken = tuple(text for text in table.head if DASH in text and ruler(text, HEAD) + CELL_GAP > pitch + 0.5)
    wraps = max(wanted) > WIDEST_TEXT
    is_crowded = any(_may_break(text) and ruler(text, HEAD) + WORD_GAP > pitch for text in table.head)
    uneven = _uneven(table, ruler, pitch) if is_crowded and room and not wraps else ()
    return Widths(group, label, rule, pitch, wraps, broken, uneven)


def _may_break(heading: str) -> bool:
    return DASH in heading or " " in heading


def _widest_column(table: Table, ruler: Ruler) -> float:
    """A word that overran its column would make the table wider than any room that it was given."""
    texts = (text for line in table.lines for text in (line.group, line.label, line.rule, *line.cells))
    words = " ".join([table.corner, *texts]).split()
    return min(WIDEST_WORD, max(WIDEST_TEXT, *(ruler(word, "B") for word in words)))


def _column_needs(table: Table, ruler: Ruler) -> list[float]:
    heads = [ruler(head, HEAD) for head in table.head]
    cells = (_cell_widths(line, ruler) for line in table.lines)
    return [max(column) + CELL_GAP for column in zip(heads, *cells, strict=False)]


def _cell_widths(line: Line, ruler: Ruler) -> list[float]:
    """A merged cell is shared among its columns."""
    if not line.merged:
        return [ruler(cell, CELLS[line.kind]) for cell in line.cells]
    return [ruler(text, CELLS[line.kind]) / span for text, _, span in line.runs for _ in range(span)]


def _uneven(table: Table, ruler: Ruler, pitch: float) -> tuple[float, ...]:
    """Each column takes what it needs and an equal share of the rest, if there is any."""
    needs = _column_needs(table, ruler)
    share = pitch - sum(needs) / len(needs)
    return tuple(round(need + share, 2) for need in needs) if share >= 0 else ()


def _least_width(table: Table, ruler: Ruler) -> float:
    widths = _widths(table, ruler)
    return widths.words + widths.pitch * len(table.head)


def _span(table: Table, ruler: Ruler) -> int:
    return span_for(_least_width(table, ruler))


def _folded(tables: tuple[Table, ...], ruler: Ruler, widest: int) -> Iterator[Table]:
    for table in tables:
        if _span(table, ruler) <= widest:
            yield table._replace(otherwise=())
        elif table.otherwise:
            yield from _folded(table.otherwise, ruler, widest)
        else:
            widths, count = _widths(table, ruler), len(table.head)
            parts = in_even_parts(range(count), int((span_width(widest) - widths.words) // widths.pitch))
            yield from (table.columns(slice(part[0], part[-1] + 1)) for part in parts)


@lru_cache(maxsize=1024)
def chart_span(chart: Chart, renderer: Renderer) -> int:
    ruler = _ruler(chart, renderer)
    notes = ruler(" ".join(map(" ".join, chart.notes)), NOTE) / NOTE_LINES
    wanted = min(chart.widest, span_for(max(ruler(chart.title, TITLE), notes)))
    return max([wanted, *(_span(table, ruler) for table in _folded(chart.tables, ruler, chart.widest))])


@lru_cache(maxsize=1024)
def unbroken_width(chart: Chart, renderer: Renderer) -> float:
    """The least that keeps its title and each range heading on one line."""
    ruler = _ruler(chart, renderer)
    needs = (
        max(_least_width(table, ruler), _widths(table, ruler).words + sum(_column_needs(table, ruler)))
        + BETWEEN_BANDS * sum(map(_may_break, table.head))
        for table in _folded(chart.tables, ruler, chart.widest)
    )
    return max([ruler(chart.title, TITLE), *needs]) + CELL_GAP


@lru_cache(maxsize=1024)
def chart_fragment(chart: Chart, width: float, renderer: Renderer) -> Fragment:
    ruler, beside = _ruler(chart, renderer), list(chart.remarks)
    while beside and ruler(JOINT.join(beside), REMARK) + ruler(chart.title, TITLE) + 2 * WORD_GAP > width:
        beside.pop()
    left_over = slice(len(beside), None)
    rest = (
        joined(chart.in_full[left_over], " ")
        if chart.in_full
        else capital(sentence(chart.remarks[left_over]))
    )
    below = [Note("", rest)] if rest else []
    tables = _folded(chart.tables, ruler, chart.widest)
    sized = tuple((table._replace(in_line_with=()), _widths(table, ruler, width)) for table in tables)
    data = {
        "title": chart.title,
        "remark": JOINT.join(beside),
        "tables": sized,
        "breaks_words": ruler(chart.title, TITLE) > width
        or any(_heading_wraps(*each, ruler) for each in sized),
        "notes": (*chart.notes, *below),
        "roomy": chart.roomy,
    }
    return Fragment("weapons/chart", data, width)


def _heading_wraps(table: Table, widths: Widths, ruler: Ruler) -> bool:
    rooms = [*zip(table.head, widths.uneven or repeat(widths.pitch), strict=False)]
    rooms += ((name, count * widths.pitch) for name, count in table.abreast)
    return any(re.search("[ /-]", text) and ruler(text, HEAD) + CELL_GAP > room for text, room in rooms)


def chart_rows(chart: Chart, renderer: Renderer) -> int:
    tables = _folded(chart.tables, _ruler(chart, renderer), chart.widest)
    return sum(len(table.lines) + 1 for table in tables)


def chart_halves(chart: Chart, renderer: Renderer) -> list[Chart]:
    """By its tables, or else by the lines of its one table, or else by its notes."""
    tables, notes = tuple(_folded(chart.tables, _ruler(chart, renderer), chart.widest)), chart.notes
    first, second = (
        chart._replace(notes=()),
        chart._replace(title=continued(chart.title), remarks=(), in_full=()),
    )
    if len(tables) == 1 and (middle := len(tables[0].lines) // 2):
        tables = (tables[0].rows(slice(0, middle)), tables[0].rows(slice(middle, None)))
    if middle := len(tables) // 2:
        return [first._replace(tables=tables[:middle]), second._replace(tables=tables[middle:])]
    if len(notes) + len(tables) < 2:
        return []
    middle = len(notes) // 2
    return [first._replace(notes=notes[:middle]), second._replace(tables=(), notes=notes[middle:])]
