"""Short, stable names for content."""

import marshal
from hashlib import sha256


def digest(*parts: object) -> str:
    """Names plain values by their `repr`, so they must hold no set and nothing that prints an address."""
    return digest_bytes(repr(parts).encode())[:32]


def digest_bytes(content: bytes) -> str:
    return sha256(content).hexdigest()


def digest_rows(rows: list[tuple[str | float, ...]]) -> str:
    """For many numbers, which `repr` is slow to spell. Version 2 of `marshal` writes equal values alike."""
    return digest_bytes(marshal.dumps(rows, 2))[:32]
