"""Each legal way to arm a weapon, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.rules.weapons.mounted import Mounted
from cardgen.rules.weapons.sequences import Sequence, arming_sequences
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import daggered
from cardgen.sheets.weapons.facts import Fact, fact
from cardgen.sheets.weapons.prose import Column
from cardgen.sheets.weapons.table import CELL_TYPE, even_slices, span_for, width_of
from cardgen.sheets.weapons.words import mode_name, numbered

WAYS = {"arm": "", "held": "held", "reserve": "from reserve", "held reserve": "held, then reserve"}
MOST_ROWS = 24
MOST_TURNS = 6
LEAST_SPAN = 3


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
    """The same in words, a line for each mode."""
    by_mode: dict[str, list[Sequence]] = {}
    for sequence in arming_sequences(gun):
        by_mode.setdefault(mode_name(sequence.option), []).append(sequence)
    for name, sequences in by_mode.items():
        ways = "; or ".join(
            daggered(str(each), each.provisional) for each in sequences if each.kind != "held"
        )
        text = f"{ways} energy a shot" if gun.pays_by_shot else ways
        if len(gun.weapon.modes) > 1 or sequences[0].option.weapon is not gun.weapon:
            text = f"{name}: {text}"
        yield fact("Cost" if gun.pays_by_shot else "Arming", text, sequences[0].rule)


def has_sequence_table(gun: Mounted) -> bool:
    """One payment a shot, or a great many turns, reads better in words."""
    turns = [len(option.mode.arm) for option in gun.options]
    return not gun.pays_by_shot and max(turns, default=0) < MOST_TURNS and bool(arming_sequences(gun))


def sequence_panels(gun: Mounted, below: Column) -> Iterator[Panel]:
    ways = list(map(_way, arming_sequences(gun)))
    for number, rows in enumerate(even_slices(len(ways), MOST_ROWS) if ways else (), 1):
        part = ways[rows]
        count = max(len(way.turns) for way in part)
        part = [way._replace(turns=way.turns + ((),) * (count - len(way.turns))) for way in part]
        purposes = tuple(dict.fromkeys(purpose for way in part for turn in way.turns for purpose, _ in turn))
        content = piece(
            "weapons/sequences", ways=tuple(part), purposes=purposes, columns=(below,) if number == 1 else ()
        )
        yield Panel(numbered("arming table", number), content, max(LEAST_SPAN, span_for(_width(part))))


def _width(ways: list[Way]) -> float:
    names = max(width_of(text, CELL_TYPE) for way in ways for text in (way.mode, way.way))
    columns = zip(*(way.turns for way in ways), strict=True)
    turns = (
        max(sum(width_of(text, CELL_TYPE) + 10 for _, text in turn) for turn in each) for each in columns
    )
    ends = max(width_of(way.total + way.rule, CELL_TYPE) for way in ways)
    return names + sum(max(22, turn) for turn in turns) + ends + 20
