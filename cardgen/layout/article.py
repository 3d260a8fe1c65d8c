"""Runs an article's rows down columns and over pages, in time that grows only with their number."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import count, groupby
from math import inf
from typing import NamedTuple

from cardgen.documents.article import CLAUSE, LINK, Article, is_prose
from cardgen.documents.error_sources import problem_with
from cardgen.documents.footer import Footer
from cardgen.documents.model import Fragment, PageSize, Sheet, fragment
from cardgen.layout.blocks import at_width, block_of
from cardgen.layout.columns import Columns, Spot
from cardgen.layout.page import Block, Page, PlacedPanel, live_area, page_size
from cardgen.layout.page_numbers import ANCHOR
from cardgen.layout.preflight import page_faults
from cardgen.layout.renderer import Renderer, RenderError
from cardgen.library.base import Definition
from cardgen.library.problems import ProblemsError

# Reading matter has wider margins than a card, and they leave room for a binding.
INSET = 30.0
BELOW_HEADER, ABOVE_FOOTER = 12.0, 10.0
MARK_GAP, MOST_IDS = 4.0, 3
# The names of its panels, which are numbered on each page.
HEADER, ROW, PROSE, CONTINUED, MARK = "header", "text", "paragraph", "rest of paragraph", "erratum mark"
# To save a last page with no more than this on it, a few pages before it may be spaced more tightly.
NEARLY_EMPTY, MOST_TIGHT_PAGES, TIGHT = 200, 4, 0.55
SMALLER_TYPE = (0.92, 0.85)


class FilledPage(NamedTuple):
    header: Fragment | None
    top: float
    spots: list[Spot]
    zoom: float

    @property
    def depth(self) -> float:
        return self.zoom * max(spot.y + spot.measured.height for spot in self.spots)


def kind_of(panel: PlacedPanel) -> str:
    """An article numbers its panels."""
    return panel.name.rstrip("0123456789").strip()


def is_running_text(panel: PlacedPanel) -> bool:
    return kind_of(panel) in (ROW, PROSE, CONTINUED, MARK)


@contextmanager
def blaming(sheet: Sheet, *others: Definition) -> Iterator[None]:
    try:
        yield
    except RenderError as error:
        problem = problem_with(sheet, error.code, error.message, error.fix, error.text, *others)
        raise ProblemsError([problem]) from None


def flowed(article: Article, footer: Footer, paper: str, renderer: Renderer) -> list[Page]:
    sheet = Sheet(article.title, (), (*article.sources, footer.settings))
    width, height = live_area("portrait")
    with blaming(sheet):
        bottom = (
            height
            - block_of(footer.frame(daggered=True), width - footer.page_number, renderer).height
            - ABOVE_FOOTER
        )
        bodies = list((_poster if article.is_poster else _bodies)(article, width, bottom, renderer))
        pages = [
            footed(panels, footer, paper, renderer, n, len(bodies)) for n, panels in enumerate(bodies, 1)
        ]
    # Anchors and links are empty, and lie over the text. Only a book has a use for them.
    inked = [replace(page, panels=tuple(p for p in page.panels if p.block.fragments)) for page in pages]
    # A mark in the margin may reach down beside the footer.
    checked = (replace(p, panels=tuple(each for each in p.panels if MARK not in each.name)) for p in inked)
    if faults := [fault for page in checked for fault in page_faults(page, renderer)]:
        if shorter := footer.shortened():
            return flowed(article, shorter, paper, renderer)
        raise ProblemsError([problem_with(sheet, "does-not-fit", faults[0], "shorten its text")])
    return pages if footer.page_number else inked


def footed(
    panels: Sequence[PlacedPanel],
    footer: Footer,
    paper: str,
    renderer: Renderer,
    page: int = 1,
    pages: int = 1,
    size: PageSize = "portrait",
    numbered: bool = False,
) -> Page:
    """Unless it is `numbered`, only a page with a stamp says which of how many it is."""
    width, height = live_area(size)
    daggered = any(placed.fragment.daggered for panel in panels for placed in panel.block.fragments)
    content = (
        footer.panel(daggered, page, pages).content if footer.stamp or numbered else footer.frame(daggered)
    )
    block = block_of(content, width - footer.page_number, renderer)
    foot = PlacedPanel("footer", block, 0, height - block.height)
    return Page(width, height, (*panels, foot)).centred_on(*page_size(paper, size))


def _poster(article: Article, width: float, bottom: float, renderer: Renderer) -> Iterator[list[PlacedPanel]]:
    assert article.header
    block = block_of(article.header, width, renderer)
    scale = min(1, bottom / block.height)
    yield [PlacedPanel("cover", block, width * (1 - scale) / 2, 0, scale)]


def _bodies(article: Article, width: float, bottom: float, renderer: Renderer) -> Iterator[list[PlacedPanel]]:
    zoom, measure = max(1.0, renderer.least_zoom), width - 2 * INSET
    columns = cache(lambda zoom: Columns(article.rows, measure, zoom, renderer))
    bodies = _filled(article, columns(zoom), bottom, renderer)
    if bodies[1:] and bodies[-1].depth < NEARLY_EMPTY:
        tight_from = max(0, len(bodies) - 1 - MOST_TIGHT_PAGES)
        zooms = (zoom, *(SMALLER_TYPE if article.may_shrink and zoom == 1 and not tight_from else ()))
        trials = (_filled(article, columns(each), bottom, renderer, tight_from) for each in zooms)
        bodies = next((trial for trial in trials if len(trial) < len(bodies)), bodies)
    renderer.prepare(at_width(body.header, measure) for body in bodies if body.header)
    for header, top, spots, zoom in bodies:
        panels = [PlacedPanel(HEADER, block_of(header, measure, renderer), INSET, INSET)] if header else []
        yield panels + [
            panel.moved(INSET, top, zoom) for panel in _panels(spots, measure / zoom, zoom, renderer)
        ]


def _filled(
    article: Article, columns: Columns, bottom: float, renderer: Renderer, tight_from: float = inf
) -> list[FilledPage]:
    """From the page with the index `tight_from`, rows stand closer together."""
    measure, zoom = columns.measure, columns.zoom
    waiting, topic, bodies = deque(columns.rows), article.title, list[FilledPage]()
    has_topics = any(row.topic for row in article.rows)

    def head(topic: str, spots: Sequence[Spot] = ()) -> Fragment:
        if not has_topics:
            return fragment("book/running_head", title=topic)
        rules = [p.removeprefix(CLAUSE) for s in spots for p in s.measured.row.parts if p.startswith(CLAUSE)]
        return fragment("book/rule_head", title=topic, rules=tuple(dict.fromkeys(rules[:1] + rules[-1:])))

    while waiting or not bodies:
        if len(bodies) == tight_from:
            waiting = deque(m._replace(row=m.row._replace(space=m.row.space * TIGHT)) for m in waiting)
        # A page that opens with a title needs no running head.
        is_continued = bool(bodies) and not waiting[0].row.topic
        header = head(article.title) if is_continued else None if bodies else article.header
        top = INSET + (block_of(header, measure, renderer).height + BELOW_HEADER if header else 0)
        room = (bottom - top) / zoom + (ABOVE_FOOTER / 2 if len(bodies) >= tight_from else 0)
        spots = columns.page(waiting, room) if waiting else []
        bodies.append(FilledPage(head(topic, spots) if is_continued else header, top, spots, zoom))
        topic = next((s.measured.row.topic for s in reversed(spots) if s.measured.row.topic), topic)
    return bodies


def _panels(spots: Sequence[Spot], measure: float, zoom: float, renderer: Renderer) -> Iterator[PlacedPanel]:
    numbers, clear = count(1), dict[float, float]()
    for (errata, left), group in groupby(spots, lambda spot: (spot.measured.row.margin, spot.x)):
        run = list(group)
        if errata:
            # In the outer margin, under any long mark before it, and no larger in large print.
            top = max(run[0].y, clear.get(left, 0))
            depth = max(0, round((max(s.y + s.measured.height for s in run) - top) * zoom))
            side, x = ("right", measure + MARK_GAP / zoom) if left else ("left", -INSET / zoom)
            mark = fragment("book/margin_mark", ids=errata[-MOST_IDS:], side=side, height=depth)
            block = block_of(mark, INSET - MARK_GAP, renderer)
            clear[left] = top + block.height / zoom
            yield PlacedPanel(f"{MARK} {next(numbers)}", block, x, top, 1 / zoom)
        for (row, block, scale, _, cuts), x, y in run:
            yield from (PlacedPanel(ANCHOR + part, Block(0, 0, ()), x, y) for part in row.parts)
            name = CONTINUED if cuts else PROSE if is_prose(row.content) else ROW
            yield PlacedPanel(f"{name} {next(numbers)}", block, x, y, scale, row.link)
            slots = renderer.render(block.fragments[0].fragment).slots if is_prose(row.content) else {}
            for name, (slot_x, slot_y, width, height) in slots.items():
                if name.startswith(LINK):
                    link = PlacedPanel(LINK + name.split(":", 2)[2], Block(width, height, ()), slot_x, slot_y)
                    yield link.moved(x, y, scale)
