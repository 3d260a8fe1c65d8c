"""Puts a checksum in a book's file, so that cardgen can tell its own unedited files from others."""

import re
from pathlib import Path

from cardgen.digests import digest_bytes
from cardgen.output.pdf.volume import BLANK_CHECKSUM, CHECKSUM_NAME

_CHECKSUM = re.compile(CHECKSUM_NAME.encode() + rb"[0-9a-f]{64}(?=-->|\nstartxref)")


def checksummed(content: bytes) -> bytes:
    blank = _CHECKSUM.sub(BLANK_CHECKSUM.encode(), content)
    return _CHECKSUM.sub(f"{CHECKSUM_NAME}{digest_bytes(blank)}".encode(), blank)


def reason_to_keep(path: Path) -> str:
    """Empty if nothing would be lost by replacing or removing it."""
    content = path.read_bytes() if path.exists() else b""
    if not content or (_CHECKSUM.search(content) and checksummed(content) == content):
        return ""
    return "it has been edited" if CHECKSUM_NAME.encode() in content else "cardgen did not write it"
