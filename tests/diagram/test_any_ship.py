"""What must hold for every ship."""

from itertools import accumulate, combinations

import shapely
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from cardgen.diagram.arranging.parts import SECTIONS
from cardgen.diagram.curves import flattened
from cardgen.diagram.hulls.styles import STYLES
from cardgen.diagram.layout import BESIDE_TABLES, HALF_PAGE, WHOLE_PAGE
from cardgen.diagram.preflight import preflight
from cardgen.library.edition import Design
from cardgen.library.problems import Invalid
from cardgen.library.ship_layout import Layout
from tests.diagram.ships import bundled, design, designs, drawn, lay_out, with_systems


def fits(diagram, room):
    return diagram.width <= room[0] and diagram.height <= room[1]


@settings(max_examples=80)
@given(designs())
def test_passes_preflight_on_one_grid_and_fits_a_page(design):
    diagram = drawn(design)
    assert preflight(diagram, design) == []
    # A ship that is nearly all one or two systems may be a little larger, and is then printed smaller.
    assert fits(diagram, WHOLE_PAGE) or max(design.ship.systems.values()) > 250
    first = diagram.groups[0]
    for group in diagram.groups:
        assert round(2 * (group.x - first.x), 1) % 1 == 0
        assert round(group.y - first.y, 1) % 1 == 0


@settings(max_examples=30)
@given(designs(most_boxes=150, most_refits=3))
def test_any_refits_pass_preflight(design):
    assert preflight(drawn(design), design) == []


@settings(max_examples=30)
@given(designs(most_boxes=200), st.data())
def test_any_placing_passes_preflight(design, data):
    ship = design.ship
    names = st.sampled_from([*ship.systems, *(mount.weapon for mount in ship.weapons)])
    placement = st.fixed_dictionaries(
        {},
        optional={
            "section": st.sampled_from(list(SECTIONS)),
            "row": st.integers(1, 9),
            "columns": st.integers(1, 12),
        },
    )
    layout = {"hull": ship.layout.hull, "place": data.draw(st.dictionaries(names, placement, max_size=5))}
    placed = Design(ship.model_copy(update={"layout": Layout.model_validate(layout)}))
    assert preflight(drawn(placed), placed) == []


@settings(max_examples=20)
@given(designs(most_boxes=200))
def test_shapely_agrees_that_the_ship_is_one_piece_and_holds_its_boxes(design):
    diagram = drawn(design)
    shapes = [
        (role, shapely.Polygon(flattened(path)).buffer(0)) for role, paths in diagram.shapes for path in paths
    ]
    assert shapely.union_all([shape.buffer(0.02) for _, shape in shapes]).geom_type == "Polygon"
    for role, paths in diagram.shapes:
        # They are painted as one path, in which an overlap would show.
        pieces = [shapely.Polygon(flattened(path)).buffer(-0.05) for path in paths]
        assert not any(one.intersects(other) for one, other in combinations(pieces, 2)), role
    floors = [shape for role, shape in shapes if role in ("hull", "engine")]
    for group in diagram.groups:
        box = shapely.box(group.x, group.y, group.rect.right, group.rect.bottom)
        assert any(floor.contains(box) for floor in floors) == (group.family != "shield")


@settings(max_examples=15)
@given(designs(most_boxes=300), st.lists(st.tuples(*[st.integers(5, 50)] * 2), min_size=2, max_size=6))
def test_any_symmetric_outline_holds_any_ship(design, sections):
    starboard = list(zip((x for x, _ in sections), accumulate(y for _, y in sections), strict=True))
    points = " ".join(f"{x},{y}" for x, y in [(0, 0), *starboard, *((-x, y) for x, y in reversed(starboard))])
    own = Design(design.ship.model_copy(update={"layout": Layout(hull="own.svg")}))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><polygon points="{points}"/></svg>'.encode()
    try:
        diagram = drawn(own, own=svg)
    except Invalid:
        reject()
    assert preflight(diagram, own) == []


def test_the_bundled_ships_pass_and_fit_beside_their_tables():
    library = bundled()
    for each in library.designs.values():
        for fleet_scale in (False, True) if each.fleet else (False,):
            diagram = lay_out(each, library, fleet_scale)
            assert preflight(diagram, each) == []
            assert fits(diagram, BESIDE_TABLES)


def test_a_cruiser_fits_its_card_in_every_style():
    for hull in STYLES:
        sfb = drawn(design(layout={"hull": hull}))
        assert min(360 / sfb.width, 505 / sfb.height) >= 10.5, hull
        assert fits(drawn(design(game="fc", layout={"hull": hull}, **with_systems(lab=8))), HALF_PAGE), hull


def test_ships_with_next_to_nothing():
    for hull in STYLES:
        for systems in ({}, {"left_warp": 4, "right_warp": 4}, {"left_warp": 1, "bridge": 1}):
            bare = design(systems=systems, weapons=[], shields=[0] * 6, layout={"hull": hull})
            assert preflight(drawn(bare), bare) == []


def test_an_engine_clears_the_plating_of_a_head_that_is_wider_than_the_hull():
    systems = {"left_warp": 3, "flag_bridge": 3, "emergency_bridge": 3}
    ship = design(game="fc", systems=systems, weapons=["1 PH-1 FA"], layout={"hull": "hammerhead"})
    assert preflight(drawn(ship), ship) == []
