"""Which pages of the book differ between two editions."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen.build.books.book import CONTENTS, ERRATA, Binding, bind_book
from cardgen.build.books.book_writer import BookRequest
from cardgen.build.folder.plan import Progress
from cardgen.build.options import Options, Selection
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.prose.texts import TextEntry
from cardgen.errata.book_chapter import errata_chapter
from cardgen.errata.editions.older_edition import OlderEdition, are_alike
from cardgen.errata.values.reported import page_list
from cardgen.errors import CardgenError
from cardgen.layout.imposition import Side
from cardgen.layout.page import Page
from cardgen.layout.page_numbers import PAGE_NUMBER

NO_FILE = Path("unwritten.pdf")


@dataclass(frozen=True)
class BookPages:
    """Pages count from 1, in the newer book."""

    printer: SheetPrinter
    binding: Binding
    old_count: int | None
    """None if the older book cannot be worked out, so that every page counts as changed."""
    changed: list[int]
    renumbered: list[int]
    """The older book has each of these under another number."""
    reprint: list[int]
    """All of those and, in a two-sided book, the other side of each one's leaf."""

    @property
    def count(self) -> int:
        return len(self.binding.sides)

    @property
    def is_duplex(self) -> bool:
        return self.printer.options.duplex

    @cached_property
    def pages_of_sheets(self) -> dict[str, list[int]]:
        """Running text shares its pages with other text, so it has only the one where it starts."""
        pages: dict[str, list[int]] = {}
        for number, side in enumerate(self.binding.sides, 1):
            for part in dict.fromkeys(side.parts):
                pages.setdefault(part, []).append(number)
        return pages | {part: [n] for part, n in self.binding.numbers.items() if _is_text(self.printer, part)}

    def place_of(self, sheet_id: str) -> str:
        if not (pages := self.pages_of_sheets.get(sheet_id)):
            return ""
        return f"{'from ' * _is_text(self.printer, sheet_id)}book {page_list(pages)}"

    def instructions(self) -> list[str]:
        """Sentences for the owner of the older book."""
        if self.old_count is None:
            return [f"Reprint all {self.count} pages: the earlier book cannot be made again to compare."]
        last_kept = self.count + self.count % 2 * self.is_duplex
        replaced = [number for number in self.reprint if number <= self.old_count]
        steps = (
            ("Replace {}.", replaced),
            ("Add {}.", self.reprint[len(replaced) :]),
            ("Take out {}.", range(last_kept + 1, self.old_count + 1)),
            ("Only the page number differs on {}.", self.renumbered),
            ("The other sides of those leaves, {}, are as they were.", self._other_sides()),
        )
        return [sentence.format(page_list(pages)) for sentence, pages in steps if pages]

    def _other_sides(self) -> list[int]:
        return sorted({*self.reprint} - {*self.changed, *self.renumbered})


def book_pages(
    baseline: OlderEdition,
    selection: Selection,
    duplex: bool,
    reprinted: Collection[str],
    jobs: int | None,
    progress: Progress,
) -> BookPages | None:
    """None if the editions are one and the same. `reprinted` names sheets that are known to differ."""
    opened, chosen, older = baseline.printer.opened, baseline.printer.options, baseline.as_printed(selection)
    has_same_errata = older and older.has_same_errata and len(older.opened.errata) == len(opened.errata)
    if older and has_same_errata and not reprinted and are_alike(older.opened.library, opened.library):
        return None
    options = Options(chosen.paper, chosen.theme, chosen.as_of, duplex=duplex)
    printer = SheetPrinter(opened, options)
    binding = bind_book(printer, BookRequest("", NO_FILE, options, jobs), selection, errata_chapter, progress)
    pages = list(range(1, len(binding.sides) + 1))
    old = older and _older_sides(SheetPrinter(older.opened, options), selection)
    if not (older and old):
        return BookPages(printer, binding, None, pages, [], pages)

    doubtful = {sheet_id for sheet_id in reprinted if not _is_text(printer, sheet_id)}
    doubtful.update(() if older.has_same_errata else _after_errata(binding))
    was, unnumbered = [_ink(side.page) for side in old], {_ink(side.page, PAGE_NUMBER) for side in old}
    changed, renumbered = list[int](), list[int]()
    for number, (page, parts) in enumerate(binding.sides, 1):
        if not doubtful.isdisjoint(parts):
            changed.append(number)
        elif was[number - 1 : number] != [_ink(page)]:
            (renumbered if _ink(page, PAGE_NUMBER) in unnumbered else changed).append(number)
    reprint = {*changed, *renumbered}
    if duplex:
        # The last leaf may have lost its back.
        leaves = {(number + 1) // 2 for number in (*reprint, *range(len(pages) + 1, len(old) + 1))}
        reprint = {number for number in pages if (number + 1) // 2 in leaves}
    return BookPages(printer, binding, len(old), changed, renumbered, sorted(reprint))


def _is_text(printer: SheetPrinter, part: str) -> bool:
    return isinstance(printer.entries.get(part), TextEntry)


def _older_sides(printer: SheetPrinter, selection: Selection) -> list[Side] | None:
    # A worker would open the newer edition. Most sheets are in the cache by now.
    job = BookRequest("", NO_FILE, printer.options, jobs=1)
    try:
        return bind_book(printer, job, selection, errata_chapter).sides
    except CardgenError:  # An erratum may be what made it printable.
        return None


def _after_errata(binding: Binding) -> list[str]:
    """The errata chapter, and what its length bears on: the parts after it, and so the contents."""
    start = binding.numbers.get(ERRATA, len(binding.sides) + 1)
    parts = [part for part, number in binding.numbers.items() if number >= start]
    return [*parts, CONTENTS] if parts[1:] else parts


def _ink(page: Page, without: str = "") -> tuple[object, ...]:
    """Equal for two pages that print alike."""
    panels = (p for p in page.panels if p.name != without)
    return page.width, page.height, page.cuts, *((p.block.key, p.x, p.y, p.scale) for p in panels)
