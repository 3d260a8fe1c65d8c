"""Which results of the damage chart destroy each of a ship's boxes, and the chart as one ship sees it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cardgen.library.arc import WEDGE_DEGREES, ArcShape
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.game_charts import DamageAllocation, Hit, parse_hit
from cardgen.library.ship import Ship
from cardgen.library.system import parse_system
from cardgen.library.vocabulary import OTHER_HITS

ANY_WEAPON = frozenset(key for key, hit in OTHER_HITS.items() if hit.takes_any_weapon)


class BoxRun(NamedTuple):
    """Boxes of one system, track or mount that the same results destroy."""

    key: str
    """A system's or a track's key, or a weapon's label."""
    numbers: tuple[int, ...]
    """From 1, as in the ids `lab.1` and `lab.2`. A weapon's are counted within its mount."""
    results: tuple[str, ...]
    """In the order in which the chart first names them."""
    mount: int | None = None
    """Which of the ship's `weapons` it is."""
    stated: bool = False
    """The ship's own `destroyed_on` chose its hit."""
    taken_first: bool = False
    """It takes damage before the dice are rolled."""
    provisional: bool = False

    @property
    def can_be_hit(self) -> bool:
        return bool(self.results) or self.taken_first


class ChartStep(NamedTuple):
    column: int
    """Its place in the row of the game's chart, from 0."""
    hit: Hit


def chart_key(ship: Ship, rules: GameRules) -> str:
    """The key of the chart in the game's rules."""
    return "gunboat_damage" if ship.unit == "gunboat" and rules.gunboat_damage else "damage_allocation"


def chart_of(ship: Ship, rules: GameRules) -> DamageAllocation:
    chart: DamageAllocation = getattr(rules, chart_key(ship, rules))
    return chart


def damage_boxes(ship: Ship, library: Library) -> list[BoxRun]:
    """Every system, weapon and track box that the ship can lose to internal damage."""
    chart = chart_of(ship, library.games[ship.game])
    return [
        *_system_runs(ship, ship.systems, library.games[ship.game], chart),
        *_weapon_runs(ship, library, chart),
        *_track_runs(ship, chart),
    ]


def boxes_never_hit(ship: Ship, library: Library) -> list[BoxRun]:
    """This runs for every ship in `check`, so it passes over all that the chart takes by name."""
    rules = library.games[ship.game]
    chart = chart_of(ship, rules)
    doubtful = [
        key
        for key in ship.systems
        if key in ship.destroyed_on
        or (key not in chart.reached and chart.reached.isdisjoint(_counts_as(key, rules)))
    ]
    runs = list(_system_runs(ship, doubtful, rules, chart))
    if ANY_WEAPON.isdisjoint(chart.results):
        runs += _weapon_runs(ship, library, chart)
    return [run for run in runs if not run.can_be_hit]


def own_chart(chart: DamageAllocation, boxes: Iterable[BoxRun]) -> dict[int, tuple[ChartStep, ...]]:
    """By roll, without the results that find no box, or that an earlier column has used up."""
    aboard = {result for run in boxes for result in run.results}
    rows = {}
    for roll, row in sorted(chart.rows.items()):
        steps, used_up = [], set[str]()
        for column, hit in enumerate(row):
            left = [name for name in hit[:2] if name and name in aboard and name not in used_up]
            if left:
                steps.append(ChartStep(column, Hit(left[0], left[1] if left[1:] else None, hit.once)))
            elif column == len(row) - 1:
                # It destroys the ship that has no box left for it.
                steps.append(ChartStep(column, hit))
            # With alternates, each column is a point of damage of its own, and none uses up another.
            if not hit.once and not chart.has_alternates:
                used_up.add(hit.target)
        rows[roll] = tuple(steps)
    return rows


def points_by_roll(chart: DamageAllocation, boxes: Iterable[BoxRun]) -> dict[int, list[list[ChartStep]]]:
    """The points of damage that each roll scores, each with the steps to try in order.

    A row is one point. With alternates, each of its columns is a point, which is skipped if it finds no box.
    """
    if not chart.has_alternates:
        return {roll: [list(steps)] for roll, steps in own_chart(chart, boxes).items()}
    return {
        roll: [
            [ChartStep(column, Hit(name, None, hit.once)) for name in hit[:2] if name]
            for column, hit in enumerate(row)
        ]
        for roll, row in sorted(chart.rows.items())
    }


