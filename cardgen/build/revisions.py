"""Finds the last erratum that changed each sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise

from cardgen.build.open_library import OpenLibrary
from cardgen.cache import Cache
from cardgen.digests import digest
from cardgen.documents.catalogue import catalogue
from cardgen.documents.entry import SheetEntry
from cardgen.documents.kinds import KINDS
from cardgen.library.erratum import Erratum


class Revisions:
    def __init__(self, opened: OpenLibrary, codes: Cache) -> None:
        self._errata, self._edition, self._codes = opened.errata, opened.edition, codes
        self._shared = cache(lambda count, kind: catalogue(opened.edition(count), [kind]))
        self.history = cache(self._history)
        self.entries = catalogue(opened.library)

    @cached_property
    def _changed_by(self) -> dict[str, int]:
        """By the digest of each definition that an erratum left changed: the last such erratum's index."""
        editions = (self._edition(count) for count in range(len(self._errata) + 1))
        digests = pairwise({each.digest for each in edition.definitions()} for edition in editions)
        return {name: count for count, (before, after) in enumerate(digests) for name in after - before}

    def _as_it_was(self, entry: SheetEntry, count: int) -> SheetEntry | None:
        """After that many errata."""
        if not KINDS[entry.kind].of_each_ship:
            return self._shared(count, entry.kind).get(entry.sheet_id)
        edition = self._edition(count)
        designs = {name: edition.designs[name] for name in entry.library.designs if name in edition.designs}
        return catalogue(replace(edition, designs=designs), [entry.kind]).get(entry.sheet_id)

    def _suspects(self, sheet_id: str) -> Iterator[tuple[Erratum, SheetEntry | None]]:
        """Each erratum that changed a source of the sheet, latest first, with the sheet as it was before."""
        after, count = self.entries[sheet_id], len(self._errata)
        while count > 0:
            count -= 1
            # Only its own sources bear on a ship's sheet, so most errata can be passed over.
            if KINDS[after.kind].of_each_ship:
                count = min(count, max(self._changed_by.get(source.digest, -1) for source in after.sources))
                if count < 0:
                    return
            before = self._as_it_was(after, count)
            if not before or before.inputs != after.inputs:
                yield self._errata[count], before
            if not before:
                return
            after = before

    def _history(self, sheet_id: str) -> str:
        """A digest of all that the sheet and its revision depend on."""
        past = [
            (erratum.id, erratum.date, before and before.inputs)
            for erratum, before in self._suspects(sheet_id)
        ]
        return digest(self.entries[sheet_id].inputs, past)

    def last_touched_by(self, sheet_id: str, code: str) -> Erratum | None:
        """`code` is the sheet's content code today."""
        self._codes.put(self.entries[sheet_id].inputs, code)
        return next(
            (erratum for erratum, before in self._suspects(sheet_id) if self.code_of(before) != code), None
        )

    def remembers(self, sheet_id: str) -> bool:
        return bool(self._codes.get(self.entries[sheet_id].inputs))

    def code_of(self, entry: SheetEntry | None) -> str | None:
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
