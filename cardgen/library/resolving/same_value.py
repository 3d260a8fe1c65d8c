"""Compares a value named in a change with the one in a definition, however each is spelled."""

import re
from contextlib import suppress

from cardgen.library.mount import parse_mount
from cardgen.library.nodes import Node
from cardgen.library.numbers import parse_amount, unrounded
from cardgen.library.problems import Invalid
from cardgen.library.reading.spelling import value_and_rule


def comparable(text: str) -> object:
    """Equal for two spellings of one value: ½ and 0.5, `2 bll lf + l` and `2 BLL LF+L`."""
    even = value_and_rule(text)[0]
    with suppress(Invalid):
        return unrounded(parse_amount(even.removeprefix("+")))
    with suppress(Invalid):
        if even[:1].isdigit() and re.search("[A-Za-z]", even):
            even = "".join(parse_mount(even).values())
    return even.casefold().replace(" ", "")


def is_known_as(name: Node, item: Node) -> bool:
    """A mount goes by its `mount`, a refit by its name, a table by its title and an example by its rule."""
    parts = " ".join(item.text_of(key) for key in ("count", "weapon", "arc", "craft")).strip()
    known_as = (
        item.text_of("mount")
        or item.text_of("name")
        or item.text_of("title")
        or parts
        or item.text_of("rule")
    )
    return bool(name.text and known_as) and comparable(name.text) == comparable(known_as)


def same(expected: Node, actual: Node) -> bool:
    if expected.rule and expected.rule.casefold() != actual.rule.casefold():
        return False
    if isinstance(expected.value, str) and isinstance(actual.value, str):
        return comparable(expected.value) == comparable(actual.value)
    ours, theirs = dict(expected.children()), dict(actual.children())
    return (
        type(expected.value) is type(actual.value)
        and ours.keys() == theirs.keys()
        and all(same(node, theirs[step]) for step, node in ours.items())
    )
