"""A folder that `build` wrote, known by its manifest."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from cardgen.compose.page import Page
from cardgen.compose.pages import pages_of
from cardgen.definitions.base import Source
from cardgen.definitions.problems import ProblemsError
from cardgen.definitions.settings import Settings
from cardgen.errors import CardgenError
from cardgen.publish.building.manifest import MANIFEST, Manifest, Record
from cardgen.publish.building.records import (
    inputs_of,
    look_of,
    options_record,
    printed_files,
)
from cardgen.publish.comparison.editions.baseline import Reason, Reprint, always_stamps, identities
from cardgen.publish.comparison.editions.recorded import recorded_library, recorded_sources
from cardgen.publish.comparison.values.history import definitions_of
from cardgen.publish.lengths import WIDEST_BLEED
from cardgen.publish.library import OpenLibrary
from cardgen.publish.options import Options, Selection
from cardgen.publish.printer import Printer
from cardgen.publish.workers import print_each
from cardgen.sheets.footer import Footer
from cardgen.sheets.kinds import KINDS

MOST_DPI = 1200
TEXT_KEYS = ("code", "stamp", "inputs", "look")


class EarlierBuild:
    def __init__(
        self, folder: Path, manifest: Manifest, opened: OpenLibrary, options: Options, selection: Selection
    ) -> None:
        self.name, self._opened, self._options = "the earlier build", opened, options
        self._printer_for = cache(lambda chosen: Printer(opened, chosen))
        self._files: dict[str, dict[str, Record]] = {}
        current = definitions_of(opened.library)
        try:
            for path, record in sorted(manifest.files.items(), key=lambda item: (len(item[0]), item[0])):
                _check(record)
                self._files.setdefault(record["sheet"], {})[path] = record
            everything = recorded_sources(manifest.definitions, current)
            self._usual = _usual_options(everything.get("settings"))
            used = Counter(self._options_of(record) for record in manifest.files.values())
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
            raise CardgenError(f"{folder / MANIFEST} is damaged; build that edition again") from None
        self.printer = self._printer_for(max(used, key=used.__getitem__, default=options))
        self.library = recorded_library(everything, current, opened.library, opened.inputs.own)

        built = {record["kind"] for record in manifest.files.values()}
        asked = {kind for each in manifest.selections for kind in each.kinds}
        usual_kinds = tuple(kind for kind in KINDS if kind in built or kind in asked)
        selection = replace(selection, kinds=selection.kinds or usual_kinds)
        # What the build left out is compared only if the command line asks for it.
        self.stems = [
            stem
            for stem in self.printer.stems(selection)
            if manifest.asked_for(kind := self.printer.entries[stem].kind, stem)
            or selection.only
            or kind not in asked
        ]
        self.removed = [
            path
            for path, record in sorted(manifest.files.items())
            if record["sheet"] not in self.printer.entries
            and selection.takes(record["kind"], record["sheet"])
        ]
        self.sources: Mapping[str, Source] = {
            name: source
            for name, source in everything.items()
            if not name.startswith("ship ")
            or name in current
            or Selection(only=selection.only).takes("cards", name.replace(" ", "/"))
        }
        revisions = [record.get("revision") for record in manifest.files.values()]
        self.settled = max(
            (n for n, erratum in enumerate(opened.errata, 1) if erratum.id in revisions), default=0
        )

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

    def _first_record(self, stem: str) -> Record:
        return next(iter(self._files.get(stem, {}).values()), {})

    def reprints(self, jobs: int | None) -> list[Reprint]:
        by_printer: dict[Printer, list[str]] = {}
        for stem in self.stems:
            record = self._first_record(stem)
            printer = self._printer_for(self._options_of(record)) if record else self.printer
            by_printer.setdefault(printer, []).append(stem)
        found = [
            each for printer, stems in by_printer.items() for each in self._reprints(printer, stems, jobs)
        ]
        order = {stem: number for number, stem in enumerate(self.stems)}
        return sorted(found, key=lambda reprint: order[reprint.stem])

    def _reprints(self, printer: Printer, stems: list[str], jobs: int | None) -> Iterator[Reprint]:
        finish = {"look": look_of(printer), "options": options_record(printer)}

        def is_as_before(stem: str, **facts: str) -> bool:
            return (finish | facts).items() <= self._first_record(stem).items()

        reached = [stem for stem in stems if not is_as_before(stem, inputs=inputs_of(printer, stem))]
        found, unsettled = identities(printer, reached, jobs), []

        def reprint(stem: str, paths: list[str]) -> Reprint:
            old, (code, _, stamp) = self._first_record(stem), found[stem]
            return Reprint(stem, tuple(paths), _reason(old, code, stamp), code, stamp, old.get("stamp", ""))

        # Only by printing a PNG is it known how many files a sheet makes.
        is_one_file, is_stamped = printer.options.format == "pdf", always_stamps(printer)
        for stem, (code, _, stamp) in found.items():
            old = self._first_record(stem)
            if is_one_file and (not old or (is_stamped and old["stamp"] != stamp)):
                yield reprint(stem, [f"{stem}.pdf"])
            elif not is_as_before(stem, code=code, stamp=stamp):
                unsettled.append(stem)
        for stem, hashes in print_each(printer, unsettled, _hashes, jobs):
            files = self._files.get(stem, {})
            self.removed = sorted({*self.removed, *(files.keys() - hashes.keys())})
            if paths := [
                path for path, sha256 in hashes.items() if files.get(path, {}).get("sha256") != sha256
            ]:
                yield reprint(stem, paths)

    @cached_property
    def _old(self) -> Printer:
        remade = replace(self._opened, library=self.library, errata=(), edition=lambda count: self.library)
        return Printer(remade, self.printer.options)

    def pages(self, stem: str) -> list[Page] | None:
        old, record = self._old, self._first_record(stem)
        if not record or not old.revisions.code_of(old.entries.get(stem)):
            return None
        try:
            sheet = old.entries[stem].sheet()
            return pages_of(sheet, Footer(old.library.settings, record["stamp"]), old.paper, old.press)
        except ProblemsError:
            return None

    def panel_records(self, stem: str) -> list[Record] | None:
        records = self._files.get(stem, {}).values()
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


def _hashes(printer: Printer, stem: str) -> dict[str, str]:
    return {path: record["sha256"] for path, (_, record) in printed_files(printer, stem).items()}
