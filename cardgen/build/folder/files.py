"""Writes a build's files whole and together. Only cardgen's own are replaced or removed."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from cardgen.build.atomic_write import cannot_write
from cardgen.build.folder.manifest import MANIFEST, Manifest, Record, read_manifest
from cardgen.digests import digest, digest_bytes
from cardgen.errors import CardgenError

STAGING = ".cardgen-staging"
JOURNAL = ".cardgen-journal"


def sha256_of(path: Path) -> str | None:
    try:
        return digest_bytes(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def locked(folder: Path, say: Callable[[str], None]) -> Iterator[None]:
    from filelock import SoftFileLock, Timeout

    # Outside the folder, which holds only what is to be published. This kind of lock deletes its file, and
    # takes over from a process that was killed.
    name = digest(os.path.normcase(folder.resolve()))
    lock = SoftFileLock(Path(tempfile.gettempdir(), f"cardgen-{name}.building"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"Waiting for another build into {folder} to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


class OutputFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder) or Manifest()
        self._staged: dict[str, Path] = {}
        # A run that was stopped while moving files into place left a journal, and some of them.
        self._journal = read_manifest(folder, JOURNAL)
        for path, record in self._journal.files.items() if self._journal else ():
            if self.holds(path, record):
                self.manifest.files[path] = record

    def holds(self, path: str, record: Record) -> bool:
        return bool(sha256_of(self.folder / path) == record["sha256"])

    def spelled_before(self, path: str) -> str | None:
        """The manifest's name for this file, which on a case-blind disk may differ from `path`."""
        if path in self.manifest.files:
            return path
        known = self._by_folded_path.get(path.casefold())
        with suppress(OSError):
            return known if known and (self.folder / known).samefile(self.folder / path) else None
        return None

    @cached_property
    def _by_folded_path(self) -> dict[str, str]:
        return {path.casefold(): path for path in self.manifest.files}

    @contextmanager
    def staging(self) -> Iterator[None]:
        existed = self.folder.exists()
        try:
            yield
        finally:
            shutil.rmtree(self.folder / STAGING, ignore_errors=True)
            if not existed:
                with suppress(OSError):
                    self.folder.rmdir()

    def stage(self, path: str, content: bytes) -> None:
        target = self.folder / path
        if os.path.lexists(target) and not self.spelled_before(path) and path not in self.manifest.edited:
            raise CardgenError(
                f"{target} is in the way, and cardgen did not write it; move it, or use another folder"
            )
        self._staged[path] = self._write_staged(str(len(self._staged)), content, target)

    def commit(self, manifest: Manifest, removed: Iterable[str], say: Callable[[str], None]) -> None:
        if self._journal:
            self._put(MANIFEST, self.manifest.encoded)
        if self._staged:
            self._put(JOURNAL, Manifest({path: manifest.files[path] for path in self._staged}).encoded)
        # Removals come first, for an id that changed only its case on a case-blind disk.
        for path in removed:
            (self.folder / path).unlink()
            with suppress(OSError):
                (self.folder / path).parent.rmdir()
        for path, staged in self._staged.items():
            target, record = self.folder / path, self.manifest.files.get(path)
            if target.exists() and not (record and self.holds(path, record)):
                say(f"{target} was edited, and is kept as {_set_aside(target).name}.")
            _move(staged, target)
        if sha256_of(self.folder / MANIFEST) != digest_bytes(manifest.encoded):
            self._put(MANIFEST, manifest.encoded)
        (self.folder / JOURNAL).unlink(missing_ok=True)

    def _put(self, name: str, content: bytes) -> None:
        _move(self._write_staged(name, content, self.folder / name), self.folder / name)

    def _write_staged(self, name: str, content: bytes, target: Path) -> Path:
        staged = self.folder / STAGING / name
        try:
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(content)
        except OSError as error:
            raise cannot_write(target, error) from None
        return staged


def _move(staged: Path, target: Path) -> None:
    try:
        target.parent.mkdir(exist_ok=True)
        staged.replace(target)
    except OSError as error:
        raise cannot_write(target, error) from None


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem} (edited {number}){path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
