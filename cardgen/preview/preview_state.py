"""Holds the library as last saved and its sheets as last printed. It is for one thread only."""

from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from secrets import token_hex
from typing import Any, NamedTuple

from cardgen.build.inputs import Inputs, read_inputs
from cardgen.build.open_library import OpenLibrary, open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.digests import digest, digest_bytes
from cardgen.documents.model import fragment
from cardgen.errors import CardgenError
from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.output.pdf.writer import pdf_of
from cardgen.output.png import png_of_page
from cardgen.preview.listing import problem_listing, sheet_listings
from cardgen.preview.sound_part import sound_part

MOST_SHEETS = 400

Json = dict[str, Any]


class View(NamedTuple):
    sheet_id: str
    paper: str | None
    theme: str | None


class PreviewSheet(NamedTuple):
    source: str
    """A digest of all that it was printed from."""
    pdf: bytes
    sizes: list[tuple[float, float]]


class NoSuchSheet(Exception):
    pass


class PreviewState:
    def __init__(self, location: str) -> None:
        self._location = location
        self._inputs: Inputs = read_inputs(location)
        self._fingerprint = ""
        self._problems: Iterable[Problem] = ()
        self._summary, self._is_sound, self._was_sound = "", False, False
        self._good: SheetPrinter | None = None
        self._printers: dict[Options, SheetPrinter] = {}
        self._sheets: OrderedDict[View, PreviewSheet] = OrderedDict()

    def reload(self) -> bool:
        """Whether anything has changed. A library with errors leaves the last good one, if any, in place."""
        before = self._fingerprint
        try:
            self._inputs = read_inputs(self._location)
            self._fingerprint = self._inputs.fingerprint()
        except CardgenError as error:
            self._fingerprint, self._problems, self._is_sound = str(error), self._problems_in(error), False
        else:
            if self._fingerprint != before:
                self._open()
        return self._fingerprint != before

    def _open(self) -> None:
        try:
            opened = open_library(self._location, inputs=self._inputs)
            if opened.failures() and not self._was_sound and (part := sound_part(self._location, opened)):
                with suppress(CardgenError):  # The library's own errors come first.
                    self._show(part)
            self._show(opened.or_raise())
        except CardgenError as error:
            self._problems, self._is_sound = self._problems_in(error), False
        else:
            self._problems, self._summary = opened.problems, opened.summary()
            self._is_sound = self._was_sound = True

    def _show(self, opened: OpenLibrary) -> None:
        self._good = SheetPrinter(opened, Options())
        self._printers = {Options(self._good.paper, self._good.theme): self._good}

    def warm_up(self) -> None:
        """Prints what no cache holds, or WeasyPrint and the fonts might load only at the first save."""
        import_module("cardgen.output.pdf.batch_renderer")
        with suppress(CardgenError):  # Each sheet reports them.
            if self._good:
                self._good.renderer.render(fragment("marks/text", text=token_hex(8), role="label"))

    def library(self) -> Json:
        listed = {"sound": self._is_sound, "problems": problem_listing(self._problems, self._inputs)}
        if not (good := self._good):
            return listed | {"title": "", "summary": "", "sheets": []}
        return listed | {
            "title": good.library.settings.title,
            "summary": self._summary,
            "incomplete": not self._was_sound,
            "paper": good.paper,
            "theme": good.theme,
            "sheets": [each | {"key": _source_of(good, each["sheetId"])} for each in sheet_listings(good)],
        }

    def sheet(self, view: View) -> Json:
        sheet, problems = self._latest(view)
        return {
            "key": sheet and digest_bytes(sheet.pdf)[:16],
            "pages": sheet.sizes if sheet else [],
            "problems": problem_listing(problems, self._inputs),
        }

    def pdf(self, view: View, page: int = 1) -> bytes:
        """It has at least that many pages."""
        if (sheet := self._latest(view)[0]) and page <= len(sheet.sizes):
            return sheet.pdf
        raise NoSuchSheet

    def picture(self, view: View, page: int, width: int) -> bytes:
        return png_of_page(self.pdf(view, page), page, width)

    def _latest(self, view: View) -> tuple[PreviewSheet | None, Iterable[Problem]]:
        """The sheet as it prints now or, with the problems that stop it, as it last did."""
        if not (good := self._good) or view.sheet_id not in good.entries:
            raise NoSuchSheet
        options = Options(view.paper or good.paper, view.theme or good.theme)
        view = View(view.sheet_id, options.paper, options.theme)
        sheet = self._sheets.get(view)
        try:
            if options not in self._printers:
                self._printers[options] = SheetPrinter(good.opened, options)
            printer = self._printers[options]
            if not sheet or sheet.source != _source_of(printer, view.sheet_id):
                sheet = self._sheets[view] = _printed(printer, view.sheet_id)
        except CardgenError as error:
            return sheet, self._problems_in(error)
        self._sheets.move_to_end(view)
        if len(self._sheets) > MOST_SHEETS:
            self._sheets.popitem(last=False)
        return sheet, ()

    def _problems_in(self, error: CardgenError) -> Iterable[Problem]:
        if isinstance(error, ProblemsError):
            return error.problems
        return [Problem(Place(self._location), "cannot-preview", str(error))]


def _source_of(printer: SheetPrinter, sheet_id: str) -> str:
    return digest(printer.renderer.style.digest, printer.revisions.history(sheet_id))[:16]


def _printed(printer: SheetPrinter, sheet_id: str) -> PreviewSheet:
    pages = printer.pages(sheet_id)
    pdf = pdf_of(pages, printer.renderer, printer.draft(sheet_id).sheet.title)
    return PreviewSheet(_source_of(printer, sheet_id), pdf, [(page.width, page.height) for page in pages])
