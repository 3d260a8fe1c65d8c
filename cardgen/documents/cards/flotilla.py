"""A flotilla's sheet: six numbered gunboats, over the tables and charts that they share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from cardgen.diagram.cached import checked_diagram
from cardgen.diagram.model import Rect
from cardgen.diagram.refit_history import RefitHistory, history_of
from cardgen.documents.cards.arcs import arc_panels
from cardgen.documents.cards.box_fragments import mark, moved, text
from cardgen.documents.cards.craft import craft_aboard, has_own_record
from cardgen.documents.cards.diagram_panel import figure_panel
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.cards.header import card_facts, fitting_facts, header_panel
from cardgen.documents.cards.movement import movement_foot
from cardgen.documents.cards.name_blanks import name_blanks, name_line
from cardgen.documents.cards.notes import (
    arming_notes,
    card_remarks,
    notes_panels,
    own_tables,
    uncharted_notes,
)
from cardgen.documents.cards.refits import refit_panels
from cardgen.documents.cards.ship_tracks import movement_records, ship_tracks
from cardgen.documents.cards.track import joined as side_by_side
from cardgen.documents.cards.weapon_boxes import guns_of
from cardgen.documents.cards.weapon_panels import weapon_rows, width_with_gap
from cardgen.documents.damage_chart import ship_damage_panel
from cardgen.documents.model import (
    BOX_PITCH,
    Drawing,
    Mark,
    Panel,
    Sheet,
    Tiles,
    fragment,
    reading_face,
    span_width,
)
from cardgen.documents.phrases import joined
from cardgen.documents.rows import runs
from cardgen.library.edition import Design, Library

BOATS = 6
COLUMNS, BOAT_SPAN = 10, 5
# On that grid, this leaves a diagram's boxes just over their least size.
DIAGRAM_SCALE = 0.91
# In boxes.
TALLEST_BOAT = 34
# Three rows of boats that are this tall leave room for this many tables and notes, the chart and the foot.
USUAL_HEIGHT, USUAL_PANELS = 18, 4
# More would fit, but only with their figures close together.
TABLES_IN_A_ROW = 3
HEADING_HEIGHT, UNDER_RULE, AFTER_NUMBER = 1.3, 0.3, 1.8
LEAST_GAP, WIDEST_GAP = 0.15, 1.0
CLOSE_GAP, OPEN_GAP = 0.5, 1.5
# In ems: the room for the header's figures.
FACTS = 30


class Boat(NamedTuple):
    drawing: Drawing
    """Its diagram and tracks, with room for a heading."""
    tables: list[Panel]
    """Of its weapons."""
    has_blanks: bool
    """Whether its name and counter have spaces under its tracks."""


def is_flotilla(design: Design, library: Library) -> bool:
    return boat_of(design, library) is not None


def flotilla_sheet(
    design: Design,
    library: Library,
    ship_name: str = "",
    boats: Sequence[str] = ("",) * BOATS,
    boat: Boat | None = None,
) -> Sheet:
    """`ship_name` is the flotilla's. `boats` has each boat's name, or an empty one to be written in."""
    history, diagram = history_of(design, library), checked_diagram(design, library)
    ship, rules, guns = design.ship, history.rules, guns_of(diagram, history.stages, library)
    drawing, tables, has_blanks = boat or _boat(design, history, library)
    panels = [
        Panel(f"boat {number}", _numbered(drawing, number, name, has_blanks), BOAT_SPAN)
        for number, name in enumerate(boats, 1)
    ]
    facts = card_facts(ship, rules)
    shown = fitting_facts(facts, history.font, FACTS)
    notes = [*card_remarks(facts[shown:], guns, ship, library), *uncharted_notes(guns, rules)]
    chart, foot = ship_damage_panel(design, library), movement_foot(history, ())
    tables = [*tables, *own_tables(history)]
    # A panel for the key alone would cost the damage chart its place.
    if list(notes_panels(history, diagram, notes)):
        notes += arming_notes(guns, rules)
    last = [*refit_panels(design, rules, panels[:1]), *notes_panels(history, diagram, notes)]
    crowded = drawing.height > USUAL_HEIGHT * BOX_PITCH or len(tables) + len(last) > USUAL_PANELS
    rows = [
        panels,
        tables[:TABLES_IN_A_ROW] if tables[TABLES_IN_A_ROW:] else [],
        [
            *(tables[TABLES_IN_A_ROW:] or tables),
            *([chart._replace(needs_spare=0, optional=crowded)] if chart else []),
            # Each mount has its arc drawn beside it in the diagram.
            *(panel._replace(optional=True) for panel in arc_panels(history, library)),
            *last,
        ],
    ]
    header = header_panel(ship, facts[:shown], library, ship_name)
    title = joined([ship.empire, ship.name, ship.type and f"({ship.type})", "flotilla", ship_name], " ")
    feet = ([foot.wide._replace(whole_row=True)], [foot.folded]) if foot else ([], [])
    usual, large = (reading_face(header, [*rows, strip], (COLUMNS,)) for strip in feet)
    return Sheet(title, (replace(usual, spread=large.panels),), large=(replace(large, spread=large.panels),))


def boat_of(design: Design, library: Library) -> Boat | None:
    """A gunboat that is too large for half the page's width, or that carries fighters, takes a whole card."""
    if design.ship.unit != "gunboat" or library.games[design.ship.game].card.layout != "whole_page":
        return None
    history = history_of(design, library)
    if any(has_own_record(craft) for craft, _ in craft_aboard(history)):
        return None
    boat = _boat(design, history, library)
    width, height, _ = boat.drawing
    return boat if width <= span_width(BOAT_SPAN) and height <= TALLEST_BOAT * BOX_PITCH else None


