import csv
import io
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardgen.documents.typed_tables import column_halves, typed_table_panels
from cardgen.library.reading.table_file import read_typed_table
from tests.library.samples import erratum, found
from tests.library.test_charts import workbook
from tests.support import CRUISER, library_of, opened

ROWS = (("Roll", "1-4", "5", "6"), ("Shock", "0.50", "6(2)", "–"), ("Crew", "007", "1/2", "no (E1.2)"))
CSV = "".join(",".join(row) + "\n" for row in ROWS)
SHIP = CRUISER + "tables: [shock.csv]\n"


def ship_with(folder, content, *texts, ship=SHIP, name="shock.csv"):
    return library_of(folder, ship, *texts, files={name: content}).designs["test-ca"].ship


def printed(ship):
    (panel,) = typed_table_panels(ship, ship.tables)
    return panel.content


def texts(content, part="rows"):
    return [[cell.text for cell in row.cells] for row in content.whole.data[part]]


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace(",", ";").encode("cp1252"),
        CSV.replace(",", "\t").encode("utf-16"),
        "sep=;\r\n" + CSV.replace(",", ";"),
        CSV.replace("\n", "\n,,,\n"),
        "\n,,\n" + "".join(f",{line},,\n" for line in CSV.splitlines()),
        CSV.replace("1-4", '="1-4"').replace("1/2", "'1/2"),
        "| Roll | 1-4 | 5 | 6 |\n|---|---|---|---|\n" + "".join(f"|{'|'.join(row)}|\n" for row in ROWS[1:]),
    ],
)
def test_cells_stay_as_typed_however_the_file_was_saved(tmp_path, content):
    (table,) = ship_with(tmp_path, content).tables
    assert (table.title, table.rows, table.note) == ("Shock", ROWS, "")


def test_rows_in_yaml_stay_as_typed(tmp_path):
    rows = ", ".join(f"[{', '.join(row)}]" for row in ROWS)
    ship = ship_with(tmp_path, "", ship=CRUISER + f"Tables: {{Title: Shock, Rows: [{rows}]}}\n")
    assert ship.tables[0].rows == ROWS


def test_decimal_commas_do_not_split_a_file_of_semicolons(tmp_path):
    (table,) = ship_with(tmp_path, "Roll;Cost\n1;0,5\n2;1,5\nRound up, always\n").tables
    assert (table.rows, table.note) == ((("Roll", "Cost"), ("1", "0,5"), ("2", "1,5")), "Round up, always")


def test_a_title_headings_gaps_and_notes(tmp_path):
    content = (
        "SHK,Shock chart,,\n\n,Roll,,\n"
        + CSV
        + "\n\nHeavy ships,,,\nShock,1,,\n\nNote: one, two\n* Or less\n"
    )
    ship = ship_with(tmp_path, content)
    data = printed(ship).whole.data
    assert (data["title"], data["remark"]) == ("Shock chart", "SHK")
    assert [[cell.columns for cell in row.cells] for row in data["head"]] == [[1, 3], [1, 1, 1, 1]]
    assert [row.kind for row in data["rows"]] == ["cells", "cells", "gap", "across", "cells", "note", "note"]
    assert texts(printed(ship))[4:] == [["Shock", "1", "", ""], ["Note: one, two"], ["* Or less"]]


def test_lines_between_the_title_and_the_headings_are_notes(tmp_path):
    (table,) = ship_with(tmp_path, f"```csv\nShock\nSecond draft\n\nBy Ann\n{CSV}Round up\n```\n").tables
    assert (table.title, table.rows, table.note) == ("Shock", ROWS, "Second draft\nBy Ann\nRound up")


def test_a_workbook_prints_numbers_as_it_shows_them(tmp_path):
    book, content = Workbook(), io.BytesIO()
    shown = {"0.50": (0.5, "0.00"), "+2": (2, "+0;-0"), "13%": (0.125, "0%"), "0.25": (0.25, "General")}
    shown |= {"1,200": (1200, "#,##0"), "0525": (525, "0000")}
    for column, (value, number_format) in enumerate(shown.values(), 1):
        book.active.cell(1, column, value).number_format = number_format
    book.save(content)
    ship = ship_with(tmp_path, content.getvalue(), ship=SHIP.replace(".csv", ".xlsx"), name="shock.xlsx")
    assert ship.tables[0].rows == (tuple(shown),)


def test_a_workbook_of_several_tables_needs_a_sheet(tmp_path):
    files = {"t.xlsx": workbook(("Webs", [["a", "b"], [1, 2]]), ("Shock", ROWS))}
    (problem,) = opened(tmp_path, CRUISER + "tables: t.xlsx", files=files).problems
    assert (problem.code, "sheet: Webs" in problem.fix) == ("bad-table", True)
    ship = library_of(tmp_path, CRUISER + "tables: {file: t.xlsx, sheet: Shock}", files=files)
    assert ship.designs["test-ca"].ship.tables[0].rows == ROWS


