"""Groups a weapon's rules into panels with headings."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.documents.phrases import LONGEST_ENTRY, paragraphs
from cardgen.documents.weapons.facts.fact import Fact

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
