"""`layout:`, hull styles and emblems, as a designer writes them."""

import pytest
import shapely
import yaml

from cardgen.build.open_library import open_library
from cardgen.diagram.curves import flattened
from cardgen.diagram.emblems import EMBLEMS
from cardgen.diagram.preflight import preflight
from tests.diagram.ships import CRUISER, SHIP_STYLES, design, drawn, groups, middle
from tests.library import test_manual as manual
from tests.support import codes

SHIP = yaml.safe_dump(CRUISER, sort_keys=False)
AFTER_SHIP = SHIP.count("\n")
CODES = ("unknown-hull", "unknown-emblem", "unknown-group", "unknown-section", "bad-placement", "bad-outline")


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


OVAL = svg('<g transform="rotate(90 50 50)"><ellipse cx="50" cy="50" rx="40" ry="20"/></g>')
WITH_PODS = svg(
    '<path d="M50 0 C75 10 72 60 66 100 H34 C28 60 25 10 50 0Z"/><rect x="10" y="70" width="80" height="8"/>'
    '<rect x="4" y="50" width="18" height="50" rx="6"/><rect x="78" y="50" width="18" height="50" rx="6"/>'
)


def problems(folder, text):
    """Each as its line after the ship's own, its code and its fix."""
    (folder / "ship.yaml").write_text(SHIP + text, encoding="utf-8")
    found = open_library(str(folder)).problems
    return [
        (p.place.line - AFTER_SHIP, p.code, p.fix) for p in found if p.code.startswith(("layout-", *CODES))
    ]


@pytest.mark.parametrize("hull", SHIP_STYLES)
def test_a_group_moves_to_another_section(hull):
    diagram = drawn(design(layout={"hull": hull, "place": {"lab": "aft", "aft_hull": "forward"}}))
    assert middle(diagram, "lab")[1] > middle(diagram, "forward_hull")[1] > middle(diagram, "aft_hull")[1]


@pytest.mark.parametrize("hull", SHIP_STYLES)
def test_rows_count_from_the_bow(hull):
    place = {"probe": {"section": "forward", "row": "1"}, "BTTY": {"section": "forward", "row": "2"}}
    diagram = drawn(design(layout={"hull": hull, "place": place}))
    keel = sorted(
        (g.y, g.key)
        for g in diagram.groups
        if g.family != "shield" and g.x < diagram.width / 2 < g.rect.right
    )
    assert [key for _, key in keel[:2]] == ["probe", "battery"]


def test_a_group_is_reshaped():
    place = {"forward_hull": {"columns": "2"}, "phot fa": {"columns": "2"}, "left_warp": {"columns": "5"}}
    diagram = drawn(design(layout={"place": place}))
    shapes = [
        (g.columns, g.rows) for key in ("forward_hull", "PHOT", "left_warp") for g in groups(diagram, key)
    ]
    assert shapes == [(2, 5), (2, 2), (5, 3)]


def test_one_arc_of_a_weapon_moves_alone():
    diagram = drawn(design(layout={"place": {"PH-1 LF+L": "aft"}}))
    assert middle(diagram, mark="1")[1] > middle(diagram, "aft_hull")[1] > middle(diagram, mark="4")[1]


def test_mistakes_are_reported_at_their_lines(tmp_path):
    text = """layout:
  hull: wedje
  place:
    labz: aft
    bridge: afte
    probe: {section: aft, row: 1}
    shuttle: {section: aft, row: 1}
    apr: {columns: 0}
    PH-1: {section: aft, row: 1}
---
empire: Gorn
hull: sorcer
emblem: stars
"""
    assert problems(tmp_path, text) == [
        (2, "unknown-hull", "did you mean wedge?"),
        (4, "unknown-group", "did you mean lab?"),
        (5, "unknown-section", "did you mean aft?"),
        (7, "layout-collision", "give one of them another row, or none"),
        (8, "bad-placement", "count from 1"),
        (12, "unknown-hull", "did you mean saucer?"),
        (13, "unknown-emblem", "did you mean star?"),
    ]


