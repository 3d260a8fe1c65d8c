"""The clauses of a library, by number, and which rule numbers are its own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.problems import Place
from cardgen.library.prose.model import Passage, Prose
from cardgen.library.prose.rule_numbers import RULE_NUMBER, is_within, section_of, usual_number

_OPENING = re.compile(rf"^ *\(({RULE_NUMBER.pattern})\)(?=\s+[^a-z\s])", re.MULTILINE)


class Clause(NamedTuple):
    passage: Passage
    place: Place
    owner: Definition
    """Its Markdown file, or the definition whose description or notes hold it as plain text."""


@dataclass(frozen=True)
class Clauses:
    library: Library

    @cached_property
    def in_markdown(self) -> list[Clause]:
        return [
            Clause(
                passage, (not passage.typed and passage.changed_at) or Place(prose.file, passage.line), prose
            )
            for prose in self.library.texts.values()
            for passage in prose.clauses
        ]

    @cached_property
    def in_yaml(self) -> list[Clause]:
        return [clause for each in own_definitions(self.library) for clause in _plain_clauses(each)]

    @cached_property
    def _by_number(self) -> dict[str, Clause]:
        return {usual_number(each.passage.number): each for each in (*self.in_yaml, *self.in_markdown)}

    @cached_property
    def _by_section(self) -> dict[str, list[str]]:
        sections: dict[str, list[str]] = {}
        for clause in self.in_markdown:
            sections.setdefault(section_of(clause.passage.number), []).append(clause.passage.number)
        return sections

    @cached_property
    def _sections_of_the_games(self) -> set[str]:
        library = self.library
        weapons = [library.armoury[game][label] for game, label in library.standard_weapons]
        trees = (each.source.tree for each in (*library.games.values(), *weapons))
        nodes = ((path, node) for tree in trees for path, node in tree.walk() if node.file.startswith("@"))
        cited = (node.text if path[-1:] == ("rule",) else node.rule for path, node in nodes)
        return set(map(section_of, RULE_NUMBER.findall(" ".join(cited))))

    def find(self, number: str) -> Clause | None:
        return self._by_number.get(usual_number(number))

    def beside(self, number: str) -> list[str]:
        """The numbers of the Markdown clauses in its section."""
        return self._by_section.get(section_of(number), [])

    def is_ours(self, number: str) -> bool:
        """A library that adds E1.91 to one of the game's own sections answers only for E1.91."""
        if not (others := self.beside(number)):
            return False
        is_borrowed = section_of(number) in self._sections_of_the_games
        return not is_borrowed or any(is_within(number, other) for other in others)


def own_definitions(library: Library) -> Iterator[Definition]:
    return (definition for definition in library.definitions() if not definition.source.built_in)


def is_markdown_clause(clause: Clause) -> bool:
    return isinstance(clause.owner, Prose)


def _plain_clauses(definition: Definition) -> Iterator[Clause]:
    entries = definition.source.tree.entries
    for text in (node for key in ("description", "notes") if key in entries for node in entries[key].listed):
        _, *parts = _OPENING.split(text.text)
        for number, words in zip(parts[::2], parts[1::2], strict=True):
            yield Clause(Passage(number, " ".join(words.split())), text.place, definition)
