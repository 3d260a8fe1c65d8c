"""Reads a library: its problems, its errata, and each of its editions."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.empire import Empire
from cardgen.library.erratum import Correction
from cardgen.library.game import GamePart, GameRules
from cardgen.library.markdown_names import is_markdown
from cardgen.library.nodes import Node
from cardgen.library.problems import Problem, ProblemsError, did_you_mean
from cardgen.library.prose.texts import Texts
from cardgen.library.reading.document_index import index_documents
from cardgen.library.reading.documents import GAME_PARTS, Key
from cardgen.library.reading.files import Folder
from cardgen.library.resolving.errata import apply_errata, read_errata, target_of
from cardgen.library.resolving.knock_on_errors import KnockOnErrors
from cardgen.library.resolving.resolver import Resolver, Version
from cardgen.library.resolving.to_definition import Built, build
from cardgen.library.scenario import Scenario
from cardgen.library.settings import Settings
from cardgen.library.weapons.weapon import Weapon


class Editions:
    """With problems, an edition holds whatever could be read."""

    def __init__(self, folder: Folder, bases: Iterable[Folder], as_of: date | None) -> None:
        self._documents = documents = index_documents(folder, bases)
        self._built: dict[Version, Built] = {}
        self._editions: dict[int, Library] = {}
        self.problems = documents.problems
        self.knock_on_errors = KnockOnErrors.of_unreadable(documents)

        resolver = Resolver(documents, self.problems)
        keys = sorted(key for key in documents if key.kind != "erratum")
        standard = {
            key: resolver.resolve(doc) for key, doc in documents.built_in.items() if key.kind == "rules"
        }
        for key in keys:
            resolver.version_of(key)
        errata, unmade = read_errata(resolver, as_of)
        self.errata = tuple(errata)
        history = apply_errata(resolver, errata, unmade)
        self._history = {key: history[key] for key in keys}
        for key in keys:
            # Ships can be checked against the standard charts while the library's own are faulty.
            if key.kind == "rules" and key in documents.built_in:
                self._history[key].append((len(errata) + 1, standard[key]))
            self._report(key, next(v for count, v in reversed(history[key]) if count <= len(errata)))
        for repeat in documents.repeats:
            if repeat.key.kind != "erratum" and "like" not in repeat.tree.entries:
                self._report(repeat.key, resolver.resolve(repeat))
        self._texts = Texts(folder, self.problems)
        for count, erratum in enumerate(errata, 1):
            if erratum.is_about_markdown:
                products = self._products(count)
                paths = filter(is_markdown, _named_files(products))
                self._texts.amend(count, erratum, paths, partial(_text_of, resolver, products))
        self.problems += _shared_labels(self.latest, self._products(len(self.errata)))

    def edition(self, errata: int) -> Library:
        """The library after that many errata. What they left alone is the same object in each edition."""
        if errata not in self._editions:
            self._editions[errata] = self._assemble(errata)
        return self._editions[errata]

    @property
    def latest(self) -> Library:
        return self.edition(len(self.errata))

    def _build(self, version: Version) -> Built:
        if version not in self._built:
            self._built[version] = build(version, self._documents.folder)
        return self._built[version]

    def _report(self, key: Key, version: Version | None) -> None:
        built = self._build(version) if version else Built()
        self.knock_on_errors.note(key, self._documents[key].tree, version, built)
        if not (version and built.problems):
            return
        # A variant does not repeat the faults of its original.
        known = self._build(version.original).problems if version.original else []
        inherited = {(problem.code, problem.message) for problem in known}
        for problem in built.problems:
            if (problem.code, problem.message) not in inherited:
                by_variant = version.original and problem.code in ("stale-change", "bad-path")
                whose = f" on the variant {self._documents[key].name}" if by_variant else ""
                self.problems.append(replace(problem, message=problem.message + whose))

    def _products(self, errata: int) -> dict[Key, Built]:
        products = {}
        for key, versions in self._history.items():
            first = max(index for index, (count, _) in enumerate(versions) if count <= errata)
            # A definition that only an erratum makes sound first appears as that erratum leaves it.
            for _, version in versions[first:]:
                if version:
                    products[key] = self._build(version)
                    if not products[key].problems:
                        break
        return products

    def _assemble(self, errata: int) -> Library:
        products = self._products(errata)
        found = [built.product for built in products.values()]
        weapons = {key: built.product for key, built in products.items() if isinstance(built.product, Weapon)}
        # A library keeps an alias that a later release has made the label of a standard weapon.
        own = self._documents.own
        claimed = {(w.game, alias) for key, w in weapons.items() if key in own for alias in w.aliases}
        weapons = {key: w for key, w in weapons.items() if key in own or (w.game, w.label) not in claimed}
        armoury: dict[str, dict[str, Weapon]] = {game: {} for game in GAMES}
        for weapon in weapons.values():
            armoury[weapon.game][weapon.label] = weapon
        for key, weapon in sorted(weapons.items(), key=lambda pair: pair[0] not in self._documents.own):
            for alias in weapon.aliases:
                armoury[key.game].setdefault(alias, weapon)
        order = [key for key in self._documents if key.kind in GAME_PARTS]
        listed = (products[key].product for key in order if key in products)
        parts = [part for part in listed if isinstance(part, GamePart)]
        named, folder = _named_files(products), self._documents.folder
        texts = self._texts.after(errata, filter(is_markdown, named))
        named |= {path: folder.files[path] for prose in texts.values() for path in prose.pictures.values()}
        return Library(
            settings=next((each for each in found if isinstance(each, Settings)), _NO_SETTINGS),
            designs={each.ship.id: each for each in found if isinstance(each, Design)},
            armoury=armoury,
            own_weapons=frozenset(
                (w.game, w.label) for key, w in weapons.items() if key in self._documents.own
            ),
            standard_weapons=frozenset(
                (w.game, w.label) for key, w in weapons.items() if key in self._documents.standard
            ),
            empires={each.name.casefold(): each for each in found if isinstance(each, Empire)},
            games={each.game: each.with_parts(parts) for each in found if isinstance(each, GameRules)},
            assets={path: content for path, content in named.items() if path not in texts},
            texts=texts,
            scenarios={each.id: each for each in found if isinstance(each, Scenario)},
        )


_NO_SETTINGS = Settings.model_construct()


def read_library(folder: Folder, bases: Iterable[Folder] = (), as_of: date | None = None) -> Editions:
    """`bases` lend their weapons and game charts, and nothing else."""
    return Editions(folder, bases, as_of)


def _named_files(products: dict[Key, Built]) -> dict[str, bytes]:
    return {path: content for built in products.values() for path, content in built.assets.items()}


def _text_of(resolver: Resolver, products: dict[Key, Built], correction: Correction, change: Node) -> str:
    """The Markdown file of the chapter or the definition that a change names."""
    if correction.chapter is not None:
        return _chapter_named(products, correction, change.entries["chapter"])
    built = products.get(target_of(resolver, correction, change).key, Built())
    if path := next(filter(is_markdown, built.assets), None):
        return path
    fault = change.problem(
        "bad-path", "there is no text to replace", "name a clause, or replace: description"
    )
    raise ProblemsError([] if built.problems else [fault])


def _chapter_named(products: dict[Key, Built], correction: Correction, node: Node) -> str:
    settings = next((built for key, built in products.items() if key.kind == "settings"), Built())
    paths = list(filter(is_markdown, settings.assets))
    if path := next(filter(correction.is_to_chapter, paths), None):
        return path
    fix = did_you_mean(node.text, paths, "name a Markdown file as `chapters` lists it")
    fault = node.problem("unknown-chapter", f"there is no chapter {node.text}", fix)
    raise ProblemsError([] if settings.problems else [fault])


def _shared_labels(library: Library, products: dict[Key, Built]) -> list[Problem]:
    problems = []
    weapons = [built.product for built in products.values() if isinstance(built.product, Weapon)]
    by_label = {(weapon.game, weapon.label): weapon for weapon in weapons}
    for weapon in weapons:
        if (weapon.game, weapon.label) in library.own_weapons:
            for index, alias in enumerate(weapon.aliases):
                if (owner := library.armoury[weapon.game][alias]) is not weapon:
                    message = f"the label {alias} already belongs to {owner.name or owner.label}"
                    problems.append(
                        weapon.problem(("aliases", index), "repeated-id", message, "drop the alias")
                    )
                elif (hidden := by_label.get((weapon.game, alias), weapon)) is not weapon:
                    message = f"the alias {alias} hides {hidden.name or hidden.label}, which has that label"
                    at, fix = ("aliases", index), "drop the alias if you need both"
                    problems.append(weapon.problem(at, "repeated-id", message, fix, severity="warning"))
    return problems
