"""Paragraphs of small print, which many sheets share."""

from functools import lru_cache

from cardgen.documents.model import Fragment, fragment
from cardgen.documents.phrases import paragraphs

RULED_LINE = fragment("cards/ruled_line")


@lru_cache(maxsize=4096)
def note_parts(words: str) -> tuple[Fragment, ...]:
    """A page may end between any two."""
    return tuple(fragment("cards/note", text=part) for part in paragraphs(words))
