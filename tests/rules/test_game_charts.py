from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.game_charts import Hit, SpeedSpan
from cardgen.rules.movement import impulses_moved
from tests.support import codes, library_of

FC_ROW = "[" + ", ".join(["Phaser/R Hull"] * 9) + ", any warp/frame]"


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return library_of(tmp_path_factory.mktemp("games"), "empire: Nobody").games


def test_the_damage_allocation_chart_has_its_published_shape(games):
    chart = games["sfb"].damage_allocation
    assert chart.complete
    assert sum(hit.once for row in chart.rows.values() for hit in row) == 26
    assert {row[-1].target for row in chart.rows.values()} == {"excess_damage"}
    assert chart.rows[2][0] == Hit("bridge", None, True)
    assert chart.rows[11][chart.columns.index("L")] == Hit("phaser", None, False)


def test_a_chart_known_in_part_is_incomplete_until_a_library_supplies_the_rest(games, tmp_path):
    assert not games["fc"].damage_allocation.complete
    rows = "".join(f"    {roll}: {FC_ROW}\n" for roll in range(2, 7))
    rules = library_of(tmp_path, f"rules: fc\ndamage_allocation:\n  rows:\n{rows}").games["fc"]
    chart = rules.damage_allocation
    assert chart.complete
    assert chart.rows[1][0] == Hit("right_warp", "left_warp", False)
    assert chart.rows[6][0] == Hit("phaser", "aft_hull", False)
    assert rules.hit_label("aft_hull") == "R HULL"
    assert rules.baseline_turn_modes["D"] == (2, 4, 5)


@pytest.mark.parametrize(
    ("document", "code"),
    [
        ("rules: fc\ndamage_allocation: {rows: {2: [lab, lab]}}", "row-length"),
        (f"rules: fc\ndamage_allocation: {{rows: {{7: {FC_ROW}}}}}", "bad-roll"),
        ("rules: fc\nrepair: {holodeck: 2}", "unknown-hit"),
        ("rules: sfb\nturn_modes: {G: [2-3, 5-9, 10+]}", "bad-span"),
        ("rules: sfb\nturn_modes: {G: [2+, 5-9]}", "bad-span"),
        ("rules: sfb\nturn_modes: {G: [9-2]}", "bad-span"),
        ("rules: sfb\nmovement: {impulses: 0}", "bad-count"),
        ("rules: sfb\nenergy_form: [{name: Warp, holds: wrap}]", "bad-value"),
    ],
)
def test_a_faulty_chart_is_refused(tmp_path, document, code):
    assert codes(tmp_path, document) == [code]


def test_supplying_a_value_confirms_it(games, tmp_path):
    assert games["sfb"].is_provisional("records", "t_bombs", 1)
    rules = library_of(tmp_path, "rules: sfb\nrecords: {t_bombs: {1: 8}}").games["sfb"]
    assert rules.records.t_bombs == {1: 8, 2: 6, 3: 4, 4: 2}
    assert not rules.is_provisional("records", "t_bombs", 1)
    assert not rules.is_provisional("records", "t_bombs", 4)


def test_turn_modes_and_running_costs(games):
    rules = games["sfb"]
    assert rules.turn_modes["AA"] == (
        SpeedSpan(2, 8),
        SpeedSpan(9, 16),
        SpeedSpan(17, 24),
        SpeedSpan(25, None),
    )
    assert [str(span) for span in rules.turn_modes["D"][-2:]] == ["18–24", "25+"]
    assert [rules.life_support[size] for size in range(1, 6)] == [3, Fraction(3, 2), 1, Fraction(1, 2), 0]
    assert len(rules.energy_form) == 21


def test_a_known_row_of_the_impulse_chart(games):
    assert impulses_moved(7, games["sfb"]) == (5, 10, 14, 19, 23, 28, 32)


@given(speed=st.integers(1, 32))
def test_a_unit_moves_its_speed_evenly_and_on_the_last_impulse(games, speed):
    moved = impulses_moved(speed, games["sfb"])
    gaps = {after - before for before, after in zip((0, *moved), moved, strict=False)}
    assert (len(moved), moved[-1]) == (speed, 32)
    assert max(gaps) - min(gaps) <= 1


def test_sub_pulses_add_up_to_the_baseline_speeds(games):
    movement = games["fc"].movement
    for speed in movement.baseline_speeds:
        assert len(movement.sub_pulses[str(speed)]) * movement.impulses == speed
