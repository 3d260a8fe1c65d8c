"""A book's list of errata."""

from collections.abc import Mapping, Sequence

from cardgen.documents.article import Article, ArticleRow, headed, title_block
from cardgen.documents.errata.bulletin import Amendment
from cardgen.documents.errata.rule_text import Rewording, reason_for, rewording_rows
from cardgen.documents.model import Fragment, fragment
from cardgen.documents.numbers import DASH, daggered
from cardgen.documents.phrases import around_changes, paragraphs
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum

# A longer value would not fit a cell, and the book prints the new one in full elsewhere.
LONGEST_VALUE = 300


def errata_article(
    errata: Sequence[Erratum],
    amendments: Mapping[str, Sequence[Amendment]],
    rewordings: Sequence[Rewording],
    reworded: Mapping[str, str],
    library: Library,
) -> Article:
    """`amendments` is by erratum, and `reworded` leads from an erratum to its rewordings."""
    rows = [ArticleRow(fragment("book/errata_lede"))]
    for erratum in errata:
        rows.append(
            ArticleRow(fragment("book/erratum", id=erratum.id, date=erratum.date.isoformat()), 18, heads=True)
        )
        rows += [
            ArticleRow(fragment("book/paragraph", text=text, role="why"), 4)
            for text in paragraphs(reason_for(erratum))
        ]
        if amendments[erratum.id]:
            lines = (ArticleRow(_line(amendment)) for amendment in amendments[erratum.id])
            rows += headed(ArticleRow(fragment("book/amendment_head"), 4, heads=True), lines)
        if erratum.id in reworded:
            rows.append(ArticleRow(fragment("book/paragraph", text=reworded[erratum.id], role="quiet"), 4))
    if rewordings:
        heading = fragment("book/erratum", id="Wording", date="in order of rule number")
        rows += [ArticleRow(heading, 18, heads=True), *rewording_rows(rewordings)]
    sources = (*errata, *(design.ship for design in library.designs.values()))
    return Article("Errata", title_block("Errata", library.settings.title), tuple(rows), sources)


def _line(amendment: Amendment) -> Fragment:
    subject, what, old, new, rule, provisional, _ = amendment
    before, after = around_changes(old or "", new or "", LONGEST_VALUE)
    was = DASH if old is None else before
    now = "removed" if new is None else daggered(after or "added", provisional)
    return fragment("book/amendment", subject=subject, what=what, was=was, now=now, rule=rule)
