"""The words of a paragraph, a heading or a cell, as runs that are each set in one way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.documents.article import CLAUSE
from cardgen.documents.numbers import daggered
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid
from cardgen.library.prose.markdown import LIVE_VALUE, RULE_REFERENCE
from cardgen.library.prose.rule_numbers import usual_number
from cardgen.rules.prose.live_values import live_value

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# Text pasted from a web page may have no-break spaces throughout, and would run off its column.
_UNBREAKABLE = re.compile("[^ ]{25,}")
_CURLED = {'"': "“”", "'": "‘’"}


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    kind: Literal["", "break", "code", "number", "reference"] = ""
    """A number is the clause's own."""
    part: str = ""
    """Where a reference leads. One to the game's own rulebook leads nowhere."""


def clause_part(number: str) -> str:
    return CLAUSE + usual_number(number)


def plain(runs: Iterable[Run]) -> str:
    return " ".join("".join(run.text for run in runs).split())


def number_and_words(runs: Sequence[Run]) -> tuple[str, str]:
    if runs and runs[0].kind == "number":
        return runs[0].text.strip("()"), plain(runs[1:])
    return "", plain(runs)


def runs_of(node: "SyntaxTreeNode", library: Library) -> tuple[Run, ...]:
    """Pictures are left out."""
    runs: list[Run] = []
    before = " "
    for run in _runs(node, Run(""), library):
        if not run.kind:
            run = run._replace(text=_curled(before + run.text)[1:])
        if runs and not run.kind and runs[-1][1:] == run[1:]:
            run = run._replace(text=runs.pop().text + run.text)
        runs.append(run)
        before = run.text[-1:] or before
    return _with_bracketed_number(runs) if plain(runs) else ()


def _runs(parent: "SyntaxTreeNode", style: Run, library: Library) -> Iterator[Run]:
    for node in parent.children:
        if node.type == LIVE_VALUE:
            try:
                yield style._replace(text=daggered(*live_value(library, node.content)))
            except Invalid:  # Earlier editions are not checked.
                yield style._replace(text=node.markup)
        elif node.type == RULE_REFERENCE:
            kind: Literal["number", "reference"] = "number" if node.meta.get("opens") else "reference"
            is_own = usual_number(node.content) in library.clause_numbers
            yield style._replace(text=node.content, kind=kind, part=clause_part(node.content) * is_own)
        elif node.type == "code_inline":
            yield style._replace(text=node.content, kind="code")
        elif node.type.endswith("break"):
            # A list pasted from a word processor has its own bullets.
            following = node.next_sibling
            is_kept = node.type == "hardbreak" or (following and following.content.startswith("•"))
            yield style._replace(text=" ", kind="break" if is_kept else "")
        elif node.type == "text":
            yield style._replace(text=_UNBREAKABLE.sub(_spaced, node.content.replace("\t", " ")))
        elif node.type != "image":
            inner = Run("", style.bold or node.type == "strong", style.italic or node.type == "em")
            yield from (words := list(_runs(node, inner, library)))
            # Paper cannot be clicked, so an address is spelled out.
            address = str(node.attrs.get("href", ""))
            if address.startswith(("http:", "https:")) and address != plain(words):
                yield style._replace(text=f" ({address})", kind="")


def _spaced(found: re.Match[str]) -> str:
    return " ".join(found[0].split())


def _curled(text: str) -> str:
    """The first character is only there to tell whether a quotation opens or closes."""
    letters = list(text)
    for number in range(1, len(letters)):
        if curls := _CURLED.get(letters[number]):
            letters[number] = curls[letters[number - 1] not in " \N{NO-BREAK SPACE}([—–“‘"]
    return "".join(letters)


def _with_bracketed_number(runs: list[Run]) -> tuple[Run, ...]:
    """A clause's own number is set with its brackets."""
    runs = [run for run in runs if run.text]
    if len(runs) > 2 and runs[1].kind == "number":
        rest = runs[2]._replace(text=runs[2].text.removeprefix(")"))
        runs[:3] = [runs[1]._replace(text=f"({runs[1].text})"), rest]
    return tuple(runs)
