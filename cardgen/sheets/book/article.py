"""Reading matter: rows that run down columns and on over as many pages as they need."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.definitions.base import Definition
from cardgen.sheets.model import Fill, Filled, Piece, piece

# A row is never split, so a paragraph is cut into rows well short of a page.
LONGEST_PARAGRAPH = 1400

PageNumbers = Mapping[str, int]
"""Where each part of a book starts, by its name."""


class Row(NamedTuple):
    content: Piece | Filled
    space: float = 0.0
    """Above it, except at the top of a column."""
    heads: bool = False
    """It stays with the next row."""
    link: str = ""


class Article(NamedTuple):
    title: str
    header: Piece
    rows: tuple[Row, ...]
    sources: tuple[Definition, ...]
    columns: int = 1
    is_poster: bool = False
    """Its header fills the page."""


def title_block(title: str, kicker: str) -> Piece:
    return piece("book/title", title=title, kicker=kicker)


def page_number(number: int, role: str = "page-number") -> Piece:
    return piece("marks/text", text=str(number), role=role)


def reference(line: Piece, part: str, numbers: PageNumbers, space: float = 0.0, heads: bool = False) -> Row:
    """A line that leads to a part. Its size does not depend on the number, which may not be known yet."""
    fills = (Fill("page", page_number(numbers[part]), "end"),) if part in numbers else ()
    return Row(Filled(line, fills), space, heads, part)


def paragraphs(text: str) -> Iterator[str]:
    for paragraph in re.split(r"\n\s*\n", text):
        run = ""
        for sentence in re.split(r"(?<=[.!?]) ", " ".join(paragraph.split())):
            for words in textwrap.wrap(sentence, LONGEST_PARAGRAPH):
                if run and len(run) + len(words) > LONGEST_PARAGRAPH:
                    yield run
                    run = ""
                run = f"{run} {words}".lstrip()
        if run:
            yield run


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
