"""Runs an article's rows down columns and over pages, in time that grows only with their number."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardgen.compose.blocks import block_of, pieces_of
from cardgen.compose.page import Block, Page, PlacedPanel, live_area, page_size
from cardgen.compose.preflight import page_faults
from cardgen.compose.rows import runs
from cardgen.definitions.problems import ProblemsError
from cardgen.render.ink import RenderError
from cardgen.render.press import Press
from cardgen.sheets.blame import problem_with
from cardgen.sheets.book.article import Article, Row
from cardgen.sheets.footer import Footer
from cardgen.sheets.model import Sheet, piece

# Reading matter has wider margins than a card, and they leave room for a binding.
INSET = 30.0
COLUMN_GAP = 26.0
BELOW_HEADER, ABOVE_FOOTER = 12.0, 10.0
ROWS_AT_A_TIME = 500

Measured = tuple[Row, Block]


@contextmanager
def blaming(sheet: Sheet) -> Iterator[None]:
    try:
        yield
    except RenderError as error:
        raise ProblemsError([problem_with(sheet, error.code, error.message, error.fix, error.text)]) from None


def flowed(article: Article, footer: Footer, paper: str, press: Press) -> list[Page]:
    sheet = Sheet(article.title, (), (*article.sources, footer.settings))
    width, height = live_area("portrait")
    with blaming(sheet):
        bottom = (
            height - block_of(footer.frame(daggered=True), width - footer.folio, press).height - ABOVE_FOOTER
        )
        bodies = (_poster if article.is_poster else _bodies)(article, width, bottom, press)
        pages = [footed(panels, footer, paper, press) for panels in bodies]
    if faults := [fault for page in pages for fault in page_faults(page, press)]:
        raise ProblemsError([problem_with(sheet, "does-not-fit", faults[0], "shorten its text")])
    return pages


def footed(panels: Sequence[PlacedPanel], footer: Footer, paper: str, press: Press) -> Page:
    """An upright page."""
    width, height = live_area("portrait")
    daggered = any(placed.piece.daggered for panel in panels for placed in panel.block.pieces)
    block = block_of(footer.frame(daggered), width - footer.folio, press)
    foot = PlacedPanel("footer", block, 0, height - block.height)
    return Page(width, height, (*panels, foot)).centred_on(*page_size(paper, "portrait"))


def _poster(article: Article, width: float, bottom: float, press: Press) -> Iterator[list[PlacedPanel]]:
    block = block_of(article.header, width, press)
    scale = min(1, bottom / block.height)
    yield [PlacedPanel("cover", block, width * (1 - scale) / 2, 0, scale)]


def _bodies(article: Article, width: float, bottom: float, press: Press) -> Iterator[list[PlacedPanel]]:
    zoom, measure = max(1.0, press.style.theme["least_zoom"]), width - 2 * INSET
    pitch = (measure + COLUMN_GAP) / article.columns
    row_width = round((pitch - COLUMN_GAP) / zoom)
    rows = list(_measured(article.rows, row_width, press))
    header, start = article.header, 0
    while True:
        panels = [PlacedPanel("header", block_of(header, measure, press), INSET, INSET)]
        top = INSET + panels[0].block.height + BELOW_HEADER
        for column, (first, end) in enumerate(_columns(rows, start, article.columns, (bottom - top) / zoom)):
            y = top - rows[first][0].space * zoom
            for row, block in rows[first:end]:
                y += row.space * zoom
                panels.append(PlacedPanel("text", block, INSET + column * pitch, y, zoom, row.link))
                y += block.height * zoom
            start = end
        yield panels
        if start == len(rows):
            return
        header = piece("book/running_head", title=article.title)
        if resumed := rows[start][0].on_new_page:
            rows[start : start + 1] = _measured(resumed, row_width, press)


def _measured(rows: Sequence[Row], width: float, press: Press) -> Iterator[Measured]:
    for batch in (rows[i : i + ROWS_AT_A_TIME] for i in range(0, len(rows), ROWS_AT_A_TIME)):
        press.prepare(piece for row in batch for piece in pieces_of(row.content, width, press))
        yield from ((row, block_of(row.content, width, press)) for row in batch)


def _columns(rows: Sequence[Measured], start: int, count: int, height: float) -> list[tuple[int, int]]:
    """Where each column of a page starts and ends. The last two are evened out at a heading."""

    def filled(first: int) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        while first < len(rows) and len(spans) < count:
            spans.append((first, first := _end_of_column(rows, first, height)))
        return spans

    spans = filled(start)
    if count != 2 or not spans or spans[-1][1] < len(rows):
        return spans
    breaks = [i for i in range(start + 1, spans[0][1] + 1) if i < len(rows) and rows[i][0].space]
    fitting = [i for i in breaks if _end_of_column(rows, i, height) == len(rows)]
    if not fitting:
        return spans
    best = min(fitting, key=lambda i: max(_height(rows[start:i]), _height(rows[i:])))
    return [(start, best), (best, len(rows))]


def _height(rows: Sequence[Measured]) -> float:
    return sum(row.space + block.height for row, block in rows)


def _end_of_column(rows: Sequence[Measured], first: int, height: float) -> int:
    """A column takes one row at least. If that is too tall, the preflight says so."""
    later = (rows[number] for number in range(first, len(rows)))
    room = height + rows[first][0].space
    return first + len(next(runs(later, lambda row: _height([row]), room, lambda row: row[0].heads)))
