"""A value that could be read in two ways is read rightly, or refused."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.numbers import amount_text, parse_amount, parse_cost, typed_amount
from tests.support import CRUISER, library_of, opened


def cruiser(tmp_path, old="", new="", more=""):
    return library_of(tmp_path, CRUISER.replace(old, new) + more).designs["test-ca"].ship


def refusal(tmp_path, *texts, files=None):
    return str(opened(tmp_path, *texts, files=files).failures()[0])


def charted(rows, keys="weapon: GUN\nmodes: {standard: {arm: 1}, overload: {arm: 2, damage: 1}}"):
    return {"w.yaml": f"{keys}\ngame: sfb\nchart: c.csv\nequipment: [UIM]", "c.csv": rows}


def cells(row):
    return [str(cell) for cell in row.cells]


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        *(("0.33", "1/3"), ("0.66", "2/3"), ("0,67", "2/3"), ("0.17", "1/6"), ("1.33", "4/3")),
        *(("0.6666667", "2/3"), ("1,333", "4/3"), ("0.38", "3/8"), ("0.3", "3/10"), ("0.15", "3/20")),
    ],
)
def test_a_rounded_cost_is_its_fraction(tmp_path, typed, cost):
    assert parse_cost(typed) == Fraction(cost)
    assert cruiser(tmp_path, "move_cost: 1", f"move_cost: {typed}").move_cost == Fraction(cost)


@given(st.fractions(0, 999, max_denominator=99))
def test_an_amount_reads_back_as_it_is_typed_or_printed(amount):
    assert parse_amount(typed_amount(amount)) == parse_amount(amount_text(amount)) == amount


@pytest.mark.parametrize(
    ("typed", "costs"), [("20/4", (20, 4)), ("15/4", (15, 4)), ("1/2", (0.5, None)), ("7 1/2", (7.5, None))]
)
def test_a_cloak_may_have_two_costs(tmp_path, typed, costs):
    cloak = cruiser(tmp_path, more=f"cloak_cost: {typed}").cloak_cost
    assert (cloak.cost, cloak.warp_off) == costs


def test_a_comma_in_points_marks_thousands(tmp_path):
    assert cruiser(tmp_path, "125", "1,200").points.combat == 1200


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("4 PH-1 FA", "2 DISR FA (15)", "range: 15"),
        ("4 PH-1 FA", "1 ADD (12 rounds)", "rounds: 12"),
        ("crew: 40", "crew: 40 (4)", "(4) is no rule number"),
        ("[30, 24,", "[30 (+4), 24,", "(+4) is no rule number"),
        ("125", "1.200", "write 1200 or 1.2"),
        ("[0, 0, 1, 3, 5, 9]", "0139", "[0, 1, 3, 9]"),
        ("[6, 6, 5, 3, 1, 0]", "6 5 3 0", "[6, 5, 3, 0]"),
        ("[6, 6, 5, 3, 1, 0]", "60", "[6, 0]"),
        ("lab: 4", "lab: 1000000000", "lab: 1000000000 is past the limit"),
        ("lab: 4", "lab: -1", "lab: -1 is below zero"),
        ("move_cost: 1", "move_cost: 2/0", "move_cost: 2/0 divides by zero"),
        ("crew: 40", "notes:\n  - * Refitted ships only.", "in quotes"),
        ("crew: 40", "notes:\n  - *Refitted ships only.", "in quotes"),
        ("crew: 40", "notes:\n  - !Warning on this one", "in quotes"),
        ("crew: 40", "notes: [Range 8 → double]", "missing-glyph"),
    ],
)
def test_a_ship_is_refused_with_the_cause(tmp_path, old, new, words):
    assert words in refusal(tmp_path, CRUISER.replace(old, new))


@pytest.mark.parametrize("row", ["6(2), 5(2)", "5/8, 4/6", "5/8, 3/4", "20/10, 9", "3(1.5), 2"])
def test_two_values_in_a_cell_are_refused(tmp_path, row):
    weapon = f"weapon: GUN\ngame: sfb\nranges: [1, 2]\nmodes: {{standard: {{damage: [{row}]}}}}"
    assert "printed_rows" in refusal(tmp_path, weapon)


def test_a_sum_is_not_done_on_two_values(tmp_path):
    erratum = "{erratum: E, date: 2027-01-01, changes: [{ship: test-ca, add: points, value: 5}]}"
    assert "points has two values" in refusal(tmp_path, CRUISER.replace("125", "101/80"), erratum)


def test_a_hash_before_a_digit_is_text(tmp_path):
    more = """\
notes:
  - Shield #4 cannot be reinforced. # a comment
  - #1 is weak
