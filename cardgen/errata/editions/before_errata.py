"""The library as it stood before some of its errata."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache

from cardgen.build.folder.manifest import Record
from cardgen.build.folder.records import panel_records, sources_behind
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Options, Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.errata.editions.older_edition import (
    AsPrinted,
    Reason,
    Reprint,
    always_stamps,
    identities,
    texts_behind,
)
from cardgen.layout.page import Page
from cardgen.library.base import Source
from cardgen.library.problems import ProblemsError


class EarlierEdition:
    def __init__(
        self, name: str, opened: OpenLibrary, settled: int, options: Options, selection: Selection
    ) -> None:
        self.name, self.settled, self.library = name, settled, opened.edition(settled)
        self.errata: Collection[str] = {erratum.id for erratum in opened.errata[:settled]}
        self.printer = SheetPrinter(opened, options)
        self._old = SheetPrinter(
            replace(opened, library=self.library, errata=opened.errata[:settled]), options
        )
        self.sheet_ids, old_sheet_ids = self.printer.sheet_ids(selection), self._old.sheet_ids(selection)
        self.removed = sorted(
            f"{sheet_id}.pdf" for sheet_id in old_sheet_ids if sheet_id not in self.printer.entries
        )
        self.texts: Collection[str] = texts_behind(self._old, old_sheet_ids)
        self._last_pages = lru_cache(maxsize=1)(self._pages)
        self.sources: Mapping[str, Source] = {
            name: each.source for name, each in sources_behind(self._old, old_sheet_ids).items()
        }

    def reprints(self, jobs: int | None) -> list[Reprint]:
        old, new = self._old, self.printer
        later = {erratum.id for erratum in new.opened.errata[self.settled :]}
        reached = [
            sheet_id
            for sheet_id in self.sheet_ids
            if sheet_id not in old.entries
            or old.revisions.history(sheet_id) != new.revisions.history(sheet_id)
        ]
        found = []
        for sheet_id, (code, revision, stamp) in identities(new, reached, jobs).items():
            if revision not in later:
                continue
            old_code = old.revisions.code_of(old.entries.get(sheet_id))
            if old_code and not always_stamps(new) and self._prints_the_same(sheet_id):
                continue
            reason: Reason = "new" if not old_code else "revision" if old_code == code else "changed"
            old_stamp = old.revision(sheet_id, old_code)[1] if old_code else ""
            found.append(Reprint(sheet_id, (f"{sheet_id}.pdf",), reason, code, stamp, old_stamp))
        return found

    def _prints_the_same(self, sheet_id: str) -> bool:
        old, new = self._old, self.printer
        is_titled_alike = old.draft(sheet_id).sheet.title == new.draft(sheet_id).sheet.title
        return is_titled_alike and self.panel_records(sheet_id) == _records(new, new.pages(sheet_id))

    def as_printed(self, selection: Selection) -> AsPrinted:
        return AsPrinted(self._old.opened)

    def pages(self, sheet_id: str) -> list[Page] | None:
        return self._last_pages(sheet_id)

    def _pages(self, sheet_id: str) -> list[Page] | None:
        try:
            return (
                self._old.pages(sheet_id)
                if self._old.revisions.code_of(self._old.entries.get(sheet_id))
                else None
            )
        except ProblemsError:  # An erratum may be what made it printable.
            return None

    def panel_records(self, sheet_id: str) -> list[Record] | None:
        pages = self.pages(sheet_id)
        return _records(self._old, pages) if pages else None


def _records(printer: SheetPrinter, pages: list[Page]) -> list[Record]:
    return [panel_records(page, printer.renderer) for page in pages]
