"""Which panels a ship's card has."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.diagram.arranging.parts import history_of
from cardgen.diagram.cached import checked_diagram
from cardgen.diagram.layout import HALF_PAGE
from cardgen.documents.arc_keys import arcs_panel
from cardgen.documents.cards import movement
from cardgen.documents.cards.diagram_panel import figure_panel
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.cards.firepower import firepower_panels
from cardgen.documents.cards.header import facts_of, header_panel
from cardgen.documents.cards.notes import alias_notes, notes_panels
from cardgen.documents.cards.power_track import power_track
from cardgen.documents.cards.refits import refit_panels
from cardgen.documents.cards.ship_tracks import ship_tracks
from cardgen.documents.cards.track import track_panels
from cardgen.documents.cards.weapon_boxes import WeaponBox, by_weapon, guns_of
from cardgen.documents.cards.weapon_tracks import weapon_tracks, weapons_used
from cardgen.documents.carried_weapons import with_fired_as
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.model import Face, Panel, Sheet
from cardgen.documents.weapons.card_table import card_table
from cardgen.library.edition import Design, Library

# In boxes. A taller diagram needs the room that the movement strip would take under it.
TALLEST_OVER_STRIP = 54


def entries(library: Library) -> Iterator[SheetEntry]:
    for design in library.designs.values():
        ship, make = design.ship, partial(card_sheet, design)
        yield SheetEntry(
            ship.id, ship, narrowed(library, [design]), make, ship.name, ship.type, empire=ship.empire
        )


def card_sheet(design: Design, library: Library, ship_name: str = "") -> Sheet:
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
    """On a landscape page and, if the ship is longer than it is broad, on an upright one."""
    history = history_of(design, library)
    ship, stages, rules = design.ship, history.stages, history.rules
    diagram, empire_colours = (
        checked_diagram(design, library),
        empire_colours_of(library.empire_of(design.ship)),
    )
    guns = guns_of(diagram, stages, library)
    figure = figure_panel(diagram, history, empire_colours)
    tracks = track_panels([*ship_tracks(history), *weapon_tracks(guns, history, library)])
    panels = (
        *tracks,
        *movement.turn_mode_panels(history, rules),
        *_weapon_tables(guns, library),
        *firepower_panels(design, library),
        arcs_panel(rules),
        *refit_panels(design, rules, [figure, *tracks]),
        *movement.refitted_cost_strips(history, rules),
        *notes_panels(history, diagram, alias_notes(guns)),
    )
    facts = list(facts_of(ship, rules, rules.card.facts))
    header, narrow_header = (
        header_panel(ship, facts, library, ship_name, narrow) for narrow in (False, True)
    )
    strip, folded_strip = (movement.cost_strip(ship, rules, lines) for lines in (1, 2))
    with_strip = (*panels, folded_strip) if folded_strip else panels
    if diagram.height <= TALLEST_OVER_STRIP:
        usual = Face("landscape", header, panels, figure=figure, strip=strip)
    else:
        usual = Face("landscape", header, with_strip, figure=figure)
    is_long = diagram.height > diagram.width
    return usual, Face("portrait", narrow_header, with_strip, figure=figure) if is_long else None


def _weapon_tables(guns: Sequence[WeaponBox], library: Library) -> Iterator[Panel]:
    """Heavy weapons first. A weapon that may fire as another brings that one's table."""
    order = {"lettered": 0, "numbered": 1, "rack": 2}
    mounts = {alike[0].weapon.label: [m for gun in alike for _, m in gun.mounts] for alike in by_weapon(guns)}
    weapons = with_fired_as((gun.weapon for gun in guns), library)
    for weapon in sorted(weapons, key=lambda weapon: (order[weapon.marking], weapon.label)):
        if weapon.has_chart:
            yield card_table(weapon, library, mounts.get(weapon.label, ()))


def _half_page_side(
    design: Design, library: Library, ship_name: str, fleet_scale: bool
) -> tuple[Face | None, Face]:
    """On half a page, if its diagram allows, and on a whole one."""
    history = history_of(design, library, fleet_scale)
    ship, stages, rules = history.stages[0], history.stages, history.rules
    diagram, empire_colours = (
        checked_diagram(design, library, fleet_scale),
        empire_colours_of(library.empire_of(ship)),
    )
    guns = guns_of(diagram, stages, library)
    facts = list(facts_of(ship, rules, rules.card.facts, "fleet" if fleet_scale else "squadron"))
    figure = figure_panel(diagram, history, empire_colours)
    tracks = track_panels(
        [*weapons_used(guns, history.font), *weapon_tracks(guns, history, library), *ship_tracks(history)]
    )
    panels = (
        *tracks,
        *movement.baseline_panels(history, rules, fleet_scale),
        *(() if fleet_scale else refit_panels(design, rules, [figure, *tracks])),
        *notes_panels(history, diagram, alias_notes(guns)),
        arcs_panel(rules)._replace(optional=True),
    )
    header = header_panel(ship, facts, library, ship_name)
    whole = Face("landscape", header, panels, figure=figure, edge=power_track(history, half_page=False))
    if diagram.width > HALF_PAGE[0] or diagram.height > HALF_PAGE[1]:
        return None, whole
    header = header_panel(ship, facts, library, ship_name, narrow=True)
    return Face(
        "half", None, (header, *panels), figure=figure, edge=power_track(history, half_page=True)
    ), whole
