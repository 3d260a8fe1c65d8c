"""Where things are put."""

import pytest
import shapely

from cardgen.diagram.curves import flattened, points_of
from cardgen.diagram.hulls.styles import STYLES, style_by_lot
from tests.diagram.ships import CRUISER, SHIP_STYLES, design, drawn, groups, middle, with_systems

every_style = pytest.mark.parametrize("hull", SHIP_STYLES)


@every_style
def test_things_lie_where_a_player_looks_for_them(hull):
    diagram = drawn(design(layout={"hull": hull}))

    def aftward(key):
        return middle(diagram, key)[1]

    assert (
        aftward("PHOT")
        <= aftward("bridge")
        < aftward("forward_hull")
        < aftward("aft_hull")
        < aftward("impulse")
    )
    assert aftward("PHOT") <= aftward("PH-1") < aftward("PH-2")
    assert [middle(diagram, key)[0] for key in ("PHOT", "bridge", "impulse")] == [0, 0, 0]
    for port, starboard in (({"key": "left_warp"}, {"key": "right_warp"}), ({"mark": "1"}, {"mark": "4"})):
        x, y = middle(diagram, **port)
        assert x < 0
        assert middle(diagram, **starboard) == (-x, y)


@every_style
def test_shields_run_clockwise_from_the_bow(hull):
    diagram = drawn(design(layout={"hull": hull}))
    (x1, y1), (x2, y2), (x3, y3), (x4, y4), (x5, y5), (x6, y6) = (middle(diagram, n) for n in "123456")
    assert (x1, x4) == (0, 0)
    assert y1 < y2 < y3 < y4
    assert min(x2, x3) > 0
    assert (x6, y6, x5, y5) == (-x2, y2, -x3, y3)
    assert "#3 · 20" in [label.text for label in diagram.labels]


@pytest.mark.parametrize("hull", STYLES)
def test_a_hull_is_symmetric_and_cheap_to_draw(hull):
    diagram = drawn(design(layout={"hull": hull}))
    paths = [path for shape in diagram.shapes for path in shape.paths]
    across = sorted(x - diagram.width / 2 for path in paths for x, _ in set(points_of(path)))
    assert across == pytest.approx([-x for x in reversed(across)], abs=0.02)
    assert sum(len(path.steps) for path in paths) <= 120
    assert len(diagram.shapes) <= 12


def neighbourhood(diagram):
    """For each group its side of the keel, and for each two which is further forward."""
    tops = {
        (group.key, group.cells[0].mark, group.x > diagram.width / 2): group.y
        for group in diagram.groups[::-1]
    }
    inside = {name: y for name, y in tops.items() if not name[0].isdigit() and "warp" not in name[0]}
    return {(one, other): inside[one] < inside[other] for one in inside for other in inside}


@pytest.mark.parametrize("hull", STYLES)
@pytest.mark.parametrize("system", [key for key in CRUISER["systems"] if "warp" not in key])
def test_from_1_to_13_boxes_of_a_system_reshuffle_nothing(hull, system):
    counts = (1, 3, 7, 13)
    first, *rest = (drawn(design(layout={"hull": hull}, **with_systems(**{system: n}))) for n in counts)
    assert all(neighbourhood(diagram) == neighbourhood(first) for diagram in rest)


def test_uncharted_arcs_print_by_their_code_and_face_each_other():
    diagram = drawn(design(weapons=["1 PH-1 RQ", "1 PH-1 LQ"]))
    assert diagram.roses == ()
    assert {"LQ", "RQ"} <= {label.text for label in diagram.labels}
    assert middle(diagram, mark="1")[0] == -middle(diagram, mark="2")[0] < 0


def test_facing_weapons_are_numbered_from_port_whichever_is_listed_first():
    diagram = drawn(design(weapons=["2 PH-1 RS", "1 PH-1 FA", "2 PH-1 LS", "1 PHOT RF", "1 PHOT LF"]))
    assert ["".join(mount.marks) for mount in diagram.mounts] == ["45", "3", "12", "B", "A"]


@every_style
def test_a_weapon_with_no_partner_faces_a_system(hull):
    diagram = drawn(design(weapons=["2 PH-1 LS"], layout={"hull": hull}))
    (weapon,) = groups(diagram, "PH-1")
    row = [group for group in diagram.groups if group.y == weapon.y and group.family != "shield"]
    to_port = sum(group.rect.right < diagram.width / 2 for group in row)
    assert to_port == sum(group.x > diagram.width / 2 for group in row) > 0


@pytest.mark.parametrize("hull", [name for name in SHIP_STYLES if STYLES[name].pod])
def test_a_centre_engine_has_a_pod_astern_unless_it_is_placed(hull):
    def floor_of_engine(place):
        diagram = drawn(design(layout={"hull": hull, "place": place}, **with_systems(center_warp=12)))
        x, y = middle(diagram, "center_warp")
        centre = shapely.Point(x + diagram.width / 2, y)
        shapes = [
            (role, shapely.Polygon(flattened(path))) for role, paths in diagram.shapes for path in paths
        ]
        return [role for role, shape in shapes if shape.contains(centre)][-1]

    assert floor_of_engine({}) == "engine"
    assert floor_of_engine({"center_warp": "aft"}) == "deck"


def test_a_rose_shows_the_arc():
    (rose,) = drawn(design(weapons=["1 PH-1 LF+L"])).roses
    assert rose.shape.wedges == (8, 9, 10, 11)  # 240 to 360 degrees


def test_phasers_are_numbered_heavy_weapons_lettered_and_fc_racks_end_the_alphabet():
    weapons = ["2 PH-1 FA", "2 PHOT FA", "1 SRC LS", "1 SRC RS", "1 PH-3 RA", "1 PHOT FA"]
    diagram = drawn(design(game="fc", weapons=weapons))
    assert ["".join(mount.marks) for mount in diagram.mounts] == ["12", "AB", "X", "Y", "3", "C"]
    assert sorted(cell.mark for group in groups(diagram, "PHOT") for cell in group.cells) == ["A", "B", "C"]


def test_marks_stay_distinct_past_z():
    diagram = drawn(design(game="fc", weapons=["26 PHOT FA", "4 SRC LS"]))
    assert len({mark for mount in diagram.mounts for mark in mount.marks}) == 30


def test_fc_shields_come_in_fives_with_a_plain_remainder():
    (shield,) = groups(drawn(design(game="fc", shields=[23, 20, 20, 20])), "1")
    assert sorted(cell.shade for cell in shield.cells) == [0] * 10 + [1] * 10 + [2] * 3
    assert {cell.shade for cell in groups(drawn(design()), "1")[0].cells} == {0}


def test_without_a_style_an_empire_keeps_to_one_and_a_base_is_radial():
    assert style_by_lot("Gorn") == style_by_lot("GORN")
    assert drawn(design(empire="Gorn")) == drawn(design(layout={"hull": style_by_lot("Gorn")}))
    assert drawn(design(empire="Symbiote")) == drawn(design(layout={"hull": "cone"}))
    assert drawn(design(empire="Symbiote", base=True)) == drawn(design(layout={"hull": "radial"}))


def test_the_order_of_systems_in_the_file_does_not_matter():
    assert drawn(design(systems=dict(reversed(CRUISER["systems"].items())))) == drawn(design())
