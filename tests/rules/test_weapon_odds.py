"""The odds, against icepool working from the rules and from charts typed out here."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d, d6

from cardgen.library.weapons.cells import Damage, Dice
from cardgen.rules.weapons.charts import chart_rows, odds_by_band, sample_targets
from cardgen.rules.weapons.dice import damage_spread
from cardgen.rules.weapons.figures import average_damage, repair_cost
from cardgen.rules.weapons.mounted import Refused
from cardgen.rules.weapons.salvo import narrow_salvo, open_salvo
from tests.rules.armoury import aimed, gun

PHASER_3 = [[4, 4, 4, 3, 1, 1], [4, 4, 4, 2, 1, 0], [4, 4, 4, 1, 0, 0], [4, 4, 3, 0, 0, 0]]
PHASER_3 += [[4, 3, 2, 0, 0, 0], [3, 3, 1, 0, 0, 0]]
SHIFT_OF = {-3: 0, 0: 0, 1: 1, 3: 1, 4: 2, 8: 2, 9: 3, 16: 4, 25: 5}
ECM = st.sampled_from(sorted(SHIFT_OF))


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def read_grid(rows, highest, column, roll):
    column += max(roll - highest, 0)
    return [*rows[min(roll, highest)], *[0] * 9][column]


@given(st.integers(1, 5), st.integers(2, 12), st.integers(-9, 9))
def test_damage_dice(number, sides, bonus):
    expected = (number @ d(sides) + bonus).map(lambda points: max(points, 0))
    assert damage_spread(Damage(Fraction(bonus), Dice(number, sides))) == chances(expected)


@given(st.sampled_from([(0, 0), (2, 2), (3, 3), (8, 4), (15, 5)]), ECM, st.integers(1, 5))
def test_a_roll_grid_alone_and_in_salvos(spot, ecm, shots):
    distance, column = spot
    rows = dict(enumerate(PHASER_3, 1))
    one = d6.map(lambda roll: read_grid(rows, 6, column, roll + SHIFT_OF[ecm]))
    shot = aimed("PH-3", distance, ecm=ecm)
    assert (shot.spread, shot.hit_chance) == (chances(one), one.probability(">", 0))
    volley = open_salvo([shot] * shots)
    assert (volley.spread, volley.hit_chance) == (chances(shots @ one), (shots @ one).probability(">", 0))
    assert narrow_salvo([(gun("PH-3"), shot)] * shots).spread == chances(one * shots)


@given(st.sampled_from([(0, 0), (3, 1), (9, 2)]), ECM)
def test_a_2d6_grid_with_grouped_rows(spot, ecm):
    rows = [None] * 2 + [[9, 6, 3]] * 3 + [[6, 4, 0]] * 3 + [[4, 2, 0]] * 4 + [[2, 1, 0]]
    expected = (2 @ d6).map(lambda roll: read_grid(rows, 12, spot[1], roll + SHIFT_OF[ecm]))
    assert aimed("FLAK", spot[0], ecm=ecm).spread == chances(expected)


@pytest.mark.parametrize("ecm", SHIFT_OF)
@pytest.mark.parametrize(
    ("label", "distance", "dice", "needed", "damage"),
    [
        ("DISR", 12, d6, 4, 3),
        ("HB", 5, 2 @ d6, 8, 13),
        ("LANCE", 4, 2 @ d6, 9, 9),
        ("SEEK", 0, d6, 9, 3),
        ("SEEK", 4, d6, 7, 3),
        ("SHOT", 1, d6, 5, 2 @ d6 + 3),
        ("SHOT", 4, d6, 4, (d6 - 2).map(lambda points: max(points, 0))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hit_or_miss(label, distance, dice, needed, damage, ecm):
    hits = dice + SHIFT_OF[ecm] <= needed
    shot = aimed(label, distance, ecm=ecm)
    assert (shot.hit_chance, shot.spread) == (hits.probability(True), chances(hits.if_else(damage, 0)))


def test_a_narrow_salvo_shares_the_roll_to_hit_but_not_the_damage_dice():
    expected = (d6 <= 5).if_else(2 @ (2 @ d6 + 3), 0)
    assert narrow_salvo([(gun("SHOT"), aimed("SHOT", 0))] * 2).spread == chances(expected)


def test_different_phasers_share_a_narrow_salvo():
    volley = narrow_salvo([(gun(label), aimed(label, 3)) for label in ("PH-1", "PH-3")])
    assert volley.spread == chances(d6.map({1: 6 + 3, 2: 5 + 2, 3: 4 + 1, 4: 4, 5: 4, 6: 3}))


@pytest.mark.parametrize(
    "shots", [[("DISR", None), ("PHOT", None)], [("PHOT", "proximity"), ("PHOT", None)], [("PPD", None)] * 2]
)
def test_what_cannot_share_a_narrow_salvo(shots):
    with pytest.raises(Refused, match=r"E1\.6"):
        narrow_salvo([(gun(label), aimed(label, 10, mode)) for label, mode in shots])


@pytest.mark.parametrize(
    ("label", "distance", "options", "average"),
    [
        ("LASER", 2, {"ecm": 25}, "3/2"),
        ("LASER", 5, {}, "1/2"),
        ("GRAV", 3, {"size_class": 2}, "8"),
        ("GRAV", 4, {}, "4"),
        ("GRAV", 0, {"size_class": 4}, "2"),
        ("GRAV", 0, {"target": "tachyon_missile"}, "2/3"),
        ("MAUL", 1, {"arm": "1+5/2"}, "7"),
        ("MAUL", 3, {}, "10"),
        ("DISR", 2, {"effective_range": 16}, "2"),
        ("DISR", 4, {"effective_range": 20, "mode": "overload"}, "4"),
        ("DISR", 20, {"mount": {"equipment": ("UIM",)}}, "4/3"),
        ("DISR", 25, {"mount": {"equipment": ("UIM", "DERFACS")}}, "1"),
        ("DISR", 8, {"mode": "overload", "mount": {"equipment": ("UIM",)}}, "5"),
        ("DISR", 12, {"target": "shuttle"}, "3/2"),
        ("DISR", 20, {"target": "drone"}, "1/3"),
        ("DISR", 15, {"nimble": True}, "3/2"),
        ("DISR", 12, {"game": "fc", "ecm": 4, "target": "drone"}, "2"),
        ("PHOT", 8, {"effective_range": 13, "arm": "4+4"}, "8/3"),
        ("ADD", 3, {"target": "fighter", "ecm": 9}, "7/3"),
        ("PL-R", 30, {}, "1"),
        ("SRC", 0, {"game": "fc", "target": "suicide_shuttle"}, "4"),
    ],
)
def test_averages_worked_by_hand(label, distance, options, average):
    assert aimed(label, distance, **options).average == Fraction(average)


def test_an_overload_past_its_last_band_hits_as_a_standard_load_for_that_bands_damage():
    shot = aimed("HDR", 2, "overload", effective_range=20)
    assert shot.hit_chance == aimed("HDR", 20).hit_chance
    assert shot.results[1] == aimed("HDR", 8, "overload").results[1]


@pytest.mark.parametrize(("size_class", "ecm"), [(2, 2), (3, 3), (4, 3), (5, 4), (6, 4), (7, 5)])
def test_natural_ecm_by_size(size_class, ecm):
    assert aimed("SVC", 2, size_class=size_class).ecm == ecm
    assert aimed("SPP", 2, size_class=size_class).ecm == (ecm if size_class > 5 else 0)


@pytest.mark.parametrize(("arm", "warhead", "feedback"), [("2+5/2", 9, 1), ("3+3", 12, 2), ("7/2+3", 13, 3)])
def test_a_photons_warhead_and_feedback_grow_with_its_charge(arm, warhead, feedback):
    shot = aimed("PHOT", 1, arm=arm)
    assert (shot.results[6].fixed, shot.feedback.fixed) == (warhead, feedback)


def test_a_turns_average_counts_every_shot_and_stops_at_the_mounts_range():
    assert average_damage(gun("PH-G"), 2) == (12, False)
    assert average_damage(gun("SRC", "fc"), 2) == (8, False)
    assert average_damage(gun("DISR"), 23).value == Fraction(2, 3)
    assert average_damage(gun("DISR", range=22), 23).value == 0
    assert average_damage(gun("HDR"), 2).provisional


def test_repair_costs():
    assert [repair_cost(gun("DISR").weapon, reach).value for reach in (10, 15, 22, 30, 40)] == [
        4,
        5,
        7,
        8,
        10,
    ]
    assert repair_cost(gun("ADD").weapon, rounds=12) == (4, False)
    assert repair_cost(gun("EC").weapon).provisional


def test_a_chart_is_cut_to_the_mount_and_marks_only_what_we_designed():
    disruptor = gun("DISR", range=22, equipment=("UIM",))
    rows = {
        row.kind: " ".join(cell.text for cell in row.cells)
        for row in chart_rows(disruptor, disruptor.ways[0])
    }
    assert rows == {
        "hit": "– 1–5 1–5 1–4 1–4 1–4 1–3",
        "aided": "– 1–5 1–5 1–4 1–4 1–4 1–4",
        "damage": "– 5 4 4 3 3 2",
    }
    hit, _ = chart_rows(gun("HDR"), gun("HDR").way("overload"))
    assert [cell.provisional for cell in hit.cells[:2]] == [False, True]
    _, damage = chart_rows(gun("EPC"), gun("EPC").way("wide"))
    assert {cell[:2] for cell in damage.cells} == {("–", False), ("2", False)}


def test_odds_by_band_for_each_damage_row():
    grav = gun("GRAV")
    (way,) = grav.ways
    averages = {
        label: [shot and shot.average for shot in odds_by_band(grav, way, target, shift=1)]
        for label, target in sample_targets(way).items()
    }
    assert averages == {
        "size class 1–2": [6, 4],
        "size class 3": [4.5, 3],
        "ship": [1.5, 1],
        "shuttle": [0.5, None],
    }
