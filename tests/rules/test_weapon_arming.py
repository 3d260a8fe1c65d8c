import re
from fractions import Fraction
from itertools import product

import pytest

from cardgen.rules.checks.weapons import check_weapon
from cardgen.rules.weapons.firing import fire
from cardgen.rules.weapons.mounted import Refused
from cardgen.rules.weapons.sequences import arming_sequences
from cardgen.rules.weapons.shots import Shot
from cardgen.rules.weapons.state import add_reserve, new_box, next_turn
from tests.rules.armoury import answer, gun, library


def test_every_weapon_passes_its_checks_and_examples():
    weapons = [weapon for armoury in library().armoury.values() for weapon in armoury.values()]
    assert [str(problem) for weapon in weapons for problem in check_weapon(weapon, library())] == []


# The rule texts as patterns, a digit a turn.
LEGAL = {
    "HDR": {"standard": "221*", "overload": "(24|221*3)2*"},
    "SVC": {"standard": "2222*", "fastload": "23", "overload": "2222*4|224"},
}


@pytest.mark.parametrize("label", LEGAL)
def test_every_allocation_of_up_to_five_turns(label):
    for turns in (turns for length in range(1, 6) for turns in product("1234", repeat=length)):
        digits = "".join(turns)
        # A load that cannot be held is lost, and arming starts again.
        last_load = re.sub("^(23|2222*4|224)+(?=.)", "", digits) if label == "SVC" else digits
        expected = next(
            (mode for mode, legal in LEGAL[label].items() if re.fullmatch(legal, last_load)), None
        )
        try:
            mode = answer(label, 2, arm="+".join(turns)).aimed.way.name
        except Refused:
            mode = None
        assert mode == expected, digits


@pytest.mark.parametrize(
    ("label", "arm", "mode"),
    [
        ("HDR", "2+0+2+2", "standard"),
        ("EPC", "4", "pulsed"),
        ("EPC", "2+2", "standard"),
        ("EC", "3+1+0", "standard"),
        ("BLH", "1/2", "PH-3"),
        ("PH-4", "1", "PH-1"),
        ("PHOT", "6+2+2", "overload"),
        ("PHOT", "2+2+1+5", "overload"),
        ("HB", "3+3+3+6", "overload"),
        ("PL-R", "2+2+2+2+5", "standard"),
        ("PL-F", "1+1+3+0", "standard"),
        ("FUS", "7", "suicide"),
    ],
)
def test_legal_arming(label, arm, mode):
    shot = answer(label, 2, arm=arm)
    assert (shot.aimed.way.name, shot.energy) == (mode, sum(map(Fraction, arm.split("+"))))


