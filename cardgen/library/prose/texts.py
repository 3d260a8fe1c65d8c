"""The Markdown files of a library, in each of its editions."""

from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import unquote

from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid
from cardgen.library.prose.markdown import parsed
from cardgen.library.prose.model import Passage, Prose
from cardgen.library.prose.reading import read_passages
from cardgen.library.reading.assets import find_file
from cardgen.library.reading.files import PICTURE_SUFFIXES, Folder


def prose_of(folder: Folder, path: str, passages: Iterable[Passage]) -> Prose:
    file, pictures = folder.prefix + path, {}
    for passage in passages:
        for node in parsed(passage.markdown).walk() if "![" in passage.markdown else ():
            if node.type == "image":
                src = str(node.attrs["src"])
                with suppress(Invalid):
                    pictures[src] = find_file(folder, Node(unquote(src), file), PICTURE_SUFFIXES)
    return Prose.of(path, file, passages, pictures)


def read_prose(folder: Folder, path: str) -> Prose:
    return prose_of(folder, path, read_passages(folder.files[path]))
