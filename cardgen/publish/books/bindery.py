"""What a book and a force pack share: getting their sheets printed, and writing the one file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.imposition import Part
from cardgen.compose.page import Block, Page, Plate
from cardgen.compose.pages import pages_of
from cardgen.compose.pdf import form_of
from cardgen.compose.volume import Volume, volume_pdf
from cardgen.compose.web.document import web_writer_for
from cardgen.errors import CardgenError
from cardgen.publish.building.plan import Progress
from cardgen.publish.library import open_library
from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.publish.seals import reason_to_keep, sealed
from cardgen.publish.shop import LOOSE_KINDS, finished
from cardgen.publish.workers import print_each
from cardgen.publish.writing import write_whole
from cardgen.render.press import Press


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


def print_parts(
    printer: Printer, stems: Sequence[str], job: Job, progress: Progress, folio: float = 0.0
) -> dict[str, Part]:
    printed, plates = {}, dict[str, Block]()
    task = partial(_print_part, is_web=job.is_web, folio=folio)
    for stem, pages in print_each(printer, stems, task, job.jobs):
        kept = [_with_blocks(page, lambda block: plates.setdefault(block.key, block)) for page in pages]
        has_a_back = any(page.face for page in pages)
        printed[stem] = Part(stem, kept, has_a_back or printer.entries[stem].kind in LOOSE_KINDS)
        progress(len(printed), len(stems))
    return printed


def _print_part(printer: Printer, stem: str, is_web: bool, folio: float) -> list[Page]:
    draft = printer.draft(stem)
    pages = pages_of(draft.sheet, draft.footer._replace(folio=folio), printer.paper, printer.press)
    return [_with_blocks(p, partial(_plate, printer.press, is_web)) for p in pages]


@lru_cache(maxsize=512)
def _plate(press: Press, is_web: bool, block: Block) -> Block:
    content = web_writer_for(press).cast(block) if is_web else form_of(block, press)
    return Plate(block.width, block.height, (), block.key, content)


def _with_blocks(page: Page, change: Callable[[Block], Block]) -> Page:
    return replace(page, panels=tuple(panel._replace(block=change(panel.block)) for panel in page.panels))


def write_volume(volume: Volume, printer: Printer, job: Job) -> None:
    volume = volume._replace(pages=finished(volume.pages, printer.options))
    content = web_writer_for(printer.press).page(volume) if job.is_web else volume_pdf(volume, printer.press)
    _refuse_others_file(job)
    write_whole(job.file, sealed(content))


def _refuse_others_file(job: Job) -> None:
    if not job.force and (reason := reason_to_keep(job.file)):
        raise CardgenError(f"{job.file} is in the way, and {reason}; choose another name, or add --force")
