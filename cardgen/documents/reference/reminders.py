"""A game's running text: its sequence of play and its reminders."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.documents.model import DAGGER, Divisible, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import LONGEST_ENTRY, paragraphs
from cardgen.library.game import GameRules, PlayStep

TWO_COLUMNS_FROM = 6


class Entry(NamedTuple):
    name: str
    text: str
    rule: str = ""
    number: str = ""
    role: str = ""
    """Its classes in styles/reference.css."""


def entry_of(step: PlayStep, rules: GameRules, *path: str | int) -> Entry:
    provisional = any(rules.is_provisional(*path, key) for key in ("name", "rule", "description"))
    return Entry(daggered(step.name, provisional), step.description, step.rule)


def sequence_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    all_provisional = rules.is_provisional("sequence")

    def entry(step: PlayStep, *path: str | int) -> Entry:
        found = entry_of(step, rules, "sequence", *path)
        return found._replace(name=step.name) if all_provisional else found

    phases = []
    for index, phase in enumerate(rules.sequence):
        first, loop = entry(phase, index), " repeated" if phase.each_impulse else ""
        if phase.each_impulse:
            count = daggered(str(rules.movement.impulses), rules.is_provisional("movement", "impulses"))
            first = first._replace(text=f"Repeat on each of the {count} impulses. {first.text}".strip())
        steps = (
            entry(step, index, "steps", n)._replace(role=f"step{loop}") for n, step in enumerate(phase.steps)
        )
        phases.append([first._replace(number=str(index + 1), role=f"phase{loop}"), *steps])
    return _panels("sequence", daggered("Sequence of play", all_provisional), phases, span)


def reminder_panels(
    rules: GameRules, topic: str, span: int, derived: Iterable[Entry] = ()
) -> Iterator[Panel]:
    """`derived` are worded from the game's numbers, and come before its own notes."""
    notes = (entry_of(note, rules, "notes", topic, n) for n, note in enumerate(rules.notes.get(topic, ())))
    title = f"{topic.replace('_', ' ').capitalize()} reminders"
    return _panels("reminders", title, [[*derived, *notes]], span)


def _in_paragraphs(entry: Entry) -> Iterator[Entry]:
    first, *others = list(paragraphs(entry.text, LONGEST_ENTRY)) or [""]
    yield entry._replace(text=first)
    yield from (Entry("", text, role=entry.role) for text in others)


def _panels(template: str, title: str, groups: Sequence[Sequence[Entry]], span: int) -> Iterator[Panel]:
    if entries := tuple(part for group in groups for entry in group for part in _in_paragraphs(entry)):
        content = fragment(
            f"reference/{template}", title=title, entries=entries, wide=span >= TWO_COLUMNS_FROM
        )
        yield Panel(title.rstrip(DAGGER).lower(), Divisible(content, "entries"), span)
