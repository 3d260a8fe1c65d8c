"""A library's input files, read once as bytes. Loading reads nothing else, so their hash is a fingerprint."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from cardgen.decoding import decoded
from cardgen.errors import CardgenError
from cardgen.library import limits
from cardgen.library.markdown_names import MARKDOWN_SUFFIXES, is_markdown
from cardgen.library.problems import Place, Problem

YAML_SUFFIXES = (".yaml", ".yml")
CHART_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
FONT_SUFFIXES = (".ttf", ".otf")
NAMED_SUFFIXES = MARKDOWN_SUFFIXES + CHART_SUFFIXES + PICTURE_SUFFIXES + FONT_SUFFIXES
TEMPLATES = "templates/"

# What Windows leaves in any folder that it shows.
LITTER = ("thumbs.db", "ehthumbs.db", "desktop.ini")
_NOT_IN_WORD = re.compile(r"[^a-z0-9_.-]+")


@dataclass(frozen=True)
class Folder:
    prefix: str
    """What goes before a path to name the file as the user would type it."""
    files: Mapping[str, bytes]
    """By posix path within the folder: the YAML, the files that it names, and all of templates/."""
    problems: tuple[Problem, ...] = ()

    def yaml_paths(self) -> list[str]:
        return [path for path in self.files if _is_definitions(path)]

    def fingerprint(self) -> str:
        digest = hashlib.sha256(repr(self.problems).encode(errors="replace"))
        for path, content in self.files.items():
            digest.update(f"{path}\0{len(content)}\0".encode())
            digest.update(content)
        return digest.hexdigest()


def read_folder(folder: Path, shown_as: str | None = None) -> Folder:
    name = printable(folder.as_posix()) if shown_as is None else shown_as
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        cause = "is a file: give the folder that holds it" if os.path.lexists(folder) else "does not exist"
        raise CardgenError(f"The library {name} {cause}.")
    reader = _Reader(folder.resolve(), "" if name == "." else name.rstrip("/") + "/")
    entries = dict(sorted(reader.entries(), key=lambda pair: pair[0]))
    for path, entry in entries.items():
        if _is_definitions(path):
            reader.read(path, entry, limits.FILE_BYTES)
        elif (ending := path[-4:]).lower() in (".txt", ".rtf") and _is_definitions(path[:-4]):
            message, fix = f"this file is not read, as its name ends in {ending}", "rename it to end in .yaml"
            place = Place(reader.prefix + path)
            reader.problems.append(Problem(place, "misnamed-file", message, fix, severity="warning"))
    # Only files that the YAML may name are read, so a build's PNGs or a folder of scans cost nothing.
    may_name = any(path.lower().endswith(NAMED_SUFFIXES) for path in entries)
    words = {word for content in reader.files.values() if may_name for word in _words(_ascii_of(content))}
    for path in filter(is_markdown, entries):
        if _words(path)[-1] in words:
            reader.read(path, entries[path], limits.MARKDOWN_BYTES)
    # Markdown names pictures in its turn.
    for path in filter(is_markdown, reader.files):
        words.update(_words(unquote(_ascii_of(reader.files[path]))))
    for path, entry in entries.items():
        named = path.lower().endswith(NAMED_SUFFIXES) and _words(path)[-1] in words
        if (named or path.startswith(TEMPLATES)) and not is_markdown(path):
            reader.read(path, entry, limits.ASSET_BYTES)
    return Folder(reader.prefix, reader.files, tuple(sorted(reader.problems)))


def printable(name: str) -> str:
    """A file's name in NFC, less any bytes that are not text."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _is_definitions(path: str) -> bool:
    return path.lower().endswith(YAML_SUFFIXES) and not path.startswith(TEMPLATES)


def _ascii_of(content: bytes) -> str:
    """Only ASCII makes a word, and only UTF-16 spells that another way. So an idle build decodes nothing."""
    return decoded(content) if b"\0" in content else content.decode("ascii", "replace")


def _words(text: str) -> list[str]:
    folded = text.lower()
    return _NOT_IN_WORD.split(folded) if any(suffix in folded for suffix in NAMED_SUFFIXES) else []


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__")) or name.lower() in LITTER


class _Reader:
    def __init__(self, root: Path, prefix: str) -> None:
        self.root, self.prefix = root, prefix
        self.files: dict[str, bytes] = {}
        self.problems: list[Problem] = []
        self.bytes_left = limits.LIBRARY_BYTES

    def entries(self) -> Iterator[tuple[str, os.DirEntry[str]]]:
        folders, seen = [("", str(self.root))], 0
        while folders:
            within, folder = folders.pop()
            try:
                with os.scandir(folder) as listing:
                    found = [entry for entry in listing if not _is_hidden(entry.name)]
            except OSError as error:
                self._refuse(within, "unreadable-file", f"cannot list this folder: {error.strerror}")
                continue
            if (seen := seen + len(found)) > limits.FOLDER_ENTRIES:
                raise self._too_large(f"{limits.FOLDER_ENTRIES:,} files")
            if within and any(entry.name == "pyvenv.cfg" for entry in found):
                continue
            for entry in found:
                path = within + printable(entry.name)
                if not os.path.isdir(entry):  # noqa: PTH112 (Path.is_dir raises on a link that it may not follow)
                    yield path, entry
                elif self._is_inside(path, entry) and not entry.is_symlink():
                    folders.append((path + "/", entry.path))

    def read(self, path: str, entry: os.DirEntry[str], most: int) -> None:
        if entry.is_symlink() and not self._is_inside(path, entry):
            return
        try:
            size = entry.stat().st_size
            if not entry.is_file():
                self._refuse(path, "unreadable-file", "this is not an ordinary file")
            elif size > most:
                self._refuse(path, "over-limit", f"the file is larger than {most // 10**6} MB")
            elif size > self.bytes_left:
                raise self._too_large(f"{limits.LIBRARY_BYTES // 10**6} MB")
            else:
                self.bytes_left -= size
                with open(entry, "rb", buffering=0) as file:  # noqa: PTH123 (a Path a file doubles the time)
                    self.files[path] = file.read()
        except OSError as error:
            self._refuse(path, "unreadable-file", f"cannot read this file: {error.strerror}")

    def _is_inside(self, path: str, entry: os.DirEntry[str]) -> bool:
        inside = Path(os.path.realpath(entry)).is_relative_to(self.root)
        if not inside:
            self._refuse(path, "outside-library", "this link leads outside the library", "copy its target in")
        return inside

    def _refuse(self, path: str, code: str, message: str, fix: str = "") -> None:
        self.problems.append(Problem(Place(self.prefix + path), code, message, fix))

    def _too_large(self, limit: str) -> CardgenError:
        return CardgenError(f"{self.prefix or 'This folder'} holds more than {limit}. Is it the library?")
