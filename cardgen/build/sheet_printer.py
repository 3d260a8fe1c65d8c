"""Prints the sheets of one edition of a library, on one paper and in one theme."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cardgen.build.changed_values import marked_rows
from cardgen.build.open_library import OpenLibrary
from cardgen.build.options import LARGEST_CHUNK, Options, Selection
from cardgen.build.revisions import Revisions
from cardgen.cache import Cache
from cardgen.digests import digest
from cardgen.documents.article import ArticleSheet
from cardgen.documents.footer import Footer, revision_stamp
from cardgen.documents.model import Sheet
from cardgen.documents.prose.texts import TextEntry
from cardgen.garbage_collection import without_collection
from cardgen.layout.page import Page
from cardgen.layout.pagination import first_fragments, pages_of
from cardgen.layout.renderer import RenderError
from cardgen.library.erratum import Erratum
from cardgen.library.problems import Problem, ProblemsError
from cardgen.output.pdf.renderer import PdfRenderer, renderer_for
from cardgen.output.style import style_of

# With no more than this, rendering spare digits would slow a first build by more than it saves later.
FEW_SHEETS = 40
Result = TypeVar("Result")
Task = Callable[["SheetPrinter", str], Result]
Outcome = tuple[list[tuple[str, Result]], list[Problem]]


class Draft(NamedTuple):
    sheet: Sheet
    revision: Erratum | None
    """The last erratum that touched it."""
    footer: Footer


class SheetPrinter:
    def __init__(self, opened: OpenLibrary, options: Options) -> None:
        self.opened, self.options, self.library = opened, options, opened.library
        self.paper = options.paper or self.library.settings.paper
        self.theme = options.theme or self.library.settings.theme
        self.renderer: PdfRenderer = renderer_for(style_of(self.library, self.theme, opened.inputs.own))
        self._cache = Cache("sheets", self.renderer.style.digest)
        self._look = self._look_with(options)
        self.revisions = Revisions(opened, self._cache)
        self.entries = self.revisions.entries
        self._prepared: set[str] = set()
        self.draft = lru_cache(maxsize=LARGEST_CHUNK)(self._draft)

    def sheet_ids(self, selection: Selection) -> list[str]:
        return [sheet_id for sheet_id, entry in self.entries.items() if selection.takes(entry.kind, sheet_id)]

    def recall(self, task: Task[Any], sheet_id: str, options: Options | None = None) -> Any:
        """What the task came to when it was last run on this very sheet, with these options or others."""
        return self._cache.get(self._key(task, sheet_id, self._look_with(options) if options else self._look))

    def remember(self, task: Task[Any], sheet_id: str, result: object) -> None:
        self._cache.put(self._key(task, sheet_id, self._look), result)

    def _look_with(self, options: Options) -> str:
        return digest(self.paper, self.theme, options.finish())

    def _key(self, task: Task[Any], sheet_id: str, look: str) -> str:
        """A task is a function, or a `partial` of one."""
        name = getattr(task, "func", task).__name__, getattr(task, "keywords", None)
        return digest(name, look, self.revisions.history(sheet_id))

    def _draft(self, sheet_id: str) -> Draft:
        sheet = (entry := self.entries[sheet_id]).sheet()
        if isinstance(entry, TextEntry) and isinstance(sheet, ArticleSheet):
            sheet = replace(sheet, marked_rows=marked_rows(entry, self.opened))
        erratum, stamp = self.revision(sheet_id, sheet.code)
        return Draft(sheet, erratum, Footer(self.library.settings, stamp))

    def code(self, sheet_id: str) -> str:
        """Its content code. If that is remembered, the sheet itself need not be made."""
        is_known = self.revisions.remembers(sheet_id)
        return (is_known and self.revisions.code_of(self.entries[sheet_id])) or self.draft(
            sheet_id
        ).sheet.code

    def revision(self, sheet_id: str, code: str) -> tuple[Erratum | None, str]:
        """The last erratum that touched the sheet, and the stamp in its footer."""
        erratum = self.revisions.last_touched_by(sheet_id, code)
        return erratum, revision_stamp(
            code, f"{erratum.id} · {erratum.date.isoformat()}" if erratum else None
        )

    def prepare(self, sheet_ids: Sequence[str]) -> None:
        """Renders the fragments of several sheets together, which is quicker than sheet by sheet."""
        fragments = []
        for draft in map(self.draft, sheet_ids):
            fragments += [
                *first_fragments(draft.sheet, self.renderer),
                *draft.footer.stamps(len(draft.sheet.faces)),
            ]
        self.renderer.prepare(fragments, spares=len(self.entries) > FEW_SHEETS)
        self._prepared = set(sheet_ids)

    @without_collection()
    def run(self, sheet_ids: Sequence[str], task: Task[Result], renders: bool) -> Outcome[Result]:
        results = []
        problems: list[Problem] = []
        with suppress(ProblemsError, RenderError):  # Each sheet meets its own again, and takes the blame.
            self.prepare(sheet_ids if renders else ())
        for sheet_id in sheet_ids:
            try:
                results.append((sheet_id, task(self, sheet_id)))
            except ProblemsError as error:
                problems += error.problems
        return results, problems

    def pages(self, sheet_id: str, page_number: float = 0.0) -> list[Page]:
        """`page_number` is the room that each footer leaves for one."""
        sheet, _, footer = self.draft(sheet_id)
        footer = footer._replace(page_number=page_number)
        return pages_of(sheet, footer, self.paper, self.renderer, is_prepared=sheet_id in self._prepared)
