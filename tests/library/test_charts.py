import io
from datetime import datetime

import pytest
from openpyxl import Workbook

from tests.library.samples import BEAM, LANCE, found
from tests.support import library_of, opened

CSV = """\
Range,0,1,2,3-4,5-8
Hit (standard),-,1-5,1-4,1-4,1-2
Damage (standard),-,8,6,4,0.5
Hit (overload),1-6,1-5,1-4,1-4,-
Damage (overload),16,16,12,8,-
"""
ROWS = [line.split(",") for line in CSV.splitlines()]
REAL = "{weapon: RL, game: sfb, like: LNC, chart: %s}"


def workbook(*sheets, merge=None):
    book, content = Workbook(), io.BytesIO()
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save(content)
    return content.getvalue()


def weapon_from(folder, content, name="real.csv"):
    return library_of(folder, LANCE, REAL % name, files={name: content}).armoury["sfb"]["RL"]


def problems_of(folder, content, name="real.csv"):
    problems = opened(folder, LANCE, REAL % name, files={name: content}).problems
    assert {problem.place.file.rpartition("/")[2] for problem in problems} == {name}
    return problems


def test_a_chart_file_replaces_a_provisional_chart(tmp_path):
    weapon = weapon_from(tmp_path, CSV)
    assert weapon.source.data["modes"]["standard"] == {
        "arm": "2+2",
        "hold": "1",
        "hit": ["-", "1-5", "1-4", "1-4", "1-2"],
        "damage": ["-", "8", "6", "4", "0.5"],
    }
    assert weapon.provisional == ()


def test_rows_that_the_file_lacks_stay_provisional(tmp_path):
    weapon = weapon_from(tmp_path, CSV[: CSV.index("Hit (overload)")])
    assert weapon.provisional == ("modes.overload.hit", "modes.overload.damage")


@pytest.mark.parametrize(
    "content",
    [
        CSV.replace(",", ";").replace("0.5", "0,5"),
        CSV.replace(",", "\t").encode("utf-16"),
        CSV.replace("0.5", "½").replace("-", "–").encode("cp1252"),
        CSV.replace("0.5", "1/2").replace("\n", "\r\n").encode("utf-8-sig"),
        "LANCE TABLE (X1.3),2027,,\n\n" + CSV.replace("\n", "\n,,,\n") + "* Not at range 0\n",
        CSV.replace(",-", ",N/A", 2).replace(",-", ",NA").replace("0.5", '"0,5"'),
        CSV.upper().replace(" (STANDARD)", " STD").replace("(OVERLOAD)", "OVLD").replace("DAMAGE", "DMG"),
        CSV.replace(" (standard)", "")
        .replace("Hit (overload)", "Overload\nTo hit")
        .replace(" (overload)", ""),
        CSV.replace("Range", ",Range")
        .replace("Hit (standard)", "Standard,Hit")
        .replace("Hit (overload)", "Overload,Hit")
        .replace("Damage (standard)", ",Damage")
        .replace("Damage (overload)", ",Damage"),
        CSV.replace("1-4", '="1-4"').replace("1-5", "'1-5").replace(",-\n", ",\n"),
    ],
)
def test_a_chart_as_people_save_it(tmp_path, content):
    expected, weapon = weapon_from(tmp_path / "clean", CSV), weapon_from(tmp_path / "saved", content)
    assert (weapon.ranges, weapon.modes) == (expected.ranges, expected.modes)


def test_a_workbook_with_numbers_merged_cells_and_other_sheets(tmp_path):
    rows = [[float(cell) if cell.replace(".", "").isdigit() else cell for cell in row] for row in ROWS]
    content = workbook(("Other", [["Range", 0, 1]]), ("rl", rows), merge="D2:E2")
    assert weapon_from(tmp_path / "a", content, "real.xlsx").modes == weapon_from(tmp_path / "b", CSV).modes


def test_a_roll_grid(tmp_path):
    grid = "Beam table\nDIE,RANGE\nROLL,0,1,2-5\n1,6,5,4\n2-3,5,4,3\n4-6,4,3,0\n"
    own = "{weapon: B2, game: sfb, destroyed_on: phaser, modes: {standard: {arm: 1}}, chart: Charts\\B.csv}"
    armoury = library_of(tmp_path, BEAM, own, files={"charts/b.csv": grid}).armoury["sfb"]
    assert armoury["B2"].modes == armoury["BM"].modes


def test_one_hit_row_serves_each_mode_and_damage_may_go_by_target(tmp_path):
    chart = "Range,0,1-3\nHit,1-5,1-4\nDamage std,4,3\nDamage vs drones,2,2\nDamage ovld,8,-\n"
    modes = weapon_from(tmp_path, chart).source.data["modes"]
    assert modes["standard"]["damage"] == {"ship": ["4", "3"], "drone": ["2", "2"]}
    assert modes["overload"]["hit"] == ["1-5", "-"]


