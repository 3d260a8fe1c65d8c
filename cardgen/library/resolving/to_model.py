"""Validates a resolved tree as its model, and words any errors for a player."""

from typing import Any, TypeVar

from pydantic import ValidationError

from cardgen.library import limits
from cardgen.library.base import Definition, Source
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, SeveralInvalid, did_you_mean
from cardgen.library.reading.expected_values import Expected, shape_of
from cardgen.library.reading.files import CHART_SUFFIXES

D = TypeVar("D", bound=Definition)
# These faults are worded without the key that holds the number.
ABOUT_A_NUMBER = ("bad-number", "bad-count", "bad-track", "bad-energy", "two-values")


def bind(model: type[D], source: Source) -> tuple[D | None, list[Invalid]]:
    """Each fault's `at` leads from the top of the document."""
    try:
        definition = model.model_validate(source.data)
    except ValidationError as error:
        faults = faults_in(error, source.tree, shape_of(model))
        return None, [_with_way_out(fault, source.tree) for fault in faults]
    definition._source = source
    return definition, []


def _with_way_out(fault: Invalid, tree: Node) -> Invalid:
    file = tree.nearest(fault.at)[0].file
    if fault.at[:1] not in (("ranges",), ("modes",)) or not file.lower().endswith(CHART_SUFFIXES):
        return fault
    return Invalid(fault.code, fault.message, or_print_as_typed(fault.fix, file), fault.at)


def or_print_as_typed(fix: str, chart_file: str) -> str:
    way_out = f"print the file as typed, with `tables: [{chart_file.rpartition('/')[2]}]` in place of `chart`"
    return f"{fix}; or {way_out}" if fix else way_out


def faults_in(error: ValidationError, tree: Node, shape: Expected) -> list[Invalid]:
    details = error.errors(include_url=False)[: limits.PROBLEMS_IN_DOCUMENT]
    # Pydantic finds a list too short when its items are faulty.
    holders = {detail["loc"][:-1] for detail in details} | {detail["loc"][:-2] for detail in details}
    details = [each for each in details if not (each["type"] == "too_short" and each["loc"] in holders)]
    return [fault for detail in details for fault in _faults(detail, tree, shape)]


def _faults(detail: Any, node: Node, shape: Expected) -> list[Invalid]:
    path: KeyPath = ()
    for step in detail["loc"]:
        # Pydantic's path also has steps that the file lacks: a union's member, a shorthand's part.
        if child := node.child(step):
            node, shape, path = child, shape.at(step), (*path, step)
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, SeveralInvalid):
        key = next((f"{step}: " for step in reversed(path) if isinstance(step, str)), "")
        return [
            Invalid(each.code, key * (each.code in ABOUT_A_NUMBER) + each.message, each.fix, path + each.at)
            for each in cause.faults
        ]
    name = next((step for step in reversed(path) if isinstance(step, str)), "this")
    if shape.only_single and not isinstance(node.value, str):
        fix = "put quotes around text that holds a colon or starts with a bracket" if shape.text else ""
        return [Invalid("bad-value", f"{name} takes one value, not a list or keys", fix, path)]
    if isinstance(cause, Invalid):
        message = f"{name} has no value" if node.value == "" and not cause.fix else cause.message
        if cause.code in ABOUT_A_NUMBER and name not in message.split():
            message = f"{name}: {message}"
        return [Invalid(cause.code, message, cause.fix, path + cause.at)]
    return [Invalid(*_reworded(detail, name, node, shape), at=path)]


def _reworded(detail: Any, name: str, node: Node, shape: Expected) -> tuple[str, str, str]:
    kind, context = detail["type"], detail.get("ctx", {})
    last = detail["loc"][-1] if detail["loc"] else ""
    if kind == "missing" and isinstance(last, str):
        return "missing-key", f"{last} is missing", f"add a line `{last}:`"
    if kind in ("missing", "too_short"):
        return "bad-value", f"{name} has too few values", ""
    if kind == "string_too_short":
        return "bad-value", f"{name} has no value", ""
    if kind == "string_too_long" or (kind == "too_long" and node.text):
        return "over-limit", f"{name} is longer than {context['max_length']} characters", ""
    if kind == "too_long":
        return "over-limit", f"{name} takes at most {context['max_length']} values", ""
    if kind == "extra_forbidden":
        return "unknown-key", f"unknown key {last}", did_you_mean(str(last), shape.fields)
    if kind == "literal_error":
        typed, choices = str(detail["input"]), context["expected"].replace("'", "")
        return "bad-value", f"{name} cannot be {typed}", did_you_mean(typed, shape.choices, f"use {choices}")
    if kind in ("tuple_type", "list_type", "frozen_set_type"):
        return "bad-value", f"{name} takes a list", "write it like [a, b]"
    if kind in ("dict_type", "model_type"):
        return "bad-value", f"{name} takes keys with values", "write it like {key: value}"
    if kind == "bool_parsing":
        return "bad-value", f"{node.spelled()} is neither true nor false", ""
    return "bad-value", f"{name} cannot be {node.spelled()[:60] or 'empty'}", str(context.get("error", ""))