@pytest.mark.parametrize(
    "text", ["layout: {hull: thin.svg}\n", "empire: Gorn\n---\nempire: Gorn\nhull: thin.svg\n"]
)
def test_an_outline_that_no_page_holds_is_refused(tmp_path, text):
    (tmp_path / "thin.svg").write_bytes(
        svg(
            '<path d="M48 0 h4 V98 H100 v2 H0 v-2 H48 Z" transform="scale(.4 1)"/>'
            '<rect x="15.5" width="9" height="50"/>'
        )
    )
    ((line, code, _),) = problems(tmp_path, text)
    assert (line, code) == (1 if text.startswith("layout") else 1 - AFTER_SHIP, "layout-too-large")


def test_a_ship_that_no_page_holds_is_refused(tmp_path):
    vast = CRUISER | {"systems": {"bridge": 2, "cargo": 900, "repair": 500}, "shields": [400] * 4}
    (tmp_path / "ship.yaml").write_text(yaml.safe_dump(vast), encoding="utf-8")
    assert "layout-too-large" in [problem.code for problem in open_library(str(tmp_path)).problems]


@pytest.mark.parametrize("example", manual.blocks("layout.md"))
def test_the_manuals_example_is_sound(tmp_path, example):
    assert codes(tmp_path, manual.CRUISER + example, files={"outline.svg": WITH_PODS}) == []


def test_an_outline_is_scaled_without_distortion():
    oval = design(layout={"hull": "own.svg"})
    diagram = drawn(oval, own=OVAL)
    assert preflight(diagram, oval) == []
    (deck,) = (shapely.Polygon(flattened(shape.paths[0])) for shape in diagram.shapes if shape.role == "deck")
    left, top, right, bottom = deck.bounds
    assert (right - left) / (bottom - top) == pytest.approx(0.5, abs=0.01)


def test_engines_go_in_an_outlines_own_pods():
    podded = design(layout={"hull": "own.svg"})
    diagram = drawn(podded, own=WITH_PODS)
    assert preflight(diagram, podded) == []
    hull = shapely.Polygon(flattened(diagram.shapes[0].paths[0]))
    (engine,) = groups(diagram, "left_warp")
    assert engine.rect.right < hull.bounds[0] + 0.22 * (hull.bounds[2] - hull.bounds[0])


def test_boxes_fill_both_lobes_of_an_outline_with_a_neck():
    lobes = (
        '<circle cx="50" cy="30" r="30"/><rect x="46" width="8" height="99"/>'
        '<rect x="34" y="75" width="32" height="50"/>'
    )
    necked = design(layout={"hull": "own.svg"})
    diagram = drawn(necked, own=svg(lobes))
    assert preflight(diagram, necked) == []
    assert (
        middle(diagram, "bridge")[1]
        < 0.45 * diagram.height
        < 0.65 * diagram.height
        < middle(diagram, "impulse")[1]
    )


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x89PNG",
        b"<html/>",
        svg(""),
        svg('<line x2="10" y2="10"/>'),
        svg('<path d="M0 0 L 5"/>'),
        svg('<rect width="1" height="100"/>'),
        svg('<rect width="1e999" height="100"/>'),
        svg('<rect width="10" height="99"/><rect x="90" width="10" height="99"/>'),
        svg('<g id="a"><rect width="9" height="9"/><use href="#a"/></g>'),
        svg("<g>" * 500 + "</g>" * 500),
        svg(f'<path d="M0 0 {"l1 1 l1 -1 " * 3000} V9999 H0 Z"/>'),
        svg(" " * 1_000_000),
        b'<!DOCTYPE svg [<!ENTITY a "1">]>' + OVAL,
    ],
    ids=range(14),
)
def test_an_unusable_outline_is_reported(tmp_path, content):
    (tmp_path / "own.svg").write_bytes(content)
    assert [(line, code) for line, code, _ in problems(tmp_path, "layout:\n  hull: own.svg\n")] == [
        (2, "bad-outline")
    ]


@pytest.mark.parametrize("name", ["star", "chevron", "sun", "spiral", "bolt", "rings", "trident", "diamond"])
def test_an_emblem_fills_its_square(name):
    left, top, right, bottom = shapely.MultiPoint(
        [p for path in EMBLEMS[name] for p in flattened(path)]
    ).bounds
    assert 0 <= min(left, top) <= max(right, bottom) <= 1
    assert max(right - left, bottom - top) > 0.85
