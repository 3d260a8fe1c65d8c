"""Finds the files that definitions name, among those read from the library and nowhere else."""

import posixpath
import re

from cardgen.library.markdown_names import MARKDOWN_SUFFIXES, is_markdown
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, Problem, ProblemsError, did_you_mean
from cardgen.library.reading.files import (
    CHART_SUFFIXES,
    FONT_SUFFIXES,
    PICTURE_SUFFIXES,
    Folder,
)

Slots = dict[KeyPath, tuple[tuple[str, ...], bool]]
_TEXT: Slots = {("text",): (MARKDOWN_SUFFIXES, False)}
# Kind of document -> where it may name a file, of which types, and whether a built-in name will do instead.
SLOTS: dict[str, Slots] = {
    "weapon": _TEXT,
    "system": _TEXT,
    "scenario": _TEXT,
    "ship": _TEXT | {("layout", "hull"): ((".svg",), True)},
    "empire": _TEXT | {("hull",): ((".svg",), True), ("emblem",): (PICTURE_SUFFIXES, True)},
    "settings": {
        ("cover",): (PICTURE_SUFFIXES, False),
        ("logo",): (PICTURE_SUFFIXES, False),
        ("fonts", "regular"): (FONT_SUFFIXES, False),
        ("fonts", "bold"): (FONT_SUFFIXES, False),
        ("fonts", "italic"): (FONT_SUFFIXES, False),
        ("fonts", "bold_italic"): (FONT_SUFFIXES, False),
    },
}


def find_file(folder: Folder, name: Node, suffixes: tuple[str, ...]) -> str:
    """The path within the library of a file beside the YAML that names it, or else at the library's top."""
    typed = name.text.replace("\\", "/")
    beside = posixpath.dirname(name.file.removeprefix(folder.prefix))
    candidates = [posixpath.normpath(posixpath.join(start, typed)) for start in (beside, "")]
    if re.match(r"/|~/|[A-Za-z]+:", typed) or candidates[0].startswith("../"):
        raise Invalid("outside-library", f"{name.text} is outside the library", "copy the file into it")
    if not typed.lower().endswith(suffixes):
        raise Invalid("bad-file-type", f"cannot use {name.text} here", f"use a {' or '.join(suffixes)} file")
    for candidate in candidates:
        if candidate in folder.files:
            return candidate
        # A library made on Windows must work elsewhere.
        if found := next((path for path in folder.files if path.casefold() == candidate.casefold()), None):
            return found
    if refused := next(
        (p for p in folder.problems if p.place.file.removeprefix(folder.prefix) in candidates), None
    ):
        raise Invalid(refused.code, f"cannot use {name.text}: {refused.message}", refused.fix)
    namesakes = [path for path in folder.files if path.lower().endswith(suffixes)]
    fix = did_you_mean(typed, namesakes, "its path starts from this file's folder")
    raise Invalid("missing-file", f"the library has no file {name.text}", fix)


def with_assets(
    tree: Node, kind: str, folder: Folder, assets: dict[str, bytes], problems: list[Problem]
) -> Node:
    """The tree with each file named by its path within the library. Their content goes into `assets`."""
    for at, (suffixes, or_built_in) in (SLOTS.get(kind, {}) | _chapter_files(tree)).items():
        name = tree.find(*at)
        if name is None or not isinstance(name.value, str):
            continue
        if or_built_in and not re.search(r"[./\\]", name.value):
            tree = tree.put(at, name.holding(name.value.lower()) if name.value else None)
            continue
        try:
            path = find_file(folder, name, suffixes)
        except Invalid as fault:
            problems.append(name.explain(fault))
            tree = tree.put(at, None)
        else:
            assets[path] = folder.files[path]
            tree = tree.put(at, name.holding(path))
    return tree


def _chapter_files(settings: Node) -> Slots:
    """The other chapters are empires. Last first, so that dropping one leaves the others' positions true."""
    chapters = enumerate(settings.under("chapters").items)
    files = [index for index, chapter in chapters if is_markdown(chapter.text)]
    return {("chapters", index): (MARKDOWN_SUFFIXES, False) for index in reversed(files)}


def spreadsheet_named(folder: Folder, name: Node) -> tuple[bytes, Node]:
    """Its content, and the place at which to report its faults. Raises ProblemsError."""
    try:
        path = find_file(folder, name, CHART_SUFFIXES)
    except Invalid as fault:
        raise ProblemsError([name.explain(fault)]) from None
    return folder.files[path], Node({}, folder.prefix + path)
