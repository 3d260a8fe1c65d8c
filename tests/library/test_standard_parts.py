"""The standard arcs, systems and craft, and libraries that declare the same names."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from cardgen.library.arc import ALL_ROUND, Arc, ArcShapes
from cardgen.library.craft import Craft
from cardgen.library.system import System
from tests.library.test_manual import page as manual_page
from tests.support import write_library

SHIP = """\
ship: cutter
name: Cutter
game: sfb
size_class: 4
move_cost: 1/2
turn_mode: B
shields: [12, 12, 12, 12]
systems: {bridge: 1, center_warp: 10, mine_rack: 2}
weapons: [1 PH-1 KFX]
sensor: [6, 0]
scanner: [0, 9]
damage_control: [2, 0]
excess_damage: 2
"""


@pytest.fixture(scope="module")
def shapes():
    return open_library("@bundled").library.games["sfb"].arc_shapes


@pytest.mark.parametrize(
    ("arc", "inside", "outside"),
    [
        ("KFX", (0, 120, 180, 240), (121, 179, 181, 239)),
        ("FLLX", (0, 180, 240, 300), (1, 179, 181, 239)),
        ("FHL", (90, 0, 240), (91, 180, 239)),
        ("LW", (0, 240, 120, 180, 60), (30, 90, 210)),
        ("AP", (90, 180, 270), (89, 271)),
        ("360-A", (0, 179, 181), (180,)),
        ("360-A+FA", (179,), (180,)),
        ("360-A+KFX", (179, 180), ()),
    ],
)
def test_an_arc_covers_the_bearings_that_the_rules_give(shapes, arc, inside, outside):
    assert tuple(filter(shapes[arc].covers, inside + outside)) == inside


@pytest.mark.parametrize("pair", ["FLLX FRRX", "FALX FARX", "FHL FHR", "LW RW", "LPR RPR", "360-A 360-A"])
def test_left_and_right_arcs_are_mirror_images(shapes, pair):
    left, right = pair.split()
    assert shapes[left].mirrored() == shapes[right]


def test_filling_the_gap_gives_all_round(shapes):
    assert shapes["360-A"] != ALL_ROUND == shapes["360-A+RA"]


ROWS = st.integers(0, 11).map(lambda n: n * 30)


@given(st.lists(st.tuples(ROWS, st.integers(1, 11), st.sets(ROWS, max_size=3)), min_size=1, max_size=3))
def test_a_sum_of_arcs_covers_just_what_one_of_them_does(drawn):
    arcs = {
        f"A{n}": Arc(
            arc=f"A{n}",
            game="sfb",
            covers=[f"{first}-{(first + 30 * wedges) % 360}"],
            less=[f"row {row}" for row in less],
        )
        for n, (first, wedges, less) in enumerate(drawn)
    }
    shape = ArcShapes(arcs)["+".join(arcs)]
    for at in range(0, 360, 15):
        expected = any((at - first) % 360 <= 30 * wedges and at not in less for first, wedges, less in drawn)
        assert shape.covers(at) == expected


def test_only_a_row_can_be_left_out(tmp_path):
    arc = "arc: ODD\ngame: sfb\ncovers: [FX]\nless: [ahead, RF]\n"
    (problem,) = open_library(str(write_library(tmp_path, files={"a.yaml": arc}))).problems
    assert (problem.code, problem.place.line, problem.message) == (
        "unknown-arc",
        4,
        "RF is not a row of hexes",
    )


def test_a_library_may_declare_the_standard_names_itself(tmp_path):
    files = {
        "cardgen.yaml": "title: Mine\nuncharted: {arcs: [KFX, LW]}",
        "ship.yaml": SHIP,
        "own.yaml": "{system: mine_rack, label: MINES, game: sfb, destroyed_on: cargo}\n---\n"
        "{arc: LW, game: sfb, covers: [L]}\n---\n{craft: admin, game: sfb, damage: 8}",
    }
    opened = open_library(str(write_library(tmp_path, files=files)))
    rules = opened.library.games["sfb"]
    assert opened.problems == ()
    assert (rules.systems["mine_rack"].printed, rules.systems["mine_rack"].track) == ("MINES", None)
    assert (rules.arc_shapes["LW"], rules.craft["admin"].damage) == (rules.arc_shapes["L"], 8)


def test_the_examples_in_the_manual_pass_check(tmp_path):
    page = manual_page("systems-and-arcs.md")
    examples = "---\n".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    opened = open_library(str(write_library(tmp_path, files={"examples.yaml": examples})))
    admin = opened.library.games["sfb"].craft["admin"]
    assert opened.problems == ()
    assert (admin.damage, admin.speed) == (8, 6)


@pytest.mark.parametrize("model", [System, Arc, Craft])
def test_the_manual_gives_every_key(model):
    page = manual_page("systems-and-arcs.md")
    keys = [field.alias or name for name, field in model.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in page] == []
