"""Compares a library with the edition that `--since` names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.build.folder.manifest import MANIFEST, read_manifest
from cardgen.build.folder.plan import Progress
from cardgen.build.folder.records import definition_name, sources_behind
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import Options, Selection
from cardgen.documents.kinds import BOOK_KINDS, USUAL_KINDS
from cardgen.documents.prose.texts import TextEntry
from cardgen.errata.book_pages import BookPages, book_pages
from cardgen.errata.editions.before_errata import EarlierEdition
from cardgen.errata.editions.earlier_build import EarlierBuild
from cardgen.errata.editions.older_edition import OlderEdition, Reprint, texts_behind, withholds
from cardgen.errata.values.changes import (
    changes_between,
    public_errata,
    text_changes_since,
    with_upgrade_summed_up,
)
from cardgen.errata.values.consequences import consequences
from cardgen.errata.values.history import ErrataHistory, definitions_of
from cardgen.errata.values.reported import ReportedChange, in_rule_order
from cardgen.errata.values.rule_text import clarifications
from cardgen.errors import CardgenError
from cardgen.library.base import Definition, Source
from cardgen.library.dates import parse_date
from cardgen.library.erratum import Erratum
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.prose.rule_numbers import usual_number
from cardgen.library.reading.documents import GAME_PARTS
from cardgen.library.reading.spelling import value_and_rule
from cardgen.rules.prose.stale_clauses import StaleClause, stale_clauses

MOST_SHIPS_UNASKED = 100


class UnknownEdition(CardgenError):
    """`--since` names nothing to compare with."""


@dataclass(frozen=True)
class Comparison:
    baseline: OlderEdition
    errata: Sequence[Erratum]
    """Those issued since."""
    changes: list[ReportedChange]
    """To values."""
    rewordings: list[ReportedChange]
    """The changes to words and the clarifications, in order of rule number."""
    consequences: list[ReportedChange]
    reprints: list[Reprint]
    stale: list[StaleClause]
    """Clauses that may still give an old value."""
    book: BookPages | None = None

    @property
    def reprint(self) -> list[str]:
        return sorted(path for sheet in self.reprints for path in sheet.paths)

    @property
    def covers_the_book(self) -> bool:
        """Every sheet of the usual book is among those compared."""
        bound = self.baseline.printer.sheet_ids(Selection(BOOK_KINDS))
        return {*bound} <= {*self.baseline.sheet_ids}

    def is_worth_binding(self, is_printed: bool) -> bool:
        """To find a page, every sheet before it must be laid out, so that is not done unasked for a card."""
        printer = self.baseline.printer
        is_small, has_text = len(printer.library.designs) <= MOST_SHIPS_UNASKED, bool(printer.library.texts)
        if is_printed:
            return is_small or has_text
        texts = (isinstance(printer.entries[sheet.sheet_id], TextEntry) for sheet in self.reprints)
        return is_small and has_text and (bool(self.rewordings) or any(texts))

    def place_in_book(self, sheet: Reprint) -> str:
        return self.book.place_of(sheet.sheet_id) if self.book else ""


def compare(
    opened: OpenLibrary, since: str, options: Options, selection: Selection, jobs: int | None = None
) -> Comparison:
    """A selection of no kinds stands for those of the older edition."""
    baseline = _baseline(opened, since, options, selection)
    if selection.only and not baseline.sheet_ids and not baseline.removed:
        raise CardgenError(f"no sheet matches --only {' '.join(selection.only)}")
    reprints = baseline.reprints(jobs)

    shown = sources_behind(baseline.printer, baseline.sheet_ids)
    # A system, an arc or a craft that is back to the standard one is no sheet's own source any more.
    restored = definitions_of(opened.library).items()
    shown |= {n: each for n, each in restored if n in baseline.sources and n.partition(" ")[0] in GAME_PARTS}
    old = _old_sources(baseline, shown, reprints, is_filtered=bool(selection.only))
    changes = changes_between(old, shown, opened.library, ErrataHistory(opened, baseline.settled))
    if isinstance(baseline, EarlierBuild) and baseline.is_of_earlier_release:
        changes = with_upgrade_summed_up(changes, shown, opened.library)
    changed = {name for change in changes for name in change.definitions}
    follows = consequences(baseline.library, opened.library, changed, shown)
    texts = {*baseline.texts, *texts_behind(baseline.printer, baseline.sheet_ids)}
    changes += text_changes_since(baseline.library, opened, baseline.settled, texts)
    later = [erratum for erratum in opened.errata if erratum.id not in baseline.errata]
    is_part = bool(selection.only) or withholds(baseline.printer, baseline.sheet_ids)
    clarified = clarifications(later, opened.library, shown, texts)
    changes += (change for change in clarified if change.subject or not is_part)
    behind = {name for change in changes for name in change.errata}
    errata = [e for e in opened.errata if e.id in behind or not (is_part or e.id in baseline.errata)]
    names = {name.split(" ")[-1].casefold() for name in shown}
    stale = [
        c
        for c in stale_clauses(baseline.library, opened.library, later)
        if not selection.only or c.subject.casefold() in names
    ]
    values = [change for change in changes if change.kind == "value"]
    return Comparison(
        baseline,
        public_errata(errata, shown, texts, opened.library) if is_part else errata,
        values,
        in_rule_order(changes),
        follows,
        reprints,
        stale,
    )


def with_book(
    comparison: Comparison, selection: Selection, duplex: bool, jobs: int | None, progress: Progress
) -> Comparison:
    """Adds the book's changed pages, and the pages of each changed clause."""
    baseline, selection = comparison.baseline, replace(selection, kinds=selection.kinds or BOOK_KINDS)
    if not baseline.printer.sheet_ids(selection):
        return comparison
    reprinted = {sheet.sheet_id for sheet in comparison.reprints}
    if not (book := book_pages(baseline, selection, duplex, reprinted, jobs, progress)):
        return comparison
    pages = {usual_number(number): tuple(found) for number, found in book.binding.clause_pages.items()}
    rewordings = [c._replace(pages=pages.get(usual_number(c.rule), ())) for c in comparison.rewordings]
    return replace(comparison, rewordings=rewordings, book=book)


