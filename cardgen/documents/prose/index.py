"""The index of rule numbers."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from cardgen.documents.article import Article, ArticleRow, PageNumbers, reference
from cardgen.documents.model import fragment
from cardgen.documents.prose.rows import clause_title, title_row
from cardgen.documents.prose.runs import clause_part
from cardgen.documents.prose.texts import TextEntry
from cardgen.library.edition import Library
from cardgen.library.prose.rule_numbers import rule_order, section_of, usual_number

INDEX, INDEX_TITLE = "index", "Index of rules"
# It starts on a new page, unless all of it fits.
WHOLE_PAGE = 1000


class RuleIndex:
    def __init__(self, texts: Iterable[TextEntry], library: Library) -> None:
        lines: dict[str, tuple[str, str, str]] = {}
        for text in texts:
            for clause in text.prose.clauses:
                title = clause_title(clause, library)
                lines[usual_number(clause.number)] = clause.number, title, clause_part(clause.number)
            # A scenario's clauses, say, have no heading with the number that they share.
            if len(sections := {section_of(clause.number) for clause in text.prose.clauses}) == 1:
                lines.setdefault(section := sections.pop(), (section, text.title, text.sheet_id))
        self.lines = [lines[number] for number in sorted(lines, key=rule_order)]
        self._settings = library.settings

    def article(self, numbers: PageNumbers) -> Article:
        title = title_row(INDEX_TITLE, self._settings.title)._replace(needs=WHOLE_PAGE, parts=(INDEX,))
        return Article(INDEX_TITLE, None, (title, *self._rows(numbers)), (self._settings,))

    def _rows(self, numbers: PageNumbers) -> Iterator[ArticleRow]:
        for section, run in groupby(self.lines, lambda line: section_of(line[0])):
            lines = list(run)
            for position, (number, title, part) in enumerate(lines):
                opens = usual_number(number) == section
                line = fragment("book/index_line", number=number, title=title, opens=opens)
                heads = opens and len(lines) > 1
                row = reference(line, part, numbers, 1 if position else 7, heads, "index-number")
                yield row._replace(across="column")