def _boat(design: Design, history: RefitHistory, library: Library) -> Boat:
    diagram = checked_diagram(design, library)
    figure = figure_panel(diagram, history, empire_colours_of(library.empire_of(design.ship))).content
    assert isinstance(figure, Drawing)
    bands = [
        p for row in weapon_rows(guns_of(diagram, history.stages, library), history, library) for p in row
    ]
    weapons = (
        track for panel in bands if isinstance(panel.content, Tiles) for track in panel.content.drawings
    )
    tables = [panel._replace(joins_previous=False) for panel in bands if not isinstance(panel.content, Tiles)]
    figure, records = figure.scaled(DIAGRAM_SCALE), [list(ship_tracks(history)), list(weapons)]
    last = [*ship_tracks(history, "damage"), *movement_records(history)]
    room = int((span_width(BOAT_SPAN) - figure.width) / BOX_PITCH - CLOSE_GAP)
    # The first of those that are lowest is taken.
    boats = [
        _with_tracks(figure, [*records, last, [name_blanks(True, room)]], ()),
        _with_tracks(figure, [*records, last], ()),
        _with_tracks(figure, records, list(side_by_side(last, across=True))),
    ]
    if min(boat.height for boat in boats) > USUAL_HEIGHT * BOX_PITCH:
        tracks, width = [*chain(*records), *last], span_width(BOAT_SPAN)
        zones = [list(chain(*records)), last]
        boats.append(
            _with_tracks(figure, [list(_set_close(zone, width - figure.width)) for zone in zones], ())
        )
        boats += (
            _with_tracks(
                figure,
                [list(_set_close(tracks[:n], width - figure.width))],
                list(_set_close(tracks[n:], width)),
            )
            for n in range(len(tracks), 0, -1)
        )
    best = min(boats, key=lambda boat: (boat.width, boat.height))
    return Boat(best, tables, best is boats[0])


def _set_close(tracks: Sequence[Drawing], width: float) -> Iterator[Drawing]:
    """In rows of that width, with as little as half a box between two tracks."""
    least = CLOSE_GAP * BOX_PITCH
    room = width - least / 2
    for row in runs(tracks, lambda track: track.width + least, room + least):
        gap = min(OPEN_GAP * BOX_PITCH, (room - sum(track.width for track in row)) / max(len(row) - 1, 1))
        marks, left = list[Mark](), 0.0
        for track in row:
            marks += moved(track.marks, left / BOX_PITCH, 0)
            left += track.width + gap
        yield Drawing(left - gap, max(track.height for track in row), tuple(marks))


def _with_tracks(figure: Drawing, zones: Sequence[Sequence[Drawing]], under: Sequence[Drawing]) -> Drawing:
    """Each of the `zones` starts a row at its left. A track that is too wide for that goes under it too."""
    beside = list(chain(*zones))
    room, height = span_width(BOAT_SPAN) - figure.width, figure.height / BOX_PITCH + UNDER_RULE
    marks, top = list(moved(figure.marks, room / BOX_PITCH, UNDER_RULE)), HEADING_HEIGHT
    narrow = ([track for track in zone if track.width < room] for zone in zones)
    in_rows = (row for zone in narrow for row in runs(zone, width_with_gap, room + BOX_PITCH / 2))
    rows = [joint for row in in_rows for joint in side_by_side(row, across=True)]
    spare = height - top - sum(row.height for row in rows) / BOX_PITCH
    for row in rows:
        marks += moved(row.marks, 0, top)
        top += row.height / BOX_PITCH + min(max(spare / len(rows), LEAST_GAP), WIDEST_GAP)
    top = max(top, height + UNDER_RULE * bool(under))
    for track in (*(track for track in beside if track.width >= room), *under):
        marks += moved(track.marks, 0, top)
        top += track.height / BOX_PITCH
    width = max(figure.width, span_width(BOAT_SPAN), *(track.width for track in (*beside, *under)))
    return Drawing(width, top * BOX_PITCH, tuple(marks))


def _numbered(boat: Drawing, number: int, name: str, has_blanks: bool) -> Drawing:
    """Its ids start with its own, such as boat_2.bridge.1."""
    own = f"boat_{number}"
    marks = [
        each._replace(
            id=each.id and f"{own}.{each.id}",
            boxes=each.boxes
            and each.boxes._replace(id=f"{own}.{each.boxes.id}", name=f"Boat {number} {each.boxes.name}"),
        )
        for each in boat.marks
    ]
    heading = [
        mark(text(str(number), "boat-number"), Rect(0, 0, 1.6, HEADING_HEIGHT), "start", f"{own}.number"),
        Mark(fragment("reference/boat_rule", width=boat.width), 0, 0, boat.width, 1),
    ]
    if name:
        heading.append(
            mark(text(name, "row-name"), Rect(AFTER_NUMBER, 0.1, 7, HEADING_HEIGHT), "start", f"{own}.name")
        )
    elif not has_blanks:
        level = (each.x for each in boat.marks if each.y < HEADING_HEIGHT * BOX_PITCH)
        room = min(level, default=boat.width) / BOX_PITCH - AFTER_NUMBER - LEAST_GAP
        heading += moved(name_line(room), AFTER_NUMBER, UNDER_RULE)
    return boat._replace(marks=(*heading, *marks))
