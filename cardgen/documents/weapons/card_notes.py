"""The sentences under a weapon's table on a card. What several modes or weapons share is said once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.documents.model import DAGGER
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import capital, joined, listed
from cardgen.documents.weapons.card_lines import costed_in_table
from cardgen.documents.weapons.card_sentences import (
    Sentence,
    as_it_is,
    delay_sentences,
    lesser_sentences,
    lesser_ways,
    mode_sentences,
    weapon_sentences,
)
from cardgen.documents.weapons.facts.designers_text import reminder_facts
from cardgen.documents.weapons.table import Note
from cardgen.documents.weapons.wording import holding, is_guessed, mode_name
from cardgen.rules.weapons.mounted import Mounted, WayToFire

REFIT_MARK = "*"
IT, SLASH = "It ", " / "


class Refitted(NamedTuple):
    """What a ship's mounts can do only with a refit."""

    past_range: int | None = None
    aids: tuple[str, ...] = ()


class FamilyMember(NamedTuple):
    """One of the weapons in a table."""

    gun: Mounted
    ways: tuple[WayToFire, ...]
    is_aboard: bool = True
    """Otherwise it is there because another weapon fires as it."""
    refitted: Refitted = Refitted()

    @property
    def label(self) -> str:
        return self.gun.weapon.label

    def __hash__(self) -> int:
        return hash(self.gun)


Figures = dict[str, dict[str, str]]
"""By the heading of a column, then by a weapon's label."""


def card_notes(
    members: Sequence[FamilyMember], is_shared: bool, is_priced: bool, has_figures: bool
) -> tuple[list[Note], Figures]:
    """A shared table gives each weapon's usual arming itself, and has no row for a mode based on another.

    `is_priced` says that the energy of a shot stands beside the title, with what else it may be fired as.
    `has_figures` asks for the figures apart, for a table of their own.
    """
    figures: Figures = {}

    def without_figures(sentences: Iterable[Sentence], label: str) -> Iterator[Sentence]:
        for each in sentences:
            for heading, value in each.figures if has_figures else ():
                figures.setdefault(heading, {})[label] = value
            yield from each.rest if has_figures and each.figures else [each]

    in_order = _each_fires_as_those_below(members) if is_shared else ""
    labels = [member.label for member in members]
    names = list(dict.fromkeys(mode_name(way) for member in members for way in member.ways))
    aboard = {member.label for member in members if member.is_aboard}
    general: dict[str, list[Sentence]] = {}
    by_mode: dict[str, dict[str, list[Sentence]]] = {}
    for member in members:
        costed = member.gun.ways[:1] if is_shared or is_priced else costed_in_table(member.gun, member.ways)
        if member.is_aboard:
            lesser = () if in_order or is_priced else lesser_sentences(member.gun, labels)
            own_rules = [*lesser, *weapon_sentences(member.gun), *_refits(member)]
        else:
            own_rules = list(delay_sentences(member.gun))
        own_rules, said = list(without_figures(own_rules, member.label)), dict[str, list[Sentence]]()
        for way in member.ways:
            whole = mode_sentences(member.gun, way, is_shared, way in costed, len(names) > 1)
            said[mode_name(way)] = list(without_figures(whole, member.label))
        # What holds for every mode is said once.
        first, *others = list(said.values()) or [[]]
        can_pool = bool(others and not is_shared) or len(names) == 1
        common = [each for each in first if can_pool and all(each in other for other in others)]
        own = {name: [each for each in sentences if each not in common] for name, sentences in said.items()}
        if is_shared and len(names) > 1:
            common = own.pop(mode_name(member.ways[0]))
        for name, sentences in (own if members[1:] else _pooled(own)).items():
            by_mode.setdefault(name, {})[member.label] = sentences
        general[member.label] = [*(common if member.is_aboard else ()), *own_rules]
    reminders = (f.text for member in members if member.is_aboard for f in reminder_facts(member.gun.weapon))
    texts = _merged(general, aboard)
    for_all = texts.pop(())
    if in_order and len(aboard) == 1 and for_all.startswith(IT):
        for_all = f"{min(aboard)} {for_all.removeprefix(IT)}"
    opening = [in_order, for_all, *dict.fromkeys(reminders)]
    notes = []
    for whose, text in texts.items():
        if len(whose) == 1 and text.startswith(IT):
            opening.append(f"{whose[0]} {text.removeprefix(IT)}")
        else:
            notes.append(Note(listed(whose), text))
    notes.insert(0, Note("", joined(opening, " ")))
    for name, by_label in by_mode.items():
        owners = tuple(by_label) if is_shared and len(by_label) < len(members) else ()
        for whose, text in _merged(by_label, aboard & by_label.keys() or set(by_label), owners).items():
            lead = SLASH.join(whose or owners or (() if aboard <= by_label.keys() else by_label))
            notes.append(Note(joined([lead, _in_a_sentence(name) if lead else name], " "), text))
    return [note for note in notes if note.text], figures


