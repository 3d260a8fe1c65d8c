"""What a weapon can be fired at."""

import re
from typing import Annotated

from cardgen.library.numbers import parse_count
from cardgen.library.problems import Invalid, did_you_mean
from cardgen.library.scalars import ParsedBy, snake
from cardgen.library.vocabulary import TARGETS

SIZE_CLASSES = range(8)


def parse_target(text: object) -> str:
    target = snake(str(text))
    if target not in TARGETS:
        fix = did_you_mean(target, TARGETS, f"use one of {', '.join(TARGETS)}")
        raise Invalid("unknown-target", f"unknown target {text}", fix)
    return target


def parse_size_class(text: object) -> int:
    if (size_class := parse_count(text)) not in SIZE_CLASSES:
        raise Invalid(
            "unknown-target", f"there is no size class {size_class}", f"use up to {SIZE_CLASSES[-1]}"
        )
    return size_class


def parse_target_group(text: object) -> tuple[str, ...]:
    """The targets that one key stands for: `drone`, `size_class_3`, or `size_class_1-2` for two."""
    if not (found := re.fullmatch(r"size_class_?([0-9]+)(?:_([0-9]+))?", snake(str(text)))):
        return (parse_target(text),)
    low, high = sorted(map(parse_size_class, (found[1], found[2] or found[1])))
    return tuple(f"size_class_{size_class}" for size_class in range(low, high + 1))


def listings_for(target: str, size_class: int) -> tuple[str, ...]:
    """The names under which a chart may list this target, the most particular first."""
    by_size = f"size_class_{size_class}"
    kind = TARGETS[target]
    return (by_size, target) if kind.any_size else (target, kind.damage_as or target, by_size)


def _group_key(text: object) -> str:
    parse_target_group(text)
    return str(text)


TargetGroup = Annotated[str, ParsedBy(_group_key)]
Target = Annotated[str, ParsedBy(parse_target)]
SizeClass = Annotated[int, ParsedBy(parse_size_class)]
