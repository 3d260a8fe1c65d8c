"""What a book and a force pack share: opening the library, and writing the one file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.volume import Volume, volume_pdf
from cardgen.compose.web.document import web_writer_for
from cardgen.errors import CardgenError
from cardgen.publish.library import open_library
from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.publish.seals import reason_to_keep, sealed
from cardgen.publish.shop import finished
from cardgen.publish.writing import write_whole


class Job(NamedTuple):
    location: str
    file: Path
    options: Options = Options()
    jobs: int | None = None
    force: bool = False
    """Replace the file whoever wrote it."""

    @property
    def is_web(self) -> bool:
        return self.file.suffix.lower() != ".pdf"


def printer_for(job: Job, say: Callable[[str], None]) -> Printer:
    _refuse_others_file(job)
    opened = open_library(job.location, job.options.as_of).or_raise()
    opened.inputs.require_definitions(job.location)
    for problem in opened.problems:
        say(str(problem))
    return Printer(opened, job.options)


def write_volume(volume: Volume, printer: Printer, job: Job) -> None:
    volume = volume._replace(pages=finished(volume.pages, printer.options))
    content = web_writer_for(printer.press).page(volume) if job.is_web else volume_pdf(volume, printer.press)
    _refuse_others_file(job)
    write_whole(job.file, sealed(content))


def _refuse_others_file(job: Job) -> None:
    if not job.force and (reason := reason_to_keep(job.file)):
        raise CardgenError(f"{job.file} is in the way, and {reason}; choose another name, or add --force")
