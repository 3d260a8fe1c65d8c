"""Finds the clauses whose words stand, but that quote a value that an erratum changed."""

from itertools import pairwise

from cardgen.build.open_library import OpenLibrary
from cardgen.documents.article import ArticleRow
from cardgen.documents.prose.runs import clause_part
from cardgen.documents.prose.texts import TextEntry
from cardgen.rules.prose.live_values import plain_words


def marked_rows(entry: TextEntry, opened: OpenLibrary) -> tuple[ArticleRow, ...]:
    """Its rows, with those errata too in the margin."""
    marks: dict[str, tuple[str, ...]] = {}
    for clause in entry.prose.clauses if opened.errata else ():
        if "{{" in clause.markdown:
            words = (plain_words(clause, opened.edition(count)) for count in range(len(opened.errata) + 1))
            steps = zip(opened.errata, pairwise(words), strict=True)
            ids = (erratum.id for erratum, (was, now) in steps if was != now or erratum.id in clause.errata)
            marks[clause_part(clause.number)] = tuple(ids)
    return tuple(
        row._replace(margin=next((marks[part] for part in row.parts if part in marks), row.margin))
        for row in entry.rows
    )
