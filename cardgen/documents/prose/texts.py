"""Each Markdown file that a library names, as a sheet of its own. A book runs them together."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import cast

from cardgen.digests import digest
from cardgen.documents.article import Article, ArticleRow, ArticleSheet
from cardgen.documents.book.contents import Listing
from cardgen.documents.entry import SheetEntry, file_name, narrowed
from cardgen.documents.model import Fragment, Sheet
from cardgen.documents.phrases import capital, joined
from cardgen.documents.prose.rows import heading_row, prose_rows, title_row, title_runs
from cardgen.documents.prose.runs import Run, number_and_words
from cardgen.documents.weapons.page import weapon_sheet_name
from cardgen.library.base import Definition
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid
from cardgen.library.prose.model import Prose
from cardgen.library.prose.rule_numbers import REFERENCE, usual_number
from cardgen.library.settings import Settings
from cardgen.rules.prose.live_values import quoted
from cardgen.rules.prose.names import weapon_named

_BRACES = re.compile(r"\{\{([^{}]*)\}\}")


@dataclass(kw_only=True)
class TextEntry(SheetEntry):
    """Its subject is the definition that names it. Its library is the whole one, since it may quote any."""

    prose: Prose

    @cached_property
    def sources(self) -> tuple[Definition, ...]:
        return (self.subject,) if self.is_chapter else (self.subject, self.library.settings)

    @cached_property
    def inputs(self) -> str:
        behind = [definition.digest for definition in _quoted(self.prose, self.library)]
        cited = (number for passage in self.prose.passages for number in REFERENCE.findall(passage.markdown))
        links = sorted(self.library.clause_numbers.intersection(map(usual_number, cited)))
        return digest(
            self.sheet_id, self.title, self.prose.digest, self.library.settings.digest, behind, links
        )

    @property
    def is_chapter(self) -> bool:
        return isinstance(self.subject, Settings)

    @cached_property
    def rows(self) -> tuple[ArticleRow, ...]:
        """The first is its title."""
        is_titled = bool(title_runs(self.prose, self.library))
        rows = prose_rows(self.prose, self.library, is_titled)
        title = rows.pop(0) if is_titled else heading_row([Run(self.title)], 1)
        if self.is_chapter:
            across = title_row(self.title, self.code or self.library.settings.title)
            title = across._replace(parts=title.parts, margin=title.margin)
        rows = [
            row._replace(parts=(*row.parts, f"{self.sheet_id} {n}")) if row.heads else row
            for n, row in enumerate(rows)
        ]
        if rows:
            rows[0] = rows[0]._replace(space=12 if self.is_chapter else 7)
        return title._replace(parts=(self.sheet_id, *title.parts)), *rows

    @cached_property
    def headings(self) -> tuple[Listing, ...]:
        """Those next below its title."""
        found = []
        for row in self.rows[1:]:
            if isinstance(row.content, Fragment) and row.content.data.get("level") in (1, 2):
                number, words = number_and_words(cast(tuple[Run, ...], row.content.data["runs"]))
                found.append(Listing(row.parts[-1], words, number))
        return tuple(found)

    @property
    def article(self) -> Article:
        return Article(self.title, None, self.rows, (self.prose, self.subject))

    def sheet(self, *ship_name: str) -> Sheet:
        return ArticleSheet(self.title, (), self.sources, article=self.article)


def _quoted(prose: Prose, library: Library) -> Iterator[Definition]:
    """All that its live values and tables might be made from, found without setting it."""
    for typed in dict.fromkeys(_BRACES.findall("\n".join(passage.markdown for passage in prose.passages))):
        word, _, label = (typed := " ".join(typed.split())).partition(" ")
        with suppress(Invalid):
            if word.lower() == "table":
                yield from narrowed(library, weapons=[weapon_named(library, label)]).definitions()
            else:
                yield quoted(library, typed).definition


def entries(library: Library) -> Iterator[SheetEntry]:
    names = Counter[str]()
    for name, subject, path, title, section, empire in named_texts(library) if library.texts else ():
        if (prose := library.texts.get(path or "")) and prose.passages:
            names[name] += 1
            name += f".{names[name]}" if names[name] > 1 else ""
            number, words = number_and_words(title_runs(prose, library))
            yield TextEntry(
                name, subject, library, Sheet, words or title, number, section, empire, prose=prose
            )


def named_texts(library: Library) -> Iterator[tuple[str, Definition, str | None, str, str, str | None]]:
    """For each: its sheet's name, its subject, its file, and its title, section and empire in a book."""
    for path in library.settings.chapters:
        words = " ".join(PurePosixPath(path).stem.replace("-", " ").replace("_", " ").split())
        yield file_name("chapter", words.casefold()), library.settings, path, capital(words), "", None
    for empire in library.empires.values():
        yield file_name("empire", empire.name.casefold()), empire, empire.text, "History", "", empire.name
    for ship in (design.ship for design in library.designs.values()):
        yield f"ship-{ship.id}", ship, ship.text, joined([ship.empire, ship.name], " "), "", ship.empire
    for game, rules in library.games.items():
        for system in rules.systems.values():
            yield f"{game}-{system.key}", system, system.text, system.name, "Systems", None
    for game, label in sorted(library.own_weapons):
        weapon, section = library.armoury[game][label], f"{game.upper()} weapons"
        yield weapon_sheet_name(weapon), weapon, weapon.text, weapon.name or label, section, None
    for scenario in library.scenarios.values():
        yield f"scenario-{scenario.id}", scenario, scenario.text, scenario.name, "Scenarios", None
