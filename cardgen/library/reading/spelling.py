"""Brings a tree to its usual spelling: keys folded, dashes and spaces evened out, rule numbers set aside."""

import re
import unicodedata
from functools import lru_cache

from cardgen.library import limits
from cardgen.library.mount import Mount
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, Problem, closest, did_you_mean
from cardgen.library.reading.expected_values import ANY, Expected, shape_of
from cardgen.library.reading.yaml_parser import repeated_key
from cardgen.library.scalars import AS_HYPHEN, COMMENT_MARK, Verbatim, snake
from cardgen.library.ship import Ship, all_six
from cardgen.library.weapons.cells import SECOND_ROW

OTHER_SPELLINGS = {
    "color": "colour",
    "colors": "colours",
    "bpv": "points",
    "centre": "center",
    "explosion_strength": "explosion",
    "docking_points": "docking",
    "dogfight_rating": "dfr",
}
DROP = "~"
SHIELDS, CARRIES = (shape_of(Ship).fields[key] for key in ("shields", "carries"))

_CONTROLS = [code for code in (*range(32), *range(127, 160)) if code != ord("\n")]
_INVISIBLE = [*_CONTROLS, *map(ord, "\xad\u200b\u2060\ufeff\ufffe\uffff")]
IN_TEXT = dict.fromkeys(_INVISIBLE) | dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n") | {9: " "}
_BRACKETED = re.compile(r"(.*?) ?\( ?([^()]*[0-9½¼¾][^()]*?) ?\)")
# What brackets hold when it is a second value, and no rule number: (15), (+2), (1-3), (2d6), (range 22).
_SECOND_VALUE = re.compile(
    r"[-+x×]? ?[0-9½¼¾]+( ?[-+/,] ?[0-9]+)*[+x%]?|[0-9]*d6|[0-9]+d[0-9]+([-+][0-9]+)?(?<!d[0-57-9])"
    r"|.*\b(ranges?|hex(es)?|rounds?|reloads?|size|points?|pts|energy|damage|boxes|turns?)\b.*"
    r"|sc ?[0-9][-0-9 ]*",
    re.IGNORECASE,
)


def even_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(IN_TEXT)).strip()


@lru_cache(maxsize=16384)
def value_and_rule(text: str) -> tuple[str, str]:
    even = " ".join(even_text(text.partition(COMMENT_MARK)[0]).translate(AS_HYPHEN).split())
    found = len(even) <= limits.VALUE_LENGTH and _BRACKETED.fullmatch(even)
    if found and not found[1]:
        return found[2], ""
    # A rule may be numbered 1.5, but in 3(1.5) that is a second value.
    if not found or _SECOND_VALUE.fullmatch(found[2]) or re.fullmatch(r"[0-9.]+\([0-9.]+\)", even):
        return even, ""
    return found[1], found[2]


def second_value(text: str, shape: Expected) -> Invalid | None:
    """The fault in a value that still ends in a bracketed number once its rule number is set aside."""
    if len(text) > limits.VALUE_LENGTH or not (found := _BRACKETED.fullmatch(text)):
        return None
    fix = SECOND_ROW if shape is ANY else "give one value, and put the other in a refit or a note"
    if shape.model is Mount:
        key = next((key for key in ("rounds", "reloads") if key[:-1] in found[2].lower()), "range")
        fix = f"write it like {{mount: {found[1]}, {key}: {re.sub('[^0-9]', '', found[2])}}}"
    return Invalid("two-values", f"in {text}, ({found[2]}) is no rule number", fix)


@lru_cache(maxsize=4096)
def usual_key(typed: str, shape: Expected) -> str:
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
        fix = "only a rule number, such as E1.2, may follow a key in brackets" if key[-1:] == ")" else fix
        raise Invalid(
            "unknown-key", f"unknown key {key}", "put a space after the colon" if ":" in key else fix
        )
    parsed = shape.key(key) if shape.key else key
    return parsed if isinstance(parsed, str) else key


def respelled(node: Node, shape: Expected, problems: list[Problem]) -> Node:
    """The tree in its usual spelling, less whatever is reported in `problems`."""
    if type(node.value) is str and _is_usual(node.value, shape):
        return node
    return _respelled_node(node, shape, problems)


