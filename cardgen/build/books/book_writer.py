"""Opens the library for a book or a pack, and writes the finished file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.build.atomic_write import write_whole
from cardgen.build.books.checksum import checksummed, reason_to_keep
from cardgen.build.books.head_start import HeadStart
from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.print_options import finished
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.errors import CardgenError
from cardgen.output.html.writer import web_writer_for
from cardgen.output.pdf.volume import Volume, volume_pdf


class OnDemand(NamedTuple):
    """In points."""

    gutter: float
    """The margin beside the spine."""
    spine: float = 0.0
    """With none, it is guessed from the number of pages."""


class BookRequest(NamedTuple):
    location: str
    file: Path
    options: Options = Options()
    jobs: int | None = None
    force: bool = False
    """Replace the file whoever wrote it."""
    on_demand: OnDemand | None = None
    started: HeadStart | None = None

    @property
    def is_web(self) -> bool:
        return self.file.suffix.lower() != ".pdf"

    @property
    def files(self) -> list[Path]:
        return [self.file, *([self.file.with_stem(f"{self.file.stem}-cover")] if self.on_demand else [])]


def printer_for(job: BookRequest, say: Callable[[str], None]) -> SheetPrinter:
    _refuse_others_files(job)
    opened = open_library(job.location, job.options.as_of, job.started and job.started.inputs).or_raise()
    opened.inputs.require_definitions(job.location)
    for problem in opened.problems:
        say(str(problem))
    return SheetPrinter(opened, job.options)


def write_volume(volume: Volume, printer: SheetPrinter, job: BookRequest) -> None:
    volume = volume._replace(pages=finished(volume.pages, printer.options))
    content = (
        web_writer_for(printer.renderer).page(volume) if job.is_web else volume_pdf(volume, printer.renderer)
    )
    write_files([content], job)


def write_files(contents: Sequence[bytes], job: BookRequest) -> None:
    _refuse_others_files(job)
    for file, content in zip(job.files, contents, strict=True):
        write_whole(file, checksummed(content))


def _refuse_others_files(job: BookRequest) -> None:
    for file in () if job.force else job.files:
        if reason := reason_to_keep(file):
            raise CardgenError(f"{file} is in the way, and {reason}; choose another name, or add --force")
