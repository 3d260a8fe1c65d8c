"""All that a volley can do to one unit, as data for the page's script to follow."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

from cardgen.documents.numbers import daggered
from cardgen.library.arc import ALL_ROUND
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.game_charts import DamageAllocation
from cardgen.library.resolving.force import ForceShip
from cardgen.library.ship import Ship
from cardgen.play.card_boxes import Box, weapon_boxes
from cardgen.rules.damage import (
    BoxRun,
    ChartStep,
    bears_through,
    chart_key,
    chart_of,
    damage_boxes,
    dice_of,
    points_by_roll,
)

Data = dict[str, Any]


def hits_data(unit: ForceShip, boxes: Sequence[Box], library: Library) -> Data:
    """A roll gives points, a point gives steps to try, and a step's result gives positions in `targets`."""
    ship, rules = unit.ship, library.games[unit.ship.game]
    chart, runs = chart_of(ship, rules), damage_boxes(ship, library)
    targets = list(_targets(unit, runs, boxes, library))
    shields = [
        {
            "name": f"#{number}",
            "boxes": [box.id for box in boxes if box.group == f"shield_{number}"],
        }
        for number in range(1, len(ship.shields) + 1)
    ]
    return {
        "shields": shields,
        "targets": [target for _, target in targets],
        "first": [n for n, (run, _) in enumerate(targets) if run.taken_first],
        "chart": _chart(ship, rules, chart, [run for run, _ in targets]) if chart.complete else None,
        "reminders": [[note.name, note.description] for note in rules.notes.get("damage", ())],
    }


def _targets(
    unit: ForceShip, runs: Sequence[BoxRun], boxes: Sequence[Box], library: Library
) -> Iterator[tuple[BoxRun, Data]]:
    """What a player may choose between: a system, or a single weapon. Its boxes fall in order."""
    rules, weapons = library.games[unit.ship.game], weapon_boxes(unit, library).values()
    names = {box.id: box.name for box in boxes}
    for run in runs:
        if run.mount is None:
            if ids := _on_card(run, names):
                yield run, {"name": daggered(names[ids[0]], run.provisional), "key": run.key, "boxes": ids}
            continue
        mounted, arc = [w for w in weapons if w.mount == run.mount], unit.ship.weapons[run.mount].arc
        bears = bears_through(rules.arc_shapes[arc] if arc else ALL_ROUND, len(unit.ship.shields))
        for weapon in (mounted[number - 1] for number in run.numbers):
            name = daggered(f"{weapon.mark} · {weapon.name}", run.provisional)
            yield run, {"name": name, "boxes": [weapon.id], "bears": bears}


def _on_card(run: BoxRun, ids: Container[str]) -> list[str]:
    return [box for number in run.numbers if (box := f"{run.key}.{number}") in ids]


def _chart(ship: Ship, rules: GameRules, chart: DamageAllocation, runs: Sequence[BoxRun]) -> Data:
    key = chart_key(ship, rules)

    def result(name: str) -> Data:
        taken = [n for n, run in enumerate(runs) if name in run.results]
        return {
            "name": rules.hit_label(name),
            # The boxes that it names come before any that stand in for them.
            "targets": sorted(taken, key=lambda n: runs[n].key != name),
            "mustBear": name in chart.must_bear,
        }

    def cell(roll: int, step: ChartStep) -> Data:
        flags = {"once": step.hit.once, "provisional": rules.is_provisional(key, "rows", roll, step.column)}
        data = {"result": step.hit.target, "column": chart.columns[step.column]}
        return data | {flag: True for flag, is_set in flags.items() if is_set}

    rows = {
        roll: [[cell(roll, step) for step in point] for point in points]
        for roll, points in points_by_roll(chart, runs).items()
    }
    return {
        "dice": dice_of(chart),
        "rows": rows,
        "results": {name: result(name) for name in chart.results},
        "skips": chart.has_alternates,
    }
