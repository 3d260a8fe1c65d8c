"""Cuts Markdown into passages."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import Any

from cardgen.decoding import decoded
from cardgen.library import limits
from cardgen.library.problems import Invalid
from cardgen.library.prose.markdown import opening_number, parsed, parser
from cardgen.library.prose.model import Passage
from cardgen.library.reading.spelling import IN_TEXT

# Markdown gives a tab a meaning, and a soft hyphen tells where a word may break.
_IN_MARKDOWN = {code: new for code, new in IN_TEXT.items() if chr(code) not in "\t\xad"}
# What a notes program keeps for itself at the top of a file.
_FRONT_MATTER = re.compile(r"---\n\w+:.*\n(?:(?:\w+:|[ -] ).*\n)*---(?=\n|$)")


@lru_cache(maxsize=256)
def read_passages(content: bytes) -> tuple[Passage, ...]:
    text = decoded(content).replace("\r\n", "\n").translate(_IN_MARKDOWN)
    if found := _FRONT_MATTER.match(text):
        text = "\n" * found[0].count("\n") + text[found.end() :]
    return passages_in(unicodedata.normalize("NFC", text))


def passages_in(text: str) -> tuple[Passage, ...]:
    """Raises Invalid, whose `at` is the line, for text that could not all be printed."""
    lines, found, blocks = text.split("\n"), dict[str, Any](), list[Any]()
    parser().block.parse(text, parser(), found, blocks)
    _check_tables(blocks, lines)
    numbers = {blocks[0].map[0]: ""} if blocks else {}
    for block, inline in pairwise(blocks):
        if block.level == 0 and inline.type == "inline":
            number = opening_number(inline.content)
            if number or block.type == "heading_open":
                numbers[block.map[0]] = number
    addresses = {
        key: "\n".join(lines[slice(*ref["map"])]) for key, ref in found.get("references", {}).items()
    }
    passages = []
    for start, end in pairwise([*numbers, len(lines)]):
        markdown = _with_addresses("\n".join(lines[start:end]).rstrip(), addresses)
        try:
            if len(markdown) > limits.PASSAGE_LENGTH:
                message = f"this text runs for more than {limits.PASSAGE_LENGTH:,} characters"
                raise Invalid("over-limit", message, "break it up with headings")
            parsed(markdown)
        except Invalid as fault:
            raise fault.within(start + 1) from None
        passages.append(Passage(numbers[start], markdown, start + 1, typed=markdown))
    return tuple(passages)


def _check_tables(blocks: list[Any], lines: list[str]) -> None:
    """Markdown drops the cells of a row that is longer than its headings, and says nothing."""
    columns = cells = 0
    for block in blocks:
        if block.type == "table_open":
            columns, cells, top = 0, 0, block.map[0] + 1
        columns += block.type == "th_open"
        cells += block.type == "td_open"
        if columns > limits.TABLE_COLUMNS or cells > limits.TABLE_CELLS:
            message = f"a table has at most {limits.TABLE_COLUMNS} columns and {limits.TABLE_CELLS:,} cells"
            raise Invalid("over-limit", message, "split it", (top,))
        if block.type == "tr_open" and columns:
            row = lines[block.map[0]].lstrip("> \t").removeprefix("|").rstrip("| \t")
            if (count := len(re.split(r"(?<!\\)\|", row))) > columns:
                message = f"this row has {count} cells, but the table has headings for {columns}"
                raise Invalid(
                    "bad-table", message, "add a heading, or write \\| for a bar", (block.map[0] + 1,)
                )


def _with_addresses(markdown: str, addresses: dict[str, str]) -> str:
    """`![Map][1]` has its address elsewhere in the file, yet each passage is parsed alone."""
    labels = re.findall(r"\[([^\[\]]+)\](?!:)", markdown) if addresses else ()
    keys = dict.fromkeys(" ".join(label.split()).upper() for label in labels)
    return "\n\n".join([markdown, *(addresses[key] for key in keys if key in addresses)])
