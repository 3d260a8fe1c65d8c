"""Carries out a change on a tree: the one implementation behind refits, Fleet scale, variants and errata."""

from dataclasses import dataclass

from cardgen.library.change import VERBS
from cardgen.library.nodes import Node
from cardgen.library.numbers import parse_amount, typed_amount, unrounded
from cardgen.library.problems import Invalid, Problem, ProblemsError, did_you_mean
from cardgen.library.reading.expected_values import Expected
from cardgen.library.reading.spelling import respelled
from cardgen.library.resolving import provisional
from cardgen.library.resolving.paths import PathTarget, key_in, locate
from cardgen.library.resolving.same_value import is_known_as, same
from cardgen.library.rewording import reworded

FIXED_KEYS = ("ship", "weapon", "system", "arc", "craft", "scenario", "rules", "game", "like", "changes")


@dataclass(frozen=True)
class Edit:
    change: Node
    """A change that its model has accepted."""
    erratum: str = ""
    guarded: bool = True
    """False when an erratum is made again on a variant whose original has changed since."""
    whole: bool = False
    """Set when it is made again, if it replaced the whole of a value the first time."""

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if verb in self.change.entries)

    @property
    def dotted(self) -> str:
        return self.change.text_of(self.verb)

    def spot_in(self, tree: Node, shape: Expected) -> PathTarget:
        try:
            spot = locate(tree, shape, self.dotted)
        except Invalid as fault:
            raise self._refusal(self.verb, fault.code, fault.message, fault.fix) from None
        if spot.path[0] in (*FIXED_KEYS, "" if "ship" in tree.entries else "empire"):
            raise self._refusal(
                self.verb, "bad-path", f"{self.dotted} says what this is, and cannot be changed"
            )
        return spot

    def applied_to(self, tree: Node, shape: Expected) -> Node:
        """Raises ProblemsError, placed at the change."""
        spot = self.spot_in(tree, shape)
        if spot.path[0] == provisional.KEY:
            return self._change_marks(tree, shape)
        verbs = {"set": self._set, "add": self._add, "remove": self._remove, "replace": self._replace}
        return spot.tree.put(spot.path, verbs[self.verb](spot))

    def _set(self, spot: PathTarget) -> Node:
        self._check_from(spot)
        return self._in_place_of(spot.node, self._operand("to", spot.shape))

    def _add(self, spot: PathTarget) -> Node:
        if _is_list(spot):
            added = self._items("value", spot.shape)
            return (spot.node or added[0].holding([])).holding(
                [*(spot.node.items if spot.node else ()), *added]
            )
        self._refuse_pair(spot)
        return self._sum(spot.node, self._operand("value", spot.shape), self.dotted)

    def _refuse_pair(self, spot: PathTarget) -> None:
        """101/80 points are two values, and no fraction to do sums with."""
        if spot.shape.model and spot.node and "/" in spot.node.text + self.change.text_of("value"):
            fix = f"use set, or name one part, like {self.dotted}.{next(iter(spot.shape.fields))}"
            raise self._refusal("value", "bad-change", f"{self.dotted} has two values", fix)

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

    def _remove(self, spot: PathTarget) -> Node | None:
        node = self._existing(spot)
        if "value" not in self.change.entries:
            self._check_from(spot)
            return None
        if isinstance(node.value, list):
            for item in self._items("value", spot.shape):
                node = node.put((self._position(node, item, "value"),), None)
            return node
        self._check_from(spot)
        if node.entries:
            return self._without_keys(node, spot.shape)
        self._refuse_pair(spot)
        less = self._operand("value", spot.shape)
        return None if same(less, node) else self._arithmetic(node, less, -1)

    def _without_keys(self, node: Node, shape: Expected) -> Node:
        """`{remove: modes, value: overload}` says the same as `{remove: modes.overload}`."""
        for name in self.change.entries["value"].listed:
            if not name.text:
                fix = f"name the key in the path, like {self.dotted}.{next(iter(node.entries))}"
                raise self._refusal("value", "bad-change", f"only a key can go from {self.dotted}", fix)
            try:
                key = key_in(node.entries, shape, name.text, self.dotted)
            except Invalid as fault:
                raise ProblemsError([name.explain(fault)]) from None
            if key not in node.entries:
                raise self._refusal("value", "stale-change", f"{self.dotted} has no {name.text}")
            node = node.without(key)
        return node

    def _replace(self, spot: PathTarget) -> Node:
        node = self._existing(spot)
        if not isinstance(node.value, list):
            return self._reword(node, spot.shape) if self.rewords(spot) else self._set(spot)
        old, new = self._items("from", spot.shape), self._items("to", spot.shape)
        for item in old[1:]:
            node = node.put((self._position(node, item, "from"),), None)
        at = self._position(node, old[0], "from")
        new = [self._in_place_of(node.items[at], item) for item in new]
        return node.holding([*node.items[:at], *new, *node.items[at + 1 :]])

    def rewords(self, spot: PathTarget) -> bool:
        """Whether it replaces only some of the words of a text, such as a description."""
        is_text = spot.shape.text and not spot.shape.text.one_line
        if not (self.verb == "replace" and is_text and spot.node) or self.whole:
            return False
        return not (self.guarded and same(self._operand("from", spot.shape), spot.node))

    def _reword(self, text: Node, shape: Expected) -> Node:
        old, new = (self._operand(key, shape).spelled() for key in ("from", "to"))
        try:
            return text.holding(reworded(text.text, old, new, self.dotted)).stamped(self.erratum)
        except Invalid as fault:
            raise ProblemsError([self.change.explain(fault)]) from None

    def _change_marks(self, tree: Node, shape: Expected) -> Node:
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
            before, step = (unrounded(parse_amount(node.spelled().removeprefix("+"))) for node in (old, by))
        except Invalid as fault:
            raise self._refusal("value", "bad-change", fault.message, "use set to change it") from None
        if (total := before + sign * step) < 0:
            raise self._refusal("value", "stale-change", f"{self.dotted} is only {old.text}")
        # Decimals stay decimals: in a point value, a slash would part the economic from the combat value.
        is_decimal = total.denominator == 2 or ("." in old.text + by.text and 10**4 % total.denominator == 0)
        return self._in_place_of(
            old, by.holding(f"{float(total):.12g}" if is_decimal else typed_amount(total))
        )

    def _check_from(self, spot: PathTarget) -> None:
        if "from" not in self.change.entries or not self.guarded:
            return
        expected, node = self._operand("from", spot.shape), spot.node
        if same(expected, node) if node else expected.text.lower() in ("0", "none", ""):
            return
        actual = "not given"
        if node:
            rule = f" ({node.rule})" if node.rule and expected.rule else ""
            actual = node.spelled() + rule + (f" since erratum {node.erratum}" if node.erratum else "")
        message = f"{self.dotted} is {actual}, not {self.change.entries['from'].spelled()}"
        raise self._refusal("from", "stale-change", message, "correct `from`, or drop the change")

    def _existing(self, spot: PathTarget) -> Node:
        if spot.node is None:
            siblings = spot.tree.nearest(spot.path)[0].entries
            fix = did_you_mean(str(spot.path[-1]), siblings)
            raise self._refusal(self.verb, "bad-path", f"there is no {self.dotted} to {self.verb}", fix)
        return spot.node

    def _position(self, within: Node, item: Node, key: str) -> int:
        for matches in (same, is_known_as):
            for index, candidate in enumerate(within.items):
                if matches(item, candidate):
                    return index
        fix = did_you_mean(item.spelled(), (candidate.spelled() for candidate in within.items))
        raise self._refusal(key, "stale-change", f"{self.dotted} has no {item.spelled()}", fix)

    def _operand(self, key: str, shape: Expected, typed: Node | None = None) -> Node:
        problems: list[Problem] = []
        node = respelled(typed or self.change.entries[key], shape, problems)
        if problems:
            raise ProblemsError(problems)
        return node.stamped(erratum=self.erratum, provisional=False)

    def _items(self, key: str, shape: Expected) -> list[Node]:
        typed = self.change.entries[key]
        return [self._operand(key, shape.at(0), item) for item in typed.listed]

    def _in_place_of(self, old: Node | None, new: Node) -> Node:
        """A changed value is still under its rule, and no better confirmed than it was."""
        if old:
            new = new.stamped(provisional=old.provisional)
            new.rule = new.rule or old.rule
        return new

    def _refusal(self, key: str, code: str, message: str, fix: str = "") -> ProblemsError:
        return ProblemsError([self.change.nearest((key,))[0].problem(code, message, fix)])


def _is_list(spot: PathTarget) -> bool:
    return isinstance(spot.node.value, list) if spot.node else bool(spot.shape.item and not spot.shape.entry)
