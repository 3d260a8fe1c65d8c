"""A theme: the colour theme's values, then its own, each as the library's templates/themes amend it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import yaml

from cardgen.library.nodes import Node
from cardgen.library.numbers import parse_amount
from cardgen.library.problems import Invalid, Problem, did_you_mean
from cardgen.library.reading.files import TEMPLATES, Folder
from cardgen.library.reading.spelling import even_text, value_and_rule
from cardgen.library.reading.yaml_parser import parse_yaml
from cardgen.library.scalars import parse_colour, parse_flag, snake
from cardgen.output.template_files import original_templates

BASE = "colour"
# Below this, type would be smaller than the preflight allows; above it, no table fits a page.
LEAST_ZOOM, MOST_ZOOM = 0.85, 2

Theme = dict[str, Any]


def theme_of(name: str, folder: Folder, problems: list[Problem]) -> Theme:
    """A faulty value is left out, and added to `problems`."""
    theme: Theme = {"colours": {}}
    for file in dict.fromkeys(f"themes/{each}.yaml" for each in (BASE, name)):
        original = yaml.load(original_templates()[file], yaml.CSafeLoader)
        theme |= original | {"colours": theme["colours"] | original.get("colours", {})}
        if content := folder.files.get(TEMPLATES + file):
            roots, faults = parse_yaml(content, folder.prefix + TEMPLATES + file)
            problems += faults
            for root in roots:
                problems += _amend(theme, root)
    return theme


def unknown_colour(name: str, colours: Mapping[str, str]) -> Invalid:
    fix = did_you_mean(name, colours, f"the colours are {', '.join(colours)}")
    return Invalid("unknown-colour", f"unknown colour {name}", fix)


def _amend(values: Theme, typed: Node, are_colours: bool = False) -> Iterator[Problem]:
    if typed.value and not typed.entries:
        yield typed.problem("bad-value", "expected keys with values, as in the original theme")
    for spelled, node in typed.entries.items():
        key = snake(spelled).replace("colors", "colours")
        try:
            if key not in values:
                unknown = Invalid("unknown-key", f"unknown key {spelled}", did_you_mean(key, values))
                raise unknown_colour(spelled, values) if are_colours else unknown
            if key == "colours":
                yield from _amend(values[key], node, are_colours=True)
            else:
                values[key] = _PARSERS[type(values[key])](
                    even_text(node.text) if are_colours else value_and_rule(node.text)[0]
                )
        except Invalid as fault:
            yield node.explain(fault)


def _zoom(text: str) -> float:
    if not LEAST_ZOOM <= (zoom := float(parse_amount(text))) <= MOST_ZOOM:
        raise Invalid("bad-value", f"a zoom of {text} cannot be printed", f"use {LEAST_ZOOM} to {MOST_ZOOM}")
    return zoom


_PARSERS: dict[type, Callable[[str], object]] = {bool: parse_flag, float: _zoom, str: parse_colour}