@pytest.mark.parametrize(
    ("label", "options", "rule"),
    [
        ("HDR", {"arm": "2+4+1"}, "E01TH.45"),
        ("HDR", {"arm": "2+0+2"}, "E01TH.21"),
        ("HDR", {"arm": "2+2+0"}, "E01TH.22"),
        ("HDR", {"arm": "2+4", "mode": "standard"}, "E01TH.41"),
        ("HDR", {"arm": "2+2", "mode": "overload"}, "E01TH.41"),
        ("HDR", {"mount": {"equipment": ("DERFACS",)}}, "E01TH.33"),
        ("HDR", {"distance": 0, "effective_range": 2}, "E01TH.44"),
        ("HDR", {"distance": 9, "mode": "overload"}, "E01TH.43"),
        ("SVC", {"arm": "2+2+4+2"}, "E02TH.22"),
        ("SVC", {"arm": "2+3+2"}, "E02TH.21"),
        ("SVC", {"arm": "2+5"}, "E02TH.21"),
        ("EC", {"arm": "4+1"}, "E03TH.21"),
        ("EC", {"arm": "1" + "+0" * 26}, "E03TH.22"),
        ("EC", {"mode": "overload"}, "E03TH.4"),
        ("SPP", {"mode": "ph-3"}, "E06TH.22"),
        ("EPC", {"arm": "2+0"}, "E07TH.22"),
        ("EPC", {"arm": "4", "mode": "wide", "distance": 9}, "E07TH.51"),
        ("EPC", {"mode": "wide", "effective_range": 9}, "E07TH.42"),
        ("EPC", {"mode": "pulsed", "distance": 9}, "E07TH.53"),
        ("SRC", {"game": "fc", "distance": 0}, "4ΩM2a"),
        ("SRC", {"game": "fc", "target": "drone", "distance": 1}, "4ΩM2"),
        ("SRC", {"game": "fc", "mode": "offensive", "distance": 3}, "4ΩM3a"),
        ("SRC", {"game": "fc", "mode": "offensive", "arm": "0"}, "4ΩM1a"),
        ("SRC", {"game": "fc", "mode": "overload"}, "4ΩM1c"),
        ("DISR", {"effective_range": 41}, "D6.123"),
        ("DISR", {"effective_range": 23, "mount": {"range": 22}}, "D6.123"),
    ],
)
def test_a_refusal_names_its_rule(label, options, rule):
    with pytest.raises(Refused) as refusal:
        answer(label, **{"distance": 2} | options)
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    ("label", "options", "reason"),
    [
        ("PHOT", {"arm": "5+4"}, "on turn 2 of arming"),
        ("PHOT", {"arm": "2+9/4"}, "steps of ½"),
        ("PHOT", {"game": "fc", "arm": "2+3"}, "steps of 2"),
        ("ADD", {}, "cannot fire at a ship"),
        ("DRN", {"distance": 25}, "ends at range 24"),
    ],
)
def test_a_refusal_cites_no_rule_whose_number_is_unconfirmed(label, options, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        answer(label, **{"distance": 2} | options)
    assert refusal.value.rule == ""


def shoot(box, impulse=None, mode=None):
    return fire(box, box.gun.way(mode) if mode else box.gun.ways[0], Shot(5), impulse)[0]


def test_the_refire_delay_runs_across_turns_in_sfb_only():
    def second_turn(game):
        return next_turn(shoot(next_turn(new_box(gun("DISR", game)), 2), 29 if game == "sfb" else 8), 2)

    with pytest.raises(Refused, match=r"before impulse 5 \(E1.5\)"):
        shoot(second_turn("sfb"), 4)
    assert shoot(second_turn("sfb"), 5).last_shot == (2, 5)
    assert shoot(second_turn("fc"), 1).last_shot == (2, 1)


@pytest.mark.parametrize(("label", "arm", "shots"), [("PH-G", [1], 4), ("PPD", [4, 4], 4), ("DRN-C", [0], 2)])
def test_shots_a_turn(label, arm, shots):
    box = new_box(gun(label))
    for energy in arm:
        box = next_turn(box, energy)
    for _ in range(shots):
        box = shoot(box)
    with pytest.raises(Refused, match=f"{shots} times a turn"):
        shoot(box)


def test_a_large_drone_takes_two_spaces():
    box = shoot(next_turn(new_box(gun("DRN", rounds=3)), 0), mode="Type IV")
    with pytest.raises(Refused, match="out of ammunition"):
        shoot(next_turn(box, 0), mode="type-iv")
    assert shoot(next_turn(box, 0)).rounds == 0


def test_a_fusion_beam_cools_for_a_turn_and_a_suicide_shot_destroys_it():
    fired = shoot(next_turn(new_box(gun("FUS")), 2))
    with pytest.raises(Refused, match="cooling"):
        next_turn(fired, 2)
    assert shoot(next_turn(next_turn(fired, 0), 7), mode="suicide").destroyed


def test_where_a_photons_power_may_come_from():
    with pytest.raises(Refused, match="warp power only"):
        next_turn(new_box(gun("PHOT")), 2, "impulse")
    with pytest.raises(Refused, match="reserve"):
        add_reserve(next_turn(new_box(gun("PHOT", "fc")), 0), 2)


def test_arming_sequences():
    assert [(each.way.name, str(each), each.rule) for each in arming_sequences(gun("SVC"))] == [
        ("standard", "2 + 2 + 2", "E02TH.21"),
        ("standard", "2 + 2 + 2 + hold 2", "E02TH.22"),
        ("fastload", "2 + 3", "E02TH.21"),
        ("overload", "2 + 2 + 4", "E02TH.41"),
        ("overload", "2 + 2 + 2 + reserve 2", "E02TH.41"),
        ("overload", "2 + 2 + 2 + hold 2 + reserve 2", "E02TH.41"),
    ]
    usual = (each for each in arming_sequences(gun("PL-R")) if each.way.name == "standard")
    assert [str(each) for each in usual] == ["2 + 2 + 5", "2 + 2 + delay 2 + 5"]
