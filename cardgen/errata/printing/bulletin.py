"""Turns a comparison of editions into the errata bulletin, and the list before the slips."""

from collections.abc import Sequence

from cardgen.documents.article import Article
from cardgen.documents.errata.bulletin import Amendment, Listed, bulletin, slips_list
from cardgen.documents.phrases import joined
from cardgen.errata.compare import Comparison
from cardgen.errata.printing.slip_plan import Patch
from cardgen.errata.printing.slips import SlipPages
from cardgen.errata.values.reported import ReportedChange, reworded_by, some_of
from cardgen.library.erratum import Erratum
from cardgen.library.settings import Settings
from cardgen.plurals import counted

MOST_ALIKE = 30


def bulletin_of(comparison: Comparison, patches: Sequence[Patch], slips: SlipPages) -> Article:
    baseline = comparison.baseline
    return bulletin(
        baseline.printer.library,
        baseline.name,
        _by_erratum(comparison),
        [change.rewording for change in comparison.rewordings],
        reworded_by(comparison.rewordings),
        [_line(change) for change in comparison.consequences],
        [_listed(patch, slips, comparison.place_in_book(patch.sheet)) for patch in patches],
        baseline.removed,
        comparison.book.instructions() if comparison.book else [],
    )


def list_of_slips(settings: Settings, patches: Sequence[Patch], slips: SlipPages) -> Article:
    patched = [_listed(patch, slips) for patch in patches if patch.slips]
    return slips_list(settings, patched, [_listed(patch, slips) for patch in patches if not patch.slips])


def _by_erratum(comparison: Comparison) -> list[tuple[Erratum | None, list[Amendment]]]:
    """A value that several errata changed goes under the last of them."""
    lines: dict[str | None, list[Amendment]] = {}
    for change in comparison.changes:
        lines.setdefault(change.errata[-1] if change.errata else None, []).append(_line(change))
    others = [(None, lines[None])] if None in lines else []
    return [*((e, lines.get(e.id, [])) for e in comparison.errata), *others]


def _line(change: ReportedChange) -> Amendment:
    remarks = [f"Likewise {some_of(change.likewise, MOST_ALIKE)}."] if change.likewise else []
    remarks += [f"Also changed by {some_of(change.errata[:-1])}."] if change.errata[1:] else []
    marks = change.provisional, change.was_provisional
    return Amendment(
        change.subject, change.what, change.old, change.new, change.rule, *marks, " ".join(remarks)
    )


def _listed(patch: Patch, slips: SlipPages, place_in_book: str = "") -> Listed:
    sheet, remedy = patch.sheet, f"Reprint: {patch.obstacle}."
    if patch.slips:
        numbers = slips.numbers[sheet.sheet_id]
        pages = f"{'pages' if numbers[1:] else 'page'} {', '.join(map(str, numbers))}"
        names = ", ".join(dict.fromkeys(slip.panel.name for slip in patch.slips))
        remedy = f"{counted(len(patch.slips), 'slip')} on slip {pages}: {names}."
    return Listed(patch.title, joined([*sheet.paths, place_in_book]), sheet.old_stamp, sheet.stamp, remedy)
