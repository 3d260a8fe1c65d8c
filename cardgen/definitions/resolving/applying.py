"""Carries out a change on a tree: the one implementation behind refits, Fleet scale, variants and errata."""

from dataclasses import dataclass

from cardgen.definitions.change import VERBS
from cardgen.definitions.nodes import Node
from cardgen.definitions.problems import Invalid, Problem, ProblemsError, did_you_mean
from cardgen.definitions.reading.shapes import Shape
from cardgen.definitions.reading.spelling import respelled
from cardgen.definitions.resolving import provisional
from cardgen.definitions.resolving.paths import Spot, comparable, locate
from cardgen.definitions.scalars import parse_amount

FIXED_KEYS = ("ship", "weapon", "rules", "game", "like", "changes")


@dataclass(frozen=True)
class Edit:
    change: Node
    """A change that its model has accepted."""
    erratum: str = ""
    guarded: bool = True
    """False when an erratum is made again on a variant whose original has changed since."""

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if verb in self.change.entries)

    @property
    def dotted(self) -> str:
        return self.change.text_of(self.verb)

    def spot_in(self, tree: Node, shape: Shape) -> Spot:
        try:
            spot = locate(tree, shape, self.dotted)
        except Invalid as fault:
            raise self._refusal(self.verb, fault.code, fault.message, fault.fix) from None
        if spot.path[0] in (*FIXED_KEYS, "" if "ship" in tree.entries else "empire"):
            raise self._refusal(
                self.verb, "bad-path", f"{self.dotted} says what this is, and cannot be changed"
            )
        return spot

    def applied_to(self, tree: Node, shape: Shape) -> Node:
        """Raises ProblemsError, placed at the change."""
        spot = self.spot_in(tree, shape)
        if spot.path[0] == provisional.KEY:
            return self._remark(tree, shape)
        new = {"set": self._set, "add": self._add, "remove": self._remove, "replace": self._replace}[
            self.verb
        ](spot)
        tree = spot.tree.put(spot.path, new)
        if new is None and spot.path[1:]:
            return tree.put(spot.path[:-1], self._touched(tree.nearest(spot.path[:-1])[0]))
        return tree if new else self._touched(tree)

    def _set(self, spot: Spot) -> Node:
        self._check_from(spot)
        return self._in_place_of(spot.node, self._operand("to", spot.shape))

    def _add(self, spot: Spot) -> Node:
        if _is_list(spot):
            added = self._items("value", spot.shape)
            return (spot.node or added[0].holding([])).holding(
                [*(spot.node.items if spot.node else ()), *added]
            )
        return self._sum(spot.node, self._operand("value", spot.shape), self.dotted)

    def _sum(self, old: Node | None, more: Node, name: str) -> Node:
        if old is None:
            return more
        if isinstance(old.value, dict) and more.entries:
            sums = {
                key: self._sum(old.child(key), node, f"{name}.{key}") for key, node in more.entries.items()
            }
            return old.holding(old.value | sums)
        if not (old.text and more.text):
            raise self._refusal("add", "bad-change", f"{name} is already given", "use set to change it")
        return self._arithmetic(old, more, 1)

    def _remove(self, spot: Spot) -> Node | None:
        node = self._existing(spot)
        if "value" not in self.change.entries:
            self._check_from(spot)
            return None
        if isinstance(node.value, list):
            for item in self._items("value", spot.shape):
                node = node.put((self._position(node, item, "value"),), None)
            return self._touched(node)
        self._check_from(spot)
        less = self._operand("value", spot.shape)
        return None if same(less, node) else self._arithmetic(node, less, -1)

    def _replace(self, spot: Spot) -> Node:
        node = self._existing(spot)
        if not isinstance(node.value, list):
            return self._set(spot)
        old, new = self._items("from", spot.shape), self._items("to", spot.shape)
        for item in old[1:]:
            node = node.put((self._position(node, item, "from"),), None)
        at = self._position(node, old[0], "from")
        new = [self._in_place_of(node.items[at], item) for item in new]
        return node.holding([*node.items[:at], *new, *node.items[at + 1 :]])

    def _remark(self, tree: Node, shape: Shape) -> Node:
        if self.verb not in ("add", "remove") or "value" not in self.change.entries:
            raise self._refusal(
                self.verb, "bad-change", "provisional takes add or remove, with a path as value"
            )
        for mark in self._items("value", shape.at(provisional.KEY)):
            try:
                tree = provisional.marked(tree, shape, mark, self.verb == "add")
            except Invalid as fault:
                raise ProblemsError([mark.explain(fault)]) from None
        return tree

    def _arithmetic(self, old: Node, by: Node, sign: int) -> Node:
        try:
            total = parse_amount(old.spelled()) + sign * parse_amount(by.spelled().removeprefix("+"))
        except Invalid as fault:
            raise self._refusal("value", "bad-change", fault.message, "use set to change it") from None
        if total < 0:
            raise self._refusal("value", "stale-change", f"{self.dotted} is only {old.text}")
        return self._in_place_of(old, by.holding(str(total)))

    def _check_from(self, spot: Spot) -> None:
        key = "from"
        if key in self.change.entries and self.guarded:
            expected = self._operand(key, spot.shape)
            if not (same(expected, spot.node) if spot.node else expected.text.lower() in ("0", "none", "")):
                actual = spot.node.spelled() if spot.node else "not given"
                rule = f" ({spot.node.rule})" if spot.node and spot.node.rule and expected.rule else ""
                since = f" since erratum {spot.node.erratum}" if spot.node and spot.node.erratum else ""
                message = f"{self.dotted} is {actual}{rule}{since}, not {self.change.entries[key].spelled()}"
                raise self._refusal(key, "stale-change", message, "correct `from`, or drop the change")

    def _existing(self, spot: Spot) -> Node:
        if spot.node is None:
            siblings = spot.tree.nearest(spot.path)[0].entries
            fix = did_you_mean(str(spot.path[-1]), siblings)
            raise self._refusal(self.verb, "bad-path", f"there is no {self.dotted} to {self.verb}", fix)
        return spot.node

    def _position(self, within: Node, item: Node, key: str) -> int:
        for matches in (same, _is_known_as):
            for index, candidate in enumerate(within.items):
                if matches(item, candidate):
                    return index
        fix = did_you_mean(item.spelled(), (candidate.spelled() for candidate in within.items))
        raise self._refusal(key, "stale-change", f"{self.dotted} has no {item.spelled()}", fix)

    def _operand(self, key: str, shape: Shape, typed: Node | None = None) -> Node:
        problems: list[Problem] = []
        node = respelled(typed or self.change.entries[key], shape, problems)
        if problems:
            raise ProblemsError(problems)
        return node.stamped(erratum=self.erratum, provisional=False)

    def _items(self, key: str, shape: Shape) -> list[Node]:
        typed = self.change.entries[key]
        return [self._operand(key, shape.at(0), item) for item in typed.listed]

    def _in_place_of(self, old: Node | None, new: Node) -> Node:
        """A changed value is still under its rule, and no better confirmed than it was."""
        if old:
            new = new.stamped(provisional=old.provisional)
            new.rule = new.rule or old.rule
        return new

    def _touched(self, node: Node) -> Node:
        copy = node.holding(node.value)
        copy.erratum = self.erratum or node.erratum
        return copy

    def _refusal(self, key: str, code: str, message: str, fix: str = "") -> ProblemsError:
        return ProblemsError([self.change.nearest((key,))[0].problem(code, message, fix)])


def _is_list(spot: Spot) -> bool:
    return isinstance(spot.node.value, list) if spot.node else bool(spot.shape.item and not spot.shape.entry)


def _is_known_as(name: Node, item: Node) -> bool:
    """A mount with options goes by its mount, a refit by its name, an example by its rule."""
    parts = " ".join(item.text_of(key) for key in ("count", "weapon", "arc")).strip()
    known_as = item.text_of("mount") or item.text_of("name") or parts or item.text_of("rule")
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
