"""Cuts a Markdown file into passages."""

import unicodedata
from functools import lru_cache
from itertools import pairwise

from cardgen.decoding import decoded
from cardgen.library.prose.markdown import opening_number, parser
from cardgen.library.prose.model import Passage
from cardgen.library.reading.spelling import IN_TEXT

# Markdown gives a tab a meaning, and a soft hyphen tells where a word may break.
_IN_MARKDOWN = {code: new for code, new in IN_TEXT.items() if chr(code) not in "\t\xad"}


@lru_cache(maxsize=256)
def read_passages(content: bytes) -> tuple[Passage, ...]:
    text = decoded(content).replace("\r\n", "\n").translate(_IN_MARKDOWN)
    return passages_in(unicodedata.normalize("NFC", text))


def passages_in(text: str) -> tuple[Passage, ...]:
    lines, tokens = text.split("\n"), parser().parse(text)
    numbers = {0: ""}
    for block, inline in pairwise(tokens):
        number = opening_number(inline)
        if block.map and block.level == 0 and (number or block.type == "heading_open"):
            numbers[block.map[0]] = number
    passages = []
    for start, end in pairwise([*numbers, len(lines)]):
        if markdown := "\n".join(lines[start:end]).rstrip():
            passages.append(Passage(numbers[start], markdown, start + 1, typed=markdown))
    return tuple(passages)
