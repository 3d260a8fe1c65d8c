"""The library as it stood before some of its errata."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from cardgen.compose.page import Page
from cardgen.definitions.base import Source
from cardgen.definitions.problems import ProblemsError
from cardgen.publish.building.manifest import Record
from cardgen.publish.building.records import panel_records
from cardgen.publish.comparison.editions.baseline import (
    Reason,
    Reprint,
    always_stamps,
    identities,
    sources_behind,
)
from cardgen.publish.library import OpenLibrary
from cardgen.publish.options import Options, Selection
from cardgen.publish.printer import Printer


class EarlierEdition:
    def __init__(
        self, name: str, opened: OpenLibrary, settled: int, options: Options, selection: Selection
    ) -> None:
        self.name, self.settled, self.library = name, settled, opened.edition(settled)
        self.printer = Printer(opened, options)
        self._old = Printer(replace(opened, library=self.library, errata=opened.errata[:settled]), options)
        self.stems, old_stems = self.printer.stems(selection), self._old.stems(selection)
        self.removed = sorted(f"{stem}.pdf" for stem in old_stems if stem not in self.printer.entries)
        self._last_pages = lru_cache(maxsize=1)(self._pages)
        self.sources: Mapping[str, Source] = {
            name: each.source for name, each in sources_behind(self._old, old_stems).items()
        }

    def reprints(self, jobs: int | None) -> list[Reprint]:
        old, new = self._old, self.printer
        later = {erratum.id for erratum in new.opened.errata[self.settled :]}
        reached = [
            stem
            for stem in self.stems
            if stem not in old.entries or old.revisions.history(stem) != new.revisions.history(stem)
        ]
        found = []
        for stem, (code, revision, stamp) in identities(new, reached, jobs).items():
            if revision not in later:
                continue
            old_code = old.revisions.code_of(old.entries.get(stem))
            if old_code and not always_stamps(new) and self._prints_the_same(stem):
                continue
            reason: Reason = "new" if not old_code else "revision" if old_code == code else "changed"
            old_stamp = old.revision(stem, old_code)[1] if old_code else ""
            found.append(Reprint(stem, (f"{stem}.pdf",), reason, code, stamp, old_stamp))
        return found

    def _prints_the_same(self, stem: str) -> bool:
        old, new = self._old, self.printer
        is_titled_alike = old.draft(stem).sheet.title == new.draft(stem).sheet.title
        return is_titled_alike and self.panel_records(stem) == _records(new, new.pages(stem))

    def pages(self, stem: str) -> list[Page] | None:
        return self._last_pages(stem)

    def _pages(self, stem: str) -> list[Page] | None:
        try:
            return self._old.pages(stem) if self._old.revisions.code_of(self._old.entries.get(stem)) else None
        except ProblemsError:  # An erratum may be what made it printable.
            return None

    def panel_records(self, stem: str) -> list[Record] | None:
        pages = self.pages(stem)
        return _records(self._old, pages) if pages else None


def _records(printer: Printer, pages: list[Page]) -> list[Record]:
    return [panel_records(page, printer.press) for page in pages]
