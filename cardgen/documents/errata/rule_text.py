"""The changes to words, as the bulletin and a book's errata list them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.documents.article import ArticleRow
from cardgen.documents.errata.redline import Run
from cardgen.documents.model import fragment
from cardgen.library.erratum import Erratum


class Rewording(NamedTuple):
    rule: str
    subject: str
    happened: str
    """Such as "description changed"."""
    errata: str
    paragraphs: list[tuple[Run, ...]]
    remark: str = ""


def reason_for(erratum: Erratum) -> str:
    """A clarification's own words are printed under its rule."""
    return erratum.why if erratum.changes else "A clarification, which changes nothing."


def rewording_rows(rewordings: Iterable[Rewording]) -> Iterator[ArticleRow]:
    yield ArticleRow(fragment("errata/redline_key"), 4, heads=True)
    for rule, subject, happened, errata, paragraphs, remark in rewordings:
        head = fragment("errata/rewording", rule=rule, subject=subject, happened=happened, errata=errata)
        yield ArticleRow(head, 7, heads=bool(paragraphs))
        yield from (ArticleRow(fragment("errata/redline", runs=runs, role=""), 2) for runs in paragraphs)
        if remark:
            yield ArticleRow(fragment("errata/redline", runs=(Run(remark),), role="remark"), 2)
