"""A book's list of errata."""

from collections.abc import Sequence

from cardgen.definitions.erratum import Erratum
from cardgen.definitions.library import Library
from cardgen.sheets.book.article import Article, Row, paragraphs, title_block
from cardgen.sheets.model import piece


def errata_article(errata: Sequence[Erratum], library: Library) -> Article:
    rows = [Row(piece("book/errata_lede"))]
    for erratum in errata:
        rows.append(Row(piece("book/erratum", id=erratum.id, date=erratum.date.isoformat()), 16, heads=True))
        rows += [Row(piece("book/paragraph", text=text, role="why"), 4) for text in paragraphs(erratum.why)]
    return Article("Errata", title_block("Errata", library.settings.title), tuple(rows), tuple(errata))
