"""An article is reading matter: rows that run down columns, over as many pages as they need."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.digests import digest
from cardgen.documents.model import Content, Fill, Filled, Fragment, Sheet, fragment
from cardgen.library.base import Definition

PageNumbers = Mapping[str, int]
"""Where each part of a book starts, by its name."""
CLAUSE = "clause "
"""With a rule number, the name of the part that is that clause."""
LINK = "to:"
"""Starts the id of an element in prose that leads to a part: `to:3:clause E1.2`."""


class ArticleRow(NamedTuple):
    content: Content
    space: float = 0.0
    """Above it, except at the top of a column."""
    heads: bool = False
    """It stays with the next row."""
    link: str = ""
    on_new_page: tuple["ArticleRow", ...] = ()
    """What takes its place at the top of a page, such as itself under its table's heads."""
    across: Literal["column", "page", "either"] = "page"
    """With "either", it stands in one of two columns unless it needs the page's width."""
    floats: bool = False
    """If it does not fit, the text that follows it may fill the room."""
    needs: float = 0.0
    """The least room under it, or else it starts a new page."""
    parts: tuple[str, ...] = ()
    """The names by which links and the contents find it."""
    margin: tuple[str, ...] = ()
    """The ids of errata, to print beside it."""
    topic: str = ""
    """The running head, from here on."""


class Article(NamedTuple):
    title: str
    header: Fragment | None
    rows: tuple[ArticleRow, ...]
    sources: tuple[Definition, ...]
    may_shrink: bool = False
    """Smaller type is better for it than a few lines on a page of their own."""
    is_poster: bool = False
    """Its header fills the page."""


@dataclass(frozen=True, kw_only=True)
class ArticleSheet(Sheet):
    """A sheet that has an article in place of faces."""

    article: Article
    marked_rows: tuple[ArticleRow, ...] = ()
    """To print in place of its own. Their marks come from earlier editions, which its code leaves out."""

    @cached_property
    def code(self) -> str:
        return digest(self.title, self.article.header, self.article.rows)


def is_prose(content: object) -> bool:
    """Running text is set by WeasyPrint's paged layout, and so may be cut at the foot of a column."""
    return isinstance(content, Fragment) and content.template.startswith("prose/")


def headed(head: ArticleRow, lines: Iterable[ArticleRow]) -> list[ArticleRow]:
    """A table, whose head is repeated on each page that it runs on to."""
    return [head, *(line._replace(on_new_page=(head, line)) for line in lines)]


def title_block(title: str, kicker: str) -> Fragment:
    return fragment("book/title", title=title, kicker=kicker)


def page_number(number: int, role: str = "page-number") -> Fragment:
    return fragment("marks/text", text=str(number), role=role)


def reference(
    line: Fragment,
    part: str,
    numbers: PageNumbers,
    space: float = 0.0,
    heads: bool = False,
    role: str = "page-number",
) -> ArticleRow:
    """A line that leads to a part. Its size does not depend on the number, which may not be known yet."""
    fills = (Fill("page", page_number(numbers[part], role), "end"),) if part in numbers else ()
    return ArticleRow(Filled(line, fills), space, heads, part)
