"""Reading matter: rows that run down columns and on over as many pages as they need."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.definitions.base import Definition
from cardgen.sheets.model import Fill, Filled, Piece, piece

PageNumbers = Mapping[str, int]
"""Where each part of a book starts, by its name."""


class Row(NamedTuple):
    content: Piece | Filled
    space: float = 0.0
    """Above it, except at the top of a column."""
    heads: bool = False
    """It stays with the next row."""
    link: str = ""
    on_new_page: tuple["Row", ...] = ()
    """What takes its place at the top of a page, such as itself under its table's heads."""


class Article(NamedTuple):
    title: str
    header: Piece
    rows: tuple[Row, ...]
    sources: tuple[Definition, ...]
    columns: int = 1
    is_poster: bool = False
    """Its header fills the page."""


def headed(head: Row, lines: Iterable[Row]) -> list[Row]:
    """A table, whose head is repeated on each page that it runs on to."""
    return [head, *(line._replace(on_new_page=(head, line)) for line in lines)]


def title_block(title: str, kicker: str) -> Piece:
    return piece("book/title", title=title, kicker=kicker)


def page_number(number: int, role: str = "page-number") -> Piece:
    return piece("marks/text", text=str(number), role=role)


def reference(line: Piece, part: str, numbers: PageNumbers, space: float = 0.0, heads: bool = False) -> Row:
    """A line that leads to a part. Its size does not depend on the number, which may not be known yet."""
    fills = (Fill("page", page_number(numbers[part]), "end"),) if part in numbers else ()
    return Row(Filled(line, fills), space, heads, part)
