"""Prints the four documents, and writes them into a folder."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.flow import blaming, flowed
from cardgen.compose.imposition import Part, as_they_are
from cardgen.compose.page import Page
from cardgen.compose.volume import Volume, volume_pdf
from cardgen.errors import CardgenError
from cardgen.publish.building.output import locked
from cardgen.publish.building.plan import Progress
from cardgen.publish.comparison.compare import Comparison
from cardgen.publish.comparison.documents.bulletin import bulletin_of, list_of_slips
from cardgen.publish.comparison.documents.patching import Patch, patch_for
from cardgen.publish.comparison.documents.proof import Proof, proof_page, proofs_of
from cardgen.publish.comparison.documents.slips import slip_pages, within_page
from cardgen.publish.comparison.values.history import definitions_of
from cardgen.publish.printer import Printer
from cardgen.publish.seals import reason_to_keep, sealed
from cardgen.publish.shop import file_pages
from cardgen.publish.workers import print_each
from cardgen.publish.writing import write_whole
from cardgen.sheets.book.article import Article
from cardgen.sheets.book.contents import Listing
from cardgen.sheets.footer import Footer
from cardgen.sheets.model import Sheet

NAMES = BULLETIN, REPRINT, PROOF, SLIPS = "bulletin.pdf", "reprint.pdf", "proof.pdf", "slips.pdf"


class Changed(NamedTuple):
    """One sheet's share of the documents."""

    pages: list[Page]
    proofs: list[Proof]
    patch: Patch


def write_documents(
    comparison: Comparison, folder: Path, jobs: int | None, say: Callable[[str], None], progress: Progress
) -> list[str]:
    """With nothing to reprint there is only a bulletin, and the others of an earlier run are removed."""
    wanted = list(NAMES) if comparison.reprints else [BULLETIN]
    with locked(folder, say):
        for name in wanted:
            if reason := reason_to_keep(folder / name):
                raise CardgenError(
                    f"{folder / name} is in the way, and {reason}; move it, or use another folder"
                )
        for name, content in dict(_documents(comparison, jobs, progress)).items():
            write_whole(folder / name, content)
        for name in NAMES:
            if name not in wanted and (folder / name).is_file() and not reason_to_keep(folder / name):
                (folder / name).unlink()
    return wanted


def _documents(comparison: Comparison, jobs: int | None, progress: Progress) -> Iterator[tuple[str, bytes]]:
    printer = comparison.baseline.printer
    press, settings = printer.press, printer.library.settings
    with blaming(Sheet("Errata", (), (settings,))):
        changed = _changed_sheets(comparison, jobs, progress)
        press.prepare(piece for each in changed for _, *pieces in each.proofs for piece in pieces)
        proofs = [[proof_page(proof, press) for proof in each.proofs] for each in changed]
        patches = [each.patch for each in changed]
        slips = slip_pages(patches, Footer(settings), printer.paper, press)
    yield (
        BULLETIN,
        _pdf(printer, "errata bulletin", [_flowed(bulletin_of(comparison, patches, slips), printer)]),
    )
    if changed:
        titles = [patch.title for patch in patches]
        yield REPRINT, _pdf(printer, "reprint pack", [each.pages for each in changed], titles)
        yield PROOF, _pdf(printer, "proof", proofs, titles)
        yield (
            SLIPS,
            _pdf(printer, "slips", [_flowed(list_of_slips(settings, patches, slips), printer), slips.pages]),
        )


def _changed_sheets(comparison: Comparison, jobs: int | None, progress: Progress) -> list[Changed]:
    baseline, sheets = comparison.baseline, {sheet.stem: sheet for sheet in comparison.reprints}
    printer, press, changed = baseline.printer, baseline.printer.press, {}
    for stem, (title, pages) in print_each(printer, list(sheets), _title_and_pages, jobs):
        old_pages, old_records = baseline.pages(stem), baseline.panel_records(stem)
        changed[stem] = Changed(
            file_pages(printer, stem, pages),
            list(proofs_of(sheets[stem], old_pages, old_records, pages, press)),
            within_page(patch_for(sheets[stem], title, old_records, pages, press)),
        )
        progress(len(changed), len(sheets))
    return [changed[stem] for stem in sheets]


def _title_and_pages(printer: Printer, stem: str) -> tuple[str, list[Page]]:
    return printer.draft(stem).sheet.title, printer.pages(stem)


def _flowed(article: Article, printer: Printer) -> list[Page]:
    """It may quote any definition, so any may be to blame for a character that the font lacks."""
    quoting = article._replace(sources=(*article.sources, *definitions_of(printer.library).values()))
    return flowed(quoting, Footer(printer.library.settings), printer.paper, printer.press)


def _pdf(printer: Printer, title: str, parts: Sequence[list[Page]], bookmarks: Sequence[str] = ()) -> bytes:
    settings = printer.library.settings
    sides = as_they_are(Part(str(number), pages) for number, pages in enumerate(parts))
    outline = [Listing(str(number), name) for number, name in enumerate(bookmarks)]
    volume = Volume.of(f"{settings.title}: {title}", settings, sides, outline)
    return sealed(volume_pdf(volume, printer.press))
