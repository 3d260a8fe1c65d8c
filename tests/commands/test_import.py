import csv
import io
import re
from fractions import Fraction

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from cardgen.cli import main
from cardgen.errors import CardgenError
from cardgen.importer import table
from cardgen.importer.codes import codes
from cardgen.importer.importing import import_list
from cardgen.importer.ship_row import stand_in_track
from cardgen.library.numbers import unrounded
from tests.reading import files_in, run
from tests.support import write_library

CUTTER = {
    "Race": "Vorn",
    "Hull Type": "FF",
    "Class": "V-CT",
    "Class Type": "FRIGATE",
    "BPV": "61",
    "Size Class": "4",
    "Turn mode": "B",
    "Move Cost": "0.33",
    "HET Breakdown": "5",
    "Boarding Parties Base": "6",
    "Total Crew": "17",
    "Min Crew": "3",
    "Cloak": "",
    "Shield 1": "19",
    "Shield 2 _ 6": "15",
    "Shield 3 _ 5": "13",
    "Shield 4": "11",
    "Shield Total": "86",
    "Probes": "1",
    "T Bombs Base": "",
    "Shuttles Size": "2",
    "General Base": "1",
    "Fighter Bay 1": "",
    "Fighter Type 1": "",
    "Fighter Bay 2": "",
    "Fighter Type 2": "",
    "Armor": "",
    "Forward Hull": "3",
    "Center Hull": "0",
    "Aft Hull": "5",
    "Cargo": "",
    "Barracks": "",
    "Repair": "",
    "R_L_Warp": "7",
    "C_Warp": "",
    "Impulse": "2",
    "Apr": "1",
    "Battery": "2",
    "Bridge": "4",
    "Security": "",
    "Lab": "2",
    "Transporters": "1",
    "Tractors": "1",
    "Special Sensors": "",
    "Sensors": "5",
    "Scanners": "4",
    "Damage Control": "4",
    "Extra Damage": "3",
    "Refit Base Class": "",
    "Full Name": "Revenue Cutter",
    "YFA": "151",
}
MOUNTS = ["2 Dis2 FA", "1 ph1 FAL", "1 PH1 FAL", "1 ADD12 2"]
SLOTS = 40
FIRST_LINE = 3


def row(mounts=MOUNTS, **changes):
    cells = CUTTER | {column.replace("_", " "): value for column, value in changes.items()}
    assert cells.keys() == CUTTER.keys()
    weapons = [cell for mount in mounts for cell in mount.split(" ")]
    values = list(cells.values())
    return values[:18] + weapons + [""] * (3 * SLOTS - len(weapons)) + values[18:]


def grid(*rows):
    names, weapons = list(CUTTER), [f"Num Weapon_{slot} Arc" for slot in range(1, SLOTS + 1)]
    header = names[:18] + " ".join(weapons).replace("_", "\xa0").split(" ") + names[18:]
    return [["", "A comment"], [name.replace("\xa0", " ") for name in header], *rows]


def tabbed(lines):
    return "".join("\t".join(line) + "\r\n" for line in lines).encode()


def imported(folder, content):
    folder.mkdir(exist_ok=True)
    (folder / "list.txt").write_bytes(content)
    result = import_list(folder / "list.txt", folder / "out")
    opened = open_library(str(folder / "out")).or_raise()
    return result, opened.library


def ships_of(folder, *rows):
    result, library = imported(folder, tabbed(grid(*rows)))
    problems = [(problem.code, problem.place.line) for problem in result.problems]
    return {key: design.ship for key, design in library.designs.items()}, problems


