"""Keeps one library's build from replacing or removing the edition of another.

A manifest is published, and is the same wherever it was built, so it cannot say where its library is.
The cache remembers that. Without it, the two are told apart by their ships.
"""

from collections.abc import Collection
from pathlib import Path

from cardgen.build.folder.manifest import Manifest
from cardgen.build.inputs import library_folder
from cardgen.cache import Cache
from cardgen.digests import digest
from cardgen.documents.kinds import KINDS
from cardgen.errors import CardgenError


def _key(manifest: Manifest) -> str:
    return digest(sorted((path, record["sha256"]) for path, record in manifest.files.items()))


def _builders(manifest: Manifest) -> list[str]:
    return Cache("builders").get(_key(manifest)) or []


def _path(location: str) -> str:
    return str(library_folder(location).resolve())


def remember_builder(manifest: Manifest, location: str) -> None:
    if _path(location) not in (builders := _builders(manifest)):
        Cache("builders").put(_key(manifest), [*builders, _path(location)])


def refuse_another_library(manifest: Manifest, folder: Path, location: str, sheets: Collection[str]) -> None:
    """`sheets` are all that the library has."""
    builders = _builders(manifest)
    if not manifest.files or _path(location) in builders:
        return
    built = {record["sheet"] for record in manifest.files.values()}
    of_ships = tuple(f"{kind.folder}/" for kind in KINDS.values() if kind.of_each_ship)
    telling = {sheet for sheet in built if sheet.startswith(of_ships)} or built
    lacking = sorted(telling.difference(sheets))
    is_elsewhere = any(Path(builder).is_dir() for builder in builders)
    if lacking and (is_elsewhere or 2 * len(lacking) >= len(telling)):
        raise CardgenError(
            f"{folder} holds the edition of another library: {location} has no {lacking[0]}. "
            "Nothing was touched. Build into another folder, or move that one away."
        )
