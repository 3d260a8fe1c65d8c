"""Traces a fault on a sheet back to the definition that caused it."""

from collections.abc import Iterator, Mapping

from cardgen.documents.model import Sheet
from cardgen.library.base import Definition
from cardgen.library.problems import KeyPath, Place, Problem


def _paths_holding(text: str, value: object, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(value, str):
        if text in value:
            yield path
    elif isinstance(value, Mapping | list | tuple):
        for key, child in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _paths_holding(text, str(key), (*path, key))
            yield from _paths_holding(text, child, (*path, key))


def problem_with(
    sheet: Sheet, code: str, message: str, fix: str, text: str = "", *others: Definition
) -> Problem:
    """At the line where `text` was typed, or else at the sheet's subject."""
    for definition in (*sheet.sources, *others) if text else ():
        for path in _paths_holding(text, definition.source.data):
            return definition.problem(path, code, message, fix)
    place = sheet.sources[0].place() if sheet.sources else Place("cardgen.yaml")
    return Problem(place, code, f"{sheet.title}: {message}", fix)
