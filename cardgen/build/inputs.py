"""Reads every file that opening a library can need. It imports little, so that an idle build is quick."""

import hashlib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from cardgen.errors import CardgenError
from cardgen.library.reading.files import Folder, read_folder

BUNDLED = "@bundled"
STANDARD = "@standard"


@dataclass(frozen=True)
class Inputs:
    own: Folder
    bases: tuple[Folder, ...]
    """The standard weapons and game charts, and the bundled weapons."""

    def fingerprint(self) -> str:
        parts = "".join(folder.fingerprint() for folder in (self.own, *self.bases))
        return hashlib.sha256(parts.encode()).hexdigest()

    def require_definitions(self, location: str) -> None:
        if not self.own.yaml_paths():
            raise CardgenError(f"There are no YAML files in {location}. Start a library with `cardgen new`.")

    def content_of(self, file: str) -> bytes | None:
        """The file that a problem's place names."""
        named = (folder for folder in (self.own, *self.bases) if file.startswith(folder.prefix))
        return next(
            filter(None, (folder.files.get(file.removeprefix(folder.prefix)) for folder in named)), None
        )


def is_bundled(location: str) -> bool:
    """PowerShell drops an unquoted @bundled, so the plain word will do if no folder has that name."""
    return location == BUNDLED or (location == BUNDLED[1:] and not Path(location).is_dir())


def library_folder(location: str) -> Path:
    return Path(str(files("cardgen.ships"))) if is_bundled(location) else Path(location)


def built_in_folders() -> tuple[Folder, Folder]:
    standard = read_folder(Path(str(files("cardgen.games"))), STANDARD)
    # The files outside the games' folders are vocabulary, not definitions.
    of_games = {path: content for path, content in standard.files.items() if "/" in path}
    return Folder(standard.prefix, of_games), read_folder(library_folder(BUNDLED), BUNDLED)


def read_inputs(location: str) -> Inputs:
    standard, bundled = built_in_folders()
    if is_bundled(location):
        return Inputs(bundled, (standard,))
    return Inputs(read_folder(Path(location)), (standard, bundled))
