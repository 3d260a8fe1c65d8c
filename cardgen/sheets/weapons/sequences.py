"""Each legal way to arm a weapon, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.rules.weapons.sequences import Sequence, arming_sequences
from cardgen.sheets.measures import even_slices, span_for, width_of
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import daggered
from cardgen.sheets.phrases import continued
from cardgen.sheets.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.sheets.weapons.prose import COLUMN_SPAN, Section
from cardgen.sheets.weapons.table import CELL_TYPE, WIDEST_TEXT
from cardgen.sheets.weapons.words import mode_name

WAYS = {"arm": "", "held": "held", "reserve": "from reserve", "held reserve": "held, then reserve"}
MOST_ROWS = 24
MOST_TURNS = 6
# In points: what a chip adds to its text, the narrowest turn, and the rest of a row's padding.
CHIP, NARROWEST_TURN, PADDING = 10, 22, 20


class Way(NamedTuple):
    mode: str
    way: str
    turns: tuple[tuple[tuple[str, str], ...], ...]
    """Each turn's payments: purpose and energy."""
    total: str
    rule: str


def _way(sequence: Sequence) -> Way:
    turns: list[list[tuple[str, str]]] = []
    for purpose, energy in sequence.payments:
        if purpose != "reserve":
            turns.append([])
        turns[-1].append((purpose, daggered(str(energy), sequence.provisional)))
    way = WAYS.get(sequence.kind, sequence.kind)
    total = daggered(str(sequence.total), sequence.provisional)
    return Way(mode_name(sequence.option), way, tuple(map(tuple, turns)), total, sequence.rule)


def sequence_facts(gun: Mounted) -> Iterator[Fact]:
    """The same in words, for its own modes and then for the lesser weapons that it fires as."""
    topic = "Cost" if gun.pays_by_shot else "Arming"
    yield from each_mode(gun, topic, _in_words)
    for option in gun.options:
        if option.weapon is not gun.weapon and (clause := _in_words(gun, option)):
            yield fact(topic, f"{mode_name(option)}: {clause[0]}", clause[1])


def _in_words(gun: Mounted, option: Option) -> Clause:
    """Holding has a fact of its own."""
    own = [each for each in arming_sequences(gun) if each.option.name == option.name and each.kind != "held"]
    ways = "; or ".join(daggered(str(each), each.provisional) for each in own)
    return (f"{ways} energy a shot" if gun.pays_by_shot else ways, own[0].rule) if own else None


def has_sequence_table(gun: Mounted) -> bool:
    """One payment a shot, or a great many turns, reads better in words."""
    turns = [len(option.mode.arm) for option in gun.options]
    return not gun.pays_by_shot and max(turns, default=0) < MOST_TURNS and bool(arming_sequences(gun))


def sequence_panels(gun: Mounted, below: tuple[Section, ...] = ()) -> Iterator[Panel]:
    ways = list(map(_way, arming_sequences(gun)))
    for number, rows in enumerate(even_slices(len(ways), MOST_ROWS)):
        part = ways[rows]
        count = max(len(way.turns) for way in part)
        part = [way._replace(turns=way.turns + ((),) * (count - len(way.turns))) for way in part]
        purposes = tuple(dict.fromkeys(purpose for way in part for turn in way.turns for purpose, _ in turn))
        sections = () if number else below
        content = piece("weapons/sequences", ways=tuple(part), purposes=purposes, sections=sections)
        yield Panel(continued("arming table", number), content, max(COLUMN_SPAN, span_for(_width(part))))


def _width(ways: list[Way]) -> float:
    names = max(width_of(text, CELL_TYPE) for way in ways for text in (way.mode, way.way))
    columns = zip(*(way.turns for way in ways), strict=True)
    turns = (
        max(sum(width_of(text, CELL_TYPE) + CHIP for _, text in turn) for turn in each) for each in columns
    )
    ends = min(WIDEST_TEXT, max(width_of(way.total + way.rule, CELL_TYPE) for way in ways))
    return min(names, WIDEST_TEXT) + sum(max(NARROWEST_TURN, turn) for turn in turns) + ends + PADDING
