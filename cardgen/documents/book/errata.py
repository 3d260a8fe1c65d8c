"""A book's list of errata, which is set as the bulletin is."""

from collections.abc import Mapping, Sequence

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.article import Article, ArticleRow, title_block
from cardgen.documents.errata.bulletin import Amendment, errata_rows
from cardgen.documents.errata.rule_text import Rewording
from cardgen.documents.model import fragment
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum


def errata_article(
    errata: Sequence[Erratum],
    amendments: Mapping[str, Sequence[Amendment]],
    rewordings: Sequence[Rewording],
    reworded: Mapping[str, str],
    library: Library,
) -> Article:
    """`amendments` and `reworded` are by erratum."""
    changes = [(erratum, amendments[erratum.id]) for erratum in errata]
    lede = ArticleRow(fragment("book/errata_lede"))
    rows = lede, *errata_rows(changes, rewordings, reworded, bold_font(library))
    sources = (*errata, *(design.ship for design in library.designs.values()))
    return Article("Errata", title_block("Errata", library.settings.title), rows, sources)