def test_a_row_becomes_the_ship_that_it_describes(tmp_path):
    ships, problems = ships_of(tmp_path, row(Fighter_Bay_1="4", Fighter_Bay_2="2"))
    ship = ships["v-ct"]
    assert problems == []
    assert (ship.name, ship.type, ship.empire, ship.year) == ("Revenue Cutter", "CT", "Vorn", 151)
    assert (ship.points.combat, ship.move_cost, ship.turn_mode, ship.breakdown) == (
        61,
        Fraction(1, 3),
        "B",
        5,
    )
    assert ship.shields == (19, 15, 13, 11, 13, 15)
    assert ship.systems == {
        "bridge": 4,
        "forward_hull": 3,
        "aft_hull": 5,
        "left_warp": 7,
        "right_warp": 7,
        "impulse": 2,
        "apr": 1,
        "battery": 2,
        "lab": 2,
        "transporter": 1,
        "tractor": 1,
        "shuttle": 2 + 6,
        "probe": 1,
    }
    assert [(m.count, m.weapon, m.arc, m.range, m.rounds, m.reloads) for m in ship.weapons] == [
        (2, "DISR", "FA", 22, None, None),
        (2, "PH-1", "FA+L", None, None, None),
        (1, "ADD", None, None, 12, 2),
    ]
    assert (ship.crew, ship.fighters, ship.shuttles, ship.t_bombs, ship.excess_damage) == (17, 6, 0, 0, 3)
    assert [(each.count, each.craft) for each in ship.carries] == [(1, "admin")]
    assert [len(track) for track in (ship.sensor, ship.scanner, ship.damage_control)] == [5, 4, 4]
    for path in (["sensor"], ["scanner"], ["damage_control"], ["weapons", 0, "range"]):
        assert ship.is_provisional(*path)
    assert not ship.is_provisional("shields")


def test_every_code_in_the_tables_means_something(tmp_path):
    weapons = [f"1 {code} {'1' if each.rack else 'FA'}" for code, each in codes().weapons.items()]
    arcs = [f"1 Ph3 {code}" for code in codes().arcs | codes().inferred_arcs]
    _, library = imported(
        tmp_path, tabbed(grid(row(weapons[:SLOTS]), row(weapons[SLOTS:] + arcs, Class="B")))
    )
    assert len(library.designs) == 2
    assert library.own_weapons == set()
    assert library.settings.uncharted.arcs == ()


def test_unknown_codes_are_declared_and_kept(tmp_path):
    mounts = ["2 PhZ WING", "1 DroQ 3", "1 ESG ", "1 ../x FA", "1 Ph2 ", "1 DISR FA"]
    result, library = imported(tmp_path, tabbed(grid(row(mounts, Turn_mode="h"))))
    ship, armoury = library.designs["v-ct"].ship, library.armoury["sfb"]
    assert [(mount.weapon, mount.arc) for mount in ship.weapons] == [
        *[("PHZ", "WING"), ("DROQ", None), ("ESG", None)],
        *[("WX", "FA"), ("PH-2", "UNKNOWN"), ("DISR", "FA")],
    ]
    assert ship.weapons[1].reloads == 3
    assert not armoury["PHZ"].has_chart
    assert armoury["PHZ"].is_provisional("destroyed_on")
    assert armoury["DISR"].has_chart
    assert library.settings.uncharted.model_dump() == {"arcs": ("UNKNOWN", "WING"), "turn_modes": ("H",)}
    assert [problem.code for problem in result.problems] == ["blank-cell"]


def test_bases_are_imported_and_scenery_is_not(tmp_path):
    ships, problems = ships_of(
        tmp_path,
        row(Class="V-BS", Hull_Type="BS", Move_Cost="", Turn_mode="G", HET_Breakdown=""),
        row(Class="V-PF", Hull_Type="FTR", Class_Type="PF"),
        row(Class="Rock", Hull_Type="Asteroid"),
        row(Class="World", Hull_Type="Planet", Battery="x"),
        row(Class="Gnat", Hull_Type="FTR", Class_Type="SPECIAL"),
    )
    assert ({key: ship.base for key, ship in ships.items()}, problems) == ({"v-bs": True, "v-pf": False}, [])