def _old_sources(
    baseline: OlderEdition, shown: Mapping[str, Definition], reprints: Sequence[Reprint], is_filtered: bool
) -> dict[str, Source]:
    """The older definitions to set against those `shown`. One that only either has reads as removed or added.

    A weapon that a ship has only given up or taken up is neither.
    """
    printer = baseline.printer
    current, earlier = definitions_of(printer.library), definitions_of(baseline.library)
    old = {
        name: source
        for name, source in baseline.sources.items()
        if name in shown or (name not in current and (name.startswith("ship ") or not is_filtered))
    }
    # A manifest holds only what was printed, so a new sheet is the only sign of a library's new weapon.
    subjects = (printer.entries[sheet.sheet_id].sources[0] for sheet in reprints if sheet.reason == "new")
    added = {definition_name(subject) for subject in subjects if not subject.source.built_in}
    unlisted = shown.keys() - old.keys() - (added if isinstance(baseline, EarlierBuild) else set())
    return old | {name: earlier[name].source for name in unlisted if name in earlier}


def _baseline(opened: OpenLibrary, since: str, options: Options, selection: Selection) -> OlderEdition:
    folder = Path(since)
    folder = folder.parent if folder.name == MANIFEST and folder.is_file() else folder
    if since and folder.is_dir() and (manifest := read_manifest(folder)):
        return EarlierBuild(folder, manifest, opened, options, selection)
    name, settled = _errata_until(opened, since, options)
    return EarlierEdition(
        name, opened, settled, options, replace(selection, kinds=selection.kinds or USUAL_KINDS)
    )


def _errata_until(opened: OpenLibrary, since: str, options: Options) -> tuple[str, int]:
    ids = [erratum.id for erratum in opened.errata]
    for count, name in enumerate(ids, 1):
        if value_and_rule(since)[0].casefold() == name.casefold():
            return f"erratum {name}", count
    try:
        day = parse_date(since)
    except Invalid as fault:
        if since and Path(since).is_dir():
            raise UnknownEdition(
                f"{since} has no {MANIFEST}; name a folder that `cardgen build` wrote"
            ) from None
        if fault.code == "ambiguous-date":
            raise UnknownEdition(f"{fault.message}; {fault.fix}") from None
        known = f"the last erratum is {ids[-1]}" if ids else "this library has no errata"
        until = f" up to {options.as_of}" if options.as_of else ""
        hint = did_you_mean(since, ids, known + until)
        raise UnknownEdition(
            f"{since} is not a date like 2027-03-01, an erratum{until} or a folder; {hint}"
        ) from None
    if options.as_of and day > options.as_of:
        raise UnknownEdition(f"{day} is later than --as-of {options.as_of}")
    return day.isoformat(), sum(erratum.date <= day for erratum in opened.errata)
