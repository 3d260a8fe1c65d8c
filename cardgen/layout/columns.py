"""Fills a page with an article's rows: some across it, and the rest down two columns."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from cardgen.documents.article import ArticleRow, is_prose
from cardgen.documents.model import Content, Fragment, span_width
from cardgen.documents.weapons.table import Chart
from cardgen.layout.blocks import block_of, blocks_of, fragments_of
from cardgen.layout.page import Block
from cardgen.layout.renderer import Renderer
from cardgen.layout.tables import chart_span

COLUMN_GAP = 26.0
ROWS_AT_A_TIME = 500
# Less than two lines are not worth asking WeasyPrint for.
LEAST_PIECE = 22
# A table may shrink this much to stand in a column, or be this much taller there than across the page.
LEAST_SCALE, MOST_STRETCH = 0.9, 1.6
# A weapon's chart is made for a card, and would look small beside running text. Its columns need some air.
CHART_ZOOM, CHART_SLACK = 1.2, 30
BALANCING_STEP = 6
# How much deeper one column may be than half of the text.
UNEVEN = 30
ROUNDING = 0.01


class MeasuredRow(NamedTuple):
    row: ArticleRow
    block: Block
    scale: float
    in_column: bool
    cuts: tuple[int, ...] = ()
    """The room that its earlier pieces had."""

    @property
    def height(self) -> float:
        return self.block.height * self.scale


class Spot(NamedTuple):
    measured: MeasuredRow
    x: float
    y: float


Rows = list[MeasuredRow]


class Columns:
    """`measure` is the width of the text on paper. All other lengths are in points before the zoom."""

    def __init__(self, rows: Sequence[ArticleRow], measure: float, zoom: float, renderer: Renderer) -> None:
        self.measure, self.zoom, self._renderer = measure, zoom, renderer
        self._pitch = (measure + COLUMN_GAP) / zoom / 2
        self._widths = {False: round(measure / zoom), True: round(self._pitch - COLUMN_GAP / zoom)}
        self.rows = self._measured(rows)

    def _measured(self, rows: Sequence[ArticleRow]) -> Rows:
        measured: Rows = []
        for batch in (rows[i : i + ROWS_AT_A_TIME] for i in range(0, len(rows), ROWS_AT_A_TIME)):
            plain = (
                (row.content, self._widths[row.across == "column"]) for row in batch if row.across != "either"
            )
            self._renderer.prepare(f for each in plain for f in fragments_of(*each, self._renderer))
            measured += (each for row in batch for each in self._measure(row))
        for number in reversed(range(len(measured) - 1)):
            each = measured[number]
            # A heading is as wide as the table under it.
            if each.row.heads and each.in_column and not measured[number + 1].in_column:
                (measured[number],) = self._at(each.row, in_column=False)
        depth = 0.0
        for number, each in reversed(list(enumerate(measured))):
            # A short text needs only the room for all of it.
            if each.row.needs > depth + UNEVEN:
                measured[number] = each._replace(row=each.row._replace(needs=depth + UNEVEN))
            depth = 0 if each.row.needs else depth + (each.row.space + each.height) / (1 + each.in_column)
        return measured

    def _measure(self, row: ArticleRow) -> Rows:
        if row.across != "either":
            return self._at(row, row.across == "column")
        if self._least_width(row.content) > self._widths[True]:
            return self._at(row, in_column=False)
        narrow, wide = self._at(row, in_column=True), self._at(row, in_column=False)
        fits = all(each.scale >= LEAST_SCALE for each in narrow)
        return narrow if fits and _height(narrow) <= MOST_STRETCH * _height(wide) else wide

    def _least_width(self, content: Content) -> float:
        return span_width(chart_span(content, self._renderer)) if isinstance(content, Chart) else 0

    def _at(self, row: ArticleRow, in_column: bool) -> Rows:
        """A table that cannot be so narrow is shrunk."""
        width, least = self._widths[in_column], self._least_width(row.content)
        zoom = max(1, min(CHART_ZOOM, width / (least + CHART_SLACK))) if least else 1
        blocks = blocks_of(row.content, max(int(width / zoom), least), self._renderer)
        is_table = row.across == "either"
        return [MeasuredRow(row, b, min(zoom, width / b.width) if is_table else 1, in_column) for b in blocks]

    def page(self, waiting: deque[MeasuredRow], height: float) -> list[Spot]:
        """Takes what fits off the front of `waiting`, and one row at least."""
        if resumed := waiting[0].row.on_new_page:
            waiting.popleft()
            waiting.extendleft(reversed(self._measured(resumed)))
        rows = list(_front(waiting, 4 * height))
        spots, rest = self._bands(rows, height)
        held = list(takewhile(lambda each: each.row.floats and not each.in_column, rest)) if spots else []
        if held and (filling := list(takewhile(lambda each: each.in_column, rest[len(held) :]))):
            # A wide table that does not fit waits for the next page, and the text under it fills this one.
            later = rest[len(held) + len(filling) :]
            spots, rest = self._bands([*rows[: len(rows) - len(rest)], *filling], height)
            rest = [*held, *rest, *later]
        while rest and spots[-1].measured.row.heads and not all(s.measured.row.heads for s in spots):
            rest.insert(0, spots.pop().measured)
        waiting.extendleft(reversed(rest))
        return spots

    def _bands(self, rows: Rows, height: float) -> tuple[list[Spot], Rows]:
        spots: list[Spot] = []
        top = 0.0
        while rows:
            in_column = rows[0].in_column
            run = list(takewhile(lambda each: each.in_column == in_column, rows))  # noqa: B023
            top += rows[0].row.space if spots else 0
            must = all(spot.measured.row.heads for spot in spots) and top < height / 2
            if in_column:
                band, rest = self._two_columns(run, height - top, must)
            else:
                band, rest = self._column(run, height - top, not spots or (must and not run[0].row.needs))
            spots += (spot._replace(y=spot.y + top) for spot in band)
            rows = rows[len(run) :]
            if rest:
                return spots, [*rest, *rows]
            top += max(spot.y + spot.measured.height for spot in band)
        return spots, []

    def _two_columns(self, rows: Rows, height: float, must: bool) -> tuple[list[Spot], Rows]:
        """If all the rows fit, the columns are evened out."""

        def filled(depth: float, must: bool = False) -> tuple[list[Spot], Rows]:
            left, rest = self._column(rows, depth, must)
            right, rest = self._column(rest, depth, must=False) if left else ([], rest)
            return [*left, *(spot._replace(x=self._pitch) for spot in right)], rest

        for depth in range(int(_height(rows) / 2), int(height), BALANCING_STEP):
            if not (trial := filled(depth))[1]:
                return trial
        return filled(height, must)

    def _column(self, rows: Rows, height: float, must: bool) -> tuple[list[Spot], Rows]:
        """If it `must` take a row that is too tall, the preflight says so."""
        spots: list[Spot] = []
        held: Rows = []
        rest, bottom = deque(rows), 0.0
        while rest:
            each = rest[0]
            top = bottom + each.row.space if spots else 0
            if top + each.height + (each.row.needs if spots or not must else 0) <= height + ROUNDING:
                spots.append(Spot(rest.popleft(), 0, top))
                bottom = top + each.height
            elif each.row.floats and each.in_column and spots and not (held or spots[-1].measured.row.heads):
                held.append(rest.popleft())
            else:
                if pieces := self._cut(each, height - top):
                    spots.append(Spot(pieces[0], 0, top))
                    rest[0] = pieces[1]
                break
        kept = len(spots)
        while kept and (rest or held) and spots[kept - 1].measured.row.heads:
            kept -= 1
        if must and not kept:
            spots = spots or [Spot(rest.popleft(), 0, 0)]
            kept = len(spots)
        later = [*(spot.measured for spot in spots[kept:]), *rest]
        return spots[:kept], [*held, *later]

    def _cut(self, each: MeasuredRow, room: float) -> tuple[MeasuredRow, MeasuredRow] | None:
        whole: Any = each.row.content
        room = int(room / each.scale)
        if each.row.heads or each.row.floats or not is_prose(whole):
            return None
        if room < LEAST_PIECE or each.block.height < 2 * LEAST_PIECE:
            return None
        cuts, width = (*each.cuts, room), self._widths[each.in_column]
        parts = [
            Fragment(whole.template, {**whole.data, "cuts": cuts, "part": part}, width)
            for part in (len(cuts) - 1, len(cuts))
        ]
        self._renderer.prepare(parts)
        first, second = (block_of(part, width, self._renderer) for part in parts)
        if not (0 < first.height <= room + ROUNDING and second.height):
            return None
        return each._replace(block=first), each._replace(block=second, cuts=cuts)


def _height(rows: Sequence[MeasuredRow]) -> float:
    return sum(each.row.space + each.height for each in rows) - rows[0].row.space


def _front(waiting: deque[MeasuredRow], height: float) -> Iterator[MeasuredRow]:
    """More than a page can hold, so that the time for a page does not grow with the article."""
    while waiting and height > 0:
        # A picture or table that waits for the next page takes none of this one.
        height -= 0 if waiting[0].row.floats else waiting[0].height
        yield waiting.popleft()
