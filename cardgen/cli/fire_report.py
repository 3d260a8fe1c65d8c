"""The answer to `cardgen fire`, as JSON or as a table."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from cardgen.cli.fire_details import Detail
from cardgen.library.numbers import amount_text
from cardgen.library.weapons.cells import Band, Damage
from cardgen.library.weapons.weapon import Weapon
from cardgen.plurals import counted
from cardgen.rules.weapons.query import Answer
from cardgen.rules.weapons.salvo import Salvo
from cardgen.rules.weapons.shots import Aimed, Shot


def answer_json(
    answer: Answer, roll: int | None, salvo: Salvo | None, details: Sequence[Detail]
) -> dict[str, Any]:
    aimed = answer.aimed
    report: dict[str, Any] = {
        "mode": aimed.way.name,
        "energy": None if answer.energy is None else str(answer.energy),
        "ecm": aimed.ecm,
        "shift": aimed.shift,
        "hit_chance": str(aimed.hit_chance),
        "average": str(aimed.average),
        "provisional": aimed.provisional or answer.energy_is_provisional or _guessed_feedback(aimed),
    }
    report |= {each.key: each.value for each in details}
    report["provisional"] |= any(each.provisional for each in details)
    if roll is not None:
        result = aimed.results[roll]
        report |= {
            "hit": result is not None,
            "damage": _points(result),
            "feedback": _points(result and aimed.feedback),
        }
        if result and result.kills:
            report["kills"] = True
    if salvo:
        report["salvo"] = {
            "shots": salvo.shots,
            "hit_chance": str(salvo.hit_chance),
            "average": str(salvo.average),
            "chances": {str(points): str(chance) for points, chance in salvo.spread.items()},
        }
    return report


def _guessed_feedback(aimed: Aimed) -> bool:
    return bool(aimed.feedback) and aimed.feedback_is_provisional


def _points(damage: Damage | None) -> str:
    """A fraction, or the dice that are still to be rolled."""
    if damage and damage.dice:
        return str(damage).replace("–", "-")
    return str(damage.fixed if damage else 0)


def answer_text(
    weapon: Weapon,
    shot: Shot,
    answer: Answer,
    roll: int | None,
    salvo: Salvo | None,
    details: Sequence[Detail],
    has_range: bool,
) -> str:
    aimed = answer.aimed
    mark, energy_mark = "†" * aimed.provisional, "†" * answer.energy_is_provisional
    effective = f" (effective {shot.effective})" if shot.effective != shot.range else ""
    target = f"{shot.target.replace('_', ' ')} of size class {shot.size}"
    facts = [
        ("Mode", aimed.way.name),
        ("Energy", "not known" if answer.energy is None else amount_text(answer.energy) + energy_mark),
        ("ECM", f"{aimed.ecm}, shift {aimed.shift}"),
        ("Hit chance", f"{aimed.hit_chance}{'†' * aimed.hit_is_provisional} ({_percent(aimed.hit_chance)})"),
        *([("Average", _average(aimed.average, mark))] if aimed.chart.mode.rows else []),
        *((label, text + "†" * each.provisional) for each in details for label, text in each.lines),
    ]
    if aimed.way.mode.hold_note and (answer.energy or 0) > aimed.way.mode.charge.most:
        facts.append(("Holding", aimed.way.mode.hold_note))
    if answer.lost:
        facts.append(("Load lost", str(answer.lost)))
    if roll is not None:
        facts.append((f"Roll of {roll}", _outcome(aimed, aimed.results[roll], mark)))
    place = [f"range {shot.range}{effective}"] if has_range else []
    if columns := aimed.chart.weapon.columns:
        place = [f"{columns} {shot.range}"] if shot.column is None else [*place, f"{columns} {shot.column}"]
    heading = ", ".join([f"{weapon.name or weapon.label} ({weapon.label}) at a {target}", *place])
    blocks = [heading, _table(facts)]
    if aimed.way.mode.hit or aimed.way.mode.rolls:
        blocks.append(_table([(f"Roll ({aimed.dice})", "Result"), *_by_roll(aimed, mark)]))
    if salvo:
        blocks += _salvo(salvo, mark)
    if mark or energy_mark or _guessed_feedback(aimed) or any(each.provisional for each in details):
        blocks.append("† Rests on a provisional value, which is not the author's.")
    return "\n\n".join(blocks)


def _by_roll(aimed: Aimed, mark: str) -> list[tuple[str, ...]]:
    runs = ((result, list(rolls)) for result, rolls in groupby(aimed.results, aimed.results.get))
    return [(str(Band(rolls[0], rolls[-1])), _outcome(aimed, result, mark)) for result, rolls in runs]


def _outcome(aimed: Aimed, result: Damage | None, mark: str) -> str:
    if result is None:
        return f"miss{mark}"
    mode = aimed.chart.mode
    scored = f"kill{mark}" if result.kills else f"{result}{mark} {mode.scores or 'damage'}"
    scored = scored if mode.rows else mode.effect + mark
    if not aimed.feedback:
        return scored
    where = aimed.way.mode.feedback_on
    return (
        f"{scored}, {aimed.feedback}{'†' * aimed.feedback_is_provisional} feedback{where and ' on '}{where}"
    )


def _salvo(salvo: Salvo, mark: str) -> list[str]:
    facts = [
        ("Salvo", counted(salvo.shots, "shot")),
        ("Any hit", _percent(salvo.hit_chance) + mark),
        ("Average", _average(salvo.average, mark)),
    ]
    at_least = salvo.at_least()
    rows = [
        (amount_text(n) + mark, _percent(chance), _percent(at_least[n])) for n, chance in salvo.spread.items()
    ]
    return [_table(facts), _table([("Damage", "Exactly", "At least"), *rows])]


def _average(average: Fraction, mark: str) -> str:
    return f"{average}{mark}" + (f" ({float(average):.2f})" if average.denominator > 1 else "")


def _percent(chance: Fraction) -> str:
    """A possible result never shows as impossible, nor a likely one as certain."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
