"""Which sheets a library has."""

from collections.abc import Iterable
from importlib import import_module

from cardgen.documents.entry import SheetEntry
from cardgen.documents.kinds import KINDS
from cardgen.library.edition import Library


def catalogue(library: Library, kinds: Iterable[str] = KINDS) -> dict[str, SheetEntry]:
    """By the path that each has in a build, without the file type. Each ship's own sheets are together."""
    entries: list[SheetEntry] = []
    for kind in kinds:
        for entry in import_module(KINDS[kind].module).entries(library):
            entry.kind, entry.sheet_id = kind, f"{KINDS[kind].folder}/{entry.name}"
            entries.append(entry)
    entries.sort(key=lambda entry: (False, entry.name) if KINDS[entry.kind].of_each_ship else (True, ""))
    return {entry.sheet_id: entry for entry in entries}
