"""Sets text from rendered digits and words, which repeat across a fleet as whole texts do not."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from string import ascii_letters, digits
from typing import NamedTuple

from cardgen.documents.model import Fragment, fragment
from cardgen.layout.renderer import RenderedFragment
from cardgen.output.pdf.operators import moved
from cardgen.output.typography import LONGEST_UNBROKEN

LINE, PARAGRAPH = "marks/text", "cards/note"
# Digits are not kerned, so nothing is lost by setting them one at a time.
DIGITS_AND_WORDS = re.compile(r"\d|\D+")
# By role: how a line is cut into runs, and the characters that an erratum may bring into it.
LINES = {
    "stamp": (re.compile("."), digits + ascii_letters + "-._ ·"),
    "cell": (DIGITS_AND_WORDS, digits),
    "fact": (DIGITS_AND_WORDS, digits),
    "folio": (DIGITS_AND_WORDS, digits),
    "page-number": (DIGITS_AND_WORDS, digits),
    "label shield": (DIGITS_AND_WORDS, digits),
}
# A long note is seldom made of the words of other notes.
MOST_WORDS = 120
# Two lines of one space each give the width of a space and the distance between lines.
SPACING = " \n "

Part = tuple[RenderedFragment, float, float]
"""With the position of its top left corner."""
Rendering = Callable[[Fragment], RenderedFragment]


class Assembly(NamedTuple):
    """How to make a fragment from others."""

    parts: Sequence[Fragment]
    make: Callable[[Rendering], RenderedFragment]
    spares: Sequence[Fragment] = ()
    """Rendered with any part that is new, so that an erratum to a number need not load WeasyPrint."""


@lru_cache(maxsize=4096)
def _run(text: str, role: str) -> Fragment:
    return fragment(LINE, text=text, role=f"{role} run")


@lru_cache(maxsize=len(LINES))
def _spares(role: str) -> list[Fragment]:
    return [_run(character, role) for character in LINES[role][1]]


def line_assembly(line: Fragment) -> Assembly | None:
    if line.width is not None or (role := str(line.data["role"])) not in LINES:
        return None
    runs = [_run(text, role) for text in LINES[role][0].findall(" ".join(str(line.data["text"]).split()))]
    return Assembly(runs, partial(side_by_side, runs), _spares(role)) if runs else None


def side_by_side(runs: Sequence[Fragment], rendered: Rendering) -> RenderedFragment:
    parts, width = list[Part](), 0.0
    for run in map(rendered, runs):
        parts.append((run, width, 0))
        width += run.width
    return assembled(parts, width, max(run.height for run, _, _ in parts))


def paragraph_assembly(paragraph: Fragment) -> Assembly | None:
    return words_assembly([(str(paragraph.data["text"]), "note")], paragraph.width)


def words_assembly(texts: Iterable[tuple[str, str]], width: float | None) -> Assembly | None:
    """A paragraph of small print. Each of its texts comes with its role."""
    words = [(word, role) for text, role in texts for word in text.split(" ") if word]
    if not (
        width and 0 < len(words) <= MOST_WORDS and all(len(word) <= LONGEST_UNBROKEN for word, _ in words)
    ):
        return None
    runs = [_run(*word) for word in ((SPACING, "note"), *words)]
    return Assembly(runs, partial(wrapped, runs, width))


def wrapped(runs: Sequence[Fragment], width: float, rendered: Rendering) -> RenderedFragment:
    """The first run is `SPACING`, and the others are words."""
    spacing, *words = map(rendered, runs)
    parts, x, y = [], 0.0, 0.0
    for word in words:
        if x and x + word.width > width:
            x, y = 0.0, y + spacing.height - words[0].height
        parts.append((word, x, y))
        x += word.width + spacing.width
    return assembled(parts, max(width, *(word.width for word in words)), y + words[0].height)


def assembled(parts: Sequence[Part], width: float, height: float) -> RenderedFragment:
    if len(parts) == 1:
        return parts[0][0]._replace(width=width)
    operators = b"\n".join(moved(part.operators, x, y) for part, x, y in parts)
    return drawn_with([part for part, _, _ in parts], operators, width, height)


def drawn_with(
    parts: Iterable[RenderedFragment], operators: bytes, width: float, height: float
) -> RenderedFragment:
    used: dict[tuple[str, float], list[frozenset[int]]] = {}
    opacities = set[str]()
    for part in parts:
        opacities |= part.opacities
        for face, its_glyphs in part.type_sizes.items():
            used.setdefault(face, []).append(its_glyphs)
    sizes = {face: frozenset[int]().union(*each) for face, each in used.items()}
    glyphs: dict[str, frozenset[int]] = {}
    for (weight, _), each in sizes.items():
        glyphs[weight] = glyphs.get(weight, each) | each
    return RenderedFragment(
        round(width, 3), round(height, 3), {}, operators, glyphs, frozenset(opacities), sizes
    )
