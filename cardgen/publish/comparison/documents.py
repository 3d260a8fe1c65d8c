"""Writes what a publisher sends out: the bulletin, the reprint pack, the proof and the slips."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pikepdf import Array, Name, OutlineItem

from cardgen.compose.flow import blaming, flowed
from cardgen.compose.page import Page
from cardgen.compose.pdf import PdfWriter
from cardgen.definitions.erratum import Erratum
from cardgen.digests import digest_bytes
from cardgen.errors import CardgenError
from cardgen.publish.building.output import locked, write_whole
from cardgen.publish.building.plan import Progress
from cardgen.publish.comparison.changes import Change, some_of
from cardgen.publish.comparison.compare import Comparison
from cardgen.publish.comparison.history import definitions_of
from cardgen.publish.comparison.patching import Patch, patch_for
from cardgen.publish.comparison.proof import Proof, proof_page, proofs_of
from cardgen.publish.comparison.slips import size_for, slip_pages
from cardgen.publish.printer import Printer
from cardgen.publish.shop import file_pages
from cardgen.publish.workers import print_each
from cardgen.sheets.book.article import Article, counted
from cardgen.sheets.errata.bulletin import Line, Listed, bulletin, slips_list
from cardgen.sheets.footer import Footer
from cardgen.sheets.model import Sheet

NAMES = ("bulletin.pdf", "reprint.pdf", "proof.pdf", "slips.pdf")

# Each document holds a hash of itself, which tells it from a stranger's file and from an annotated copy.
SEAL = re.compile(rb"(?<=/CardgenSeal \()[0-9a-f]{64}")
BLANK_SEAL = "0" * 64


def write_documents(
    comparison: Comparison, folder: Path, jobs: int | None, say: Callable[[str], None], progress: Progress
) -> list[str]:
    """With nothing to reprint there is only a bulletin, and the others of an earlier run are removed."""
    wanted = NAMES if comparison.reprints else NAMES[:1]
    with locked(folder, say):
        for name in wanted:
            if os.path.lexists(folder / name) and not _is_ours(folder / name):
                raise CardgenError(
                    f"{folder / name} is in the way, and is not cardgen's own; move it, or use another folder"
                )
        documents = _documents(comparison, jobs, progress)
        for name in NAMES:
            if name in wanted:
                write_whole(folder / name, documents[name])
            elif _is_ours(folder / name):
                (folder / name).unlink()
    return list(wanted)


def _sealed(pdf: bytes) -> bytes:
    blank = SEAL.sub(BLANK_SEAL.encode(), pdf, count=1)
    return SEAL.sub(digest_bytes(blank).encode(), blank, count=1)


def _is_ours(path: Path) -> bool:
    content = path.read_bytes() if path.is_file() else b""
    return bool(SEAL.search(content)) and _sealed(content) == content


def _title_and_pages(printer: Printer, stem: str) -> tuple[str, list[Page]]:
    return printer.draft(stem).sheet.title, printer.pages(stem)


def _documents(comparison: Comparison, jobs: int | None, progress: Progress) -> dict[str, bytes]:
    baseline, sheets = comparison.baseline, {sheet.stem: sheet for sheet in comparison.reprints}
    printer = baseline.printer
    press, settings = printer.press, printer.library.settings
    reprints: dict[str, list[Page]] = {}
    proofs: dict[str, list[Proof]] = {}
    found: dict[str, Patch] = {}
    with blaming(Sheet("Errata", (), (settings,))):
        for stem, (title, pages) in print_each(printer, list(sheets), _title_and_pages, jobs):
            reprints[stem] = file_pages(printer, stem, pages)
            proofs[stem] = list(proofs_of(sheets[stem], baseline.pages(stem), pages, press))
            patch = patch_for(sheets[stem], title, baseline.panel_records(stem), pages, press)
            if large := [slip.panel.name for slip in patch.slips if not size_for(slip)]:
                patch = patch._replace(slips=(), obstacle=f"the {large[0]} is too large for a slip")
            found[stem] = patch
            progress(len(found), len(sheets))
        press.prepare(piece for each in proofs.values() for _, *pieces in each for piece in pieces)
        marked = {stem: [proof_page(proof, press) for proof in proofs[stem]] for stem in sheets}
        patches = [found[stem] for stem in sheets]
        slips = slip_pages(patches, Footer(settings), printer.paper, press)

    def article(reading: Article) -> list[Page]:
        sources = (*reading.sources, *definitions_of(printer.library).values())
        return flowed(reading._replace(sources=sources), Footer(settings), printer.paper, press)

    def pdf(title: str, parts: Iterable[tuple[str, Sequence[Page]]]) -> bytes:
        writer = PdfWriter(press, f"{settings.title}: {title}")
        writer.pdf.docinfo.CardgenSeal = BLANK_SEAL
        with writer.pdf.open_outline() as outline:
            for name, pages in parts:
                added = [writer.add(page) for page in pages]
                if name and added:
                    outline.root.append(OutlineItem(name, Array([added[0].obj, Name.Fit])))
        return _sealed(writer.finish())

    listed = [_listed(patch, slips.numbers.get(patch.sheet.stem, ())) for patch in patches]
    follows = [_line(change) for change in comparison.consequences]
    notice = bulletin(settings, baseline.name, _by_erratum(comparison), follows, listed, baseline.removed)
    documents = {"bulletin.pdf": pdf("errata bulletin", [("", article(notice))])}
    if sheets:
        patched = [line for line, patch in zip(listed, patches, strict=True) if patch.slips]
        whole = [line for line, patch in zip(listed, patches, strict=True) if not patch.slips]
        documents |= {
            "reprint.pdf": pdf("reprint pack", ((found[stem].title, reprints[stem]) for stem in sheets)),
            "proof.pdf": pdf("proof", ((found[stem].title, marked[stem]) for stem in sheets)),
            "slips.pdf": pdf("slips", [("", [*article(slips_list(settings, patched, whole)), *slips.pages])]),
        }
    return documents


def _by_erratum(comparison: Comparison) -> list[tuple[Erratum | None, list[Line]]]:
    """A value that several errata changed goes under the last of them."""
    lines: dict[str | None, list[Line]] = {}
    for change in comparison.changes:
        lines.setdefault(change.errata[-1] if change.errata else None, []).append(_line(change))
    others = [(None, lines[None])] if None in lines else []
    return [*((erratum, lines.get(erratum.id, [])) for erratum in comparison.errata), *others]


def _line(change: Change) -> Line:
    remarks = [f"Likewise {some_of(change.likewise, 30)}."] if change.likewise else []
    remarks += [f"Also changed by {some_of(change.errata[:-1])}."] if change.errata[1:] else []
    return Line(
        change.subject,
        change.what,
        change.old,
        change.new,
        change.rule,
        change.provisional,
        " ".join(remarks),
    )


def _listed(patch: Patch, numbers: Sequence[int]) -> Listed:
    sheet, remedy = patch.sheet, f"Reprint: {patch.obstacle}."
    if patch.slips:
        pages = f"{'pages' if numbers[1:] else 'page'} {', '.join(map(str, numbers))}"
        names = ", ".join(dict.fromkeys(slip.panel.name for slip in patch.slips))
        remedy = f"{counted(len(patch.slips), 'slip')} on slip {pages}: {names}."
    return Listed(patch.title, ", ".join(sheet.paths), sheet.old_stamp, sheet.stamp, remedy)
