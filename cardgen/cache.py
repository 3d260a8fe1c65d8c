"""A bounded store of things that can be made again. Damage, or a disk that is full, only costs time."""

import marshal
import os
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from isal import isal_zlib

from cardgen.digests import digest, digest_bytes

MOST_BYTES = 256 * 2**20
SHARDS = 256
SMALLEST_FILE = 4096


@cache
def code_digest() -> str:
    """Of cardgen's own code and rules. It is the same wherever and however this release is installed."""
    root = Path(__file__).parent
    paths = (path for path in root.rglob("*") if path.suffix in (".py", ".yaml"))
    # In a wheel these two lie inside the package. Whatever is made from them has them in its own key.
    own = (path for path in paths if path.relative_to(root).parts[0] not in ("ships", "templates"))
    return digest(sorted(digest_bytes(path.read_bytes()) for path in own))


@cache
def program_digest() -> str:
    """Also changes whenever any package beside WeasyPrint is installed, upgraded or removed."""
    spec = find_spec("weasyprint")
    beside = Path(spec.origin).parents[1].glob("*.dist-info") if spec and spec.origin else ()
    return digest(code_digest(), sorted(path.name for path in beside))


def cache_folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cardgen", appauthor=False)


class Cache:
    """Values are what `marshal` can write. Each is a file, so processes share them without locks."""

    def __init__(self, *namespace: object) -> None:
        # A folder of our own, since trimming deletes from it.
        self._folder = cache_folder() / "cardgen-store"
        self._namespace = digest(program_digest(), marshal.version, *namespace)

    def _name(self, key: str) -> str:
        return digest(self._namespace, key)

    def get(self, key: str) -> Any:
        name = self._name(key)
        try:
            with open(f"{self._folder}/{name[:2]}/{name}", "rb") as file:  # noqa: PTH123 - Path doubles the cost
                # zlib's checksum catches a damaged file, and the name one that is in the wrong place.
                stored_name, value = marshal.loads(isal_zlib.decompress(file.read()))
        except (OSError, isal_zlib.error, ValueError, EOFError, TypeError):  # type: ignore[misc]
            return None
        return value if stored_name == name else None

    def put(self, key: str, value: Any) -> None:
        name = self._name(key)
        shard = f"{self._folder}/{name[:2]}"
        content = isal_zlib.compress(marshal.dumps((name, value)), 1)
        size = max(len(content), SMALLEST_FILE)
        with suppress(OSError):
            if not os.path.isdir(shard):  # noqa: PTH112
                Path(shard).mkdir(parents=True, exist_ok=True)
            # Listing a shard is slow, so the name draws lots for it: on average, each eighth of its share.
            if int(name[2:], 16) % (share := MOST_BYTES // SHARDS) < 8 * size:
                _make_room(shard, size + share // 4)
            # A reader that catches it half written sees a failed checksum.
            with open(f"{shard}/{name}", "wb", buffering=0) as file:  # noqa: PTH123
                file.write(content)


def _make_room(shard: str, wanted: int) -> None:
    """Drops the oldest files until the shard's share of the bound has that much room."""
    files = sorted((entry.stat().st_mtime, entry.stat().st_size, entry.path) for entry in os.scandir(shard))
    room = MOST_BYTES // SHARDS - sum(max(size, SMALLEST_FILE) for _, size, _ in files)
    for _, size, path in files:
        if room >= wanted:
            break
        Path(path).unlink(missing_ok=True)
        room += max(size, SMALLEST_FILE)
