"""Runs an article's rows down columns and over pages, in time that grows only with their number."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardgen.documents.article import Article, ArticleRow
from cardgen.documents.error_sources import problem_with
from cardgen.documents.footer import Footer
from cardgen.documents.model import Sheet, fragment
from cardgen.layout.blocks import block_of, fragments_of
from cardgen.layout.page import Block, Page, PlacedPanel, live_area, page_size
from cardgen.layout.preflight import page_faults
from cardgen.layout.renderer import Renderer, RenderError
from cardgen.layout.rows import runs
from cardgen.library.problems import ProblemsError

# Reading matter has wider margins than a card, and they leave room for a binding.
INSET = 30.0
COLUMN_GAP = 26.0
BELOW_HEADER, ABOVE_FOOTER = 12.0, 10.0
ROWS_AT_A_TIME = 500

Measured = tuple[ArticleRow, Block]


@contextmanager
def blaming(sheet: Sheet) -> Iterator[None]:
    try:
        yield
    except RenderError as error:
        raise ProblemsError([problem_with(sheet, error.code, error.message, error.fix, error.text)]) from None


def flowed(article: Article, footer: Footer, paper: str, renderer: Renderer) -> list[Page]:
    sheet = Sheet(article.title, (), (*article.sources, footer.settings))
    width, height = live_area("portrait")
    with blaming(sheet):
        bottom = (
            height
            - block_of(footer.frame(daggered=True), width - footer.page_number, renderer).height
            - ABOVE_FOOTER
        )
        bodies = (_poster if article.is_poster else _bodies)(article, width, bottom, renderer)
        pages = [footed(panels, footer, paper, renderer) for panels in bodies]
    if faults := [fault for page in pages for fault in page_faults(page, renderer)]:
        raise ProblemsError([problem_with(sheet, "does-not-fit", faults[0], "shorten its text")])
    return pages


def footed(panels: Sequence[PlacedPanel], footer: Footer, paper: str, renderer: Renderer) -> Page:
    """An upright page."""
    width, height = live_area("portrait")
    daggered = any(placed.fragment.daggered for panel in panels for placed in panel.block.fragments)
    block = block_of(footer.frame(daggered), width - footer.page_number, renderer)
    foot = PlacedPanel("footer", block, 0, height - block.height)
    return Page(width, height, (*panels, foot)).centred_on(*page_size(paper, "portrait"))


def _poster(article: Article, width: float, bottom: float, renderer: Renderer) -> Iterator[list[PlacedPanel]]:
    block = block_of(article.header, width, renderer)
    scale = min(1, bottom / block.height)
    yield [PlacedPanel("cover", block, width * (1 - scale) / 2, 0, scale)]


def _bodies(article: Article, width: float, bottom: float, renderer: Renderer) -> Iterator[list[PlacedPanel]]:
    zoom, measure = max(1.0, renderer.least_zoom), width - 2 * INSET
    pitch = (measure + COLUMN_GAP) / article.columns
    row_width = round((pitch - COLUMN_GAP) / zoom)
    rows = list(_measured(article.rows, row_width, renderer))
    header, start = article.header, 0
    while True:
        panels = [PlacedPanel("header", block_of(header, measure, renderer), INSET, INSET)]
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
        header = fragment("book/running_head", title=article.title)
        if resumed := rows[start][0].on_new_page:
            rows[start : start + 1] = _measured(resumed, row_width, renderer)


def _measured(rows: Sequence[ArticleRow], width: float, renderer: Renderer) -> Iterator[Measured]:
    for batch in (rows[i : i + ROWS_AT_A_TIME] for i in range(0, len(rows), ROWS_AT_A_TIME)):
        renderer.prepare(fragment for row in batch for fragment in fragments_of(row.content, width, renderer))
        yield from ((row, block_of(row.content, width, renderer)) for row in batch)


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
