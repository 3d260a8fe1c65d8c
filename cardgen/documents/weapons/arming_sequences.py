"""Each legal way to arm a weapon, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.documents.model import Divisible, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.weapons.facts.fact import Clause, Fact, each_mode, fact
from cardgen.documents.weapons.wording import mode_name, said
from cardgen.rules.weapons.mounted import Mounted, Option
from cardgen.rules.weapons.sequences import ArmingSequence, arming_sequences

WAYS = {"arm": "", "held": "held", "reserve": "from reserve", "held reserve": "held, then reserve"}
MOST_TURNS = 6


class ArmingRow(NamedTuple):
    mode: str
    way: str
    turns: tuple[tuple[tuple[str, str], ...], ...]
    """Each turn's payments: purpose and energy."""
    total: str
    rule: str


def _way(sequence: ArmingSequence) -> ArmingRow:
    turns: list[list[tuple[str, str]]] = []
    for purpose, energy in sequence.payments:
        if purpose != "reserve":
            turns.append([])
        turns[-1].append((purpose, daggered(str(energy), sequence.provisional)))
    way = WAYS.get(sequence.kind, sequence.kind)
    total = daggered(str(sequence.total), sequence.provisional)
    return ArmingRow(mode_name(sequence.option), way, tuple(map(tuple, turns)), total, sequence.rule)


def sequence_facts(gun: Mounted) -> Iterator[Fact]:
    """The same in words, for its own modes and then for the lesser weapons that it fires as."""
    topic = "Cost" if gun.pays_by_shot else "Arming"
    yield from each_mode(gun, topic, _in_words)
    for option in gun.options:
        if option.weapon is not gun.weapon and (clause := _in_words(gun, option)):
            yield fact(topic, f"{mode_name(option)}: {clause[0]}", clause[1])


def _in_words(gun: Mounted, option: Option) -> Clause:
    """Holding has a fact of its own."""
    if option.mode.charge.is_open:
        return said(option, "any amount of energy", "arm"), option.rule("arm")
    own = [each for each in arming_sequences(gun) if each.option.name == option.name and each.kind != "held"]
    ways = "; or ".join(daggered(str(each), each.provisional) for each in own)
    return (f"{ways} energy a shot" if gun.pays_by_shot else ways, own[0].rule) if own else None


def has_sequence_table(gun: Mounted) -> bool:
    """One payment a shot, or a great many turns, reads better in words."""
    turns = [len(option.mode.arm) for option in gun.options]
    if any(option.mode.charge.is_open for option in gun.options):
        return False
    return not gun.pays_by_shot and max(turns, default=0) < MOST_TURNS and bool(arming_sequences(gun))


def sequence_panel(gun: Mounted, span: int) -> Panel:
    ways = [_way(each) for each in arming_sequences(gun) if not each.option.mode.borrows("arm")]
    count = max(len(way.turns) for way in ways)
    ways = [way._replace(turns=way.turns + ((),) * (count - len(way.turns))) for way in ways]
    purposes = tuple(dict.fromkeys(purpose for way in ways for turn in way.turns for purpose, _ in turn))
    content = fragment("weapons/sequences", ways=tuple(ways), purposes=purposes, sections=())
    return Panel("arming table", Divisible(content, "ways"), span)
