import re
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.documents.reference.damage_allocation import damage_allocation_panel
from cardgen.documents.rows import runs
from tests.reading import boxes_by_colour, build, page_texts, text_of
from tests.support import CRUISER, library_of, write_library

FC_WEAPON = "weapon: ZAP\ngame: fc\nlike: PH-3\nname: Zapper\n"
FC_ROW = (
    "[lab/tractor, phaser, torpedo, f hull, impulse, battery, l warp, shuttle, bridge*, any weapon/frame]"
)
FC_CHART = "rules: fc\ndamage_allocation:\n  rows:\n" + "".join(f"    {n}: {FC_ROW}\n" for n in range(2, 7))


def sheet(folder, game, *texts, theme="colour"):
    library = write_library(folder / "library", CRUISER, FC_WEAPON, *texts)
    build(library, folder / "out", "--sheets", "reference", "--only", game, "--theme", theme)
    return (folder / "out/reference" / f"{game}.pdf").read_bytes()


@pytest.fixture(scope="module")
def sfb(tmp_path_factory):
    return sheet(tmp_path_factory.mktemp("sfb"), "sfb")


@pytest.fixture(scope="module")
def fc(tmp_path_factory):
    return sheet(tmp_path_factory.mktemp("fc"), "fc")


def test_each_game_has_a_front_and_a_back(sfb, fc):
    assert (len(page_texts(sfb)), len(page_texts(fc))) == (2, 2)


def test_a_speed_moves_whenever_it_has_earned_another_hex(sfb):
    earned = dict.fromkeys(range(32, 0, -1), Fraction())
    numbers = list(earned)
    for impulse in range(1, 33):
        before, earned = earned, {speed: hexes + Fraction(speed, 32) for speed, hexes in earned.items()}
        moves = [int(hexes) for speed, hexes in earned.items() if int(hexes) > int(before[speed])]
        numbers += [impulse, *moves, impulse]
    assert "".join(map(str, numbers)) in page_texts(sfb)[0].replace(" ", "")


@pytest.mark.parametrize(
    "words",
    [
        "4 Roll for lock-on 5 Initial activity",
        "C 2–4 5–9 10–14 15–20 21–27 28+",
        "2 1½ 1+3 6",
        "3 1 1+1 4 ",
        "Net ECM 0 1–3 4–8 9–15 16–24 25–35 36–48 Shift 0 +1 +2 +3 +4 +5 +6",
        "Shuttle 12–24 25+",
        "at least 8 impulses after the last",
        "7 CARGO F HULL BTTY C WARP SHUTTLE APR LAB PHASER ANY WARP PRB A HULL ANY WPN EXCESS",
        "3 PRB TRAN TRAC",
        "Lost to phaser hits. 2 for PH-3; 4 for PH-2; 5 for PH-1",
        "FX FA+L+R",
    ],
)
def test_the_sfb_sheet_gives_the_rules(sfb, words):
    assert words in text_of(sfb)


def test_the_fc_sheet_carries_the_standard_weapons_and_no_other(fc):
    front, back = page_texts(fc)
    assert "Sub-pulse 2 – – – MOVE MOVE MOVE MOVE MOVE MOVE" in front
    assert "B 2 3 4 D 2 4 5" in front
    assert "1 9 8 7 6 5 5 4 3 2" in back
    assert "Photon torpedo (PHOT)" in back
    assert "Zapper" not in back
    assert "Short-range cannon" not in back


def test_a_chart_known_in_part_is_not_printed(fc, tmp_path):
    assert "Damage allocation" not in text_of(fc)
    assert "chart that came with your game" in text_of(fc)
    assert damage_allocation_panel(library_of(tmp_path).games["fc"]) is None


def test_a_library_can_complete_the_chart_and_patch_a_standard_weapon(tmp_path):
    patch = "weapon: PH-1\ngame: fc\nlike: PH-1\nname: House phaser\n"
    front, back = page_texts(sheet(tmp_path, "fc", FC_CHART, patch))
    assert "6 LAB TRAC PHASER TORP F HULL IMP BTTY L WARP SHTL BRDG ANY WPN FRAME" in back
    assert "underlined: once a volley" in back
    assert "House phaser (PH-1)" in back
    assert "came with your game" not in front


def test_a_library_s_rules_print_whole_with_their_daggers(tmp_path):
    steps = "".join(f"      - {{name: Step {n}., description: {'word ' * 20}}}\n" for n in range(30))
    rules = f"""\
rules: sfb
provisional: [turn_modes.G, repair.lab, damage_allocation.rows.7]
sequence:
  - name: Everything
    steps:
{steps}
movement: {{impulses: 12}}
turn_modes: {{G: [2-3, 4+]}}
notes:
  house_rules: [{{name: Snacks, description: The <b>winner</b> pays.}}]
"""
    # A reader may take the gap before a raised dagger for a space.
    words = text_of(sheet(tmp_path, "sfb", rules)).replace(" †", "†")
    assert [n for n in range(30) if f"Step {n}." not in words] == []
    assert "4 Roll for lock-on 5 Initial activity" not in words
    for expected in ("G 2–3† 4+†", "IMPULSE LAB†", "7 CARGO† F HULL†", "Snacks. The <b>winner</b> pays."):
        assert expected in words
    assert "12 11 10 9 8 7 6 5 4 3 2 1 1 1 1 2 2 1" in words
    assert "14 13 12" not in words


def test_the_longest_descriptions_run_on(tmp_path):
    words = [f"w{n}" for n in range(1000)]
    text = " ".join(words)
    rules = f"rules: fc\nnotes: {{fire: [{{name: A, description: {text}}}]}}\n"
    rules += f"manoeuvres: {{het: {{name: B, cost: 5, description: {text}}}}}\n"
    assert sorted(re.findall(r"\bw\d+", text_of(sheet(tmp_path, "fc", rules)))) == sorted(words * 2)


def test_low_ink_has_no_tints(tmp_path):
    pdf = sheet(tmp_path, "sfb", theme="low-ink")
    assert {colour for page in (0, 1) for colour in +boxes_by_colour(pdf, page)} <= {"#000000", "#ffffff"}


@given(st.lists(st.integers(1, 12)), st.integers(1, 20))
def test_runs_keep_everything_in_order_and_within_the_limit(sizes, most):
    found = list(runs(sizes, lambda size: size, most))
    assert [size for run in found for size in run] == sizes
    assert all(len(run) == 1 or sum(run) <= most for run in found)
    assert all(sum(run) + after[0] > most for run, after in pairwise(found))
