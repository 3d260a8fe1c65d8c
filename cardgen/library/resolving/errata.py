"""Applies errata in date order, and keeps each version that a definition passes through."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from cardgen.library.base import Source
from cardgen.library.change import VERBS
from cardgen.library.erratum import TARGET_KEYS, Correction, Erratum
from cardgen.library.nodes import Node
from cardgen.library.numbers import counting_order
from cardgen.library.problems import KeyPath, ProblemsError
from cardgen.library.reading.document_index import DocumentIndex
from cardgen.library.reading.documents import Key, document_shape
from cardgen.library.resolving.apply_change import Edit
from cardgen.library.resolving.refit_errata import RefitFollower
from cardgen.library.resolving.resolver import Resolver, Version
from cardgen.library.resolving.same_value import same
from cardgen.library.resolving.to_model import bind
from cardgen.library.scalars import snake

History = dict[Key, list[tuple[int, Version | None]]]
"""Each definition's versions, oldest first, with the number of errata that had been applied."""


def read_errata(resolver: Resolver, as_of: date | None) -> tuple[list[Erratum], set[str]]:
    """The errata in order, and the subjects of the changes in those that cannot be read."""
    errata, unmade = [], set[str]()
    for key, document in resolver.documents.own.items():
        if key.kind != "erratum":
            continue
        tree = document.tree
        erratum, faults = bind(Erratum, Source(tree))
        resolver.problems += map(tree.explain, faults)
        # The sound changes of an erratum still apply, so that later errata find what they expect.
        unsound = {fault.at[1] for fault in faults if fault.at[:1] == ("changes",) and fault.at[1:]}
        if unsound and (changes := tree.entries["changes"]).items:
            sound = [change for index, change in enumerate(changes.items) if index not in unsound]
            erratum, _ = bind(Erratum, Source(tree.put(("changes",), changes.holding(sound))))
        if erratum is None:
            unmade.update(map(_subject, tree.under("changes").items))
        elif as_of is None or erratum.date <= as_of:
            errata.append(erratum)
    return sorted(
        errata, key=lambda erratum: (erratum.date, counting_order(erratum.id.casefold()), erratum.id)
    ), unmade


def apply_errata(resolver: Resolver, errata: list[Erratum], unmade: set[str]) -> History:
    history: History = {key: [(0, version)] for key, version in resolver.current.items()}
    day = _Day(resolver, date.min)
    for count, erratum in enumerate(errata, 1):
        if erratum.date != day.date:
            day = _Day(resolver, erratum.date)
        reached: list[Key] = []
        failed = set()
        for correction, node in erratum.typed_changes():
            if correction.is_to_markdown:
                continue
            try:
                reached += day.make(target_of(resolver, correction, node), Edit(node, erratum.id))
            except ProblemsError as error:
                # A value is bound to be stale if an earlier change to it could not be made.
                follows = _subject(node) in unmade
                resolver.problems += (p for p in error.problems if not (follows and p.code == "stale-change"))
                failed.add(_subject(node))
        unmade |= failed
        for key in dict.fromkeys(reached):
            history[key].append((count, resolver.current[key]))
    for key, versions in history.items():
        if key.kind == "ship" and len(versions) > 1:
            follower = RefitFollower()
            history[key] = [(count, version and _followed(version, follower)) for count, version in versions]
            resolver.problems += follower.problems
    return history


def _followed(version: Version, follower: RefitFollower) -> Version:
    tree = follower.followed(version.tree)
    return version if tree is version.tree else replace(version, tree=tree)


def _subject(change: Node) -> str:
    return "".join(change.text_of(key) for key in (*TARGET_KEYS, *VERBS)).casefold()


def target_of(resolver: Resolver, correction: Correction, node: Node) -> Version:
    kind = next(kind for kind in TARGET_KEYS if kind in node.entries)
    name, game, documents = getattr(correction, kind), correction.game or "", resolver.documents
    found = documents.lookup(kind, name, game) or _called(documents, kind, name, game)
    if len(found) > 1:
        message = f"both games have the {kind} {name}"
        raise ProblemsError(
            [node.entries[kind].problem("ambiguous-weapon", message, "add game: sfb or game: fc")]
        )
    if not found:
        raise ProblemsError(documents.unknown(kind, node.entries[kind], game))
    if not (version := resolver.current[found[0]]):
        raise ProblemsError([])
    return version


def _called(documents: DocumentIndex, kind: str, name: str, game: str) -> list[Key]:
    """A system or a craft also goes by what a card prints for it."""
    keys = [key for key in documents if key.kind == kind and key.game == (game or key.game)]
    return [
        key
        for key in (keys if kind in ("system", "craft") else ())
        if snake(name) in (snake(documents[key].tree.text_of(each)) for each in ("name", "label"))
    ]


class _Made(NamedTuple):
    path: KeyPath
    edit: Edit


@dataclass
class _Day:
    """Errata of one date have no order, so they must not depend on one."""

    resolver: Resolver
    date: date
    made: dict[Key, list[_Made]] = field(default_factory=dict)

    def make(self, version: Version, edit: Edit) -> list[Key]:
        path = edit.spot_in(version.tree, document_shape(version.key.kind)).path
        made = self.made.setdefault(version.key, [])
        rivals = [
            other
            for other in made
            if other.edit.erratum != edit.erratum and other.path[: len(path)] == path[: len(other.path)]
        ]
        if any(other.path == path and _says_the_same(other.edit, edit) for other in rivals):
            return []
        for other in rivals:
            if "set" in (edit.verb, other.edit.verb):
                raise self._conflict(edit, other.edit)
        try:
            reached = self.resolver.amend(version, edit)
        except ProblemsError as error:
            if rivals and error.problems[0].code == "stale-change":
                raise self._conflict(edit, rivals[0].edit) from None
            raise
        made.append(_Made(path, edit))
        return reached

    def _conflict(self, edit: Edit, other: Edit) -> ProblemsError:
        message = (
            f"errata {other.erratum} ({other.change.place}) and {edit.erratum} are both dated {self.date},"
            f" and disagree about {edit.dotted}"
        )
        return ProblemsError([edit.change.problem("errata-conflict", message, "drop one, or date it later")])


def _says_the_same(one: Edit, other: Edit) -> bool:
    """Two additions both count. Any other change that is said twice is made once."""
    ours, theirs = one.change.entries, other.change.entries
    shared = ours.keys() & theirs.keys() & {"from", "to", "value"}
    return one.verb == other.verb != "add" and all(same(ours[key], theirs[key]) for key in shared)
