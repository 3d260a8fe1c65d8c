"""Which erratum last touched each sheet."""

from collections.abc import Iterator
from functools import cache, cached_property

from cardgen.cache import Cache
from cardgen.definitions.base import Definition
from cardgen.definitions.erratum import Erratum
from cardgen.definitions.library import Library
from cardgen.definitions.ship import Ship
from cardgen.digests import digest
from cardgen.publish.library import OpenLibrary
from cardgen.sheets.catalogue import Entry, catalogue, shared_entries, ship_entries


class Revisions:
    def __init__(self, opened: OpenLibrary, codes: Cache) -> None:
        self._errata, self._edition, self._codes = opened.errata, opened.edition, codes
        self._shared = cache(lambda count: {e.stem: e for e in shared_entries(opened.edition(count))})
        self.entries = catalogue(opened.library)

    @cached_property
    def _changed_by(self) -> dict[int, int]:
        """For the `id` of each definition that an erratum changed, that erratum's index."""
        changed_by: dict[int, int] = {}
        seen = set(map(id, _definitions(self._edition(0))))
        for count in range(len(self._errata)):
            # A definition that an erratum leaves alone is the very same object in the next edition.
            fresh = set(map(id, _definitions(self._edition(count + 1)))) - seen
            changed_by |= dict.fromkeys(fresh, count)
            seen |= fresh
        return changed_by

    def _as_it_was(self, entry: Entry, count: int) -> Entry | None:
        """After that many errata."""
        if not isinstance(ship := entry.sources[0], Ship):
            return self._shared(count).get(entry.stem)
        edition = self._edition(count)
        entries = ship_entries(ship.id, edition) if ship.id in edition.designs else ()
        return next((each for each in entries if each.stem == entry.stem), None)

    def _suspects(self, stem: str) -> Iterator[tuple[Erratum, Entry | None]]:
        """Each erratum that changed a source of the sheet, latest first, with the sheet as it was before."""
        after, count = self.entries[stem], len(self._errata)
        while count > 0:
            count -= 1
            # Only its own sources bear on a ship's sheet, so most errata can be passed over.
            if isinstance(after.sources[0], Ship):
                count = min(count, max(self._changed_by.get(id(source), -1) for source in after.sources))
                if count < 0:
                    return
            before = self._as_it_was(after, count)
            if not before or before.inputs != after.inputs:
                yield self._errata[count], before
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


def _definitions(library: Library) -> Iterator[Definition]:
    """Every kind that an erratum can change."""
    yield from (design.ship for design in library.designs.values())
    yield from (weapon for armoury in library.armoury.values() for weapon in armoury.values())
    yield from library.empires.values()
    yield from library.games.values()
