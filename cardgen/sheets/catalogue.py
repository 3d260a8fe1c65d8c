"""Which sheets a library has."""

from collections.abc import Iterable
from importlib import import_module

from cardgen.definitions.library import Library
from cardgen.sheets.entry import SheetEntry
from cardgen.sheets.kinds import KINDS


def catalogue(library: Library, kinds: Iterable[str] = KINDS) -> dict[str, SheetEntry]:
    """By the path that each has in a build, without the file type. Each ship's own sheets are together."""
    entries: list[SheetEntry] = []
    for kind in kinds:
        for entry in import_module(KINDS[kind].module).entries(library):
            entry.kind, entry.stem = kind, f"{KINDS[kind].folder}/{entry.name}"
            entries.append(entry)
    entries.sort(key=lambda entry: (False, entry.name) if KINDS[entry.kind].of_each_ship else (True, ""))
    return {entry.stem: entry for entry in entries}
