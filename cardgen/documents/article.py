"""An article is reading matter: rows that run down columns, over as many pages as they need."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.documents.model import Fill, Filled, Fragment, fragment
from cardgen.library.base import Definition

PageNumbers = Mapping[str, int]
"""Where each part of a book starts, by its name."""


class ArticleRow(NamedTuple):
    content: Fragment | Filled
    space: float = 0.0
    """Above it, except at the top of a column."""
    heads: bool = False
    """It stays with the next row."""
    link: str = ""
    on_new_page: tuple["ArticleRow", ...] = ()
    """What takes its place at the top of a page, such as itself under its table's heads."""


class Article(NamedTuple):
    title: str
    header: Fragment
    rows: tuple[ArticleRow, ...]
    sources: tuple[Definition, ...]
    columns: int = 1
    is_poster: bool = False
    """Its header fills the page."""


def headed(head: ArticleRow, lines: Iterable[ArticleRow]) -> list[ArticleRow]:
    """A table, whose head is repeated on each page that it runs on to."""
    return [head, *(line._replace(on_new_page=(head, line)) for line in lines)]


def title_block(title: str, kicker: str) -> Fragment:
    return fragment("book/title", title=title, kicker=kicker)


def page_number(number: int, role: str = "page-number") -> Fragment:
    return fragment("marks/text", text=str(number), role=role)


def reference(
    line: Fragment, part: str, numbers: PageNumbers, space: float = 0.0, heads: bool = False
) -> ArticleRow:
    """A line that leads to a part. Its size does not depend on the number, which may not be known yet."""
    fills = (Fill("page", page_number(numbers[part]), "end"),) if part in numbers else ()
    return ArticleRow(Filled(line, fills), space, heads, part)
