"""Finds the clauses that may still give a value which has since changed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, Place
from cardgen.library.prose.markdown import LIVE_VALUE, WEAPON_TABLE, parsed
from cardgen.library.prose.rule_numbers import REFERENCE, RULE_NUMBER, usual_number
from cardgen.library.reading.documents import DEFINITION_KINDS
from cardgen.library.resolving.paths import dotted_path, in_chart_row
from cardgen.library.resolving.same_value import comparable
from cardgen.rules.prose.clauses import Clause, Clauses, is_markdown_clause
from cardgen.rules.prose.live_values import quoted
from cardgen.rules.prose.names import weapon_named

# Words and tests, which no clause gives the value of.
NOT_VALUES = {
    "description",
    "text",
    "notes",
    "reminders",
    "rulings",
    "examples",
    "provisional",
    "rule",
    "layout",
}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_IN_FIGURES = {word: str(number) for number, word in enumerate(_NUMBER_WORDS)} | {"half": "1/2"}
_WORD = re.compile(r"[\w½⅓⅔¼¾]+(?:[-+./][\w½⅓⅔¼¾]+)*")
_comparable = lru_cache(maxsize=8192)(comparable)


class StaleClause(NamedTuple):
    number: str
    place: Place
    subject: str
    """The label or id of what changed."""
    path: str
    """As an erratum writes it."""
    was: str
    now: str
    erratum: str
    """The last that changed the value, if one did."""


class _Changed(NamedTuple):
    path: KeyPath
    old: Node | None
    new: Node | None
    rule: str


def stale_clauses(before: Library, after: Library, errata: Sequence[Erratum] = ()) -> list[StaleClause]:
    """Each clause that is as it was, though a value that it does not quote live has changed.

    A value's clause is the one that it cites. If it cites none, it is any clause of its definition that has
    the old value among its words. `errata` are those between the two, which may clarify a plain description.
    """
    earlier, clauses = Clauses(before), Clauses(after)
    if not (clauses.in_markdown or clauses.in_yaml):
        return []
    old_definitions = _by_name(before)
    found: dict[object, StaleClause] = {}
    for key, definition in _by_name(after).items():
        old = old_definitions.get(key, definition)
        tree = definition.source.tree
        for change in _changes(old.source.tree, tree, (), "") if old is not definition else ():
            for clause in _clauses_of(change, definition, clauses):
                if is_untouched(clause, earlier, errata) and not _follows(clause, change, after):
                    was, now = (node.spelled() if node else "none" for node in (change.old, change.new))
                    by = change.new.erratum if change.new else ""
                    number, path = clause.passage.number, dotted_path(tree, change.path)
                    # A variant repeats the changes of its original, and a shield those of its mirror image.
                    at = (number, (change.new or change.old or tree).place)
                    found.setdefault(at, StaleClause(number, clause.place, key[1], path, was, now, by))
    return list(found.values())


def is_untouched(clause: Clause, earlier: Clauses, errata: Sequence[Erratum]) -> bool:
    passage, old = clause.passage, earlier.find(clause.passage.number)
    clarified = (usual_number(number) for erratum in errata for number in RULE_NUMBER.findall(erratum.rule))
    if not old or passage.struck or usual_number(passage.number) in clarified:
        return False
    is_same = (
        old.passage.markdown == passage.markdown or old.passage.markdown.split() == passage.markdown.split()
    )
    return is_same and old.passage.errata == passage.errata


def _by_name(library: Library) -> dict[tuple[str, str, str], Definition]:
    parts = (part for rules in library.games.values() for part in rules.parts)
    named = {}
    for definition in (*library.definitions(), *parts):
        tree = definition.source.tree
        if kind := next((kind for kind in DEFINITION_KINDS if kind in tree.entries), None):
            named[kind, tree.text_of(kind), tree.text_of("game")] = definition
    return named


def _changes(old: Node | None, new: Node | None, path: KeyPath, rule: str) -> Iterator[_Changed]:
    if old is new or (path and path[0] in NOT_VALUES):
        return
    rule = (new and new.rule) or (old and old.rule) or rule
    if old and new and ((old.entries and new.entries) or len(old.items) == len(new.items) > 0):
        for step in dict(old.children()) | dict(new.children()):
            yield from _changes(old.child(step), new.child(step), (*path, step), rule)
    elif not (old and new and comparable(old.spelled()) == comparable(new.spelled())):
        yield _Changed(path, old, new, rule)


def _clauses_of(change: _Changed, definition: Definition, clauses: Clauses) -> list[Clause]:
    if cited := list(filter(None, map(clauses.find, RULE_NUMBER.findall(change.rule)))):
        return cited
    prose = clauses.library.texts.get(definition.source.tree.text_of("text"))
    own = (
        each
        for each in (*clauses.in_markdown, *clauses.in_yaml)
        if each.owner is prose or each.owner is definition
    )
    return [clause for clause in own if _says(clause, change.old)]


def _says(clause: Clause, value: Node | None) -> bool:
    """Whether the value is typed out in the clause, in figures or as a word."""
    words = _typed_words(clause.passage.markdown, is_markdown_clause(clause))
    return bool(value and value.text and _comparable(value.text) in words)


@lru_cache(maxsize=8192)
def _typed_words(text: str, is_markdown: bool) -> frozenset[object]:
    if is_markdown:
        text = " ".join(node.content for node in parsed(text).walk() if node.type == "text")
    words = _WORD.findall(REFERENCE.sub("", text).lower().replace("–", "-"))
    return frozenset(_comparable(_IN_FIGURES.get(word, word)) for word in words)


def _follows(clause: Clause, change: _Changed, library: Library) -> bool:
    """Whether the clause prints the new value, be it of a variant that inherits it."""
    if not (change.new and is_markdown_clause(clause)):
        return False
    in_chart = change.path[0] in ("ranges", "tables") or in_chart_row(change.path)
    for node in parsed(clause.passage.markdown).walk():
        shown = None
        with suppress(Invalid):
            if node.type == LIVE_VALUE:
                shown = quoted(library, node.content).node
            elif node.type == WEAPON_TABLE and in_chart and not _says(clause, change.old):
                shown = weapon_named(library, node.content).source.tree
        if shown and any(each.place == change.new.place for _, each in shown.walk()):
            return True
    return False
