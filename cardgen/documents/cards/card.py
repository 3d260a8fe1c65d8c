"""Which panels a ship's card has."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardgen.diagram.cached import checked_diagram
from cardgen.diagram.layout import HALF_PAGE
from cardgen.diagram.refit_history import history_of
from cardgen.documents.cards import movement
from cardgen.documents.cards.arcs import arc_panels
from cardgen.documents.cards.craft import craft_panels
from cardgen.documents.cards.diagram_panel import figure_panel
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.cards.firepower import firepower_panels
from cardgen.documents.cards.flotilla import boat_of, flotilla_sheet
from cardgen.documents.cards.header import card_facts, facts_of, fitting_facts, header_panel
from cardgen.documents.cards.name_blanks import name_blanks
from cardgen.documents.cards.notes import (
    arming_notes,
    card_remarks,
    notes_panels,
    own_tables,
    systems_with_hit_notes,
    uncharted_notes,
)
from cardgen.documents.cards.power_track import power_track
from cardgen.documents.cards.refits import refit_panels
from cardgen.documents.cards.ship_tracks import movement_records, ship_tracks
from cardgen.documents.cards.track import track_panels
from cardgen.documents.cards.weapon_boxes import guns_of
from cardgen.documents.cards.weapon_panels import weapon_rows
from cardgen.documents.cards.weapon_tracks import capacitor_tracks, weapon_tracks, weapons_used
from cardgen.documents.damage_chart import ship_damage_panel
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.model import Face, PageSize, Sheet, in_reading_order
from cardgen.library.edition import Design, Library

# Grids for the panels beside the ship, the most usual first.
WHOLE_PAGE_GRIDS, UPRIGHT_GRIDS, HALF_PAGE_GRIDS = (7, 5, 6, 8, 9, 10, 4, 3), (4, 3, 2.25), (4, 3, 5, 2)
# In ems of their own type: the room that a header has for its figures, beside the name or on a line below it.
FACTS_BESIDE_NAME, FACTS_UPRIGHT, FACTS_ON_HALF_PAGE = 35, 44, 19
# In boxes: what an upright page holds in large print.
BROADEST_UPRIGHT = 39


def entries(library: Library) -> Iterator[SheetEntry]:
    for design in library.designs.values():
        ship, make = design.ship, partial(card_sheet, design)
        sources = narrowed(library, [design, *(library.designs[pod] for pod in dict.fromkeys(ship.pods))])
        yield SheetEntry(ship.id, ship, sources, make, ship.name, ship.type, empire=ship.empire)


def card_sheet(design: Design, library: Library, ship_name: str = "") -> Sheet:
    if boat := boat_of(design, library):
        return flotilla_sheet(design, library, ship_name, boat=boat)
    ship = design.ship
    title = " ".join(filter(None, [ship.empire, ship.name, ship.type and f"({ship.type})", ship_name]))
    if library.games[ship.game].card.layout == "whole_page":
        usual, upright = _whole_page(design, library, ship_name)
        return Sheet(title, (usual,), large=(upright or usual,))
    scales = (False, True) if design.fleet else (False,)
    halves, wholes = zip(
        *(_half_page_side(design, library, ship_name, scale) for scale in scales), strict=True
    )
    return Sheet(title, halves, roomier=wholes) if all(halves) else Sheet(title, wholes)


def _whole_page(design: Design, library: Library, ship_name: str) -> tuple[Face, Face | None]:
    """On a landscape page and, unless the ship is too broad, on an upright one."""
    history = history_of(design, library)
    ship, rules, diagram = design.ship, history.rules, checked_diagram(design, library)
    colours, guns = empire_colours_of(library.empire_of(ship)), guns_of(diagram, history.stages, library)
    figure, tracks = figure_panel(diagram, history, colours), track_panels(ship_tracks(history))
    weapons = weapon_rows(guns, history, library)
    damage_tracks = track_panels(ship_tracks(history, "damage"), "damage tracks")
    boxed = [figure, *tracks, *damage_tracks, *(panel for row in weapons for panel in row)]
    foot = movement.movement_foot(history, movement_records(history))
    facts = [
        *card_facts(ship, rules),
        *(() if foot or ship.base else facts_of(ship, rules, movement.IN_THE_SUMMARY)),
    ]

    def face(size: PageSize, room: float, grids: tuple[float, ...]) -> Face:
        shown = fitting_facts(facts, history.font, room)
        notes = [
            *card_remarks(facts[shown:], guns, ship, library),
            *uncharted_notes(guns, rules),
            *arming_notes(guns, rules),
        ]
        last = [*notes_panels(history, diagram, notes), *tables]
        extras = [chart._replace(optional=True, whole_row=True)] if chart else []
        rows = [tracks, *weapons, [*(panel._replace(wraps=True) for panel in (*lower, *last)), *extras]]
        header = header_panel(ship, facts[:shown], library, ship_name, size == "portrait", blanks=True)
        under = next(iter(damage_tracks), None)
        return Face(size, header, in_reading_order(rows), grids, True, figure, under, craft, foot)

    tables, craft = list(own_tables(history)), tuple(craft_panels(history, colours.colour))
    lower = [
        *arc_panels(history, library),
        *firepower_panels(design, library),
        *refit_panels(design, rules, boxed),
    ]
    chart = ship_damage_panel(design, library, noted=systems_with_hit_notes(history))
    suits_upright = diagram.height > diagram.width or diagram.width <= BROADEST_UPRIGHT
    upright = face("portrait", FACTS_UPRIGHT, UPRIGHT_GRIDS) if suits_upright else None
    return face("landscape", FACTS_BESIDE_NAME, WHOLE_PAGE_GRIDS), upright


def _half_page_side(
    design: Design, library: Library, ship_name: str, fleet_scale: bool
) -> tuple[Face | None, Face]:
    """On half a page, if its diagram allows, and on a whole one."""
    history = history_of(design, library, fleet_scale)
    ship, rules, diagram = history.stages[0], history.rules, checked_diagram(design, library, fleet_scale)
    colours, guns = empire_colours_of(library.empire_of(ship)), guns_of(diagram, history.stages, library)
    facts = card_facts(ship, rules, "fleet" if fleet_scale else "squadron")
    shown = fitting_facts(facts, history.font, FACTS_ON_HALF_PAGE)
    figure = figure_panel(diagram, history, colours)
    records = [
        *weapons_used(guns, history.font),
        *weapon_tracks(guns, history, library),
        *capacitor_tracks(history, library),
    ]
    tracks = [*track_panels(ship_tracks(history)), *track_panels(records, "weapon records")]
    damage = list(ship_tracks(history, "damage"))
    boxed = [figure, *tracks, *track_panels(damage)]
    notes = [*card_remarks(facts[shown:], guns, ship, library)]
    rows = [
        tracks,
        list(craft_panels(history, colours.colour)),
        list(own_tables(history)),
        [p._replace(span=4, optional=True, expected=True) for p in arc_panels(history, library)],
        [
            *(() if fleet_scale else refit_panels(design, rules, boxed)),
            *notes_panels(history, diagram, notes),
        ],
        list(movement.baseline_panels(history, rules, fleet_scale)),
    ]
    header = header_panel(ship, facts[:shown], library, ship_name, blanks=True)
    edge = power_track(history, half_page=False)
    whole = Face("landscape", header, in_reading_order(rows), HALF_PAGE_GRIDS, True, figure=figure, edge=edge)
    whole = replace(whole, under_figure=next(iter(track_panels(damage, "damage tracks")), None))
    if diagram.width > HALF_PAGE[0] or diagram.height > HALF_PAGE[1]:
        return None, whole
    header = header_panel(ship, facts[:shown], library, ship_name, narrow=True)
    panels, edge = in_reading_order([[header], *rows]), power_track(history, half_page=True)
    (under,) = track_panels([*damage, name_blanks(with_ship=not ship_name)], "damage tracks")
    return Face(
        "half", None, panels, HALF_PAGE_GRIDS, True, figure=figure, under_figure=under, edge=edge
    ), whole