def test_ids_stay_distinct_and_inside_the_folder(tmp_path):
    classes = ["V-POL", "V-POL+", "V-POL-", "v-pol", "../../up", "AUX", "Empire"]
    ships, problems = ships_of(tmp_path, *(row(Class=name, Race="../Templates") for name in classes))
    assert set(ships) == {"v-pol", "v-pol-plus", "v-pol-minus", "v-pol-2", "up", "aux-ship", "empire-ship"}
    assert problems == [("repeated-class", FIRST_LINE + 3)]


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (row(Battery="4+B17"), "bad-cell"),
        (row(Lab="-2"), "bad-cell"),
        (row(Lab="2.5"), "bad-cell"),
        (row(Move_Cost="01-Mar"), "bad-cell"),
        (row(BPV="1,250"), "bad-cell"),
        (row(Bridge=""), "bad-cell"),
        (row(Size_Class="8"), "bad-cell"),
        (row(["two Ph1 FA"]), "bad-cell"),
        (row(Cargo="999", Armor="999"), "over-limit"),
        (row()[:30], "bad-row"),
        ([*row(), "stray"], "bad-row"),
    ],
)
def test_a_bad_row_is_reported_by_line_and_the_rest_import(tmp_path, bad, code):
    ships, problems = ships_of(tmp_path, row(Class="A"), bad, row(Class="B"))
    assert (set(ships), problems) == ({"a", "b"}, [(code, FIRST_LINE + 1)])


def test_shields_that_do_not_add_up_are_provisional(tmp_path):
    ships, problems = ships_of(tmp_path, row(Shield_Total="90"))
    assert problems == [("shield-total", FIRST_LINE)]
    assert ships["v-ct"].is_provisional("shields")


@pytest.mark.parametrize(
    ("separator", "encoding"),
    [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), (";", "utf-8")],
)
def test_a_list_saved_from_a_spreadsheet_reads_the_same(tmp_path, separator, encoding):
    name = 'Frégate "Zoë"; no. 2, late: #1'
    clean, _ = imported(tmp_path / "clean", tabbed(grid(row(Full_Name=name))))
    lines = grid([], row(Full_Name=name.replace(" no", "\nno"), Move_Cost="0,33", Lab="2,00", BPV=" 61 "))
    lines[1] = [column.upper() for column in lines[1]]
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([["My fleet"], [], *lines])
    result, library = imported(tmp_path / "saved", saved.getvalue().encode(encoding))
    assert result.conversion.files == clean.conversion.files
    assert library.designs["v-ct"].ship.name == name


@pytest.mark.parametrize("name", ["Тяжёлый крейсер", "Καταδρομικό", "Mk½"])
def test_valid_utf_8_is_read_as_utf_8(tmp_path, name):
    assert imported(tmp_path, tabbed(grid(row(Full_Name=name))))[1].designs["v-ct"].ship.name == name


def test_a_stray_quote_does_not_swallow_later_rows(tmp_path):
    ships, _ = ships_of(tmp_path, row(Class="A", Full_Name='"Old'), row(Class="B", Full_Name='New"'))
    assert [ship.name for ship in ships.values()] == ['"Old', 'New"']


def test_columns_are_matched_by_header(tmp_path):
    lines = [[*line[:2], *line[-3:-1], *line[2:-3]] for line in grid(row())[1:]]
    ship = imported(tmp_path, tabbed(lines))[1].designs["v-ct"].ship
    assert (ship.name, ship.year, ship.excess_damage) == ("Revenue Cutter", None, 3)


def test_existing_files_are_kept(tmp_path):
    ships_of(tmp_path, row())
    file = tmp_path / "out/vorn/v-ct.yaml"
    file.write_text(edited := file.read_text().replace("lab: 2", "lab: 3"))
    (tmp_path / "list.txt").write_bytes(tabbed(grid(row(), row(["1 Ph1 WING"], Class="V-DD"))))
    result = import_list(tmp_path / "list.txt", tmp_path / "out")
    assert file.read_text() == edited
    assert [problem.code for problem in result.problems] == ["file-kept"]
    assert run("check", tmp_path / "out").exit_code == 0
    assert result.summary().startswith("Imported 1 ship into")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no-header"),
        (bytes(range(256)), "bad-encoding"),
        (b"Race\tClass\nVorn\tV-CT", "lacks Hull Type"),
        (tabbed(grid()), "no-ships"),
        (b"\n" * (table.MOST_LINES + 1), "limit of 50,000 lines"),
        (b"," * (table.LONGEST_LINE + 1), "longer than 20,000"),
    ],
    ids=range(6),
)
def test_what_is_no_ship_list_is_refused_and_writes_nothing(tmp_path, content, words):
    with pytest.raises(CardgenError, match=words):
        imported(tmp_path, content)
    assert not (tmp_path / "out").exists()


