"""Keeps a ship's refits from undoing an erratum to the ship.

A refit that sets all six shields to raise two of them only restates the others, so those follow an erratum.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from cardgen.library.nodes import Node
from cardgen.library.problems import Problem, ProblemsError
from cardgen.library.reading.documents import document_shape
from cardgen.library.reading.spelling import respelled
from cardgen.library.refit import Refit, with_needs
from cardgen.library.resolving.apply_change import Edit
from cardgen.library.resolving.same_value import comparable, same

# Lists whose items are not known by their position.
UNORDERED = ("weapons", "notes", "carries", "pods", "hit_and_run", "tables")
# These are reported when the ship is built.
FAULTY_CHANGE = (ProblemsError, StopIteration, KeyError)


@dataclass
class RefitFollower:
    """Is given each version of one ship in turn, from the oldest."""

    problems: list[Problem] = field(default_factory=list)
    """Those of the last version."""
    _first_seen: dict[tuple[str, str], Node] = field(default_factory=dict)
    """By refit and change: the value that the change replaced when it was written."""

    def followed(self, ship: Node) -> Node:
        self.problems, typed = [], ship.under("refits").items
        refits = [_name_and_needs(refit) for refit in typed]
        for number, refit in enumerate(typed):
            stage = ship
            for needed in (n for n in with_needs(refits, [number]) if n < number):
                for change in ship.under("refits", needed, "changes").items:
                    stage = _after(change, stage)
            for index, change in enumerate(refit.under("changes").items):
                with suppress(*FAULTY_CHANGE):
                    if (revised := self._revised(change, stage, refit.text_of("name"))) is not change:
                        ship = ship.put(("refits", number, "changes", index), revised)
                    stage = _after(revised, stage)
        return ship

    def _revised(self, change: Node, stage: Node, refit: str) -> Node:
        edit = Edit(change)
        spot = edit.spot_in(stage, document_shape("ship"))
        if edit.verb != "set" or spot.node is None:
            return change
        was = self._first_seen.setdefault((refit, change.spelled()), spot.node)
        if same(was, spot.node):
            return change
        to = respelled(change.entries["to"], spot.shape, [])
        change = change.put(("to",), self.follow(to, was, spot.node, refit, edit.dotted))
        guard = change.entries.get("from")
        is_outdated = guard and same(respelled(guard, spot.shape, []), was)
        return change.without("from") if is_outdated else change

    def follow(self, to: Node, was: Node, now: Node, refit: str, name: str) -> Node:
        """What a refit sets a value `to`, now that the value under it is no longer what it `was`."""
        if same(was, now):
            return to
        if same(to, was):
            return now
        if name in UNORDERED:
            kept = [item for item in to.items if _holds(now, item) or not _holds(was, item)]
            return to.holding(kept + [n for n in now.items if not (_holds(was, n) or _holds(to, n))])
        if to.entries and isinstance(was.value, dict) and now.entries:
            gone = (key for key, old in was.entries.items() if same(old, to.child(key) or to))
            added = {key: new for key, new in now.entries.items() if key not in was.entries}
            to = to.holding(added | to.entries).without(*(key for key in gone if key not in now.entries))
        elif not len(to.items) == len(was.items) == len(now.items):
            return to
        for step, part in list(to.children()):
            if (old := was.child(step)) and (new := now.child(step)):
                inner = f"{name}.{step + 1 if isinstance(step, int) else step}"
                to = to.put((step,), self.follow(part, old, new, refit, inner))
        if _is_reversed(to, was, now):
            message = (
                f"erratum {now.erratum} makes {name} {now.text}, and the {refit} refit ({to.place}), "
                f"which took it from {was.text} to {to.text}, would now undo that"
            )
            fix = f"change the refit in the same erratum, under refits.{refit}.changes"
            self.problems.append(now.problem("refit-undoes-erratum", message, fix))
        return to


def _name_and_needs(refit: Node) -> Refit:
    needs = tuple(name.text for name in refit.entries["needs"].listed) if "needs" in refit.entries else None
    return Refit.model_construct(name=refit.text_of("name"), needs=needs)


def _after(change: Node, ship: Node) -> Node:
    with suppress(*FAULTY_CHANGE):
        return Edit(change).applied_to(ship, document_shape("ship"))
    return ship


def rebased(change: Node, written_for: Node, ship: Node) -> Node:
    """A refit's change, for a ship that has other refits too. What it only restates stays as they left it."""
    edit, shape = Edit(change), document_shape("ship")
    was, now = edit.spot_in(written_for, shape), edit.spot_in(ship, shape)
    is_set = edit.verb == "set" or (edit.verb == "replace" and was.node and not was.node.items)
    if not is_set or now.node is None or (was.node and same(was.node, now.node)):
        return change
    to = respelled(change.entries["to"], now.shape, [])
    # A list or a map that the ship lacked was an empty one.
    before = was.node or to.holding([] if to.items else {})
    to = RefitFollower().follow(to, before, now.node, "", edit.dotted)
    return change.holding({"set": change.entries[edit.verb], "to": to})


def _holds(items: Node, item: Node) -> bool:
    return any(same(item, other) for other in items.items)


def _is_reversed(*nodes: Node) -> bool:
    to, was, now = (comparable(node.text) for node in nodes)
    if not (isinstance(to, Fraction) and isinstance(was, Fraction) and isinstance(now, Fraction)):
        return False
    return (to - was) * (to - now) < 0
