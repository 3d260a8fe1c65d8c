"""The older of the two editions: the library before some errata, or a build of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from cardgen.compose.page import Page
from cardgen.definitions.base import Definition, Source
from cardgen.definitions.library import Library
from cardgen.publish.building.manifest import Record
from cardgen.publish.building.records import definition_name
from cardgen.publish.printer import Printer
from cardgen.publish.workers import print_each
from cardgen.render.markup import FOLDER

Reason = Literal["new", "changed", "revision", "look"]
"""`revision`: a value was changed and changed back. `look`: the templates, fonts, notice or paper differ."""


class Reprint(NamedTuple):
    stem: str
    paths: tuple[str, ...]
    reason: Reason
    code: str
    stamp: str
    old_stamp: str = ""


class Baseline(Protocol):
    name: str
    """As it reads after "since"."""
    printer: Printer
    """Of the newer edition, on this one's paper and in its theme."""
    stems: list[str]
    """The newer edition's sheets that are compared."""
    removed: list[str]
    """Paths that only the older edition has."""
    settled: int
    """How many of the errata it already has."""
    library: Library
    sources: Mapping[str, Source]
    """The definitions behind its sheets, by their names in a manifest."""

    def reprints(self, jobs: int | None) -> list[Reprint]: ...

    def pages(self, stem: str) -> list[Page] | None:
        """None if the sheet cannot be made again as it was."""

    def panel_records(self, stem: str) -> list[Record] | None:
        """A record for each page. None if the sheet was not printed on this paper and in this theme."""


class Identity(NamedTuple):
    code: str
    revision: str | None
    stamp: str


def _identity(printer: Printer, stem: str) -> Identity:
    code = printer.revisions.code_of(printer.entries[stem]) or printer.draft(stem).sheet.code
    erratum, stamp = printer.revision(stem, code)
    return Identity(code, erratum.id if erratum else None, stamp)


def identities(printer: Printer, stems: Sequence[str], jobs: int | None) -> dict[str, Identity]:
    """Renders nothing."""
    unknown = [stem for stem in stems if not printer.revisions.remembers(stem)]
    found = dict(print_each(printer, unknown, _identity, jobs, renders=False))
    return {stem: found.get(stem) or _identity(printer, stem) for stem in stems}


def always_stamps(printer: Printer) -> bool:
    """Then two sheets with different stamps differ. A library's own templates might leave the stamp out."""
    return not any(name.startswith(FOLDER) for name in printer.opened.inputs.own.files)


def sources_behind(printer: Printer, stems: Iterable[str]) -> dict[str, Definition]:
    sources = {source.digest: source for stem in stems for source in printer.entries[stem].sources}
    return {definition_name(source): source for source in sources.values()}
