"""Jinja's sandbox keeps a template from Python. This one also bounds its time and memory.

Every value that a template computes is paid for, by its size, from a budget. The few operations whose
result can dwarf their operands pay beforehand, and those that cannot be priced are left out.
"""

import re
from collections.abc import Callable, ItemsView, Iterator, KeysView, ValuesView
from functools import wraps
from math import inf
from numbers import Number
from types import BuiltinMethodType, MethodType
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext, Macro, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

# In characters. Any value costs STEP, besides its length.
STEP = 100
ALLOWANCE = 100_000 * STEP
USES_OF_DATA = 200
LARGEST_NUMBER = 10**18

METER = "metered"
METHODS = {
    *("upper", "lower", "title", "capitalize", "split", "strip", "startswith", "endswith", "join", "replace"),
    *("items", "keys", "values", "get", "cycle", "changed"),
}
UNPRICED_FILTERS = ("center", "indent", "pprint", "slice", "striptags", "sum", "tojson", "urlize", "wordwrap")


class OverBudget(Exception):
    pass


def _size(value: object) -> int:
    """How many times over it can repeat another value."""
    return abs(value) if isinstance(value, int) else _weight(value, inf) - STEP


def _arithmetic(number: object, *more: object) -> int:
    """Given text, these would repeat or format it. Rounding raises ten to a power."""
    if not isinstance(number, Number | Undefined):
        raise TypeError(f"expected a number, not {type(number).__name__}")
    return max(map(_size, more), default=0) ** 2


def _product(*operands: object) -> int:
    *_, second, first = sorted([0, 0, *map(_size, operands)])
    return first * second


def _formatting(pattern: object, *values: object) -> int:
    if re.search(r"%(\([^%]*\))?[-+ #.\d]*(\d{4}|\*)|%\([^)]*[(%]", str(pattern)):
        raise OverBudget("a format's width must be a number below 1000")
    return str(pattern).count("%") * (1000 + _weight(values, ALLOWANCE))


PRICES: dict[str, Callable[..., int]] = {
    "batch": lambda items, *more: max(map(_size, more), default=0) * STEP,
    "format": _formatting,
    "join": _product,
    "replace": _product,
    "round": _arithmetic,
    "trim": _product,
}


def _weight(value: object, most: float) -> int:
    """Stops counting past `most`, as a list that holds one list many times is small only in memory."""
    total, waiting = 0, [value]
    while waiting and total <= most:
        value = waiting.pop()
        if isinstance(value, str | TemplateModule | Macro):
            total += len(str(value))
        elif isinstance(value, dict | list | tuple | range | KeysView | ValuesView | ItemsView):
            total += STEP * len(value)
            if total <= most:
                waiting += value.items() if isinstance(value, dict) else value
        elif isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise OverBudget("a number is too large")
    return STEP + total


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "<Namespace>"


class _Metering(NodeTransformer):
    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        self.generic_visit(node)
        # Looking inside a value does not use the whole of it, and a call block needs its bare call.
        if isinstance(node, nodes.Getattr | nodes.Getitem):
            node.node = self._bare(node.node)
        elif isinstance(node, nodes.CallBlock):
            node.call = self._bare(node.call)
        is_value = isinstance(node, nodes.Expr) and getattr(node, "ctx", "load") == "load"
        if is_value and not isinstance(node, nodes.Filter | nodes.Slice | nodes.NSRef):
            return nodes.Filter(node, METER, [], [], None, None, lineno=node.lineno)
        return node

    @staticmethod
    def _bare(node: nodes.Node) -> Any:
        return node.node if isinstance(node, nodes.Filter) and node.name == METER else node


class MeteredEnvironment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._left = 0
        self.filters = {
            name: self._priced(function, PRICES.get(name))
            for name, function in self.filters.items()
            if name not in UNPRICED_FILTERS
        }
        for name in ("odd", "even", "divisibleby"):
            test: Any = self.tests[name]
            self.tests[name] = self._priced(test, lambda number, *_: _arithmetic(number))
        # Taking the context stops Jinja from working a constant out while it compiles, unmetered.
        self.filters[METER] = pass_context(lambda context, value: self._paid(value))
        self.globals["namespace"] = lambda **values: _Namespace(values)
        del self.globals["cycler"], self.globals["joiner"]

    def budget_for(self, data: object) -> None:
        self._left = ALLOWANCE + USES_OF_DATA * _weight(data, inf)

    def _pay(self, price: int) -> None:
        self._left -= price
        if self._left < 0:
            raise OverBudget("this repeats too often, or makes too much text")

    def _paid(self, value: object) -> object:
        if isinstance(value, Iterator) and not isinstance(value, LoopContext):
            value = list(value)
        self._pay(_weight(value, self._left))
        return value

    def _priced(self, function: Callable[..., Any], price: Callable[..., int] | None) -> Callable[..., Any]:
        @wraps(function)
        def priced(*args: Any, **kwargs: Any) -> object:
            self._pay(price(*args, *kwargs.values()) if price else 0)
            return self._paid(function(*args, **kwargs))

        return priced

    def compile(self, source: Any, name: str | None = None, filename: str | None = None, *more: Any) -> Any:
        tree = _Metering().visit(self.parse(source, name, filename))
        return super().compile(tree.set_environment(self), name, filename, *more)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            raise OverBudget("a template cannot raise to a power")
        if operator == "%" and isinstance(left, str):
            self._pay(_formatting(left, right))
        elif operator == "*" and any(isinstance(side, str | list | tuple) for side in (left, right)):
            self._pay(_product(left, right))
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_method = isinstance(value, BuiltinMethodType | MethodType) and attr in METHODS
        is_plain = not callable(value) or isinstance(value, Macro | Undefined) or is_method
        return is_plain and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` is then refused like any method that is not listed."""

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(text := getattr(function, "__self__", None), str):
            self._pay(len(text) + _product(text, *args, *kwargs.values()))
        return super().call(context, function, *args, **kwargs)
