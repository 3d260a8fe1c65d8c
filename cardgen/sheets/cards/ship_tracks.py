"""The record tracks of a ship's ratings, people and stores. `stages` is the ship, then its refits."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import Ship
from cardgen.diagram.arranging.parts import History
from cardgen.diagram.model import Cell
from cardgen.rules import ship_figures
from cardgen.rules.figure import Figure
from cardgen.sheets.cards.track import (
    LONGEST_ROW,
    joined,
    named_rows,
    row_length,
    staged_cells,
    track,
    tracks_of_rows,
)
from cardgen.sheets.model import Drawing
from cardgen.sheets.numbers import daggered

RATINGS = {"sensor": "SENSOR", "scanner": "SCANNER", "damage_control": "DAMAGE CONTROL"}
# Past this, a row of damage boxes for each shuttle would crowd out the ship.
MOST_SHUTTLE_ROWS = 12


def sfb_tracks(history: History, rules: GameRules) -> Iterator[Drawing]:
    stages, ship = history.stages, history.stages[0]
    yield from joined([*_ratings(history), *_counted("EXCESS DAMAGE", _stated(stages, "excess_damage"))])
    minimum = {ship.minimum_crew: "min"} if ship.minimum_crew else {}
    crew = _counted("CREW UNITS", _stated(stages, "crew", "minimum_crew"), minimum)
    yield from joined([*crew, *_counted("BOARDING PARTIES", _stated(stages, "boarding_parties"))])
    yield from _small_craft(stages, rules)
    bombs = [ship_figures.t_bombs(stage, rules) for stage in stages]
    if most := max(counts := _counts(bombs)):
        rows = tuple(("", staged_cells([written] * most, counts, row_length(most))) for written in ("", "D"))
        yield named_rows(_titled("T-BOMBS", bombs), rows)
    if any(stage.move_cost for stage in stages):
        records = rules.records
        het = [Figure(Fraction(records.nimble_het_boxes if s.nimble else records.het_boxes)) for s in stages]
        breakdowns = [Figure(Fraction(records.breakdown_boxes))]
        yield from joined([*_counted("HET", het), *_counted("BD", breakdowns)], across=True)
    yield from _fitted("CLOAK", [stage.cloak_cost is not None for stage in stages])
    fitted = [{name for mount in stage.weapons for name in mount.equipment} for stage in stages]
    for name in sorted(set().union(*fitted)):
        yield from _fitted(name, [name in names for names in fitted])


def _ratings(history: History) -> Iterator[Drawing]:
    """A refit that changes a rating brings a whole new track, as its numbers need not follow on."""
    for key, name in RATINGS.items():
        for stage, ship in history.changing(key):
            if ratings := tuple(map(str, getattr(ship, key))):
                title = daggered(history.titled(stage, name).upper(), ship.has_provisional(key))
                yield track(title, ratings, LONGEST_ROW, (0,) * stage + (len(ratings),))


def fc_tracks(stages: Sequence[Ship], rules: GameRules) -> Iterator[Drawing]:
    yield from _counted("FRAME", _stated(stages, "frame"))
    yield from _counted("MARINES", _stated(stages, "marines"))
    yield from _small_craft(stages, rules)


def _stated(stages: Sequence[Ship], key: str, *also_shown: str) -> list[Figure]:
    keys = (key, *also_shown)
    return [Figure(getattr(stage, key), any(map(stage.is_provisional, keys))) for stage in stages]


def _counts(figures: Sequence[Figure]) -> tuple[int, ...]:
    return tuple(int(figure.value) for figure in figures)


def _titled(title: str, figures: Sequence[Figure]) -> str:
    return daggered(title, any(figure.provisional for figure in figures))


def _counted(
    title: str, figures: Sequence[Figure], special: dict[int, str] | None = None
) -> Iterator[Drawing]:
    """Rows of ten, numbered at the tens."""
    if most := max(counts := _counts(figures)):
        marks = tuple((special or {}).get(n) or ("" if n % 10 else str(n)) for n in range(1, most + 1))
        yield track(_titled(title, figures), marks, row_length(most), counts)


def _fitted(title: str, by_stage: Sequence[bool]) -> Iterator[Drawing]:
    return _counted(title, [Figure(Fraction(is_aboard)) for is_aboard in by_stage])


def _small_craft(stages: Sequence[Ship], rules: GameRules) -> Iterator[Drawing]:
    shuttles, damage = [ship_figures.shuttles(stage) for stage in stages], ship_figures.shuttle_damage(rules)
    counts = _counts(shuttles)
    if max(counts) > MOST_SHUTTLE_ROWS or not damage.value:
        yield from _counted("SHUTTLES", shuttles)
    else:
        rows = [
            (
                str(cell.row + 1),
                tuple(Cell(n, 0, "", cell.added_by, cell.removed_by) for n in range(int(damage.value))),
            )
            for cell in staged_cells([""] * max(counts), counts, 1)
        ]
        yield from tracks_of_rows(_titled("SHUTTLES", [*shuttles, damage]), rows)
    yield from _counted("FIGHTERS", [ship_figures.fighters(stage) for stage in stages])
    yield from _counted("PROBES", [ship_figures.probes(stage, rules) for stage in stages])
    for name in dict.fromkeys(name for stage in stages for name in stage.tracks):
        own = [Figure(Fraction(s.tracks.get(name, 0)), s.is_provisional("tracks", name)) for s in stages]
        yield from _counted(name.upper(), own)