def test_the_command_exits_1_only_if_a_row_was_lost(tmp_path):
    def run(*rows):
        (tmp_path / "list.txt").write_bytes(tabbed(grid(*rows)))
        return CliRunner().invoke(main, ["import", str(tmp_path / "list.txt"), "-o", str(tmp_path / "out")])

    assert run(row(Shield_Total="1")).exit_code == 0
    result = run(row(Class="A"), row(Lab="x"))
    assert result.exit_code == 1
    assert re.search(r"list.txt:4:1: error \[bad-cell\] V-CT is not imported: Lab is 'x'", result.stderr)
    assert "Imported 1 ship" in result.stdout


@pytest.mark.parametrize(
    ("listed", "exact"),
    [
        ("0.33", "1/3"),
        ("0.66", "2/3"),
        ("0.67", "2/3"),
        ("0.83", "5/6"),
        ("1.33", "4/3"),
        ("0.16", "1/6"),
        ("0.1", "1/10"),
        ("0.15", "3/20"),
        ("0.3", "3/10"),
    ],
)
def test_rounded_move_costs_are_restored(listed, exact):
    assert unrounded(Fraction(listed)) == Fraction(exact)


@given(key=st.sampled_from(sorted(codes().stand_in_tracks)), length=st.integers(0, 60))
def test_a_stand_in_track_has_its_length_and_only_gets_worse(key, length):
    track = list(stand_in_track(key, length))
    assert len(track) == length
    assert track == sorted(track, reverse=key != "scanner")


# The font has these.
LETTERS = st.characters(max_codepoint=0xFF) | st.sampled_from("ЖΩ–“")
CELLS = st.text(LETTERS, max_size=6) | st.sampled_from(
    ["", "0", "999", "1/3", "9999", "0.001", "+", "A+", "null", "1 - 2", "a (1)", "X" * 300]
)
USED_COLUMNS = [*range(33), *range(18 + 3 * SLOTS, len(row()))]


@settings(max_examples=25)
@given(edits=st.lists(st.dictionaries(st.sampled_from(USED_COLUMNS), CELLS, max_size=4), max_size=12))
def test_whatever_is_imported_passes_check(tmp_path_factory, edits):
    rows = [[edit.get(column, cell) for column, cell in enumerate(row())] for edit in edits]
    result, library = imported(tmp_path_factory.mktemp("fuzz"), tabbed(grid(row(), *rows)))
    assert set(library.designs) == set(result.conversion.ships)


def test_mines_gunboats_and_the_year_are_kept_and_the_rest_is_named(tmp_path):
    more = {"Nuclear Mine Base": "1", "Mech Tractors": "2", "SFB Year First Available": "177", "Stealth": "2"}

    lines = grid(row(YFA="", Fighter_Bay_1="2", Fighter_Type_1="V-PF"))
    header = next(line for line in lines if "Race" in line)
    header += more
    lines[-1] += more.values()
    result, library = imported(tmp_path, tabbed(lines))
    ship = library.designs["v-ct"].ship
    assert (ship.year, ship.fighters, ship.tracks) == (177, 0, {"Mines": 1, "Gunboats": 2})
    assert ship.systems["mech_link"] == 2 and "video game" in ship.notes[0]
    assert ship.is_provisional("carries", 0)
    assert "Stealth" in result.summary() and "video game" in result.summary()


def test_an_import_into_a_library_goes_by_ids(tmp_path):
    mine = {
        "cardgen.yml": "title: Mine",
        "a.yaml": "empire: Vorn\n---\n{weapon: DROQ, like: DRN-A, game: sfb}",
    }
    library = write_library(tmp_path / "out", files=mine)
    (tmp_path / "list.txt").write_bytes(tabbed(grid(row(["1 DroQ 2", "1 Ph1 WING"]))))
    assert run("import", tmp_path / "list.txt", "-o", library).exit_code == 0
    assert files_in(library).keys() == {*mine, "vorn/v-ct.yaml"}
    assert run("check", library).exit_code == 0
