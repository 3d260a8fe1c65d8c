"""The list of errata that ends a book."""

from collections.abc import Sequence

from cardgen.build.folder.book_record import has_every_ship
from cardgen.build.folder.records import sources_behind
from cardgen.build.options import Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.article import Article
from cardgen.documents.book.errata import errata_article
from cardgen.documents.errata.bulletin import Amendment
from cardgen.errata.editions.older_edition import texts_behind, withholds
from cardgen.errata.values.changes import changes_by_erratum, public_errata
from cardgen.errata.values.history import definitions_of
from cardgen.errata.values.reported import in_rule_order, reworded_by, some_of


def errata_chapter(printer: SheetPrinter, sheet_ids: Sequence[str], selection: Selection) -> Article | None:
    """A book of part of a library has only the errata to that part."""
    opened, library = printer.opened, printer.library
    is_whole = has_every_ship([selection]) and not withholds(printer, sheet_ids)
    shown = definitions_of(library) if is_whole else sources_behind(printer, sheet_ids)
    texts = texts_behind(printer, sheet_ids)
    changes = {
        erratum: [change for change in made if is_whole or change.subject]
        for erratum, made in changes_by_erratum(opened, shown, texts).items()
    }
    amendments = {
        erratum: [
            Amendment(
                some_of([c.subject, *c.likewise]),
                c.what,
                c.old,
                c.new,
                c.rule,
                c.provisional,
                c.was_provisional,
            )
            for c in made
            if c.kind == "value"
        ]
        for erratum, made in changes.items()
    }
    if not (errata := [erratum for erratum in opened.errata if is_whole or changes[erratum.id]]):
        return None
    words = in_rule_order(change for made in changes.values() for change in made)
    rewordings = [change.rewording for change in words]
    return errata_article(
        public_errata(errata, shown, texts, library), amendments, rewordings, reworded_by(words), library
    )
