"""Works out a document's `like`, chart file, changes and provisional marks, and later its errata."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

from pydantic import ValidationError

from cardgen.library import limits
from cardgen.library.base import Source
from cardgen.library.change import Change
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem, ProblemsError
from cardgen.library.reading.document_index import DocumentIndex
from cardgen.library.reading.documents import PRELIMINARIES, Document, Key, document_shape
from cardgen.library.reading.expected_values import shape_of
from cardgen.library.resolving import provisional
from cardgen.library.resolving.apply_change import Edit
from cardgen.library.resolving.inheriting import NOT_INHERITED, for_new_bands, merged, without_stranded_modes
from cardgen.library.resolving.table_files import with_table_files
from cardgen.library.resolving.to_model import faults_in


@dataclass(frozen=True, eq=False)
class Version:
    """A definition as it stood at some time."""

    key: Key
    tree: Node
    original: "Version | None" = None
    built_in: bool = False
    patched: bool = False
    faulty: bool = False
    """Some of what was typed could not be used, and that has been reported."""


_SOUND_VERSIONS: WeakKeyDictionary[Document, Version] = WeakKeyDictionary()
"""Kept from one opening of a library to the next, for as long as the file is unchanged."""


@dataclass
class Resolver:
    documents: DocumentIndex
    problems: list[Problem]
    current: dict[Key, Version | None] = field(default_factory=dict)
    """None for a definition that cannot be worked out, for a reason that has been reported."""
    variants: dict[Key, dict[Key, None]] = field(default_factory=dict)
    edits: dict[Key, list[Edit]] = field(default_factory=dict)
    times_files_read: int = 0

    def version_of(self, key: Key, waiting: tuple[Key, ...] = ()) -> Version | None:
        if key not in self.current:
            self.current[key] = self.resolve(self.documents[key], waiting)
        return self.current[key]

    def resolve(self, document: Document, waiting: tuple[Key, ...] = ()) -> Version | None:
        try:
            version = self._remembered(document, self._original(document, waiting))
        except ProblemsError as error:
            self.problems += error.problems
            return None
        for edit in self.edits.get(document.key, ()) if document is self.documents[document.key] else ():
            # The original may have lost the value since, and then there is nothing to correct.
            with suppress(ProblemsError):
                version = self._edited(version, replace(edit, guarded=False))
        return version

    def amend(self, version: Version, edit: Edit) -> list[Key]:
        """Makes an erratum's change, and gives the keys of all that it reached through `like`."""
        self.current[version.key] = self._edited(version, edit)
        whole = not edit.rewords(edit.spot_in(version.tree, document_shape(version.key.kind)))
        self.edits.setdefault(version.key, []).append(replace(edit, whole=whole))
        reached = [version.key]
        for key in reached:
            for variant in list(self.variants.get(key, ())):
                if before := self.current.get(variant):
                    after = self.resolve(self.documents[variant])
                    if after is None or _content(after) != _content(before):
                        self.current[variant] = after
                        reached.append(variant)
        return reached

    def _edited(self, version: Version, edit: Edit) -> Version:
        tree = edit.applied_to(version.tree, document_shape(version.key.kind))
        return replace(version, tree=self._with_files(tree, version.key), built_in=False)

    def _original(self, document: Document, waiting: tuple[Key, ...]) -> Version | None:
        key, documents = document.key, self.documents
        if key.game == "?":
            raise ProblemsError([])
        under = None if document.built_in else documents.built_in.get(key)
        like = document.tree.entries.get("like")
        if like is None:
            return self._required(self.resolve(under)) if under and key.kind == "rules" else None
        found = documents.lookup(key.kind, like.spelled(), key.game)
        if found == [key] and under:
            return self._required(self.resolve(under, waiting))
        if document.built_in and found and documents.replaces(found[0]):
            # A library's unrelated weapon of that label is nothing for a built-in one to start from.
            return self._required(self.resolve(documents.built_in[found[0]], waiting))
        if len(found) > 1 or (found and found[0].game != key.game):
            raise ProblemsError([document.tree.problem("missing-key", "game is missing", "add sfb or fc")])
        if not found:
            raise ProblemsError(documents.unknown(key.kind, like, key.game, document.name))
        chain = (*waiting, key)
        if found[0] in chain:
            names = [documents[each].name for each in (*chain[chain.index(found[0]) :], found[0])]
            message = f"`like` goes round in a circle: {' → '.join(names)}"
            raise ProblemsError([like.problem("like-cycle", message, "define one of them in full")])
        original = (
            self._required(self.version_of(found[0], chain)) if len(chain) <= limits.LIKE_DEPTH else None
        )
        if original is None or _depth(original) >= limits.LIKE_DEPTH:
            raise ProblemsError([like.problem("over-limit", f"`like` is more than {limits.LIKE_DEPTH} deep")])
        self.variants.setdefault(found[0], {})[key] = None
        return original

    @staticmethod
    def _required(version: Version | None) -> Version:
        if version is None:
            raise ProblemsError([])
        return version

    def _remembered(self, document: Document, original: Version | None) -> Version:
        version = _SOUND_VERSIONS.get(document)
        if version is None or version.original is not original:
            times_before = self.times_files_read
            version = self._laid_over(document, original)
            if not version.faulty and self.times_files_read == times_before:
                _SOUND_VERSIONS[document] = version
        return version

    def _laid_over(self, document: Document, original: Version | None) -> Version:
        key, typed = document.key, document.tree
        patched = original is not None and original.key == key
        inherited = original.tree if original else None
        if inherited and not patched:
            inherited = inherited.without(*NOT_INHERITED[key.kind])
        preliminary = ("like", "changes") if key.kind in PRELIMINARIES else ()
        own = typed.without(provisional.KEY, *preliminary)
        tree = merged(inherited, own, patched)
        tree = self._with_files(without_stranded_modes(tree, own) if inherited else tree, key)
        before = len(self.problems)
        if preliminary and (changes := typed.entries.get("changes")):
            tree = self._with_files(changed(tree, key.kind, changes, self.problems), key)
        if inherited and len(tree.under("ranges").items) not in (0, len(inherited.under("ranges").items)):
            tree = for_new_bands(tree, inherited)
        for mark in typed.under(provisional.KEY).listed:
            try:
                tree = provisional.marked(tree, document_shape(key.kind), mark)
            except Invalid as fault:
                self.problems += [] if document.problems else [mark.explain(fault)]
        built_in = document.built_in and (original is None or original.built_in)
        errors = [problem for problem in self.problems[before:] if problem.severity == "error"]
        faulty = bool(document.problems or errors or (original and original.faulty))
        return Version(key, tree, original, built_in, patched, faulty)

    def _with_files(self, tree: Node, key: Key) -> Node:
        read = self._charted(with_table_files(tree, self.documents.homes), key)
        self.times_files_read += read is not tree
        return read

    def _charted(self, tree: Node, key: Key) -> Node:
        name = tree.entries.get("chart")
        if key.kind != "weapon" or name is None:
            return tree
        if name.text.lower() == "none":
            return tree if name.text == "none" else tree.put(("chart",), name.holding("none"))
        from cardgen.library.resolving.chart_rows import with_chart

        return with_chart(tree.without("chart"), name, self.documents.homes[name.file], self.problems)


def changed(tree: Node, kind: str, changes: Node, problems: list[Problem]) -> Node:
    """The tree after each of the changes that can be made. The others are reported."""
    if len(changes.items) > limits.CHANGES_IN_LIST:
        problems.append(
            changes.problem("over-limit", f"there are more than {limits.CHANGES_IN_LIST} changes")
        )
        return tree
    for change in changes.listed:
        try:
            Change.model_validate(change.plain())
            tree = Edit(change).applied_to(tree, document_shape(kind))
        except ValidationError as error:
            problems += map(change.explain, faults_in(error, change, shape_of(Change)))
        except ProblemsError as error:
            problems += error.problems
    return tree


def _content(version: Version) -> str:
    return Source(provisional.with_marks_listed(version.tree)).digest


def _depth(version: Version) -> int:
    return 1 + _depth(version.original) if version.original else 0
