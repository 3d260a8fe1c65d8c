"""YAML bytes become trees of text. Reading libyaml's events lets limits hold from the first byte."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.definitions import limits
from cardgen.definitions.nodes import Node
from cardgen.definitions.problems import Place, Problem, ProblemsError

# YAML takes "- " for a list item even in a chart row. An en dash is text, and as wide.
_LONE_DASH = re.compile(rb"([\[,][ \t]*|: +)-(?=[ \t]+[,\]}#]|[ \t]*\r?$)", re.MULTILINE)
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}".encode()

_FIXES = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"[\]}] *\(.*\)", "put the rule number of a list on its key, like `damage (E1.2): [4, 3]`"),
    (r"^\s*[\w ]+:[^\s]", "put a space after the colon"),
    (r": +[@`%*&!]|: .*: |: .*:$", "put quotes around text that holds a colon or starts with a sign"),
)


def parse_yaml(content: bytes, file: str) -> tuple[list[Node], list[Problem]]:
    """The documents up to the first syntax error, and what is wrong with them."""
    if b"\0" not in content:  # UTF-16 goes to libyaml as it is
        content = _LONE_DASH.sub(r"\1–".encode(), content.replace(_NO_BREAK_SPACE, b" "))
    builder = _Builder(file, yaml.CBaseLoader(content).get_event)
    try:
        builder.read_stream()
    except ProblemsError as error:
        builder.problems += error.problems
    except yaml.MarkedYAMLError as error:
        builder.problems.append(_syntax_problem(error, content, file))
    except yaml.reader.ReaderError as error:
        place = Place(file, content.count(b"\n", 0, error.position) + 1)
        message = f"this line is not UTF-8 text ({error.reason})"
        builder.problems.append(Problem(place, "bad-encoding", message, "save the file as UTF-8"))
    return builder.documents, builder.problems


def _syntax_problem(error: yaml.MarkedYAMLError, content: bytes, file: str) -> Problem:
    lines = content.decode(errors="replace").split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    message = f"this is not YAML: {error.problem}"
    if error.context_mark:
        message += f" {error.context} that starts on line {error.context_mark.line + 1}"
    near = [line for mark in marks for line in lines[mark.line : mark.line + 1]]
    fixes = (fix for line in near for pattern, fix in _FIXES if re.search(pattern, line[:200].rstrip()))
    fix = next(fixes, "check the indentation, and that brackets and quotes are closed")
    return Problem(Place(file, marks[0].line + 1, marks[0].column + 1), "yaml-syntax", message, fix)


@dataclass
class _Builder:
    file: str
    next_event: Any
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
            fix = "put quotes around text that starts with *"
            raise ProblemsError([here.problem("yaml-syntax", f"no anchor &{name} comes before this", fix)])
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
