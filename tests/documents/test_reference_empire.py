import re

from tests.reading import build, page_texts, text_of
from tests.support import CRUISER, write_library

REFIT = """\
refits:
  - name: Plus
    year: 168
    points: +9
    changes: [{set: systems.apr, to: 2}, {add: weapons, value: 2 PHOT FA}]
"""
FC_SHIP = """\
ship: test-ff
name: Frigate
empire: Testers
game: fc
move_cost: 1/2
turn_mode: B
frame: 2
damage_control: 2
shields: [18, 16, 16, 16]
systems: {bridge: 2, forward_hull: 4, left_warp: 6, right_warp: 6, impulse: 3}
weapons: [2 PH-2 FA]
"""


def sheet(folder, *texts):
    library = write_library(folder / "library", *texts)
    build(library, folder / "out", "--sheets", "reference", "--only", "testers")
    return (folder / "out/reference/empire-testers.pdf").read_bytes()


def test_each_bundled_empire_has_one_page(tmp_path):
    build("@bundled", tmp_path, "--sheets", "reference", "--only", "empire-*")
    pages = {path.stem: page_texts(path.read_bytes()) for path in tmp_path.glob("reference/empire-*.pdf")}
    assert [len(texts) for texts in pages.values()] == [1] * 6
    assert "Using the HDR" in pages["empire-tartelles"][0]
    assert "Using the SRC" in pages["empire-aurora"][0]


def test_the_roster_gives_each_ship_and_what_its_refit_changes(tmp_path):
    words = text_of(sheet(tmp_path, CRUISER + REFIT + "provisional: [points]\n"))
    assert "CA Heavy Cruiser 125† 3 1 C 34 30/24/20/18 4 PH-1, 2 PH-3" in words
    assert "Plus refit Y168 +9 36 4 PH-1, 2 PH-3, 2 PHOT" in words
    assert "Using the PHOT" in words
    # The phaser-1 chart's first column is 9, 8, 7, 6, 5 and 4.
    assert f"Phaser-1 (PH-1) {39 / 6} " in words


def test_each_game_has_its_own_page(tmp_path):
    sfb, fc = page_texts(sheet(tmp_path, CRUISER, FC_SHIP))
    assert ("Heavy Cruiser" in sfb, "Frigate" in sfb, "PH-2" in sfb) == (True, False, False)
    assert ("Heavy Cruiser" in fc, "Frigate" in fc, "PH-2" in fc) == (False, True, True)


def test_one_dagger_covers_a_table_that_is_wholly_provisional(tmp_path):
    words = text_of(sheet(tmp_path, re.sub(r"weapons:(.|\n  -)*", "weapons: [2 BLH FA, 2 BLL 360]", CRUISER)))
    averages = words.partition("Average damage by weapon†")[2].partition("Provisional")[0]
    assert re.search(r"Light blaster \(BLL\)( \d\.\d){6}", averages)


def test_a_long_roster_runs_on_from_the_cheapest_ship_and_loses_nothing(tmp_path):
    ships = [f"ship: s{n}\nlike: test-ca\nname: Hull number {n}\npoints: {400 - n}\n" for n in range(1, 91)]
    name = " ".join(f"Word{letter}" for letter in "abcdefghijklmnop")
    pdf = sheet(tmp_path, CRUISER.replace("Heavy Cruiser", name), "---\n".join(ships))
    words = text_of(pdf)
    assert len(page_texts(pdf)) == 2
    assert re.findall(r"Hull number (\d+)", words) == [str(n) for n in range(90, 0, -1)]
    assert re.findall(r"Word[a-z]", words) == name.split()
