"""A build's folder. Files arrive whole and together, and only cardgen's own are replaced or removed."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from cardgen.digests import digest, digest_bytes
from cardgen.errors import CardgenError
from cardgen.publish.building import manifest as manifests
from cardgen.publish.building.manifest import Manifest, Record
from cardgen.publish.writing import cannot_write, write_whole

STAGING = ".cardgen-staging"
JOURNAL = ".cardgen-journal"


def sha256_of(path: Path) -> str | None:
    try:
        return digest_bytes(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def locked(folder: Path, say: Callable[[str], None]) -> Iterator[None]:
    from filelock import FileLock, Timeout

    # Outside the folder, which holds only what is to be published.
    name = digest(os.path.normcase(folder.resolve()))
    lock = FileLock(Path(tempfile.gettempdir(), f"cardgen-{name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"Waiting for another build into {folder} to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = manifests.read_manifest(folder) or Manifest()
        # A run that was stopped while moving files into place left a journal of them.
        self._stranded: dict[str, list[Record]] = {}
        with suppress(OSError, ValueError):
            self._stranded = json.loads((folder / JOURNAL).read_bytes())
        self._staged: dict[str, Path] = {}

    def known_files(self) -> dict[str, Record]:
        """Every path that a build has written, or was about to."""
        stranded = {path: records[-1] for path, records in self._stranded.items()}
        return {
            path: r for path, r in (stranded | self.manifest.files).items() if manifests.is_sheet_path(path)
        }

    def is_ours(self, path: str) -> bool:
        records = [*self._stranded.get(path, []), self.manifest.files.get(path)]
        return sha256_of(self.folder / path) in [record["sha256"] for record in records if record]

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
        if os.path.lexists(target) and path not in self.known_files():
            raise CardgenError(
                f"{target} is in the way, and cardgen did not write it; move it, or use another folder"
            )
        staged = self._staged[path] = self.folder / STAGING / str(len(self._staged))
        try:
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(content)
        except OSError as error:
            raise cannot_write(target, error) from None

    def commit(
        self, manifest: Manifest, content: bytes, unwanted: Iterable[str], say: Callable[[str], None]
    ) -> None:
        if self._staged:
            journal = self._stranded | {
                p: [*self._stranded.get(p, []), manifest.files[p]] for p in self._staged
            }
            write_whole(self.folder / JOURNAL, json.dumps(journal).encode())
        for path, staged in self._staged.items():
            target = self.folder / path
            try:
                target.parent.mkdir(exist_ok=True)
                if target.exists() and not self.is_ours(path):
                    say(f"{target} was edited, and is kept as {_set_aside(target).name}.")
                staged.replace(target)
            except OSError as error:
                raise cannot_write(target, error) from None
        for path in unwanted:
            (self.folder / path).unlink()
            with suppress(OSError):
                (self.folder / path).parent.rmdir()
        if sha256_of(self.folder / manifests.NAME) != digest_bytes(content):
            staged = self.folder / STAGING / manifests.NAME
            write_whole(staged, content)
            staged.replace(self.folder / manifests.NAME)
        # A filtered build may not have reached all that a stopped one left.
        if all(self._is_settled(path, manifest) for path in self._stranded):
            (self.folder / JOURNAL).unlink(missing_ok=True)

    def _is_settled(self, path: str, manifest: Manifest) -> bool:
        return sha256_of(self.folder / path) in (None, manifest.files.get(path, {}).get("sha256"))


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem} (edited {number}){path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
