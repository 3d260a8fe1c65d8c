"""The Markdown files of a library, in each of its editions."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote

from cardgen.library.erratum import Correction, Erratum
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Place, Problem, ProblemsError
from cardgen.library.prose.clause_errata import amend_clause, mark_clarified, reword_file
from cardgen.library.prose.markdown import parsed
from cardgen.library.prose.model import Passage, Prose
from cardgen.library.prose.reading import read_passages
from cardgen.library.reading.assets import find_file
from cardgen.library.reading.files import PICTURE_SUFFIXES, Folder


@dataclass
class Texts:
    folder: Folder
    problems: list[Problem]
    _history: dict[str, list[tuple[int, Prose]]] = field(default_factory=dict)
    """Each file's versions, oldest first, with the number of errata that had been applied."""
    _made: dict[tuple[object, ...], tuple[str, Node]] = field(default_factory=dict)
    """By date and clause: the erratum and the change that last touched it."""
    _has_unread_file: bool = False

    def after(self, errata: int, paths: Iterable[str]) -> dict[str, Prose]:
        return {
            path: next(prose for count, prose in reversed(self._versions(path)) if count <= errata)
            for path in sorted(paths)
        }

    def amend(
        self, count: int, erratum: Erratum, paths: Iterable[str], text_of: Callable[[Correction, Node], str]
    ) -> None:
        """Makes its changes to Markdown. `count` is its place in the order, from 1."""
        before = self.after(count, paths)
        files = {path: list(prose.passages) for path, prose in before.items()}
        for correction, change in erratum.typed_changes():
            try:
                if not correction.is_to_markdown or self._is_made(erratum, change):
                    continue
                if correction.clause is not None:
                    amend_clause(files, erratum.id, correction, change)
                else:
                    path = text_of(correction, change)
                    reword_file(files[path], path, erratum.id, change)
            except ProblemsError as error:
                self.problems += error.problems
            except Invalid as fault:
                # The clause may well be in a file that could not be read.
                if not (self._has_unread_file and fault.code == "unknown-clause"):
                    self.problems.append(change.explain(fault))
        mark_clarified(files, erratum)
        for path, passages in files.items():
            if tuple(passages) != before[path].passages:
                self._history[path].append((count, self._prose(path, passages)))

    def _is_made(self, erratum: Erratum, change: Node) -> bool:
        """Errata of one date have no order, so they may share a clause only to replace different words."""
        key = (erratum.date, change.text_of("clause"))
        other_id, other = self._made.get(key, (erratum.id, change))
        self._made[key] = erratum.id, change
        if other_id == erratum.id:
            return False
        is_repeat: bool = other.plain() == change.plain()
        if not (is_repeat or "replace" in change.entries.keys() & other.entries.keys()):
            message = (
                f"errata {other_id} ({other.place}) and {erratum.id} are both dated {erratum.date},"
                f" and disagree about clause {key[1]}"
            )
            raise Invalid("errata-conflict", message, "drop one, or date it later")
        return is_repeat

    def _versions(self, path: str) -> list[tuple[int, Prose]]:
        if path not in self._history:
            passages: Sequence[Passage] = ()
            try:
                passages = read_passages(self.folder.files[path])
            except Invalid as fault:
                self._has_unread_file = True
                self.problems.append(fault.placed(Place(self.folder.prefix + path, int(fault.at[0]))))
            self._history[path] = [(0, self._prose(path, passages))]
        return self._history[path]

    def _prose(self, path: str, passages: Sequence[Passage]) -> Prose:
        file, pictures = self.folder.prefix + path, {}
        shown = (parsed(passage.markdown) for passage in passages if "![" in passage.markdown)
        for src in {str(n.attrs["src"]): n for tree in shown for n in tree.walk() if n.type == "image"}:
            # `check` says why, if an edition still shows a picture that is not found.
            with suppress(Invalid):
                pictures[src] = find_picture(self.folder, file, src)
        return Prose.of(path, file, passages, pictures)


def find_picture(folder: Folder, file: str, src: str) -> str:
    """Its path within the library. Raises Invalid."""
    return find_file(folder, Node(unquote(src), file), PICTURE_SUFFIXES)
