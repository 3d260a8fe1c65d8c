"""A file's documents, each with its kind and the key that other documents know it by."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.arc import Arc
from cardgen.library.base import Definition, Model
from cardgen.library.change import Change
from cardgen.library.craft import Craft
from cardgen.library.empire import Empire
from cardgen.library.erratum import Erratum
from cardgen.library.game import GameRules
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem, closest, did_you_mean
from cardgen.library.reading.expected_values import Expected, shape_of
from cardgen.library.reading.spelling import respelled
from cardgen.library.reading.yaml_parser import parse_yaml
from cardgen.library.scalars import FileName, parse_game, snake
from cardgen.library.scenario import Scenario
from cardgen.library.settings import Settings
from cardgen.library.ship import Ship
from cardgen.library.system import System, parse_system
from cardgen.library.weapons.weapon import Weapon

# In order of precedence, as a ship also names its empire.
DEFINITION_KINDS: dict[str, type[Definition]] = {
    "erratum": Erratum,
    "scenario": Scenario,
    "ship": Ship,
    "weapon": Weapon,
    "empire": Empire,
    "rules": GameRules,
    "system": System,
    "arc": Arc,
    "craft": Craft,
}
# Each game has its own of these, so their names may repeat.
GAME_PARTS = ("system", "arc", "craft")
OF_ONE_GAME = ("weapon", *GAME_PARTS)
MODELS = DEFINITION_KINDS | {"settings": Settings}


class Variant(Model):
    """Keys that are worked out before a document meets its model."""

    like: str | None = None
    """The definition to start from. Maps are merged key by key; lists and single values are replaced."""
    changes: tuple[Change, ...] = ()
    """What to set, add, remove or replace in what `like` gives."""


class ChartedVariant(Variant):
    chart: FileName | None = None
    """A CSV or XLSX file that holds the chart, or `none` for a system with boxes and no chart."""


PRELIMINARIES = {
    "ship": Variant,
    "empire": Variant,
    "system": Variant,
    "craft": Variant,
    "weapon": ChartedVariant,
}


class Key(NamedTuple):
    kind: str
    name: str
    """Case-folded, so that no two ids name one file on a case-blind disk."""
    game: str = ""


def key_for(kind: str, name: str, game: str = "") -> Key:
    name = parse_system(name) if kind == "system" else snake(name) if kind == "craft" else name
    return Key(kind, name.upper().casefold(), game if kind in OF_ONE_GAME else "")


@dataclass(frozen=True, eq=False)
class Document:
    key: Key
    tree: Node
    problems: tuple[Problem, ...]
    built_in: bool

    @property
    def name(self) -> str:
        return self.tree.text_of(self.key.kind)


@cache
def document_shape(kind: str) -> Expected:
    shape = shape_of(MODELS[kind])
    extra = shape_of(PRELIMINARIES[kind]).fields if kind in PRELIMINARIES else {}
    return replace(shape, fields={**shape.fields, **extra})


Reading = tuple[list[Document], list[Problem]]


def read_documents(content: bytes, file: str, settings: bool, built_in: bool) -> Reading:
    """The documents that can be told apart, and the problems of the file as a whole."""
    last = _last_reading(file, settings, built_in)
    reading = last.get(content)
    if reading is None:
        last.clear()
        reading = last[content] = _read(content, file, settings, built_in)
    return reading


@lru_cache(maxsize=8192)
def _last_reading(file: str, settings: bool, built_in: bool) -> dict[bytes, Reading]:
    """A preview opens its library again after each save, and most files are as they were."""
    return {}


def _read(content: bytes, file: str, settings: bool, built_in: bool) -> Reading:
    roots, problems = parse_yaml(content, file)
    documents = []
    for tree in (tree for root in roots for tree in root.listed):
        try:
            documents.append(_document(tree, "settings" if settings else _kind_of(tree), built_in))
        except Invalid as fault:
            problems.append(tree.explain(fault))
        if len(problems) > limits.PROBLEMS_IN_DOCUMENT:
            break
    return documents, problems[: limits.PROBLEMS_IN_DOCUMENT]


def _kind_of(tree: Node) -> str:
    keys = [snake(key) for key in tree.entries]
    kind = next((kind for kind in DEFINITION_KINDS if kind in keys), None)
    slip = closest(keys[0], DEFINITION_KINDS, 0.7) if keys and keys[0] not in DEFINITION_KINDS else None
    if kind in (None, "empire", *GAME_PARTS) and (slip or {"shields", "systems"} & set(keys)):
        fix = did_you_mean(slip or "", DEFINITION_KINDS, "start a ship with `ship:` and its id")
        raise Invalid("unknown-document", f"{keys[0]} does not say what kind of document this is", fix)
    if kind is None:
        kinds = ", ".join(DEFINITION_KINDS)
        fix = f"give it one of the keys {kinds}; settings go in cardgen.yaml at the library's top"
        raise Invalid("unknown-document", "this document is of no known kind", fix)
    return kind


def _document(typed: Node, kind: str, built_in: bool) -> Document:
    if not typed.entries:
        raise Invalid("bad-value", "expected keys with values, like `title: My fleet`")
    problems: list[Problem] = []
    tree = respelled(typed, document_shape(kind), problems)
    # A library borrows a built-in weapon's values. Its rule text stays in its own book.
    tree = tree.without("text") if built_in and "text" in tree.entries else tree
    name, game = tree.text_of(kind), ""
    if kind != "settings" and not name:
        raise Invalid("bad-value", f"{kind} needs its name after the colon", at=(kind,))
    try:
        if kind == "rules":
            name = parse_game(name)
        elif kind in OF_ONE_GAME and "game" in tree.entries:
            game = parse_game(tree.text_of("game"))
    except Invalid as fault:
        problems.append(tree.entries[kind if kind == "rules" else "game"].explain(fault))
        game = "?"
    return Document(key_for(kind, name, game), tree, tuple(problems[: limits.PROBLEMS_IN_DOCUMENT]), built_in)
