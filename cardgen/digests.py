"""Short, stable names for content."""

from hashlib import sha256


def digest(*parts: object) -> str:
    """Names plain values by their `repr`, so they must hold no set and nothing that prints an address."""
    return digest_bytes(repr(parts).encode())[:32]


def digest_bytes(content: bytes) -> str:
    return sha256(content).hexdigest()
