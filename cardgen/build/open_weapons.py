"""Opens a library without checking it, for commands that only need its weapons."""

import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from cardgen.build.inputs import built_in_folders, read_inputs
from cardgen.decoding import decoded
from cardgen.errors import CardgenError
from cardgen.garbage_collection import without_collection
from cardgen.library.edition import Library
from cardgen.library.loader import read_library
from cardgen.library.problems import ProblemsError
from cardgen.library.reading.files import Folder, read_folder

_BEARS_ON_WEAPONS = re.compile(r"\bweapon\W{0,3}:|\brules\W{1,9}(sfb|fc|star|fed)", re.IGNORECASE)
_ONLY_ABOUT_SHIPS = ("unknown-ship", "unknown-empire")


@without_collection()
def open_armoury(location: str | None, as_of: date | None, say: Callable[[str], None]) -> Library:
    """With no location, the current folder adds whatever it says about weapons."""
    if location:
        inputs = read_inputs(location)
        editions = read_library(inputs.own, inputs.bases, as_of)
    else:
        editions = read_library(_weapon_files_here(say), built_in_folders(), as_of)
    ignored = () if location else _ONLY_ABOUT_SHIPS
    if errors := {
        each for each in editions.problems if each.severity == "error" and each.code not in ignored
    }:
        raise ProblemsError(sorted(errors))
    return editions.latest


def _weapon_files_here(say: Callable[[str], None]) -> Folder:
    """The current folder may be a home folder, with other programs' YAML somewhere below it."""
    try:
        folder = read_folder(Path())
    except CardgenError:
        say("This folder is too large to be a library, so only the built-in weapons answer.")
        return Folder("", {})
    unrelated = {
        path for path in folder.yaml_paths() if not _BEARS_ON_WEAPONS.search(decoded(folder.files[path]))
    }
    return Folder("", {path: content for path, content in folder.files.items() if path not in unrelated})
