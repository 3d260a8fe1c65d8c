"""A seeking weapon's page says what it takes to shoot one down."""

from cardgen.documents.weapons.odds import repeated_shot_panels
from cardgen.documents.weapons.shooting_down import defence_panels
from cardgen.rules.weapons.mounted import mounted
from tests.documents.test_weapon_tables import rows
from tests.reading import build, text_of
from tests.support import library_of, write_library

MISSILE = "weapon: MIS\ngame: fc\nchart: none\nseeking: yes\nas_target: tachyon_missile\nto_kill: 10\n"
FLAK = """\
weapon: FLAK
game: fc
ranges: [0, 1-2]
modes:
  standard: {hit: [1-4, 1-3], damage: {tachyon_missile: [6, 4], ship: 1}}
"""


def test_the_hits_and_shots_to_kill_follow_from_the_other_weapons_chart(tmp_path):
    library = library_of(tmp_path, MISSILE, FLAK)
    panel, by_shots = (p for p in defence_panels(library.armoury["fc"]["MIS"], library) if "flak" in p.name)
    assert rows(panel) == {
        "Range": "0 1–2",
        "Hit chance": "67% 50%",
        "Damage": "6 4",
        "Hits to kill": "2 3",
        "Shots, on average": "3.0 6.0",
    }
    # Two hits are needed, at two chances in three: 4/9, 20/27, 72/81.
    assert rows(by_shots)["Standard"].startswith("0% 44% 74% 89%")


def test_its_page_follows_the_charts_of_the_weapons_in_use(tmp_path):
    for damage, shots in (("[6, 4]", "3.0 6.0"), ("[10, 5]", "1.5 4.0")):
        library = write_library(tmp_path / "in", MISSILE, FLAK.replace("[6, 4]", damage))
        build(library, tmp_path / "out", "--sheets", "tables", "--only", "*mis")
        text = text_of((tmp_path / "out/weapons/fc-mis.pdf").read_bytes())
        assert shots in text
        assert "SRC" not in text


def test_repeated_shots_have_a_line_for_each_roll_to_hit(tmp_path):
    flak = FLAK.replace("[0, 1-2]", "[0, 1, 2, 3]\nshots: 3").replace("[1-4, 1-3]", "[1-3, -, 1-3, 1-3]")
    library = library_of(tmp_path, flak.replace("[6, 4]", "4"))
    (panel,) = repeated_shot_panels(mounted(library.armoury["fc"]["FLAK"], library))
    # A half, three quarters and seven eighths. It cannot fire at range 1.
    assert rows(panel) == {"Shots": "1 2 3", "Range 0": "50% 75% 88%", "Range 2–3": "50% 75% 88%"}