def _each_fires_as_those_below(members: Sequence[FamilyMember]) -> str:
    """One sentence for them all, if that is so."""
    labels, aboard = [member.label for member in members], [member for member in members if member.is_aboard]
    lesser = {member.label: lesser_ways(member.gun) for member in aboard}
    if not any(lesser.values()) or any(
        {way.name for way in ways} != set(labels[labels.index(label) + 1 :]) for label, ways in lesser.items()
    ):
        return ""
    holds = dict.fromkeys(
        f"{way.name} then holds for {holding(way)}"
        for ways in lesser.values()
        for way in ways
        if way.name in lesser and way.mode.hold_as_lesser is not None
    )
    guessed = any(is_guessed(member.gun.weapon, "fires_as") for member in aboard)
    return joined([daggered("Each can fire as any type below it", guessed), *holds], "; ") + "."


def _pooled(by_mode: Mapping[str, list[Sentence]]) -> dict[str, list[Sentence]]:
    """A sentence that several modes share is said once, under all their names."""
    pooled: dict[str, list[Sentence]] = {}
    for name, sentences in by_mode.items():
        for each in sentences:
            first, *others = (mode for mode in by_mode if each in by_mode[mode])
            if first == name:
                pooled.setdefault(listed([first, *map(_in_a_sentence, others)]), []).append(each)
    return pooled


def _in_a_sentence(name: str) -> str:
    return name.lower() if name[1:].islower() else name


def _refits(member: FamilyMember) -> Iterator[Sentence]:
    past, aids = member.refitted
    if needs := [*aids, *([f"range past {past}"] if past else [])]:
        yield as_it_is(f"it needs a refit ({REFIT_MARK}) for {listed(needs)}")


def _merged(
    by_label: Mapping[str, Sequence[Sentence]], aboard: set[str], named: Sequence[str] = ()
) -> dict[tuple[str, ...], str]:
    """What holds for all the weapons, then what holds for some, under their labels.

    The figures of those that the note has `named` follow in the same order.
    """
    values: dict[str, dict[str, tuple[str, ...]]] = {}
    for label, sentences in by_label.items():
        for each in sentences:
            values.setdefault(each.pattern, {})[label] = each.values
    texts: dict[tuple[str, ...], list[str]] = {(): []}
    for pattern, filled in values.items():
        # Values that differ name their own weapons.
        whose = (
            () if aboard <= filled.keys() or len({*map(_undaggered, filled.values())}) > 1 else tuple(filled)
        )
        slots = (
            by_weapon(dict(zip(filled, slot, strict=True)), named)
            for slot in zip(*filled.values(), strict=True)
        )
        texts.setdefault(whose, []).append(f"{capital(pattern.format(*slots))}.")
    return {whose: " ".join(parts) for whose, parts in texts.items()}


def _undaggered(values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(value.removesuffix(DAGGER) for value in values)


def by_weapon(values: Mapping[str, str], named: Sequence[str] = ()) -> str:
    """5, or 7 (PL-S) or 5 (PL-G, PL-F), or 7 / 5 after a heading that has `named` those two."""
    alike: dict[str, list[str]] = {}
    for label, value in values.items():
        # Figures that differ only in being provisional are given once, with the dagger.
        alike.setdefault(value + DAGGER if value + DAGGER in values.values() else value, []).append(label)
    if len(alike) == 1:
        return next(iter(alike))
    if set(named) == values.keys():
        return SLASH.join(values[label] for label in named)
    return listed((f"{value} ({joined(labels)})" for value, labels in alike.items()), "or")
