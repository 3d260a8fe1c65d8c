"""The one Markdown parser: CommonMark with tables, no raw HTML, and three nodes of ours.

markdown-it is slow to import, and most libraries have no prose, so it is imported on first use.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cardgen.library import limits
from cardgen.library.problems import Invalid
from cardgen.library.prose.rule_numbers import REFERENCE, RULE_NUMBER

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

LIVE_VALUE = "live_value"
"""Its content is the path, such as HDR.modes.overload.hold. It is empty for a {{ that nothing closes."""
RULE_REFERENCE = "rule_reference"
"""Its content is the number, without the brackets. `meta["opens"]` is set on a clause's own number."""
WEAPON_TABLE = "weapon_table"
"""A block. Its content is the weapon's label."""

_BRACES = re.compile(rf"\{{\{{([^{{}}]{{0,{limits.VALUE_LENGTH}}})\}}\}}|\{{\{{")
_OPENING = re.compile(rf"[*_]{{0,3}}\(({RULE_NUMBER.pattern})\)(?!\])")
# CommonMark would read 2*3*4 as 234, with the 3 in italics.
_TIMES = re.compile(r"(?<=[0-9½¼¾])\*(?=[\w({])|(?<=[\w)}])\*(?=[0-9½¼¾{])")
_TABLE = re.compile(r"\{\{ *table +([^{}\s][^{}]*)\}\} *", re.IGNORECASE)
# CommonMark would take the one word of "[Note]: Optional." for a link's address, and print nothing.
_LABELLED_WORD = re.compile(r"\[[^\[\]]*\]: *[\w+–-]+[.!?]? *")


@lru_cache(maxsize=4096)
def parsed(markdown: str) -> "SyntaxTreeNode":
    """The tree is shared, so it must not be changed. Our nodes and pictures have `meta["line"]`, from 0."""
    from markdown_it.tree import SyntaxTreeNode

    tokens = parser().parse(markdown)
    _check_nesting(tokens)
    return SyntaxTreeNode(tokens)


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": limits.NESTING + 2})
    markdown.enable("table")
    markdown.block.ruler.before("lheading", WEAPON_TABLE, _weapon_table, {"alt": ["paragraph", "blockquote"]})
    markdown.block.ruler.at("reference", _link_address)
    markdown.inline.ruler.after("escape", LIVE_VALUE, _live_value)
    markdown.inline.ruler.before("emphasis", "times_sign", _times_sign)
    # Until text is joined, an escaped bracket is a token of its own, and so opens nothing.
    markdown.core.ruler.before("text_join", RULE_REFERENCE, _rule_references)
    return markdown


def opening_number(text: str) -> str:
    """The number of the clause that a heading or paragraph opens, if it opens one."""
    return found[1] if (found := _OPENING.match(text)) else ""


def _check_nesting(tokens: "list[Token]", depth: int = 0) -> None:
    """markdown-it would drop what lies past its own limit, and say nothing."""
    for token in tokens:
        if (depth := depth + token.nesting) > limits.NESTING:
            raise Invalid(
                "over-limit", f"lists, quotes or emphasis are nested more than {limits.NESTING} deep"
            )
        if token.children:
            _check_nesting(token.children, depth + 1)


def _weapon_table(state: "StateBlock", line: int, _end: int, silent: bool) -> bool:
    found = _TABLE.fullmatch(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not found or state.is_code_block(line):
        return False
    if not silent:
        token = state.push(WEAPON_TABLE, "", 0)
        token.content, token.map, token.meta = found[1].strip(), [line, line + 1], {"line": line}
        state.line = line + 1
    return True


def _link_address(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
    from markdown_it.rules_block import reference

    is_words = _LABELLED_WORD.fullmatch(
        state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line]
    )
    return not is_words and reference(state, line, end, silent)


def _live_value(state: "StateInline", silent: bool) -> bool:
    if not (found := _BRACES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push(LIVE_VALUE, "", 0)
        token.content, token.markup = " ".join((found[1] or "").split()), found[0]
    state.pos = found.end()
    return True


def _times_sign(state: "StateInline", silent: bool) -> bool:
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _rule_references(state: "StateCore") -> None:
    for token in state.tokens:
        if token.children and token.map:
            token.children = list(_with_references(token.children, token.map[0]))
            if token.level == 1 and opening_number(token.content):
                for child in [child for child in token.children if child.type == RULE_REFERENCE][:1]:
                    child.meta["opens"] = True


def _with_references(tokens: "list[Token]", line: int) -> "Iterator[Token]":
    links = 0
    for token in tokens:
        links += token.nesting * token.type.startswith("link")
        if token.type == "text" and not links:
            for index, part in enumerate(REFERENCE.split(token.content)):
                if part:
                    kind = RULE_REFERENCE if index % 2 else "text"
                    yield token.copy(type=kind, content=part, meta={"line": line})
        else:
            token.meta["line"] = line
            token.children = token.children and list(_with_references(token.children, line))
            line += token.type.endswith("break") + token.markup.count("\n")
            yield token
