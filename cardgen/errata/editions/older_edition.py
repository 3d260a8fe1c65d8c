"""The interface to the older edition, which is the library before some errata or a build of it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from cardgen.build.folder.manifest import Record
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.build.worker_pool import print_each
from cardgen.documents.prose.texts import TextEntry
from cardgen.layout.page import Page
from cardgen.library.base import Source
from cardgen.library.edition import Library
from cardgen.output.templates import FOLDER

Reason = Literal["new", "changed", "revision", "look"]
"""`revision`: a value was changed and changed back. `look`: the templates, fonts, notice or paper differ."""


class Reprint(NamedTuple):
    sheet_id: str
    paths: tuple[str, ...]
    reason: Reason
    code: str
    stamp: str
    old_stamp: str = ""


class AsPrinted(NamedTuple):
    """All that is needed to bind an older edition's book."""

    opened: OpenLibrary
    has_same_errata: bool = True
    """Its errata chapter is sure to come out as it did."""


class OlderEdition(Protocol):
    name: str
    """As it reads after "since"."""
    printer: SheetPrinter
    """Of the newer edition, on this one's paper and in its theme."""
    sheet_ids: list[str]
    """The newer edition's sheets that are compared."""
    removed: list[str]
    """Paths that only the older edition has."""
    settled: int
    """How many of the errata it already has."""
    errata: Collection[str]
    """Their ids."""
    library: Library
    sources: Mapping[str, Source]
    """The definitions behind its sheets, by their names in a manifest."""
    texts: Collection[str]
    """The Markdown files that its compared sheets print."""

    def reprints(self, jobs: int | None) -> list[Reprint]: ...

    def as_printed(self, selection: Selection) -> AsPrinted | None:
        """None if a book of those sheets cannot be made again as it was."""

    def pages(self, sheet_id: str) -> list[Page] | None:
        """None if the sheet cannot be made again as it was."""

    def panel_records(self, sheet_id: str) -> list[Record] | None:
        """A record for each page. None if the sheet was not printed on this paper and in this theme."""


class Identity(NamedTuple):
    code: str
    revision: str | None
    stamp: str


def _identity(printer: SheetPrinter, sheet_id: str) -> Identity:
    code = printer.code(sheet_id)
    erratum, stamp = printer.revision(sheet_id, code)
    return Identity(code, erratum.id if erratum else None, stamp)


def identities(printer: SheetPrinter, sheet_ids: Sequence[str], jobs: int | None) -> dict[str, Identity]:
    """Renders nothing."""
    unknown = [sheet_id for sheet_id in sheet_ids if not printer.revisions.remembers(sheet_id)]
    found = dict(print_each(printer, unknown, _identity, jobs, renders=False))
    return {sheet_id: found.get(sheet_id) or _identity(printer, sheet_id) for sheet_id in sheet_ids}


def always_stamps(printer: SheetPrinter) -> bool:
    """Then two sheets with different stamps differ. A library's own templates might leave the stamp out."""
    return not any(name.startswith(FOLDER) for name in printer.opened.inputs.own.files)


def texts_behind(printer: SheetPrinter, sheet_ids: Iterable[str]) -> set[str]:
    """The Markdown files that those sheets print."""
    entries = (printer.entries[sheet_id] for sheet_id in sheet_ids)
    return {entry.prose.path for entry in entries if isinstance(entry, TextEntry)}


def withholds(printer: SheetPrinter, sheet_ids: Collection[str]) -> bool:
    """Those sheets leave out some rule text or scenario, which their errata must not give away."""
    return not {*printer.sheet_ids(Selection(("text", "scenarios")))} <= {*sheet_ids}


def are_alike(*libraries: Library) -> bool:
    """They have the same definitions and the same rule text."""
    digests = (
        frozenset(each.digest for each in (*lib.definitions(), *lib.texts.values())) for lib in libraries
    )
    return len(set(digests)) == 1
