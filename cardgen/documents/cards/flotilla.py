"""A flotilla's sheet: six numbered gunboats, over the tables and charts that they share."""

from collections.abc import Sequence
from math import inf

from cardgen.diagram.arranging.parts import RefitHistory, history_of
from cardgen.diagram.cached import checked_diagram
from cardgen.diagram.model import Rect
from cardgen.documents.cards.arcs import arc_panels
from cardgen.documents.cards.box_fragments import mark, moved, text
from cardgen.documents.cards.craft import craft_aboard, has_own_record
from cardgen.documents.cards.diagram_panel import figure_panel
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.cards.header import card_facts, fitting_facts, header_panel
from cardgen.documents.cards.movement import movement_foot
from cardgen.documents.cards.notes import card_remarks, notes_panels, systems_aboard
from cardgen.documents.cards.refits import refit_panels
from cardgen.documents.cards.ship_tracks import movement_records, ship_tracks
from cardgen.documents.cards.weapon_boxes import guns_of
from cardgen.documents.cards.weapon_panels import weapon_rows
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
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.library.edition import Design, Library
from cardgen.library.ship import Ship
from cardgen.library.system import System

BOATS = 6
COLUMNS, BOAT_SPAN = 10, 5
# On that grid, this leaves a diagram's boxes just over their least size.
DIAGRAM_SCALE = 0.91
# In boxes.
BOAT_WIDTH, TALLEST_BOAT = span_width(BOAT_SPAN) / BOX_PITCH, 34
HEADING_HEIGHT, UNDER_RULE, TRACK_GAP, BETWEEN_ROWS = 1.3, 0.3, 0.9, 0.15
# In ems: the room for the header's figures.
FACTS = 44


def is_flotilla(design: Design, library: Library) -> bool:
    """A gunboat that is too large for half the page's width, or that carries fighters, takes a whole card."""
    if design.ship.unit != "gunboat" or library.games[design.ship.game].card.layout != "whole_page":
        return False
    history = history_of(design, library)
    if any(has_own_record(craft) for craft, _ in craft_aboard(history)):
        return False
    boat, _ = _boat_and_tables(design, history, library)
    return boat.width <= span_width(BOAT_SPAN) and boat.height <= TALLEST_BOAT * BOX_PITCH


def flotilla_sheet(
    design: Design, library: Library, ship_name: str = "", boats: Sequence[str] = ("",) * BOATS
) -> Sheet:
    """`ship_name` is the flotilla's. `boats` has each boat's name, or an empty one to be written in."""
    history, diagram = history_of(design, library), checked_diagram(design, library)
    ship, rules = design.ship, history.rules
    boat, tables = _boat_and_tables(design, history, library)
    panels = [
        Panel(f"boat {number}", _numbered(boat, number, name), BOAT_SPAN)
        for number, name in enumerate(boats, 1)
    ]
    facts = card_facts(ship, rules)
    shown = fitting_facts(facts, history.font, FACTS)
    notes = card_remarks(facts[shown:], guns_of(diagram, history.stages, library), ship, library)
    owners: list[System | Ship] = [*systems_aboard(history), ship]
    typed = [p for owner in owners for p in typed_table_panels(owner, owner.tables)]
    chart, foot = ship_damage_panel(design, library), movement_foot(history, ())
    rows = [
        panels,
        [
            *tables,
            *(panel._replace(name=f"{panel.name} {n}") for n, panel in enumerate(typed, 1)),
            *([chart._replace(needs_spare=0)] if chart else []),
            # Each mount has its arc drawn beside it in the diagram.
            *(panel._replace(optional=True) for panel in arc_panels(history, library)),
            *refit_panels(design, rules, panels[:1]),
            *notes_panels(history, diagram, notes),
        ],
    ]
    header = header_panel(ship, facts[:shown], library, ship_name, narrow=True)
    title = joined([ship.empire, ship.name, ship.type and f"({ship.type})", "flotilla", ship_name], " ")
    wide, folded = (
        ([*rows, [foot.wide._replace(whole_row=True)]], [*rows, [foot.folded]]) if foot else (rows, rows)
    )
    return Sheet(
        title, (reading_face(header, wide, (COLUMNS,)),), large=(reading_face(header, folded, (COLUMNS,)),)
    )


def _boat_and_tables(design: Design, history: RefitHistory, library: Library) -> tuple[Drawing, list[Panel]]:
    """One boat's diagram and tracks, with room for a heading, and the tables of its weapons."""
    diagram = checked_diagram(design, library)
    figure = figure_panel(diagram, history, empire_colours_of(library.empire_of(design.ship))).content
    assert isinstance(figure, Drawing)
    bands = [
        p for row in weapon_rows(guns_of(diagram, history.stages, library), history, library) for p in row
    ]
    zones = [
        list(ship_tracks(history)),
        [track for panel in bands if isinstance(panel.content, Tiles) for track in panel.content.drawings],
        list(ship_tracks(history, "damage")),
        movement_records(history),
    ]
    tables = [panel._replace(joins_previous=False) for panel in bands if not isinstance(panel.content, Tiles)]
    figure = _scaled(figure, DIAGRAM_SCALE)
    # Each zone starts a row, unless that would make the boat taller.
    choices = (_with_tracks(figure, each) for each in (zones, [[track for zone in zones for track in zone]]))
    return min(choices, key=lambda boat: boat.height), tables


def _scaled(drawing: Drawing, scale: float) -> Drawing:
    marks = (
        Mark(m.fragment, m.x * scale, m.y * scale, m.width * scale, m.height * scale, *m[5:])
        for m in drawing.marks
    )
    return Drawing(drawing.width * scale, drawing.height * scale, tuple(marks))


def _with_tracks(figure: Drawing, zones: Sequence[Sequence[Drawing]]) -> Drawing:
    """Tracks stand in rows at the left of the diagram and, if there are more, under it."""
    beside, height = BOAT_WIDTH - figure.width / BOX_PITCH, figure.height / BOX_PITCH + UNDER_RULE
    marks, top = list(moved(figure.marks, beside, UNDER_RULE)), HEADING_HEIGHT
    width = max(figure.width, span_width(BOAT_SPAN), *(track.width for zone in zones for track in zone))
    room = beside - TRACK_GAP / 2
    narrow = [[track for track in zone if track.width / BOX_PITCH <= room] for zone in zones]
    for waiting in (*narrow, [track for zone in zones for track in zone if track.width / BOX_PITCH > room]):
        while waiting:
            if not (row := _next_row(waiting, room, height - top)):
                top = max(top, height)
                row = _next_row(waiting, width / BOX_PITCH, inf)
            for track, left in row:
                marks += moved(track.marks, left, top)
            waiting = waiting[len(row) :]
            top += max(track.height for track, _ in row) / BOX_PITCH + BETWEEN_ROWS
    return Drawing(width, max(top - BETWEEN_ROWS, height) * BOX_PITCH, tuple(marks))


def _next_row(tracks: Sequence[Drawing], width: float, height: float) -> list[tuple[Drawing, float]]:
    """As many as fit, from the first, each with its left edge. In boxes."""
    row, left = [], 0.0
    for track in tracks:
        if left + track.width / BOX_PITCH > width + 0.001 or track.height / BOX_PITCH > height:
            break
        row.append((track, left))
        left += track.width / BOX_PITCH + TRACK_GAP
    return row


def _numbered(boat: Drawing, number: int, name: str) -> Drawing:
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
            mark(text(name, "row-name"), Rect(1.8, 0.1, 7, HEADING_HEIGHT), "start", f"{own}.name")
        )
    return boat._replace(marks=(*heading, *marks))
