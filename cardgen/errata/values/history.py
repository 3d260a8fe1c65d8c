"""Traces a difference back to the errata that made it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from cardgen.build.folder.records import definition_name
from cardgen.build.open_library import OpenLibrary
from cardgen.errata.values.differences import differences
from cardgen.errata.values.model import Difference
from cardgen.library.base import Definition
from cardgen.library.edition import Library


def definitions_of(library: Library) -> dict[str, Definition]:
    """By their names in a manifest."""
    parts = (part for rules in library.games.values() for part in rules.parts)
    return {definition_name(definition): definition for definition in (*library.definitions(), *parts)}


class ErrataHistory:
    def __init__(self, opened: OpenLibrary, settled: int) -> None:
        """The first `settled` errata are in both editions, unless they have been edited."""
        self._errata, self._settled = opened.errata, settled
        self._edition = cache(lambda count: definitions_of(opened.edition(count)))
        self._steps = cache(self._steps_of)

    def _steps_of(self, name: str) -> list[tuple[int, Difference]]:
        versions = [self._edition(count).get(name) for count in range(len(self._errata) + 1)]
        return [
            (number, difference)
            for number, (old, new) in enumerate(pairwise(versions))
            if old and new and old is not new
            for difference in differences(old.source, new.source)
        ]

    def behind(self, name: str, difference: Difference) -> tuple[str, ...]:
        """The ids of the errata that made it, in order."""
        steps = self._steps(name)
        later = [(number, step) for number, step in steps if number >= self._settled]
        # Several errata may change one list. One that made just this difference made all of it.
        numbers = [number for number, step in later if step.is_same_as(difference)][-1:] or [
            *(number for number, step in steps if number < self._settled and step.is_same_as(difference)),
            *(number for number, step in later if step.overlaps(difference)),
        ]
        return tuple(dict.fromkeys(self._errata[number].id for number in numbers))

    def position(self, errata: Sequence[str]) -> int:
        """Of the last of these errata. What no erratum made comes after them all."""
        ids = [erratum.id for erratum in self._errata]
        return ids.index(errata[-1]) if errata else len(ids)

    def named(self) -> set[str]:
        """What the errata themselves name, in lower case."""
        changes = (change for erratum in self._errata for change in erratum.changes)
        return {(change.weapon or change.ship or change.empire or "").casefold() for change in changes}
