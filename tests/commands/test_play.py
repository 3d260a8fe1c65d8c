"""`cardgen play`, saved battles, and `pack --damage`."""

import ctypes
import json
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.library.problems import ProblemsError
from cardgen.play.battle import MOST_BYTES, VERSION, read_battle
from tests.commands.playing import TABLET, data_in, device, play_page, ticked
from tests.reading import page_texts, run
from tests.support import CRUISER, write_library

STORED = Path(__file__).parents[1] / "stored"
STORED_LIBRARY = STORED / "format-1/library"
RED = (0xB3, 0x00, 0x2D)
SHIP = CRUISER.replace("2 PH-3 360", "1 DRN-A")
REACTOR = "system: core\nname: Core\ngame: sfb\nfamily: power\npower: fusion\ndestroyed_on: apr\nsection: aft"
SIX = ("wicasa-pf", "manitutanka-cv", "tartelles-dn", "tartelles-bs", "lan-dn", "aurora-bc")
each_version = pytest.mark.parametrize(
    "file", [STORED / f"battle-{n + 1}/battle.json" for n in range(VERSION)]
)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"), SHIP)


def battle(folder, ships, force=("test-ca",), scale="squadron"):
    saved = {"format": "cardgen battle", "version": 1, "force": {"ships": list(force), "scale": scale}}
    (folder / "battle.json").write_text(json.dumps(saved | {"ships": ships}, indent=1), encoding="utf-8")
    return folder / "battle.json"


def packed(library, file, folder, *words):
    result = run("pack", library, *words, "--damage", file, "--sheets", "cards", "-o", folder / "pack.pdf")
    assert result.exit_code == 0, result.output
    return folder / "pack.pdf", result.stderr


def crossed(pdf, page, ship):
    """The ids of the boxes that are red at their middle, at the places where the play page has them."""
    picture = pypdfium2.PdfDocument(pdf)[page].render(scale=3).to_pil().convert("RGB")
    return {
        box_id
        for group in ship["groups"]
        for box_id, _, _, x, y, size in group["boxes"]
        if picture.getpixel((int(3 * (x + size / 2)), int(3 * (y + size / 2)))) == RED
    }


def crosses_on(pdf):
    """For each page, how many crosses there are. Each is two strokes."""
    raw, counts = pypdfium2.raw, []
    for page in pypdfium2.PdfDocument(pdf):
        counts.append(0)
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            channels = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetStrokeColor(path, *channels)
            if tuple(channel.value for channel in channels[:3]) == RED:
                counts[-1] += raw.FPDFPath_CountSegments(path) // 4
    return counts


def test_six_large_ships_stay_under_a_megabyte_and_every_hit_has_its_box(tmp_path):
    file = play_page("@bundled", tmp_path / "play.html", *SIX)
    assert file.stat().st_size < 1_000_000
    for ship in data_in(file)["ships"]:
        ids = [box[0] for group in ship["groups"] for box in group["boxes"]]
        hit = [box for each in (*ship["hits"]["shields"], *ship["hits"]["targets"]) for box in each["boxes"]]
        assert len(ids) == len(set(ids)) and len(hit) == len(set(hit))
        assert set(ship["energy"]["power"]) < set(hit) < set(ids)
        assert {box for box in ids if box.startswith("weapon.")} < set(hit)


def test_the_same_force_gives_the_same_bytes_and_no_local_path(library, tmp_path):
    first, second = (
        play_page(library, tmp_path / name, "test-ca").read_bytes() for name in ("a.html", "b.htm")
    )
    assert first == second and library.name.encode() not in first


def test_it_refuses_a_pdf_no_ships_and_a_file_that_is_not_its_own(library, tmp_path):
    assert run("play", library, "test-ca", "-o", tmp_path / "play.pdf").exit_code == 2
    assert run("play", library).exit_code == 2
    (tmp_path / "mine.html").write_text("Mine")
    assert "--force" in run("play", library, "test-ca", "-o", tmp_path / "mine.html").stderr
    assert (tmp_path / "mine.html").read_text() == "Mine"


