"""A pack prints each ship as it is fitted, and all its papers agree."""

import pytest

from tests.commands.volumes import links, made
from tests.reading import page_texts, run
from tests.support import CRUISER, write_library

D7 = """\
ship: d7
like: test-ca
points: 120/100
refits:
  - {name: B, points: +7, changes: [{add: systems.apr, value: 2}, {set: shields, to: [30, 24, 22, 22]}]}
  - {name: K, needs: none, points: +3, changes: [{replace: weapons, from: 2 PH-3 360, to: 2 PH-2 360}]}
  - {name: Y+, needs: [B], points: +5, changes: [{add: weapons, value: 1 ADD}]}
  - {name: Cadet, needs: none, points: -10, changes: [{add: notes, value: May not overload.}]}
"""
RAIDER = """\
ship: raider
like: test-ca
weapons: [2 OPT FA, 1 OPT RA, 2 PH-3 360]
parts: {Boom: {systems: {bridge: 1}, weapons: [2 OPT FA]}}
"""
TUG = "{ship: tug, like: test-ca, name: Tug, type: TUG, points: 90, pods: [pod, pod]}"
POD = """\
ship: pod
name: Hangar Pod
type: POD
game: sfb
unit: pod
size_class: 4
points: 20
shields: [5, 5, 5, 5]
systems: {cargo: 4, shuttle: 3}
carries: [2 dart, 1 admin]
"""
DART = "{craft: dart, name: Dart, game: sfb, damage: 9, points: 9}"
TAIL_GUN = "{weapon: AFT, game: sfb, like: PH-1, arcs: [RA]}"
BOAT = """\
ship: pf
name: Gunboat
type: PF
game: sfb
unit: gunboat
size_class: 5
move_cost: 1/5
turn_mode: AA
points: 20
shields: [9, 6, 6, 6]
systems: {bridge: 1, left_warp: 3, right_warp: 3, impulse: 1}
weapons: [1 PH-3 360]
accept: [missing-track]
refits: [{name: Shield, points: +2, changes: [{add: shields.1, value: 3}]}]
"""
OLD_CARRIER = "{ship: old-cv, like: test-ca, fighters: 2}"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    texts = CRUISER, D7, RAIDER, TUG, POD, DART, TAIL_GUN, BOAT, OLD_CARRIER
    return write_library(tmp_path_factory.mktemp("library"), *texts)


@pytest.mark.parametrize(
    ("order", "added", "has", "lacks"),
    [
        ("d7", 0, ["none fitted"], ["APR", "Phaser-2", "Anti-drone", "Cadet"]),
        ("d7+k", 3, ["K 2 PH-3 360 become PH-2", "#4 · 18"], ["APR", "Anti-drone"]),
        ("d7+Y+", 7 + 5, ["APR", "Anti-drone", "#4 · 22"], ["Phaser-2"]),
        ("d7+Cadet+K+B", 7 + 3 - 10, ["APR", "Phaser-2", "May not overload."], ["Anti-drone"]),
    ],
)
def test_a_ship_has_the_refits_named_and_those_that_they_need(library, tmp_path, order, added, has, lacks):
    roster, card, form = page_texts(
        made("pack", library, tmp_path / "p.pdf", order, "--sheets", "cards,forms")
    )
    assert f"Total {100 + added} points" in roster
    assert f"economic values come to {120 + added}" in roster
    assert f"{120 + added}/{100 + added}" in card
    assert [words for words in has if words not in card] == []
    assert [words for words in [*lacks, "tick those"] if words in card] == []
    assert f"{120 + added}/{100 + added}" in form


def test_option_mounts_are_filled_in_order(library, tmp_path):
    orders = "raider+PHOT+disr+DRN-A", "raider+OPT+PH-1"
    roster, first, second = page_texts(
        made("pack", library, tmp_path / "p.pdf", *orders, "--sheets", "cards")
    )
    assert "1 PHOT, 1 DISR, 1 DRN-A, 2 PH-3" in roster
    assert "2 OPT, 1 PH-1, 2 PH-3" in roster
    assert ("Photon" in first, "OPT" in first, "OPT" in second, "Photon" in second) == (
        True,
        False,
        True,
        False,
    )


def test_what_cannot_be_fitted_is_refused(library, tmp_path):
    faults = {
        "d7+Q": "it has B, K, Y+ and Cadet",
        "d7+": "missing after a plus sign",
        "d7+PHOT": "no option mount for PHOT",
        "raider+PHTO": "did you mean PHOT?",
        "raider+PHOT+PHOT+PHOT+PHOT": "4 weapons for 3 option mounts",
        "raider+AFT": "AFT cannot have the arc FA",
    }
    result = run("pack", library, *faults, "-o", tmp_path / "p.pdf")
    assert result.exit_code == 1
    for line, (order, cause) in zip(result.stderr.splitlines(), faults.items(), strict=True):
        assert line.startswith(f"{order}: ")
        assert cause in line


def test_a_tug_brings_its_pods_and_their_craft(library, tmp_path):
    pack = made("pack", library, tmp_path / "p.pdf", "tug=Ox", "--sheets", "cards")
    roster, tug, first, second = page_texts(pack)
    assert f"1 ship and 2 pods Total {90 + 2 * (20 + 2 * 9)} points" in roster
    assert roster.count("2 Dart fighters 9 points each 18") == 2
    assert ("Ox" in tug, "POD #1" in first, "POD #2" in second) == (True, True, True)
    assert [page for _, page in links(pack, 0)] == [1, 2, 3]


def test_fighters_with_no_price_leave_no_total(library, tmp_path):
    roster = page_texts(made("pack", library, tmp_path / "p.pdf", "old-cv", "--sheets", "forms"))[0]
    assert "No total There is no point value for 2 fighters of no stated type." in roster
    assert "Without any craft, the force comes to 125 points." in roster


def test_a_doubtful_option_is_printed_with_a_warning(library, tmp_path):
    result = run("pack", library, "raider+PH-4", "--sheets", "forms", "-o", tmp_path / "p.pdf")
    assert (result.exit_code, "raider+PH-4: warning: only a base may carry PH-4" in result.stderr) == (
        0,
        True,
    )


def test_gunboats_that_are_fitted_alike_go_six_to_a_sheet(library, tmp_path):
    pack = made(
        "pack", library, tmp_path / "p.pdf", "pf:5", "pf+Shield=Wasp", "pf=Ant,Bee", "--sheets", "cards"
    )
    roster, first, refitted, last = page_texts(pack)
    assert f"8 gunboats Total {7 * 20 + 22} points" in roster
    assert [text.count("#1 ·") for text in (first, refitted, last)] == [6, 1, 1]
    assert ("PF #5" in first, "Ant" in first, "Wasp" in refitted, "Bee" in last) == (True, True, True, True)
    assert [page for _, page in links(pack, 0)] == [1, 1, 1, 1, 1, 2, 1, 3]
