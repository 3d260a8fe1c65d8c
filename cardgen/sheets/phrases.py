"""English for generated text."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from cardgen.sheets.model import DAGGER

LONGEST_PARAGRAPH = 1400


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(key: str) -> str:
    return key.replace("_", " ")


def joined(parts: Iterable[str | None], joint: str = ", ") -> str:
    """Empty parts are left out."""
    return joint.join(filter(None, parts))


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return joined([", ".join(words[:-1]), *words[-1:]], f" {last} ")


def sentence(parts: Iterable[str]) -> str:
    text = joined(parts)
    return text and f"{text}."


def with_unit(figure: str, unit: str) -> str:
    """For a printed figure, which may be a fraction or have a dagger."""
    return f"{figure} {unit}" if figure.rstrip(DAGGER) in ("1", "½") else f"{figure} {unit}s"


def continued(title: str, index: int) -> str:
    return f"{title}, part {index + 1}" if index else title


def paragraphs(text: str, longest: int = LONGEST_PARAGRAPH) -> Iterator[str]:
    """A piece is never split between pages, so a longer paragraph is cut, between sentences if possible."""
    for paragraph in re.split(r"\n\s*\n", text):
        run = ""
        for each in re.split(r"(?<=[.!?]) ", " ".join(paragraph.split())):
            for words in textwrap.wrap(each, longest):
                if run and len(run) + len(words) >= longest:
                    yield run
                    run = ""
                run = f"{run} {words}".lstrip()
        if run:
            yield run
