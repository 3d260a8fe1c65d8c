"""The changes to words, as the bulletin and a book's errata list them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.documents.article import ArticleRow
from cardgen.documents.errata.redline import RedlineRun
from cardgen.documents.model import fragment


class Rewording(NamedTuple):
    rule: str
    subject: str
    happened: str
    """Such as "description changed"."""
    errata: str
    paragraphs: list[tuple[RedlineRun, ...]]
    remark: str = ""


def rewording_rows(rewordings: Iterable[Rewording]) -> Iterator[ArticleRow]:
    yield ArticleRow(fragment("errata/redline_key"), 4, heads=True)
    for rule, subject, happened, errata, paragraphs, remark in rewordings:
        head = fragment("errata/rewording", rule=rule, subject=subject, happened=happened, errata=errata)
        yield ArticleRow(head, 7, heads=bool(paragraphs))
        yield from (ArticleRow(fragment("errata/redline", runs=runs, role=""), 2) for runs in paragraphs)
        if remark:
            yield ArticleRow(fragment("errata/redline", runs=(RedlineRun(remark),), role="remark"), 2)