description: Hull #2
refits: [{name: Refit #2, changes: [{set: type, to: CA #3}]}]
rule: R1.2 #5 is a comment here
"""
    empire = "empire: Testers\ncolour: #1f4e79\n---\n{empire: Others, colour: #fc0}"
    library = library_of(tmp_path, CRUISER.replace("lab: 4", "lab: 4 #2: lost") + more, empire)
    design = library.designs["test-ca"]
    assert design.ship.notes == ("Shield #4 cannot be reinforced.", "#1 is weak")
    assert (design.ship.description, design.ship.refits[0].name) == ("Hull #2", "Refit #2")
    assert (design.ship.systems["lab"], design.ship.rule, design.refitted[0].type) == (4, "R1.2", "CA #3")
    assert [empire.colour for empire in library.empires.values()] == ["#ffcc00", "#1f4e79"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Range,0-2,3-6\nHit,11,9\nDamage,7,5", "dice: 2d6"),
        ("Range,0-2,3-6\nHit,8,7\nDamage,7,5", "dice: 2d6"),
        ("Range,1,2\nHit,1-5,1-3\nDamage;5;4", "c.csv:3"),
        ("Hit,1-5,1-3\nRange,1,2\nDamage,5,4", "above the ranges"),
        ("Range,1,2\nDamage,7(3),5(3)", "two values"),
    ],
)
def test_a_chart_is_refused_with_the_cause(tmp_path, rows, words):
    assert words in refusal(tmp_path, files=charted(rows))


def test_a_chart_is_read_as_players_label_it(tmp_path):
    rows = """\
Gun (no overload)
Range,0-3,4-8,9+
Hit,1-8,1-7,1
UIM,1-8,1-8,1-2
Damage (size class 7),9,5,1
OL Damage,1-5-1,1-4-1,NA
"""
    weapon = library_of(tmp_path, files=charted(rows)).armoury["sfb"]["GUN"]
    standard, overload = weapon.modes.values()
    assert list(map(str, weapon.ranges)) == ["0–3", "4–8", "9+"]
    assert [(row.targets, cells(row)) for row in standard.damage] == [(("size_class_7",), ["9", "5", "1"])]
    assert [hit.high for hit in standard.aided["UIM"].values()] == [8, 8, 2]
    assert cells(overload.damage[0]) == ["1+5+1", "1+4+1", "None"]


def test_a_label_gives_the_dice(tmp_path):
    files = charted("Range,1,2\nHit (2d6),11,9\nDamage,7,5")
    assert str(library_of(tmp_path, files=files).armoury["sfb"]["GUN"].dice) == "2d6"


def refitted(change, erratum):
    return (
        CRUISER + f"refits: [{{name: Plus, changes: [{change}]}}]",
        "{ship: variant, like: test-ca}",
        f"{{erratum: E-1, date: 2027-01-01, changes: [{{ship: test-ca, {erratum}}}]}}",
    )


def test_what_a_refit_only_restates_follows_an_erratum(tmp_path):
    texts = refitted("{set: shields, to: [30, 26, 24, 24]}", "set: shields.1, to: 34")
    designs = library_of(tmp_path, *texts).designs.values()
    assert [design.refitted[0].shields for design in designs] == [(34, 26, 24, 24, 24, 26)] * 2


def test_restated_weapons_follow_an_erratum(tmp_path):
    texts = refitted(
        "{set: weapons, to: [4 PH-1 FA, 2 PH-3 360, 1 ADD]}",
        "replace: weapons, from: 4 PH-1 FA, to: 6 PH-1 FA",
    )
    mounts = library_of(tmp_path, *texts).designs["test-ca"].refitted[0].weapons
    assert {(mount.count, mount.weapon) for mount in mounts} == {(6, "PH-1"), (2, "PH-3"), (1, "ADD")}


def test_an_erratum_that_a_refit_would_undo_is_refused(tmp_path):
    problem = refusal(tmp_path, *refitted("{set: systems.lab, to: 5}", "set: systems.lab, to: 6"))
    assert "3.yaml" in problem and "the Plus refit" in problem


def test_a_fleet_side_needs_its_changes(tmp_path):
    ship = "{ship: a, name: A, game: fc, base: yes, shields: [9, 9, 9, 9], systems: {bridge: 2}"
    ship += ", fleet_scale: {points: 6}}"
    assert "`changes`" in refusal(tmp_path, ship)


def test_a_misnamed_file_is_warned_of_and_litter_is_not(tmp_path):
    files = {"s.yaml.TXT": CRUISER, "templates/Thumbs.db": b"\0", "desktop.ini": b"\0"}
    assert [problem.code for problem in opened(tmp_path, CRUISER, files=files).problems] == ["misnamed-file"]


def test_a_sum_of_points_with_a_quarter_is_not_read_as_two_values(tmp_path):
    variant = "{ship: x, like: test-ca, points: 10.25, changes: [{add: points, value: 1}]}"
    points = library_of(tmp_path, CRUISER, variant).designs["x"].ship.points
    assert (points.economic, points.combat) == (11.25, 11.25)
