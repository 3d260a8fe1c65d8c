"""Dotted paths as users write them: `systems.lab`, `shields.1`, `modes.standard.damage.3-4`."""

import re
from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.base import Shorthand
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, did_you_mean
from cardgen.library.reading.expected_values import Expected
from cardgen.library.reading.spelling import usual_key
from cardgen.library.resolving.same_value import comparable
from cardgen.library.scalars import snake
from cardgen.library.typed_table import names_every_column
from cardgen.library.weapons.mode import CHART_ROWS


class PathTarget(NamedTuple):
    tree: Node
    """The document, with any shorthand on the way spelled out."""
    path: KeyPath
    shape: Expected
    node: Node | None
    """None where the path names a value that may be given, but is not."""


def locate(tree: Node, shape: Expected, dotted: str) -> PathTarget:
    steps = [step.strip() for step in dotted.split(".")]
    if not all(steps) or len(steps) > limits.NESTING:
        raise Invalid("bad-path", f"{dotted!r} is not a path", "write keys with dots between: systems.lab")
    path: KeyPath = ()
    node: Node | None = tree
    for depth, typed in enumerate(steps):
        within = ".".join(steps[:depth]) or "the document"
        if node and node.text and shape.model and issubclass(shape.model, Shorthand):
            parts = shape.model.spelled_out(node.text)
            node = node.holding({key: node.holding(text) for key, text in parts.items()})
            tree = tree.put(path, node)
        if node is None and not (shape.fields or shape.entry):
            raise Invalid("bad-path", f"{within} is not given, so it has no {typed}")
        if node and isinstance(node.value, str):
            message = f"{within} is the single value {node.text}, with no {typed} in it"
            raise Invalid("bad-path", message, f"set {within} as a whole")
        step: str | int
        if node and isinstance(node.value, list):
            step = _index(tree, path, node.value, typed, within)
        else:
            step = key_in(
                node.entries if node else {}, shape, typed, within, may_be_new=depth == len(steps) - 1
            )
        node, shape, path = node.child(step) if node else None, shape.at(step), (*path, step)
    return PathTarget(tree, path, shape, node)


def in_chart_row(path: KeyPath) -> bool:
    return len(path) > 2 and path[2] in CHART_ROWS


def dotted_path(tree: Node, path: KeyPath) -> str:
    """As one writes it: a chart's cell goes by its range band, and any other item by its place from 1."""
    is_by_band = path[0] == "ranges" or in_chart_row(path)
    bands = tree.under("ranges").items if is_by_band else []
    return ".".join(
        step if isinstance(step, str) else bands[step].text if step < len(bands) else str(step + 1)
        for step in path
    )


def key_in(
    entries: dict[str, Node], shape: Expected, typed: str, within: str, may_be_new: bool = False
) -> str:
    try:
        key = usual_key(typed, shape)
    except Invalid as fault:
        raise Invalid("bad-path", f"{within} has no {typed}", fault.fix) from None
    if key in shape.fields:
        return key
    key = next((known for known in entries if snake(known) == snake(key)), key)
    if key not in entries and not may_be_new:
        fix = did_you_mean(typed, entries, f"it has {', '.join(entries) or 'nothing'}")
        raise Invalid("bad-path", f"{within} has no {typed}", fix)
    return key


def _index(tree: Node, path: KeyPath, items: list[Node], typed: str, within: str) -> int:
    if "weapon" in tree.entries and (path[-1] == "ranges" or in_chart_row(path)):
        bands = [band.text for band in tree.under("ranges").items]
        for index, band in enumerate(bands[: len(items)]):
            if comparable(band) == comparable(typed):
                return index
        raise Invalid("bad-path", f"{within} has no range band {typed}", f"its bands are {', '.join(bands)}")
    if re.fullmatch("[0-9]{1,4}", typed) and 1 <= int(typed) <= len(items):
        return int(typed) - 1
    names = _names(tree, path, items)
    named = [index for index, name in enumerate(names) if comparable(name) == comparable(typed)]
    if len(named) != 1 or typed.isdigit():
        raise Invalid("bad-path", f"{within} has no item {typed}", f"count its items from 1 to {len(items)}")
    return named[0]


def _names(tree: Node, path: KeyPath, items: list[Node]) -> list[str]:
    """A typed table goes by its title, a row of one by its first cell, and a cell by its column's heading."""
    if path[0] == "tables" and path[2:] == ("rows",):
        return [row.listed[0].text if row.listed else "" for row in items]
    if path[0] == "tables" and path[2:3] == ("rows",):
        rows = ([cell.text for cell in row.items] for row in tree.nearest(path[:3])[0].items)
        return next((row[: len(items)] for row in rows if names_every_column(row, len(items))), [])
    return [
        item.text_of("name") or item.text_of("mount") or item.text_of("title") or item.text for item in items
    ]
