"""A book's list of errata."""

from collections.abc import Mapping, Sequence

from cardgen.definitions.erratum import Erratum
from cardgen.definitions.library import Library
from cardgen.sheets.book.article import Article, Row, headed, title_block
from cardgen.sheets.errata.bulletin import Amendment
from cardgen.sheets.model import Piece, piece
from cardgen.sheets.numbers import DASH, daggered
from cardgen.sheets.phrases import around_changes, paragraphs

# A rewritten description would not fit a cell, and the book prints the new one in full elsewhere.
LONGEST_VALUE = 300


def errata_article(
    errata: Sequence[Erratum], amendments: Mapping[str, Sequence[Amendment]], library: Library
) -> Article:
    """`amendments` is by erratum."""
    rows = [Row(piece("book/errata_lede"))]
    for erratum in errata:
        rows.append(Row(piece("book/erratum", id=erratum.id, date=erratum.date.isoformat()), 18, heads=True))
        rows += [Row(piece("book/paragraph", text=text, role="why"), 4) for text in paragraphs(erratum.why)]
        if amendments[erratum.id]:
            lines = (Row(_line(amendment)) for amendment in amendments[erratum.id])
            rows += headed(Row(piece("book/amendment_head"), 4, heads=True), lines)
    sources = (*errata, *(design.ship for design in library.designs.values()))
    return Article("Errata", title_block("Errata", library.settings.title), tuple(rows), sources)


def _line(amendment: Amendment) -> Piece:
    subject, what, old, new, rule, provisional, _ = amendment
    before, after = around_changes(old or "", new or "", LONGEST_VALUE)
    was = DASH if old is None else before
    now = "removed" if new is None else daggered(after or "added", provisional)
    return piece("book/amendment", subject=subject, what=what, was=was, now=now, rule=rule)
