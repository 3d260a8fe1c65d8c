"""What a book and a force pack share: getting their sheets printed, and writing the one file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.imposition import Part
from cardgen.compose.page import Block, Page, Plate
from cardgen.compose.pages import pages_of
from cardgen.compose.pdf import form_of
from cardgen.compose.volume import SEAL, Volume, volume_pdf
from cardgen.compose.web.document import web_writer_for
from cardgen.digests import digest_bytes
from cardgen.errors import CardgenError
from cardgen.publish.building.output import write_whole
from cardgen.publish.building.plan import Progress
from cardgen.publish.library import open_library
from cardgen.publish.options import Options
from cardgen.publish.printer import Printer
from cardgen.publish.shop import LOOSE_KINDS, finished
from cardgen.publish.workers import print_each
from cardgen.render.press import Press

_SEAL_NAME = SEAL.rstrip("0").encode()
_FILLED_SEAL = re.compile(_SEAL_NAME + rb"[0-9a-f]{64}(?=-->|\nstartxref)")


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
    write_whole(job.file, _sealed(content))


def _sealed(content: bytes) -> bytes:
    """A file carries its own checksum, which tells it from one that somebody else wrote or has edited."""
    blank = _FILLED_SEAL.sub(SEAL.encode(), content)
    return _FILLED_SEAL.sub(_SEAL_NAME + digest_bytes(blank).encode(), blank)


def _refuse_others_file(job: Job) -> None:
    content = job.file.read_bytes() if job.file.exists() and not job.force else b""
    if content and not (_FILLED_SEAL.search(content) and _sealed(content) == content):
        cause = "has been edited" if _SEAL_NAME in content else "is not a book or pack that cardgen wrote"
        raise CardgenError(f"{job.file} {cause}; choose another name, or add --force to replace it")