@pytest.mark.parametrize(
    "mangled", ["02-Jan", "Jan-02", "2. Jan", "1/2/2027", "2027-01-02", "46389", "1-févr."]
)
def test_a_date_is_reported_by_cell(tmp_path, mangled):
    (problem,) = problems_of(tmp_path, CSV.replace("1-2", mangled))
    assert (problem.code, "cell F2" in problem.message) == ("date-in-chart", True)


def test_each_date_in_a_workbook_is_reported(tmp_path):
    rows = [[datetime(2027, 3, 4) if cell in ("3-4", "1-6") else cell for cell in row] for row in ROWS]
    problems = problems_of(tmp_path, workbook(("Chart", rows)), "real.xlsx")
    assert [problem.message[:7] for problem in problems] == ["cell E1", "cell B4"]


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (CSV.replace("0.5", "0,5"), "row-length", 3),
        (CSV.replace(",0.5", ""), "row-length", 3),
        (CSV.replace("1-2", "5-2"), "bad-hit", 2),
        (CSV.replace("5-8", "6-8"), "range-gap", 1),
        (CSV.replace(",6,", ",,"), "bad-chart", 3),
        (CSV.replace("Hit (overload)", "Hit (turbo)"), "bad-chart", 4),
        (CSV.replace("Hit (overload)", "Hit (standard)"), "bad-chart", 4),
        (CSV.replace("5-8", "5-9").replace("Hit (overload),1-6,1-5,1-4,1-4,-", ""), "incomplete-chart", 1),
        ("", "bad-chart", 1),
        ("Range,0,1\n" * 300, "over-limit", 1),
    ],
)
def test_a_faulty_chart_is_reported_in_its_own_file(tmp_path, content, code, line):
    assert [(problem.code, problem.place.line) for problem in problems_of(tmp_path, content)] == [
        (code, line)
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"not a zip", "not a readable"),
        (workbook(("A", ROWS), ("B", ROWS)), "each hold a chart"),
        (workbook(("A", [*ROWS[:2], ["Damage", "-", 8, 6, 4, "=E3/2"]])), "formulas"),
    ],
    ids=["damaged", "two charts", "formula"],
)
def test_a_workbook_that_cannot_be_read_says_why(tmp_path, content, words):
    assert words in problems_of(tmp_path, content, "real.xlsx")[0].message


def test_opening_again_sees_an_edited_chart(tmp_path):
    weapon_from(tmp_path, CSV)
    assert weapon_from(tmp_path, CSV.replace("16,16", "18,16")).modes["overload"].damage[0].at(0).fixed == 18


@pytest.mark.parametrize("rows", [[*ROWS, *[[]] * 300, ["Damage", 1]], [*ROWS, [*[None] * 150, 1]]])
def test_a_cell_past_the_limits_is_refused_unless_another_sheet_is_named(tmp_path, rows):
    problems = problems_of(tmp_path / "a", workbook(("Chart", rows)), "real.xlsx")
    assert [problem.code for problem in problems] == ["over-limit"]
    assert weapon_from(tmp_path / "b", workbook(("Chart", rows), ("RL", ROWS)), "real.xlsx").has_chart


def test_new_range_bands_drop_the_rows_that_are_only_printed(tmp_path):
    chart = "Range,0-3,4-8\nHit,-,9\nDamage,-,6\nOverload hit,-,9\nOverload damage,-,6\n"
    patch = "{weapon: PPD, game: sfb, like: PPD, chart: ppd.csv}"
    weapon = library_of(tmp_path, patch, files={"ppd.csv": chart}).armoury["sfb"]["PPD"]
    assert (len(weapon.ranges), weapon.modes["standard"].printed_rows) == (2, {})


def test_a_row_inherited_for_other_bands_is_reported_at_the_new_ones(tmp_path):
    variant = "weapon: X\nlike: LNC\nranges: [0, 1]\nmodes: {standard: {hit: [6, 5], damage: [3, 2]}%s}"
    assert found(opened(tmp_path, LANCE, variant % "")) == [("incomplete-chart", "2.yaml", 3)] * 2
    assert found(opened(tmp_path, LANCE, variant % ", overload: ~")) == []


@pytest.mark.parametrize(
    "labels",
    [
        ("HIT#", "DMGE, STD", "HIT, OVLD", "DMGE, OVLD"),
        ("Hit probability", "Damage points", "Hit number (overl.)", "Overload warhead"),
        ("Standard", "Standard", "Overload", "Overload"),
    ],
)
def test_rows_labelled_as_rulebooks_label_them(tmp_path, labels):
    rows = [ROWS[0], *([label, *row[1:]] for label, row in zip(labels, ROWS[1:], strict=True))]
    text = "\n".join(map(";".join, rows))
    assert weapon_from(tmp_path / "a", text).modes == weapon_from(tmp_path / "b", CSV).modes


def test_no_damage_under_no_roll_to_hit_is_no_problem(tmp_path):
    files = {"real.csv": CSV.replace("(standard),-,8", "(standard),0,8")}
    assert opened(tmp_path, LANCE, REAL % "real.csv", files=files).problems == ()
