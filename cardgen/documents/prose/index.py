"""The index of rule numbers."""

from collections.abc import Iterable, Iterator

from cardgen.documents.article import Article, ArticleRow, PageNumbers, reference, title_block
from cardgen.documents.model import fragment
from cardgen.documents.prose.rows import clause_title
from cardgen.documents.prose.runs import clause_part
from cardgen.library.edition import Library
from cardgen.library.prose.model import Prose
from cardgen.library.prose.rule_numbers import rule_order, section_of, usual_number

INDEX, INDEX_TITLE = "index", "Index of rules"
UNDER_TITLE = 120


class RuleIndex:
    def __init__(self, texts: Iterable[Prose], library: Library) -> None:
        clauses = sorted((c for prose in texts for c in prose.clauses), key=lambda c: rule_order(c.number))
        self.titles = {clause.number: clause_title(clause, library) for clause in clauses}
        self._settings = library.settings

    def article(self, numbers: PageNumbers) -> Article:
        title = title_block(INDEX_TITLE, self._settings.title)
        top = ArticleRow(title, 34, True, across="page", needs=UNDER_TITLE, parts=(INDEX,), topic=INDEX_TITLE)
        return Article(INDEX_TITLE, None, (top, *self._lines(numbers)), (self._settings,))

    def _lines(self, numbers: PageNumbers) -> Iterator[ArticleRow]:
        section = ""
        for number, title in self.titles.items():
            opens, section = section_of(number) != section, section_of(number)
            line = fragment(
                "book/index_line", number=number, title=title, opens=usual_number(number) == section
            )
            row = reference(line, clause_part(number), numbers, 6 * opens, role="index-number")
            yield row._replace(across="column")
