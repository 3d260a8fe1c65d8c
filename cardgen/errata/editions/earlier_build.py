"""A folder that `build` wrote, known by its manifest."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from cardgen.build.folder.book_record import book_record, has_every_ship, recorded_texts
from cardgen.build.folder.manifest import FORMAT_1_KINDS, MANIFEST, Manifest, Record
from cardgen.build.folder.records import inputs_of, look_of, options_record, printed_files, sources_behind
from cardgen.build.lengths import WIDEST_BLEED
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Options, Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.build.worker_pool import print_each
from cardgen.documents.footer import Footer
from cardgen.documents.kinds import KINDS, USUAL_KINDS
from cardgen.errata.editions.from_manifest import (
    is_of_first_release,
    recorded_library,
    recorded_settings,
    recorded_sources,
)
from cardgen.errata.editions.older_edition import (
    AsPrinted,
    Reason,
    Reprint,
    always_stamps,
    are_alike,
    identities,
    texts_behind,
)
from cardgen.errata.values.history import definitions_of
from cardgen.errors import CardgenError
from cardgen.layout.page import Page
from cardgen.layout.pagination import pages_of
from cardgen.library.base import Source
from cardgen.library.problems import ProblemsError
from cardgen.library.settings import Settings

MOST_DPI = 1200
TEXT_KEYS = ("code", "stamp", "inputs", "look")


class EarlierBuild:
    def __init__(
        self, folder: Path, manifest: Manifest, opened: OpenLibrary, options: Options, selection: Selection
    ) -> None:
        self.name, self._opened, self._options = "the earlier build", opened, options
        self._manifest = manifest
        self._printer_for = cache(lambda chosen: SheetPrinter(opened, chosen))
        self._files: dict[str, dict[str, Record]] = {}
        current, records = definitions_of(opened.library), manifest.files.values()
        try:
            for path, record in sorted(manifest.files.items(), key=lambda item: (len(item[0]), item[0])):
                _check(record)
                self._files.setdefault(record["sheet"], {})[path] = record
            has_no_book = has_every_ship(manifest.selections) and not manifest.book
            self.is_of_earlier_release = has_no_book or is_of_first_release(manifest.definitions)
            self._errata = dict(manifest.book.get("errata", {}))
            self._pictures = set(manifest.book.get("pictures", ()))
            issued = {*self._errata, *(record.get("revision") for record in records)}
            self.settled = max((n for n, e in enumerate(opened.errata, 1) if e.id in issued), default=0)
            unedited = opened.edition(self.settled)
            texts = recorded_texts(records, unedited.texts)
            everything = recorded_sources(manifest.definitions, current, definitions_of(unedited))
            self._usual = _usual_options(everything.get("settings"))
            used = Counter(map(self._options_of, records))
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
            raise CardgenError(f"{folder / MANIFEST} is damaged; build that edition again") from None
        self.printer = self._printer_for(max(used, key=used.__getitem__, default=options))
        self.errata: Collection[str] = self._errata or {e.id for e in opened.errata[: self.settled]}

        asked = {kind for each in manifest.selections for kind in each.kinds}
        # An earlier release that printed all it could would print today's further kinds too.
        further = USUAL_KINDS if self.is_of_earlier_release and asked >= {*FORMAT_1_KINDS} else ()
        own_kinds = {*asked, *further, *(record["kind"] for record in records)}
        selection = replace(selection, kinds=selection.kinds or tuple(k for k in KINDS if k in own_kinds))
        entries = self.printer.entries
        built = {sheet_id for sheet_id, entry in entries.items() if manifest.asked_for(entry.kind, sheet_id)}
        # What the build left out is compared only if the command line asks for it.
        self.sheet_ids = [
            sheet_id
            for sheet_id in self.printer.sheet_ids(selection)
            if sheet_id in built or selection.only or entries[sheet_id].kind not in asked
        ]
        taken = {path: r for path, r in manifest.files.items() if selection.takes(r["kind"], r["sheet"])}
        self.removed = sorted(path for path, record in taken.items() if record["sheet"] not in entries)
        self.texts: Collection[str] = {str(r["text"]["path"]) for r in taken.values() if "text" in r}

        # Of text that the build left out, only the errata tell how it has changed.
        recorded = texts_behind(self.printer, entries if further else built)
        texts = {path: prose for path, prose in unedited.texts.items() if path not in recorded} | texts
        self.library = recorded_library(
            everything, current, replace(opened.library, texts=texts), opened.inputs
        )
        self.sources: Mapping[str, Source] = {
            name: source
            for name, source in everything.items()
            if not name.startswith("ship ")
            or name in current
            or Selection(only=selection.only).takes("cards", name.replace(" ", "/"))
        }

    def _options_of(self, record: Record) -> Options:
        """The file's own. Where those were cardgen.yaml's, they follow it. The command line comes first."""
        own = Options(**record["options"])
        Settings.model_validate({"paper": own.paper, "theme": own.theme})
        if own.format not in ("pdf", "png") or not (
            0 < own.dpi <= MOST_DPI and 0 <= own.bleed <= WIDEST_BLEED
        ):
            raise ValueError(own)
        given, settings = self._options, self._opened.library.settings
        paper = settings.paper if own.paper == self._usual.paper else own.paper
        theme = settings.theme if own.theme == self._usual.theme else own.theme
        return replace(own, paper=given.paper or paper, theme=given.theme or theme, as_of=given.as_of)

    def _first_record(self, sheet_id: str) -> Record:
        return next(iter(self._files.get(sheet_id, {}).values()), {})

    def reprints(self, jobs: int | None) -> list[Reprint]:
        by_printer: dict[SheetPrinter, list[str]] = {}
        for sheet_id in self.sheet_ids:
            record = self._first_record(sheet_id)
            printer = self._printer_for(self._options_of(record)) if record else self.printer
            by_printer.setdefault(printer, []).append(sheet_id)
        found = [
            each
            for printer, sheet_ids in by_printer.items()
            for each in self._reprints(printer, sheet_ids, jobs)
        ]
        order = {sheet_id: number for number, sheet_id in enumerate(self.sheet_ids)}
        return sorted(found, key=lambda reprint: order[reprint.sheet_id])

    def _reprints(self, printer: SheetPrinter, sheet_ids: list[str], jobs: int | None) -> Iterator[Reprint]:
        finish = {"look": look_of(printer), "options": options_record(printer)}

        def is_as_before(sheet_id: str, **facts: str) -> bool:
            return (finish | facts).items() <= self._first_record(sheet_id).items()

        reached = [
            sheet_id
            for sheet_id in sheet_ids
            if not is_as_before(sheet_id, inputs=inputs_of(printer, sheet_id))
        ]
        found, unsettled = identities(printer, reached, jobs), []

        def reprint(sheet_id: str, paths: list[str]) -> Reprint:
            old, (code, _, stamp) = self._first_record(sheet_id), found[sheet_id]
            return Reprint(
                sheet_id, tuple(paths), _reason(old, code, stamp), code, stamp, old.get("stamp", "")
            )

        # Only by printing a PNG is it known how many files a sheet makes.
        is_one_file, is_stamped = printer.options.format == "pdf", always_stamps(printer)
        for sheet_id, (code, _, stamp) in found.items():
            old = self._first_record(sheet_id)
            if is_one_file and (not old or (is_stamped and old["stamp"] != stamp)):
                yield reprint(sheet_id, [f"{sheet_id}.pdf"])
            elif not is_as_before(sheet_id, code=code, stamp=stamp):
                unsettled.append(sheet_id)
        for sheet_id, hashes in print_each(printer, unsettled, _hashes, jobs):
            files = self._files.get(sheet_id, {})
            self.removed = sorted({*self.removed, *(files.keys() - hashes.keys())})
            if paths := [
                path for path, sha256 in hashes.items() if files.get(path, {}).get("sha256") != sha256
            ]:
                yield reprint(sheet_id, paths)

    @cached_property
    def _old(self) -> SheetPrinter:
        remade = replace(self._opened, library=self.library, errata=(), edition=lambda count: self.library)
        return SheetPrinter(remade, self.printer.options)

    def as_printed(self, selection: Selection) -> AsPrinted | None:
        opened, manifest, printer = self._opened, self._manifest, self.printer
        look = (look_of(printer), printer.paper, printer.theme)
        is_known = (
            manifest.book
            and self._pictures.issubset(book_record(opened)["pictures"])
            and self._errata.keys() <= {erratum.id for erratum in opened.errata}
            and all(manifest.asked_for(printer.entries[s].kind, s) for s in printer.sheet_ids(selection))
            and all(
                (r["look"], r["options"]["paper"], r["options"]["theme"]) == look
                for r in manifest.files.values()
            )
        )
        if not is_known:
            return None
        library = replace(self.library, settings=recorded_settings(self.sources, self.library, opened.inputs))
        errata = opened.errata[: self.settled]
        # The errata chapter is worked out from today's files, so it holds only if none has been edited.
        is_unedited = self._errata == {erratum.id: erratum.digest for erratum in errata} and (
            not errata or are_alike(library, opened.edition(self.settled))
        )
        return AsPrinted(replace(opened, library=library, errata=errata), is_unedited)

    def pages(self, sheet_id: str) -> list[Page] | None:
        old, record = self._old, self._first_record(sheet_id)
        if not record or not old.revisions.code_of(old.entries.get(sheet_id)):
            return None
        records = (self._manifest.definitions.get(name) for name in sources_behind(old, [sheet_id]))
        digests = {source.digest for source in old.entries[sheet_id].sources}
        if any(each and "data" not in each and each["digest"] not in digests for each in records):
            return None
        try:
            sheet = old.entries[sheet_id].sheet()
            return pages_of(sheet, Footer(old.library.settings, record["stamp"]), old.paper, old.renderer)
        except ProblemsError:
            return None

    def panel_records(self, sheet_id: str) -> list[Record] | None:
        records = self._files.get(sheet_id, {}).values()
        is_alike = records and all(record["options"] == options_record(self.printer) for record in records)
        return [page for record in records for page in record["pages"]] if is_alike else None


def _reason(old: Record, code: str, stamp: str) -> Reason:
    if not old:
        return "new"
    if old["code"] != code:
        return "changed"
    return "revision" if old["stamp"] != stamp else "look"


def _usual_options(settings: Source | None) -> Settings:
    stated = settings.data if settings else {}
    return Settings.model_validate({key: stated[key] for key in ("paper", "theme") if key in stated})


def _check(record: Record) -> None:
    shapes = {tuple(map(type, panel)) for page in record["pages"] for panel in page.values()}
    are_rectangles = all(len(shape) == 5 and {*shape[1:]} <= {int, float} for shape in shapes)
    if not (are_rectangles and all(isinstance(record[key], str) for key in TEXT_KEYS)):
        raise ValueError(record["sheet"])


def _hashes(printer: SheetPrinter, sheet_id: str) -> dict[str, str]:
    return {path: record["sha256"] for path, (_, record) in printed_files(printer, sheet_id).items()}
