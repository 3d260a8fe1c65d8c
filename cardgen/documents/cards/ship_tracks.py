"""The record tracks of a ship's ratings, people and stores, as its game lists them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from cardgen.diagram.label_sizes import label_width
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.craft import craft_aboard, damage_marks, has_own_record
from cardgen.documents.cards.track import (
    LONGEST_ROW,
    MOST_ROWS,
    Track,
    TrackRow,
    drawn,
    drawn_in_parts,
    joined,
    one_row,
    row_length,
    staged_cells,
)
from cardgen.documents.model import Drawing
from cardgen.documents.numbers import daggered
from cardgen.documents.rows import in_even_parts
from cardgen.library import limits
from cardgen.library.card_rules import RecordTrack
from cardgen.rules.figure import Figure
from cardgen.rules.ship_figures import ratings_of, track_boxes, usual_record

# Past this, a row of damage boxes for each would crowd out the ship.
MOST_DAMAGE_ROWS = 12
MOST_IN_A_NAMED_ROW = 4
# In boxes.
BETWEEN_RECORDS = 0.25
# Two tracks of the narrower kind stand side by side under a large crew.
SHUTTLE_BLANKS, NARROW_BLANKS = (("id", 2), ("load", 3)), (("id", 2), ("load", 2))


def ship_tracks(history: RefitHistory, zone: str = "stores") -> Iterator[Drawing]:
    """Those that the game puts in that zone of the card."""
    groups: list[tuple[list[Drawing], bool]] = []
    for key, track in history.rules.tracks.items():
        drawings = list(_drawings(history, key, track)) if track.zone == zone else []
        if track.joins and groups:
            groups[-1] = (groups[-1][0] + drawings, track.joins == "beside")
        elif track.style in ("damage_rows", "ratings"):
            groups += (([drawing], False) for drawing in drawings)
        else:
            groups.append((drawings, False))
    for drawings, across in groups:
        yield from joined(drawings, across) if drawings[1:] else drawings
    if zone == "stores":
        for each in (*_shuttles_by_type(history), *_own_tracks(history)):
            yield from drawn_in_parts(each, history.font)
        if rows := _named_rows(history, "hit_and_run") + _raid_targets(history):
            yield from drawn_in_parts(Track("hit_and_run", "HIT AND RUN", rows), history.font)


def movement_records(history: RefitHistory) -> list[Drawing]:
    rows = _named_rows(history, "movement")
    names = tuple(name for name, _ in rows)
    tracks = (drawn(Track("movement", "", (row,), in_line_with=names), history.font) for row in rows)
    return list(joined(tracks, gap=BETWEEN_RECORDS))


def _named_rows(history: RefitHistory, zone: str) -> tuple[TrackRow, ...]:
    """Short tracks, each as a row with its name at the left."""
    rows = []
    for key, track in history.rules.tracks.items():
        figures = (
            [track_boxes(stage, history.rules, key) for stage in history.stages] if track.zone == zone else []
        )
        if most := max(counts := _counts(figures), default=0):
            rows.append(
                (_titled(track.name, figures), staged_cells([""] * most, counts, MOST_IN_A_NAMED_ROW))
            )
    return tuple(rows)


def _raid_targets(history: RefitHistory) -> tuple[TrackRow, ...]:
    fitted = [
        [*sorted({n for m in ship.weapons for n in m.equipment}), *ship.hit_and_run]
        for ship in history.stages
    ]
    names = dict.fromkeys(name for aboard in fitted for name in aboard)
    return tuple((name, staged_cells([""], [name in aboard for aboard in fitted], 1)) for name in names)


def _own_tracks(history: RefitHistory) -> Iterator[Track]:
    """Those that come with the ship's systems, then its designer's."""
    stages = history.stages
    for key in dict.fromkeys(key for ship in stages for key in ship.systems):
        if track := (system := history.rules.systems[key]).track:
            provisional = system.has_provisional("track")
            figures = [
                Figure(Fraction(ship.systems.get(key, 0)), provisional or ship.is_provisional("systems", key))
                for ship in stages
            ]
            if max(_counts(figures)) <= MOST_DAMAGE_ROWS:
                rows = _a_row_each(history, _counts(figures), [""] * track.each)
                yield Track(f"{key}.track", _titled(track.name.upper(), figures), rows)
            else:
                totals = [each._replace(value=each.value * track.each) for each in figures]
                yield from _counted(history, f"{key}.track", track.name.upper(), totals)
    for name in dict.fromkeys(name for ship in stages for name in ship.tracks):
        own = [
            Figure(Fraction(ship.tracks.get(name, 0)), ship.is_provisional("tracks", name)) for ship in stages
        ]
        yield from _counted(history, f"tracks.{name}", name.upper(), own)


def _shuttles_by_type(history: RefitHistory) -> Iterator[Track]:
    for craft, counts in craft_aboard(history):
        if not has_own_record(craft):
            provisional = craft.is_provisional("damage") or history.stages[0].has_provisional("carries")
            title = daggered(craft.title.upper(), provisional)
            rows = _a_row_each(history, counts, damage_marks(craft))
            # The headings of the blanks stand beside the title, so a long one leaves no room for them.
            has_room = label_width(title, history.font) <= len(rows[0][1][:LONGEST_ROW]) + 1.5
            yield Track(craft.key, title, rows, blanks=_blanks(history, len(rows)) if has_room else ())


def _blanks(history: RefitHistory, shuttles: int) -> tuple[tuple[str, int], ...]:
    """Half a page has no room for them."""
    blanks = SHUTTLE_BLANKS if shuttles <= MOST_ROWS else NARROW_BLANKS
    return blanks if history.rules.card.layout == "whole_page" else ()


def _a_row_each(history: RefitHistory, counts: Sequence[int], marks: Sequence[str]) -> tuple[TrackRow, ...]:
    """Numbered rows of the same boxes. `counts` says how many rows there are in each refit."""
    length = row_length(len(marks))
    return tuple(
        (
            str(each.number),
            tuple(
                each._replace(column=n % length, row=n // length, mark=m, number=n + 1)
                for n, m in enumerate(marks)
            ),
        )
        for each in staged_cells([""] * max(counts), counts, 1, history.unrelated)
    )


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
        # No wider than the boarding parties, under which they usually stand.
        length = len(in_even_parts(range(most), 10)[0])
        rows = tuple(("", staged_cells([written] * most, counts, length)) for written in ("", "D"))
        yield drawn(Track(key, _titled(track.name, figures), rows), font)
    elif track.style == "damage_rows" and damage.value and most <= MOST_DAMAGE_ROWS:
        rows = _a_row_each(history, counts, [""] * int(damage.value))
        title = _titled(track.name, [*figures, damage])
        yield from drawn_in_parts(Track(key, title, rows, blanks=_blanks(history, most)), font)
    else:
        marks = {getattr(ship, at, None): mark for at, mark in track.marks.items()}
        title = daggered(
            track.name, any(map(ship.is_provisional, track.marks)) and not figures[0].provisional
        )
        yield from (drawn(each, font) for each in _counted(history, key, title, figures, marks))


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
    history: RefitHistory,
    key: str,
    title: str,
    figures: Sequence[Figure],
    marks: dict[Any, str] | None = None,
) -> Iterator[Track]:
    """Rows of ten, numbered at the tens and at the end."""
    if most := max(counts := _counts(figures)):
        tens = (n for n in (*range(10, most, 10), *counts) if 10 <= n <= limits.NUMBERED_BOXES)
        numbered = {n: str(n) for n in tens} | (marks or {})
        written = tuple(numbered.get(n, "") for n in range(1, most + 1))
        yield one_row(key, _titled(title, figures), written, row_length(most), counts, history.unrelated)
