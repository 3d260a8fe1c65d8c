"""Writes a file whole or not at all. Cheap to import."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.errors import CardgenError


def write_whole(path: Path, content: bytes) -> None:
    """The file is either as it was or complete, whenever the run stops."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def write_new(library: Path, name: str, content: bytes) -> bool:
    """Adds a file to a library. False if something of that name is there already."""
    path = library / name
    if os.path.lexists(path):
        return False
    if not path.parent.resolve().is_relative_to(library.resolve()):
        raise CardgenError(f"cannot write {path}: a link leads outside the library")
    write_whole(path, content)
    return True


def cannot_write(path: Path, error: OSError) -> CardgenError:
    if file := next((folder for folder in path.parents if os.path.isfile(folder)), None):  # noqa: PTH113 - never raises
        return CardgenError(f"cannot write {path}: {file} is a file, not a folder")
    hint = "; if it is open in another program, close it" if isinstance(error, PermissionError) else ""
    return CardgenError(f"cannot write {path}: {error.strerror}{hint}")