def dice_of(chart: DamageAllocation) -> tuple[int, int] | None:
    """How many dice, and their sides. None if no like dice give just the chart's rolls."""
    low, high = chart.possible_rolls[0], chart.possible_rolls[-1]
    return (low, high // low) if low and not high % low else None


def bears_through(arc: ArcShape | None, shields: int) -> list[Literal["yes", "maybe", "no"]]:
    """For each shield, whether a weapon could fire at an attacker that it faces. `arc` may be unknown."""
    width, step = 360 // shields, WEDGE_DEGREES // 2
    facings = (range(n * width - width // 2, n * width + width // 2 + 1, step) for n in range(shields))
    covered = ([arc.covers(bearing) for bearing in facing] if arc else [True, False] for facing in facings)
    return ["yes" if all(each) else "maybe" if any(each) else "no" for each in covered]


def stated_hits(ship: Ship, key: str, boxes: int) -> list[str | None]:
    """For each box, what the ship's own `destroyed_on` says. The last hit listed serves any further boxes."""
    hits = [parse_hit(word) for word in ship.destroyed_on.get(key, ())]
    return [hits[min(box, len(hits) - 1)] if hits else None for box in range(boxes)]


def weapon_key(label: str) -> str:
    """What a ship's `destroyed_on` holds for a weapon's label."""
    return parse_system(label)


def _results(chart: DamageAllocation, names: set[str], is_track: bool = False) -> tuple[str, ...]:
    return tuple(
        result
        for result in chart.results
        if result in names
        or not names.isdisjoint(chart.also_takes.get(result, ()))
        or (result in chart.takes_any_box and not is_track)
    )


def _counts_as(name: str | None, rules: GameRules) -> set[str]:
    """The name, what that is destroyed on, and so on."""
    names: set[str] = set()
    while name and name not in names:
        names.add(name)
        name = rules.systems[name].destroyed_on if name in rules.systems else None
    return names


def _by_hit(hits: list[str | None]) -> Iterator[tuple[str | None, tuple[int, ...]]]:
    for hit in dict.fromkeys(hits):
        yield hit, tuple(number for number, each in enumerate(hits, 1) if each == hit)


def _system_runs(
    ship: Ship, keys: Iterable[str], rules: GameRules, chart: DamageAllocation
) -> Iterator[BoxRun]:
    for key in keys:
        if not (system := rules.systems.get(key)):
            continue
        for hit, numbers in _by_hit(stated_hits(ship, key, ship.systems[key])):
            # Power that is wired to a weapon falls on Any Weapon as well as on its own hit.
            names = _counts_as(hit, rules) | _counts_as(key if not hit or hit in ANY_WEAPON else None, rules)
            yield BoxRun(
                key,
                numbers,
                _results(chart, names),
                stated=bool(hit),
                taken_first=not names.isdisjoint(chart.taken_first),
                provisional=ship.has_provisional("destroyed_on", key)
                if hit
                else system.is_provisional("destroyed_on"),
            )


def _weapon_runs(ship: Ship, library: Library, chart: DamageAllocation) -> Iterator[BoxRun]:
    rules, armoury = library.games[ship.game], library.armoury[ship.game]
    counted: dict[str, int] = {}
    for index, mount in enumerate(ship.weapons):
        if not (weapon := armoury.get(mount.weapon)):
            continue
        key = weapon_key(mount.weapon)
        before = counted.get(key, 0)
        counted[key] = before + mount.count
        for hit, numbers in _by_hit(stated_hits(ship, key, counted[key])[before:]):
            names = _counts_as(hit or weapon.destroyed_on, rules) or set(ANY_WEAPON)
            results = {*_results(chart, names), *ANY_WEAPON}
            yield BoxRun(
                mount.weapon,
                numbers,
                tuple(result for result in chart.results if result in results),
                index,
                stated=bool(hit),
                provisional=ship.has_provisional("destroyed_on", key)
                if hit
                else weapon.is_provisional("destroyed_on"),
            )


def _track_runs(ship: Ship, chart: DamageAllocation) -> Iterator[BoxRun]:
    for key in (key for key in chart.results if key in OTHER_HITS and OTHER_HITS[key].family == "track"):
        track = getattr(ship, key)
        boxes = (track if isinstance(track, int) else len(track)) - (key in chart.keeps_last_box)
        if boxes > 0:
            yield BoxRun(key, tuple(range(1, boxes + 1)), _results(chart, {key}, is_track=True))
