"""Where two versions of one definition differ, value by value."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.definitions.base import Source
from cardgen.definitions.mount import parse_mount
from cardgen.definitions.nodes import Node
from cardgen.definitions.paths import CHART_ROWS, comparable
from cardgen.definitions.problems import KeyPath
from cardgen.publish.comparison.wording import mount_text, value_text

# Lists whose items stand alone. Any other list of plain values, such as a track, is one value.
COLLECTIONS = ("notes", "rulings", "examples", "changes", "refits")
PROSE = ("name", "description", "why", "notes", "notice", "title", "author", "type")
MOST_CELLS_LISTED = 3
MIRRORED_SHIELDS = {1: 5, 2: 4}


class Difference(NamedTuple):
    steps: tuple[str, ...]
    """Its path as an erratum would write it: a cell by its range band, a refit by its name."""
    old: str | None
    new: str | None
    at: KeyPath
    """Where it is in the newer version, or where it was."""
    aspect: str = "value"
    """Or `item` of a list, `rule` number, `order` of a list, or `provisional` mark."""


def differences(old: Source, new: Source) -> list[Difference]:
    trees = old.tree.without("provisional"), new.tree.without("provisional")
    return [*_Walk(*trees).compare(*trees, (), ()), *_marks(old, new)]


def _marks(old: Source, new: Source) -> Iterator[Difference]:
    """Values that became provisional or were confirmed. One that came or went is neither."""
    for source, other, was, now in (
        (old, new, "provisional", "confirmed"),
        (new, old, "confirmed", "provisional"),
    ):
        others = tuple(f"{mark}." for mark in other.data.get("provisional", ()))
        paths = []
        for mark in source.data.get("provisional", ()):
            at = tuple(int(step) if step.isdigit() else step for step in mark.split("."))
            if not f"{mark}.".startswith(others) and bool(old.tree.find(*at)) == bool(new.tree.find(*at)):
                paths.append(at[: 3 if at[0] == "modes" else 2 if at[0] == "systems" else 1])
        for at in dict.fromkeys(paths):
            # A row that has lost its mark may have kept one on each cell but those that are confirmed.
            is_partial = any(mark.startswith(".".join(map(str, at)) + ".") for mark in others)
            states = [f"partly {s}" if is_partial and s == "confirmed" else s for s in (was, now)]
            yield Difference(tuple(map(str, at)), states[0], states[1], at, "provisional")


class _Walk:
    def __init__(self, old: Node, new: Node) -> None:
        self._is_ship = "ship" in new.entries
        self._bands = [
            [band.text for band in tree.entries["ranges"].listed] if "ranges" in tree.entries else []
            for tree in (old, new)
        ]

    def compare(
        self, old: Node | None, new: Node | None, steps: tuple[str, ...], at: KeyPath
    ) -> Iterator[Difference]:
        if old is new:
            return
        if old and new and old.rule != new.rule:
            yield Difference(steps, old.rule or None, new.rule or None, at, "rule")
        given = [node for node in (old, new) if node]
        if self._is_ship and steps == ("weapons",):
            yield from _mounts(old, new)
        elif old and new and self._is_ship and steps == ("shields",):
            yield from self._shields(old.items, new.items)
        elif all(isinstance(node.value, dict) for node in given) and (len(given) == 2 or len(steps) == 1):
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
            for index, pair in enumerate(zip(old.items, new.items, strict=True)):
                yield from self.compare(*pair, (*steps, self._item_name(steps, index)), (*at, index))

    def _is_row(self, steps: tuple[str, ...]) -> bool:
        return steps[0] == "modes" and len(steps) > 2 and steps[2] in (*CHART_ROWS, "printed_rows")

    def _item_name(self, steps: tuple[str, ...], index: int) -> str:
        bands = self._bands[1]
        return bands[index] if self._is_row(steps) and index < len(bands) else str(index + 1)

    def _values(
        self, old: Node | None, new: Node | None, steps: tuple[str, ...], at: KeyPath
    ) -> Iterator[Difference]:
        if old and new and self._is_row(steps) and len(old.items) == len(new.items) > 1:
            cells = [
                found
                for index, pair in enumerate(zip(old.items, new.items, strict=True))
                for found in self.compare(*pair, (*steps, self._item_name(steps, index)), (*at, index))
            ]
            if len(cells) <= MOST_CELLS_LISTED:
                yield from cells
                return
        was, now = (value_text(node, steps) if node else None for node in (old, new))
        yield Difference(steps, was, now, at)

    def _shields(self, old: list[Node], new: list[Node]) -> Iterator[Difference]:
        pairs = [(one.text, other.text) for one, other in zip(old, new, strict=True)]
        mirrored = {left: right for left, right in MIRRORED_SHIELDS.items() if pairs[left] == pairs[right]}
        for index in (index for index in range(len(pairs)) if index not in mirrored.values()):
            name = f"{index + 1} and {mirrored[index] + 1}" if index in mirrored else str(index + 1)
            yield from self.compare(old[index], new[index], ("shields", name), ("shields", index))

    def _items(
        self, old: list[Node], new: list[Node], steps: tuple[str, ...], at: KeyPath
    ) -> Iterator[Difference]:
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
                label = item.text_of("name") or item.text_of("rule") or str(index + 1)
                yield from self.compare(earlier, item, (*steps, label), (*at, index))
            elif earlier.plain() != item.plain():
                was, now = value_text(earlier, steps), value_text(item, steps)
                yield Difference(steps, was, now if now != was else "revised", (*at, index))
        yield from _order([name for name, _ in before], [name for name, _ in after], steps, at)


def _by_name(items: list[Node], steps: tuple[str, ...]) -> dict[tuple[str, int], Node]:
    seen: Counter[str] = Counter()
    named = {}
    for item in items:
        name = item.text_of("name") or item.text_of("rule") or value_text(item, steps)
        named[name, seen[name]] = item
        seen[name] += 1
    return named


def _order(old: list[str], new: list[str], steps: tuple[str, ...], at: KeyPath) -> Iterator[Difference]:
    if old != new and sorted(old) == sorted(new):
        yield Difference(steps, "; ".join(old), "; ".join(new), at, "order")


def _same(old: Node, new: Node, steps: tuple[str, ...]) -> bool:
    """½ is 0.5, and one value is a list of one. Prose must match to the letter."""
    spelled = str if steps[-1] in PROSE else comparable
    one, other = ([spelled(item.spelled()) for item in node.listed] for node in (old, new))
    return one == other


class _Fit(NamedTuple):
    weapon: str
    arc: str
    extras: str


def _fits(weapons: Node | None) -> list[tuple[_Fit, int]]:
    fits = []
    for item in weapons.listed if weapons else ():
        typed = item.text or item.text_of("mount")
        parts = (parse_mount(typed) if typed else {}) | {
            k: node.spelled() for k, node in item.entries.items()
        }
        fit = _Fit(parts["weapon"].upper(), parts.get("arc", "").upper(), mount_text(item))
        fits.append((fit, int(parts["count"])))
    return fits


def _mounts(old: Node | None, new: Node | None) -> Iterator[Difference]:
    """A weapon that left one mount and joined another has changed its arc or its fittings."""
    lists = _fits(old), _fits(new)
    before, after = (Counter(fit for fit, count in fits for _ in range(count)) for fits in lists)
    places = {fit: ("weapons", index) for index, (fit, _) in enumerate(lists[1])}

    def shown(fit: _Fit, count: int) -> str:
        return " ".join(filter(None, [str(count), *fit]))

    gone = [fit for fit in before if fit not in after]
    for fit, count in after.items():
        steps = ("weapons", fit.weapon)
        if fit in before:
            earlier: _Fit | None = fit
        else:
            alike = [g for g in gone if g.weapon == fit.weapon] or [g for g in gone if g.arc == fit.arc]
            earlier = min(
                alike, key=lambda other: (other.arc != fit.arc, before[other] != count), default=None
            )
            gone = [other for other in gone if other != earlier]
        if earlier is None:
            yield Difference(steps, None, shown(fit, count), places[fit], "item")
        elif (earlier, before[earlier]) != (fit, count):
            yield Difference(steps, shown(earlier, before[earlier]), shown(fit, count), places[fit])
    for fit in gone:
        yield Difference(("weapons", fit.weapon), shown(fit, before[fit]), None, ("weapons",), "item")
    if before == after and lists[0] != lists[1]:
        was, now = ("; ".join(shown(*each) for each in fits) for fits in lists)
        yield Difference(("weapons",), was, now, ("weapons",), "order")
