"""A Markdown file as a definition: its clauses, and the text between them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.library.base import Definition, Source
from cardgen.library.nodes import Node
from cardgen.library.problems import Place
from cardgen.library.prose.markdown import parsed

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


class Passage(NamedTuple):
    """It runs from a heading or a numbered paragraph to the next."""

    number: str
    """Its rule number, which is its stable id, or "" for text outside any clause."""
    markdown: str
    """With its opening number. A struck clause keeps its last words."""
    line: int = 1
    errata: tuple[str, ...] = ()
    """The ids of the errata that changed, added, struck or clarified it."""
    struck: bool = False
    typed: str = ""
    """As the file has it. It is empty for a clause that an erratum added."""
    changed_at: Place | None = None
    """Where an erratum last changed its words."""


class Prose(Definition):
    path: str
    """Within the library."""
    passages: tuple[Passage, ...]
    pictures: Mapping[str, str]
    """By the `src` of each picture: its path in `Library.assets`."""

    @classmethod
    def of(cls, path: str, file: str, passages: Iterable[Passage], pictures: Mapping[str, str]) -> "Prose":
        """`file` is its name in a problem. Its digest is of what it prints, and not of line numbers."""
        prose = cls.model_construct(path=path, passages=tuple(passages), pictures=pictures)
        top = Node({}, file)
        entries = {
            "path": top.holding(path),
            "passages": top.holding([_node(passage, file) for passage in prose.passages]),
            "pictures": top.holding({src: top.holding(name) for src, name in pictures.items()}),
        }
        prose._source = Source(top.holding(entries))
        return prose

    @property
    def file(self) -> str:
        return self.source.tree.file

    @property
    def clauses(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.number]

    def placed(self, *types: str) -> Iterator[tuple["SyntaxTreeNode", Place]]:
        """Each printed node of those types, with its line in the file or in the erratum that gave it."""
        for passage in (each for each in self.passages if not each.struck):
            typed: dict[object, list[Place]] = {}
            for key, node in _nodes(passage.typed, types):
                line = node.map[0] if node.map else node.meta["line"]
                typed.setdefault(key, []).insert(0, Place(self.file, passage.line + line))
            for key, node in _nodes(passage.markdown, types):
                yield node, typed[key].pop() if typed.get(key) else passage.changed_at or Place(self.file)


@lru_cache(maxsize=1)
def _nodes(markdown: str, types: tuple[str, ...]) -> list[tuple[object, "SyntaxTreeNode"]]:
    """A passage that no erratum has changed is asked for twice running."""
    nodes = (node for node in parsed(markdown).walk() if node.type in types)
    return [((node.type, node.content, node.attrs.get("src")), node) for node in nodes]


def _node(passage: Passage, file: str) -> Node:
    values = {
        "number": passage.number,
        "markdown": passage.markdown,
        "errata": ", ".join(passage.errata),
        "struck": "yes" * passage.struck,
    }
    top = Node({}, file, passage.line)
    return top.holding({key: top.holding(text) for key, text in values.items() if text})