@pytest.mark.parametrize("path", ["tables.1.rows.3.2", "tables.shock.rows.Crew.1-4"])
def test_an_erratum_changes_a_cell_and_a_mark_daggers_it(tmp_path, path):
    change = erratum(f"ship: test-ca, set: {path}, from: 007, to: 9(3)")
    ship = ship_with(tmp_path, CSV, change, ship=SHIP + f"provisional: [{path}]\n")
    assert texts(printed(ship)) == [list(ROWS[1]), ["Crew", "9(3)†", "1/2", "no (E1.2)"]]
    assert printed(ship).whole.data["title"] == "Shock"


def test_a_provisional_table_has_one_dagger(tmp_path):
    content = printed(ship_with(tmp_path, CSV, ship=SHIP + "provisional: [tables]\n"))
    assert (content.whole.data["title"], texts(content)) == ("Shock†", list(map(list, ROWS[1:])))


def test_an_edit_to_the_file_changes_the_definition(tmp_path):
    before, after = ship_with(tmp_path, CSV), ship_with(tmp_path, CSV.replace("0.50", "0.5"))
    assert before.digest != after.digest
    assert after.source.data["tables"][0]["rows"][1][1] == "0.5"


def test_a_system_a_variant_a_refit_and_an_erratum_each_read_a_file(tmp_path):
    add = "{add: tables, value: shock.csv}"
    library = library_of(
        tmp_path,
        CRUISER + f"refits: [{{name: B, changes: [{add}]}}]\n",
        f"{{ship: variant, like: test-ca, changes: [{add}]}}",
        "{ship: corrected, like: test-ca}",
        erratum(f"ship: corrected, {add[1:-1]}"),
        "{system: damper, game: sfb, destroyed_on: lab, tables: [shock.csv]}",
        files={"shock.csv": CSV},
    )
    designs = library.designs
    owners = designs["test-ca"].refitted[0], designs["variant"].ship, designs["corrected"].ship
    assert [owner.tables[0].rows for owner in (*owners, library.games["sfb"].systems["damper"])] == [ROWS] * 4


@pytest.mark.parametrize(
    ("tables", "content", "expected"),
    [
        ("shok.csv", CSV, ("missing-file", "1.yaml", 1)),
        ("../shock.csv", CSV, ("outside-library", "1.yaml", 1)),
        ("shock", CSV, ("bad-table", "1.yaml", 1)),
        ("{file: shock.csv, rows: [[a]]}", CSV, ("bad-table", "1.yaml", 1)),
        ("{file: shock.csv, heading_rows: 3}", CSV, ("bad-table", "1.yaml", 1)),
        ("{title: T, rows: ['a, b', '1, 2']}", CSV, ("bad-table", "1.yaml", 1)),
        ("{title: T, rows: [[]]}", CSV, ("bad-table", "1.yaml", 1)),
        ("shock.csv", ",,\n", ("bad-table", "shock.csv", 1)),
        ("shock.csv", CSV.replace("1/2", "2-Jan"), ("date-in-chart", "shock.csv", 3)),
        ("shock.csv", CSV.replace("1/2", "x" * 401), ("over-limit", "shock.csv", 3)),
        ("shock.csv", CSV * 70, ("over-limit", "shock.csv", 1)),
        ("shock.csv", "1," * 61, ("over-limit", "shock.csv", 1)),
        ("shock.csv", ("1," * 50 + "\n") * 61, ("over-limit", "shock.csv", 1)),
    ],
)
def test_a_faulty_table_is_reported_where_it_is(tmp_path, tables, content, expected):
    assert found(opened(tmp_path, f"tables: {tables}\n{CRUISER}", files={"shock.csv": content})) == [expected]


def test_a_date_in_a_workbook_is_refused(tmp_path):
    files = {"t.xlsx": workbook(("T", [["Roll", datetime(2027, 1, 4)], ["Shock", 1]]))}
    assert found(opened(tmp_path, CRUISER + "tables: t.xlsx", files=files)) == [
        ("date-in-chart", "t.xlsx", 1)
    ]


def test_each_half_of_a_wide_table_has_the_first_column_and_the_last_has_the_note(tmp_path):
    left, right = column_halves(printed(ship_with(tmp_path, CSV + "Round it up\n")))
    assert texts(left, "head") + texts(left) == [list(row[:3]) for row in ROWS]
    assert texts(right, "head") + texts(right) == [*([row[0], row[3]] for row in ROWS), ["Round it up"]]


WORDS = ["", "", "1", "0.50", "1-4", "6(2)", "Roll", "Shock chart", "one, two", "* see it", "a; b", "–"]


@settings(max_examples=300)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), min_size=3, max_size=3), max_size=6), st.sampled_from(",;\t")
)
def test_no_cell_of_a_file_is_lost_or_changed(rows, separator):
    rows.insert(len(rows) // 2, ["x", "y", "z"])
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows(rows)
    table = read_typed_table(content.getvalue().encode(), "_.csv", "").plain()
    kept = [table["title"], table.get("remark", ""), table.get("note", ""), *map("\n".join, table["rows"])]
    for word in filter(None, set(WORDS)):
        assert "\n".join(kept).count(word) == sum(cell.count(word) for row in rows for cell in row)
