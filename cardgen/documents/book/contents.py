"""The table of contents."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.documents.article import Article, ArticleRow, PageNumbers, reference, title_block
from cardgen.documents.book.pictures import Crest
from cardgen.documents.model import fragment
from cardgen.library.edition import Library


class Listing(NamedTuple):
    part: str
    title: str
    code: str = ""
    """A ship's type or a weapon's label."""
    crest: Crest | None = None
    below: tuple["Listing", ...] = ()
    full_title: str = ""
    """A ship's name with its empire's, which a card prints apart, for a browser's search to find."""


def contents_article(chapters: Sequence[Listing], library: Library, numbers: PageNumbers) -> Article:
    rows: list[ArticleRow] = []
    for chapter in chapters:
        heading = fragment("book/contents_chapter", title=chapter.title, crest=chapter.crest)
        rows.append(reference(heading, chapter.part, numbers, space=12, heads=bool(chapter.below)))
        rows += [
            reference(fragment("book/contents_line", title=entry.title, code=entry.code), entry.part, numbers)
            for entry in chapter.below
        ]
    header = title_block("Contents", library.settings.title)
    in_columns = tuple(row._replace(across="column") for row in rows)
    return Article("Contents", header, in_columns, (library.settings,), may_shrink=True)
