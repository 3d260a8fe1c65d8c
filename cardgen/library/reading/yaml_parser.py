"""YAML bytes become trees of text. Reading libyaml's events lets limits hold from the first byte."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.decoding import decoded
from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.library.reading.hash_signs import has_hash_signs, hidden_within_brackets, with_hash_signs

# YAML takes "- " for a list item even in a chart row. An en dash is text, and as wide.
_LAST_DASH = re.compile(r"-(?=[ \t]+[,\]}#]|[ \t]*$)", re.MULTILINE)
_LONE_DASH = re.compile(rf"([\[,][ \t]*|: +){_LAST_DASH.pattern}", re.MULTILINE)
# YAML reads these signs at the start of a value as aliases, tags and the like.
_SIGN_FIRST = re.compile(r"(?:[-:] +|[\[,] *)([*&!@`%]|[>|] *[^\s\d+#-])")
_QUOTE_IT = "put the text in quotes"

_FIXES = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"\{\{", "put quotes around text that holds {{ }}"),
    (r"[\]}] *\(.*\)", "put the rule number of a list on its key, like `damage (E1.2): [4, 3]`"),
    (r"^\s*[\w ]+:[^\s]", "put a space after the colon"),
    (r": .*: |: .*:$", "put quotes around text that holds a colon"),
    (r"\S #[0-9]", "put quotes around text that holds a #"),
)


def parse_yaml(content: bytes, file: str) -> tuple[list[Node], list[Problem]]:
    """The documents up to the first syntax error, and what is wrong with them."""
    text = decoded(content).replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    if _LAST_DASH.search(text):  # Far quicker to look for, and most files have none.
        text = _LONE_DASH.sub(r"\1–", text)
    source = hidden_within_brackets(text) if has_hash_signs(text) else ""
    builder = _Builder(file, yaml.CBaseLoader(source or text).get_event, source)
    try:
        builder.read_stream()
    except ProblemsError as error:
        builder.problems += error.problems
    except yaml.MarkedYAMLError as error:
        builder.problems.append(_syntax_problem(error, text, file))
    except yaml.reader.ReaderError as error:
        place = Place(file, text.encode().count(b"\n", 0, error.position) + 1)
        message = f"this line is not plain text ({error.reason})"
        builder.problems.append(Problem(place, "bad-encoding", message, "save the file as UTF-8"))
    return builder.documents, builder.problems


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    message = f"this is not YAML: {error.problem}"
    if error.context_mark:
        message += f" {error.context} that starts on line {error.context_mark.line + 1}"
    near = [line for mark in marks for line in lines[mark.line : mark.line + 1]]
    fixes = (fix for line in near for pattern, fix in _FIXES if re.search(pattern, line[:200].rstrip()))
    fix = next(fixes, "check the indentation, and that brackets and quotes are closed")
    if sign := _SIGN_FIRST.search("".join(near[:1])[:200]):
        message, fix = _starts_with_sign(sign[1][0]), _QUOTE_IT
    return Problem(Place(file, marks[0].line + 1, marks[0].column + 1), "yaml-syntax", message, fix)


def _starts_with_sign(sign: str) -> str:
    return f"text cannot start with {sign} as it stands"


@dataclass
class _Builder:
    file: str
    next_event: Any
    source: str
    """Empty unless it holds a # that may be text."""
    documents: list[Node] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    anchors: dict[str, Node] = field(default_factory=dict)
    values: int = 0
    aliased_values: int = 0

    def read_stream(self) -> None:
        while (event := self.next_event()) is not None:
            if type(event) is yaml.DocumentStartEvent:
                self.anchors, self.values = {}, 0
                document = self._node(self.next_event(), 0)
                if document.value:
                    self.documents.append(document)

    def _node(self, event: Any, depth: int) -> Node:
        mark, kind = event.start_mark, type(event)
        node = Node("", self.file, mark.line + 1, mark.column + 1)
        self.values += 1
        if self.values > limits.VALUES_IN_DOCUMENT:
            raise _over(node, f"the document holds more than {limits.VALUES_IN_DOCUMENT:,} values")
        if kind is yaml.ScalarEvent:
            node.value = "~" if event.value == "null" and not event.style else event.value
            if event.tag and event.tag.startswith("!"):
                self.problems.append(node.problem("yaml-syntax", _starts_with_sign("!"), _QUOTE_IT))
            if self.source:
                node.value = with_hash_signs(node.text, not event.style, self.source, event.end_mark.index)
        elif kind is yaml.AliasEvent:
            return self._alias(event.anchor, node, depth)
        elif depth >= limits.NESTING:
            raise _too_deep(node)
        elif kind is yaml.MappingStartEvent:
            node.value = self._entries(depth + 1)
        else:
            node.value = items = []
            while type(item := self.next_event()) is not yaml.SequenceEndEvent:
                items.append(self._node(item, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(key := self.next_event()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                problem = self._node(key, depth).problem("yaml-syntax", "a key must be plain text")
                raise ProblemsError([problem])
            node = self._node(self.next_event(), depth)
            mark: Any = key.start_mark
            node.key_column = mark.column + 1
            if type(node.value) is not str or node.line != mark.line + 1:
                node.line, node.column = mark.line + 1, node.key_column
            if entries.setdefault(key.value, node) is not node:
                self.problems.append(repeated_key(key.value, node, entries[key.value]))
        if merged := entries.pop("<<", None):
            for source in merged.listed:
                entries = source.entries | entries
        return entries

    def _alias(self, name: str, here: Node, depth: int) -> Node:
        if name not in self.anchors:
            fix = f"{_QUOTE_IT}, or mark an earlier value &{name} to repeat it here"
            raise ProblemsError([here.problem("yaml-syntax", _starts_with_sign("*"), fix)])
        for path, _ in self.anchors[name].walk():
            self.values += 1
            self.aliased_values += 1
            if depth + len(path) > limits.NESTING:
                raise _too_deep(here)
        if self.values > limits.VALUES_IN_DOCUMENT or self.aliased_values > limits.VALUES_FROM_ALIASES:
            raise _over(here, "aliases repeat too many values")
        return here.holding(self.anchors[name].value)


def repeated_key(key: str, second: Node, first: Node) -> Problem:
    starts_document = second.key_column == 1 and key in ("ship", "weapon", "erratum")
    fix = "put a line of --- between documents" if starts_document else "keep one of them"
    return Problem(second.key_place, "repeated-key", f"{key} is already given on line {first.line}", fix)


def _over(node: Node, message: str) -> ProblemsError:
    return ProblemsError([node.problem("over-limit", message)])


def _too_deep(node: Node) -> ProblemsError:
    return _over(node, f"lists and maps are nested more than {limits.NESTING} deep")
