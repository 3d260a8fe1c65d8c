"""Indexes every document that a library can see: the built-in ones, and its own over them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from cardgen.decoding import decoded
from cardgen.games import GAMES
from cardgen.library import limits
from cardgen.library.craft import Carried
from cardgen.library.nodes import Node
from cardgen.library.problems import Problem, did_you_mean
from cardgen.library.reading.documents import OF_ONE_GAME, Document, Key, key_for, read_documents
from cardgen.library.reading.files import Folder
from cardgen.library.scalars import snake
from cardgen.library.vocabulary import bare_letters, find_system

UNKNOWN = {
    "ship": "unknown-ship",
    "weapon": "unknown-weapon",
    "empire": "unknown-empire",
    "rules": "unknown-game",
    "system": "unknown-system",
    "arc": "unknown-arc",
    "craft": "unknown-craft",
    "scenario": "unknown-scenario",
}
SETTINGS_FILES = ("cardgen.yaml", "cardgen.yml")
LENT_KINDS = ("rules", *OF_ONE_GAME)
_LENDS = re.compile(rf"^({'|'.join(LENT_KINDS)}):".encode(), re.MULTILINE)
_HEADING = re.compile(
    r"^[ {-]*(ship|weapon|empire|system|arc|craft) *: *[\"']?([^\s,#\"'}]+)", re.MULTILINE | re.IGNORECASE
)


@dataclass
class DocumentIndex:
    folder: Folder
    standard: frozenset[Key] = frozenset()
    """What the first base lends: the games' own weapons and charts."""
    built_in: dict[Key, Document] = field(default_factory=dict)
    own: dict[Key, Document] = field(default_factory=dict)
    homes: dict[str, Folder] = field(default_factory=dict)
    """The folder of each file, by the file's name."""
    repeats: list[Document] = field(default_factory=list)
    unreadable: set[Key] = field(default_factory=set)
    """What a faulty file seems to define. Nothing that refers to these is reported."""
    problems: list[Problem] = field(default_factory=list)

    def __contains__(self, key: Key) -> bool:
        return key in self.own or key in self.built_in

    def __getitem__(self, key: Key) -> Document:
        return self.own.get(key) or self.built_in[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self.built_in | self.own)

    def replaces(self, key: Key) -> bool:
        """Whether the library's own document takes the place of a built-in one, rather than patching it."""
        if key not in self.own or key not in self.built_in:
            return False
        return self.lookup(key.kind, self.own[key].tree.text_of("like"), key.game) != [key]

    def lookup(self, kind: str, name: str, game: str = "") -> list[Key]:
        """What a name may refer to. A weapon also goes by its aliases."""
        wanted = [
            key_for(kind, name, each) for each in ([game] if game or kind not in OF_ONE_GAME else GAMES)
        ]
        if found := [key for key in wanted if key in self]:
            # A library's own name stays unambiguous when the other game gains a standard part of that name.
            return [key for key in found if key not in self.standard] or found
        return [
            key
            for key in (self if kind == "weapon" else ())
            if any(
                key_for(kind, alias.text, key.game) in wanted
                for alias in self[key].tree.under("aliases").listed
            )
        ]

    def unknown(self, kind: str, reference: Node, game: str, other_than: str = "") -> list[Problem]:
        """The problem with a name that `lookup` does not find."""
        name, fix = reference.spelled(), ""
        if key_for(kind, name) in self.unreadable:
            return []
        # Each suggestion searches the whole library, so a flood of unknown names goes without.
        if len(self.problems) < limits.SUGGESTIONS:
            names = {
                self[key].name for key in self if key.kind == kind and key.game in (game or key.game, "")
            }
            fix = did_you_mean(name, sorted(names - {other_than}))
        fix = "it belongs to the other game" if self.lookup(kind, name) else fix
        return [reference.problem(UNKNOWN[kind], f"unknown {kind} {name}", fix)]


