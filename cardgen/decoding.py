"""The one place where a user's bytes become text."""

import logging

# It logs a warning even for an empty file. What cannot be read is reported by whatever parses it.
logging.getLogger("bs4.dammit").disabled = True


def decoded(content: bytes) -> str:
    """Reads UTF-8, UTF-16 and Windows-1252."""
    from bs4 import UnicodeDammit  # Slow to import, and a build with no change decodes nothing.

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
