"""Helpers for generated English: lists, sentences and paragraphs."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from cardgen.documents.model import DAGGER
from cardgen.library.numbers import FRACTION_GLYPHS
from cardgen.plurals import listed as listed

LONGEST_PARAGRAPH = 1400
LONGEST_ENTRY = 600
"""In a list of reminders or prices, whose columns are narrow."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(key: str) -> str:
    return key.replace("_", " ")


def joined(parts: Iterable[str | None], joint: str = ", ") -> str:
    """Empty parts are left out."""
    return joint.join(filter(None, parts))


def sentence(parts: Iterable[str]) -> str:
    text = joined(parts)
    return text and f"{text}."


def with_unit(figure: str, unit: str) -> str:
    """For a printed figure, which may be a fraction or have a dagger."""
    is_one = figure.rstrip(DAGGER).lstrip("+−") in ("1", *FRACTION_GLYPHS.values())
    return f"{figure} {unit}" if is_one else f"{figure} {unit}s"


def lost_to(boxes: Iterable[str], hits: Iterable[str]) -> str:
    """Which results on a damage chart destroy those boxes."""
    names = list(boxes)
    return f"{capital(listed(names))} {'are' if names[1:] else 'is'} lost to {listed(hits, 'or')} hits."


def continued(title: str) -> str:
    return title if title.endswith(", continued") else f"{title}, continued"


def paragraphs(text: str, longest: int = LONGEST_PARAGRAPH) -> Iterator[str]:
    """A fragment is never split, so a longer paragraph is cut, between sentences if possible."""
    for paragraph in re.split(r"\n\s*\n", text):
        run = ""
        for each in re.split(r"(?<=[.!?]) ", " ".join(paragraph.split())):
            for words in textwrap.wrap(each, longest) if len(each) > longest else [each]:
                if run and len(run) + len(words) >= longest:
                    yield run
                    run = ""
                run = f"{run} {words}".lstrip()
        if run:
            yield run
