"""Finds the part of a faulty library that can be shown, so that one typo does not hide the rest."""

import io
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from cardgen.build.open_library import OpenLibrary, open_library
from cardgen.decoding import decoded
from cardgen.library.markdown_names import is_markdown
from cardgen.library.reading.files import Folder

# Leaving a definition out may fault those that need it: a chart, its weapon, a ship, a variant, an erratum.
MOST_ROUNDS = 8


def sound_part(location: str, opened: OpenLibrary) -> OpenLibrary | None:
    """The library without each document that has an error, or None if that leaves errors still."""
    for _ in range(MOST_ROUNDS):
        own = _without_faults(opened)
        if own == opened.inputs.own:
            break
        opened = open_library(location, inputs=replace(opened.inputs, own=own))
        if not opened.failures():
            return opened
    return None


def _without_faults(opened: OpenLibrary) -> Folder:
    own = opened.inputs.own
    faults = defaultdict(set)
    for problem in opened.failures():
        faults[problem.place.file.removeprefix(own.prefix)].add(problem.place.line)
    files, definitions = dict(own.files), set(own.yaml_paths())
    for path in faults.keys() & files.keys():
        if path in definitions:
            files[path] = _without_documents(files[path], faults[path])
        elif is_markdown(path):
            files[path] = b""  # Without the file, the ship or weapon that names it would go too.
        else:
            del files[path]
    return Folder(own.prefix, files)


def _without_documents(content: bytes, faulty_lines: set[int]) -> bytes:
    """They are blanked, so that the others keep their line numbers."""
    lines = io.StringIO(decoded(content), newline=None).readlines()
    faulty = {min(line, len(lines)) - 1 for line in faulty_lines}
    starts = [index for index, line in enumerate(lines) if line.startswith("---")]
    for start, end in pairwise([0, *starts, len(lines)]):
        if not faulty.isdisjoint(range(start, end)):
            lines[start:end] = ["\n"] * (end - start)
    return "".join(lines).encode()
