"""Where two versions of one definition differ, value by value."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from cardgen.errata.values.model import Difference, Steps
from cardgen.errata.values.mounts import carried_differences, mount_differences
from cardgen.errata.values.tables import MOST_CELLS_LISTED, row_differences
from cardgen.errata.values.wording import QUOTED, value_text
from cardgen.library.base import Source, is_marked, is_marked_within
from cardgen.library.nodes import Node
from cardgen.library.problems import KeyPath
from cardgen.library.prose.rule_numbers import RULE_NUMBER
from cardgen.library.resolving.same_value import comparable
from cardgen.library.weapons.mode import CHART_ROWS

# Lists whose items stand alone. Any other list of plain values, such as a track, is one value.
COLLECTIONS = ("notes", "rulings", "examples", "changes", "refits", "tables", "hit_and_run", "ships")
PROSE = (
    "name",
    "description",
    "why",
    "notes",
    "notice",
    "title",
    "author",
    "type",
    "text",
    "note",
    "remark",
    "form_line",
)
# Maps that are read as one value, and maps whose entries each come or go as one.
WHOLE = (("points",), ("cloak_cost",))
OF_WHOLES = (("modes",), ("parts",))
MIRRORED_SHIELDS = {1: 5, 2: 4}
# A longer note is shown by its struck and inserted words.
LONGEST_QUOTED = 40
_CLAUSE = re.compile(rf"^ *\(({RULE_NUMBER.pattern})\)", re.MULTILINE)


def differences(old: Source, new: Source) -> list[Difference]:
    trees = old.tree.without("provisional"), new.tree.without("provisional")
    return [*_Walk(new.tree).compare(*trees, (), ()), *_marks(old, new)]


def _marks(old: Source, new: Source) -> Iterator[Difference]:
    """Values that became provisional or were confirmed. One that came or went is neither."""
    for source, other, was, now in (
        (old, new, "provisional", "confirmed"),
        (new, old, "confirmed", "provisional"),
    ):
        others = set(other.data.get("provisional", ()))
        paths = []
        for mark in source.data.get("provisional", ()):
            at = tuple(int(step) if step.isdigit() else step for step in mark.split("."))
            if not is_marked(others, at) and bool(old.tree.find(*at)) == bool(new.tree.find(*at)):
                paths.append(
                    at[: 3 if at[0] == "modes" else 2 if at[0] in ("systems", "data", "tracks") else 1]
                )
        for at in dict.fromkeys(paths):
            # A row that has lost its mark may have kept one on each cell but those that are confirmed.
            is_partial = is_marked_within(others, at)
            states = [f"partly {s}" if is_partial and s == "confirmed" else s for s in (was, now)]
            yield Difference(tuple(map(str, at)), states[0], states[1], at, "provisional")


class _Walk:
    def __init__(self, tree: Node) -> None:
        self._is_ship = "ship" in tree.entries
        self._has_mounts = self._is_ship or "craft" in tree.entries
        self._bands = [band.text for band in tree.under("ranges").listed]

    def compare(self, old: Node | None, new: Node | None, steps: Steps, at: KeyPath) -> Iterator[Difference]:
        if old is new:
            return
        if old and new and old.rule != new.rule:
            yield Difference(steps, old.rule or None, new.rule or None, at, "rule")
        given = [node for node in (old, new) if node]
        # A mode that comes or goes is one change, and a ship's two point values are read together.
        is_whole = steps in WHOLE or (len(given) == 1 and (steps[:-1] in OF_WHOLES or steps == ("track",)))
        is_of_part = len(steps) == 3 and steps[0] == "parts"
        if self._has_mounts and steps[-1:] == ("weapons",) and (len(steps) == 1 or is_of_part):
            yield from mount_differences(old, new, steps, at)
        elif self._is_ship and steps == ("carries",):
            yield from carried_differences(old, new)
        elif old and new and steps == ("shields",) and len(old.items) == len(new.items) > 1:
            yield from self._shields(old.items, new.items)
        elif old and new and steps[:1] == ("tables",) and steps[2:] == ("rows",):
            yield from row_differences(old, new, steps, at)
        elif all(isinstance(node.value, dict) for node in given) and not is_whole:
            before, after = old.entries if old else {}, new.entries if new else {}
            for key in before | after:
                yield from self.compare(before.get(key), after.get(key), (*steps, key), (*at, key))
            if steps == ("modes",):
                yield from _order(list(before), list(after), steps, at)
        elif steps[-1] in COLLECTIONS or any(item.entries for node in given for item in node.items):
            yield from self._items(old.listed if old else [], new.listed if new else [], steps, at)
        elif not (old and new and _same(old, new, steps)):
            yield from self._values(old, new, steps, at)
        elif old.items and new.items:
            yield from self._each_item(old, new, steps, at)

    def _columns(self, steps: Steps) -> Sequence[str]:
        """The headings over a row of a chart. Any other list has none."""
        if steps[:2] == ("damage_allocation", "rows"):
            return ascii_uppercase
        return self._bands if steps[0] == "modes" and set(steps[2:3]) & {*CHART_ROWS, "printed_rows"} else ()

    def _each_item(self, old: Node, new: Node, steps: Steps, at: KeyPath) -> Iterator[Difference]:
        columns = self._columns(steps)
        for index, pair in enumerate(zip(old.items, new.items, strict=True)):
            name = columns[index] if index < len(columns) else str(index + 1)
            yield from self.compare(*pair, (*steps, name), (*at, index))

    def _values(self, old: Node | None, new: Node | None, steps: Steps, at: KeyPath) -> Iterator[Difference]:
        if old and new and self._columns(steps) and len(old.items) == len(new.items) > 1:
            cells = list(self._each_item(old, new, steps, at))
            if len(cells) <= MOST_CELLS_LISTED:
                yield from cells
                return
        if steps == ("description",) or _are_long_texts(old, new, steps):
            yield from _words(old, new, steps, at)
        else:
            was, now = (value_text(node, steps) if node else None for node in (old, new))
            yield Difference(steps, was, now, at)

    def _shields(self, old: list[Node], new: list[Node]) -> Iterator[Difference]:
        pairs = [(one.text, other.text) for one, other in zip(old, new, strict=True)]
        mirrored = {left: right for left, right in MIRRORED_SHIELDS.items() if pairs[left] == pairs[right]}
        for index in (index for index in range(len(pairs)) if index not in mirrored.values()):
            name = f"{index + 1} and {mirrored[index] + 1}" if index in mirrored else str(index + 1)
            yield from self.compare(old[index], new[index], ("shields", name), ("shields", index))

    def _items(self, old: list[Node], new: list[Node], steps: Steps, at: KeyPath) -> Iterator[Difference]:
        before, after = _by_name(old, steps), _by_name(new, steps)
        gone, come = (
            [name for name in before if name not in after],
            [name for name in after if name not in before],
        )
        # Where as many came as went, each is taken for a rewording.
        renamed = dict(zip(come, gone, strict=True)) if len(gone) == len(come) else {}
        for name in gone if not renamed else ():
            yield Difference(steps, value_text(before[name], steps), None, at, "item")
        for index, (name, item) in enumerate(after.items()):
            earlier = before.get(renamed.get(name, name))
            if earlier is None:
                yield Difference(steps, None, value_text(item, steps), (*at, index), "item")
            elif item.entries and steps[-1] not in ("changes", "examples"):
                label = _name(item) or str(index + 1)
                yield from self.compare(earlier, item, (*steps, label), (*at, index))
            elif _are_long_texts(earlier, item, steps):
                yield from _words(earlier, item, steps, (*at, index))
            elif earlier.plain() != item.plain():
                was, now = value_text(earlier, steps), value_text(item, steps)
                yield Difference(steps, was, now if now != was else "revised", (*at, index))
        yield from _order([name for name, _ in before], [name for name, _ in after], steps, at)


def _are_long_texts(old: Node | None, new: Node | None, steps: Steps) -> bool:
    texts = [node.value for node in (old, new) if node and isinstance(node.value, str)]
    return steps[-1] in QUOTED and len(texts) == 2 and max(map(len, texts)) > LONGEST_QUOTED


def _words(old: Node | None, new: Node | None, steps: Steps, at: KeyPath) -> Iterator[Difference]:
    """Where a text has paragraphs that open with rule numbers, each of those is compared by itself."""
    was, now = (_by_clause(node.text if node else "") for node in (old, new))
    for number in now | was:
        if was.get(number) != now.get(number):
            yield Difference(steps, was.get(number), now.get(number), at, "words", number)


def _by_clause(text: str) -> dict[str, str]:
    parts, clauses = ["", *_CLAUSE.split(text)], dict[str, list[str]]()
    for number, words in zip(parts[::2], parts[1::2], strict=True):
        clauses.setdefault(number, []).extend(words.split())
    return {number: " ".join(words) for number, words in clauses.items() if words}


def _name(item: Node) -> str:
    return next(filter(None, map(item.text_of, ("name", "title", "rule", "ship", "kind"))), "")


def _by_name(items: list[Node], steps: Steps) -> dict[tuple[str, int], Node]:
    seen: Counter[str] = Counter()
    named = {}
    for item in items:
        name = _name(item) or value_text(item, steps)
        named[name, seen[name]] = item
        seen[name] += 1
    return named


def _order(old: list[str], new: list[str], steps: Steps, at: KeyPath) -> Iterator[Difference]:
    if old != new and sorted(old) == sorted(new):
        yield Difference(steps, "; ".join(old), "; ".join(new), at, "order")


def _same(old: Node, new: Node, steps: Steps) -> bool:
    """½ is 0.5, and one value is a list of one. Prose must match to the letter."""
    if steps in WHOLE and (old.entries or new.entries):
        return value_text(old, steps) == value_text(new, steps)
    spelled = str if steps[-1] in PROSE else comparable
    one, other = ([spelled(item.spelled()) for item in node.listed] for node in (old, new))
    return one == other