def test_a_scenario_gives_every_side_and_its_battle_prints_them(tmp_path):
    sides = "[{name: Red, ships: [{ship: test-ca=Ajax}]}, {name: Blue, ships: [{ship: test-ca=Hector}]}]"
    library = write_library(
        tmp_path / "library", SHIP, f"scenario: SL9\nname: Duel\ngame: sfb\nsides: {sides}"
    )
    data = data_in(play_page(library, tmp_path / "play.html", "--scenario", "duel"))
    assert [(ship["side"], ship["name"]) for ship in data["ships"]] == [("Red", "Ajax"), ("Blue", "Hector")]
    saved = data["blank"] | {"ships": {data["ships"][1]["key"]: {"marked": ["lab.1", "lab.2"]}}}
    (tmp_path / "battle.json").write_text(json.dumps(saved))
    assert crosses_on(packed(library, tmp_path / "battle.json", tmp_path)[0]) == [0, 0, 0, 2]


def test_a_kind_of_power_with_no_line_of_its_own_is_counted_once(tmp_path):
    library = write_library(tmp_path / "library", REACTOR, SHIP.replace("lab: 4", "core: 3\n  awr: 2"))
    (ship,) = data_in(play_page(library, tmp_path / "play.html", "test-ca"))["ships"]
    supplies = [line["boxes"] for line in ship["energy"]["lines"] if line["role"] == "supply"]
    assert sum(map(len, supplies)) == len(ship["energy"]["power"]) == 15 + 15 + 4 + 3 + 2


def test_pack_crosses_off_just_the_ticked_boxes_of_the_right_copy(library, tmp_path):
    marked = ["shield_3.7", "lab.2", "weapon.2 PH-1 FA", "crew.33", "sensor.1"]
    record = {"marked": marked, "written": {"DRN-A.ammunition.A.2": "<W>"}}
    file = battle(tmp_path, {"test-ca #2": record, "test-ca=Ajax": {"destroyed": True}}, ["test-ca:3=Ajax"])
    pdf, said = packed(library, file, tmp_path)
    ships = data_in(play_page(library, tmp_path / "play.html", "test-ca:3=Ajax"))["ships"]
    assert [crossed(pdf, page, ships[page - 1]) for page in (2, 3)] == [set(), set(marked)]
    found = [("DESTROYED" in text, "<W>" in text) for text in page_texts(pdf)[1:]]
    assert found == [(True, False), (False, False), (False, True)] and "warning" not in said


def test_pack_takes_the_damage_into_another_force_and_names_what_has_no_place(library, tmp_path):
    ships = {
        "test-ca=Ajax": {"marked": ["lab.1", "lab.5", "weapon.1 PH-2 FA"]},
        "test-ca=Paris": {"marked": ["lab.1"]},
    }
    pdf, said = packed(library, battle(tmp_path, ships), tmp_path, "test-ca=Hector,Ajax")
    assert crosses_on(pdf) == [0, 0, 1]
    assert "has 1 marked box of LAB and 1 marked box of weapon 1 PH-2 FA;" in said
    assert "test-ca=Paris: warning" in said


def test_a_box_of_a_rack_keeps_its_id_when_another_rack_changes_size(tmp_path):
    def ids(rounds):
        racks = f"{{mount: 1 DRN-A, rounds: {rounds}, reloads: {rounds}}}\n  - {{mount: 6 DRN-A, reloads: 1}}"
        library = write_library(tmp_path / "library", SHIP.replace("1 DRN-A", racks))
        (ship,) = data_in(play_page(library, tmp_path / "play.html", "test-ca"))["ships"]
        return {box[0] for group in ship["groups"] for box in group["boxes"] if box[0].startswith("DRN-A.")}

    smaller, larger = ids(2), ids(3)
    lost = {"DRN-A.ammunition.A.5", "DRN-A.ammunition.A.6", "DRN-A.reloads.A~3"}
    assert larger ^ smaller == lost and "DRN-A.ammunition.G.8" in smaller


