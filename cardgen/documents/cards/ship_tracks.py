"""The record tracks of a ship's ratings, people and stores, as its game lists them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from cardgen.diagram.arranging.parts import RefitHistory
from cardgen.diagram.model import Cell
from cardgen.documents.cards.track import (
    LONGEST_ROW,
    Track,
    drawn,
    drawn_in_parts,
    joined,
    one_row,
    row_length,
    staged_cells,
)
from cardgen.documents.model import Drawing
from cardgen.documents.numbers import daggered
from cardgen.library.card_rules import RecordTrack
from cardgen.rules.figure import Figure
from cardgen.rules.ship_figures import ratings_of, track_boxes, usual_record

# Past this, a row of damage boxes for each would crowd out the ship.
MOST_DAMAGE_ROWS = 12


def ship_tracks(history: RefitHistory) -> Iterator[Drawing]:
    stages, font = history.stages, history.font
    groups: list[tuple[list[Drawing], bool]] = []
    for key, track in history.rules.tracks.items():
        drawings = list(_drawings(history, key, track))
        if track.joins and groups:
            groups[-1] = (groups[-1][0] + drawings, track.joins == "beside")
        elif track.style == "damage_rows":
            groups += (([drawing], False) for drawing in drawings)
        else:
            groups.append((drawings, False))
    for drawings, across in groups:
        yield from joined(drawings, across) if drawings[1:] else drawings
    for name in dict.fromkeys(name for ship in stages for name in ship.tracks):
        own = [
            Figure(Fraction(ship.tracks.get(name, 0)), ship.is_provisional("tracks", name)) for ship in stages
        ]
        yield from (drawn(each, font) for each in _counted(f"tracks.{name}", name.upper(), own))
    fitted = [{name for mount in ship.weapons for name in mount.equipment} for ship in stages]
    for name in sorted(set().union(*fitted)):
        aboard = [Figure(Fraction(name in names)) for names in fitted]
        yield from (drawn(each, font) for each in _counted(name, name, aboard))


def _drawings(history: RefitHistory, key: str, track: RecordTrack) -> Iterator[Drawing]:
    ship, rules, font = history.stages[0], history.rules, history.font
    if track.style == "ratings":
        yield from (drawn(each, font) for each in _ratings(history, key, track.name))
        return
    figures = [track_boxes(stage, rules, key) for stage in history.stages]
    if not (most := max(counts := _counts(figures))):
        return
    damage = usual_record(ship, rules, track.damage or "")
    if track.style == "with_dummies":
        rows = tuple(("", staged_cells([written] * most, counts, row_length(most))) for written in ("", "D"))
        yield drawn(Track(key, _titled(track.name, figures), rows), font)
    elif track.style == "damage_rows" and damage.value and most <= MOST_DAMAGE_ROWS:
        rows = tuple(
            (
                str(c.number),
                tuple(Cell(n, 0, "", c.added_by, c.removed_by, 0, n + 1) for n in range(int(damage.value))),
            )
            for c in staged_cells([""] * most, counts, 1)
        )
        yield from drawn_in_parts(Track(key, _titled(track.name, [*figures, damage]), rows), font)
    else:
        marks = {getattr(ship, at, None): mark for at, mark in track.marks.items()}
        title = daggered(
            track.name, any(map(ship.is_provisional, track.marks)) and not figures[0].provisional
        )
        yield from (drawn(each, font) for each in _counted(key, title, figures, marks))


def _ratings(history: RefitHistory, key: str, name: str) -> Iterator[Track]:
    """A refit that changes a rating brings a whole new track, as its numbers need not follow on."""
    for stage, ship in history.changing(key) if hasattr(history.stages[0], key) else ():
        if ratings := tuple(map(str, ratings_of(ship, key))):
            title = daggered(history.titled(stage, name).upper(), ship.has_provisional(key))
            counts = (0,) * stage + (len(ratings),)
            yield one_row(f"{key}_refit_{stage}" if stage else key, title, ratings, LONGEST_ROW, counts)


def _counts(figures: Sequence[Figure]) -> tuple[int, ...]:
    return tuple(int(figure.value) for figure in figures)


def _titled(title: str, figures: Sequence[Figure]) -> str:
    return daggered(title, any(figure.provisional for figure in figures))


def _counted(
    key: str, title: str, figures: Sequence[Figure], marks: dict[Any, str] | None = None
) -> Iterator[Track]:
    """Rows of ten, numbered at the tens."""
    if most := max(counts := _counts(figures)):
        written = tuple((marks or {}).get(n) or ("" if n % 10 else str(n)) for n in range(1, most + 1))
        yield one_row(key, _titled(title, figures), written, row_length(most), counts)
