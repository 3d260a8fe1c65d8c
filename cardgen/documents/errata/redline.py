"""Sets two wordings against each other: the struck and inserted words, with enough around them to read."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Literal, NamedTuple

from cardgen.documents.phrases import LONGEST_PARAGRAPH
from cardgen.documents.rows import runs

Change = Literal["", "struck", "inserted"]

# A word with the space before it. Punctuation that ends a word stands alone, so that a moved comma shows.
_WORD = re.compile(r"\s*(?:[.,;:!?]|\S*[^\s.,;:!?])")
# Unchanged words are shown back to the start of their sentence and on to its end, within these bounds.
FEWEST_AROUND, MOST_AROUND = 6, 30
SHOWN_WHOLE = 60
# Below this share of common words, a text reads better struck whole and written afresh.
LEAST_ALIKE = 0.4


class RedlineRun(NamedTuple):
    text: str
    mark: Change = ""


def redline(old: str, new: str) -> list[tuple[RedlineRun, ...]]:
    """Paragraphs of runs. Every inserted word is there, and long stretches of any others are cut short."""
    return list(_paragraphs(_runs(old, new)))


def _runs(old: str, new: str) -> Iterator[RedlineRun]:
    parts = list(_compared(*(_WORD.findall(f" {' '.join(text.split())}") for text in (old, new))))
    is_short = sum(len(words) for words, mark in parts if not mark) <= SHOWN_WHOLE
    for number, (words, mark) in enumerate(parts):
        if mark == "struck":
            words = _cut(words, SHOWN_WHOLE, SHOWN_WHOLE)
        elif not mark and not is_short:
            after = _to_sentence_end(words) if number or len(parts) == 1 else 0
            before = _to_sentence_end(words[::-1]) - 1 if number < len(parts) - 1 else 0
            words = _cut(words, after, before)
        text = "".join(words)
        if mark and text[0] == " ":
            # The space before a struck or inserted word is neither.
            yield RedlineRun(" ")
            text = text[1:]
        yield RedlineRun(text, mark)


def around_changes(old: str, new: str, longest: int) -> tuple[str, str]:
    """Two long texts, each cut down to the words that differ and some on either side."""
    if max(len(old), len(new)) <= longest:
        return old, new
    marked = list(_runs(old, new))
    was, now = ("".join(text for text, mark in marked if mark != other) for other in ("inserted", "struck"))
    shorten = partial(textwrap.shorten, width=2 * longest, placeholder=" …")
    return shorten(was), shorten(now)


def _compared(old: list[str], new: list[str]) -> Iterator[tuple[list[str], Change]]:
    start = _alike_at_start(old, new)
    end = _alike_at_start(old[start:][::-1], new[start:][::-1])
    was, now = old[start : len(old) - end], new[start : len(new) - end]
    matcher = SequenceMatcher(None, was, now)
    # One word that chances to stand between two changes would only break them up.
    common = [block for block in matcher.get_matching_blocks() if block.size > 1]
    if start + end + sum(block.size for block in common) < LEAST_ALIKE * min(len(old), len(new)):
        common = []
    parts: list[tuple[list[str], Change]] = [(old[:start], "")]
    i = j = 0
    for a, b, size in (*common, (len(was), len(now), 0)):
        parts += [(was[i:a], "struck"), (now[j:b], "inserted"), (was[a : a + size], "")]
        i, j = a + size, b + size
    return (part for part in (*parts, (old[len(old) - end :], "")) if part[0])


def _alike_at_start(old: Sequence[str], new: Sequence[str]) -> int:
    pairs = list(zip(old, new, strict=False))
    return next((count for count, (was, now) in enumerate(pairs) if was != now), len(pairs))


def _to_sentence_end(words: Sequence[str]) -> int:
    ends = (count for count, word in enumerate(words[:MOST_AROUND], 1) if word in ".!?")
    return next((count for count in ends if count >= FEWEST_AROUND), MOST_AROUND)


def _cut(words: list[str], first: int, last: int) -> list[str]:
    if len(words) <= first + last + FEWEST_AROUND:
        return words
    return [*words[:first], " …", *words[len(words) - last :]]


def _paragraphs(marked: Iterable[RedlineRun]) -> Iterator[tuple[RedlineRun, ...]]:
    """A fragment is never split, so none may be too tall for a page."""
    wrap = partial(textwrap.wrap, width=LONGEST_PARAGRAPH, drop_whitespace=False, break_on_hyphens=False)
    parts = (RedlineRun(part, mark) for text, mark in marked for part in wrap(text))
    for first, *rest in runs(parts, lambda part: len(part.text), LONGEST_PARAGRAPH + 1):
        opening = first._replace(text=first.text.lstrip())
        if paragraph := tuple(run for run in (opening, *rest) if run.text):
            yield paragraph
