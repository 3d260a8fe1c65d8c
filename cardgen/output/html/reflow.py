"""A page with prose has no fixed size on the web: its rows follow one another, and their lines reflow."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape

from cardgen.documents.article import LINK
from cardgen.layout.article import CONTINUED, HEADER, MARK, PROSE, ROW, is_running_text, kind_of
from cardgen.layout.page import Page, PlacedPanel
from cardgen.layout.page_numbers import ANCHOR

REFERENCE = re.compile(r'<cite data-to="([^"]*)">([^<]*)</cite>')
USUAL_SPACE, MOST_SPACE = 6, 40


class WebRow(NamedTuple):
    content: str
    classes: str
    width: float
    """Of the paper's, for a row that is not prose."""
    zoom: float
    space: float
    ids: list[str]
    address: str
    errata: str
    """The markup of its mark."""


def is_reflowed(page: Page) -> bool:
    return any(kind_of(panel) in (PROSE, CONTINUED) for panel in page.panels)


def is_row(panel: PlacedPanel) -> bool:
    return is_running_text(panel) or panel.name == HEADER or panel.name.startswith((ANCHOR, LINK))


def anchor_id(part: str) -> str:
    return quote(part.replace(" ", "-"), safe="")


def with_links(content: str, addresses: Mapping[str, str]) -> str:
    """A template may not hold a link, so they are made here, and only to the book's own parts."""

    def link(found: re.Match[str]) -> str:
        address = addresses.get(found[1])
        return f'<a href="#{escape(address)}"><cite>{found[2]}</cite></a>' if address else found[0]

    return REFERENCE.sub(link, content)


def rows_of(
    page: Page, markup: Callable[[PlacedPanel], str], addresses: Mapping[str, str], seen: set[str]
) -> Iterator[WebRow]:
    """A paragraph that paper divides stands whole on its first page. `seen` has the anchors so far."""
    ids, bottom, mark, is_named = list[str](), 0.0, None, False
    for panel in filter(is_row, page.panels):
        kind, (_, y, width, height) = kind_of(panel), panel.rectangle
        if panel.name.startswith(ANCHOR):
            if (part := panel.name.removeprefix(ANCHOR)) not in seen:
                seen.add(part)
                ids.append(anchor_id(part))
        elif kind == MARK:
            mark, is_named = panel, False
        elif kind in (HEADER, ROW, PROSE):
            if is_named and mark and not mark.y - 1 < y < mark.y + mark.rectangle[3] - 1:
                mark = None
            classes = [kind, *["across"] * (width > page.width / 2), *["revised"] * bool(mark)]
            space = abs(y - bottom) if -1 < y - bottom < MOST_SPACE else USUAL_SPACE
            yield WebRow(
                with_links(markup(panel), addresses),
                " ".join(f"is-{name}" for name in classes),
                0 if kind == PROSE else panel.block.width,
                round(panel.scale, 3),
                round(space, 1),
                ids,
                addresses.get(panel.link, ""),
                markup(mark) if mark and not is_named else "",
            )
            ids, bottom, is_named = [], y + height, True