@lru_cache(maxsize=16384)
def _is_usual(text: str, shape: Expected) -> bool:
    """Nearly every value is sound as it was typed, and a library repeats the same few thousand."""
    node, problems = Node(text, ""), list[Problem]()
    return _respelled_node(node, shape, problems) is node and not problems


def _respelled_node(node: Node, shape: Expected, problems: list[Problem]) -> Node:
    value = node.value
    if shape.raw:
        return node
    if isinstance(value, str) and value.startswith(COMMENT_MARK) and not (shape.at(0).text or shape.text):
        node = node.holding(value := "")
    if shape is CARRIES and node.entries and shape.at(0).fields.keys().isdisjoint(map(snake, node.entries)):
        # {dart: 8} says the same as [8 dart], in the way that `systems` is written.
        value = [
            count.holding(f"{value_and_rule(count.spelled())[0]} {craft}")
            for craft, count in node.entries.items()
        ]
    if shape.listed and not isinstance(value, list) and value != DROP:
        return node.holding([respelled(node, shape.at(0), problems)] if value else [])
    if isinstance(value, str):
        return _respelled_text(node, value, shape, problems)
    if isinstance(value, dict):
        return node.holding(_respelled_entries(value, shape, problems))
    item_shape = shape.at(0)
    items = [respelled(item, item_shape, problems) for item in value]
    return node.holding(all_six(items) if shape is SHIELDS else items)


def _respelled_text(node: Node, typed: str, shape: Expected, problems: list[Problem]) -> Node:
    if shape.text:
        text, rule, longest = _free_text(typed, shape.text), "", shape.text.longest
    else:
        (text, rule), longest = value_and_rule(typed), limits.VALUE_LENGTH
        if text[-1:] == ")" and (fault := second_value(text, shape)):
            problems.append(node.explain(fault))
            text = text.rpartition("(")[0].strip()
        text = _usual_choice(text, shape.choices) if shape.exact_choice else text
    if len(text) > longest:
        problems.append(node.problem("over-limit", f"this text is longer than {longest:,} characters"))
        text = text[:longest]
    if text == typed:
        return node
    node = node.holding(text)
    node.rule = rule or node.rule
    return node


def _usual_choice(typed: str, choices: tuple[str, ...]) -> str:
    """`Fighter`, `fighters` and `Centre` are fighter, fighter and center."""
    word = snake(typed)
    spellings = (word, OTHER_SPELLINGS.get(word), word.removesuffix("s"))
    return next((choice for each in spellings for choice in choices if snake(choice) == each), typed)


def _free_text(typed: str, kind: Verbatim) -> str:
    return " ".join(even_text(typed).split()) if kind.one_line else even_text(typed)


def _respelled_entries(typed: dict[str, Node], shape: Expected, problems: list[Problem]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for typed_key, child in typed.items():
        key: str | None = typed_key
        if len(problems) > limits.PROBLEMS_IN_DOCUMENT:
            break
        if typed_key not in shape.fields:
            try:
                key = usual_key(typed_key, shape)
            except Invalid as fault:
                # In {to: one, or two}, YAML takes what follows the comma for a key with no value.
                is_cut_off = child.value == "" and "to" in shape.fields and ":" not in typed_key
                fix = "put quotes around text that holds a comma" if is_cut_off else fault.fix
                problems.append(Problem(child.key_place, fault.code, fault.message, fix))
                # Taking a slip for the key that it resembles saves reporting that key as missing.
                key = closest(snake(typed_key), shape.fields.keys() - typed.keys() - entries.keys(), 0.75)
        if key is None:
            continue
        if key in entries:
            problems.append(repeated_key(key, child, entries[key]))
            continue
        child_shape = shape.at(key)
        holds_more = child_shape.item or child_shape.entry or child_shape.fields
        if holds_more and (child.value == "" or child.text.startswith(COMMENT_MARK)):
            continue
        entries[key] = child = respelled(child, child_shape, problems)
        if typed_key[-1:] == ")":
            entries[key] = child.holding(child.value)
            entries[key].rule = child.rule or value_and_rule(typed_key)[1]
    return entries
