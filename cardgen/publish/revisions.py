"""Which erratum last touched each sheet."""

from collections.abc import Iterator
from functools import cache

from cardgen.cache import Cache
from cardgen.definitions.erratum import Erratum
from cardgen.digests import digest
from cardgen.publish.library import OpenLibrary
from cardgen.sheets.catalogue import Entry, catalogue


class Revisions:
    def __init__(self, opened: OpenLibrary, codes: Cache) -> None:
        self._errata, self._codes = opened.errata, codes
        self._catalogue = cache(lambda count: catalogue(opened.edition(count)))
        self.entries: dict[str, Entry] = self._catalogue(len(self._errata))

    def _suspects(self, stem: str) -> Iterator[tuple[Erratum, Entry | None]]:
        """Each erratum that changed a source of the sheet, latest first, with the sheet as it was before."""
        after = self.entries[stem]
        for count, erratum in reversed(list(enumerate(self._errata))):
            before = self._catalogue(count).get(stem)
            if not before or before.inputs != after.inputs:
                yield erratum, before
            if not before:
                return
            after = before

    def history(self, stem: str) -> str:
        """A digest of all that the sheet and its revision depend on."""
        past = [
            (erratum.id, erratum.date, before and before.inputs) for erratum, before in self._suspects(stem)
        ]
        return digest(self.entries[stem].inputs, past)

    def last_touched_by(self, stem: str, code: str) -> Erratum | None:
        """`code` is the sheet's content code today."""
        self._codes.put(self.entries[stem].inputs, code)
        return next(
            (erratum for erratum, before in self._suspects(stem) if self.code_of(before) != code), None
        )

    def remembers(self, stem: str) -> bool:
        return bool(self._codes.get(self.entries[stem].inputs))

    def code_of(self, entry: Entry | None) -> str | None:
        if entry is None:
            return None
        code: str | None = self._codes.get(entry.inputs)
        if not code:
            try:
                code = entry.sheet().code
            except Exception:  # Earlier editions are not checked: the erratum may be what made it printable.
                return None
            self._codes.put(entry.inputs, code)
        return code
