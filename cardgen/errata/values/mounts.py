"""How a weapon fit or a ship's craft differ, however they were typed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.errata.values.model import Difference, Steps
from cardgen.errata.values.wording import mount_text
from cardgen.library.craft import Carried
from cardgen.library.mount import parse_mount
from cardgen.library.nodes import Node
from cardgen.library.numbers import parse_count
from cardgen.library.problems import KeyPath
from cardgen.library.scalars import snake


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
        fits.append((fit, parse_count(parts["count"])))
    return fits


def mount_differences(old: Node | None, new: Node | None, within: Steps, at: KeyPath) -> Iterator[Difference]:
    """A weapon that left one mount and joined another has changed its arc or its fittings."""
    lists = _fits(old), _fits(new)
    before, after = (Counter(fit for fit, count in fits for _ in range(count)) for fits in lists)
    places = {fit: (*at, index) for index, (fit, _) in enumerate(lists[1])}

    def shown(fit: _Fit, count: int) -> str:
        return " ".join(filter(None, [str(count), *fit]))

    gone = [fit for fit in before if fit not in after]
    for fit, count in after.items():
        steps = (*within, fit.weapon)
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
        yield Difference((*within, fit.weapon), shown(fit, before[fit]), None, at, "item")
    if before == after and lists[0] != lists[1]:
        was, now = ("; ".join(shown(*each) for each in fits) for fits in lists)
        yield Difference(within, was, now, at, "order")


def carried_differences(old: Node | None, new: Node | None) -> Iterator[Difference]:
    before, after = _carried(old), _carried(new)
    for craft in before | after:
        if before[craft] != after[craft]:
            yield Difference(("carries", craft), str(before[craft]), str(after[craft]), ("carries",))
    if before == after and list(before) != list(after):
        was, now = ("; ".join(f"{n} {craft}" for craft, n in each.items()) for each in (before, after))
        yield Difference(("carries",), was, now, ("carries",), "order")


def _carried(carries: Node | None) -> Counter[str]:
    counts = Counter[str]()
    for item in carries.listed if carries else ():
        parts = Carried.spelled_out(item.text) if item.text else item.plain()
        counts[snake(parts["craft"])] += parse_count(parts["count"])
    return counts
