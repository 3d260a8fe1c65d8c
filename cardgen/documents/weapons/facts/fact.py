"""A weapon's rules in sentences, each made from its values and citing their rule."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.documents.phrases import capital, listed
from cardgen.documents.weapons import wording
from cardgen.rules.weapons.charts import own_ways
from cardgen.rules.weapons.mounted import Mounted, WayToFire


class Fact(NamedTuple):
    topic: str
    text: str
    rule: str = ""
    routine: bool = False
    """It holds for most weapons, so a summary leaves it out."""


Clause = tuple[str, str] | None
"""What holds for a mode, and its rule."""


def fact(topic: str, text: str, rule: str = "", routine: bool = False) -> Fact:
    return Fact(topic, f"{capital(text)}.", rule, routine)


def each_mode(gun: Mounted, topic: str, clause: Callable[[Mounted, WayToFire], Clause]) -> Iterator[Fact]:
    """Modes that agree share a sentence."""
    ways = own_ways(gun)
    alike: dict[str, list[tuple[str, str]]] = {}
    for way in ways:
        if found := clause(gun, way):
            alike.setdefault(found[0], []).append((wording.mode_name(way), found[1]))
    for text, modes in alike.items():
        names = listed(name.lower() if name[1:].islower() else name for name, _ in modes)
        rules = wording.joined_rules(rule for _, rule in modes)
        yield fact(topic, text if len(modes) == len(ways) else f"{names}: {text}", rules)