@pytest.mark.parametrize(("scale", "page"), [("squadron", 0), ("fleet", 1)])
def test_a_two_sided_card_is_crossed_off_on_the_side_that_fought(tmp_path, scale, page):
    file = battle(tmp_path, {"aurora-bc": {"marked": ["bridge.1"]}}, ["aurora-bc"], scale)
    assert crosses_on(packed(STORED_LIBRARY, file, tmp_path, "--duplex")[0])[-2:] == [1 - page, page]


def test_each_boat_of_a_flotilla_has_its_own_damage(tmp_path):
    ships = {"wicasa-pf": {"marked": ["bridge.1"]}, "wicasa-pf #2": {"marked": ["bridge.1", "crew.1"]}}
    pdf, said = packed("@bundled", battle(tmp_path, ships, ["wicasa-pf:2"]), tmp_path)
    first = data_in(play_page("@bundled", tmp_path / "play.html", "wicasa-pf"))["ships"][0]
    assert crosses_on(pdf) == [0, 3] and crossed(pdf, 1, first) == {"bridge.1"} and "warning" not in said


@each_version
def test_a_stored_battle_prints_and_opens_whole(file, browser, tmp_path):
    saved = json.loads(file.read_text(encoding="utf-8"))
    pdf, said = packed(STORED_LIBRARY, file, tmp_path)
    assert "warning" not in said
    assert sum(crosses_on(pdf)) >= sum(len(ship["marked"]) for ship in saved["ships"].values()) > 0
    with device(browser, **TABLET) as open_tab:
        page = open_tab(play_page(STORED_LIBRARY, tmp_path / "play.html", *saved["force"]["ships"]))
        page.set_input_files("#file", file)
        page.get_by_text("Turn 2").wait_for()
        assert ticked(page) == set(saved["ships"]["tartelles-ca=Iron Duke"]["marked"])
        assert page.inner_text("#notices") == ""


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"lab.1"', "7", 13, "ships.test-ca.marked.0"),
        ('"marked"', '"ticked"', 12, "ships.test-ca.ticked"),
        ('"lab.1"', '"lab.1",', 14, "not a saved battle"),
        ('"version": 1', '"version": 2', 3, "upgrade cardgen"),
        ("cardgen battle", "other", 1, "not a saved battle"),
        ('"lab.1"', "[" * 100_000, 13, "not a saved battle"),
        ('"lab.1"', '"lab.1",' * 20_000 + '"lab.1"', 12, "at most 20000"),
        ("squadron", "x" * MOST_BYTES, 1, "at most 5 MB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_line_and_cause(library, tmp_path, old, new, line, cause):
    file = battle(tmp_path, {"test-ca": {"marked": ["lab.1"]}})
    file.write_text(file.read_text().replace(old, new))
    result = run("pack", library, "--damage", file, "-o", tmp_path / "pack.pdf")
    assert result.exit_code == 1 and f"battle.json:{line}:" in result.stderr and cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_file_that_an_editor_has_saved_reads_the_same(tmp_path, encoding):
    file = battle(tmp_path, {"test-ca=Zoë": {"energy": {"1": {"Movement": "1½"}}}})
    clean = read_battle(file)
    text = json.dumps(json.loads(file.read_text()), indent="\t", ensure_ascii=False)
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert read_battle(file) == clean


@settings(max_examples=80)
@given(st.data())
def test_any_damage_to_a_file_is_read_or_refused_by_name(tmp_path_factory, data):
    content = (STORED / "battle-1/battle.json").read_bytes()
    start, length = data.draw(st.integers(0, len(content))), data.draw(st.integers(0, 30))
    filling = data.draw(
        st.binary(max_size=6) | st.sampled_from([b"null", b"[]", b"{}", b"-1", b'""', b"1e999"])
    )
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    file.write_bytes(content[:start] + filling + content[start + length :])
    try:
        assert read_battle(file).version == VERSION
    except ProblemsError as error:
        assert [problem.code for problem in error.problems] == ["bad-battle"]


def test_a_sign_in_the_title_that_the_font_lacks_does_not_stop_the_printing(library, tmp_path):
    file = battle(tmp_path, {}, ["test-ca"])
    file.write_text(json.dumps(json.loads(file.read_text()) | {"title": "Raid 🚀"}))
    assert "Raid, turn" in page_texts(packed(library, file, tmp_path)[0])[0]
