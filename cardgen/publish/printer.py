"""Prints the sheets of one edition of a library, on one paper and in one theme."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cardgen.cache import Cache
from cardgen.compose.page import Page
from cardgen.compose.pages import first_pieces, pages_of
from cardgen.definitions.erratum import Erratum
from cardgen.definitions.problems import Problem, ProblemsError
from cardgen.digests import digest
from cardgen.publish.library import OpenLibrary
from cardgen.publish.options import Options, Selection
from cardgen.publish.revisions import Revisions
from cardgen.publish.workers import LARGEST_CHUNK
from cardgen.render.ink import RenderError
from cardgen.render.press import Press, press_for
from cardgen.render.style import style_of
from cardgen.sheets.footer import Footer, revision_stamp
from cardgen.sheets.model import Sheet

Result = TypeVar("Result")
Task = Callable[["Printer", str], Result]
Outcome = tuple[list[tuple[str, Result]], list[Problem]]


class Draft(NamedTuple):
    sheet: Sheet
    revision: Erratum | None
    """The last erratum that touched it."""
    footer: Footer


class Printer:
    def __init__(self, opened: OpenLibrary, options: Options) -> None:
        self.opened, self.options, self.library = opened, options, opened.library
        self.paper = options.paper or self.library.settings.paper
        self.theme = options.theme or self.library.settings.theme
        self.press: Press = press_for(style_of(self.library, self.theme, opened.inputs.own))
        self._cache = Cache("sheets", self.press.style.digest)
        self._look = digest(self.paper, self.theme, options.finish())
        self.revisions = Revisions(opened, self._cache)
        self.entries = self.revisions.entries
        self.draft = lru_cache(maxsize=LARGEST_CHUNK)(self._draft)

    def stems(self, selection: Selection) -> list[str]:
        return [stem for stem, entry in self.entries.items() if selection.takes(entry.kind, stem)]

    def recall(self, task: Task[Any], stem: str) -> Any:
        """What the task came to when it was last run on this very sheet, with these options."""
        return self._cache.get(self._key(task, stem))

    def remember(self, task: Task[Any], stem: str, result: object) -> None:
        self._cache.put(self._key(task, stem), result)

    def _key(self, task: Task[Any], stem: str) -> str:
        """A task is a function, or a `partial` of one."""
        name = getattr(task, "func", task).__name__, getattr(task, "keywords", None)
        return digest(name, self._look, self.revisions.history(stem))

    def _draft(self, stem: str) -> Draft:
        sheet = self.entries[stem].sheet()
        erratum, stamp = self.revision(stem, sheet.code)
        return Draft(sheet, erratum, Footer(self.library.settings, stamp))

    def revision(self, stem: str, code: str) -> tuple[Erratum | None, str]:
        """The last erratum that touched the sheet, and the stamp in its footer."""
        erratum = self.revisions.last_touched_by(stem, code)
        return erratum, revision_stamp(
            code, f"{erratum.id} · {erratum.date.isoformat()}" if erratum else None
        )

    def prepare(self, stems: Iterable[str]) -> None:
        """Renders the pieces of several sheets together, which is quicker than sheet by sheet."""
        pieces = []
        for draft in map(self.draft, stems):
            pieces += [*first_pieces(draft.sheet, self.press), *draft.footer.stamps(len(draft.sheet.faces))]
        self.press.prepare(pieces)

    def run(self, stems: Sequence[str], task: Task[Result], renders: bool) -> Outcome[Result]:
        results = []
        problems: list[Problem] = []
        with suppress(ProblemsError, RenderError):  # Each sheet meets its own again, and takes the blame.
            self.prepare(stems if renders else ())
        for stem in stems:
            try:
                results.append((stem, task(self, stem)))
            except ProblemsError as error:
                problems += error.problems
        return results, problems

    def pages(self, stem: str) -> list[Page]:
        draft = self.draft(stem)
        return pages_of(draft.sheet, draft.footer, self.paper, self.press)
