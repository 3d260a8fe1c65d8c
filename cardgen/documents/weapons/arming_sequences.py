"""Each legal way to arm a weapon, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.documents.model import Divisible, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.documents.weapons.wording import mode_name, said
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.sequences import ArmingSequence, arming_sequences

KINDS = {"arm": "", "held": "held", "reserve": "from reserve", "held reserve": "held, then reserve"}
MOST_TURNS = 6


class ArmingRow(NamedTuple):
    mode: str
    way: str
    turns: tuple[tuple[tuple[str, str], ...], ...]
    """Each turn's payments: purpose and energy."""
    total: str
    rule: str


def _row(sequence: ArmingSequence) -> ArmingRow:
    turns: list[list[tuple[str, str]]] = []
    for purpose, energy in sequence.payments:
        if purpose != "reserve":
            turns.append([])
        turns[-1].append((purpose, daggered(str(energy), sequence.provisional)))
    kind = KINDS.get(sequence.kind, sequence.kind)
    total = daggered(str(sequence.total), sequence.provisional)
    return ArmingRow(mode_name(sequence.way), kind, tuple(map(tuple, turns)), total, sequence.rule)


def sequence_facts(gun: Mounted) -> Iterator[Fact]:
    """The same in words, for its own modes and then for the lesser weapons that it fires as."""
    topic = "Cost" if gun.pays_by_shot else "Arming"
    yield from each_mode(gun, topic, _in_words)
    for way in gun.ways:
        if way.weapon is not gun.weapon and (clause := _in_words(gun, way)):
            yield fact(topic, f"{mode_name(way)}: {clause[0]}", clause[1])


def _in_words(gun: Mounted, way: WayToFire) -> Clause:
    """Holding has a fact of its own."""
    if way.mode.charge.is_open:
        return said(way, "any amount of energy", "arm"), way.rule("arm")
    own = [each for each in arming_sequences(gun) if each.way.name == way.name and each.kind != "held"]
    choices = "; or ".join(daggered(str(each), each.provisional) for each in own)
    return (f"{choices} energy a shot" if gun.pays_by_shot else choices, own[0].rule) if own else None


def has_sequence_table(gun: Mounted) -> bool:
    """One payment a shot, or a great many turns, reads better in words."""
    turns = [len(way.mode.arm) for way in gun.ways]
    if any(way.mode.charge.is_open for way in gun.ways):
        return False
    return not gun.pays_by_shot and max(turns, default=0) < MOST_TURNS and bool(arming_sequences(gun))


def sequence_panel(gun: Mounted, span: int) -> Panel:
    rows = [_row(each) for each in arming_sequences(gun) if not each.way.mode.borrows("arm")]
    count = max(len(row.turns) for row in rows)
    rows = [row._replace(turns=row.turns + ((),) * (count - len(row.turns))) for row in rows]
    purposes = tuple(dict.fromkeys(purpose for row in rows for turn in row.turns for purpose, _ in turn))
    content = fragment("weapons/sequences", ways=tuple(rows), purposes=purposes, sections=())
    return Panel("arming table", Divisible(content, "ways"), span)
