"""Short, stable hashes of content."""

import json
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


def digest_plain(value: tuple[object, ...]) -> str:
    """For large nests of tuples and plain values. JSON spells them several times faster than `repr`."""
    return digest_bytes(json.dumps(value, default=repr, check_circular=False).encode())[:32]
