"""A weapon's facts under their headings."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.sheets.phrases import LONGEST_ENTRY, paragraphs
from cardgen.sheets.weapons.facts.fact import Fact

Entry = tuple[str, Fact]
"""A fact and the heading that it stands under."""


class Facts(NamedTuple):
    entries: tuple[Entry, ...]
    columns: int = 1
    roomy: bool = True


def entries_of(heading: str, facts: Iterable[Fact]) -> list[Entry]:
    return [
        (heading, fact._replace(text=text)) for fact in facts for text in paragraphs(fact.text, LONGEST_ENTRY)
    ]
