"""A bound file carries its own checksum, which tells it from one that somebody else wrote or has edited."""

import re
from pathlib import Path

from cardgen.compose.volume import BLANK_SEAL, SEAL_NAME
from cardgen.digests import digest_bytes

_SEAL = re.compile(SEAL_NAME.encode() + rb"[0-9a-f]{64}(?=-->|\nstartxref)")


def sealed(content: bytes) -> bytes:
    blank = _SEAL.sub(BLANK_SEAL.encode(), content)
    return _SEAL.sub(f"{SEAL_NAME}{digest_bytes(blank)}".encode(), blank)


def reason_to_keep(path: Path) -> str:
    """Empty if nothing would be lost by replacing or removing it."""
    content = path.read_bytes() if path.exists() else b""
    if not content or (_SEAL.search(content) and sealed(content) == content):
        return ""
    return "it has been edited" if SEAL_NAME.encode() in content else "cardgen did not write it"