def index_documents(folder: Folder, bases: Iterable[Folder]) -> DocumentIndex:
    index = DocumentIndex(folder, problems=list(folder.problems))
    for base in bases:
        paths = [path for path in base.yaml_paths() if _LENDS.search(base.files[path])]
        lent = (document for document in _read(index, base, paths) if document.key.kind in LENT_KINDS)
        index.built_in |= {document.key: document for document in lent}
        index.standard = index.standard or frozenset(index.built_in)
    documents = _read(index, folder, folder.yaml_paths())
    systems = _keys_by_spelling(documents, "system", ("aliases", "name", "label"))
    craft = _keys_by_spelling([*index.built_in.values(), *documents], "craft", ("name",))
    documents = [_with_own_systems(_with_craft_keys(document, craft), systems) for document in documents]
    gameless = [document for document in documents if document.key.kind == "weapon" and not document.key.game]
    for document in documents:
        if document.key.kind != "weapon" or document.key.game:
            _enter(index, document)
    for document in gameless:
        originals = index.lookup("weapon", document.tree.text_of("like"))
        game = originals[0].game if len(originals) == 1 else ""
        _enter(index, replace(document, key=document.key._replace(game=game)))
    return index


def _keys_by_spelling(documents: list[Document], kind: str, other_names: tuple[str, ...]) -> dict[str, str]:
    """A key always means its own definition, even if it is also another's name, label or plural."""
    of_kind = [document for document in documents if document.key.kind == kind]
    spellings = {
        bare_letters(name.text + plural): snake(document.name)
        for plural in ("s", "")
        for key in (*other_names, kind)
        for document in of_kind
        for name in document.tree.under(key).listed
    }
    return spellings | {snake(document.name): snake(document.name) for document in of_kind}


def _key_meant(name: str, spellings: dict[str, str]) -> str:
    return spellings.get(snake(name)) or spellings.get(bare_letters(name), name)


def _with_own_systems(document: Document, spellings: dict[str, str]) -> Document:
    """A ship may call one of the library's own systems by its label or its name, as it may a standard one."""
    if not spellings:
        return document
    systems = document.tree.under("systems")
    keys = [key if find_system(key) else _key_meant(key, spellings) for key in systems.entries]
    if keys == list(systems.entries) or len(set(keys)) < len(keys):
        return document
    renamed = systems.holding(dict(zip(keys, systems.entries.values(), strict=True)))
    return replace(document, tree=document.tree.put(("systems",), renamed))


def _with_craft_keys(document: Document, spellings: dict[str, str]) -> Document:
    """A ship may call a craft by its name or in the plural: 8 darts."""
    tree = document.tree
    for position, carried in enumerate(tree.under("carries").items):
        parts = Carried.spelled_out(carried.text)
        if carried.text and snake(key := _key_meant(parts["craft"], spellings)) != snake(parts["craft"]):
            tree = tree.put(("carries", position), carried.holding(f"{parts['count']} {key}"))
    return document if tree is document.tree else replace(document, tree=tree)


def _read(index: DocumentIndex, folder: Folder, paths: list[str]) -> list[Document]:
    documents = []
    for path in paths:
        content, file = folder.files[path], folder.prefix + path
        found, problems = read_documents(
            content, file, path.lower() in SETTINGS_FILES, folder is not index.folder
        )
        documents += found
        index.homes[file] = folder
        index.problems += problems
        if problems and path.lower() in SETTINGS_FILES and "uncharted" in decoded(content):
            index.unreadable.add(key_for("settings", ""))
        elif problems:
            headings = _HEADING.findall(decoded(content))
            index.unreadable |= {key_for(kind.lower(), name) for kind, name in headings}
    return documents


def _enter(index: DocumentIndex, document: Document) -> None:
    index.problems += document.problems
    first = index.own.setdefault(document.key, document)
    if first is not document:
        kind = document.key.kind
        case = "" if first.name == document.name else " (letter case does not tell files apart on every disk)"
        message = f"{kind} {document.name} is already defined at {first.tree.place}{case}"
        name = document.tree.nearest((kind,))[0]
        index.problems.append(name.problem("repeated-id", message, "rename or remove one of them"))
        index.repeats.append(document)
