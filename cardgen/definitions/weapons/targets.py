"""What a weapon can be fired at."""

import re
from typing import Annotated

from pydantic import PlainValidator

from cardgen.definitions.numbers import parse_count
from cardgen.definitions.problems import Invalid, did_you_mean
from cardgen.definitions.scalars import snake

# Each kind of target, with the size class that it has unless another is given.
TARGETS = {"ship": 3, "shuttle": 6, "suicide_shuttle": 6, "fighter": 6, "drone": 7, "tachyon_missile": 7}
SHUTTLES = ("shuttle", "suicide_shuttle", "fighter")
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
    if target == "ship":
        return by_size, target
    return (target, by_size) if target == "drone" else (target, "shuttle", by_size)


Target = Annotated[str, PlainValidator(parse_target)]
SizeClass = Annotated[int, PlainValidator(parse_size_class)]
