"""Brings a tree to its usual spelling: keys folded, dashes and spaces evened out, rule numbers set aside."""

import re
import unicodedata
from functools import lru_cache

from cardgen.definitions import limits
from cardgen.definitions.nodes import Node
from cardgen.definitions.problems import Invalid, Problem, closest, did_you_mean
from cardgen.definitions.reading.parsing import repeated_key
from cardgen.definitions.reading.shapes import Shape, shape_of
from cardgen.definitions.scalars import AS_HYPHEN, Verbatim, snake
from cardgen.definitions.ship import Ship, all_six

OTHER_SPELLINGS = {"color": "colour", "colors": "colours", "bpv": "points"}
DROP = "~"
SHIELDS = shape_of(Ship).fields["shields"]

_CONTROLS = [code for code in (*range(32), *range(127, 160)) if code != ord("\n")]
_INVISIBLE = [*_CONTROLS, *map(ord, "\xad\u200b\u2060\ufeff\ufffe\uffff")]
_IN_TEXT = dict.fromkeys(_INVISIBLE) | dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n") | {9: " "}
_RULE_NUMBER = re.compile(r"(.*?) ?\( ?([^()]*[0-9][^()]*?) ?\)")


def even_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_IN_TEXT)).strip()


@lru_cache(maxsize=16384)
def value_and_rule(text: str) -> tuple[str, str]:
    even = " ".join(even_text(text).translate(AS_HYPHEN).split())
    found = len(even) <= limits.VALUE_LENGTH and _RULE_NUMBER.fullmatch(even)
    if not found:
        return even, ""
    return (found[1], found[2]) if found[1] else (found[2], "")


@lru_cache(maxsize=4096)
def usual_key(typed: str, shape: Shape) -> str:
    """Raises Invalid for a key that the shape does not have."""
    key = value_and_rule(typed)[0]
    if len(key) > limits.VALUE_LENGTH:
        raise Invalid("over-limit", f"this key is longer than {limits.VALUE_LENGTH} characters")
    folded = snake(key)
    for spelling in (folded, OTHER_SPELLINGS.get(folded, folded)):
        if spelling in shape.fields:
            return spelling
    if shape.fields and not shape.entry:
        fix = did_you_mean(folded, shape.fields, f"the keys here are {', '.join(shape.fields)}")
        raise Invalid(
            "unknown-key", f"unknown key {key}", "put a space after the colon" if ":" in key else fix
        )
    parsed = shape.key(key) if shape.key else key
    return parsed if isinstance(parsed, str) else key


def respelled(node: Node, shape: Shape, problems: list[Problem]) -> Node:
    """The tree in its usual spelling, less whatever is reported in `problems`."""
    value = node.value
    if shape.raw:
        return node
    if shape.listed and not isinstance(value, list) and value != DROP:
        return node.holding([respelled(node, shape.at(0), problems)] if value else [])
    if isinstance(value, str):
        return _respelled_text(node, value, shape, problems)
    if isinstance(value, dict):
        return node.holding(_respelled_entries(value, shape, problems))
    item_shape = shape.at(0)
    items = [respelled(item, item_shape, problems) for item in value]
    return node.holding(all_six(items) if shape is SHIELDS else items)


def _respelled_text(node: Node, typed: str, shape: Shape, problems: list[Problem]) -> Node:
    if shape.text:
        text, rule, longest = _free_text(typed, shape.text), "", shape.text.longest
    else:
        (text, rule), longest = value_and_rule(typed), limits.VALUE_LENGTH
    if len(text) > longest:
        problems.append(node.problem("over-limit", f"this text is longer than {longest:,} characters"))
        text = text[:longest]
    if text == typed:
        return node
    node = node.holding(text)
    node.rule = rule or node.rule
    return node


def _free_text(typed: str, kind: Verbatim) -> str:
    return " ".join(even_text(typed).split()) if kind.one_line else even_text(typed)


def _respelled_entries(typed: dict[str, Node], shape: Shape, problems: list[Problem]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for typed_key, child in typed.items():
        key: str | None = typed_key
        if len(problems) > limits.PROBLEMS_IN_DOCUMENT:
            break
        if typed_key not in shape.fields:
            try:
                key = usual_key(typed_key, shape)
            except Invalid as fault:
                problems.append(Problem(child.key_place, fault.code, fault.message, fault.fix))
                # Taking a slip for the key that it resembles saves reporting that key as missing.
                key = closest(snake(typed_key), shape.fields.keys() - typed.keys() - entries.keys(), 0.75)
        if key is None:
            continue
        if key in entries:
            problems.append(repeated_key(key, child, entries[key]))
            continue
        child_shape = shape.at(key)
        if child.value == "" and (child_shape.item or child_shape.entry or child_shape.fields):
            continue
        entries[key] = child = respelled(child, child_shape, problems)
        if typed_key[-1:] == ")":
            entries[key] = child.holding(child.value)
            entries[key].rule = child.rule or value_and_rule(typed_key)[1]
    return entries
